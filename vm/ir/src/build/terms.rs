//! Building terms and taking them apart.

use super::conditions::Condition;
use super::flow::Fail;
use super::{Builder, Flow};
use crate::analysis::LARGEST_VIRTUAL;
use crate::graph::*;
use crate::types::*;
use crate::{Entry, Routine};
use alloc::vec::Vec;
use sunbeam_beam::Operand;

use sunbeam_term::{Header, Kind, Term};

/// Allocations share a heap check up to this many words, so that their offsets stay short.
const SHARED_RESERVE: usize = 256;
/// The fields of a larger tuple would not all fit in registers.
const MOST_FIELDS_HELD: usize = 16;

pub const fn field_offset(index: usize) -> i32 {
    8 * index as i32 - Term::BOXED_TAG as i32
}

impl Builder<'_> {
    fn allocate(&mut self, tag: u64, words: &[Value], may_be_virtual: bool, known: Type) -> Value {
        let (reserve, taken) = match self.reserve.filter(|(_, taken)| taken + words.len() <= SHARED_RESERVE) {
            Some(open) => open,
            None => (self.with_state(Op::Reserve(0), &[]), 0),
        };
        self.reserve = Some((reserve, taken + words.len()));
        let size_with_contents = |word: &Value| match self.graph.node(*word).op {
            Op::Allocate { size: size @ ..=LARGEST_VIRTUAL, .. } => 1 + usize::from(size),
            _ => 1,
        };
        let size = if may_be_virtual {
            words.iter().map(size_with_contents).sum::<usize>().min(255) as u8
        } else {
            255
        };
        self.typed(Op::Allocate { tag: tag as u8, size, reserve }, words, known)
    }

    /// An object that holds addresses or may change is never virtual, and its fields are always loaded.
    pub(super) fn object(&mut self, kind: Kind, fields: &[Value], known: Type) -> Value {
        let header = self.word(Header::new(kind, fields.len()).raw());
        self.allocate(
            Term::BOXED_TAG,
            &[&[header], fields].concat(),
            !matches!(kind, Kind::Slice | Kind::Matcher),
            known,
        )
    }

    pub(super) fn cons(&mut self, cell: [Value; 2]) -> Value {
        self.allocate(Term::CONS_TAG, &cell, true, Type::of(CONS))
    }

    pub(super) fn tuple(&mut self, elements: &[Value]) -> Value {
        self.object(Kind::Tuple, elements, Type::tuple(elements.len()))
    }

    pub(super) fn fun(&mut self, entry: Entry, environment: &[Value]) -> Value {
        let address = self.symbol(entry.symbol);
        let fun = self.object(Kind::Fun, &[&[address], environment].concat(), Type::of(FUN));
        self.funs.push((fun, entry));
        fun
    }

    /// A word of an object that this unit builds.
    pub(super) fn known_word(&self, object: Value, index: usize) -> Option<Value> {
        let is_known = matches!(self.graph.node(object).op, Op::Allocate { size, .. } if size < u8::MAX);
        self.graph.inputs(object).get(index).copied().filter(|_| is_known)
    }

    pub(super) fn cell(&mut self, cons: Value, index: usize) -> Value {
        self.known_word(cons, index)
            .unwrap_or_else(|| self.load_term(cons, 8 * index as i32 - Term::CONS_TAG as i32, Type::ANY))
    }

    pub(super) fn read_cell(&mut self, cons: Operand, index: usize) -> Value {
        let cons = self.read(cons);
        self.cell(cons, index)
    }

    /// A term in a boxed object, whose header is word 0.
    pub(super) fn field(&mut self, boxed: Value, index: usize) -> Value {
        self.known_word(boxed, index).unwrap_or_else(|| self.load_term(boxed, field_offset(index), Type::ANY))
    }

    pub(super) fn raw_field(&mut self, boxed: Value, index: usize) -> Value {
        self.known_word(boxed, index).unwrap_or_else(|| self.load(Width::Word, boxed, field_offset(index)))
    }

    pub(super) fn header(&mut self, boxed: Value) -> Value {
        match (self.facts.of(boxed), self.path.header) {
            (Type { kinds: TUPLE, arity: Some(arity), .. }, _) => {
                self.word(Header::new(Kind::Tuple, arity as usize).raw())
            }
            (_, Some((term, header))) if term == boxed => header,
            _ => {
                let header = self.raw_field(boxed, 0);
                self.path.header = Some((boxed, header));
                header
            }
        }
    }

    /// A copy of a tuple with other values at some positions, which count from 1.
    pub(super) fn updated_tuple(&mut self, tuple: Value, size: usize, updates: &[(usize, Value)]) -> Value {
        let mut elements = alloc::vec![None; size];
        updates.iter().for_each(|&(position, value)| elements[position - 1] = Some(value));
        if size > MOST_FIELDS_HELD && self.known_word(tuple, 0).is_none() {
            return self.copy_by_pairs(tuple, &elements);
        }
        let elements: Vec<_> = (1..)
            .zip(elements)
            .map(|(position, new)| new.unwrap_or_else(|| self.field(tuple, position)))
            .collect();
        self.tuple(&elements)
    }

    /// Allocates first, so that only two of the old fields are in registers at a time.
    fn copy_by_pairs(&mut self, tuple: Value, changed: &[Option<Value>]) -> Value {
        let (header, unwritten) =
            (self.word(Header::new(Kind::Tuple, changed.len()).raw()), self.word(UNWRITTEN));
        let words =
            Vec::from_iter([header].into_iter().chain(changed.iter().map(|new| new.unwrap_or(unwritten))));
        let copy = self.allocate(Term::BOXED_TAG, &words, false, Type::tuple(changed.len()));
        let kept = Vec::from_iter((1..=changed.len()).filter(|position| changed[position - 1].is_none()));
        for pair in kept.chunks(2) {
            let fields = [pair.first(), pair.get(1)].map(|at| at.map(|&at| (at, self.field(tuple, at))));
            fields.into_iter().flatten().for_each(|(at, field)| self.store(copy, field_offset(at), field));
        }
        copy
    }

    /// For a tuple that `setelement` has just made, and that nothing else has seen.
    pub(super) fn overwrite_element(&mut self, tuple: Value, index: usize, value: Value) -> Value {
        if self.known_word(tuple, index + 1).is_some() {
            return self.updated_tuple(tuple, self.graph.inputs(tuple).len() - 1, &[(index + 1, value)]);
        }
        self.store(tuple, field_offset(index + 1), value);
        tuple
    }

    pub(super) fn tuple_size(&mut self, tuple: Value, fail: Fail) -> Flow<Value> {
        self.require_kinds(tuple, TUPLE, fail)?;
        // A tuple's kind is zero, so only the header's tag has to go.
        let header = self.header(tuple);
        let size =
            self.binary_with(Binary::ShiftRight, header, (Header::SIZE_SHIFT - Term::SMALL_SHIFT).into());
        Ok(self.as_small(size, 0, (1 << 24) - 1))
    }

    /// Requires a tuple, and a position in it.
    pub(super) fn require_position(&mut self, position: Value, tuple: Value, fail: Fail) -> Flow {
        let size = self.tuple_size(tuple, fail)?;
        self.require_small(position, fail)?;
        if self.facts.of(position).low >= 1 {
            self.require(self.compare_smalls(Comparison::LessOrEqual, position, size), fail)?;
        } else {
            let index = self.binary_with(Binary::Subtract, position, Term::small(1).raw() as i64);
            self.require(Condition::words(Comparison::Below, index, size), fail)?;
            self.facts.learn(position, Type::range(1, self.facts.of(size).high));
        }
        Ok(())
    }

    pub(super) fn element(&mut self, position: Value, tuple: Value, fail: Fail) -> Flow<Value> {
        self.require_position(position, tuple, fail)?;
        if let Some(position) = self.small_constant(position) {
            return Ok(self.field(tuple, position as usize));
        }
        let bytes = self.binary_with(Binary::ShiftRight, position, 1);
        let moved = self.binary(Binary::Add, tuple, bytes);
        Ok(self.load_term(moved, field_offset(0), Type::ANY))
    }

    pub(super) fn map_value(&mut self, map: Value, key: Value, fail: Fail) -> Flow<Value> {
        let value = self.routine(Routine::MapGet, &[map, key], Type::ANY);
        self.require_term(value, fail)
    }

    pub(super) fn put_map(
        &mut self,
        map: Value,
        pairs: &[Value],
        must_exist: bool,
        fail: Fail,
    ) -> Flow<Value> {
        if fail != Fail::RARE && must_exist {
            pairs.iter().step_by(2).try_for_each(|&key| self.map_value(map, key, fail).map(drop))?;
        }
        let inputs = [Value::PROCESS, map, self.array(pairs), self.word(pairs.len() as u64 / 2)];
        self.allocating_routine(
            if must_exist { Routine::MapUpdate } else { Routine::MapPut },
            &inputs,
            Type::of(MAP),
        )
    }
}
