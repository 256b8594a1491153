//! Building bitstrings.
//!
//! Neighbouring integers of known size are packed into words. If that leaves nothing else, or only a
//! binary to append to, the rest is done in line too.

use super::bit_syntax::{BASE, END, OWNER, START};
use super::conditions::Condition;
use super::flow::Fail;
use super::terms::field_offset;
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::*;
use crate::{Field, Routine, Symbol, SymbolKind, feedback};
use alloc::vec::Vec;

use sunbeam_beam::Operand;
use sunbeam_term::bits::construct::{Segment, SegmentKind, Size};
use sunbeam_term::bits::{HEAP_LIMIT, Slice};
use sunbeam_term::{Buffer, Header, Kind, Term};

/// A packed word must be a small integer, and holds whole bytes if it can.
const WIDEST_PACKED: usize = 56;
const LONGEST_PACKED_STRING: usize = 16;

enum Piece {
    /// An untagged number of that many bits.
    Packed(Value, usize),
    Other(Segment, Vec<Value>),
}

impl Piece {
    fn packed(&self) -> Option<(Value, usize)> {
        if let Piece::Packed(value, bits) = *self { Some((value, bits)) } else { None }
    }
}

impl Builder<'_> {
    pub(super) fn build_binary(&mut self, segments: &[Operand]) -> Flow<Value> {
        let pieces = self.pieces(segments)?;
        let all_packed = |pieces: &[Piece]| pieces.iter().map(Piece::packed).collect::<Option<Vec<_>>>();
        let size = |words: &[(Value, usize)]| words.iter().map(|(_, bits)| bits).sum::<usize>();
        if let Some(words) = all_packed(&pieces).filter(|words| size(words) <= 8 * HEAP_LIMIT) {
            return Ok(self.heap_bits(&words, size(&words)));
        }
        if let [Piece::Other(first @ Segment { size: Size::All, unit: 1 | 8, .. }, source), rest @ ..] =
            &pieces[..]
            && matches!(first.kind, SegmentKind::Append | SegmentKind::PrivateAppend)
            && let Some(words) = all_packed(rest)
                .filter(|words| words.iter().all(|(_, bits)| bits % 8 == 0) && size(words) <= 8 * HEAP_LIMIT)
        {
            let is_private = first.kind == SegmentKind::PrivateAppend;
            return self.either(
                true,
                |this, other| this.append_in_place(source[0], is_private, &words, size(&words), other),
                |this| this.build_by_plan(&pieces),
            );
        }
        self.build_by_plan(&pieces)
    }

    fn pieces(&mut self, segments: &[Operand]) -> Flow<Vec<Piece>> {
        let (program, function) = (&*self.program, self.source.function);
        let (segments, operands) = crate::segments(
            segments,
            program.strings(function),
            |index| program.atom_name(function, index),
            |flags| program.flags(function, flags),
        );
        let (mut values, mut pieces) = (self.read_all(&operands).into_iter(), Vec::new());
        for segment in segments {
            let count = usize::from(!matches!(segment.kind, SegmentKind::String(_)))
                + usize::from(segment.size == Size::Dynamic);
            let operands: Vec<_> = values.by_ref().take(count).collect();
            let known = operands.first().map_or(Type::NONE, |&value| self.facts.of(value));
            let may_speculate = known.may_be(SMALL) && self.may_speculate(feedback::MISSED);
            match (segment.kind, segment.size) {
                (SegmentKind::String(bytes), _) if bytes.len() <= LONGEST_PACKED_STRING => {
                    for &byte in bytes {
                        let byte = self.term(Term::small(byte.into()));
                        self.pack(&mut pieces, byte, 0, 8);
                    }
                }
                (SegmentKind::Utf8, _) if may_speculate && known.low < 0x80 => {
                    self.require_small(operands[0], Fail::MISSED)?;
                    self.require_at_most(operands[0], 0x7f, Fail::MISSED)?;
                    self.pack(&mut pieces, operands[0], 0, 8);
                }
                (SegmentKind::Integer, Size::Bits(bits @ 1..=64))
                    if (may_speculate || known.is(SMALL)) && (!segment.little || bits % 8 == 0) =>
                {
                    self.require_small(operands[0], Fail::MISSED)?;
                    if segment.little {
                        (0..bits).step_by(8).for_each(|low| self.pack(&mut pieces, operands[0], low, 8));
                    } else if bits > WIDEST_PACKED {
                        self.pack(&mut pieces, operands[0], 32, bits - 32);
                        self.pack(&mut pieces, operands[0], 0, 32);
                    } else {
                        self.pack(&mut pieces, operands[0], 0, bits);
                    }
                }
                _ => pieces.push(Piece::Other(segment, operands)),
            }
        }
        Ok(pieces)
    }

    /// Adds `bits` of a small integer, from bit `low` up.
    fn pack(&mut self, pieces: &mut Vec<Piece>, small: Value, low: usize, bits: usize) {
        let known = self.facts.of(small);
        let mut field = self.binary_with(
            Binary::ShiftRightSigned,
            small,
            (low as i64 + i64::from(Term::SMALL_SHIFT)).min(63),
        );
        if known.low < 0 || known.high >> low >> bits != 0 {
            field = self.binary_with(Binary::And, field, (1 << bits) - 1);
        }
        match pieces.last_mut() {
            Some(Piece::Packed(word, used)) if *used + bits <= WIDEST_PACKED => {
                let shifted = self.binary_with(Binary::ShiftLeft, *word, bits as i64);
                (*word, *used) = (self.binary(Binary::Or, field, shifted), *used + bits);
            }
            _ => pieces.push(Piece::Packed(field, bits)),
        }
    }

    /// Words are big-endian, so a word's bits are in the bitstring's order.
    fn heap_bits(&mut self, packed: &[(Value, usize)], size: usize) -> Value {
        let mut words = alloc::vec![None; size.div_ceil(64)];
        let mut start = 0;
        for &(value, bits) in packed {
            let end = start + bits;
            for (index, word) in words.iter_mut().enumerate().take(end.div_ceil(64)).skip(start / 64) {
                let part = match (64 * (index + 1)).checked_sub(end) {
                    Some(after) => self.binary_with(Binary::ShiftLeft, value, after as i64),
                    None => self.binary_with(Binary::ShiftRight, value, (end % 64) as i64),
                };
                *word = Some(word.map_or(part, |earlier| self.binary(Binary::Or, part, earlier)));
            }
            start = end;
        }
        let fields: Vec<_> =
            [self.word(size as u64)].into_iter().chain(words.into_iter().flatten()).collect();
        self.object(Kind::HeapBits, &fields, Type::of(BITS))
    }

    /// For a slice of whole bytes that ends where its buffer's used part does, with room after that.
    fn append_in_place(
        &mut self,
        source: Value,
        is_private: bool,
        packed: &[(Value, usize)],
        size: usize,
        fail: Fail,
    ) -> Flow<Value> {
        self.require_boxed(source, fail)?;
        let header = self.header(source);
        self.require_word(Comparison::Equal, header, Header::new(Kind::Slice, Slice::WORDS - 1).raw(), fail)?;
        let [owner, base, start, end] = [
            self.field(source, OWNER),
            self.raw_field(source, BASE),
            self.raw_field(source, START),
            self.raw_field(source, END),
        ];
        let owner_header = self.raw_field(owner, 0);
        self.require_word(Comparison::Equal, owner_header, Buffer::HANDLE_HEADER.raw(), fail)?;
        let buffer = self.raw_field(owner, Buffer::HANDLE_FIELD);
        let used = self.load_field(buffer, Field::BufferUsedBits);
        self.require(Condition::words(Comparison::Equal, used, end), fail)?;
        let ends = self.binary(Binary::Or, start, end);
        let are_aligned = self.is_clear(ends, 7);
        self.require(are_aligned, fail)?;
        let (capacity, new_end) =
            (self.load_field(buffer, Field::BufferCapacity), self.binary_with(Binary::Add, end, size as i64));
        let room = self.binary_with(Binary::ShiftLeft, capacity, 3);
        self.require(Condition::words(Comparison::LessOrEqual, new_end, room), fail)?;

        let result = if is_private {
            // `Term::LITERAL_BIT` would be the host's, when compiling there.
            let is_on_heap = self.is_clear(source, sunbeam_platform::LITERAL_ALIAS as u64);
            self.require(is_on_heap, fail)?;
            self.store(source, field_offset(END), new_end);
            source
        } else {
            self.object(Kind::Slice, &[owner, base, start, new_end], Type::of(BITS))
        };
        self.store_field(buffer, Field::BufferUsedBits, new_end);
        let index = self.binary_with(Binary::ShiftRight, end, 3);
        let address = self.binary(Binary::Add, base, index);
        let bytes =
            packed.iter().flat_map(|&(value, bits)| (0..bits).step_by(8).rev().map(move |low| (value, low)));
        for (offset, (value, low)) in (0..).zip(bytes) {
            let byte = self.binary_with(Binary::ShiftRight, value, low as i64);
            self.raw(Op::Store(Width::Byte, offset), &[address, byte]);
        }
        self.facts.learn(result, Type::of(BITS));
        Ok(result)
    }

    /// The emulator reports any error, so the plan need not keep the segments' numbers.
    fn build_by_plan(&mut self, pieces: &[Piece]) -> Flow<Value> {
        let (mut plan, mut operands) = (Vec::new(), Vec::new());
        for piece in pieces {
            match *piece {
                Piece::Packed(value, bits) => {
                    plan.push(Segment {
                        kind: SegmentKind::Integer,
                        unit: 1,
                        little: false,
                        size: Size::Bits(bits),
                        number: 1,
                    });
                    operands.push(self.tag(value, 0, (1 << bits) - 1));
                }
                Piece::Other(segment, ref values) => {
                    plan.push(segment);
                    operands.extend(values);
                }
            }
        }
        let symbol = Symbol::new(SymbolKind::Plan, self.graph.plans.len() as u64);
        self.graph.plans.push(plan);
        let inputs =
            [Value::PROCESS, self.symbol(symbol), self.array(&operands), self.word(operands.len() as u64)];
        self.allocating_routine(Routine::BuildBinary, &inputs, Type::of(BITS))
    }
}
