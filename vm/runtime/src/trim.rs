//! Takes spare heap away from waiting processes while memory is short.

use sunbeam_process::{MILLISECOND, Process, Status};
use sunbeam_term::Collection;

use crate::vm::Vm;

const SLOTS_PER_VISIT: usize = 64;
/// Under a system monitor, the scheduler comes here after every turn.
const TIME_BETWEEN_VISITS: u64 = MILLISECOND / 10;
/// In words. A heap with less to spare is not worth a collection, and one with more in use would hold up timers.
const LEAST_SPARE: usize = 1024;
const MOST_IN_USE: usize = 32 * 1024;

fn is_worth_trimming(process: &Process) -> bool {
    let heap = process.context.heap.usage();
    let spare = heap.young_size + heap.old_size - heap.old_used;
    process.status() == Status::Waiting
        && spare >= LEAST_SPARE.max(heap.old_used)
        && heap.old_used + heap.young_used <= MOST_IN_USE
}

impl Vm {
    /// Looks at the next few processes, and so in time at all.
    ///
    /// # Safety
    /// The caller may hold no term of any heap.
    pub unsafe fn trim_heaps(&mut self) {
        let now = self.platform.monotonic_time();
        if now < self.system.next_trim {
            return;
        }
        self.system.next_trim = now + TIME_BETWEEN_VISITS;
        for _ in 0..SLOTS_PER_VISIT {
            if let Some(pid) = self.next_slot().filter(|it| is_worth_trimming(it)).map(Process::pid) {
                // SAFETY: it is waiting, and the caller vouches for the rest.
                unsafe { self.engine.collect_other(pid, Collection::Major) };
            }
        }
    }
}
