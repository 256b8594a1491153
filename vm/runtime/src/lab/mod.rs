//! Measuring Erlang code with the processor's counters: the runtime's half of `sunbeam_perf`.
//!
//! A *probe* reads the counters, charges what has passed to the present phase and process, does its
//! work, and reads them again. So its work is never counted. The few instructions outside the two
//! readings are [calibrated](calibration) and subtracted.
//!
//! Hot paths test for none of it. The scheduler has a second copy of its loop that calls probes, and
//! BIFs and the crossings between the engines are [patched](patches) for as long as phases are wanted.

mod bifs;
mod calibration;
mod histogram;
mod ledger;
mod measurement;
mod opcodes;
mod patches;
mod quiet;
mod stacks;
mod tally;

use alloc::boxed::Box;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use bifs::BIFS;
use calibration::Kind;
use ledger::Lab;
pub use opcodes::count_step;
use sunbeam_term::{Collection, Global, Result};
use tally::READER;

use crate::vm::Vm;

/// Made by the first measurement.
static LAB: Global<Option<Box<Lab>>> = Global::new(None);

static IS_MEASURING: AtomicBool = AtomicBool::new(false);
static FOLLOWS_TURNS: AtomicBool = AtomicBool::new(false);
static FOLLOWS_PHASES: AtomicBool = AtomicBool::new(false);

/// Where the runtime calls a probe.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Moment {
    /// The scheduler has chosen a process that needs more than to be run.
    Chosen,
    TurnStart,
    TurnEnd,
    /// The scheduler sees to timers and input, which is no process's work.
    Housekeeping,
    Idle,
    Collecting,
    Compiling,
    /// One of the lab's own BIFs.
    Aside,
    /// Ends the latest of the four above.
    Back,
    /// A BIF that had paused has done another part of its work.
    BifResumed,
    /// A measured fun is about to be entered.
    Call,
    Entry,
    Return,
    Nothing,
}

/// Whether the scheduler must call probes.
#[inline(always)]
pub fn follows_turns() -> bool {
    FOLLOWS_TURNS.load(Relaxed)
}

#[inline(always)]
pub fn follows_phases() -> bool {
    FOLLOWS_PHASES.load(Relaxed)
}

#[inline(never)]
pub extern "C" fn probe(vm: &mut Vm, moment: Moment) {
    unobserved(|lab, now| lab.reach(vm, moment, now));
}

/// `work` is given the first reading.
#[inline(always)]
fn unobserved(work: impl FnOnce(&mut Lab, [u64; 2])) {
    #[inline(never)]
    fn between(now: &[u64; 2], work: impl FnOnce(&mut Lab, [u64; 2])) {
        with_lab(|lab| work(lab, *now));
    }
    between(&READER.read(), work);
    READER.restart();
}

#[inline(always)]
fn with_lab<R>(action: impl FnOnce(&mut Lab) -> R) -> R {
    LAB.with(|lab| action(lab.get_or_insert_default()))
}

impl Vm {
    /// Charges `action` to the phase that `moment` begins, if anyone wants to know.
    #[inline(always)]
    pub fn during<R>(&mut self, moment: Moment, action: impl FnOnce(&mut Vm) -> R) -> R {
        let is_wanted = if moment == Moment::Idle { IS_MEASURING.load(Relaxed) } else { follows_phases() };
        if is_wanted {
            probe(self, moment);
        }
        let result = action(self);
        if is_wanted {
            probe(self, Moment::Back);
        }
        result
    }

    /// Stands in for [`Vm::collect_as`] while phases are followed.
    #[cold]
    pub fn collect_probed(&mut self, collection: Collection, live: usize, need: usize) -> Result<()> {
        let was_wanted = self.heap().wants_collection;
        probe(self, Moment::Collecting);
        let is_called_off = was_wanted && !self.heap().wants_collection;
        let is_real = !is_called_off || collection != Collection::Routine || self.heap().room() < need;
        FOLLOWS_PHASES.store(false, Relaxed);
        let result = if is_real { self.collect_as(collection, live, need) } else { Ok(()) };
        FOLLOWS_PHASES.store(true, Relaxed);
        probe(self, Moment::Back);
        result
    }
}
