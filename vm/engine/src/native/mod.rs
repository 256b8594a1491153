//! Joins the native compiler to the runtime. `docs/compiler.md` explains the design.

mod bifs;
mod budget;
mod calls_of_rust;
mod comparison;
mod compilation;
mod crossings;
mod deoptimize;
mod executor;
mod frames;
mod interface;
mod job;
mod links;
mod memory;
mod names;
mod pacing;
mod policy;
mod precompiled;
mod profile;
mod program;
mod routines;
mod unit;

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::Cell;

use crossings::Crossing;
use frames::Returns;
use links::Links;
use memory::CodeMemory;
use sunbeam_term::{Term, WordMap};
use unit::Unit;

use crate::Builtin;
use crate::options::Options;

pub use bifs::BIFS;

pub use crossings::{Crossed, crossing_addresses};

pub use memory::patch;

const RAM_PER_CODE_BYTE: usize = 16;

/// The addresses at which native code enters a function.
#[repr(C)]
pub struct EntryPoints {
    /// For a call that is not direct. It unpacks a fun's environment, or leads to the emulator.
    for_funs: Cell<u32>,
    /// A BIF's entry, or else the function's native code, or else 0.
    plain: Cell<u32>,
}

impl EntryPoints {
    #[inline]
    pub fn new(builtin: Option<Builtin>) -> EntryPoints {
        let plain = builtin.map_or(0, Builtin::address);
        EntryPoints { for_funs: Cell::new(Crossing::FunToEmulator.address()), plain: Cell::new(plain as u32) }
    }
}

#[derive(Default)]
struct Statistics {
    functions: usize,
    precompiled: usize,
    instructions: u64,
    code_bytes: usize,
    deoptimizations: usize,
    /// Calls made while recording or waiting, up to when each function's counter was last set.
    waiting_calls: u64,
}

#[derive(Default)]
struct Tables {
    memory: CodeMemory,
    returns: Returns,
    links: Links,
    /// The live units, by the address of their functions.
    units: WordMap<usize, Rc<Unit>>,
    live_bytes: usize,
    /// A history for each function that has been hot, by its address.
    histories: WordMap<usize, policy::History>,
    unfinished: Vec<compilation::Compilation>,
    /// How often the compiler has panicked.
    panics: usize,
    /// Units that nothing calls any more, and that stacks may still return to.
    retired: Vec<Rc<Unit>>,
    retired_bytes: usize,
    /// Each module's type table, by the module's address.
    types: WordMap<usize, Vec<sunbeam_beam::Type>>,
    /// The words of frames that are being turned into emulator frames.
    rebuilt: Vec<Term>,
    pacing: pacing::Pacing,
    statistics: Statistics,
    is_frozen: bool,
}

pub struct Native {
    threshold: policy::Threshold,
    code_limit: usize,
    tables: alloc::boxed::Box<Tables>,
}

impl Native {
    pub fn new(options: &Options, ram: usize) -> Native {
        crossings::prepare();
        let code_limit = options.code_cache.map_or(ram / RAM_PER_CODE_BYTE, |kilobytes| kilobytes << 10);
        Native { threshold: policy::Threshold::new(options), code_limit, tables: Default::default() }
    }

    /// Tells whether the compiler was frozen before.
    pub fn set_frozen(&mut self, is_frozen: bool) -> bool {
        core::mem::replace(&mut self.tables.is_frozen, is_frozen)
    }

    /// The memory that is set aside for machine code.
    pub fn bytes(&self) -> usize {
        self.tables.memory.bytes()
    }
}
