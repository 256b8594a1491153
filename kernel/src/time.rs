//! The clock, and the deadlines that share the timer: the runtime's alarm, a task's time slice, the watchdog's
//! tick, and the next look at the performance counters and at a console that has no interrupt.

use core::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use spin::Once;
use sunbeam_boot::cpu::{Tick, without_interrupts};
use sunbeam_boot::plugin;
use sunbeam_drivers::timer::{TickRegisters, Timer};
use sunbeam_platform::ATTENTION;
use sunbeam_wire::marker::IDLE_NANOSECONDS;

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

/// Has the running task preempted after `length` nanoseconds, or not at all.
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

/// Asks for an interrupt at the next deadline. Interrupts must be off.
pub fn arm() {
    let next = next_deadline();
    TIMER.wait().interrupt_at((next != NEVER).then_some(next));
}

/// The deadlines that have passed. The alarm is served here, and each of the others must be set anew.
pub struct Due {
    pub console: bool,
    pub counters: bool,
    pub watchdog: bool,
    pub end_of_slice: bool,
}

/// For the timer's interrupt handler.
pub fn due() -> Due {
    let now = now();
    let has_passed = |deadline: &AtomicU64| deadline.load(Ordering::Relaxed) <= now;
    if has_passed(&ALARM) {
        ALARM.store(NEVER, Ordering::Relaxed);
        ATTENTION.store(true, Ordering::Relaxed);
    }
    Due {
        console: has_passed(&NEXT_LOOK) && IS_POLLING.load(Ordering::Relaxed),
        counters: has_passed(&NEXT_LOOK),
        watchdog: has_passed(&WATCHDOG),
        end_of_slice: has_passed(&SLICE_END),
    }
}
