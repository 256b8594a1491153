//! Matching bitstrings. A *matcher* is what ERTS calls a match context.
//!
//! Native code never collects, so an address inside a bitstring is good until the next call.

use super::bifs::LARGEST_SIZE;
use super::conditions::Condition;
use super::flow::Fail;
use super::terms::field_offset;
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::*;
use crate::{Routine, feedback};
use alloc::vec::Vec;
use core::mem::offset_of;
use sunbeam_beam::{MatchCommand, Opcode, Operand};
use sunbeam_term::bits::Slice;
use sunbeam_term::{Header, Kind, Term};

pub const OWNER: usize = offset_of!(Slice, owner) / 8;
pub const BASE: usize = offset_of!(Slice, base) / 8;
pub const START: usize = offset_of!(Slice, start) / 8;
pub const END: usize = offset_of!(Slice, end) / 8;

/// The flags of `bs_get_integer2` and the like.
const LITTLE: u64 = 2;
const SIGNED: u64 = 4;

/// Integers up to this size are read in line: with seven bits before them, they fit a register.
const WIDEST_INLINE: u64 = 56;

/// A place in a match, `offset` bits after where the matcher's `start` was.
struct Cursor {
    matcher: Value,
    start: Value,
    offset: u64,
    /// The address of the byte at `start`, and whether `start` is known to be its first bit.
    bytes: Option<(Value, bool)>,
}

