//! Encoding signals, the queue in which they wait for their controller, and holding back those who fill it.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::mem::take;
use core::sync::atomic::Ordering;

use sunbeam_io as io;
use sunbeam_platform::ATTENTION;
use sunbeam_process as process;
use sunbeam_term::build::Build;
use sunbeam_term::external::{EncodeOptions, Encoder, Output};
use sunbeam_term::{
    Footprint, Heap, OrBadarg, Pending, Reserved, Resource, Result, Term, TryVec, atom, flat_size,
};

use crate::packet::Outgoing;
use crate::protocol::{alternate_action, flag, operation};
use crate::{Distribution, Host, connect};

/// Enough for any control message, apart from the terms that it points at.
pub const CONTROL_WORDS: usize = 48;
pub const BYTES_PER_REDUCTION: usize = 32;
/// The bytes of a message that are encoded without a pause.
const ENCODED_AT_ONCE: usize = 32 << 10;
/// The packets that a port is given before processes get a turn.
const PACKETS_AT_ONCE: usize = 64;

#[derive(Default)]
pub struct Queue {
    /// Encoded signals, each with the capability flags that the peer needs for it.
    signals: VecDeque<(Outgoing, u64)>,
    /// The signals' weight, which is held against `+zdbbl`.
    pub bytes: usize,
    pub suspended: Vec<Term>,
}

impl Queue {
    fn push(&mut self, signal: Outgoing, needs: u64) -> Result<()> {
        self.signals.try_reserve(1)?;
        self.bytes += signal.weight();
        self.signals.push_reserved((signal, needs));
        Ok(())
    }

    fn pop(&mut self) -> Option<Outgoing> {
        self.signals.pop_front().map(|(signal, _)| signal).inspect(|signal| self.bytes -= signal.weight())
    }

    pub fn held(&self) -> usize {
        self.signals.iter().map(|entry| size_of_val(entry) + entry.0.held()).sum()
    }

    fn next_packet(&mut self, may_fragment: bool) -> Result<Option<Vec<u8>>> {
        match self.signals.front_mut() {
            Some((signal, _)) if may_fragment && signal.goes_in_fragments() => {
                let before = signal.weight();
                let (fragment, is_last) = signal.next_fragment()?;
                self.bytes -= before - signal.weight();
                if is_last {
                    self.pop();
                }
                Ok(Some(fragment))
            }
            _ => self.pop().map(|signal| signal.into_packet(may_fragment)).transpose(),
        }
    }

    /// Gives the senders who were suspended, since what they waited for may be gone.
    pub fn keep_supported(&mut self, flags: u64) -> Vec<Term> {
        self.signals.retain(|(_, needs)| flag::suffice(flags, *needs));
        self.bytes = self.signals.iter().map(|(signal, _)| signal.weight()).sum();
        take(&mut self.suspended)
    }
}

/// What `erlang:send/3` may do to get a message out.
#[derive(Clone, Copy)]
pub struct SendOptions {
    pub is_priority: bool,
    pub may_connect: bool,
    pub may_suspend: bool,
}

impl SendOptions {
    pub const DEFAULT: SendOptions = SendOptions { is_priority: false, may_connect: true, may_suspend: true };
}

pub fn ask_for_attention() {
    ATTENTION.store(true, Ordering::Relaxed);
}

fn encode(control: impl Build) -> Result<Outgoing> {
    // Never collected, so it may point into other heaps.
    let mut scratch = Heap::with_capacity(CONTROL_WORDS)?;
    Outgoing::new(control.build(&mut scratch)?)
}

/// A message that is being encoded.
#[derive(Default)]
struct Draft {
    signal: Outgoing,
    needs: u64,
    may_suspend: bool,
}

/// Queues a signal of the running process. It is dropped if the node is not connected, or lacks a
/// capability that it `needs`.
pub(crate) fn signal(
    vm: &mut impl Host,
    node: Term,
    needs: u64,
    control: impl Build,
    payload: Option<Term>,
) -> Result<()> {
    if !vm.distribution_mut().connection(node).is_some_and(|connection| connection.supports(needs)) {
        return Ok(());
    }
    let mut signal = encode(control)?;
    if let Some(payload) = payload {
        Encoder::bare(payload)?.run(&mut signal, usize::MAX)?;
    }
    vm.context().spend(signal.position() / BYTES_PER_REDUCTION);
    vm.distribution_mut().enqueue(node, needs, signal)
}

