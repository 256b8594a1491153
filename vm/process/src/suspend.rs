//! Keeping a process from running: for `suspend_process`, a busy port or connection, a purge or a measurement.

use core::mem::take;

use sunbeam_term::{OrBadarg, Result, Term};

use crate::process::state_flag;
use crate::{Process, Scheduler};

impl Scheduler {
    pub fn add_suspender(&mut self, pid: Term) {
        let Some(process) = self.lookup_mut(pid) else { return };
        process.settings().suspenders += 1;
        process.state_flags |= state_flag::SUSPENDED;
    }

    pub fn drop_suspender(&mut self, pid: Term) {
        let Some(mut process) = self.table.entry(pid) else { return };
        process.settings().suspenders -= 1;
        if process.settings().suspenders == 0 {
            process.state_flags &= !state_flag::SUSPENDED;
            process.unpark();
        }
    }

    /// The running process suspends another. Tells whether its count of that went up.
    pub fn suspend(&mut self, pid: Term, only_once: bool) -> Result<bool> {
        let suspending = &mut self.process_mut().settings().suspending;
        if let Some(count) = suspending.get_mut(pid) {
            *count += usize::from(!only_once);
            return Ok(!only_once);
        }
        suspending.insert(pid, 1)?;
        self.add_suspender(pid);
        self.pause_timers(pid);
        Ok(true)
    }

    /// Undoes one [`Scheduler::suspend`].
    pub fn resume(&mut self, pid: Term) -> Result<()> {
        self.is_alive(pid).or_badarg()?;
        let suspending = &mut self.process_mut().settings().suspending;
        let count = suspending.get_mut(pid).or_badarg()?;
        *count -= 1;
        if *count == 0 {
            suspending.remove(pid);
            self.let_go(pid);
        }
        Ok(())
    }

    fn let_go(&mut self, pid: Term) {
        self.drop_suspender(pid);
        self.resume_timers(pid);
    }

    pub(crate) fn resume_all_suspended(&mut self) {
        let suspending = take(&mut self.process_mut().settings().suspending);
        suspending.iter().for_each(|(pid, _)| self.let_go(pid));
    }
}

impl Process {
    /// The processes that it has suspended, and how often.
    pub fn suspending(&self) -> impl Iterator<Item = (Term, usize)> {
        self.settings.iter().flat_map(|settings| settings.suspending.iter()).map(|(pid, &count)| (pid, count))
    }
}
