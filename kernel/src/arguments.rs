//! The runtime's arguments: the payload's, and what only the boot can know.

use alloc::vec::Vec;

use sunbeam_wire::{FRAMED_ARGUMENT, TERMINAL_ARGUMENT};

/// A plain line is taken to have a person at its other end.
pub fn for_runtime<'a>(payload: &[&'a str], boot_arguments: &str) -> Vec<&'a str> {
    let has = |wanted| boot_arguments.split_whitespace().any(|argument| argument == wanted);
    let terminal = (!has(FRAMED_ARGUMENT) || has(TERMINAL_ARGUMENT)).then_some("+terminal");
    terminal.into_iter().chain(payload.iter().copied()).collect()
}
