//! The timeouts of `receive`, and the timers that send messages. Times are nanoseconds of the timers' clock.
//!
//! Both kinds wait in one priority queue, from which nothing is taken when it is cancelled. A process
//! keeps its entry from one `receive` to the next, so a timeout that does not expire costs a reading of
//! the clock and little else. Dead entries are weeded out whenever the queue has doubled.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use sunbeam_term::identifier::Reference;
use sunbeam_term::{Fault, OwnedTerm, Result, Term, WordMap, atom};

use crate::table::Table;
use crate::timer_pause::Pause;
use crate::{Host, Process, Scheduler, deliver_with};

pub const MILLISECOND: u64 = 1_000_000;
const LONGEST_TIMEOUT: usize = u32::MAX as usize;
const FEWEST_TO_WEED: usize = 64;

const STOPPED: u64 = 0;
const FIRED: u64 = 1;
const NEVER: u64 = u64::MAX;

pub struct ReceiveTimer {
    /// When the `receive` times out, or else `STOPPED`, `FIRED` or `NEVER`.
    deadline: u64,
    /// When its entry in the queue is due.
    queued_for: u64,
}

impl Default for ReceiveTimer {
    #[inline(always)]
    fn default() -> ReceiveTimer {
        ReceiveTimer { deadline: STOPPED, queued_for: NEVER }
    }
}

impl ReceiveTimer {
    #[inline(always)]
    pub fn stop(&mut self) {
        self.deadline = STOPPED;
    }
}

pub struct MessageTimer {
    pub deadline: u64,
    pub creator: Term,
    /// A pid or a name.
    pub destination: Term,
    pub message: OwnedTerm,
    /// Whether to send `{timeout, Reference, Message}`.
    pub wraps: bool,
}

impl MessageTimer {
    /// The process that it is charged to: its creator while that lives, and then its receiver.
    pub(crate) fn payer(&self, table: &Table, names: &WordMap<Term, Term>) -> Term {
        let receiver = || names.get(&self.destination).copied().unwrap_or(self.destination);
        table.get(self.creator).map_or_else(receiver, |creator| creator.pid())
    }

    pub(crate) fn bytes(&self) -> usize {
        // The table and the queue are half empty on average.
        2 * (size_of::<(u64, MessageTimer)>() + size_of::<(u64, Owner)>()) + self.message.bytes()
    }

    /// The death of its process cancels it.
    fn is_live(&self, table: &Table) -> bool {
        self.destination.is_atom() || table.get(self.destination).is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Reference(u64),
    Pid(u64),
}

#[derive(Default)]
pub struct Timers {
    queue: BinaryHeap<Reverse<(u64, Owner)>>,
    messages: WordMap<u64, MessageTimer>,
    /// By pid.
    pub(crate) pauses: WordMap<Term, Pause>,
    length_after_weeding: usize,
    next_weeding: u64,
    /// When the network or a port next has something to do, in monotonic time.
    io_is_due: Option<u64>,
}

impl Timers {
    #[cold]
    fn weed(&mut self, table: &Table) {
        self.messages.retain(|_, timer| timer.is_live(table));
        self.pauses.retain(|&pid, _| table.get(pid).is_some());
        self.queue.retain(|&Reverse((due, owner))| match owner {
            Owner::Reference(number) => self.messages.contains_key(&number),
            Owner::Pid(number) => {
                table.get(Term::pid(number)).is_some_and(|process| process.receive_timer.queued_for == due)
            }
        });
        self.length_after_weeding = self.queue.len();
    }

    pub(crate) fn messages(&self) -> impl Iterator<Item = &MessageTimer> {
        self.messages.values()
    }

    /// Cancels the timers that are charged to a process, and gives their bytes.
    pub(crate) fn cancel_those_of(&mut self, pid: Term, table: &Table, names: &WordMap<Term, Term>) -> usize {
        self.messages
            .extract_if(|_, timer| timer.payer(table, names) == pid)
            .map(|(_, timer)| timer.bytes())
            .sum()
    }

