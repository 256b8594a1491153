//! Sending, and holding back senders whose peer does not read.
//!
//! The network takes whatever is sent, and queues what it has no room for. A send that brings a queue
//! to the high watermark gets no reply until the queue is down to the low one, and meanwhile the port is busy.

use alloc::vec::Vec;
use core::mem::take;

use sunbeam_bytes::packet::PacketType;
use sunbeam_platform::{ByteQueue, Errno};
use sunbeam_process as process;
use sunbeam_term::build::Build;
use sunbeam_term::{OwnedTerm, Result, Term, TryVec, atom};

use super::input::packet_type;
use super::{State, Tcp};
use crate::Host;
use crate::inet::endpoint::Sender;
use crate::inet::options::Opt;
use crate::inet::protocol::{Answer, INVALID, Outcome, Reason};
use crate::port::set_port_busy;

const LONGEST_HEADER: usize = 4;

#[derive(Default)]
pub struct Output {
    /// The bytes in the network's queue, when it was last asked.
    pub queued: usize,
    pub is_busy: bool,
    /// When those who are held give up.
    deadline: u64,
    held: Vec<(Term, Option<OwnedTerm>)>,
    /// The processes that wait for the queue to be empty.
    subscribers: Vec<Term>,
    is_shut_down: bool,
}

impl Tcp {
    pub(super) fn send(
        &mut self,
        vm: &mut impl Host,
        sender: Option<Sender>,
        bytes: &mut ByteQueue,
        has_more: bool,
    ) -> Result<()> {
        let socket = match self.connection() {
            Ok(socket) => socket,
            Err(_) if take(&mut self.unreported.to_sender) => {
                return self.reply(vm, sender, Err(self.unreported.reason()));
            }
            Err(reason) => return self.reply(vm, sender, Err(reason)),
        };
        if let PacketType::Prefixed(width) = packet_type(&self.endpoint.options, false) {
            bytes.prepend(&(bytes.len() as u32).to_be_bytes()[LONGEST_HEADER - usize::from(width)..])?;
        }
        self.endpoint.statistics.sent.count(bytes.len());
        let network = vm.io_mut().network();
        let sent = if has_more { network.send_with_next(socket, bytes) } else { network.send(socket, bytes) };
        let was_queued = match sent.and_then(|()| network.queued(socket)) {
            Ok(queued) => core::mem::replace(&mut self.output.queued, queued),
            Err(errno) => {
                self.fail_output(vm, sender, errno);
                return Ok(());
            }
        };
        if was_queued == 0 || self.output.queued < self.endpoint.options[Opt::HighWatermark].max(1) as usize {
            self.reply(vm, sender, Ok(()))
        } else if sender.is_some() && !self.endpoint.options.is(Opt::SendTimeout) {
            self.reply(vm, sender, Err(Reason::Timeout))
        } else {
            self.hold(vm, sender)
        }
    }

    fn reply(&self, vm: &mut impl Host, sender: Option<Sender>, outcome: Outcome) -> Result<()> {
        sender.into_iter().for_each(|sender| self.endpoint.reply(vm, sender, outcome));
        Ok(())
    }

    fn hold(&mut self, vm: &mut impl Host, sender: Option<Sender>) -> Result<()> {
        if let Some(Sender { pid, tag }) = sender {
            self.output.held.try_push((pid, tag.map(OwnedTerm::new).transpose()?))?;
        }
        if !self.output.is_busy {
            self.output.is_busy = true;
            self.output.deadline = self.endpoint.deadline(vm, self.endpoint.options[Opt::SendTimeout]);
            set_port_busy(vm, self.endpoint.port(), true);
        }
        Ok(())
    }

    /// Tells whether any were held.
    pub(super) fn release_senders(&mut self, vm: &mut impl Host, outcome: Outcome) -> bool {
        let (held, port) = (take(&mut self.output.held), self.endpoint.port());
        for (pid, tag) in &held {
            self.endpoint.reply(vm, Sender { pid: *pid, tag: tag.as_ref().map(OwnedTerm::term) }, outcome);
        }
        if take(&mut self.output.is_busy) {
            set_port_busy(vm, port, false);
        }
        !held.is_empty()
    }

    pub(super) fn time_out_senders(&mut self, vm: &mut impl Host, now: u64) {
        if self.output.is_busy && self.output.deadline > now {
            self.endpoint.time_out_by(vm, self.output.deadline);
        } else if self.output.is_busy {
            self.release_senders(vm, Err(Reason::Timeout));
            if self.endpoint.options.is(Opt::SendTimeoutClose) {
                self.end(vm);
            }
        }
    }

    #[inline]
    pub(super) fn watch_queue(&mut self, vm: &mut impl Host) {
        let Ok(socket) = self.connection() else { return };
        match vm.io_mut().network().queued(socket) {
            Ok(queued) => self.output.queued = queued,
            Err(errno) => return self.fail_output(vm, None, errno),
        }
        if self.output.is_busy && self.output.queued <= self.endpoint.options[Opt::LowWatermark] as usize {
            self.release_senders(vm, Ok(()));
        }
        if self.output.queued == 0 && !self.output.subscribers.is_empty() {
            self.tell_subscribers(vm);
        }
    }

    pub(super) fn subscribe(&mut self, vm: &mut impl Host, event: u8, answer: &mut Answer) -> Outcome {
        if self.output.queued > 0 {
            self.output.subscribers.try_push(vm.pid())?;
        }
        answer.put_item(event, &(self.output.queued as u32).to_be_bytes())
    }

    fn tell_subscribers(&mut self, vm: &mut impl Host) {
        for pid in take(&mut self.output.subscribers) {
            process::deliver_with(vm, pid, |heap| (atom::EMPTY_OUT_Q, self.endpoint.port()).build(heap));
        }
    }

    pub(super) fn abandon_output(&mut self, vm: &mut impl Host) {
        self.output.queued = 0;
        self.release_senders(vm, Err(Reason::Closed));
        self.tell_subscribers(vm);
    }

    pub(super) fn shut_down(&mut self, vm: &mut impl Host, direction: u8) -> Outcome {
        let (reading, writing) = match direction {
            0 => (true, false),
            1 => (false, true),
            2 => (true, true),
            _ => return Err(INVALID),
        };
        vm.io_mut().network().shut_down(self.connection()?, reading, writing)?;
        self.output.is_shut_down |= writing;
        vm.io_mut().poll_again(self.endpoint.number);
        Ok(())
    }

    #[cold]
    fn fail_output(&mut self, vm: &mut impl Host, sender: Option<Sender>, errno: Errno) {
        let is_reset =
            errno == Errno::ConnectionReset || errno == Errno::BrokenPipe && !self.output.is_shut_down;
        let is_shown = is_reset && self.endpoint.options.is(Opt::ShowReset);
        let (is_active, reason) = (
            self.endpoint.is_active(),
            if is_shown { Errno::ConnectionReset.into() } else { Reason::Closed },
        );
        let had_senders = self.release_senders(vm, Err(reason)) || sender.is_some();
        _ = self.reply(vm, sender, Err(reason));
        if is_active {
            self.announce_end(vm, is_shown.then_some(Errno::ConnectionReset), atom::NORMAL);
        } else {
            self.unreported.to_sender |= !had_senders;
            (self.unreported.to_receiver, self.unreported.is_reset) = (true, is_shown);
        }
        if self.state != State::Ended {
            self.end(vm);
        }
    }
}
