//! `lists:member` and the searches by key.

use sunbeam_term::order::{equal, exact_equal};
use sunbeam_term::{Context, Fault, OrBadarg, Result, Term, atom, work};

use super::{INSTRUCTIONS_PER_COMPARISON, STRETCH, charge, pause_with};

/// The first element that matches within a stretch, or else the rest of the list.
#[inline(always)]
fn find(
    context: &mut Context,
    list: Term,
    mut matches: impl FnMut(Term) -> bool,
) -> core::result::Result<Term, Term> {
    let (mut heads, mut left) = (list.heads(), STRETCH);
    let found = loop {
        match heads.next() {
            Some(head) if matches(head) => break Ok(head),
            Some(_) if left > 1 => left -= 1,
            _ => break Err(heads.rest),
        }
    };
    charge(context, STRETCH - left);
    found
}

#[inline(always)]
fn paying(compares: impl Fn(Term) -> bool) -> impl FnMut(Term) -> bool {
    let mut meter = work::Meter::<INSTRUCTIONS_PER_COMPARISON>::default();
    move |element| meter.step().is_err() || compares(element)
}

#[inline(always)]
pub fn member(context: &mut Context, element: Term, list: Term) -> Result {
    let found = if element.is_immediate() {
        find(context, list, |head| head == element)
    } else {
        find(context, list, paying(|head| exact_equal(head, element)))
    };
    match found {
        Ok(_) => Ok(atom::TRUE),
        Err(Term::NIL) => Ok(atom::FALSE),
        Err(rest) if rest.is_cons() => {
            Err(pause_with(context, |context, state| member(context, state[0], state[1]), element, rest))
        }
        Err(_) => Err(Fault::Badarg),
    }
}

/// `reply` is `none` for the tuple itself, `value` for it tagged so, or else the answer to give.
#[inline(always)]
pub fn by_key(context: &mut Context, key: Term, position: Term, list: Term, reply: Term) -> Result {
    let index = position.as_usize().and_then(|position| position.checked_sub(1)).or_badarg()?;
    let key_of = |element: Term| element.as_tuple()?.get(index).copied();
    let found = if key.is_immediate() && !key.is_small() {
        find(context, list, |element| key_of(element) == Some(key))
    } else if key.is_bitstring() {
        find(context, list, paying(|element| key_of(element).is_some_and(|known| exact_equal(known, key))))
    } else {
        find(context, list, paying(|element| key_of(element).is_some_and(|known| equal(known, key))))
    };
    match found {
        Ok(tuple) if reply == atom::NONE => Ok(tuple),
        Ok(tuple) if reply == atom::VALUE => context.heap.tuple(&[reply, tuple]),
        Ok(_) => Ok(reply),
        Err(Term::NIL) => Ok(atom::FALSE),
        Err(rest) if rest.is_cons() => Err(context.pause(resume_by_key, &[key, position, rest, reply])),
        Err(_) => Err(Fault::Badarg),
    }
}

fn resume_by_key(context: &mut Context, state: &[Term]) -> Result {
    by_key(context, state[0], state[1], state[2], state[3])
}
