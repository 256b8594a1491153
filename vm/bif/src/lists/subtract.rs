//! `--`

use sunbeam_term::order::exact_equal;
use sunbeam_term::{Context, ListBuilder, OrBadarg, Result, Term, map, work};

use super::{INSTRUCTIONS_PER_COMPARISON, STRETCH, charge, reverse};

/// Up to so many unwanted elements are searched for one by one. More are counted in a map.
const FEW: usize = 32;

pub fn subtract(context: &mut Context, list: Term, unwanted: Term) -> Result {
    let ((end, length), (unwanted_end, count)) = (list.skip_cells(STRETCH), unwanted.skip_cells(FEW));
    if !end.is_nil() || !unwanted_end.is_nil() {
        let counts = map::empty(&mut context.heap)?;
        return count_unwanted(context, &[list, unwanted, counts]);
    }
    charge(context, length);
    let mut room = [Term::NIL; FEW];
    room.iter_mut().zip(unwanted.heads()).for_each(|(slot, element)| *slot = element);
    let (mut left, mut heads, mut kept) = (&mut room[..count], list.heads(), ListBuilder::default());
    while !left.is_empty()
        && let Some(head) = heads.next()
    {
        work::pay(left.len() * if head.is_immediate() { 4 } else { INSTRUCTIONS_PER_COMPARISON });
        match left.iter().position(|&element| exact_equal(element, head)) {
            Some(at) => {
                left[at] = left[0];
                left = &mut left[1..];
            }
            None => kept.push(&mut context.heap, head)?,
        }
    }
    Ok(kept.finish(heads.rest))
}

fn count_of(counts: Term, element: Term) -> usize {
    map::get(counts, element).and_then(Term::as_usize).unwrap_or(0)
}

fn count_unwanted(context: &mut Context, state: &[Term]) -> Result {
    let (list, mut unwanted, mut counts) = (state[0], state[1].heads(), state[2]);
    // A short list is quicker to search than the map is to grow.
    let is_short = list.skip_cells(FEW).0.is_nil();
    while let Some(element) = unwanted.next() {
        if !is_short || list.heads().any(|head| exact_equal(head, element)) {
            counts = map::put(&mut context.heap, counts, element, (count_of(counts, element) + 1).into())?;
        }
        if context.spend(if is_short && !element.is_immediate() { FEW / 2 } else { 2 }) {
            return Err(context.pause(count_unwanted, &[list, unwanted.rest, counts]));
        }
    }
    unwanted.rest.is_nil().or_badarg()?;
    drop_counted(context, &[list, counts, Term::NIL])
}

fn drop_counted(context: &mut Context, state: &[Term]) -> Result {
    let (mut heads, mut counts, mut kept) = (state[0].heads(), state[1], state[2]);
    while let Some(head) = heads.next() {
        match count_of(counts, head) {
            0 => kept = context.heap.cons(head, kept)?,
            count => counts = map::put(&mut context.heap, counts, head, (count - 1).into())?,
        }
        if context.spend(1) {
            return Err(context.pause(drop_counted, &[heads.rest, counts, kept]));
        }
    }
    heads.rest.is_nil().or_badarg()?;
    reverse(context, kept, Term::NIL)
}