/// Sends to a pid, an alias or `{Name, Node}`. Gives `sent`, or else `noconnect` or `nosuspend`.
#[inline(never)]
pub fn send_remotely(
    vm: &mut impl Host,
    node: Term,
    to: Term,
    message: Term,
    options: SendOptions,
    sent: Term,
) -> Result {
    if !options.may_connect && vm.distribution_mut().connection(node).is_none() {
        return Ok(atom::NOCONNECT);
    } else if !options.may_suspend && is_busy(vm, node) {
        return Ok(atom::NOSUSPEND);
    } else if !connect(vm, node)? {
        return Ok(sent);
    }
    let from = vm.pid();
    if options.is_priority && to.is_reference() {
        vm.may_yield(|_| flat_size(message))?;
        let action = alternate_action::PRIORITY | alternate_action::TO_ALIAS;
        signal(vm, node, flag::ALTACT_SIG, (operation::ALTACT_SIG_SEND, action, from, to), Some(message))?;
        signal(
            vm,
            node,
            flag::NO_ALTACT_SIG | flag::ALIAS,
            (operation::ALIAS_SEND, from, to),
            Some(message),
        )?;
        return if options.may_suspend { after_signal(vm, node, sent) } else { Ok(sent) };
    }
    let (signal, needs) = match to.as_array() {
        Some([name, _]) => (encode((operation::REG_SEND, from, "", name))?, flag::NONE),
        None if to.is_pid() => (encode((operation::SEND, "", to))?, flag::NONE),
        None => (encode((operation::ALIAS_SEND, from, to))?, flag::ALIAS),
    };
    let draft = Draft { signal, needs, may_suspend: options.may_suspend };
    encode_and_send(vm, node, draft, &mut Encoder::bare(message)?, sent)
}

fn encode_and_send<H: Host>(
    vm: &mut H,
    node: Term,
    mut draft: Draft,
    encoder: &mut Encoder,
    sent: Term,
) -> Result {
    let before = draft.signal.position();
    let is_done = vm.may_yield(|_| encoder.run(&mut draft.signal, ENCODED_AT_ONCE))?;
    vm.context().spend((draft.signal.position() - before) / BYTES_PER_REDUCTION);
    if is_done {
        vm.distribution_mut().enqueue(node, draft.needs, draft.signal)?;
        return if draft.may_suspend { after_signal(vm, node, sent) } else { Ok(sent) };
    }
    let mut state = Vec::from([node, sent, vm.heap().paused_state(Resource::new(RefCell::new(draft)))?]);
    encoder.suspend(&mut state)?;
    let resume = |vm: &mut H, state: &[Term]| {
        let (&[node, sent, draft], tasks) = state.split_first_chunk().or_badarg()?;
        let draft = draft.as_resource::<RefCell<Draft>>().or_badarg()?.take();
        encode_and_send(vm, node, draft, &mut Encoder::resume(EncodeOptions::default(), tasks)?, sent)
    };
    Err(vm.pause_bif(resume, &state))
}

/// `exit/2,3`, to a pid or an alias.
pub fn exit_remotely(vm: &mut impl Host, node: Term, to: Term, reason: Term, is_priority: bool) -> Result {
    // One that could never fit fails here, where other processes go on meanwhile.
    vm.may_yield(|_| flat_size(reason))?;
    if to.is_pid() {
        return signal_and_return(vm, node, (operation::EXIT2, vm.pid(), to, reason));
    }
    if connect(vm, node)? {
        let priority = if is_priority { alternate_action::PRIORITY } else { 0 };
        let action = alternate_action::EXIT | alternate_action::TO_ALIAS | priority;
        signal(vm, node, flag::ALTACT_SIG, (operation::ALTACT_SIG_SEND, action, vm.pid(), to), Some(reason))?;
    }
    after_signal(vm, node, atom::TRUE)
}

pub fn set_remote_group_leader(vm: &mut impl Host, node: Term, leader: Term, pid: Term) -> Result {
    signal_and_return(vm, node, (operation::GROUP_LEADER, leader, pid))
}

fn signal_and_return(vm: &mut impl Host, node: Term, control: impl Build) -> Result {
    if connect(vm, node)? {
        signal(vm, node, flag::NONE, control, None)?;
    }
    after_signal(vm, node, atom::TRUE)
}

