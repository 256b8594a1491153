//! Reports a scheduler that has stopped. It counts its own ticks, so a QEMU that was paused is not mistaken for one.
//! It also ends a trial that has run out of time.

use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sunbeam_platform::ATTENTION;
use sunbeam_wire::TRIAL_ARGUMENT;

use super::symbols;
use crate::firmware::MACHINE;
use crate::{console, halt, reboot, time};

const ARGUMENT: &str = "watchdog=";
/// Far longer than the longest step that does not yield, which is a collection of all of RAM.
const USUAL_SECONDS: u16 = 120;
const TICKS: u64 = 4;
const USUAL_TRIAL_SECONDS: u32 = 300;
const SECOND: u64 = 1_000_000_000;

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
    let usual = Some(SECONDS.load(Relaxed) * SECOND / TICKS).filter(|&period| period > 0);
    usual.into_iter().chain(left_of_trial()).min()
}

/// A trial counts from the kernel's start, so that it covers all that may hang.
pub fn time_the_trial() {
    if reboot::is_on_trial() {
        time::set_watchdog(period());
    }
}

fn trial_seconds() -> u64 {
    let given = MACHINE.wait().argument(TRIAL_ARGUMENT).and_then(|seconds| seconds.parse().ok());
    given.unwrap_or(USUAL_TRIAL_SECONDS).into()
}

fn left_of_trial() -> Option<u64> {
    reboot::is_on_trial().then(|| (trial_seconds() * SECOND).saturating_sub(time::now()))
}

#[inline]
pub fn feed() {
    SILENT_TICKS.store(0, Relaxed);
}

/// Asks the scheduler for a sign of life. `pc` is where the timer interrupted.
pub fn tick(pc: usize) {
    if left_of_trial() == Some(0) {
        super::begin("the trial is over");
        halt::fail(format_args!(
            "this image was not healthy within {} s, so the other boots again",
            trial_seconds()
        ));
    }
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
