//! Collecting a process: finding its roots in the registers and on the stack.
//!
//! The engines collect the running process between instructions, where they know the live registers. What other
//! crates can ask for is `unsafe`, so a BIF cannot collect by accident while it holds a term.

use sunbeam_process::Scheduler;
use sunbeam_term::{Collection, Collector, Result, Term};

use crate::Engine;
use crate::emulator::Emulator;
use crate::interface::Executor;
use crate::native::Native;

const MODEST_STACK_WORDS: usize = 64 * 1024;

fn show_stack(emulator: &Emulator, native: &Native, mut words: &mut [Term], collector: &mut Collector) {
    collector.count(words.len());
    loop {
        let passed = emulator.show_roots(words, collector);
        words = &mut words[passed..];
        if words.is_empty() {
            return;
        }
        let passed = native.show_roots(words, collector);
        words = &mut words[passed..];
    }
}

impl Engine {
    /// Collects the running process, keeping `live` X registers, and leaves `need` words of room.
    #[inline(always)]
    pub(crate) fn collect(&mut self, live: usize, need: usize) -> Result<()> {
        self.collect_as(Collection::Routine, live, need)
    }

    #[inline(never)]
    pub(crate) fn collect_as(&mut self, collection: Collection, live: usize, need: usize) -> Result<()> {
        sunbeam_platform::mark!(Gc);
        if self.probes.follow_collections {
            return self.collect_probed(collection, live, need);
        }
        // A modest stack that is shallow now will likely be deep again.
        if collection != Collection::Routine || self.process().stack.size() > MODEST_STACK_WORDS {
            self.process_mut().stack.shrink();
        }
        self.collect_once(collection, live, need)
            .or_else(|_| self.retry_with_room(|vm| vm.collect_once(collection, live, need)))
    }

    /// Makes no room if there is none.
    #[inline(never)]
    pub(crate) fn collect_once(&mut self, collection: Collection, live: usize, need: usize) -> Result<()> {
        let Engine { scheduler, emulator, native, x, .. } = self;
        // SAFETY: between two instructions, the code has all its terms in these registers and on its stack.
        unsafe {
            scheduler.collect_running(collection, need, |words, collector| {
                collector.roots(&mut x[..live]);
                show_stack(emulator, native, words, collector);
            })
        }
    }

    /// Grows the running process's stack if need be. The process may yield, so the stack must be whole.
    #[inline(always)]
    pub(crate) fn reserve_stack(&mut self, words: usize) -> Result<()> {
        self.process_mut()
            .stack
            .reserve(words)
            .or_else(|_| self.retry_with_room(|vm| vm.process_mut().stack.reserve(words)))
    }

    /// The scheduler, and what it needs to read any stack.
    fn with_stack_maps(&mut self) -> (&mut Scheduler, impl Fn(&mut [Term], &mut Collector)) {
        let Engine { scheduler, emulator, native, .. } = self;
        (scheduler, |words, collector| show_stack(emulator, native, words, collector))
    }

    /// Collects the running process while all that it has is on its stack: before its turn, or as it hibernates.
    ///
    /// # Safety
    /// The caller may not use a term of its heap again.
    pub unsafe fn collect_chosen(&mut self, collection: Collection) -> Result<()> {
        let (scheduler, show_stack) = self.with_stack_maps();
        // SAFETY: as the caller promises.
        unsafe { scheduler.collect_chosen(collection, &show_stack) }
    }

    /// Tells whether there is such a process, and there was the memory to collect it.
    ///
    /// # Safety
    /// It must not be running, and the caller may not use a term of its heap again.
    pub unsafe fn collect_other(&mut self, pid: Term, collection: Collection) -> bool {
        let (scheduler, show_stack) = self.with_stack_maps();
        // SAFETY: as the caller promises.
        unsafe { scheduler.collect_other(pid, collection, &show_stack) }
    }

    /// # Safety
    /// No process may be running, and the caller may not use a term of any heap again.
    pub(crate) unsafe fn evict_literals(&mut self) -> Result<()> {
        let (scheduler, show_stack) = self.with_stack_maps();
        // SAFETY: as the caller promises.
        unsafe { scheduler.evict_literals(&show_stack) }
    }
}
