//! What tracing needs of a process.

use sunbeam_term::{Result, Term};

use crate::process::state_flag;
use crate::{Process, Scheduler};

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

    /// Counts a message that it receives as built by itself.
    pub fn count_received(&mut self, words: usize) {
        self.settings().words_counted += words;
    }

    /// Grows by what it builds while it is traced.
    pub fn words_allocated(&self) -> usize {
        self.settings.as_ref().map_or(0, |settings| settings.words_counted)
            + self.context.heap.usage().young_used
    }
}

impl Scheduler {
    /// Sends a trace message, whose arrival is no event itself.
    pub fn deliver_untraced(&mut self, pid: Term, message: Term) -> Result<()> {
        let Some(mut receiver) = self.table.entry(pid) else { return Ok(()) };
        let copy = receiver.context.heap.copy(message)?;
        receiver.mailbox.push(copy)?;
        receiver.wake();
        Ok(())
    }
}
