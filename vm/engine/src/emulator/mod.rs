//! The emulator: direct-threaded code, made from a function's BEAM code when it is first called.

mod executor;
mod fusion;
#[cfg(test)]
mod fuzz;
mod ops;
mod record;
mod stepping;
mod threaded;
#[expect(clippy::disallowed_methods, reason = "translating makes sure of its room first")]
mod translate;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::mem::offset_of;

use sunbeam_term::Term;

use crate::{Engine, FunctionRef, Position};

pub use stepping::Step;
pub use threaded::{Threaded, feedback};
pub use translate::{INSTRUCTIONS_PER_REDUCTION, has_room, translation_work};

#[derive(Default)]
pub struct Emulator {
    pub operands: Operands,
    translator: Box<translate::UnderWay>,
    /// The functions that have threaded code, by its address.
    translated: BTreeMap<usize, FunctionRef>,
    bytes: usize,
    stepper: Option<Box<stepping::Stepper>>,
}

/// What an operation keeps outside the registers.
pub struct Operands {
    /// Extra X registers, for operands that an operation has no form for.
    scratch: [Term; 3],
    /// The values of an operation that takes a list.
    gathered: Vec<Term>,
    /// The bitstring that old code is filling in, and how many of its bits are done.
    unfilled: (Term, usize),
}

/// Where the scratch registers lie in the engine.
const SCRATCH: usize = offset_of!(Engine, emulator.operands.scratch);

impl Default for Operands {
    fn default() -> Operands {
        Operands { scratch: [Term::NIL; 3], gathered: Vec::new(), unfilled: (Term::NIL, 0) }
    }
}

impl Emulator {
    /// The memory that threaded code takes.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    fn note_translation(&mut self, function: FunctionRef, code: &Threaded) {
        self.translated.insert(code.start().address(), function);
        self.bytes += code.bytes();
    }

    fn translated(&self) -> impl Iterator<Item = (FunctionRef, &Threaded)> {
        self.translated.iter().filter_map(|(&start, function)| {
            Some((
                *function,
                function.engine.threaded.get()?.versions().find(|code| code.start().address() == start)?,
            ))
        })
    }

    /// The BEAM instruction whose threaded code ends at or after `address`, as a call's does at its
    /// continuation.
    pub fn position_before(&self, address: usize) -> Option<Position> {
        let (_, &function) = self.translated.range(..address).next_back()?;
        let site = function.engine.threaded.get()?.versions().find_map(|code| code.site_before(address))?;
        Some(Position { function, site })
    }
}