    pub(crate) fn destination(&self, number: u64) -> Option<Term> {
        self.messages.get(&number).map(|timer| timer.destination)
    }

    fn next_due(&self) -> Option<u64> {
        self.queue.peek().map(|&Reverse((due, _))| due)
    }
}

impl Scheduler {
    /// Called each time that a `receive` with a timeout has seen all its messages. `timeout` is good only the
    /// first time, since it may be in a register that waiting does not keep.
    #[inline]
    pub fn receive_has_timed_out(&mut self, timeout: Term) -> Result<bool> {
        match (self.process().receive_timer.deadline, timeout.as_usize()) {
            (FIRED, _) | (STOPPED, Some(0)) => Ok(true),
            (STOPPED, _) if timeout == atom::INFINITY => {
                self.process_mut().receive_timer.deadline = NEVER;
                Ok(false)
            }
            (STOPPED, Some(milliseconds @ ..=LONGEST_TIMEOUT)) => {
                let deadline = self.timer_time() + milliseconds as u64 * MILLISECOND;
                if deadline < self.process().receive_timer.queued_for {
                    self.queue_receive_timer(deadline)?;
                }
                self.process_mut().receive_timer.deadline = deadline;
                Ok(false)
            }
            (STOPPED, _) => {
                self.process_mut().mailbox.rewind();
                Err(Fault::Badarg)
            }
            _ => Ok(false),
        }
    }

    #[inline(never)]
    fn queue_receive_timer(&mut self, deadline: u64) -> Result<()> {
        let owner = Owner::Pid(self.pid().as_pid().unwrap_or_default());
        self.queue_timer(deadline, owner).inspect_err(|_| self.process_mut().mailbox.rewind())?;
        self.process_mut().receive_timer.queued_for = deadline;
        Ok(())
    }

    /// Has a `receive` that has a timeout wait without one, and gives its deadline.
    pub(crate) fn take_receive_deadline(&mut self, pid: Term) -> Option<u64> {
        let timer = &mut self.lookup_mut(pid)?.receive_timer;
        (!matches!(timer.deadline, STOPPED | FIRED | NEVER))
            .then(|| core::mem::replace(&mut timer.deadline, NEVER))
    }

    /// Without the memory, it times out at once.
    pub(crate) fn restart_receive_timer(&mut self, pid: Term, deadline: u64) {
        let is_queued = self.queue_timer(deadline, Owner::Pid(pid.as_pid().unwrap_or_default())).is_ok();
        let Some(mut process) = self.table.entry(pid) else { return };
        if is_queued {
            process.receive_timer = ReceiveTimer { deadline, queued_for: deadline };
        } else {
            process.receive_timer.deadline = FIRED;
            process.wake();
        }
    }

    pub(crate) fn requeue_message_timer(&mut self, number: u64) -> Result<()> {
        self.timer_deadline(number)
            .map_or(Ok(()), |deadline| self.queue_timer(deadline, Owner::Reference(number)))
    }

    fn queue_timer(&mut self, due: u64, owner: Owner) -> Result<()> {
        let timers = &mut self.timers;
        if timers.queue.len() >= 2 * timers.length_after_weeding + FEWEST_TO_WEED {
            timers.weed(&self.table);
        }
        timers.queue.try_reserve(1)?;
        let is_next = timers.next_due().is_none_or(|next| due < next);
        timers.queue.push(Reverse((due, owner)));
        if is_next {
            self.set_alarm();
        }
        Ok(())
    }

    fn set_alarm(&self) {
        let next = self.timers.next_due().map(|due| self.earliest_for(due));
        self.platform.set_alarm(next.into_iter().chain(self.timers.io_is_due).min());
    }

    /// While memory is short, timers for processes that have gone must not keep their messages until the queue has doubled.
    pub fn weed_timers(&mut self) {
        let now = self.platform.monotonic_time();
        if now >= self.timers.next_weeding {
            self.timers.next_weeding = now + 1000 * MILLISECOND;
            self.timers.weed(&self.table);
        }
    }

