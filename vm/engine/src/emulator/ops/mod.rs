//! The operations of threaded code, a family to a module. Each is generic over the kinds of its
//! operands, so every combination that the translator asks for gets a handler of its own.

/// Defines operations: the operands, then a `run` half, a `slow` half, or both. See `Op`.
macro_rules! ops {
    ($(
        $(#[$doc:meta])*
        $name:ident $(<$($kind:ident: $bound:ident),*>)? { $($field:ident: $type:ty),* $(,)? }
        $(run($op:pat, $machine:pat) $run:block)?
        $(slow($slow_op:pat, $vm:pat, $here:pat) $slow:block)?;
    )*) => {$(
        $(#[$doc])*
        #[repr(C)]
        pub struct $name $(<$($kind),*>)? { $(pub $field: $type),* }

        impl $(<$($kind: $bound),*>)? Op for $name $(<$($kind),*>)? {
            $(
                #[inline(always)]
                fn run(&self, machine: &mut Machine) -> Flow {
                    let ($op, $machine) = (self, machine);
                    $run
                }
            )?
            $(
                #[inline(always)]
                fn slow(&self, vm: &mut crate::Engine, here: Ip) -> Flow {
                    let ($slow_op, $vm, $here) = (self, vm, here);
                    $slow
                }
            )?
            const ALWAYS_SLOW: bool = ops!(@absent $($op)?);
        }
    )*};
    (@absent) => { true };
    (@absent $present:pat) => { false };
}

pub mod bits;
pub mod calls;
pub mod data;
pub mod errors;
pub mod guards;
pub mod maps;
pub mod native_records;
pub mod old_bits;
pub mod receive;
pub mod record;
pub mod tests;

use sunbeam_term::{Class, Exception, Fault, Result, Term};

use crate::machine::{Flow, Ip, Label, Register};
use crate::{Engine, FunctionRef};

/// The number of live X registers, for an operation that may collect.
pub type Live = u16;

#[inline(always)]
fn unless(passed: bool, fail: Label) -> Flow {
    if passed { Flow::Next } else { Flow::Branch(fail) }
}

/// How the slow halves end.
impl Engine {
    /// Makes the instruction `here` the newest frame of a stack trace.
    fn push_location(&mut self, here: Ip) {
        self.process_mut().stack.push(here.offset(size_of::<u64>() as isize).continuation());
    }

    #[cold]
    fn raise_at(&mut self, here: Ip, exception: Exception) -> Flow {
        self.push_location(here);
        Flow::Jump(self.raise(exception, None))
    }

    #[cold]
    fn error_at(&mut self, here: Ip, reason: Result) -> Flow {
        match reason {
            Ok(reason) => self.raise_at(here, crate::exception::plain(Class::Error, reason)),
            Err(fault) => self.fault_at(here, fault, None),
        }
    }

    #[cold]
    fn fault_at(&mut self, here: Ip, fault: Fault, bif: Option<FunctionRef>) -> Flow {
        self.push_location(here);
        Flow::Jump(self.raise_fault(fault, bif))
    }

    /// Stores what an operation has built, and collects if that overflowed the heap.
    #[inline(always)]
    fn store_built(&mut self, to: impl Register, mut value: Term, live: Live) -> Flow {
        if self.heap().wants_collection {
            match self.collect_around(value, live) {
                Ok(moved) => value = moved,
                Err(_) => return Flow::Jump(self.out_of_memory()),
            }
        }
        self.set(to, value);
        Flow::Next
    }

    #[cold]
    fn collect_around(&mut self, value: Term, live: Live) -> Result {
        let live = usize::from(live);
        let Some(spare) = self.x.get_mut(live) else { return Ok(value) };
        *spare = value;
        self.collect(live + 1, 0).map(|()| self.x[live])
    }
}
