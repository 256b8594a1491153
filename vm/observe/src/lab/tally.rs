//! Counts by phase, and the meter that fills them in.

use core::cell::Cell;

use sunbeam_platform::counters::{Counters, Pair};

use super::calibration::{Costs, FRACTION_BITS, Kind};

/// Of PIC0 and PIC1, with [`FRACTION_BITS`], since what a probe costs on average is no whole number.
pub type Counts = [i64; 2];

pub fn add(sum: &mut Counts, counts: Counts) {
    *sum = [sum[0] + counts[0], sum[1] + counts[1]];
}

pub fn less(counts: Counts, part: Counts) -> Counts {
    [counts[0] - part[0], counts[1] - part[1]]
}

pub fn whole(count: i64) -> i64 {
    (count + (1 << FRACTION_BITS >> 1)) >> FRACTION_BITS
}

fn between(from: [u64; 2], to: [u64; 2]) -> Counts {
    [0, 1].map(|counter| (to[counter].wrapping_sub(from[counter]) << FRACTION_BITS) as i64)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Emulator,
    Native,
    Bifs,
    Ets,
    Gc,
    Scheduler,
    Compiler,
    Interrupts,
    /// Idling, and what is done only for a measurement's sake.
    Uncounted,
}

impl Phase {
    pub const NAMES: [&str; Phase::Uncounted as usize] =
        ["emulator", "native", "bifs", "ets", "gc", "scheduler", "compiler", "interrupts"];
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub phases: [Counts; Phase::NAMES.len()],
    /// The probes' own cost, which has been subtracted from the phases.
    pub overhead: Counts,
}

impl Tally {
    pub fn of(&self, phase: Phase) -> Counts {
        self.phases[phase as usize]
    }

    pub fn total(&self) -> Counts {
        [0, 1].map(|counter| self.phases.iter().map(|counts| counts[counter]).sum())
    }

    pub fn add(&mut self, other: &Tally) {
        self.phases.iter_mut().zip(other.phases).for_each(|(sum, counts)| add(sum, counts));
        add(&mut self.overhead, other.overhead);
    }
}

/// All that a probe touches outside its two readings, kept where that takes the fewest instructions.
pub struct Reader {
    pub counters: Cell<Option<&'static dyn Counters>>,
    /// The second reading of the latest probe.
    last: Cell<[u64; 2]>,
}

// SAFETY: only the VM's one thread probes.
unsafe impl Sync for Reader {}

pub static READER: Reader = Reader { counters: Cell::new(None), last: Cell::new([0; 2]) };

impl Reader {
    #[inline(always)]
    pub fn read(&self) -> [u64; 2] {
        match self.counters.get() {
            Some(counters) => counters.read(),
            None => {
                core::hint::cold_path();
                [0; 2]
            }
        }
    }

    #[inline(always)]
    pub fn restart(&self) {
        self.last.set(self.read());
    }
}

#[derive(Default)]
pub struct Meter {
    last_interrupts: [u64; 2],
    last_kind: Kind,
    pub phase: Phase,
    /// What has not been handed to the measurements yet.
    pub tally: Tally,
    pub costs: Costs,
    selected: Option<Pair>,
    holds_interrupts: bool,
}

impl Meter {
    /// Charges what lies between the latest probe and this one, which includes half of each.
    #[inline(always)]
    pub fn charge(&mut self, now: [u64; 2], kind: Kind) {
        let mut overhead = self.costs.half(core::mem::replace(&mut self.last_kind, kind));
        add(&mut overhead, self.costs.half(kind));
        if let Some(counts) = self.tally.phases.get_mut(self.phase as usize) {
            add(counts, less(between(READER.last.get(), now), overhead));
            add(&mut self.tally.overhead, overhead);
        }
    }

    /// What interrupts have taken since the last call.
    pub fn take_interrupts(&mut self) -> Counts {
        let now = READER.counters.get().map_or([0; 2], Counters::read_interrupts);
        between(core::mem::replace(&mut self.last_interrupts, now), now)
    }

    pub fn select(&mut self, pair: Option<Pair>) {
        if let Some(counters) = READER.counters.get()
            && core::mem::replace(&mut self.selected, pair) != pair
        {
            pair.map_or_else(|| counters.stop(), |pair| counters.select(pair));
            self.take_interrupts();
        }
    }

    pub fn hold_interrupts(&mut self, hold: bool) {
        if let Some(counters) = READER.counters.get()
            && core::mem::replace(&mut self.holds_interrupts, hold) != hold
        {
            counters.hold_interrupts(hold);
        }
    }
}
