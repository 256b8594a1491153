//! Sending and receiving messages.

use sunbeam_platform::memory;
use sunbeam_term::identifier::Reference;
use sunbeam_term::{Fault, Heap, OrBadarg, OwnedTerm, Parcel, Refusal, Result, Term, flat_size};

use crate::{Alias, Host, Process, Scheduler, forget_watcher, kill_for_memory, remote_node};

/// Copying a message of more words in one go would hold up other processes.
pub(crate) const LONG_MESSAGE: usize = 32 << 10;
/// So many unread messages make their memory the receiver's fault.
pub const BACKLOG: usize = 4;

/// `Destination ! Message`.
#[inline]
pub fn send(vm: &mut impl Host, destination: Term, message: Term) -> Result {
    let sender = vm.pid();
    let Some(mut receiver) = vm.table.entry(destination) else {
        return send_indirectly(vm, destination, message);
    };
    let copy =
        if destination == sender { Some(message) } else { receiver.context.heap.copy_if_short(message) };
    if copy.is_none_or(|copy| receiver.mailbox.push(copy).is_err()) {
        return vm.send_measured(destination, message);
    }
    receiver.wake();
    Ok(message)
}

#[inline(never)]
fn send_indirectly(vm: &mut impl Host, destination: Term, message: Term) -> Result {
    let receiver = if let Some(alias) = destination.as_reference() {
        use_alias(vm, alias)
    } else if destination.is_atom() {
        Some(vm.whereis(destination).or_badarg()?)
    } else if let Some(node) = remote_node(destination) {
        return vm.send_remotely(node, destination, message);
    } else if let Some([name, node]) = destination.as_array() {
        (name.is_atom() && node.is_atom()).or_badarg()?;
        vm.whereis(name)
    } else if destination.as_port().is_some() {
        Some(destination)
    } else if destination.is_pid() || destination.is_port() || destination.is_reference() {
        None
    } else {
        return Err(Fault::Badarg);
    };
    match receiver {
        Some(port) if port.as_port().is_some() => vm.port_signal(port, message),
        Some(pid) => send(vm, pid, message),
        None => Ok(message),
    }
}

/// The pid to which an alias leads, if it is active.
#[inline(always)]
pub fn use_alias(vm: &mut impl Host, Reference { number, owner }: Reference) -> Option<Term> {
    let monitors = &mut vm.lookup_mut(owner)?.relations.ties.as_mut()?.monitors;
    match monitors.get_mut(number)?.alias {
        Alias::Inactive => return None,
        Alias::ReplyOrDemonitor => {
            let target = monitors.remove(number)?.target;
            forget_watcher(vm, target, number);
        }
        Alias::Explicit | Alias::Demonitor => {}
    }
    Some(owner)
}

/// Sends a copy of a term from anywhere, if the process is alive.
pub fn deliver(vm: &mut impl Host, pid: Term, message: Term) {
    deliver_with(vm, pid, |heap| heap.copy(message));
}

/// Sends what `build` makes on the receiver's heap. A process without memory for a message is
/// killed, as it would otherwise wait for it in vain.
#[inline]
pub fn deliver_with(vm: &mut impl Host, pid: Term, build: impl FnOnce(&mut Heap) -> Result) {
    let Some(mut receiver) = vm.table.entry(pid) else { return };
    match memory::with_loan(|| build(&mut receiver.context.heap))
        .and_then(|message| receiver.mailbox.push(message))
    {
        Ok(()) => {
            receiver.wake();
            if receiver.is_traced() {
                vm.trace_delivery(pid);
            }
        }
        Err(_) => kill_for_memory(vm, pid),
    }
}

impl Scheduler {
    #[inline(never)]
    fn send_measured(&mut self, destination: Term, message: Term) -> Result {
        let words = if destination == self.pid() { 0 } else { self.may_yield(|_| flat_size(message))? };
        let sent = self.copy_to_process(destination, message, words).and_then(|copy| {
            let Some((mut receiver, copy)) = self.table.entry(destination).zip(copy) else {
                return Ok(());
            };
            receiver.mailbox.push(copy).map(|()| receiver.wake())
        });
        sent.and(Ok(message)).map_err(|fault| self.fail_to_send(destination, words, fault))
    }

    /// Copies a term of so many words to another process's heap, if that is still alive. The running process
    /// may yield, so a long term is copied to a block of its own, which the heap then takes over.
    pub(crate) fn copy_to_process(&mut self, pid: Term, term: Term, words: usize) -> Result<Option<Term>> {
        let block = (words > LONG_MESSAGE).then(|| self.may_yield(|_| OwnedTerm::in_transit(term, words)));
        if let Some(Err(Fault::OutOfMemory)) = block {
            return self.copy_in_pieces(pid, term, words);
        }
        let block = block.transpose()?;
        let Some(receiver) = self.lookup_mut(pid) else { return Ok(None) };
        match block {
            Some(block) => receiver.context.heap.take(block),
            None if words == 0 => Ok(term),
            None => receiver.context.heap.copy_measured(term, words),
        }
        .map(Some)
    }

    #[cold]
    fn copy_in_pieces(&mut self, pid: Term, term: Term, words: usize) -> Result<Option<Term>> {
        let parcel = self.may_yield(|_| Parcel::in_pieces(term, words))?;
        self.lookup_mut(pid).map(|receiver| parcel.deliver(&mut receiver.context.heap)).transpose()
    }

    /// A message is its sender's burden, unless the receiver's unread ones are larger than both.
    #[cold]
    fn fail_to_send(&mut self, destination: Term, words: usize, fault: Fault) -> Fault {
        let least = self.process().own_charge().max(words * size_of::<Term>());
        let is_burdened = |receiver: &Process| {
            receiver.mailbox.messages().len() >= BACKLOG && receiver.own_charge() > least
        };
        let is_burdened = self.lookup(destination).is_some_and(is_burdened);
        self.context().refused(
            fault,
            if is_burdened { Refusal::OnBehalfOf(destination) } else { Refusal::BeforeChanges },
        )
    }

    /// Ends a `receive` by taking the message at the cursor.
    #[inline(always)]
    pub fn remove_message(&mut self) {
        self.process_mut().receive_timer.stop();
        self.process_mut().mailbox.remove();
    }

    #[inline(always)]
    pub fn end_timed_out_receive(&mut self) {
        self.process_mut().abort_receive();
    }
}
