//! What an engine does when the running process is refused memory: it collects, and then asks the host for more.

use sunbeam_platform::memory;
use sunbeam_process::{Process, Status};
use sunbeam_term::{Collection, Fault, Result, Term, work};

use crate::trampolines::Trampolines;
use crate::{Engine, Moment};

const MOST_ROUNDS: u8 = 8;
/// Collecting a process of fewer bytes is no help.
const LEAST_WORTH_COLLECTING: usize = 64 << 10;
const INSTRUCTIONS_PER_SLOT: usize = 64;

/// What has been tried for one request.
#[derive(Clone, Copy, Default)]
pub struct Shortage {
    rounds: u8,
    /// The process whose table or mailbox the request is for.
    beneficiary: Option<Term>,
}

impl Shortage {
    pub fn on_behalf_of(self, pid: Term) -> Shortage {
        Shortage { beneficiary: Some(pid), ..self }
    }
}

/// Has a process begin its next turn as if it had been refused memory. It must be between turns.
pub fn demand_memory(process: &mut Process) {
    let demand = Trampolines::get().out_of_memory().continuation();
    if process.stack.words().first().is_some_and(|&top| top != demand) {
        process.stack.push(demand);
    }
    process.context.heap.wants_collection = false;
}

fn may_hold_garbage(process: &Process) -> bool {
    let usage = process.context.heap.usage();
    let has_run = usage.young_used != 0
        || usage.minor_collections != 0
        || process.status() == Status::Waiting && usage.old_size > usage.old_used;
    has_run && process.status() != Status::Running && process.own_charge() >= LEAST_WORTH_COLLECTING
}

impl Engine {
    /// Tells whether to ask again. The process may yield meanwhile, and is collected if the count of its `live`
    /// X registers is known.
    #[cold]
    pub(crate) fn make_room(&mut self, shortage: &mut Shortage, live: Option<usize>) -> bool {
        let wanted = memory::take_refusal().unwrap_or(0);
        if wanted > memory::ram() || work::is_abandoned() || shortage.rounds == MOST_ROUNDS {
            return false;
        }
        shortage.rounds += 1;
        if shortage.rounds > 1 {
            return self.release_spare_room()
                || self.host().take_memory_from_others(wanted, shortage.beneficiary);
        }
        // The collections need that room for their copies.
        self.release_spare_room();
        live.map(|live| self.collect_once(Collection::Major, live, 0));
        // SAFETY: an instruction holds terms of its own process only.
        unsafe { self.collect_others(true) }.is_ok()
    }

    /// Repeats a request that was refused, for as long as room can be made.
    #[cold]
    pub(crate) fn retry_with_room(&mut self, request: impl Fn(&mut Engine) -> Result<()>) -> Result<()> {
        let mut shortage = Shortage::default();
        while self.make_room(&mut shortage, None) {
            if request(self).is_ok() {
                return Ok(());
            }
        }
        Err(Fault::OutOfMemory)
    }

    /// Collects all processes but the running one. Only in its turn may that yield.
    ///
    /// # Safety
    /// The caller may not use a term of their heaps again.
    pub unsafe fn collect_others(&mut self, may_yield: bool) -> Result<()> {
        let mut slot = 0;
        while let Some(process) = self.at_slot(slot) {
            let victim = process
                .filter(|process| may_hold_garbage(process))
                .map(|process| (process.pid(), process.memory()));
            let cost = victim.map_or(INSTRUCTIONS_PER_SLOT, |(pid, bytes)| {
                // SAFETY: it is not running, and the caller vouches for the rest.
                unsafe { self.collect_other(pid, Collection::Major) };
                bytes
            });
            if may_yield {
                self.pay_and_yield(cost)?;
            }
            slot += 1;
        }
        if may_yield { self.free_table_remains() } else { Ok(()) }
    }

    /// Collects the chosen process, whose heap messages have filled. If there is no room for that, its turn
    /// begins with the refusal.
    ///
    /// # Safety
    /// As for [`Engine::run_process`].
    pub unsafe fn collect_before_turn(&mut self) {
        // SAFETY: as the caller promises.
        let unprobed = |vm: &mut Engine| unsafe { vm.collect_chosen(Collection::Routine) };
        let collect = |vm: &mut Engine| vm.during(Moment::Collecting, unprobed);
        if collect(self).or_else(|_| self.retry_with_room(collect)).is_err() {
            demand_memory(self.process_mut());
        }
    }
}
