//! The operations that each BEAM instruction becomes.

use alloc::vec::Vec;
use core::marker::PhantomData;

use sunbeam_beam::{Opcode, Operand};
use sunbeam_term::{Header, Kind, Term, atom};

use super::{Translator, bytes, scratch};
use crate::code::Function;
use crate::emulator::machine::{Address, Float, K, Label, Place, Value, X, Y, raw_word};
use crate::emulator::ops::calls::{self, Body, Call, CallExternal, CallFun, Last, Linkage, Only};
use crate::emulator::ops::data::{self, Allocate, Clear, Deallocate, Finish, Put, TestHeap};
use crate::emulator::ops::guards::{self, FloatArithmetic, FloatOperation};
use crate::emulator::ops::tests::{self, Choice, Compare, Relation, Type};
use crate::emulator::ops::{errors, maps, receive};

/// Set by the emitter.
pub const PENDING: Label = Label(0);

fn tuple_header(size: Operand) -> u32 {
    Header::new(Kind::Tuple, size.index()).raw() as u32
}

impl Translator<'_> {
    pub(super) fn instruction(&mut self, opcode: Opcode, operands: &[Operand]) {
        use Opcode::*;
        let body = self.body;
        match (opcode, operands) {
            (Label, _) => self.out.end_run(),
            (Line | ExecutableLine | NifStart | OnLoad | IntCodeEnd, _) => {}

            (Move, &[from, to]) => {
                let (from, to) = (self.value(from), self.place(to));
                specialise!([from: Value, to: Place] self.out.op(data::Move { from, to }));
            }
            (Swap, &[a, b]) => {
                let (a, b) = (self.place(a), self.place(b));
                specialise!([a: Place, b: Place] self.out.op(data::Swap { a, b }));
            }
            (InitYregs, &[registers]) => {
                body.list(registers).iter().for_each(|&register| self.clear(register))
            }
            (GetList, &[list, head, tail]) => {
                let (list, head, tail) = (self.place(list), self.place(head), self.place(tail));
                specialise!([list: Place, head: Place, tail: Place] self.out.op(data::GetList { list, head, tail }));
            }
            (GetHd, &[list, to]) => {
                let (list, to) = (self.place(list), self.place(to));
                specialise!([list: Place, to: Place] self.out.op(data::GetHead { list, to }));
            }
            (GetTl, &[list, to]) => {
                let (list, to) = (self.place(list), self.place(to));
                specialise!([list: Place, to: Place] self.out.op(data::GetTail { list, to }));
            }
            (GetTupleElement, &[tuple, index, to]) => {
                let (tuple, offset, to) = (self.place(tuple), bytes(index.index() + 1), self.place(to));
                specialise!([tuple: Place, to: Place] self.out.op(data::GetElement { offset, tuple, to }));
            }
            (SetTupleElement, &[value, tuple, index]) => {
                let (value, tuple, offset) = (self.value(value), self.place(tuple), bytes(index.index() + 1));
                self.out.op(data::SetElement { offset, tuple, value });
            }
            (PutList, &[head, tail, to]) => {
                let (head, tail, to) = (self.value(head), self.value(tail), self.place(to));
                specialise!([head: Value, tail: Value, to: Place] self.out.op(data::PutList { to, head, tail }));
            }
            (PutTuple2, &[to, elements]) => self.boxed(Kind::Tuple, None, body.list(elements), to),
            (MakeFun3, &[lambda, to, environment]) => {
                if let Some(entry) = self.checked(self.module.lambda_entry(lambda.index())) {
                    let address = raw_word(core::ptr::from_ref(entry) as u64);
                    self.boxed(Kind::Fun, Some(address), body.list(environment), to);
                }
            }
            (UpdateRecord, &[_hint, size, tuple, to, updates]) => {
                self.update_record(size, tuple, to, body.list(updates))
            }

            (Allocate, &[size, _]) => self.out.op(data::Allocate { bytes: bytes(size.index()) }),
            (AllocateHeap, &[size, need, live]) => self.allocate_heap(size, need, live),
            (TestHeap, &[need, live]) => self.test_heap(need, live),
            (Deallocate | Trim, &[size, ..]) => self.out.op(data::Deallocate { bytes: bytes(size.index()) }),

            (Call, &[_, label]) => self.call(self.callee(label), Body),
            (CallOnly, &[_, label]) => self.call(self.callee(label), Only),
            (CallLast, &[_, label, frame]) => self.call(self.callee(label), Last(bytes(frame.index()))),
            (CallExt, &[_, import]) => self.call_external(import, Body),
            (CallExtOnly, &[_, import]) => self.tail_call_external(import, None),
            (CallExtLast, &[_, import, frame]) => self.tail_call_external(import, Some(bytes(frame.index()))),
            (CallFun, &[arity]) => self.call_fun(arity, Operand::X(arity.index() as u32, 0)),
            (CallFun2, &[_, arity, fun]) => self.call_fun(arity, fun),
            (Apply, &[arity]) => self.out.op(calls::Apply { arity: arity.index() as u8, linkage: Body }),
            (ApplyLast, &[arity, frame]) => {
                self.out.op(calls::Apply { arity: arity.index() as u8, linkage: Last(bytes(frame.index())) });
            }
            (Return, _) => self.out.op(calls::Return {}),
            (Jump, &[label]) => self.jump(label),

            (IsAtom, &[fail, term]) => self.is::<tests::Atom>(fail, term),
            (IsBinary, &[fail, term]) => self.is::<tests::Binary>(fail, term),
            (IsBitstr, &[fail, term]) => self.is::<tests::Bitstring>(fail, term),
            (IsBoolean, &[fail, term]) => self.is::<tests::Boolean>(fail, term),
            (IsFloat, &[fail, term]) => self.is::<tests::FloatType>(fail, term),
            (IsFunction, &[fail, term]) => self.is::<tests::Fun>(fail, term),
            (IsInteger, &[fail, term]) => self.is::<tests::Integer>(fail, term),
            (IsList, &[fail, term]) => self.is::<tests::List>(fail, term),
            (IsMap, &[fail, term]) => self.is::<tests::Map>(fail, term),
            (IsNil, &[fail, term]) => self.is::<tests::Nil>(fail, term),
            (IsNonemptyList, &[fail, term]) => self.is::<tests::Cons>(fail, term),
            (IsNumber, &[fail, term]) => self.is::<tests::Number>(fail, term),
            (IsPid, &[fail, term]) => self.is::<tests::Pid>(fail, term),
            (IsPort, &[fail, term]) => self.is::<tests::Port>(fail, term),
            (IsReference, &[fail, term]) => self.is::<tests::Reference>(fail, term),
            (IsTuple, &[fail, term]) if self.next_covers_is_tuple(fail, term) => {}
            (IsTuple, &[fail, term]) => self.is::<tests::Tuple>(fail, term),
            (TestArity, &[fail, term, size]) => {
                let (target, term, header) = (self.target(fail), self.place(term), tuple_header(size));
                specialise!([term: Place] self.out.branch(target, tests::HasHeader { fail: PENDING, header, term }));
            }
            (IsTaggedTuple, &[fail, term, size, tag]) => {
                let (target, term, header) = (self.target(fail), self.place(term), tuple_header(size));
                let tag = self.constant(tag).raw() as u32;
                specialise!([term: Place] self.out.branch(target, tests::IsTagged { fail: PENDING, header, tag, term }));
            }
            (IsFunction2, &[fail, term, arity]) => {
                let (term, arity) = (self.place(term), self.value(arity));
                self.out.branch(self.target(fail), tests::IsFunOfArity { fail: PENDING, term, arity });
            }
            (IsLt, &[fail, a, b]) => self.order::<tests::Less>(fail, a, b),
            (IsGe, &[fail, a, b]) => self.order::<tests::NotLess>(fail, a, b),
            (IsEq, &[fail, a, b]) => self.equality::<tests::Equal>(fail, a, b),
            (IsNe, &[fail, a, b]) => self.equality::<tests::NotEqual>(fail, a, b),
            (IsEqExact, &[fail, a, b]) => self.exact_equality(true, fail, a, b),
            (IsNeExact, &[fail, a, b]) => self.exact_equality(false, fail, a, b),
            (SelectVal, &[term, fail, choices]) => self.select_value(term, fail, body.list(choices)),
            (SelectTupleArity, &[term, fail, choices]) => self.select_size(term, fail, body.list(choices)),

            (Bif0, &[import, to]) => self.guard_bif(Operand::Label(0), None, import, &[], to),
            (Bif1 | Bif2, &[fail, import, ref arguments @ .., to]) => {
                self.guard_bif(fail, None, import, arguments, to)
            }
            (GcBif1 | GcBif2 | GcBif3, &[fail, live, import, ref arguments @ .., to]) => {
                self.guard_bif(fail, Some(live), import, arguments, to);
            }
            (Fmove | Fconv, &[from, to]) => self.move_float(from, to),
            (Fadd, &[_, a, b, to]) => self.float::<guards::FloatAdd>(a, b, to),
            (Fsub, &[_, a, b, to]) => self.float::<guards::FloatSubtract>(a, b, to),
            (Fmul, &[_, a, b, to]) => self.float::<guards::FloatMultiply>(a, b, to),
            (Fdiv, &[_, a, b, to]) => self.float::<guards::FloatDivide>(a, b, to),
            (Fnegate, &[_, a, to]) => self.float::<guards::FloatNegate>(a, a, to),

            (GetMapElements, &[fail, map, pairs]) => {
                let pairs = body.list(pairs).as_chunks().0;
                self.get_keys(fail, map, pairs.iter().map(|&[key, to]| (key, Some(to))));
            }
            (HasMapFields, &[fail, map, keys]) => {
                self.get_keys(fail, map, body.list(keys).iter().map(|&key| (key, None)))
            }
            (PutMapAssoc | PutMapExact, &[fail, map, to, live, pairs]) => {
                let pairs = body.list(pairs).iter().map(|&operand| self.value(operand)).collect();
                let (pairs, map, to) = (self.keep(pairs), self.value(map), self.place(to));
                let (exact, live) = (opcode == PutMapExact, live.index() as u16);
                self.out
                    .branch(self.target(fail), maps::PutMap { fail: PENDING, exact, live, to, map, pairs });
            }

            (Send, _) => match self.code.builtin_function((atom::ERLANG, atom::SEND, 2)) {
                Some(send) => self.call(send, Body),
                None => self.out.op(errors::Error { reason: atom::UNDEF }),
            },
            (LoopRec, &[none, to]) => {
                let (target, to) = (self.target(none), self.place(to));
                specialise!([to: Place] self.out.branch(target, receive::Peek { none: PENDING, to }));
            }
            (LoopRecEnd, &[again]) => self.out.branch(self.target(again), receive::Skip { again: PENDING }),
            (RemoveMessage, _) => self.out.op(receive::Remove {}),
            (Wait, &[again]) => self.wait(again),
            (WaitTimeout, &[again, timeout]) => {
                let timeout = self.value(timeout);
                self.out.branch(Some(self.site + 1), receive::CheckTimeout { expired: PENDING, timeout });
                self.wait(again);
            }
            (Timeout, _) => self.out.op(receive::TimedOut {}),
            (RecvMarkerReserve, &[to]) => {
                let to = self.place(to);
                self.out.op(receive::ReserveMarker { to });
            }
            (RecvMarkerBind, &[marker, reference]) => {
                let (marker, reference) = (self.place(marker), self.place(reference));
                self.out.op(receive::BindMarker { marker, reference });
            }
            (RecvMarkerUse, &[reference]) => {
                let reference = self.place(reference);
                self.out.op(receive::UseMarker { reference });
            }
            (RecvMarkerClear, &[reference]) => {
                let reference = self.place(reference);
                self.out.op(receive::ClearMarker { reference });
            }

            (FuncInfo, &[_, _, arity]) => self.out.op(errors::FunctionClause { arity: arity.index() as u8 }),
            (Badmatch, &[value]) => self.tagged_error(atom::BADMATCH, value),
            (Badrecord, &[value]) => self.tagged_error(atom::BADRECORD, value),
            (CaseEnd, &[value]) => self.tagged_error(atom::CASE_CLAUSE, value),
            (TryCaseEnd, &[value]) => self.tagged_error(atom::TRY_CLAUSE, value),
            (IfEnd, _) => self.out.op(errors::Error { reason: atom::IF_CLAUSE }),
            (Try | Catch, &[mark, handler]) => {
                let (mark, is_catch) = (Y(bytes(mark.index())), opcode == Catch);
                self.out.branch(self.target(handler), errors::Try { handler: PENDING, mark, is_catch });
            }
            // Unwinding has set the X registers.
            (TryEnd | TryCase | CatchEnd, &[mark]) => self.clear(mark),
            (Raise, &[captured, reason]) => {
                let (captured, reason) = (self.value(captured), self.value(reason));
                self.out.op(errors::Reraise { captured, reason });
            }
            (RawRaise, _) => self.out.op(errors::RawRaise {}),
            (BuildStacktrace, _) => self.out.op(errors::BuildTrace {}),

            _ => self.bit_syntax(opcode, operands),
        }
    }

    /// The last instruction may be a call that is known not to return.
    pub(super) fn end(&mut self) {
        self.out.start_site();
        self.out.op(errors::Error { reason: atom::BADARG });
    }

    fn clear(&mut self, register: Operand) {
        self.out.op(Clear { register: Y(bytes(register.index())) });
    }

    fn jump(&mut self, label: Operand) {
        self.out.branch(self.target(label), calls::Jump { to: PENDING });
    }

    fn wait(&mut self, again: Operand) {
        self.out.op(receive::Wait {});
        self.jump(again);
    }

    fn tagged_error(&mut self, tag: Term, value: Operand) {
        let value = self.value(value);
        self.out.op(errors::TaggedError { tag, value });
    }

    fn boxed(&mut self, kind: Kind, first: Option<Term>, rest: &[Operand], to: Operand) {
        let size = usize::from(first.is_some()) + rest.len();
        for word in [raw_word(Header::new(kind, size).raw())].into_iter().chain(first) {
            self.out.op(Put { word: K(word) });
        }
        for &operand in rest {
            let word = self.value(operand);
            specialise!([word: Value] self.out.op(Put { word }));
        }
        self.finish(size, to);
    }

    fn finish(&mut self, size: usize, to: Operand) {
        let (back, to) = (bytes::<u32>(size + 1) - Term::BOXED_TAG as u32, self.place(to));
        specialise!([to: Place] self.out.op(Finish { back, to }));
    }

    fn update_record(&mut self, size: Operand, tuple: Operand, to: Operand, updates: &[Operand]) {
        let (size, tuple) = (size.index(), self.value(tuple));
        specialise!([tuple: Value] self.out.op(data::PutCopy { words: size as u32 + 1, tuple }));
        for &[position, value] in updates.as_chunks().0 {
            let (back, value) = (bytes(size + 1 - position.index()), self.value(value));
            specialise!([value: Value] self.out.op(data::Replace { back, value }));
        }
        self.finish(size, to);
    }

    fn allocate_heap(&mut self, size: Operand, need: Operand, live: Operand) {
        self.test_heap(need, live);
        self.out.op(Allocate { bytes: bytes(size.index()) });
    }

    pub(super) fn test_heap(&mut self, need: Operand, live: Operand) {
        // A float is a header and a value; a fun is a header and an entry, besides its environment.
        if let Operand::Allocation { words, floats, funs } = need
            && let need @ 1.. = words as usize + 2 * (floats as usize + funs as usize)
        {
            self.out.op(TestHeap { bytes: bytes(need), live: live.index() as u16 });
        }
    }

    fn callee(&self, label: Operand) -> &'static Function {
        self.module.function_at(label.index() as u32)
    }

    fn call(&mut self, function: &'static Function, linkage: impl Linkage) {
        self.out.op(Call { function: Address::new(function), linkage });
    }

    fn call_external(&mut self, import: Operand, linkage: impl Linkage) {
        if let Some(bif) = self.code.builtin_function(self.module.import_name(import.index())) {
            self.call(bif, linkage);
        } else if let Some(entry) = self.checked(self.module.import_entry(import.index())) {
            self.out.op(CallExternal { entry: Address::new(entry), linkage });
        }
    }

    fn tail_call_external(&mut self, import: Operand, frame: Option<u16>) {
        match frame {
            _ if self.code.keeps_caller(self.module.import_name(import.index())) => {
                self.call_external(import, Body);
                frame.into_iter().for_each(|bytes| self.out.op(Deallocate { bytes }));
                self.out.op(calls::Return {});
            }
            Some(bytes) => self.call_external(import, Last(bytes)),
            None => self.call_external(import, Only),
        }
    }

    /// BEAM has no tail call of a fun: it is a call, `deallocate` and `return`.
    fn call_fun(&mut self, arity: Operand, fun: Operand) {
        let (fun, environment, arity) = (self.place(fun), X::numbered(arity.index()), arity.index() as u8);
        match (self.ahead(1), self.ahead(2)) {
            (Some((Opcode::Deallocate, &[frame])), Some((Opcode::Return, _))) => {
                let linkage = Last(bytes(frame.index()));
                specialise!([fun: Place] self.out.op(CallFun { fun, environment, arity, linkage }));
            }
            _ => specialise!([fun: Place] self.out.op(CallFun { fun, environment, arity, linkage: Body })),
        }
    }

    fn is<T: Type>(&mut self, fail: Operand, term: Operand) {
        let (target, term, kind) = (self.target(fail), self.place(term), PhantomData::<T>);
        specialise!([term: Place] self.out.branch(target, tests::Is { fail: PENDING, term, kind }));
    }

    /// The tests of a tuple's size are safe on any term.
    fn next_covers_is_tuple(&self, fail: Operand, term: Operand) -> bool {
        let (Some((Opcode::TestArity, &[next_fail, next_term, _]))
        | Some((Opcode::SelectTupleArity, &[next_term, next_fail, _]))) = self.ahead(1)
        else {
            return false;
        };
        next_fail == fail && same_register(term, next_term)
    }

    fn order<R: Relation>(&mut self, fail: Operand, a: Operand, b: Operand) {
        let (target, feedback, relation) = (self.target(fail), self.feedback(), PhantomData::<R>);
        let (a, b) = (self.value(a), self.value(b));
        specialise!([a: Value, b: Value] self.out.branch(target, Compare { fail: PENDING, feedback, a, b, relation }));
    }

    fn equality<R: Relation>(&mut self, fail: Operand, a: Operand, b: Operand) {
        let (target, feedback, relation) = (self.target(fail), self.feedback(), PhantomData::<R>);
        let (a, b) = (self.place(a), self.value(b));
        specialise!([a: Place, b: Value] self.out.branch(target, Compare { fail: PENDING, feedback, a, b, relation }));
    }

    fn exact_equality(&mut self, wanted: bool, fail: Operand, a: Operand, b: Operand) {
        let target = self.target(fail);
        match (self.immediate(b), wanted) {
            (Some(immediate), true) => {
                let term = self.place(a);
                specialise!([term: Place] self.out.branch(target, tests::IsImmediate { fail: PENDING, term, immediate }));
            }
            (Some(immediate), false) => {
                let term = self.place(a);
                specialise!([term: Place] self.out.branch(target, tests::IsNotImmediate { fail: PENDING, term, immediate }));
            }
            (None, true) => self.equality::<tests::Exact>(fail, a, b),
            (None, false) => self.equality::<tests::NotExact>(fail, a, b),
        }
    }

    pub(super) fn immediate(&mut self, operand: Operand) -> Option<Term> {
        match operand {
            Operand::Integer(value) => Term::checked_small(value),
            Operand::Atom(_) | Operand::Nil => Some(self.constant(operand)),
            _ => None,
        }
    }

    fn select_value(&mut self, source: Operand, fail: Operand, pairs: &[Operand]) {
        let mut choices = Vec::with_capacity(pairs.len() / 2);
        for &[value, label] in pairs.as_chunks().0 {
            match self.immediate(value) {
                Some(immediate) => choices.push((immediate.raw(), label)),
                None => self.equality::<tests::NotExact>(label, source, value),
            }
        }
        let (target, term) = (self.target(fail), self.place(source));
        let smalls = choices.iter().map(|&(key, _)| raw_word(key).as_small());
        if let (Some(Some(first)), Some(Some(last))) = (smalls.clone().min(), smalls.max())
            && last - first < 4 * choices.len() as i64
        {
            let mut labels = alloc::vec![fail; (last - first + 1) as usize];
            for (key, label) in choices {
                labels[((key as i64 >> Term::SMALL_SHIFT) - first) as usize] = label;
            }
            let (count, first) = (labels.len() as u32, Term::small(first));
            specialise!([term: Place] self.out.branch(target, tests::SelectByIndex { fail: PENDING, count, term, first }));
            return labels.into_iter().for_each(|label| self.out.trail(self.target(label), PENDING));
        }
        let count = choices.len() as u32;
        specialise!([term: Place] self.out.branch(target, tests::SelectValue { fail: PENDING, count, term }));
        self.choices(choices);
    }

    fn select_size(&mut self, term: Operand, fail: Operand, pairs: &[Operand]) {
        let (target, term, count) = (self.target(fail), self.place(term), pairs.len() as u32 / 2);
        specialise!([term: Place] self.out.branch(target, tests::SelectHeader { fail: PENDING, count, term }));
        self.choices(
            pairs.as_chunks().0.iter().map(|&[size, label]| (tuple_header(size).into(), label)).collect(),
        );
    }

    fn choices(&mut self, mut choices: Vec<(u64, Operand)>) {
        choices.sort_unstable_by_key(|&(key, _)| key);
        choices
            .into_iter()
            .for_each(|(key, label)| self.out.trail(self.target(label), Choice { label: PENDING, key }));
    }

    fn move_float(&mut self, from: Operand, to: Operand) {
        let float = |register: Operand| Float::numbered(register.index());
        match (from, to) {
            (Operand::Float(_), Operand::Float(_)) => {
                self.out.op(guards::CopyFloat { to: float(to), from: float(from) })
            }
            (Operand::Float(_), _) => {
                let (from, to) = (float(from), self.place(to));
                specialise!([to: Place] self.out.op(guards::StoreFloat { from, to }));
            }
            _ => {
                let (from, to) = (self.value(from), float(to));
                specialise!([from: Value] self.out.op(guards::LoadFloat { to, from }));
            }
        }
    }

    fn float<F: FloatOperation>(&mut self, a: Operand, b: Operand, to: Operand) {
        let [a, b, to] = [a, b, to].map(|register| Float::numbered(register.index()));
        self.out.op(FloatArithmetic { a, b, to, operation: PhantomData::<F> });
    }

    /// A key with no register is only tested for.
    fn get_keys(
        &mut self,
        fail: Operand,
        source: Operand,
        pairs: impl Iterator<Item = (Operand, Option<Operand>)> + Clone,
    ) {
        // The map's own register is overwritten last, so that every lookup and any failure still see it.
        let overwrites_map =
            |(_, to): &(Operand, Option<Operand>)| to.is_some_and(|to| same_register(to, source));
        let (target, map) = (self.target(fail), self.in_x(source, 0));
        for (key, to) in
            pairs.clone().filter(|pair| !overwrites_map(pair)).chain(pairs.filter(overwrites_map))
        {
            let to = to.map_or(Place::X(scratch(2)), |to| self.place(to));
            match self.immediate(key) {
                Some(key) => {
                    specialise!([to: Place] self.out.branch(target, maps::GetImmediateKey { fail: PENDING, map, to, key }));
                }
                None => {
                    let key = self.in_x(key, 1);
                    specialise!([to: Place] self.out.branch(target, maps::GetKey { fail: PENDING, map, to, key }));
                }
            }
        }
    }
}

/// Whatever types they are marked with.
fn same_register(a: Operand, b: Operand) -> bool {
    matches!((a, b), (Operand::X(a, _), Operand::X(b, _)) | (Operand::Y(a, _), Operand::Y(b, _)) if a == b)
}
