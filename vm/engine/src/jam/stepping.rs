//! Showing the lab each instruction before it is carried out.

use sunbeam_code::Mfa;
use sunbeam_jam::{Opcode, Operand};
use sunbeam_term::Term;
use sunbeam_term::fun::Origin;

use super::link::{Detail, Link};
use super::machine::{Pc, TABLE, report};
use super::ops::HANDLERS;
use crate::Engine;

pub type Observer = fn(&Engine, &JamStep);

pub struct JamStep {
    pub opcode: Opcode,
    pub call: Option<JamCall>,
}

pub enum JamCall {
    Local(Mfa),
    /// With its first arguments.
    Remote(Mfa, [Term; 3]),
    Fun(Term),
    Named(Term, Term, usize),
}

impl Engine {
    pub(super) fn set_observer(&mut self, observer: Option<Observer>) {
        self.jam.observer = observer;
        for (slot, usual) in TABLE.0.iter().zip(HANDLERS) {
            slot.set(if observer.is_some() { report } else { usual });
        }
    }

    #[inline(never)]
    pub(super) fn report_jam_step(&self, pc: Pc) {
        let opcode = Opcode::ALL[pc.byte(0)];
        self.jam
            .observer
            .inspect(|observer| observer(self, &JamStep { opcode, call: self.call_at(pc, opcode) }));
    }

    fn call_at(&self, pc: Pc, opcode: Opcode) -> Option<JamCall> {
        use Opcode::*;
        let stack = self.process().stack.words();
        let remote = |mfa: Mfa| {
            let argument = |number| stack[..mfa.2.into()].iter().rev().nth(number).copied();
            JamCall::Remote(mfa, core::array::from_fn(|number| argument(number).unwrap_or(Term::NIL)))
        };
        Some(match (opcode, opcode.operands()) {
            (CallFun | EnterFun, _) => JamCall::Fun(stack[0]),
            (CallNamed | EnterNamed, _) => {
                JamCall::Named(stack[1], stack[0], self.point(pc, 1).arguments.into())
            }
            (CallLocal | EnterLocal | CallRemote | EnterRemote, _) => match self.point(pc, 1).detail {
                Detail::Function(function) if function.module.is_some() => JamCall::Local(function.mfa()),
                Detail::Function(builtin) => remote(builtin.mfa()),
                Detail::Entry(entry) if let Origin::Export { function } = entry.origin => {
                    remote((entry.module, function, entry.arity))
                }
                _ => return None,
            },
            (_, [Operand::Link] | [Operand::Named(_), Operand::Link]) => {
                match self.current().links[pc.short(1)] {
                    Link::Builtin(builtin) => remote(builtin.mfa()),
                    _ => return None,
                }
            }
            _ => return None,
        })
    }
}
