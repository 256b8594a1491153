//! The clock, and the deadlines that share the timer: the runtime's alarm, a task's time slice, the watchdog's
//! tick, and the next look at the performance counters and at a console that has no interrupt.

use core::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use spin::Once;
use sunbeam_boot::cpu::{Tick, without_interrupts};
use sunbeam_boot::plugin;
use sunbeam_drivers::timer::{TickRegisters, Timer};
use sunbeam_platform::ATTENTION;
use sunbeam_wire::marker::IDLE_NANOSECONDS;

use crate::failure::watchdog;
use crate::{console, counters, task};

const NEVER: u64 = u64::MAX;
/// In nanoseconds. It is shorter than the time that the counters can wait.
const POLLING_PERIOD: u64 = 10_000_000;

static TIMER: Once<Timer<Tick>> = Once::new();
static BOOT_TIME: Once<i64> = Once::new();
static ALARM: AtomicU64 = AtomicU64::new(NEVER);
static SLICE_END: AtomicU64 = AtomicU64::new(NEVER);
static NEXT_LOOK: AtomicU64 = AtomicU64::new(NEVER);
static WATCHDOG: AtomicU64 = AtomicU64::new(NEVER);
static IS_POLLING: AtomicBool = AtomicBool::new(false);

pub fn start(ticks_per_second: u32) {
    // A tick is not a whole number of instructions, and the firmware has run for as long as the host made it
    // wait. Setting the count begins a tick here, so that counted runs read the same times.
    if plugin::mode().is_some() {
        Tick.set_count(0);
    }
    TIMER.call_once(|| Timer::new(Tick, ticks_per_second));
}

pub fn set_date(unix_time: i64) {
    BOOT_TIME.call_once(|| unix_time * 1_000_000_000);
}

#[inline]
pub fn now() -> u64 {
    TIMER.wait().now()
}

pub fn boot_time() -> i64 {
    *BOOT_TIME.wait()
}

pub fn set_alarm(deadline: Option<u64>) {
    set(&ALARM, deadline);
}

/// Asks for a call to [`task::preempt`] after `length` nanoseconds, or for none.
pub fn set_slice(length: Option<u64>) {
    set(&SLICE_END, length.map(|length| now() + length));
}

/// Asks for an interrupt after `length` nanoseconds, for the counters' sake, or for none.
pub fn set_settling(length: Option<u64>) {
    let length = if IS_POLLING.load(Ordering::Relaxed) { Some(POLLING_PERIOD) } else { length };
    set(&NEXT_LOOK, length.map(|length| now() + length));
}

pub fn set_watchdog(length: Option<u64>) {
    set(&WATCHDOG, length.map(|length| now() + length));
}

/// From now on the timer stands in for the console's interrupt.
pub fn start_polling() {
    IS_POLLING.store(true, Ordering::Relaxed);
    set_settling(None);
}

/// Waits a little, off the host's processor if the plugin is there.
pub fn idle() {
    plugin::idle();
    // Where time follows the instruction count, none has passed while the plugin slept.
    if plugin::mode().is_some() {
        without_interrupts(|| {
            TIMER.wait().skip(IDLE_NANOSECONDS.min(next_deadline().saturating_sub(now())));
            arm();
        });
    }
}

fn set(which: &AtomicU64, deadline: Option<u64>) {
    let deadline = deadline.unwrap_or(NEVER);
    without_interrupts(|| {
        if which.load(Ordering::Relaxed) != deadline {
            which.store(deadline, Ordering::Relaxed);
            arm();
        }
    });
}

fn next_deadline() -> u64 {
    [&ALARM, &SLICE_END, &NEXT_LOOK, &WATCHDOG]
        .iter()
        .fold(NEVER, |next, deadline| next.min(deadline.load(Ordering::Relaxed)))
}

fn arm() {
    let next = next_deadline();
    TIMER.wait().interrupt_at((next != NEVER).then_some(next));
}

pub fn on_interrupt(pc: usize) {
    // A task is suspended in the middle of its interrupt, and what runs meanwhile is no part of it.
    if counters::in_interrupt(|| serve_deadlines(pc)) {
        task::preempt();
    }
}

/// Tells whether a task's slice is over.
fn serve_deadlines(pc: usize) -> bool {
    let now = now();
    if ALARM.load(Ordering::Relaxed) <= now {
        ALARM.store(NEVER, Ordering::Relaxed);
        ATTENTION.store(true, Ordering::Relaxed);
    }
    if NEXT_LOOK.load(Ordering::Relaxed) <= now {
        if IS_POLLING.load(Ordering::Relaxed) {
            console::poll();
        }
        counters::schedule_settling();
    }
    if WATCHDOG.load(Ordering::Relaxed) <= now {
        watchdog::tick(pc);
    }
    let slice_is_over = SLICE_END.load(Ordering::Relaxed) <= now;
    if !slice_is_over {
        arm();
    }
    slice_is_over
}
