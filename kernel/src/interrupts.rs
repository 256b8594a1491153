//! Passes each device's interrupt to its driver.

use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{MACHINE, PORT, bridge, console, ethernet};

/// A bit for each of the bridge's numbers.
static SEEN: AtomicU64 = AtomicU64::new(0);

pub fn serve(interrupt: u8) {
    SEEN.store(SEEN.load(Relaxed) | 1 << interrupt, Relaxed);
    let devices = &MACHINE.wait().devices;
    if devices.ethernet.is_some_and(|ethernet| ethernet.interrupt == interrupt) {
        ethernet::on_interrupt();
    } else if PORT.wait().interrupt() == Some(interrupt) {
        console::poll();
    } else {
        return;
    }
    bridge::finish(interrupt);
}

pub fn has_come(interrupt: u8) -> bool {
    SEEN.load(Relaxed) >> interrupt & 1 == 1
}
