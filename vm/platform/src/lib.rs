//! What the VM asks of the machine under it. The kernel implements this on SPARC, and the hosted
//! runner on the build machine.

#![no_std]
#![cfg_attr(target_arch = "sparc64", feature(asm_experimental_arch))]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![deny(unsafe_code)]

extern crate alloc;

mod byte_queue;
pub mod coroutine;
pub mod counters;
mod files;
pub mod marks;
pub mod memory;
pub mod network;
mod reserved;

use alloc::boxed::Box;
use core::fmt::Display;
use core::ops::Range;
use core::sync::atomic::AtomicBool;

pub use byte_queue::{ByteQueue, SharedBytes};
pub use files::{
    Change, Descriptor, DiskProgress, DiskSpace, Errno, FileKind, FileSystem, Metadata, OpenMode, Ticket,
    Unpacker,
};
pub use reserved::Reserved;

/// On SPARC, all RAM is mapped below this address, and a second time at `address + LITERAL_ALIAS`.
/// Literal terms are reached through the second mapping, so one bit tells that they never move.
pub const LITERAL_ALIAS: usize = 1 << 31;

/// Raised by the platform when the alarm is due or input has come. The scheduler polls and lowers it
/// between time slices, which is cheaper than reading a clock.
pub static ATTENTION: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// This many bytes were read; none if nothing is waiting.
    Bytes(usize),
    End,
}

/// Zeros when it is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowSize {
    pub columns: u16,
    pub rows: u16,
}

/// RAM in bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryUse {
    /// Without what the firmware keeps.
    pub total: usize,
    pub free: usize,
    /// The kernel's code and constants.
    pub kernel: usize,
    /// The packed files.
    pub image: usize,
}

/// What the allocator has handed out of one kind of block. Each pair is the figure now, and the highest known.
#[derive(Clone, Copy, Debug, Default)]
pub struct BlockUse {
    pub blocks: [usize; 2],
    pub bytes: [usize; 2],
    /// The slabs, or runs of pages, that hold the blocks.
    pub carriers: [usize; 2],
    pub carrier_bytes: [usize; 2],
}

/// Bytes that no one can guess.
pub type Seed = [u8; 32];

/// It only borrows what it has captured, which is therefore freed even if it never returns.
pub type Job = Box<dyn Fn() + Send>;

/// A long library call on a stack of its own. Dropping it before it is done frees all that it has allocated.
pub trait Task {
    /// Runs for about a millisecond.
    fn advance(&mut self) -> Progress;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Interrupted,
    Done,
    /// An allocation was refused, and the call will not go on.
    OutOfMemory,
}

/// A host that attaches to the console while the machine runs.
pub trait Visitor {
    /// True once for each arrival, which raises [`ATTENTION`].
    fn has_arrived(&self) -> bool;

    fn read(&self, buffer: &mut [u8]) -> Input;

    /// From now on its input is the console's.
    fn lend_console(&self);

    /// Tells it its job's status, and puts the console back as it was.
    fn dismiss(&self, status: u8);
}

pub trait Platform {
    /// Nanoseconds since boot.
    fn monotonic_time(&self) -> u64;

    /// The Unix time of boot, in nanoseconds.
    fn boot_time(&self) -> i64;

    /// Asks for [`ATTENTION`] at a monotonic time, in place of any earlier request.
    fn set_alarm(&self, deadline: Option<u64>);

    /// Returns once [`ATTENTION`] is raised.
    fn idle(&self);

    fn write(&self, stream: Stream, bytes: &[u8]);

    /// Takes waiting console input without blocking.
    fn read(&self, buffer: &mut [u8]) -> Input;

    /// From now on the console passes each key as it is typed, and neither echoes nor translates.
    fn take_keys(&self);

    /// A change raises [`ATTENTION`].
    fn window_size(&self) -> WindowSize;

    /// Hands a file to the host, or fails if none listens.
    fn send_file(&self, name: &str, contents: &[u8]) -> Result<(), Errno>;

    /// The same for an `erl_crash.dump`, which is written as it is sent.
    fn send_crash_dump(&self, _contents: &dyn Display) {}

    /// Whether a crash dump also goes to the disk.
    fn keeps_crash_dump(&self) -> bool {
        false
    }

    /// The scheduler's sign of life, each time that it has lowered [`ATTENTION`].
    fn heartbeat(&self) {}

    /// True once for each break on the console, which raises [`ATTENTION`].
    fn has_break(&self) -> bool {
        false
    }

    /// Lets the disks' work go on for a moment. Gives the monotonic time by which to call again, unless [`ATTENTION`]
    /// is raised before.
    fn poll_disks(&self) -> Option<u64> {
        None
    }

    /// `None` where no host can attach.
    fn visitor(&self) -> Option<&dyn Visitor> {
        None
    }

    /// A new seed at each call, or `None` if the machine has no sound source. It takes milliseconds, and
    /// a varying number of instructions, so ask only when the program needs one, and never at boot.
    fn seed(&self) -> Option<Seed>;

    fn memory_use(&self) -> MemoryUse;

    /// Whether less than a third is free. Unlike `memory_use`, it is quick.
    fn is_short_of_memory(&self) -> bool;

    /// Of the blocks that share a slab, and of those that have pages to themselves.
    fn block_use(&self) -> [BlockUse; 2] {
        Default::default()
    }

    /// Instructions executed so far, where something counts them.
    fn instruction_count(&self) -> Option<u64>;

    /// The same, where a measurement starts or ends.
    fn take_reading(&self) -> Option<u64> {
        self.instruction_count()
    }

    /// The performance counters, if the processor has them or a model stands in.
    fn counters(&self) -> Option<&dyn counters::Counters> {
        None
    }

    /// Makes machine code that was just written to heap memory safe to execute.
    fn publish_code(&self, code: Range<usize>);

    /// The image's native code for the module of this name. Erlang code cannot change it, as it could a file.
    fn precompiled_units(&self, _module: &str) -> Option<&'static [u8]> {
        None
    }

    /// The atoms that all such code expects to be made in this order, each followed by a NUL.
    fn ordered_atoms(&self) -> &'static str {
        ""
    }

    /// Tells a debugger what that code is.
    fn name_code(&self, _code: Range<usize>, _name: &dyn Display) {}

    /// Prepares `job` to run preemptibly. `None` means that there is no memory for its stack.
    fn task(&self, job: Job) -> Option<Box<dyn Task>>;

    fn coroutine(&self, job: coroutine::Job, _: coroutine::OnPanic) -> Box<dyn coroutine::Coroutine> {
        Box::new(coroutine::Unpaused(Some(job)))
    }

    /// Delivers pending output and stops the machine.
    fn exit(&self, status: u8) -> !;
}
