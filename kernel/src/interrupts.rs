//! Passes each interrupt to those who wait for it.

use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::console::{self, PORT};
use crate::failure::watchdog;
use crate::firmware::MACHINE;
use crate::{bridge, counters, drives, ethernet, task, time};

/// A bit for each of the bridge's numbers.
static SEEN: AtomicU64 = AtomicU64::new(0);

pub fn serve_timer(pc: usize) {
    // A task is suspended in the middle of its interrupt, and what runs meanwhile is no part of it.
    if counters::in_interrupt(|| serve_deadlines(pc)) {
        task::preempt();
    }
}

/// Tells whether a task's slice is over.
fn serve_deadlines(pc: usize) -> bool {
    let due = time::due();
    if due.console {
        console::poll();
    }
    if due.counters {
        counters::schedule_settling();
    }
    if due.watchdog {
        watchdog::tick(pc);
    }
    if !due.end_of_slice {
        time::arm();
    }
    due.end_of_slice
}

pub fn serve_device(interrupt: u8) {
    SEEN.store(SEEN.load(Relaxed) | 1 << interrupt, Relaxed);
    let devices = &MACHINE.wait().devices;
    if devices.ethernet.is_some_and(|ethernet| ethernet.interrupt == interrupt) {
        ethernet::on_interrupt();
    } else if PORT.wait().interrupt() == Some(interrupt) {
        console::poll();
    } else if drives::interrupt() == Some(interrupt) {
        return drives::on_interrupt();
    } else {
        return;
    }
    bridge::finish(interrupt);
}

pub fn has_come(interrupt: u8) -> bool {
    SEEN.load(Relaxed) >> interrupt & 1 == 1
}
