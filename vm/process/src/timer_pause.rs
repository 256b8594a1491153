//! In newer releases, time stands still for the timers of a process that `suspend_process` holds.
//!
//! The deadline of a message to such a process is kept without the time that the process has lost, so that resuming
//! it need not look for its timers.

use alloc::vec::Vec;

use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Term, TryVec};

use crate::Scheduler;

#[derive(Default)]
pub(crate) struct Pause {
    suspenders: usize,
    since: u64,
    /// The length of its earlier pauses.
    lost: u64,
    /// What was left of the timeout of its `receive`.
    timeout: Option<u64>,
    /// The timers that would have fired, and have no place in the queue now.
    held: Vec<u64>,
}

impl Scheduler {
    /// Without the memory, its timers go on.
    pub(crate) fn pause_timers(&mut self, pid: Term) {
        if !release::has(Feature::PausedTimeouts) || self.timers.pauses.try_reserve(1).is_err() {
            return;
        }
        let (now, timeout) = (self.timer_time(), self.take_receive_deadline(pid));
        let pause = self.timers.pauses.get_or_insert_with(pid, Pause::default);
        pause.suspenders += 1;
        if pause.suspenders == 1 {
            (pause.since, pause.timeout) = (now, timeout.map(|deadline| deadline.saturating_sub(now)));
        }
    }

    pub(crate) fn resume_timers(&mut self, pid: Term) {
        let now = self.timer_time();
        let Some(pause) = self.timers.pauses.get_mut(&pid).filter(|pause| pause.suspenders > 0) else {
            return;
        };
        pause.suspenders -= 1;
        if pause.suspenders == 0 {
            pause.lost += now.saturating_sub(pause.since);
            let (timeout, held) = (pause.timeout.take(), core::mem::take(&mut pause.held));
            timeout.into_iter().for_each(|timeout| self.restart_receive_timer(pid, now + timeout));
            held.into_iter().for_each(|number| _ = self.requeue_message_timer(number));
        }
    }

    #[inline]
    pub(crate) fn may_pause_messages(&self) -> bool {
        !self.timers.pauses.is_empty() && release::has(Feature::PausedTimers)
    }

    /// How long the process's timers have stood still.
    #[inline]
    pub(crate) fn time_lost_by(&self, pid: Term) -> u64 {
        let pause = if self.may_pause_messages() { self.timers.pauses.get(&pid) } else { None };
        let current = |pause: &Pause| self.timer_time().saturating_sub(pause.since);
        pause.map_or(0, |pause| pause.lost + if pause.suspenders > 0 { current(pause) } else { 0 })
    }

    /// Tells whether a timer that has come up at `due` is to fire later instead. Without the memory, it is not.
    #[cold]
    pub(crate) fn put_off_timer(&mut self, number: u64, due: u64) -> bool {
        let Some(pid) = self.timers.destination(number) else { return false };
        match self.timers.pauses.get_mut(&pid) {
            Some(pause) if pause.suspenders > 0 => pause.held.try_push(number).is_ok(),
            Some(_) => self.timer_deadline(number) > Some(due) && self.requeue_message_timer(number).is_ok(),
            None => false,
        }
    }
}
