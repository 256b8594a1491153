//! Collecting a process, and noting that for statistics, tracers and the system monitor.
//!
//! Only the engines can read a stack, so each function here is given `show_stack` to find the roots on one.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem::take;
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_platform::{ATTENTION, Platform};
use sunbeam_term::{Collection, Collector, HeapUse, Result, Term, TryVec};

use crate::process::state_flag;
use crate::{MILLISECOND, Process, Scheduler, Status};

/// A collection sees only its own process, and cannot send. So it leaves notes here.
#[derive(Default)]
pub(crate) struct CollectionLog {
    count: usize,
    words_freed: usize,
    traced: Vec<Collected>,
    watch: Option<Box<(CollectionWatch, Vec<Noticed>)>>,
    /// How much longer a watched collection is made to take, in milliseconds. It is for tests.
    delay: usize,
}

/// A collection of a traced process, which has not been reported yet.
pub struct Collected {
    pub pid: Term,
    pub before: HeapUse,
    pub after: HeapUse,
    pub stack: usize,
}

/// What `erlang:system_monitor` wants to hear of. A threshold of 0 is off.
pub struct CollectionWatch {
    pub milliseconds: usize,
    pub heap_words: usize,
    pub clock: &'static dyn Platform,
}

/// A collection that has passed a threshold.
pub struct Noticed {
    pub pid: Term,
    /// In milliseconds, for a long collection. `None` reports a large heap.
    pub took: Option<usize>,
    pub heap_words: usize,
    pub usage: HeapUse,
    pub stack: usize,
}

impl CollectionLog {
    #[cold]
    fn notice(&mut self, process: &Process, start: u64) {
        let Some((watch, noticed)) = self.watch.as_deref_mut() else {
            return;
        };
        while watch.clock.monotonic_time() < start + self.delay as u64 * MILLISECOND {}
        let exceeds = |value, threshold| threshold != 0 && value >= threshold;
        let took = ((watch.clock.monotonic_time() - start) / MILLISECOND) as usize;
        let long = exceeds(took, watch.milliseconds).then_some(Some(took));
        let heap_words = process.total_heap_size();
        let large = exceeds(heap_words, watch.heap_words).then_some(None);
        let (pid, usage, stack) = (process.pid(), process.context.heap.usage(), process.stack.depth());
        _ = noticed.try_extend(long.into_iter().chain(large).map(|took| Noticed {
            pid,
            took,
            heap_words,
            usage,
            stack,
        }));
    }

    /// Follows each collection of a process that has settings.
    fn note_if_traced(&mut self, process: &mut Process) {
        let Some(before) = process.settings().before_collection.take().filter(|_| process.is_traced()) else {
            return;
        };
        process.settings().words_counted += before.young_used;
        if process.is_sensitive() {
            return;
        }
        let (pid, after, stack) = (process.pid(), process.context.heap.usage(), process.stack.depth());
        _ = self.traced.try_push(Collected { pid, before, after, stack });
        ATTENTION.store(true, Relaxed);
    }
}

impl Process {
    /// # Safety
    /// No term of its heap may be used again, except those in the process and those that `show_stack` shows.
    unsafe fn collect(
        &mut self,
        log: &mut CollectionLog,
        collection: Collection,
        need: usize,
        mut show_stack: impl FnMut(&mut [Term], &mut Collector),
    ) -> Result<()> {
        if self.yield_state.is_some() {
            self.join_heaps()?;
        }
        let collection = match &mut self.settings {
            Some(settings) if !settings.may_collect && collection == Collection::Routine => {
                return self.context.heap.put_off_collection(0, need);
            }
            Some(settings) => settings.adjust(collection, &self.context.heap),
            None => collection,
        };
        let (before, binary_work) = (self.words_in_heap(), self.binary_work());
        let start = log.watch.as_ref().map(|it| it.0.clock.monotonic_time());
        let mut show_roots = |collector: &mut Collector| {
            show_stack(self.stack.words_mut(), collector);
            if let Some(paused) = &mut self.paused {
                collector.roots(&mut paused.arguments);
                collector.roots(&mut paused.state);
            }
            self.mailbox.show_roots(collector);
            if let Some(dictionary) = &mut self.dictionary {
                dictionary.show_roots(collector);
            }
            collector.root(&mut self.group_leader);
            collector.root(&mut self.exit_reason);
        };
        // SAFETY: these are all the terms in the process, and the caller vouches for the rest.
        let outcome = unsafe { self.context.heap.collect(collection, need, &mut show_roots) };
        if let Some(start) = start {
            log.notice(self, start);
        }
        outcome?;
        log.count += 1;
        log.words_freed += before.saturating_sub(self.words_in_heap());
        if self.status() == Status::Running {
            self.context.spend(binary_work);
        } else {
            self.reductions += binary_work as i64;
        }
        if self.settings.is_some() {
            self.check_heap_limit();
            log.note_if_traced(self);
        }
        Ok(())
    }