impl Builder<'_> {
    pub(super) fn bit_syntax_instruction(&mut self, opcode: Opcode, operands: &[Operand]) -> Flow {
        use Opcode::*;
        let source = self.source.clone();
        let (target, result) = match (opcode, operands) {
            (BsStartMatch3, &[fail, bits, _, target]) | (BsStartMatch4, &[fail, _, bits, target]) => {
                let bits = self.read(bits);
                if matches!(fail, Operand::Atom(name) if self.program.atom_name(source.function, name) == "resume")
                {
                    self.facts.learn(bits, Type::of(MATCHER));
                }
                (target, self.start_match(bits, self.fail(fail))?)
            }
            (BsGetTail, &[matcher, target, _]) => {
                let cursor = self.cursor(matcher);
                (target, self.tail(&cursor))
            }
            (BsGetPosition, &[matcher, target, _]) => {
                let start = self.cursor(matcher).start;
                (target, self.tag(start, 0, LARGEST_SIZE))
            }
            (BsSetPosition, &[matcher, position]) => {
                let (matcher, position) = (self.read(matcher), self.read(position));
                let start = self.untag(position);
                self.set_position(matcher, start);
                return Ok(());
            }
            (BsMatch, &[fail, matcher, commands]) => {
                return self.run_commands(matcher, source.body.list(commands), self.fail(fail));
            }
            (BsMatchString, &[fail, matcher, size, offset]) => {
                return self.match_string(matcher, size.index() as u64, offset.index(), self.fail(fail));
            }
            (BsTestTail2 | BsTestUnit, &[fail, matcher, number]) => {
                let (cursor, number) = (self.cursor(matcher), number.index() as u64);
                return match opcode {
                    BsTestUnit => {
                        self.ensure(&cursor, Comparison::GreaterOrEqual, 0, number, self.fail(fail))
                    }
                    _ => self.ensure(&cursor, Comparison::Equal, number, 1, self.fail(fail)),
                };
            }
            (BsSkipBits2, &[fail, matcher, size, unit, _]) => {
                let cursor = self.cursor(matcher);
                let (_, end) = self.measure(&cursor, size, unit, self.fail(fail))?;
                self.set_position(cursor.matcher, end);
                return Ok(());
            }
            (BsGetInteger2 | BsGetFloat2 | BsGetBinary2, &[fail, matcher, _, size, unit, flags, target]) => {
                let (cursor, fail) = (self.cursor(matcher), self.fail(fail));
                let (size, end) = self.measure(&cursor, size, unit, fail)?;
                let value = match opcode {
                    BsGetBinary2 => self.slice(cursor.matcher, cursor.start, end),
                    BsGetInteger2 => {
                        self.read_number(Routine::ReadInteger, &cursor, size, flags.index() as u64)?
                    }
                    _ => self.read_number(Routine::ReadFloat, &cursor, size, flags.index() as u64)?,
                };
                self.set_position(cursor.matcher, end);
                (target, value)
            }
            (
                BsGetUtf8 | BsGetUtf16 | BsGetUtf32 | BsSkipUtf8 | BsSkipUtf16 | BsSkipUtf32,
                &[fail, matcher, _, flags, ref target @ ..],
            ) => {
                let width = match opcode {
                    BsGetUtf8 | BsSkipUtf8 => 8,
                    BsGetUtf16 | BsSkipUtf16 => 16,
                    _ => 32,
                };
                let character = self.read_character(matcher, width, flags.index() as u64, self.fail(fail))?;
                let &[target] = target else { return Ok(()) };
                (target, character)
            }
            (BsInitWritable, _) => {
                let inputs = [Value::PROCESS, self.registers[0]];
                (Operand::X(0, 0), self.allocating_routine(Routine::WritableBinary, &inputs, Type::of(BITS))?)
            }
            (BsCreateBin, &[.., target, segments]) => {
                (target, self.build_binary(source.body.list(segments))?)
            }
            // No compiler since OTP 25 emits the rest.
            _ => return self.go(Fail::RARE),
        };
        self.write(target, result);
        Ok(())
    }

    /// The owner, base, start and end of any bitstring or matcher.
    fn view(&mut self, bits: Value, fail: Fail) -> Flow<[Value; 4]> {
        if !self.facts.of(bits).may_be(BITS | MATCHER) {
            return self.go(fail);
        }
        self.require_boxed(bits, fail)?;
        let (header, sliced, done) = (self.header(bits), self.new_join(), self.new_join());
        let kind = self.binary_with(Binary::And, header, Header::KIND_MASK as i64);
        if self
            .require_word(Comparison::Equal, kind, Header::new(Kind::HeapBits, 0).raw(), Fail::Join(sliced))
            .is_ok()
        {
            let view = [
                bits,
                self.binary_with(Binary::Add, bits, field_offset(2).into()),
                self.word(0),
                self.raw_field(bits, 1),
            ];
            self.arrive(done, &view);
        }
        if self.open(sliced).is_ok() {
            let first = Header::new(Kind::Matcher, 0).raw();
            let distance = self.binary_with(Binary::Subtract, kind, first as i64);
            if self.facts.of(bits).is(BITS | MATCHER)
                || self
                    .require_word(
                        Comparison::BelowOrEqual,
                        distance,
                        Header::new(Kind::Slice, 0).raw() - first,
                        fail,
                    )
                    .is_ok()
            {
                let view = [
                    self.field(bits, OWNER),
                    self.raw_field(bits, BASE),
                    self.raw_field(bits, START),
                    self.raw_field(bits, END),
                ];
                self.arrive(done, &view);
            }
        }
        let view = self.open(done)?;
        self.facts.learn(bits, Type::of(BITS | MATCHER));
        Ok(core::array::from_fn(|index| self.graph.list(view)[index]))
    }

    /// As an untagged number.
    pub(super) fn bit_size(&mut self, bits: Value, fail: Fail) -> Flow<Value> {
        let [_, _, start, end] = self.view(bits, fail)?;
        Ok(self.binary(Binary::Subtract, end, start))
    }

    pub(super) fn start_match(&mut self, bits: Value, fail: Fail) -> Flow<Value> {
        self.require_boxed(bits, fail)?;
        let (header, expected) =
            (self.header(bits), self.word(Header::new(Kind::Matcher, Slice::WORDS - 1).raw()));
        let is_matcher = Condition::words(Comparison::Equal, header, expected).testing_for(bits, MATCHER);
        self.either(
            true,
            |this, other| this.require(is_matcher, other).map(|()| bits),
            |this| {
                let view = this.view(bits, fail)?;
                Ok(this.object(Kind::Matcher, &view, Type::of(MATCHER)))
            },
        )
    }

    fn cursor(&mut self, matcher: Operand) -> Cursor {
        let matcher = self.read(matcher);
        let known = self.path.position.filter(|&(known, _)| known == matcher);
        let start = known.map_or_else(|| self.raw_field(matcher, START), |(_, start)| start);
        self.path.position = Some((matcher, start));
        Cursor { matcher, start, offset: 0, bytes: None }
    }

    fn set_position(&mut self, matcher: Value, start: Value) {
        if self.path.position.replace((matcher, start)) != Some((matcher, start)) {
            self.store(matcher, field_offset(START), start);
        }
    }

    fn position(&mut self, cursor: &Cursor, further: u64) -> Value {
        self.binary_with(Binary::Add, cursor.start, cursor.offset.wrapping_add(further) as i64)
    }

    fn advance(&mut self, cursor: &Cursor) {
        if cursor.offset != 0 {
            let position = self.position(cursor, 0);
            self.set_position(cursor.matcher, position);
        }
    }

    fn slice(&mut self, matcher: Value, start: Value, end: Value) -> Value {
        let fields = [self.field(matcher, OWNER), self.raw_field(matcher, BASE), start, end];
        self.object(Kind::Slice, &fields, Type::of(BITS))
    }

    fn tail(&mut self, cursor: &Cursor) -> Value {
        let (start, end) = (self.position(cursor, 0), self.raw_field(cursor.matcher, END));
        self.slice(cursor.matcher, start, end)
    }

    /// Compares the number of bits left with `bits`, and requires the difference to be a multiple of `unit`.
    fn ensure(&mut self, cursor: &Cursor, comparison: Comparison, bits: u64, unit: u64, fail: Fail) -> Flow {
        let (end, needed) =
            (self.raw_field(cursor.matcher, END), self.position(cursor, bits.min(LARGEST_SIZE as u64)));
        if bits != 0 || comparison == Comparison::Equal {
            self.require(Condition::words(comparison, end, needed), fail)?;
        }
        let rest = self.binary(Binary::Subtract, end, needed);
        let is_multiple = match unit {
            0 | 1 => return Ok(()),
            _ if unit.is_power_of_two() => self.is_clear(rest, unit - 1),
            _ => {
                let units = self.binary_with(Binary::DivideUnsigned, rest, unit as i64);
                Condition::words(
                    Comparison::Equal,
                    self.binary_with(Binary::Multiply, units, unit as i64),
                    rest,
                )
            }
        };
        self.require(is_multiple, fail)
    }

    /// The size of a segment that is known only at run time, and where it ends.
    fn measure(&mut self, cursor: &Cursor, size: Operand, unit: Operand, fail: Fail) -> Flow<(Value, Value)> {
        let (count, limit) = (self.read(size), self.raw_field(cursor.matcher, END));
        if matches!(size, Operand::Atom(name) if self.program.atom_name(self.source.function, name) == "all")
        {
            self.ensure(cursor, Comparison::GreaterOrEqual, 0, unit.index() as u64, fail)?;
            return Ok((self.binary(Binary::Subtract, limit, cursor.start), limit));
        }
        self.require_small(count, fail)?;
        self.require_at_most(count, LARGEST_SIZE, fail)?;
        let count = self.untag(count);
        let size = self.binary_with(Binary::Multiply, count, unit.index() as i64);
        let end = self.binary(Binary::Add, cursor.start, size);
        self.require(Condition::words(Comparison::LessOrEqual, end, limit), fail)?;
        Ok((size, end))
    }

    fn run_commands(&mut self, matcher: Operand, mut items: &[Operand], fail: Fail) -> Flow {
        let (mut cursor, mut results) = (self.cursor(matcher), Vec::new());
        while let Some(command) =
            MatchCommand::take(&mut items, |name| self.program.atom_name(self.source.function, name))
        {
            let taken = match command {
                MatchCommand::EnsureAtLeast { bits, unit } => {
                    self.ensure(&cursor, Comparison::GreaterOrEqual, bits, unit, fail).map(|()| 0)?
                }
                MatchCommand::EnsureExactly { bits } => {
                    self.ensure(&cursor, Comparison::Equal, bits, 1, fail).map(|()| 0)?
                }
                MatchCommand::Skip { bits } => bits,
                MatchCommand::Equal { bits, value } => {
                    self.match_bits(&mut cursor, bits, value, fail).map(|()| 0)?
                }
                MatchCommand::Integer { flags, bits, target, .. } => {
                    let flags = self.match_flags(flags);
                    results.push((target, self.read_integer(&mut cursor, bits, flags)?));
                    bits
                }
                MatchCommand::Binary { bits, target, .. } => {
                    let (start, end) = (self.position(&cursor, 0), self.position(&cursor, bits));
                    results.push((target, self.slice(cursor.matcher, start, end)));
                    bits
                }
                MatchCommand::GetTail { target, .. } => {
                    results.push((target, self.tail(&cursor)));
                    0
                }
            };
            cursor.offset = cursor.offset.wrapping_add(taken);
        }
        self.advance(&cursor);
        results.into_iter().for_each(|(target, value)| self.write(target, value));
        Ok(())
    }

    fn match_flags(&self, flags: Operand) -> u64 {
        let flags = self.program.flags(self.source.function, flags);
        (u64::from(flags.little) * LITTLE) | (u64::from(flags.signed) * SIGNED)
    }

    /// Requires the next bits, at most 64, to be `value`, and moves past them.
    fn match_bits(&mut self, cursor: &mut Cursor, mut bits: u64, value: u64, fail: Fail) -> Flow {
        while bits > 0 {
            let size = bits.min(24);
            bits -= size;
            let found = self.read_bits(cursor, size, false)?;
            self.require_word(Comparison::Equal, found, value >> bits & ((1 << size) - 1), fail)?;
            cursor.offset += size;
        }
        Ok(())
    }

    fn match_string(&mut self, matcher: Operand, size: u64, offset: usize, fail: Fail) -> Flow {
        let mut cursor = self.cursor(matcher);
        self.ensure(&cursor, Comparison::GreaterOrEqual, size, 1, fail)?;
        let string = &self.program.strings(self.source.function)[offset..][..size.div_ceil(8) as usize];
        if string.len() <= 8 {
            let value = string.iter().fold(0, |value, &byte| value << 8 | u64::from(byte))
                >> (size.wrapping_neg() % 8);
            self.match_bits(&mut cursor, size, value, fail)?;
        } else {
            let string = self.program.string_symbol(self.source.function, offset);
            let inputs = [cursor.matcher, self.symbol(string), self.word(size)];
            let matches = self.routine(Routine::StartsWith, &inputs, Type::NONE);
            self.require_word(Comparison::NotEqual, matches, 0, fail)?;
            cursor.offset = size;
        }
        self.advance(&cursor);
        Ok(())
    }

    /// The address of the cursor's first byte, and whether the cursor starts with it.
    fn bytes(&mut self, cursor: &mut Cursor) -> Flow<(Value, bool)> {
        if let Some(bytes) = cursor.bytes {
            return Ok(bytes);
        }
        let is_aligned = self.may_speculate(feedback::MISSED);
        if is_aligned {
            let aligned = self.is_clear(cursor.start, 7);
            self.require(aligned, Fail::MISSED)?;
        }
        let (base, index) =
            (self.raw_field(cursor.matcher, BASE), self.binary_with(Binary::ShiftRight, cursor.start, 3));
        Ok(*cursor.bytes.insert((self.binary(Binary::Add, base, index), is_aligned)))
    }

    /// The bytes from `first` on, as one number.
    fn gather(&mut self, address: Value, first: u64, count: u64, is_little: bool) -> Value {
        // One addition keeps the offset of every load short.
        let address = self.binary_with(Binary::Add, address, (first & !0x7ff) as i64);
        (0..count).fold(Value::NIL, |so_far, step| {
            let index = (first & 0x7ff) + if is_little { count - 1 - step } else { step };
            let byte = self.load(Width::Byte, address, index as i32);
            if step == 0 {
                return byte;
            }
            let shifted = self.binary_with(Binary::ShiftLeft, so_far, 8);
            self.binary(Binary::Or, shifted, byte)
        })
    }

    /// The next bits as an untagged number. `is_little` is for whole, aligned bytes only.
    fn read_bits(&mut self, cursor: &mut Cursor, size: u64, is_little: bool) -> Flow<Value> {
        let (address, is_aligned) = self.bytes(cursor)?;
        let skipped = cursor.offset % 8;
        let number = if is_aligned {
            let count = (skipped + size).div_ceil(8);
            let bytes = self.gather(address, cursor.offset / 8, count, is_little);
            self.binary_with(Binary::ShiftRight, bytes, (8 * count - skipped - size) as i64)
        } else {
            // This may read one byte past the bitstring, which does no harm.
            let (position, base, count) =
                (self.position(cursor, 0), self.raw_field(cursor.matcher, BASE), (7 + size).div_ceil(8));
            let index = self.binary_with(Binary::ShiftRight, position, 3);
            let address = self.binary(Binary::Add, base, index);
            let (bytes, before) =
                (self.gather(address, 0, count, false), self.binary_with(Binary::And, position, 7));
            let spare = self.word(8 * count - size);
            let after = self.binary(Binary::Subtract, spare, before);
            self.binary(Binary::ShiftRight, bytes, after)
        };
        Ok(if is_aligned && skipped == 0 {
            number
        } else {
            self.binary_with(Binary::And, number, (1 << size) - 1)
        })
    }

    fn read_integer(&mut self, cursor: &mut Cursor, size: u64, flags: u64) -> Flow<Value> {
        let is_little = flags & LITTLE != 0 && size > 8;
        let is_whole =
            size.is_multiple_of(8) && cursor.offset.is_multiple_of(8) && self.may_speculate(feedback::MISSED);
        if !(1..=WIDEST_INLINE).contains(&size) || (is_little && !is_whole) {
            let size = self.word(size);
            return self.read_number(Routine::ReadInteger, cursor, size, flags);
        }
        let number = self.read_bits(cursor, size, is_little)?;
        if flags & SIGNED == 0 {
            return Ok(self.tag(number, 0, (1 << size) - 1));
        }
        let raised = self.binary_with(Binary::ShiftLeft, number, 64 - size as i64);
        let tagged = self.binary_with(
            Binary::ShiftRightSigned,
            raised,
            i64::from(64 - Term::SMALL_SHIFT) - size as i64,
        );
        Ok(self.as_small(tagged, -1 << (size - 1), (1 << (size - 1)) - 1))
    }

    fn read_number(&mut self, routine: Routine, cursor: &Cursor, size: Value, flags: u64) -> Flow<Value> {
        let inputs = [Value::PROCESS, cursor.matcher, self.position(cursor, 0), size, self.word(flags)];
        self.allocating_routine(
            routine,
            &inputs,
            Type::of(if routine == Routine::ReadFloat { FLOAT } else { INTEGER }),
        )
    }

    fn read_character(&mut self, matcher: Operand, width: u64, flags: u64, fail: Fail) -> Flow<Value> {
        let mut cursor = self.cursor(matcher);
        let matcher = cursor.matcher;
        let ascii = |this: &mut Self, other: Fail| {
            if width != 8 {
                return this.go(other);
            }
            this.ensure(&cursor, Comparison::GreaterOrEqual, 8, 1, fail)?;
            let byte = this.read_bits(&mut cursor, 8, false)?;
            this.require_word(Comparison::Below, byte, 0x80, other)?;
            cursor.offset = 8;
            this.advance(&cursor);
            Ok(this.tag(byte, 0, 0x7f))
        };
        self.either(true, ascii, |this| {
            let inputs = [matcher, this.word(width), this.word(flags)];
            let character = this.routine(Routine::ReadUtf, &inputs, Type::range(0, char::MAX as i64));
            this.require_term(character, fail)
        })
    }
}
