//! Takes spare heap away from waiting processes while memory is short.

use sunbeam_term::{Collection, Term};

use super::{Process, Status, state_flag};
use crate::vm::Vm;

const SLOTS_PER_VISIT: usize = 64;
/// In words. A heap with less to spare is not worth a collection, and one with more in use would hold up timers.
const LEAST_SPARE: usize = 1024;
const MOST_IN_USE: usize = 32 * 1024;

fn is_worth_trimming(process: &Process) -> bool {
    let heap = process.context.heap.usage();
    let spare = heap.young_size + heap.old_size - heap.old_used;
    process.status == Status::Waiting
        && spare >= LEAST_SPARE.max(heap.old_used)
        && heap.old_used + heap.young_used <= MOST_IN_USE
}

impl Vm {
    /// Looks at the next few processes, and so in time at all.
    pub(super) fn trim_heaps(&mut self) {
        for _ in 0..SLOTS_PER_VISIT {
            if let Some(pid) =
                self.scheduler.table.next_slot().filter(|it| is_worth_trimming(it)).map(Process::pid)
            {
                self.collect_other(pid, Collection::Major);
            }
        }
    }

    /// Tells whether there is such a process, and there was the memory to collect it.
    pub(super) fn collect_other(&mut self, pid: Term, collection: Collection) -> bool {
        let Some(process) = self.scheduler.table.get_mut(pid) else { return false };
        // One that waits has no use for room.
        let is_idle = collection == Collection::Major && process.status == Status::Waiting;
        let is_collected =
            process.collect(&self.native, if is_idle { Collection::Compacting } else { collection }).is_ok();
        // The limit is enforced when its turn comes, after which a `receive` goes back to waiting.
        if process.has_state_flag(state_flag::HEAP_TOO_LARGE) && process.status == Status::Waiting {
            self.scheduler.queues.push(process);
        }
        is_collected
    }
}
