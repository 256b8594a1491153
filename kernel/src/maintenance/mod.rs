//! The BIFs behind `sunbeam_disk` and `sunbeam_upgrade`, and `init:reboot/0`.
//!
//! A request waits for the disk, so Erlang code submits it and then asks for the answer until there is one.

mod answer;
mod requests;
mod settings;

use alloc::collections::VecDeque;
use alloc::string::String;

use spin::Mutex;
use sunbeam_term::build::{Build, Text, name};
use sunbeam_term::{Bif, Context, OrBadarg, Result, Term, atom, bifs, fallible};
use sunbeam_volume::slots::USUAL_SLOT_BYTES;

use crate::storage::thread::Job;
use crate::{reboot, storage};
use answer::Answer;
use requests::Request;

/// The oldest are dropped, since whoever asked may be dead.
const KEPT_ANSWERS: usize = 32;
const MOST_BYTES: usize = 256 << 10;

struct Desk {
    last_ticket: usize,
    is_busy: bool,
    answers: VecDeque<(usize, Answer)>,
}

static DESK: Mutex<Desk> = Mutex::new(Desk { last_ticket: 0, is_busy: false, answers: VecDeque::new() });

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    init {
        "reboot"/0 => |context| {
            reboot::ask();
            Err(context.call(atom::INIT, atom::intern("stop")?, &[]))
        },
    }
    sunbeam_disk {
        "submit"/1 => |context, request| submit(parse(request)?).map_or_else(|| "busy".build(&mut context.heap), |ticket| Ok(ticket.into())),
        "collect"/1 => |context, ticket| collect(context, ticket.as_usize().or_badarg()?),
    }
};

fn bytes(binary: Term) -> Result<alloc::vec::Vec<u8>> {
    let bytes = binary.to_bytes()?;
    (bytes.len() <= MOST_BYTES).or_badarg()?;
    fallible::copied(&bytes)
}

fn text(binary: Term) -> Result<String> {
    String::from_utf8(bytes(binary)?).ok().filter(|text| text.len() <= 1024).or_badarg()
}

fn number<Number: TryFrom<usize>>(term: Term) -> Result<Number> {
    term.as_usize().and_then(|number| number.try_into().ok()).or_badarg()
}

fn parse(request: Term) -> Result<Request> {
    let (kind, details) = request.as_tuple().and_then(<[_]>::split_first).unwrap_or((&request, &[]));
    Ok(match (name(*kind), details) {
        ("list", []) => Request::List,
        ("take", &[disk, slice, slot_megabytes]) => Request::Take {
            disk: text(disk)?,
            slice: (name(slice) != "whole").then(|| number(slice)).transpose()?,
            slot_megabytes: match name(slot_megabytes) {
                "usual" => (USUAL_SLOT_BYTES >> 20) as u16,
                _ => number(slot_megabytes)?,
            },
        },
        ("install", &[disk]) => Request::Install(text(disk)?),
        ("configure", &[disk, settings]) => Request::Configure(text(disk)?, text(settings)?),
        ("status", []) => Request::Status,
        ("write", &[offset, piece]) => Request::Write(number(offset)?, bytes(piece)?),
        ("try_other", &[seconds]) => Request::TryOther(number(seconds)?),
        ("keep", []) => Request::Keep,
        _ => return None.or_badarg(),
    })
}

/// `None` while another is under way.
fn submit(request: Request) -> Option<usize> {
    let ticket = {
        let mut desk = DESK.lock();
        (!core::mem::replace(&mut desk.is_busy, true)).then_some(())?;
        desk.last_ticket += 1;
        desk.last_ticket
    };
    let work = Job::start(move || request.serve(storage::drives()));
    // Jobs run in order. This one answers even if that one has panicked.
    Job::start(move || {
        let answer = work.finish().unwrap_or_else(|_| Err("there is too little memory".into()));
        let mut desk = DESK.lock();
        if desk.answers.len() == KEPT_ANSWERS {
            desk.answers.pop_front();
        }
        desk.answers.push_back((ticket, answer));
        desk.is_busy = false;
    });
    Some(ticket)
}

fn collect(context: &mut Context, ticket: usize) -> Result {
    let mut desk = DESK.lock();
    if desk.is_busy && ticket == desk.last_ticket {
        return "busy".build(&mut context.heap);
    }
    let index = desk.answers.iter().position(|(its, _)| *its == ticket).or_badarg()?;
    let term = match &desk.answers[index].1 {
        Ok(value) => (atom::OK, value).build(&mut context.heap),
        Err(reason) => (atom::ERROR, Text(reason)).build(&mut context.heap),
    }?;
    desk.answers.remove(index);
    Ok(term)
}
