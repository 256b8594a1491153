//! The node's own flags, counters and clocks.

use sunbeam_term::{OrBadarg, Result, Term, WordMap, atom};

use crate::timer_clock::TimerClock;
use crate::{Scheduler, Zone};

/// Times are in nanoseconds.
#[derive(Default)]
pub struct System {
    pub idle_time: u64,
    pub(crate) timer_clock: TimerClock,
    /// The processes that have been killed for lack of memory.
    pub memory_kills: usize,
    /// No heap is trimmed before this time.
    pub next_trim: u64,
    pub zone: Zone,
    /// Whether `system_flag(time_offset, finalize)` has been called.
    pub is_offset_final: bool,
    /// The last answer of `now/0`, in microseconds.
    last_now: i64,
    unique_integers: i64,
    /// The monotonic and idle times when `scheduler_wall_time` was turned on.
    pub wall_time_start: Option<(u64, u64)>,
    /// The flags that `system_flag/2` has set and that need no field of their own. All are immediates.
    pub flags: WordMap<Term, Term>,
    /// What `statistics/1` last said of each running total.
    pub last_totals: WordMap<Term, u64>,
}

impl System {
    pub(crate) fn new(zone: Zone) -> System {
        System { zone, ..System::default() }
    }

    pub fn flag(&self, flag: Term) -> Option<Term> {
        self.flags.get(&flag).copied()
    }
}

impl Scheduler {
    /// Unix time in nanoseconds.
    #[inline]
    pub fn system_time(&self) -> i64 {
        self.platform.boot_time() + self.platform.monotonic_time() as i64
    }

    #[inline]
    pub fn next_unique_integer(&mut self) -> i64 {
        self.system.unique_integers += 1;
        self.system.unique_integers
    }

    /// The system time, made later than its last answer.
    pub fn unique_microseconds(&mut self) -> i64 {
        self.system.last_now = (self.system_time() / 1000).max(self.system.last_now + 1);
        self.system.last_now
    }

    pub fn trace_control_word(&self) -> Term {
        self.system.flag(atom::TRACE_CONTROL_WORD).unwrap_or(Term::small(0))
    }

    /// Returns the old one.
    pub fn set_trace_control_word(&mut self, word: Term) -> Result {
        word.as_usize().is_some_and(|word| word <= u32::MAX as usize).or_badarg()?;
        Ok(self.system.flags.insert(atom::TRACE_CONTROL_WORD, word).unwrap_or(Term::small(0)))
    }
}
