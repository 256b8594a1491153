//! Choosing the operation for a call.

use sunbeam_beam::{Opcode, Operand};
use sunbeam_term::atom;

use super::{Translator, bytes};
use crate::FunctionRef;
use crate::emulator::ops::calls::{self, Body, Call, CallExternal, CallFun, EnterApply, Last, Linkage, Only};
use crate::emulator::ops::data::Deallocate;
use crate::machine::{Address, Place, X};

impl Translator<'_> {
    pub(super) fn callee(&self, label: Operand) -> FunctionRef {
        self.module.function_at(label.index() as u32)
    }

    pub(super) fn call(&mut self, function: FunctionRef, linkage: impl Linkage) {
        self.out.op(Call { function: Address::of(function), linkage });
    }

    pub(super) fn call_external(&mut self, import: Operand, linkage: impl Linkage) {
        if let Some(bif) = self.code.builtin_function(self.module.import_name(import.index())) {
            self.call(bif, linkage);
        } else if let Some(entry) = self.checked(self.module.import_entry(import.index())) {
            self.out.op(CallExternal { entry: Address::new(entry), linkage });
        }
    }

    pub(super) fn tail_call_external(&mut self, import: Operand, frame: Option<u16>) {
        let mfa = self.module.import_name(import.index());
        let apply = self.code.builtin_function(mfa).filter(|_| mfa == (atom::ERLANG, atom::APPLY, 3));
        match frame {
            _ if let Some(function) = apply.map(Address::of) => match frame {
                Some(bytes) => self.out.op(EnterApply { function, linkage: Last(bytes) }),
                None => self.out.op(EnterApply { function, linkage: Only }),
            },
            _ if self.code.keeps_caller(mfa) => {
                self.call_external(import, Body);
                frame.into_iter().for_each(|bytes| self.out.op(Deallocate { bytes }));
                self.out.op(calls::Return {});
            }
            Some(bytes) => self.call_external(import, Last(bytes)),
            None => self.call_external(import, Only),
        }
    }

    /// BEAM has no tail call of a fun: it is a call, `deallocate` and `return`.
    pub(super) fn call_fun(&mut self, arity: Operand, fun: Operand) {
        let (fun, environment, arity) = (self.place(fun), X::numbered(arity.index()), arity.index() as u8);
        match (self.ahead(1), self.ahead(2)) {
            (Some((Opcode::Deallocate, &[frame])), Some((Opcode::Return, _))) => {
                let linkage = Last(bytes(frame.index()));
                specialise!([fun: Place] self.out.op(CallFun { fun, environment, arity, linkage }));
            }
            _ => specialise!([fun: Place] self.out.op(CallFun { fun, environment, arity, linkage: Body })),
        }
    }
}
