//! `seq_trace`: a token that travels with messages, and the events on its way.
//!
//! A process that has a token, or a message with one, counts as traced. While any does, the engines report each
//! message that a `receive` takes.

use alloc::collections::VecDeque;
use alloc::rc::Rc;
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_platform::ATTENTION;
use sunbeam_term::build::{Build, Copied, name};
use sunbeam_term::{
    Bif, Fault, Heap, OrBadarg, OwnedTerm, Reserved, Result, Term, WordMap, atom, bifs, check_headroom, order,
};

use super::event::{Details, deliver, make_timestamp, tracer_exists};
use super::flags::Flags;
use super::processes::refresh_tracee;
use super::watched::refresh_watching;
use crate::Host;

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erlang {
            "seq_trace"/2 => |vm, part, value| {
                let old = value_of(vm, part)?;
                set(vm, part, value).and(Ok(old))
            },
            "seq_trace_info"/1 => |vm, part| match name(part) {
                "sequential_trace_token" => Err(Fault::Badarg),
                "label" | "serial" if own_token(vm).is_none() => Ok(Term::NIL),
                _ => (part, value_of(vm, part)?).build(vm.heap()),
            },
            "seq_trace_print"/1 => |vm, text| Ok(print(vm, None, text).into()),
            "seq_trace_print"/2 => |vm, label, text| Ok(print(vm, Some(label), text).into()),
        }
    }
}

/// In the order of their bits in a token.
const FLAGS: [&str; 6] =
    ["send", "receive", "print", "timestamp", "strict_monotonic_timestamp", "monotonic_timestamp"];
/// Each is that of the flag in the same place among the last three.
const CLOCKS: [Flags; 3] = [Flags::TIMESTAMP, Flags::STRICT_MONOTONIC_TIMESTAMP, Flags::MONOTONIC_TIMESTAMP];

#[derive(Clone)]
struct Token {
    flags: usize,
    label: Rc<OwnedTerm>,
    /// The serial that the sender had last received, and its own.
    serial: (usize, usize),
    sender: Term,
}

impl Token {
    fn has(&self, flag: &str) -> bool {
        bit(flag).is_some_and(|bit| self.flags & bit != 0)
    }
}

fn bit(flag: &str) -> Option<usize> {
    FLAGS.iter().position(|&known| known == flag).map(|place| 1 << place)
}

#[derive(Default)]
struct Carrier {
    token: Option<Token>,
    last_received: usize,
    clock: usize,
    /// The tokens of its messages, each with the message's place in the mailbox, in order.
    mail: VecDeque<(usize, Token)>,
}

#[derive(Default)]
pub struct Sequential {
    tracer: Option<Term>,
    carriers: WordMap<Term, Carrier>,
    /// Native code cannot send in the middle of a `receive`, so events wait here.
    events: VecDeque<OwnedTerm>,
}

impl Sequential {
    pub(super) fn is_active(&self) -> bool {
        !self.carriers.is_empty()
    }

    pub(super) fn follows(&self, pid: Term) -> bool {
        self.carriers.contains_key(&pid)
    }

    pub(super) fn forget(&mut self, pid: Term) {
        self.carriers.remove(&pid);
    }

    fn token(&self, pid: Term) -> Option<&Token> {
        self.carriers.get(&pid)?.token.as_ref()
    }
}

fn own_token(vm: &impl Host) -> Option<&Token> {
    vm.tracing().sequential.token(vm.pid())
}

fn carrier(vm: &mut impl Host, pid: Term) -> Result<&mut Carrier> {
    if !vm.tracing().sequential.follows(pid) {
        let carriers = &mut vm.tracing_mut().sequential.carriers;
        carriers.try_reserve(1).or(Err(Fault::OutOfMemory))?;
        carriers.insert(pid, Carrier::default());
        refresh_tracee(vm, pid);
        refresh_watching(vm);
    }
    vm.tracing_mut().sequential.carriers.get_mut(&pid).or_badarg()
}

/// What `process_info(Pid, sequential_trace_token)` gives.
pub fn token_of(vm: &impl Host, heap: &mut Heap, pid: Term) -> Result {
    let Some(Token { flags, label, serial, sender }) = vm.tracing().sequential.token(pid) else {
        return Ok(Term::NIL);
    };
    (*flags, Copied(label.term()), serial.1, *sender, serial.0).build(heap)
}

fn value_of(vm: &mut impl Host, part: Term) -> Result {
    let token = own_token(vm).cloned();
    match name(part) {
        "label" => token.map_or(Ok(Term::small(0)), |token| token.label.copy_to(vm.heap())),
        "serial" => token.map_or((0, 0), |token| token.serial).build(vm.heap()),
        "sequential_trace_token" => {
            let scratch = &mut Heap::default();
            token_of(vm, scratch, vm.pid()).and_then(|token| vm.heap().copy(token))
        }
        flag => bit(flag).map(|_| token.is_some_and(|token| token.has(flag)).into()).or_badarg(),
    }
}

