//! JAM: a stack machine with byte codes, for the modules that the host has compiled to them. See `docs/jam.md`.
//!
//! Each word of its frames is a term, a catch mark or a continuation, as in the emulator's. So they lie in the
//! emulator's runs, and are collected, walked and unwound with them.

mod arrivals;
mod link;
mod machine;
mod ops;
mod stepping;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;

use sunbeam_term::WordMap;

use crate::{FunctionRef, ModuleRef, Position};
use link::Linked;

pub use machine::Registers;
pub use stepping::{JamCall, JamStep};

#[derive(Default)]
pub struct Jam {
    pub registers: Registers,
    /// By the address of the function.
    linked: WordMap<usize, Box<Linked>>,
    /// The same functions, by the address of their first point.
    by_points: BTreeMap<usize, FunctionRef>,
    bytes: usize,
    observer: Option<stepping::Observer>,
}

/// Whether the function's BEAM code is only a stub.
#[inline]
pub fn runs(function: FunctionRef) -> bool {
    function.module.is_some_and(|module| !module.byte_code().is_empty())
}

impl Jam {
    /// The memory that linking has taken.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Of an address in a point.
    pub fn position_at(&self, address: usize) -> Option<Position> {
        let (&start, &function) = self.by_points.range(..=address).next_back()?;
        let site = self.linked.get(&function.address())?.site_at(address - start)?;
        Some(Position { function, site })
    }

    /// Drops all that it has of a purged module.
    pub fn forget(&mut self, module: ModuleRef) {
        for function in module.functions().filter(|&function| runs(function)) {
            if let Some(linked) = self.linked.remove(&function.address()) {
                self.by_points.remove(&(linked.points.as_ptr() as usize));
                self.bytes -= linked.bytes();
            }
        }
    }
}
