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
use core::hint::black_box;

use sunbeam_term::WordMap;

use crate::machine::Ip;
use crate::{Engine, FunctionRef, ModuleRef, Position};
use link::Linked;
use stepping::Observer;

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
    observer: Option<Observer>,
}

/// Whether the function's BEAM code is only a stub.
#[inline]
pub fn runs(function: FunctionRef) -> bool {
    function.module.is_some_and(|module| !module.byte_code().is_empty())
}

/// The only ways into the kernel's `.jam` section, which an image has only with `+engine jam`. They are among the
/// data, because the linker refuses any reference to the section from other code.
struct Entries {
    enter: fn(&mut Engine, FunctionRef) -> Ip,
    position_at: fn(&Jam, usize) -> Option<Position>,
    forget: fn(&mut Jam, ModuleRef),
    set_observer: fn(&mut Engine, Option<Observer>),
}

#[unsafe(link_section = ".data.jam")]
static ENTRIES: Entries = Entries {
    enter: Engine::link_and_enter,
    position_at: Jam::position_at,
    forget: Jam::forget,
    set_observer: Engine::set_observer,
};

impl Engine {
    #[inline(always)]
    fn jam_entries(&self) -> Option<&'static Entries> {
        self.options.has_jam.then(|| black_box(&ENTRIES))
    }

    /// The instruction at which to go on with a call, if the function is one of JAM's.
    #[inline(always)]
    pub(crate) fn enter_jam(&mut self, function: FunctionRef) -> Option<Ip> {
        Some((self.jam_entries().filter(|_| runs(function))?.enter)(self, function))
    }

    /// Of an address in one of JAM's points.
    #[inline(always)]
    pub(crate) fn jam_position(&self, address: usize) -> Option<Position> {
        (self.jam_entries()?.position_at)(&self.jam, address)
    }

    /// Drops all that JAM has of a purged module.
    pub(crate) fn forget_in_jam(&mut self, module: ModuleRef) {
        self.jam_entries().inspect(|entries| (entries.forget)(&mut self.jam, module));
    }

    pub(crate) fn step_jam(&mut self, observer: Option<Observer>) {
        self.jam_entries().inspect(|entries| (entries.set_observer)(self, observer));
    }
}

impl Jam {
    /// The memory that linking has taken.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