    pub fn start_timer(&mut self, number: u64, mut timer: MessageTimer) -> Result<()> {
        const MODEST_COUNT: usize = 1024;
        const MODEST_WORDS: usize = 128;
        let modest = if timer.message.words() <= MODEST_WORDS { MODEST_COUNT } else { 0 };
        sunbeam_term::check_limit(self.timers.messages.len(), modest)?;
        self.timers.messages.try_reserve(1).or(Err(sunbeam_term::Fault::SystemLimit))?;
        self.queue_timer(timer.deadline, Owner::Reference(number))?;
        timer.deadline = timer.deadline.saturating_sub(self.time_lost_by(timer.destination));
        self.timers.messages.insert(number, timer);
        Ok(())
    }

    pub fn timer_deadline(&self, number: u64) -> Option<u64> {
        let timer = self.timers.messages.get(&number)?;
        timer
            .is_live(&self.table)
            .then(|| timer.deadline.saturating_add(self.time_lost_by(timer.destination)))
    }

    /// The pid or name of each process that a timer is going to wake.
    pub fn timer_receivers(&self) -> impl Iterator<Item = Term> {
        let is_timed = |process: &&Process| !matches!(process.receive_timer.deadline, STOPPED | NEVER);
        let messages = self.timers.messages().filter(|timer| timer.is_live(&self.table));
        self.processes().filter(is_timed).map(Process::pid).chain(messages.map(|timer| timer.destination))
    }

    pub fn cancel_timer(&mut self, number: u64) {
        self.timers.messages.remove(&number);
    }

    /// Sets the alarm so that ports are polled no later than `due`, a monotonic time.
    pub fn poll_io_by(&mut self, due: u64) {
        let timers = &mut self.timers;
        if timers.io_is_due.is_none_or(|next| due < next) {
            timers.io_is_due = Some(due);
            self.set_alarm();
        }
    }
}

/// Fires the timers that are due, and sets the alarm for the next.
pub fn fire_timers(vm: &mut impl Host) {
    let now = vm.platform.monotonic_time();
    let timer_time = now - vm.timer_lag(now);
    while vm.timers.next_due().is_some_and(|due| due <= timer_time)
        && let Some(Reverse((due, owner))) = vm.timers.queue.pop()
    {
        match owner {
            Owner::Reference(number) if vm.may_pause_messages() && vm.put_off_timer(number, due) => {}
            Owner::Reference(number) => fire_message_timer(vm, number),
            Owner::Pid(number) => fire_receive_timer(vm, number, due),
        }
    }
    vm.timers.io_is_due.take_if(|due| *due <= now);
    vm.set_alarm();
}

fn fire_receive_timer(vm: &mut impl Host, number: u64, due: u64) {
    let Scheduler { table, timers, .. } = &mut **vm;
    let Some(mut process) = table.entry(Term::pid(number)) else { return };
    let timer = &mut process.receive_timer;
    if timer.queued_for != due {
        return;
    }
    timer.queued_for = NEVER;
    if timer.deadline == NEVER {
    } else if timer.deadline > due {
        // The entry was made for an earlier `receive`. Its place in the queue has just been freed.
        timer.queued_for = timer.deadline;
        timers.queue.push(Reverse((timer.deadline, Owner::Pid(number))));
    } else if timer.deadline != STOPPED {
        timer.deadline = FIRED;
        process.wake();
        if process.is_traced() {
            vm.trace_timeout(Term::pid(number));
        }
    }
}

fn fire_message_timer(vm: &mut impl Host, number: u64) {
    let Some(timer) = vm.timers.messages.remove(&number) else { return };
    let pid = vm.whereis(timer.destination).unwrap_or(timer.destination);
    deliver_with(vm, pid, |heap| {
        let message = heap.take(timer.message)?;
        if !timer.wraps {
            return Ok(message);
        }
        let reference = heap.reference(Reference { number, owner: Term::NIL })?;
        heap.tuple(&[atom::TIMEOUT, reference, message])
    });
}
