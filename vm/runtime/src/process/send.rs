//! Sending and receiving messages.

use sunbeam_platform::memory;
use sunbeam_term::identifier::Reference;
use sunbeam_term::{Fault, Heap, OrBadarg, Result, Term};

use super::relations::Alias;
use crate::distribution::{SendOptions, remote_node};
use crate::vm::Vm;

impl Vm {
    /// `Destination ! Message`.
    #[inline]
    pub fn send(&mut self, destination: Term, message: Term) -> Result {
        let sender = self.process.pid();
        let Some(receiver) = self.scheduler.table.get_mut(destination) else {
            return self.send_indirectly(destination, message);
        };
        let copy = if destination == sender { Ok(message) } else { receiver.context.heap.copy(message) };
        if copy.and_then(|copy| receiver.mailbox.push(copy)).is_err() {
            return self.fail_to_send(destination, message);
        }
        self.scheduler.queues.wake(receiver);
        Ok(message)
    }

    #[inline(never)]
    fn send_indirectly(&mut self, destination: Term, message: Term) -> Result {
        let receiver = if let Some(alias) = destination.as_reference() {
            self.use_alias(alias)
        } else if destination.is_atom() {
            Some(self.whereis(destination).or_badarg()?)
        } else if let Some(node) = remote_node(destination) {
            return self.send_remotely(node, destination, message, SendOptions::DEFAULT, message);
        } else if let Some([name, node]) = destination.as_array() {
            (name.is_atom() && node.is_atom()).or_badarg()?;
            self.whereis(name)
        } else if destination.as_port().is_some() {
            Some(destination)
        } else if destination.is_pid() || destination.is_port() || destination.is_reference() {
            None
        } else {
            return Err(Fault::Badarg);
        };
        match receiver {
            Some(port) if port.as_port().is_some() => self.port_signal(port, message, message),
            Some(pid) => self.send(pid, message),
            None => Ok(message),
        }
    }

    /// The pid to which an alias leads, if it is active.
    #[inline(always)]
    pub fn use_alias(&mut self, Reference { number, owner }: Reference) -> Option<Term> {
        let watches = &mut self.process_mut(owner)?.relations.ties.as_mut()?.watches;
        match watches.get_mut(number)?.alias {
            Alias::Inactive => return None,
            Alias::ReplyOrDemonitor => {
                let target = watches.remove(number)?.target;
                self.forget_watcher(target, number);
            }
            Alias::Explicit | Alias::Demonitor => {}
        }
        Some(owner)
    }

    /// Sends a copy of a term from anywhere, if the process is alive.
    pub fn deliver(&mut self, pid: Term, message: Term) {
        self.deliver_with(pid, |heap| heap.copy(message));
    }

    /// Sends what `build` makes on the receiver's heap. A process without memory for a message is
    /// killed, as it would otherwise wait for it in vain.
    #[inline]
    pub fn deliver_with(&mut self, pid: Term, build: impl FnOnce(&mut Heap) -> Result) {
        let Some(receiver) = self.scheduler.table.get_mut(pid) else { return };
        match memory::with_loan(|| build(&mut receiver.context.heap))
            .and_then(|message| receiver.mailbox.push(message))
        {
            Ok(()) => {
                self.scheduler.queues.wake(receiver);
                if receiver.is_traced() {
                    self.trace_delivery(pid);
                }
            }
            Err(_) => self.kill_for_memory(pid),
        }
    }

    /// Ends a `receive` by taking the message at the cursor.
    #[inline(always)]
    pub fn remove_message(&mut self) {
        self.process.receive_timer.stop();
        self.process.mailbox.remove();
    }

    #[inline(always)]
    pub fn end_timed_out_receive(&mut self) {
        self.process.receive_timer.stop();
        self.process.mailbox.rewind();
    }
}
