//! The clock, and the two deadlines that share the timer: the runtime's alarm and a task's time slice.

use core::sync::atomic::{AtomicU64, Ordering};

use spin::Once;
use sunbeam_boot::cpu::{Tick, without_interrupts};
use sunbeam_boot::physical::Physical;
use sunbeam_drivers::clock;
use sunbeam_drivers::timer::Timer;
use sunbeam_platform::ATTENTION;

use crate::task;

const NEVER: u64 = u64::MAX;

struct Clock {
    timer: Timer<Tick>,
    boot_time: i64,
}

static CLOCK: Once<Clock> = Once::new();
static ALARM: AtomicU64 = AtomicU64::new(NEVER);
static SLICE_END: AtomicU64 = AtomicU64::new(NEVER);

pub fn start(ticks_per_second: u32, calendar: Option<Physical>) {
    let seconds = calendar.and_then(|calendar| clock::unix_time(&calendar)).unwrap_or_else(|| {
        log::warn!("the machine does not know the date, so it is 1970");
        0
    });
    CLOCK.call_once(|| Clock {
        timer: Timer::new(Tick, ticks_per_second),
        boot_time: seconds * 1_000_000_000,
    });
}

#[inline]
pub fn now() -> u64 {
    CLOCK.wait().timer.now()
}

pub fn boot_time() -> i64 {
    CLOCK.wait().boot_time
}

pub fn set_alarm(deadline: Option<u64>) {
    set(&ALARM, deadline);
}

/// Asks for a call to [`task::preempt`] after `length` nanoseconds, or for none.
pub fn set_slice(length: Option<u64>) {
    set(&SLICE_END, length.map(|length| now() + length));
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

fn arm() {
    let next = ALARM.load(Ordering::Relaxed).min(SLICE_END.load(Ordering::Relaxed));
    CLOCK.wait().timer.interrupt_at((next != NEVER).then_some(next));
}

pub fn on_interrupt() {
    let now = now();
    if ALARM.load(Ordering::Relaxed) <= now {
        ALARM.store(NEVER, Ordering::Relaxed);
        ATTENTION.store(true, Ordering::Relaxed);
    }
    if SLICE_END.load(Ordering::Relaxed) <= now {
        task::preempt();
    } else {
        arm();
    }
}
