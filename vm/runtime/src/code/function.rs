//! The object through which every call goes, whichever engine makes it.

use alloc::boxed::Box;
use core::cell::{Cell, OnceCell};

use sunbeam_beam::Site;
use sunbeam_term::Term;
use sunbeam_term::fun::FunEntry;

use super::Module;
use crate::builtins::{Builtin, Mfa};
use crate::emulator::{self, Instruction, Ip, Threaded};
use crate::native::EntryPoints;

#[repr(C, align(8))]
pub struct Function {
    /// Makes the function itself an instruction, which translates it, counts the call, calls a BIF or
    /// enters native code.
    pub head: Instruction,
    /// Calls left before it is compiled.
    pub heat: Cell<i32>,
    /// Where the emulator enters: the head, or straight into the threaded code. See [`Function::pin`].
    pub entry: Cell<Ip>,
    /// Where native code enters.
    pub native: EntryPoints,
    pub builtin: Option<Builtin>,
    pub module_name: Term,
    pub name: Term,
    pub arity: u8,
    /// Its head is tracing's, so native code may neither inline it nor call past the head.
    pub is_traced: Cell<bool>,
    /// Its place in its module.
    pub index: u32,
    /// A BIF that is called by its external name has none.
    pub module: Option<&'static Module>,
    pub threaded: OnceCell<Box<Threaded>>,
}

/// A BEAM instruction in loaded code.
#[derive(Clone, Copy)]
pub struct Position {
    pub function: &'static Function,
    pub site: Site,
}

impl Function {
    pub fn new((module_name, name, arity): Mfa, builtin: Option<Builtin>) -> Function {
        Function {
            head: emulator::first_head(builtin),
            heat: Cell::new(0),
            entry: Cell::new(Ip::NOWHERE),
            native: EntryPoints::new(builtin),
            builtin,
            module_name,
            name,
            arity,
            is_traced: Cell::new(false),
            index: 0,
            module: None,
            threaded: OnceCell::new(),
        }
    }

    /// Sends the emulator's calls through the head. Needed once it has reached its final address.
    pub fn pin(&'static self) {
        self.entry.set(Ip::of(&self.head));
    }

    pub fn mfa(&self) -> Mfa {
        (self.module_name, self.name, self.arity)
    }

    /// The size of its BEAM code.
    pub fn code_bytes(&self) -> usize {
        self.module.map_or(0, |module| module.layout.list[self.index as usize].bytes.len())
    }

    /// The function that an entry has been bound to.
    #[inline(always)]
    pub fn bound_to(entry: &FunEntry) -> Option<&'static Function> {
        // SAFETY: only `bind` sets a target, and a module is unbound before it is freed.
        unsafe { entry.target.get().cast::<Function>().as_ref() }
    }

    pub(super) fn bind(&'static self, entry: &FunEntry) {
        entry.target.set(core::ptr::from_ref(self).cast());
    }
}

impl core::fmt::Display for Function {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(out, "{}:{}/{}", self.module_name, self.name, self.arity)
    }
}
