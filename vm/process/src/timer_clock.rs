//! The time that timers go by. It is monotonic time, unless it has been told to run slower while the processor works:
//! then a time-out that was chosen for a faster machine allows as much work here. Such a timer is late, never early.

use crate::{MILLISECOND, Scheduler};

#[derive(Default)]
pub struct TimerClock {
    /// Work counts for its length, shifted right by this.
    shift: u32,
    /// When that was set: the time worked, and how far this clock was behind.
    worked: u64,
    lag: u64,
}

impl Scheduler {
    #[inline(always)]
    pub fn timer_time(&self) -> u64 {
        let now = self.platform.monotonic_time();
        now - self.timer_lag(now)
    }

    #[inline(always)]
    pub fn timer_lag(&self, now: u64) -> u64 {
        let TimerClock { shift, worked, lag } = self.system.timer_clock;
        if shift == 0 {
            return lag;
        }
        let since = (now - self.system.idle_time).saturating_sub(worked);
        lag + since - (since >> shift)
    }

    /// The monotonic time by which a timer's `deadline` may have come.
    pub fn earliest_for(&self, deadline: u64) -> u64 {
        if self.system.timer_clock.shift == 0 {
            return deadline.saturating_add(self.system.timer_clock.lag);
        }
        // A busy processor would otherwise be interrupted ever more often as the deadline nears.
        let now = self.platform.monotonic_time();
        deadline.saturating_add(self.timer_lag(now)).max(now + MILLISECOND)
    }

    /// From now on, timers count only one part in `1 << shift` of the time that the processor works.
    pub fn slow_timers(&mut self, shift: u32) {
        let now = self.platform.monotonic_time();
        self.system.timer_clock =
            TimerClock { shift, worked: now - self.system.idle_time, lag: self.timer_lag(now) };
    }
}
