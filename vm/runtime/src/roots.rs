//! Collecting a process: finding its roots in the registers and on the stack.

use sunbeam_term::{Collection, Collector, Result, Term};

use crate::emulator::is_continuation;
use crate::native::Native;
use crate::process::Process;
use crate::vm::Vm;

const MODEST_STACK_WORDS: usize = 64 * 1024;

impl Process {
    /// Collects a process that is not running, unless its heap must stay in place.
    pub fn collect(&mut self, native: &Native, collection: Collection) -> Result<()> {
        if self.has_hidden_roots() {
            return Ok(());
        }
        self.stack.shrink();
        self.collect_beside(native, collection, 0, &mut [])
    }

    #[inline(always)]
    fn collect_beside(
        &mut self,
        native: &Native,
        collection: Collection,
        need: usize,
        live: &mut [Term],
    ) -> Result<()> {
        self.collect_with(collection, need, |stack, paused, collector| {
            collector.roots(live);
            show_stack(native, stack.words_mut(), collector);
            if let Some(paused) = paused {
                paused.show_roots(collector);
            }
        })
    }
}

impl Vm {
    /// Collects the running process, keeping `live` X registers, and leaves `need` words of room.
    #[inline(always)]
    pub fn collect(&mut self, live: usize, need: usize) -> Result<()> {
        self.collect_as(Collection::Routine, live, need)
    }

    #[inline(never)]
    pub fn collect_as(&mut self, collection: Collection, live: usize, need: usize) -> Result<()> {
        if crate::lab::follows_phases() {
            return self.collect_probed(collection, live, need);
        }
        // A modest stack that is shallow now will likely be deep again.
        if collection != Collection::Routine || self.process.stack.size() > MODEST_STACK_WORDS {
            self.process.stack.shrink();
        }
        self.collect_once(collection, live, need)
            .or_else(|_| self.insist(|vm| vm.collect_once(collection, live, need)))
    }

    /// Makes no room if there is none.
    #[inline(never)]
    pub fn collect_once(&mut self, collection: Collection, live: usize, need: usize) -> Result<()> {
        self.process.collect_beside(&self.native, collection, need, &mut self.x[..live])
    }

    /// Grows the running process's stack if need be. The process may yield, so the stack must be whole.
    #[inline(always)]
    pub fn reserve_stack(&mut self, words: usize) -> Result<()> {
        self.process.stack.reserve(words).or_else(|_| self.insist(|vm| vm.process.stack.reserve(words)))
    }
}

/// Every word of an emulator frame is a term or a continuation. Native frames need their maps.
fn show_stack(native: &Native, mut words: &mut [Term], shown: &mut Collector) {
    shown.count(words.len());
    let bridge = native.bridge();
    // A copy whose address has not escaped can live in registers.
    let mut collector = *shown;
    while let Some(word) = words.split_off_first_mut() {
        if word.is_immediate() {
        } else if !is_continuation(*word) {
            collector.root(word);
        } else if *word == bridge {
            *shown = collector;
            let native_words = native.show_roots(words, shown);
            collector = *shown;
            words = &mut words[native_words..];
        }
    }
    *shown = collector;
}