/// Sets a part of the running process's token, which is made if there is none.
pub(super) fn set(vm: &mut impl Host, part: Term, value: Term) -> Result<()> {
    let pid = vm.pid();
    if name(part) == "sequential_trace_token" {
        return value.is_nil().then(|| drop_token(vm, pid)).or_badarg();
    }
    let mut token = match own_token(vm) {
        Some(token) => token.clone(),
        None => {
            let serial = (carrier(vm, pid)?.last_received, 0);
            Token { flags: 0, label: Rc::new(OwnedTerm::new(Term::small(0))?), serial, sender: pid }
        }
    };
    match name(part) {
        "label" => token.label = Rc::new(vm.may_yield(|_| OwnedTerm::new(value))?),
        "serial" => {
            let [previous, this] = value.as_array().or_badarg()?;
            token.serial = previous.as_usize().zip(this.as_usize()).or_badarg()?;
            let carrier = carrier(vm, pid)?;
            (carrier.last_received, carrier.clock) = token.serial;
        }
        flag => {
            let (bit, is_on) = bit(flag).zip(value.as_bool()).or_badarg()?;
            token.flags = if is_on { token.flags | bit } else { token.flags & !bit };
        }
    }
    carrier(vm, pid).map(|carrier| carrier.token = Some(token))
}

fn drop_token(vm: &mut impl Host, pid: Term) {
    vm.tracing_mut().sequential.carriers.get_mut(&pid).into_iter().for_each(|carrier| carrier.token = None);
}

/// Gives the running process's token the next serial, for something that it is about to send.
pub(super) fn advance(vm: &mut impl Host) -> Option<Outgoing> {
    advance_of(vm, vm.pid())
}

fn advance_of(vm: &mut impl Host, pid: Term) -> Option<Outgoing> {
    let Carrier { token, last_received, clock, .. } = vm.tracing_mut().sequential.carriers.get_mut(&pid)?;
    let token = token.as_mut()?;
    *clock += 1;
    (token.serial, token.sender) = ((*last_received, *clock), pid);
    Some(Outgoing(token.clone()))
}

/// If the running process has a token, has the runtime report what it delivers to this other one.
pub(super) fn expect_exit_signal(vm: &mut impl Host, receiver: Term) {
    if own_token(vm).is_some() && vm.lookup(receiver).is_some_and(|process| process.traps_exits) {
        _ = carrier(vm, receiver);
    }
}

/// The message is one that the running process has caused.
pub(super) fn go_with_newest_message(vm: &mut impl Host, receiver: Term, message: Term) {
    let Some((token, process)) = advance(vm).zip(vm.lookup(receiver)) else { return };
    let place = process.mailbox.messages().len() - 1;
    token.report_send(vm, receiver, message);
    token.go_with_message(vm, receiver, place);
}

/// What `spawn_request` has returned, and whether its reply is the parent's newest message.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub id: Term,
    pub has_reply: bool,
}

pub(super) struct Outgoing(Token);

impl Outgoing {
    pub(super) fn report_send(&self, vm: &mut impl Host, to: Term, message: Term) {
        report(vm, &self.0, "send", to, message);
        report_sequences(vm);
    }

    /// Without the memory for it, the message has no token.
    pub(super) fn go_with_message(self, vm: &mut impl Host, receiver: Term, place: usize) {
        if let Ok(Carrier { mail, .. }) = carrier(vm, receiver)
            && check_headroom().is_ok()
            && mail.try_reserve(1).is_ok()
        {
            mail.push_reserved((place, self.0));
        }
    }

    /// A spawn shows as a request to the child, and a reply from it. `details` gives the child and its call.
    pub(super) fn go_to_child(
        self,
        vm: &mut impl Host,
        child: Term,
        request: Option<Request>,
        details: impl Details,
    ) -> Result<()> {
        let (parent, heap) = (vm.pid(), &mut Heap::default());
        carrier(vm, child)?.adopt(self.0.clone());
        let id = request.map_or_else(|| heap.new_reference(), |request| Ok(request.id))?;
        let [module, function, arguments] = details(heap)?[1].as_array().or_badarg()?;
        let call = (module, function, arguments.list_length().unwrap_or(0)).build(heap)?;
        let (tag, leader) = (atom::intern("spawn_request")?, vm.process().group_leader);
        let asked = heap.tuple(&[tag, id, parent, leader, call, Term::NIL, atom::SPAWN_REPLY, arguments])?;
        ["send", "receive"].into_iter().for_each(|kind| report(vm, &self.0, kind, child, asked));

        let (answer, messages) = (advance_of(vm, child).or_badarg()?, vm.process().mailbox.messages());
        if let Some((place, &reply)) =
            messages.iter().enumerate().next_back().filter(|_| request.is_some_and(|it| it.has_reply))
        {
            answer.report_send(vm, parent, reply);
            answer.go_with_message(vm, parent, place);
        } else if request.is_none() {
            let reply = (atom::SPAWN_REPLY, id, atom::OK, child).build(heap)?;
            ["send", "receive"].into_iter().for_each(|kind| report(vm, &answer.0, kind, parent, reply));
            carrier(vm, parent)?.adopt(answer.0);
        }
        report_sequences(vm);
        Ok(())
    }
}

