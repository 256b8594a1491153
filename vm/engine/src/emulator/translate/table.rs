//! The operations that each BEAM instruction becomes.

use sunbeam_beam::{Opcode, Operand};
use sunbeam_term::{Kind, Term, atom};

use super::branches::tuple_header;
use super::{Translator, bytes};
use crate::emulator::ops::calls::{self, Body, Last, Only};
use crate::emulator::ops::data::{self, Clear};
use crate::emulator::ops::{errors, guards, maps, receive, tests};
use crate::machine::{Label, Place, Value, Y, raw_word};
use crate::operators;

/// Set by the emitter.
pub const PENDING: Label = Label(0);

impl Translator<'_> {
    pub(super) fn instruction(&mut self, opcode: Opcode, operands: &[Operand]) {
        use Opcode::*;
        let body = self.body;
        match (opcode, operands) {
            (Label, _) => self.out.end_run(),
            (Line | ExecutableLine | DebugLine | NifStart | OnLoad | IntCodeEnd, _) => {}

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

            (IsAtom, &[fail, term]) => self.is::<operators::Atom>(fail, term),
            (IsBinary, &[fail, term]) => self.is::<operators::Binary>(fail, term),
            (IsBitstr, &[fail, term]) => self.is::<operators::Bitstring>(fail, term),
            (IsBoolean, &[fail, term]) => self.is::<operators::Boolean>(fail, term),
            (IsFloat, &[fail, term]) => self.is::<operators::FloatType>(fail, term),
            (IsFunction, &[fail, term]) => self.is::<operators::Fun>(fail, term),
            (IsInteger, &[fail, term]) => self.is::<operators::Integer>(fail, term),
            (IsList, &[fail, term]) => self.is::<operators::List>(fail, term),
            (IsMap, &[fail, term]) => self.is::<operators::Map>(fail, term),
            (IsNil, &[fail, term]) => self.is::<operators::Nil>(fail, term),
            (IsNonemptyList, &[fail, term]) => self.is::<operators::Cons>(fail, term),
            (IsNumber, &[fail, term]) => self.is::<operators::Number>(fail, term),
            (IsPid, &[fail, term]) => self.is::<operators::Pid>(fail, term),
            (IsPort, &[fail, term]) => self.is::<operators::Port>(fail, term),
            (IsReference, &[fail, term]) => self.is::<operators::Reference>(fail, term),
            (IsTuple, &[fail, term]) if self.next_covers_is_tuple(fail, term) => {}
            (IsTuple, &[fail, term]) => self.is::<operators::Tuple>(fail, term),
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
            (IsLt, &[fail, a, b]) => self.order::<operators::Less>(fail, a, b),
            (IsGe, &[fail, a, b]) => self.order::<operators::NotLess>(fail, a, b),
            (IsEq, &[fail, a, b]) => self.equality::<operators::Equal>(fail, a, b),
            (IsNe, &[fail, a, b]) => self.equality::<operators::NotEqual>(fail, a, b),
            (IsEqExact, &[fail, a, b]) => self.exact_equality(true, fail, a, b),
            (IsNeExact, &[fail, a, b]) => self.exact_equality(false, fail, a, b),
            (SelectVal, &[term, fail, choices]) => self.select_value(term, fail, body.list(choices)),
            (SelectTupleArity, &[term, fail, choices]) => self.select_size(term, fail, body.list(choices)),

            (Bif0, &[import, to]) => self.guard_bif(Operand::Label(0), None, import, &[], to),
            (Bif1 | Bif2 | Bif3, &[fail, import, ref arguments @ .., to]) => {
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

            (IsAnyNativeRecord, &[fail, term]) => self.is::<operators::NativeRecord>(fail, term),
            (IsNativeRecord, &[fail, term, module, name]) => self.is_named_record(fail, term, module, name),
            (IsRecordAccessible, &[fail, term, scope]) => self.is_accessible_record(fail, term, scope),
            (GetRecordElements, &[fail, term, pairs]) => {
                self.get_fields(fail, term, body.list(pairs).as_chunks().0)
            }
            (GetRecordField, &[fail, term, id, field, to]) => {
                let id = self.constant(id);
                self.get_field(fail, term, id, field, to);
            }
            (PutRecord, &[_, id, old, to, live, pairs]) => {
                self.put_record(id, old, to, live, body.list(pairs))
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
}
