//! How a guest talks to the machine that started it. Both ends use this crate.
//!
//! Everything travels on the console line as checked [frames](encode). A [`Link`] adds flow control,
//! so that neither end is sent more than it has room for. Apart from the line, the guest can signal
//! to QEMU's plugin with [`marker`] instructions.

#![no_std]
#![deny(unsafe_code)]

mod frame;
mod link;
pub mod marker;

pub use frame::{Decoder, Kind, MAX_PAYLOAD, Received, encode};
pub use link::{HOST_WINDOW, Link};

/// The boot argument that turns framing on. Without it the console is plain text.
pub const FRAMED_ARGUMENT: &str = "framed";

/// The boot argument that says that the host at the end of a framed line is at a terminal.
pub const TERMINAL_ARGUMENT: &str = "terminal";

/// The boot argument that says that the input has ended before it began, so that no frame need bring the news.
pub const NO_INPUT_ARGUMENT: &str = "no-input";

/// Starts the boot argument that sets the kernel's log level, as in `log=debug`.
pub const LOG_ARGUMENT: &str = "log=";

/// The boot argument that checks the machine instead of starting Erlang.
pub const SELF_TEST_ARGUMENT: &str = "self-test";

/// The boot argument that has the kernel tell a debugger the names of generated code.
pub const DEBUGGER_ARGUMENT: &str = "debugger";

/// Starts the boot argument that gives the megabytes of the payload that a built image would not have. The machine has
/// that much more RAM, and neither counts.
pub const LENT_ARGUMENT: &str = "lent=";

/// Starts the boot argument that gives an image on trial its seconds to declare itself healthy.
pub const TRIAL_ARGUMENT: &str = "trial=";

/// What the host has done about a disk. With no such boot argument, the kernel looks for one and can do without.
#[derive(Clone, Copy)]
pub enum DiskUse {
    None,
    /// The user has named it.
    Given,
    /// The command has chosen it, and makes it only if the guest writes.
    Usual,
}

impl DiskUse {
    pub fn argument(self) -> &'static str {
        ["disk=none", "disk=given", "disk=usual"][self as usize]
    }
}

/// The name under which a guest sends an `erl_crash.dump`.
pub const CRASH_DUMP: &str = "crash_dump";

/// A plain line drops this byte, which is no part of UTF-8.
pub const PADDING: u8 = 0xFF;

/// The exit status after a kernel fault or panic.
pub const FAULT_STATUS: u8 = 70;
