//! Quiet mode: other processes run only while no measured one can, and then one turn at a time.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_engine::Engine;
use sunbeam_platform::ATTENTION;
use sunbeam_term::{Reserved, Term};

use super::measurement::Measurement;

/// The processes that have been suspended, in the order of their turns.
#[derive(Default)]
pub struct Held(Vec<Term>);

impl Held {
    /// Called at the end of each turn.
    pub fn hold_others(&mut self, vm: &mut Engine, measurements: &[Measurement]) {
        let quiet = measurements.iter().filter(|it| it.is_quiet);
        if quiet.clone().next().is_some() {
            let known = self.0.len();
            vm.runnable().for_each(|pid| {
                // Without the memory to remember it, a process just keeps running.
                if !quiet.clone().any(|it| it.includes(pid)) && self.0.try_reserve(1).is_ok() {
                    self.0.push_reserved(pid);
                }
            });
            self.0[known..].iter().for_each(|&pid| vm.add_suspender(pid));
        }
    }

    /// Keeps the scheduler from idling, if there are any.
    pub fn release(&mut self, vm: &mut Engine) {
        for pid in self.0.drain(..) {
            vm.drop_suspender(pid);
            ATTENTION.store(true, Relaxed);
        }
    }
}
