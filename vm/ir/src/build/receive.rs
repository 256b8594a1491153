//! The instructions of `receive`. Waiting is a call that returns to the loop's header.

use super::conditions::Condition;
use super::flow::Fail;
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::{BOOLEAN, Type};
use crate::{Field, Routine};
use sunbeam_beam::{Opcode, Operand};
use sunbeam_term::{Term, atom};

impl Builder<'_> {
    pub(super) fn receive_instruction(&mut self, opcode: Opcode, operands: &[Operand]) -> Flow {
        match (opcode, operands) {
            (Opcode::LoopRec, &[empty, target]) => {
                let next = self.load_field(Value::PROCESS, Field::NextMessage);
                let end = self.load_field(Value::PROCESS, Field::EndOfMessages);
                self.require(Condition::words(Comparison::NotEqual, next, end), self.fail(empty))?;
                let message = self.load_term(next, 0, Type::ANY);
                self.write(target, message);
            }
            (Opcode::LoopRecEnd, &[head]) => {
                let seen = self.load_field(Value::PROCESS, Field::NextMessage);
                let next = self.binary_with(Binary::Add, seen, size_of::<Term>() as i64);
                self.store_field(Value::PROCESS, Field::NextMessage, next);
                return self.receive_again(head, false);
            }
            (Opcode::Wait, &[head]) => return self.receive_again(head, true),
            (Opcode::WaitTimeout, &[head, time]) => {
                let time = self.read(time);
                let is_over = self.routine(Routine::AwaitTimeout, &[Value::VM, time], Type::of(BOOLEAN));
                self.require_term(is_over, Fail::RARE)?;
                let yes = self.term(atom::TRUE);
                self.either_way(
                    false,
                    |this, other| {
                        this.require(!Condition::identical(is_over, yes), other)
                            .and_then(|()| this.receive_again(head, true))
                    },
                    |_| Ok(()),
                )?;
            }
            (Opcode::RecvMarkerReserve, &[target]) => {
                let marker = self.routine(Routine::ReserveMarker, &[Value::VM], Type::ANY);
                self.write(target, marker);
            }
            _ => {
                let routine = match opcode {
                    Opcode::RemoveMessage => Routine::RemoveMessage,
                    Opcode::Timeout => Routine::Timeout,
                    Opcode::RecvMarkerBind => Routine::BindMarker,
                    Opcode::RecvMarkerClear => Routine::ClearMarker,
                    _ => Routine::UseMarker,
                };
                let inputs = [&[Value::VM], &self.read_all(operands)[..]].concat();
                self.routine(routine, &inputs, Type::NONE);
            }
        }
        Ok(())
    }

    fn receive_again(&mut self, head: Operand, waits: bool) -> Flow {
        let site = self.source.body.label_site(head.index() as u32);
        if waits {
            let state = self.state_at(site, 0);
            self.returning_call(Target::Routine(Routine::Wait), &[], state);
        }
        self.close_loop(self.instances.len() - 1, site)
    }
}
