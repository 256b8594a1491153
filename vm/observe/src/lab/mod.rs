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
mod exits;
mod histogram;
mod ledger;
mod measurement;
mod opcodes;
mod patches;
mod quiet;
mod stacks;
mod tally;

use alloc::boxed::Box;

use calibration::Kind;
use ledger::Lab;
use sunbeam_engine::{Engine, Moment};
use sunbeam_platform::mark;
use sunbeam_term::Global;
use tally::READER;

pub use bifs::BIFS;

/// Made by the first measurement. It is no part of the VM, since a patched instruction has no way to that.
static LAB: Global<Option<Box<Lab>>> = Global::new(None);

#[inline(never)]
extern "C" fn probe(vm: &mut Engine, moment: Moment) {
    mark!(ProbeStart);
    unobserved(|lab, now| lab.reach(vm, moment, now));
    mark!(ProbeEnd);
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
