//! Finding the native code, if any, that has called the running operation.
//!
//! Such a call keeps the Erlang stack's pointer and the reductions in its register window, and costs nothing
//! more for being a place to [yield](sunbeam_term::work). They are looked up on the machine's stack instead.

use sunbeam_compiler::HelperCall;
use sunbeam_compiler::convention::{REDUCTIONS, STACK, argument};
use sunbeam_process::machine_stack::{self, Window};
use sunbeam_process::{Cover, Stack};
use sunbeam_sparc::Register;
use sunbeam_term::Term;

use super::crossings::{Crossing, WINDOW_BYTES};
use crate::machine::bridge;
use crate::{Engine, FunctionRef};

/// A function returns this far past its call.
const CALL_BYTES: u64 = 8;

/// Good until the operation returns.
pub struct CallOfRust {
    callee: &'static mut Window,
    caller: &'static mut Window,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    /// By the crossing, which has the BIF in `%l2` and its own return address in `%l1`.
    LocalBif,
    Helper(FunctionRef, HelperCall),
    Abandoned,
}

impl Engine {
    pub(crate) fn call_of_rust(&self) -> Option<CallOfRust> {
        // SAFETY: only the hooks of `work` and the runtime come here, on the scheduler's stack.
        let calls = unsafe { machine_stack::calls() };
        calls.filter(|&(.., bytes)| bytes == WINDOW_BYTES).find_map(|(callee, caller, _)| {
            // SAFETY: they are two frames that have not been returned to.
            let (callee, caller) = unsafe { (&mut *callee, &mut *caller) };
            let kind = match (*callee.call() + CALL_BYTES) as u32 {
                after if after == Crossing::AfterLocalBif.address() => Kind::LocalBif,
                after if after == Crossing::Abandon.address() => Kind::Abandoned,
                after => {
                    let tables = &self.native.tables;
                    let mut units = tables.units.values().chain(&tables.retired);
                    let unit = units.find(|unit| unit.code.range().contains(&(after as usize)))?;
                    Kind::Helper(unit.function, unit.helper_calls.iter().find(|call| call.0 == after)?.1)
                }
            };
            Some(CallOfRust { callee, caller, kind })
        })
    }
}

impl CallOfRust {
    /// A local or in register of the native code's window.
    fn register(&mut self, register: Register) -> &mut u64 {
        let Window { locals, ins } = self.caller;
        &mut (if register.0 < Register::input(0).0 { locals } else { ins })[usize::from(register.0 % 8)]
    }

    /// Ends the time slice, if the code keeps the reductions to itself, and gives those that were left.
    pub fn take_reductions(&mut self) -> Option<i64> {
        matches!(self.kind, Kind::Helper(..)).then(|| core::mem::take(self.register(REDUCTIONS)) as i64)
    }

    /// Redirects the operation's return, so that it ends the process.
    pub fn never_return(&mut self) {
        *self.callee.call() = u64::from(Crossing::Abandon.address()) - CALL_BYTES;
    }

    /// The innermost function, and what makes a whole stack of its callers' frames.
    pub fn describe(mut self, stack: &Stack) -> (Option<FunctionRef>, Cover) {
        let pointer = *self.register(STACK) as *mut Term;
        // SAFETY: each is where the crossing or the compiler has put it. A return address is only ever compared.
        unsafe {
            let (function, top, return_address) = match self.kind {
                Kind::Abandoned => return (None, Cover::new(stack.base(), &[])),
                Kind::LocalBif => (
                    FunctionRef::from_address(*self.register(argument(2)) as usize),
                    pointer,
                    *self.register(argument(1)),
                ),
                Kind::Helper(function, HelperCall { depth, return_address }) => {
                    let top = pointer.add(depth.into());
                    (
                        function,
                        top,
                        return_address.map_or_else(|| (*top.sub(1)).raw(), |held| *self.register(held)),
                    )
                }
            };
            (Some(function), Cover::new(top, &[Term::from_raw(return_address), bridge()]))
        }
    }
}