/// Whether the running process would have to wait for the node's queue.
fn is_busy(vm: &mut impl Host, node: Term) -> bool {
    let limit = vm.options.limits.distribution_buffer;
    vm.distribution_mut().connection(node).is_some_and(|connection| connection.output.bytes >= limit)
        && !vm.process().sends_without_limit()
}

/// Ends a BIF that has signalled to the node. The process is first suspended while the queue is long.
pub fn after_signal(vm: &mut impl Host, node: Term, value: Term) -> Result {
    if !is_busy(vm, node) {
        return Ok(value);
    }
    let pid = vm.pid();
    let connection = vm.distribution_mut().connection(node).or_badarg()?;
    connection.output.suspended.try_push(pid)?;
    if let Some(controller) = connection.controller() {
        vm.report_busy_connection(pid, controller);
    }
    vm.add_suspender(pid);
    Err(vm.context().end_with(Pending::Stop(value)))
}

pub(crate) fn resume_senders(vm: &mut impl Host, senders: Vec<Term>) {
    senders.into_iter().for_each(|sender| vm.drop_suspender(sender));
}

/// The next packet for a controller. Senders go on once the queue is down to half its limit.
pub(crate) fn take_packet(vm: &mut impl Host, node: Term) -> Option<Vec<u8>> {
    let limit = vm.options.limits.distribution_buffer;
    let connection = vm.distribution_mut().connection(node)?;
    let (queue, channel) = (&mut connection.output, connection.channel.as_mut()?);
    let Ok(packet) = queue.next_packet(channel.flags & flag::FRAGMENTS != 0) else {
        vm.distribution_mut().break_connection(node);
        return None;
    };
    let packet = packet?;
    channel.packets_out += 1;
    if queue.bytes < limit / 2 && !queue.suspended.is_empty() {
        let senders = take(&mut queue.suspended);
        resume_senders(vm, senders);
    }
    Some(packet)
}

/// Hands the controllers what is queued for them, and ends those of broken connections.
#[inline]
pub fn serve_controllers(vm: &mut impl Host) {
    // From the back, since serving a connection may remove it.
    for index in (0..vm.distribution().connections.len()).rev() {
        serve_controller(vm, index);
    }
}

fn serve_controller(vm: &mut impl Host, index: usize) {
    let Some(connection) = vm.distribution_mut().connections.get_mut(index) else { return };
    let Some(channel) = &mut connection.channel else { return };
    let (node, controller) = (connection.node, channel.controller);
    match connection.output.signals.is_empty() {
        _ if connection.is_broken => process::send_exit(vm, controller, controller, atom::KILL),
        false if controller.is_port() => write_packets(vm, node, controller),
        false if take(&mut channel.wants_notice) => {
            process::deliver_with(vm, controller, |heap| "dist_data".build(heap))
        }
        _ => {}
    }
}

/// A port asks for attention when it is no longer busy.
fn write_packets(vm: &mut impl Host, node: Term, port: Term) {
    for left in (0..PACKETS_AT_ONCE).rev() {
        let Some(packet) = (!vm.io_mut().port_is_busy(port)).then(|| take_packet(vm, node)).flatten() else {
            return;
        };
        let has_more = left > 0
            && vm.distribution_mut().connection(node).is_some_and(|it| !it.output.signals.is_empty());
        if io::port_write_some(vm, port, packet, has_more).is_err() {
            return vm.distribution_mut().break_connection(node);
        }
    }
    ask_for_attention();
}

impl Distribution {
    /// The same for a signal that no process waits to send. If it is lost, so is the connection.
    pub(crate) fn notify(&mut self, node: Term, needs: u64, control: impl Build) {
        if encode(control).and_then(|signal| self.enqueue(node, needs, signal)).is_err() {
            self.break_connection(node);
        }
    }

    fn enqueue(&mut self, node: Term, needs: u64, signal: Outgoing) -> Result<()> {
        ask_for_attention();
        match self.connection(node) {
            Some(connection) if connection.supports(needs) && !connection.is_broken => {
                connection.output.push(signal, needs)
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn break_connection(&mut self, node: Term) {
        if let Some(connection) = self.connection(node) {
            connection.is_broken = true;
            ask_for_attention();
        }
    }
}

impl Footprint for Draft {
    fn footprint(&self) -> usize {
        self.signal.held()
    }
}
