//! What tracing needs of a process.

use alloc::vec::Vec;
use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;
use sunbeam_term::{Global, HeapUse, Result, Term, TryVec};

use super::{Process, Relations, state_flag};
use crate::vm::Vm;

/// A collection of a traced process, which has not been reported yet.
pub struct Collected {
    pub pid: Term,
    pub before: HeapUse,
    pub after: HeapUse,
    pub stack: usize,
}

static COLLECTED: Global<Vec<Collected>> = Global::new(Vec::new());

pub fn take_traced_collections() -> Vec<Collected> {
    COLLECTED.with(core::mem::take)
}

impl Process {
    #[inline(always)]
    pub fn is_traced(&self) -> bool {
        self.has_state_flag(state_flag::TRACED)
    }

    /// It gets settings too, since collecting and exiting look further only at a process that has some.
    pub fn set_traced(&mut self, is_traced: bool) {
        self.state_flags &= !state_flag::TRACED;
        if is_traced {
            self.state_flags |= state_flag::TRACED;
            self.settings();
        }
    }

    pub fn is_sensitive(&self) -> bool {
        self.flags().sensitive
    }

    pub fn relations(&self) -> &Relations {
        &self.relations
    }

    /// Grows by what it builds while it is traced.
    pub fn words_allocated(&self) -> usize {
        self.settings.as_ref().map_or(0, |settings| settings.words_collected)
            + self.context.heap.usage().young_used
    }

    /// Follows each collection of a process that has settings.
    pub(super) fn note_collection(&mut self) {
        let Some(before) = self.settings().before_collection.take().filter(|_| self.is_traced()) else {
            return;
        };
        self.settings().words_collected += before.young_used;
        let (pid, after, stack) = (self.pid(), self.context.heap.usage(), self.stack.depth());
        _ = COLLECTED.with(|collected| collected.try_push(Collected { pid, before, after, stack }));
        ATTENTION.store(true, Ordering::Relaxed);
    }
}

impl Vm {
    /// Sends a trace message, whose arrival is no event itself.
    pub fn deliver_untraced(&mut self, pid: Term, message: Term) -> Result<()> {
        let Some(receiver) = self.scheduler.table.get_mut(pid) else { return Ok(()) };
        receiver.mailbox.push(receiver.context.heap.copy(message)?)?;
        self.scheduler.queues.wake(receiver);
        Ok(())
    }

    pub fn newest_pid(&self) -> Term {
        self.scheduler.table.newest_pid()
    }
}
