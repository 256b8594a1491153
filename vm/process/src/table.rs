//! The one owner of the processes, and the queues that they wait in.
//!
//! A process stays at one address from [`Table::insert`] until [`Table::free_running`]. The slots, the queues and
//! `running` all point at it, but every reference is lent by the table, so no two of them meet.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem::{offset_of, replace, take};
use core::ops::{Deref, DerefMut};
use core::ptr::NonNull;

use sunbeam_term::{Fault, Heap, Reserved, Result, Term, check_limit};

use crate::{Priority, Process};

const MODEST_COUNT: usize = 4096;
const FIRST_SIZE: usize = 256;

pub const RUNNING: usize = offset_of!(Table, running);

type Slot = Option<NonNull<Process>>;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Status {
    /// Waiting for a message or a timeout.
    #[default]
    Waiting,
    Hibernating,
    Queued,
    Running,
    /// Its turn came while it was suspended.
    Parked,
    /// It has left the processor for the last time.
    Exiting,
}

/// Only this module changes it, and so a process is in a queue exactly while it is `Queued`.
#[derive(Default)]
pub struct State(Status);

#[derive(Default)]
pub struct QueueLink(Slot);

impl Process {
    #[inline(always)]
    pub fn status(&self) -> Status {
        self.state.0
    }
}

/// Pids count upward, skipping those whose slot is taken. A pid's low bits are its slot, and the
/// table is at most half full, so few are skipped.
#[repr(C)]
pub struct Table {
    /// The process that has the processor or had it last, or else `stand_in`.
    running: NonNull<Process>,
    queues: Queues,
    /// A power of two of them.
    slots: Vec<Slot>,
    count: usize,
    next_number: u64,
    /// Has no pid, and is never queued or freed.
    stand_in: NonNull<Process>,
    cursor: usize,
    /// The most processes. It is looked at when the table grows, so only a power of two is exact.
    limit: usize,
}

/// A process, lent together with the queues so that it can be woken.
pub struct Entry<'a> {
    process: NonNull<Process>,
    queues: &'a mut Queues,
}

impl Entry<'_> {
    #[inline(always)]
    pub fn wake(&mut self) {
        if matches!(self.status(), Status::Waiting | Status::Hibernating) {
            self.queues.push(self.process);
        }
    }

    #[inline(always)]
    pub fn unpark(&mut self) {
        if self.status() == Status::Parked {
            self.queues.push(self.process);
        }
    }
}

impl Deref for Entry<'_> {
    type Target = Process;

    #[inline(always)]
    fn deref(&self) -> &Process {
        // SAFETY: the entry borrows the whole table.
        unsafe { self.process.as_ref() }
    }
}

impl DerefMut for Entry<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Process {
        // SAFETY: as in `deref`.
        unsafe { self.process.as_mut() }
    }
}

impl Table {
    pub fn new(limit: usize) -> Table {
        let stand_in = Box::leak(Box::new(Process::new(Term::NONE, Heap::default()))).into();
        let (queues, slots) = (Queues::default(), [None; FIRST_SIZE].into());
        Table { running: stand_in, queues, slots, count: 0, next_number: 0, stand_in, cursor: 0, limit }
    }

    #[inline(always)]
    pub fn running(&self) -> &Process {
        // SAFETY: `free_running` puts the stand-in in the place of the process that it frees.
        unsafe { self.running.as_ref() }
    }

    #[inline(always)]
    pub fn running_mut(&mut self) -> &mut Process {
        // SAFETY: as in `running`.
        unsafe { self.running.as_mut() }
    }

    #[inline(always)]
    fn index(&self, pid: Term) -> usize {
        (pid.raw() >> Term::SMALL_SHIFT) as usize & (self.slots.len() - 1)
    }

    #[inline(always)]
    fn slot(&mut self, pid: Term) -> &mut Slot {
        let index = self.index(pid);
        // SAFETY: the length is a power of two, and the index is masked by it.
        unsafe { self.slots.get_unchecked_mut(index) }
    }

    /// `pid` may be any term.
    #[inline(always)]
    fn find(&self, pid: Term) -> Slot {
        // SAFETY: the index is as in `slot`, and a process leaves its slot before it is freed.
        unsafe { self.slots.get_unchecked(self.index(pid)).filter(|process| process.as_ref().pid() == pid) }
    }

    #[inline(always)]
    pub fn get(&self, pid: Term) -> Option<&Process> {
        // SAFETY: as in `find`.
        self.find(pid).map(|process| unsafe { process.as_ref() })
    }

    #[inline(always)]
    pub fn get_mut(&mut self, pid: Term) -> Option<&mut Process> {
        // SAFETY: as in `find`.
        self.find(pid).map(|mut process| unsafe { process.as_mut() })
    }