    /// The same between its turns, unless its heap must stay in place.
    unsafe fn collect_at_rest(
        &mut self,
        log: &mut CollectionLog,
        collection: Collection,
        show_stack: ShowStack,
    ) -> Result<()> {
        if self.has_hidden_roots() {
            return Ok(());
        }
        self.stack.shrink();
        // SAFETY: as the caller promises.
        unsafe { self.collect(log, collection, 0, show_stack) }
    }
}

type ShowStack<'a> = &'a dyn Fn(&mut [Term], &mut Collector);

/// # Safety
/// Each method moves the terms of the heaps that it collects. No term of those may be used again, except those
/// in the process and those that `show_stack` shows.
#[expect(clippy::missing_safety_doc, reason = "they share this one")]
impl Scheduler {
    /// Collects the running process, and leaves `need` words of room.
    #[inline(always)]
    pub unsafe fn collect_running(
        &mut self,
        collection: Collection,
        need: usize,
        show_stack: impl FnMut(&mut [Term], &mut Collector),
    ) -> Result<()> {
        // SAFETY: as the caller promises.
        unsafe { self.table.running_mut().collect(&mut self.collections, collection, need, show_stack) }
    }

    /// The same while all that it has is on its stack: before its turn, or as it hibernates.
    pub unsafe fn collect_chosen(&mut self, collection: Collection, show_stack: ShowStack) -> Result<()> {
        let was_too_large = self.process().has_state_flag(state_flag::HEAP_TOO_LARGE);
        // SAFETY: as the caller promises.
        unsafe { self.table.running_mut().collect_at_rest(&mut self.collections, collection, show_stack) }?;
        if !was_too_large {
            self.process_mut().forgive_unseen_messages();
        }
        Ok(())
    }

    /// Tells whether there is such a process, and there was the memory to collect it.
    pub unsafe fn collect_other(&mut self, pid: Term, collection: Collection, show_stack: ShowStack) -> bool {
        let Some(mut process) = self.table.entry(pid) else { return false };
        let is_waiting = process.status() == Status::Waiting;
        // A process that waits has no use for room to grow.
        let collection =
            if is_waiting && collection == Collection::Major { Collection::Compacting } else { collection };
        // SAFETY: as the caller promises.
        let outcome = unsafe { process.collect_at_rest(&mut self.collections, collection, show_stack) };
        // The limit is enforced when its turn comes, after which a `receive` goes back to waiting.
        if is_waiting && process.has_state_flag(state_flag::HEAP_TOO_LARGE) {
            process.wake();
        }
        outcome.is_ok()
    }

    /// Takes from all heaps the room that they have not used yet. Tells whether there was any.
    #[cold]
    pub fn release_spare_room(&mut self) -> bool {
        let mut was_any = false;
        _ = self.table.try_for_each(|mut process| {
            process.heaps_mut().for_each(|heap| was_any |= heap.release_spare_room());
            Ok(())
        });
        was_any
    }

    /// Makes every heap copy what it uses of the retired literals.
    pub unsafe fn evict_literals(&mut self, show_stack: ShowStack) -> Result<()> {
        // SAFETY: as the caller promises.
        let mut evict = |process: &mut Process| unsafe {
            process.collect_at_rest(&mut self.collections, Collection::Evicting, show_stack)
        };
        // The reasons of the killed are still needed, but their code may be gone.
        for process in self.table.queued_mut().filter(|process| process.is_killed()) {
            process.stack.clear();
            evict(process)?;
        }
        self.table.try_for_each(|mut process| {
            evict(&mut process)?;
            if process.has_state_flag(state_flag::HEAP_TOO_LARGE) {
                process.wake();
            }
            Ok(())
        })
    }
}

impl Scheduler {
    /// How many there have been, and the words that they freed.
    pub fn collection_totals(&self) -> (usize, usize) {
        (self.collections.count, self.collections.words_freed)
    }

    #[inline]
    pub fn take_traced_collections(&mut self) -> Vec<Collected> {
        take(&mut self.collections.traced)
    }

    pub fn watch_collections(&mut self, watch: Option<CollectionWatch>) {
        self.collections.watch = watch.map(|watch| Box::new((watch, Vec::new())));
    }

    pub fn slow_collections_by(&mut self, milliseconds: usize) {
        self.collections.delay = milliseconds;
    }

    pub fn take_noticed_collections(&mut self) -> Vec<Noticed> {
        self.collections.watch.as_mut().map(|it| take(&mut it.1)).unwrap_or_default()
    }
}
