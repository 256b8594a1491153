//! How often each run of instructions was executed.
//!
//! The guest's readings of the count divide time into periods. A run keeps its figures for the present
//! period and the one before, and catches up when next executed, so a reading costs nothing here.

use crate::qemu::Processor;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

static PERIOD: AtomicU64 = AtomicU64::new(0);
/// By address and length.
static RUNS: Mutex<BTreeMap<(u64, u64), &'static Run>> = Mutex::new(BTreeMap::new());

/// One thread, the guest's only processor, does all the updating.
#[derive(Default)]
pub struct Run {
    period: AtomicU64,
    present: AtomicU64,
    previous: AtomicU64,
}

impl Run {
    pub fn at(address: u64, length: u64) -> &'static Run {
        RUNS.lock().unwrap().entry((address, length)).or_insert_with(|| Box::leak(Box::default()))
    }

    fn count(&self) {
        self.catch_up();
        self.present.store(self.present.load(Relaxed) + 1, Relaxed);
    }

    fn catch_up(&self) {
        let (then, now) = (self.period.load(Relaxed), PERIOD.load(Relaxed));
        if then != now {
            let executions = self.present.swap(0, Relaxed);
            self.previous.store(if then + 1 == now { executions } else { 0 }, Relaxed);
            self.period.store(now, Relaxed);
        }
    }
}

pub extern "C" fn executed(_: Processor, run: &'static Run) {
    run.count();
}

pub fn end_period() {
    PERIOD.fetch_add(1, Relaxed);
}

/// A line of address, length and executions for each run of the period that ended last.
pub fn last_period() -> String {
    let line = |(&(address, length), run): (&(u64, u64), &&Run)| {
        run.catch_up();
        let executions = run.previous.load(Relaxed);
        (executions > 0).then(|| format!("{address} {length} {executions}\n"))
    };
    RUNS.lock().unwrap().iter().filter_map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_whole_period_is_reported() {
        let (early, always) = (Run::at(4, 1), Run::at(8, 2));
        for period in [&[early, always][..], &[always, always]] {
            period.iter().for_each(|run| run.count());
            end_period();
        }
        always.count();
        assert_eq!(last_period(), "8 2 2\n");
    }
}
