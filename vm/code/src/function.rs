//! The object through which every call goes, whichever engine makes it.

use core::cell::Cell;

use sunbeam_term::Term;
use sunbeam_term::fun::FunEntry;

use crate::{Handle, Module};

/// A module, a function's name and its arity.
pub type Mfa = (Term, Term, u8);

/// What the engines keep for a function. It lies at the function's own address.
pub trait EngineState: Sized + 'static {
    /// The way to call a BIF.
    type Builtin: Copy;

    fn new(builtin: Option<Self::Builtin>) -> Self;

    /// The function has reached the address that it will keep.
    fn placed(function: Handle<Function<Self>>);
}

#[repr(C, align(8))]
pub struct Function<E: EngineState> {
    pub engine: E,
    pub builtin: Option<E::Builtin>,
    pub module_name: Term,
    pub name: Term,
    pub arity: u8,
    /// Its calls go through tracing, so native code may neither inline it nor call it directly.
    pub is_traced: Cell<bool>,
    /// Its place in its module.
    pub index: u32,
    /// A BIF that is called by its external name has none.
    pub module: Option<Handle<Module<E>>>,
}

impl<E: EngineState> Function<E> {
    pub(crate) fn new((module_name, name, arity): Mfa, builtin: Option<E::Builtin>) -> Function<E> {
        let (engine, is_traced) = (E::new(builtin), Cell::new(false));
        Function { engine, builtin, module_name, name, arity, is_traced, index: 0, module: None }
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
    pub fn bound_to(entry: &FunEntry) -> Option<Handle<Function<E>>> {
        // SAFETY: only `Code::bind` sets a target, and a module is unbound before it is freed.
        unsafe { entry.target.get().cast::<Function<E>>().as_ref() }.map(Handle::of)
    }
}

impl<E: EngineState> core::fmt::Display for Function<E> {
    fn fmt(&self, out: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(out, "{}:{}/{}", self.module_name, self.name, self.arity)
    }
}
