//! What the engines keep for each function.

use alloc::boxed::Box;
use core::cell::{Cell, OnceCell};

use sunbeam_code::{EngineState, Handle};
use sunbeam_term::{BifEntry, Context, Term};

use crate::Engine;
use crate::call::first_handler;
use crate::emulator::Threaded;
use crate::machine::{Handler, Instruction, Ip};
use crate::native::EntryPoints;

pub type Function = sunbeam_code::Function<Entry>;
pub type FunctionRef = Handle<Function>;
pub type ModuleRef = Handle<sunbeam_code::Module<Entry>>;
pub type Code = sunbeam_code::Code<Entry>;
pub type Position = sunbeam_code::Position<Entry>;
pub type Prepared = sunbeam_code::Prepared<Entry>;

/// Every call goes through this, whichever engine makes it.
#[repr(C)]
pub struct Entry {
    /// Makes the function itself an instruction, which translates it, counts the call, calls a BIF or
    /// enters native code.
    pub(crate) head: Instruction,
    /// Calls left before it is compiled.
    pub(crate) heat: Cell<i32>,
    /// Where the emulator enters: the head, or straight into the threaded code.
    pub(crate) entry: Cell<Ip>,
    /// Where native code enters.
    pub(crate) native: EntryPoints,
    pub(crate) threaded: OnceCell<Box<Threaded>>,
}

impl EngineState for Entry {
    type Builtin = Builtin;

    #[inline]
    fn new(builtin: Option<Builtin>) -> Entry {
        Entry {
            head: Instruction::new(first_handler(builtin)),
            heat: Cell::new(0),
            entry: Cell::new(Ip::NOWHERE),
            native: EntryPoints::new(builtin),
            threaded: OnceCell::new(),
        }
    }

    #[inline]
    fn placed(function: FunctionRef) {
        function.engine.enter_by_head();
    }
}

impl Entry {
    #[inline]
    pub(crate) fn enter_by_head(&self) {
        self.entry.set(Ip::of(&self.head));
    }

    /// Makes every call of the function run this handler.
    pub(crate) fn set_head(&self, handler: Handler) {
        self.head.set(handler);
        self.enter_by_head();
    }
}

#[derive(Clone, Copy)]
pub enum Builtin {
    /// Takes the running process's context, which has the same address as the process.
    Local(BifEntry<Context>),
    System(BifEntry<Engine>),
}

impl Builtin {
    /// The address of its code.
    pub fn address(self) -> usize {
        match self {
            Builtin::Local(entry) => entry as usize,
            Builtin::System(entry) => entry as usize,
        }
    }

    /// # Safety
    /// As many terms as it takes must lie `arguments` bytes into the engine.
    #[inline(always)]
    pub(crate) unsafe fn call(self, vm: &mut Engine, arguments: usize) -> Term {
        // Both pointers come from this one, so that no reference to the engine is live beside them.
        let vm = core::ptr::from_mut(vm);
        // SAFETY: as the caller promises.
        unsafe {
            let arguments = vm.byte_add(arguments).cast();
            match self {
                Builtin::Local(entry) => entry((*vm).context(), arguments),
                Builtin::System(entry) => entry(vm, arguments),
            }
        }
    }
}
