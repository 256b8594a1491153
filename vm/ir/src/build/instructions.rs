//! What each BEAM instruction means.

use super::calls::Position;
use super::flow::Fail;
use super::type_tests::Relation;
use super::{Builder, Flow};
use crate::Import;
use crate::graph::*;
use crate::types::*;
use sunbeam_beam::{Opcode, Operand};

impl Builder<'_> {
    pub(super) fn instruction(&mut self, opcode: Opcode, operands: &[Operand]) -> Flow {
        use Opcode::*;
        let source = self.source.clone();
        let list = |operand| source.body.list(operand);
        let position = match opcode {
            CallLast | CallOnly | CallExtLast | CallExtOnly | ApplyLast => Position::Tail,
            _ => Position::Body,
        };
        let (target, result) = match (opcode, operands) {
            (Line | ExecutableLine | DebugLine | TestHeap | OnLoad | NifStart | Label, _) => return Ok(()),
            (Move, &[from, to]) => (to, self.read(from)),
            (Swap, &[first, second]) => {
                let (a, b) = (self.read(first), self.read(second));
                self.write(first, b);
                (second, a)
            }

            (Allocate | AllocateHeap, &[count, ..]) => return self.resize_frame(count.index()),
            (Deallocate, _) => return self.resize_frame(0),
            (Trim, &[count, _]) => return self.resize_frame(self.ys.len().saturating_sub(count.index())),
            (InitYregs, &[ys]) => {
                list(ys).iter().for_each(|&y| self.write(y, Value::NIL));
                return Ok(());
            }
            (Try | Catch, &[y, Operand::Label(label)]) => {
                let handler = 2 * source.body.label_site(label) as u32 + u32::from(opcode == Catch);
                self.has_catches = true;
                (y, self.raw(Op::Catch { handler }, &[]))
            }
            (TryEnd | TryCase | CatchEnd, &[y]) => (y, Value::NIL),

            (Jump, &[label]) => return self.go(self.fail(label)),
            (Return, _) => {
                self.note_return_instruction();
                let result = self.outside_loops(self.registers[0]);
                return self.return_value(result);
            }
            (Call | CallLast | CallOnly, &[arity, Operand::Label(label), ..]) => {
                let callee = self.program.local(source.function, label);
                return self.call_callee(callee, &self.arguments(arity.index()), position);
            }
            (CallExt | CallExtLast | CallExtOnly, &[arity, import, ..]) => {
                let import = self.import(import)?;
                return self.call_import(import, &self.arguments(arity.index()), position);
            }
            (Send, _) => return self.call_callee(self.program.send(), &self.arguments(2), position),
            (CallFun, &[arity]) => return self.call_fun(self.registers[arity.index()], arity.index()),
            (CallFun2, &[_, arity, fun]) => {
                let fun = self.read(fun);
                return self.call_fun(fun, arity.index());
            }
            (Apply | ApplyLast, &[arity, ..]) => return self.apply(arity.index(), position),

            (Bif0, &[import, target]) => (target, self.guard_bif(import, &[], Fail::RARE)?),
            (Bif1 | Bif2 | Bif3, &[fail, import, ref arguments @ .., target])
            | (GcBif1 | GcBif2 | GcBif3, &[fail, _, import, ref arguments @ .., target]) => {
                (target, self.guard_bif(import, arguments, self.fail(fail))?)
            }

            (SelectVal, &[value, fail, choices]) => {
                let value = self.read(value);
                return self.select_value(value, self.fail(fail), list(choices));
            }
            (SelectTupleArity, &[tuple, fail, choices]) => {
                let tuple = self.read(tuple);
                return self.select_arity(tuple, self.fail(fail), list(choices));
            }

            (GetHd, &[cons, target]) => (target, self.read_cell(cons, 0)),
            (GetTl, &[cons, target]) => (target, self.read_cell(cons, 1)),
            (GetList, &[cons, first, second]) => {
                let (head, tail) = (self.read_cell(cons, 0), self.read_cell(cons, 1));
                self.write(first, head);
                (second, tail)
            }
            (PutList, &[head, tail, target]) => {
                let cell = [self.read(head), self.read(tail)];
                (target, self.cons(cell))
            }
            (GetTupleElement, &[tuple, index, target]) => {
                let tuple = self.read(tuple);
                (target, self.field(tuple, 1 + index.index()))
            }
            (PutTuple2, &[target, elements]) => {
                let elements = self.read_all(list(elements));
                (target, self.tuple(&elements))
            }
            (SetTupleElement, &[value, tuple, index]) => {
                let (value, old) = (self.read(value), self.read(tuple));
                (tuple, self.overwrite_element(old, index.index(), value))
            }
            (UpdateRecord, &[_, size, record, target, updates]) => {
                let record = self.read(record);
                let updates: alloc::vec::Vec<_> =
                    list(updates).chunks_exact(2).map(|pair| (pair[0].index(), self.read(pair[1]))).collect();
                (target, self.updated_tuple(record, size.index(), &updates))
            }
            (MakeFun3, &[lambda, target, environment]) => {
                let environment = self.read_all(list(environment));
                let Some(entry) = self.program.lambda(source.function, lambda.index()) else {
                    return self.give_up();
                };
                (target, self.fun(entry, &environment))
            }

            (PutMapAssoc | PutMapExact, &[fail, map, target, _, pairs]) => {
                let (map, pairs) = (self.read(map), self.read_all(list(pairs)));
                (target, self.put_map(map, &pairs, opcode == PutMapExact, self.fail(fail))?)
            }
            (HasMapFields | GetMapElements, &[fail, map, items]) => {
                let (map, stride) = (self.read(map), if opcode == HasMapFields { 1 } else { 2 });
                let mut found = alloc::vec::Vec::new();
                for item in list(items).chunks_exact(stride) {
                    let key = self.read(item[0]);
                    let value = self.map_value(map, key, self.fail(fail))?;
                    found.extend(item.get(1).map(|&target| (target, value)));
                }
                found.into_iter().for_each(|(target, value)| self.write(target, value));
                return Ok(());
            }

            (PutRecord, &[_, id, old, target, _, pairs]) => (target, self.put_record(id, old, list(pairs))?),
            (GetRecordField, &[fail, record, id, field, target]) => {
                let (record, id) = (self.read(record), self.read(id));
                (target, self.record_field(record, id, field, self.fail(fail))?)
            }
            (GetRecordElements, &[fail, record, items]) => {
                let (record, any) = (self.read(record), self.term(sunbeam_term::atom::UNDERSCORE));
                let mut found = alloc::vec::Vec::new();
                for &[field, target] in list(items).as_chunks().0 {
                    found.push((target, self.record_field(record, any, field, self.fail(fail))?));
                }
                found.into_iter().for_each(|(target, value)| self.write(target, value));
                return Ok(());
            }

            (Fmove, &[from, to]) => (to, self.move_float(from, to)),
            (Fconv, &[from, to]) => {
                let number = self.read(from);
                (to, self.convert_to_float(number)?)
            }
            (Fadd | Fsub | Fmul | Fdiv | Fnegate, &[_, ref inputs @ .., target]) => {
                let op = match opcode {
                    Fadd => FloatOp::Add,
                    Fsub => FloatOp::Subtract,
                    Fmul => FloatOp::Multiply,
                    Fdiv => FloatOp::Divide,
                    _ => FloatOp::Negate,
                };
                let inputs = self.read_all(inputs);
                (target, self.float_operation(op, &inputs))
            }

            (LoopRec | LoopRecEnd | RemoveMessage | Wait | WaitTimeout | Timeout, _)
            | (RecvMarkerReserve | RecvMarkerBind | RecvMarkerClear | RecvMarkerUse, _) => {
                return self.receive_instruction(opcode, operands);
            }
            _ if opcode.name().starts_with("bs_") => return self.bit_syntax_instruction(opcode, operands),
            (_, &[fail @ Operand::Label(_), subject, ref rest @ ..]) => {
                let (subject, fail) = (self.read(subject), self.fail(fail));
                return self.test(opcode, subject, rest, fail);
            }
            // What is left raises an exception or builds its trace.
            _ => return self.go(Fail::RARE),
        };
        self.write(target, result);
        Ok(())
    }

    fn resize_frame(&mut self, size: usize) -> Flow {
        self.ys.resize(size, Value::NIL);
        Ok(())
    }

    fn test(&mut self, opcode: Opcode, subject: Value, rest: &[Operand], fail: Fail) -> Flow {
        use Opcode::*;
        match (opcode, rest) {
            (IsLt | IsGe | IsEq | IsNe | IsEqExact | IsNeExact, &[other]) => {
                let relation = match opcode {
                    IsLt => Relation::Less,
                    IsGe => Relation::NotLess,
                    IsEq => Relation::Equal,
                    IsNe => Relation::NotEqual,
                    IsEqExact => Relation::Exactly,
                    _ => Relation::NotExactly,
                };
                let other = self.read(other);
                self.require_relation(relation, subject, other, fail)
            }
            (IsTuple, _) => match self.arity_tested_next(fail) {
                Some(arity) => self.require_tuple(subject, arity, fail),
                None => self.require_kinds(subject, TUPLE, fail),
            },
            (TestArity, &[arity]) => self.require_tuple(subject, arity.index(), fail),
            (IsTaggedTuple, &[arity, tag]) => {
                self.require_tuple(subject, arity.index(), fail)?;
                let (first, tag) = (self.field(subject, 1), self.read(tag));
                self.require_relation(Relation::Exactly, first, tag, fail)
            }
            (IsFunction2, &[arity]) => {
                let arity = self.read(arity);
                self.require_function(subject, arity, fail)
            }
            (IsNativeRecord, &[module, name]) => self.require_named_record(subject, module, name, fail),
            (IsRecordAccessible, &[scope]) => self.require_accessible_record(subject, scope, fail),
            (IsNil, _) => self.require_relation(Relation::Exactly, subject, Value::NIL, fail),
            (IsNonemptyList, _) => self.require_kinds(subject, CONS, fail),
            (IsBitstr, _) => self.require_type("is_bitstring", subject, fail).unwrap_or(Ok(())),
            _ => self.require_type(opcode.name(), subject, fail).unwrap_or_else(|| self.go(Fail::RARE)),
        }
    }

    /// One comparison of the header does for `is_tuple` and a `test_arity` that follows it.
    fn arity_tested_next(&self, fail: Fail) -> Option<usize> {
        let body = &self.source.body;
        let subject = body.instruction(self.site).1[1];
        match body.instruction((self.site + 1).min(body.sites().end - 1)) {
            (Opcode::TestArity, &[label, tuple, arity]) => {
                let is_same = core::mem::discriminant(&tuple) == core::mem::discriminant(&subject)
                    && tuple.index() == subject.index();
                (is_same && self.fail(label) == fail).then_some(arity.index())
            }
            _ => None,
        }
    }

    fn import(&mut self, index: Operand) -> Flow<Import> {
        self.program.import(self.source.function, index.index()).map_or_else(|| self.give_up(), Ok)
    }

    fn guard_bif(&mut self, import: Operand, arguments: &[Operand], fail: Fail) -> Flow<Value> {
        let (import, arguments) = (self.import(import)?, self.read_all(arguments));
        let name = if import.module == "erlang" { import.name } else { "" };
        self.pure_bif(name, import.entry, &arguments, fail)
    }
}
