//! Finding what a probe adds to the counts, by running some with nothing between them.

use core::mem::{replace, take};

use sunbeam_engine::{Engine, Moment};
use sunbeam_platform::counters::Pair;

use super::patches::{self, Site};
use super::tally::{Counts, Phase, less};
use super::with_lab;

/// Enough for half the mean of sixteen probes to be exact.
pub const FRACTION_BITS: u32 = 5;
/// The first round fills the caches, and an interrupt can disturb another.
const ROUNDS: usize = 3;

#[derive(Clone, Copy, Default)]
pub enum Kind {
    #[default]
    Called,
    Crossing,
    Bif,
}

/// The cost of a probe of each [`Kind`], for one pair of events.
#[derive(Clone, Copy, Default)]
pub struct Costs([Counts; 3]);

impl Costs {
    pub fn half(&self, kind: Kind) -> Counts {
        self.0[kind as usize].map(|cost| cost >> 1)
    }
}

/// Without a loop, whose instructions would be taken for the probe's.
macro_rules! sixteen_times {
    ($step:expr) => { sixteen_times!($step; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
    ($step:expr; $($time:literal)*) => {{ $(_ = $time; $step;)* }};
}

/// The meter must be in no phase that counts.
pub fn calibrate(vm: &mut Engine, pair: Pair) -> Costs {
    let phase = with_lab(|lab| {
        lab.meter.select(Some(pair));
        lab.meter.costs = Costs::default();
        replace(&mut lab.meter.phase, Phase::Emulator)
    });
    let nothing = least(vm, |_| {});
    let called = less(least(vm, |vm| sixteen_times!(vm.probe(Moment::Nothing))), nothing);
    let call_dummy = |_: &mut Engine| sixteen_times!(patches::dummy());
    let unpatched = least(vm, call_dummy);
    let [crossing, bif] = [Site::Crossing(Phase::Emulator), Site::Bif(Phase::Bifs, None)].map(|site| {
        with_lab(|lab| lab.patches.set_dummy(vm.platform, Some(site)));
        less(least(vm, call_dummy), unpatched)
    });
    with_lab(|lab| {
        lab.patches.set_dummy(vm.platform, None);
        (lab.meter.phase, lab.meter.tally) = (phase, Default::default());
    });
    // A BIF has a probe at each end.
    Costs([called.map(|sum| sum / 16), crossing.map(|sum| sum / 16), bif.map(|sum| sum / 32)])
}

/// The least that `action` and the probes around it count, over a few rounds.
#[inline(never)]
fn least(vm: &mut Engine, action: fn(&mut Engine)) -> Counts {
    let rounds = [(); ROUNDS].map(|()| {
        vm.probe(Moment::Nothing);
        with_lab(|lab| lab.meter.tally = Default::default());
        core::hint::black_box(action)(vm);
        vm.probe(Moment::Nothing);
        with_lab(|lab| take(&mut lab.meter.tally).total())
    });
    [0, 1].map(|counter| rounds.iter().fold(i64::MAX, |least, counts| least.min(counts[counter])))
}