    #[inline(always)]
    pub fn entry(&mut self, pid: Term) -> Option<Entry<'_>> {
        self.find(pid).map(|process| Entry { process, queues: &mut self.queues })
    }

    /// Goes round the table, one slot a call.
    pub fn next_slot(&mut self) -> Option<&Process> {
        self.cursor = (self.cursor + 1) & (self.slots.len() - 1);
        self.at_slot(self.cursor)?
    }

    /// `None` past the last slot.
    pub fn at_slot(&self, index: usize) -> Option<Option<&Process>> {
        // SAFETY: as in `find`.
        Some(self.slots.get(index)?.map(|process| unsafe { process.as_ref() }))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Process> {
        // SAFETY: as in `find`.
        self.slots.iter().flatten().map(|process| unsafe { process.as_ref() })
    }

    pub fn try_for_each(&mut self, mut visit: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        self.slots
            .iter()
            .flatten()
            .try_for_each(|&process| visit(Entry { process, queues: &mut self.queues }))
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
        check_limit(self.count, MODEST_COUNT)?;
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
            // SAFETY: as in `find`.
            *self.slot(unsafe { process.as_ref() }.pid()) = Some(process);
        }
        Ok(())
    }

    /// Takes a new process, and queues it.
    #[inline(always)]
    pub fn insert(&mut self, process: Box<Process>) {
        let (pid, process) = (process.pid(), Box::leak(process).into());
        *self.slot(pid) = Some(process);
        self.count += 1;
        self.queues.push(process);
    }

    /// The caller sees to it that the process, unless it is running, gets another turn.
    #[inline(always)]
    pub fn remove(&mut self, pid: Term) -> Option<Entry<'_>> {
        let process = self.find(pid)?;
        (*self.slot(pid), self.count) = (None, self.count - 1);
        Some(Entry { process, queues: &mut self.queues })
    }

    /// Frees a process that has exited, and puts the stand-in in its place.
    #[inline(always)]
    pub fn free_running(&mut self) {
        self.remove(self.running().pid());
        if self.running().status() == Status::Queued {
            self.queues.remove(self.running);
        }
        let process = replace(&mut self.running, self.stand_in);
        if process != self.stand_in {
            // SAFETY: `insert` leaked this box, and it is no longer in a slot or a queue.
            drop(unsafe { Box::from_raw(process.as_ptr()) });
        }
    }

    /// Makes the first queued process the running one, and tells whether there was one.
    #[inline(always)]
    pub fn run_next(&mut self) -> bool {
        let Queues { normal, high, max } = &mut self.queues;
        let Some(next) = max.pop().or_else(|| high.pop()).or_else(|| normal.pop()) else { return false };
        self.running = next;
        self.running_mut().state.0 = Status::Running;
        true
    }

    /// Has the running process leave the processor without a place in a queue.
    #[inline(always)]
    pub fn leave_as(&mut self, status: Status) {
        assert!(status != Status::Queued);
        let state = &mut self.running_mut().state;
        if state.0 != Status::Queued {
            state.0 = status;
        }
    }

    /// Queues the running process by its priority, or else behind all others.
    #[inline(always)]
    pub fn requeue(&mut self, is_last: bool) {
        match (self.running().status(), is_last) {
            (Status::Running | Status::Exiting, false) => self.queues.push(self.running),
            (Status::Running | Status::Exiting, true) => self.queues.normal.push(self.running),
            _ => {}
        }
    }

    #[inline]
    pub fn has_queued(&self) -> bool {
        let Queues { normal, high, max } = &self.queues;
        normal.first.is_some() || high.first.is_some() || max.first.is_some()
    }

    /// In the order of their turns. Those that have been killed are nowhere else.
    pub fn queued(&self) -> impl Iterator<Item = &Process> {
        // SAFETY: a queued process is not freed.
        self.queues.iter().map(|process| unsafe { process.as_ref() })
    }

    pub fn queued_mut(&mut self) -> impl Iterator<Item = &mut Process> {
        // SAFETY: a queued process is not freed, and is in one queue, once.
        self.queues.iter().map(|mut process| unsafe { process.as_mut() })
    }
}

/// Low priority shares the queue of normal priority, and takes one turn in eight.
#[derive(Default)]
struct Queues {
    normal: RunQueue,
    high: RunQueue,
    max: RunQueue,
}

impl Queues {
    #[inline(always)]
    fn push(&mut self, process: NonNull<Process>) {
        // SAFETY: it is one of the table's.
        match unsafe { process.as_ref() }.priority {
            Priority::Normal | Priority::Low => &mut self.normal,
            Priority::High => &mut self.high,
            Priority::Max => &mut self.max,
        }
        .push(process);
    }

    #[cold]
    fn remove(&mut self, process: NonNull<Process>) {
        for queue in [&mut self.normal, &mut self.high, &mut self.max] {
            let mut all = take(queue);
            core::iter::from_fn(|| all.pop())
                .filter(|&other| other != process)
                .for_each(|other| queue.push(other));
        }
    }

    fn iter(&self) -> impl Iterator<Item = NonNull<Process>> {
        // SAFETY: a queued process is not freed.
        let next = |process: &NonNull<Process>| unsafe { process.as_ref() }.queue_link.0;
        [&self.max, &self.high, &self.normal]
            .into_iter()
            .flat_map(move |queue| core::iter::successors(queue.first, next))
    }
}

/// Linked through the processes, so it never allocates.
struct RunQueue {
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
    #[inline(always)]
    fn push(&mut self, process: NonNull<Process>) {
        // SAFETY: both are the table's, and it has lent neither.
        unsafe {
            ((*process.as_ptr()).queue_link.0, (*process.as_ptr()).state.0) = (None, Status::Queued);
            match self.first {
                Some(_) => self.last.as_mut().queue_link.0 = Some(process),
                None => self.first = Some(process),
            }
        }
        self.last = process;
    }

    #[inline(always)]
    fn pop(&mut self) -> Slot {
        // SAFETY: a queued process is not freed.
        self.first.inspect(|first| self.first = unsafe { first.as_ref() }.queue_link.0)
    }
}