impl Carrier {
    fn adopt(&mut self, token: Token) {
        (self.last_received, self.clock) = (token.serial.1, self.clock.max(token.serial.1));
        self.token = Some(token);
    }

    /// The token of the message that is leaving this place in the mailbox.
    fn take_mail(&mut self, place: usize) -> Option<Token> {
        let index = self.mail.partition_point(|&(other, _)| other < place);
        let has_token = self.mail.get(index).is_some_and(|&(other, _)| other == place);
        let taken = has_token.then(|| self.mail.remove(index)).flatten();
        self.mail.range_mut(index..).for_each(|(later, _)| *later -= 1);
        taken.map(|(_, token)| token)
    }
}

/// The running process takes the token of the message at its cursor, or else has none.
pub(super) fn trace_receipt(vm: &mut impl Host) {
    let (pid, mailbox) = (vm.pid(), &vm.process().mailbox);
    let (place, Some(message)) = (mailbox.place(), mailbox.peek()) else { return };
    let Some(carrier) = vm.tracing_mut().sequential.carriers.get_mut(&pid) else { return };
    carrier.token = None;
    if let Some(token) = carrier.take_mail(place) {
        carrier.adopt(token.clone());
        report(vm, &token, "receive", pid, message);
    }
}

/// A message has left the running process's mailbox unread.
pub fn forget_message(vm: &mut impl Host, place: usize) {
    let pid = vm.pid();
    vm.tracing_mut().sequential.carriers.get_mut(&pid).and_then(|carrier| carrier.take_mail(place));
}

/// The last message of a mailbox has moved forward to a place.
pub fn note_overtaking(vm: &mut impl Host, pid: Term, place: usize) {
    let Some(last) = vm.lookup(pid).map(|process| process.mailbox.messages().len() - 1) else { return };
    let Some(Carrier { mail, .. }) = vm.tracing_mut().sequential.carriers.get_mut(&pid) else { return };
    mail.iter_mut()
        .for_each(|(old, _)| *old = if *old == last { place } else { *old + usize::from(*old >= place) });
    let overtaken = mail.iter().position(|&(other, _)| other > place);
    if let Some(first) = overtaken.filter(|_| mail.back().is_some_and(|&(other, _)| other == place)) {
        mail.make_contiguous()[first..].rotate_right(1);
    }
}

fn print(vm: &mut impl Host, label: Option<Term>, text: Term) -> bool {
    let is_meant = |token: &Token| label.is_none_or(|label| order::exact_equal(label, token.label.term()));
    let Some(Outgoing(token)) = own_token(vm).is_some_and(is_meant).then(|| advance(vm)).flatten() else {
        return false;
    };
    report(vm, &token, "print", Term::NIL, text);
    report_sequences(vm);
    true
}

fn report(vm: &mut impl Host, token: &Token, kind: &str, to: Term, message: Term) {
    let tracer = tracer(vm);
    if !token.has(kind) || tracer == atom::FALSE || tracer == vm.pid() || vm.process().is_sensitive() {
        return;
    }
    let clock =
        FLAGS[3..].iter().zip(CLOCKS).find(|(flag, _)| token.has(flag)).map_or(Flags::NONE, |it| it.1);
    let heap = &mut Heap::default();
    let event = make_timestamp(vm, heap, clock).and_then(|timestamp| {
        let (label, event) = (token.label.term(), (kind, token.serial, token.sender, to, message));
        OwnedTerm::new(match timestamp {
            Some(timestamp) => (atom::SEQ_TRACE, label, event, timestamp).build(heap)?,
            None => (atom::SEQ_TRACE, label, event).build(heap)?,
        })
    });
    let events = &mut vm.tracing_mut().sequential.events;
    if let (Ok(event), Ok(())) = (event, events.try_reserve(1)) {
        events.push_reserved(event);
        ATTENTION.store(true, Relaxed);
    }
}

/// Sends the events that wait.
pub fn report_sequences(vm: &mut impl Host) {
    while let Some(event) = vm.tracing_mut().sequential.events.pop_front() {
        _ = deliver(vm, tracer(vm), event.term());
    }
}

/// A pid, a port or `false`.
pub fn tracer(vm: &impl Host) -> Term {
    vm.tracing().sequential.tracer.filter(|&tracer| tracer_exists(vm, tracer)).unwrap_or(atom::FALSE)
}

/// Gives the old one.
pub fn set_tracer(vm: &mut impl Host, new: Term) -> Result {
    (new == atom::FALSE || tracer_exists(vm, new)).or_badarg()?;
    report_sequences(vm);
    let old = tracer(vm);
    vm.tracing_mut().sequential.tracer = Some(new);
    Ok(old)
}

/// Takes every token away.
pub fn reset(vm: &mut impl Host) {
    for (pid, _) in core::mem::take(&mut vm.tracing_mut().sequential.carriers).extract_if(|_, _| true) {
        refresh_tracee(vm, pid);
    }
    refresh_watching(vm);
}
