//! Who owns the processes, and the queues that they wait in.
//!
//! A process stays at one address from [`Table::insert`] until [`Table::free_running`]. While it runs,
//! `Vm::process` is a `Box` at that address, which is forgotten rather than dropped at the next switch.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem::replace;
use core::ptr::NonNull;

use sunbeam_term::{Fault, Reserved, Result, Term};

use super::Process;

const MODEST_COUNT: usize = 4096;
const FIRST_SIZE: usize = 256;

type Slot = Option<NonNull<Process>>;

/// Pids count upward, skipping those whose slot is taken. A pid's low bits are its slot, and the
/// table is at most half full, so few are skipped.
pub struct Table {
    /// A power of two of them.
    slots: Vec<Slot>,
    count: usize,
    next_number: u64,
    /// What `Vm::process` held at first.
    stand_in: Slot,
    cursor: usize,
    /// The most processes. It is looked at when the table grows, so only a power of two is exact.
    pub limit: usize,
}

impl Default for Table {
    fn default() -> Table {
        Table {
            slots: [None; FIRST_SIZE].into(),
            count: 0,
            next_number: 0,
            stand_in: None,
            cursor: 0,
            limit: usize::MAX,
        }
    }
}

impl Table {
    #[inline(always)]
    fn slot(&mut self, pid: Term) -> &mut Slot {
        let index = (pid.raw() >> Term::SMALL_SHIFT) as usize & (self.slots.len() - 1);
        // SAFETY: the length is a power of two, and the index is masked by it.
        unsafe { self.slots.get_unchecked_mut(index) }
    }

    /// `pid` may be any term.
    #[inline(always)]
    pub fn get_mut(&mut self, pid: Term) -> Option<&mut Process> {
        // SAFETY: a process leaves the table before it is freed.
        let process = unsafe { self.slot(pid).as_mut()?.as_mut() };
        (process.pid() == pid).then_some(process)
    }

    pub fn get(&self, pid: Term) -> Option<&Process> {
        let slot = self.slots[pid.as_pid()? as usize & (self.slots.len() - 1)];
        // SAFETY: as in `get_mut`.
        Some(unsafe { slot?.as_ref() }).filter(|process| process.pid() == pid)
    }

    /// Goes round the table, one slot a call.
    pub fn next_slot(&mut self) -> Option<&Process> {
        self.cursor = (self.cursor + 1) & (self.slots.len() - 1);
        // SAFETY: as in `get_mut`.
        Some(unsafe { self.slots[self.cursor]?.as_ref() })
    }

    /// `None` past the last slot.
    pub fn at_slot(&self, index: usize) -> Option<Option<&Process>> {
        // SAFETY: as in `get_mut`.
        Some(self.slots.get(index)?.map(|process| unsafe { process.as_ref() }))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Process> {
        // SAFETY: as in `get_mut`.
        self.slots.iter().flatten().map(|process| unsafe { process.as_ref() })
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Process> {
        // SAFETY: as in `get_mut`.
        self.slots.iter_mut().flatten().map(|process| unsafe { process.as_mut() })
    }

    /// The last that [`Table::free_pid`] gave.
    pub fn newest_pid(&self) -> Term {
        Term::pid(self.next_number - 1)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// A pid for the next [`Table::insert`].
    #[inline]
    pub fn free_pid(&mut self) -> Result {
        sunbeam_term::check_limit(self.count, MODEST_COUNT)?;
        if self.count * 2 >= self.slots.len() {
            self.grow()?;
        }
        loop {
            let pid = Term::pid(self.next_number);
            self.next_number += 1;
            if self.slot(pid).is_none() {
                return Ok(pid);
            }
        }
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        if self.count >= self.limit {
            return Err(Fault::SystemLimit);
        }
        let mut larger = Vec::new();
        larger.try_reserve_exact(2 * self.slots.len()).or(Err(Fault::SystemLimit))?;
        larger.extend_reserved((0..2 * self.slots.len()).map(|_| None));
        for process in replace(&mut self.slots, larger).into_iter().flatten() {
            // SAFETY: as in `get_mut`.
            *self.slot(unsafe { process.as_ref() }.pid()) = Some(process);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn insert(&mut self, process: Box<Process>) -> &mut Process {
        let process = Box::leak(process);
        *self.slot(process.pid()) = Some(NonNull::from(&mut *process));
        self.count += 1;
        process
    }

    /// The caller sees to it that the process, unless it is running, gets another turn.
    #[inline(always)]
    pub fn remove(&mut self, pid: Term) -> Option<&mut Process> {
        self.get_mut(pid)?;
        self.count -= 1;
        // SAFETY: as in `get_mut`.
        self.slot(pid).take().map(|mut process| unsafe { process.as_mut() })
    }

    pub fn remember_stand_in(&mut self, running: &mut Box<Process>) {
        self.stand_in = Some(NonNull::from(&mut **running));
    }

    /// Frees a process that has exited, and puts the stand-in in its place.
    #[inline(always)]
    pub fn free_running(&mut self, running: &mut Box<Process>) {
        self.remove(running.pid());
        if let Some(stand_in) = self.stand_in {
            // SAFETY: the stand-in's box was forgotten at a switch, and the running process is in no
            // queue, nor any longer in the table.
            *running = unsafe { Box::from_raw(stand_in.as_ptr()) };
        }
    }
}

#[derive(Default)]
pub struct QueueLink(Slot);

/// Linked through the processes, so it never allocates.
pub struct RunQueue {
    first: Slot,
    /// Meaningful only while there is a first.
    last: NonNull<Process>,
}

impl Default for RunQueue {
    fn default() -> RunQueue {
        RunQueue { first: None, last: NonNull::dangling() }
    }
}

impl RunQueue {
    /// The process must have come from the table, and be in no queue.
    #[inline(always)]
    pub fn push(&mut self, process: &mut Process) {
        process.queue_link.0 = None;
        let process = NonNull::from(process);
        match self.first {
            // SAFETY: a queued process is not freed.
            Some(_) => unsafe { self.last.as_mut().queue_link.0 = Some(process) },
            None => self.first = Some(process),
        }
        self.last = process;
    }

    /// Makes the first process the running one, and tells whether there was one.
    #[inline(always)]
    pub fn pop_into(&mut self, running: &mut Box<Process>) -> bool {
        let Some(first) = self.first else { return false };
        // SAFETY: it was a box once, and the only other box of a process is forgotten here.
        unsafe { core::ptr::from_mut(running).write(Box::from_raw(first.as_ptr())) };
        self.first = running.queue_link.0;
        true
    }

    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Process> {
        // SAFETY: a queued process is not freed, and is in the queue once.
        unsafe {
            let queued = core::iter::successors(self.first, |process| process.as_ref().queue_link.0);
            queued.map(|mut process| process.as_mut())
        }
    }

    pub fn length(&self) -> usize {
        // SAFETY: a queued process is not freed.
        core::iter::successors(self.first, |process| unsafe { process.as_ref() }.queue_link.0).count()
    }
}
