//! Instructions, and the addresses that lead to them.

use core::cell::Cell;
use core::marker::PhantomData;

use sunbeam_term::{Header, Term};

use crate::function::Function;
use crate::{Engine, FunctionRef};

/// Takes the instruction, the VM, the stack pointer, the heap top and the reductions left.
pub type Handler = unsafe extern "C" fn(Ip, *mut Engine, *mut Term, *mut Term, isize);

/// The start of every instruction: a handler in 32 bits.
#[derive(PartialEq)]
#[repr(C)]
pub struct Instruction(Cell<u32>);

impl Instruction {
    #[expect(clippy::declare_interior_mutable_const, reason = "it initialises statics")]
    pub const UNSET: Instruction = Instruction(Cell::new(0));

    /// On the host, handlers are told by their distance from a static. A function may have several addresses.
    #[inline(always)]
    fn origin() -> usize {
        static ORIGIN: u8 = 0;
        if cfg!(target_arch = "sparc64") { 0 } else { &raw const ORIGIN as usize }
    }

    #[inline(always)]
    pub fn new(handler: Handler) -> Instruction {
        Instruction(Cell::new((handler as usize).wrapping_sub(Instruction::origin()) as u32))
    }

    pub fn set(&self, handler: Handler) {
        self.0.set(Instruction::new(handler).0.get());
    }

    #[inline(always)]
    pub(crate) fn handler(&self) -> Handler {
        // SAFETY: this undoes `new`.
        unsafe {
            core::mem::transmute(Instruction::origin().wrapping_add_signed(self.0.get() as i32 as isize))
        }
    }
}

/// The address of an instruction, a multiple of 8.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Ip(pub(super) *const Instruction);

impl Ip {
    pub const NOWHERE: Ip = Ip(core::ptr::null());

    #[inline(always)]
    pub fn of<T>(instruction: *const T) -> Ip {
        Ip(instruction.cast())
    }

    #[inline(always)]
    pub fn address(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub const fn offset(self, bytes: isize) -> Ip {
        Ip(self.0.wrapping_byte_offset(bytes))
    }

    /// The stack word that returns here.
    #[inline(always)]
    pub fn continuation(self) -> Term {
        // SAFETY: whatever walks a stack knows this tag from a term's.
        unsafe { Term::from_raw(self.0 as u64 + Header::TAG) }
    }

    #[inline(always)]
    pub fn from_continuation(word: Term) -> Ip {
        Ip(word.raw().wrapping_sub(Header::TAG) as *const Instruction)
    }

    /// The stack word that catches exceptions here, for `catch` or else for `try`.
    #[inline(always)]
    pub fn catch_mark(self, is_catch: bool) -> Term {
        // SAFETY: an immediate.
        unsafe { Term::from_raw((self.0 as u64) << 7 | u64::from(is_catch) << 6 | Term::CATCH_TAG) }
    }

    #[inline(always)]
    pub fn from_catch_mark(word: Term) -> Option<(Ip, bool)> {
        let word = word.raw();
        (word & Term::WIDE_MASK == Term::CATCH_TAG)
            .then_some((Ip((word >> 7) as *const _), word >> 6 & 1 == 1))
    }

    /// The head of a function.
    #[inline(always)]
    pub fn of_function(function: FunctionRef) -> Ip {
        Ip(function.address() as *const Instruction)
    }

    /// What a handler that takes an object in place of an instruction was given.
    #[inline(always)]
    pub(crate) fn object<T>(self) -> &'static T {
        // SAFETY: such a handler is only ever given its own type of object.
        unsafe { &*self.0.cast() }
    }
}

#[inline(always)]
pub fn is_continuation(word: Term) -> bool {
    word.raw() & Term::POINTER_MASK == Header::TAG
}

/// A reference as an operand, in 32 bits where that is enough.
pub struct Address<T: 'static>(AddressBits, PhantomData<&'static T>);

#[cfg(target_arch = "sparc64")]
type AddressBits = u32;
#[cfg(not(target_arch = "sparc64"))]
type AddressBits = usize;

impl<T> Address<T> {
    pub fn new(object: &'static T) -> Address<T> {
        Address(core::ptr::from_ref(object) as AddressBits, PhantomData)
    }

    #[inline(always)]
    pub fn get(&self) -> &'static T {
        // SAFETY: this undoes `new`; all of a SPARC kernel's addresses fit.
        unsafe { &*(self.0 as *const T) }
    }
}

impl Address<Function> {
    pub fn of(function: FunctionRef) -> Address<Function> {
        Address(function.address() as AddressBits, PhantomData)
    }

    #[inline(always)]
    pub fn handle(&self) -> FunctionRef {
        // SAFETY: threaded code names only BIFs, and functions of the module that it is freed with.
        unsafe { FunctionRef::from_address(self.0 as *const Function as usize) }
    }
}

/// A distance from the instruction, or 0 for "raise an exception". It is an operation's first field.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Label(pub i32);

#[repr(align(8))]
pub struct Bridge(pub Instruction);

// SAFETY: it is set before any code runs, by the VM's one thread.
unsafe impl Sync for Bridge {}

pub static BRIDGE: Bridge = Bridge(Instruction::UNSET);

/// The continuation that has a run of native frames under it.
#[inline(always)]
pub fn bridge() -> Term {
    Ip::of(&BRIDGE).continuation()
}
