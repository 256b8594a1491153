//! The runtime's arguments: the payload's, and what only the boot can know.

use alloc::vec::Vec;
use core::fmt::Write;

use sunbeam_drivers::machine::Machine;
use sunbeam_wire::{FRAMED_ARGUMENT, TERMINAL_ARGUMENT};

use crate::{origin, reboot};

/// A plain line is taken to have a person at its other end.
pub fn for_runtime<'a>(payload: &[&'a str], boot_arguments: &str) -> Vec<&'a str> {
    let has = |wanted| boot_arguments.split_whitespace().any(|argument| argument == wanted);
    let terminal = (!has(FRAMED_ARGUMENT) || has(TERMINAL_ARGUMENT)).then_some("+terminal");
    let judge: &[_] = if reboot::is_on_trial() { &["-s", "sunbeam_upgrade", "watch", "--"] } else { &[] };
    terminal.into_iter().chain(judge.iter().chain(payload).copied()).collect()
}

/// Adds the disk's settings to the boot arguments, but for those that were given at the prompt too.
pub fn add_settings(machine: &mut Machine) {
    for setting in origin::settings().split_whitespace() {
        if machine.argument(setting.split_inclusive('=').next().unwrap_or(setting)).is_none() {
            _ = write!(machine.boot_arguments, " {setting}");
        }
    }
}
