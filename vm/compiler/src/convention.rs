//! Which register holds what, and how much stack native code may assume.
//!
//! All native code runs in one register window. Its `%l` and `%i` registers survive calls to Rust; none
//! that the allocator hands out survives a call to Erlang code.

use sunbeam_ir::graph::Class;
use sunbeam_sparc::Register;

/// The emulator's handlers get these four as arguments, so opening the window puts them in place.
pub const VM: Register = Register::input(1);
pub const STACK: Register = Register::input(2);
pub const HEAP_TOP: Register = Register::input(3);
pub const REDUCTIONS: Register = Register::input(4);
/// The running process, which starts with its `Context`.
pub const PROCESS: Register = Register::input(5);
/// Rust code leaves these two alone.
pub const HEAP_LIMIT: Register = Register::global(6);
pub const STACK_LIMIT: Register = Register::global(7);

/// Never hold a value from one operation to the next.
pub const SCRATCH: Register = Register::global(1);
pub const SECOND_SCRATCH: Register = Register::global(5);
pub const FLOAT_SCRATCH: Register = Register::double(31);

/// In a call that is not direct: the callee's object, and the fun or else that object again.
pub const CALLEE: Register = Register::global(2);
pub const FUN: Register = Register::global(3);

/// The first arguments go in `%l0` and up, and the rest in the X registers' memory. The result is in `%l0`.
pub const REGISTER_ARGUMENTS: usize = sunbeam_ir::graph::DIRECT_ARGUMENTS;

pub const fn argument(index: usize) -> Register {
    Register::local(index as u8)
}

/// The same, for an argument or a result of an inner call, which may be a float.
pub(crate) fn argument_of(class: Class, index: usize) -> Register {
    if class == Class::Float { Register::double(index as u8) } else { argument(index) }
}

/// `%l0`-`%l7` and `%i0`.
pub(crate) const PRESERVED: u64 = 0x01ff_0000;
/// `%g2`-`%g4`, `%o0`-`%o5` and `%o7`.
pub(crate) const VOLATILE: u64 = 0xbf1c;
pub(crate) const FLOATS: u64 = 0x7fff_ffff << 32;

/// A frame is a run of slots, numbered downwards from the stack pointer at entry. The first holds the
/// return address. A unit may use this many without a check, and leave room for a crossing to the emulator.
pub const UNCHECKED_SLOTS: usize = 8;
pub const MAX_SLOTS: usize = 64;
const CROSSING_WORDS: usize = 2;

/// How far [`STACK_LIMIT`] lies above the end of the stack, in words. A function that passes the check
/// has room for its own frame and for that of a callee that never checks.
pub const STACK_MARGIN: usize = 2 * (UNCHECKED_SLOTS + CROSSING_WORDS);
