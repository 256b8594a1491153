//! Reports a scheduler that has stopped. It counts its own ticks, so a QEMU that was paused is not mistaken for one.

use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sunbeam_platform::ATTENTION;

use super::symbols;
use crate::firmware::MACHINE;
use crate::{console, halt, time};

const ARGUMENT: &str = "watchdog=";
/// Far longer than the longest step that does not yield, which is a collection of all of RAM.
const USUAL_SECONDS: u16 = 120;
const TICKS: u64 = 4;

static SECONDS: AtomicU64 = AtomicU64::new(0);
static SILENT_TICKS: AtomicU64 = AtomicU64::new(0);

pub fn start() {
    let seconds = MACHINE.wait().argument(ARGUMENT).map_or(Ok(USUAL_SECONDS), str::parse);
    let seconds =
        seconds.unwrap_or_else(|_| halt::fail("the boot argument watchdog= takes seconds, or 0 for none"));
    SECONDS.store(seconds.into(), Relaxed);
    time::set_watchdog(period());
}

fn period() -> Option<u64> {
    Some(SECONDS.load(Relaxed) * 1_000_000_000 / TICKS).filter(|&period| period > 0)
}

#[inline]
pub fn feed() {
    SILENT_TICKS.store(0, Relaxed);
}

/// Asks the scheduler for a sign of life. `pc` is where the timer interrupted.
pub fn tick(pc: usize) {
    // A slow line or a slow reader is no fault of the scheduler's.
    if console::take_has_written() {
        feed();
    }
    if SILENT_TICKS.fetch_add(1, Relaxed) == TICKS {
        let (seconds, place) = (SECONDS.load(Relaxed), symbols::name(pc));
        super::abort(format_args!(
            "watchdog: the scheduler has not run for {seconds} s, and is stuck at {place}"
        ));
    }
    ATTENTION.store(true, Relaxed);
    time::set_watchdog(period());
}
