//! Lists. A BIF works on one stretch of a long list at a time, and may pause between stretches.

mod cells;
mod search;
mod subtract;

use sunbeam_term::{Bif, Context, Continuation, Fault, OrBadarg, Result, Term, atom, bifs, work};

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "hd"/1 => |_, list| Ok(list.as_cons().or_badarg()?.0),
        "tl"/1 => |_, list| Ok(list.as_cons().or_badarg()?.1),
        "length"/1 => |_, list| Ok(list.list_length().or_badarg()?.into()),
        "++"/2 => append,
        "append"/2 => append,
        "--"/2 => subtract::subtract,
        "subtract"/2 => subtract::subtract,
    }
    lists {
        "reverse"/2 => reverse,
        "member"/2 => search::member,
        "keyfind"/3 => |context, key, position, list| search::by_key(context, key, position, list, atom::NONE),
        "keymember"/3 => |context, key, position, list| search::by_key(context, key, position, list, atom::TRUE),
        "keysearch"/3 => |context, key, position, list| search::by_key(context, key, position, list, atom::VALUE),
    }
};

/// The cells that are walked between two chances to pause.
pub const STRETCH: usize = 16 * 1024;
const CELLS_PER_REDUCTION: usize = 16;
/// The cost of comparing two terms that are too short to pay for themselves.
const INSTRUCTIONS_PER_COMPARISON: usize = 64;
const INSTRUCTIONS_PER_CELL: usize = work::INSTRUCTIONS_PER_REDUCTION / CELLS_PER_REDUCTION;

#[inline(always)]
pub fn charge(context: &mut Context, cells: usize) {
    context.spend(cells / CELLS_PER_REDUCTION);
}

#[inline(always)]
pub fn prepend_all(context: &mut Context, elements: &[Term], tail: Term) -> Result {
    prepend_each(context, elements, tail, |element| element)
}

#[inline(always)]
fn prepend_each<T: Copy>(context: &mut Context, items: &[T], tail: Term, to_term: fn(T) -> Term) -> Result {
    if items.len() > STRETCH {
        return prepend_many(context, items, tail, to_term);
    }
    charge(context, items.len());
    cells::from_items(&mut context.heap, items.iter().copied().map(to_term), tail)
}

#[cold]
fn prepend_many<T: Copy>(context: &mut Context, items: &[T], tail: Term, to_term: fn(T) -> Term) -> Result {
    context.heap.reserve(2 * items.len())?;
    work::pieces(items.len(), INSTRUCTIONS_PER_CELL).try_rfold(tail, |tail, piece| {
        cells::from_items(&mut context.heap, items[piece].iter().copied().map(to_term), tail)
    })
}

#[inline(always)]
pub fn from_bytes(context: &mut Context, bytes: &[u8]) -> Result {
    prepend_each(context, bytes, Term::NIL, |byte| Term::small(byte.into()))
}

/// Kept out of line, so that the state is put in memory only when there is a pause.
#[cold]
#[inline(never)]
fn pause_with(context: &mut Context, step: Continuation, first: Term, second: Term) -> Fault {
    context.pause(step, &[first, second])
}

#[inline(always)]
fn reverse(context: &mut Context, mut list: Term, mut reversed: Term) -> Result {
    while list.is_cons() {
        let count;
        (list, reversed, count) = cells::reverse_some(&mut context.heap, list, reversed)?;
        if context.spend(count / CELLS_PER_REDUCTION) && count >= CELLS_PER_REDUCTION && list.is_cons() {
            return Err(pause_with(
                context,
                |context, state| reverse(context, state[0], state[1]),
                list,
                reversed,
            ));
        }
    }
    list.is_nil().then_some(reversed).or_badarg()
}

#[inline(always)]
fn append(context: &mut Context, list: Term, tail: Term) -> Result {
    let (copy, rest, count) = cells::copy_stretch(&mut context.heap, list, tail)?;
    charge(context, count);
    if rest.is_nil() { Ok(copy) } else { mark_stretches(context, &[list, tail, Term::NIL]) }
}

/// Cells may not be changed after a pause, so a long list is copied from its last stretch to its first.
#[cold]
fn mark_stretches(context: &mut Context, state: &[Term]) -> Result {
    let (mut list, tail, mut starts) = (state[0], state[1], state[2]);
    while list.is_cons() {
        starts = context.heap.cons(list, starts)?;
        list = list.skip_cells(STRETCH).0;
        if context.spend(STRETCH / CELLS_PER_REDUCTION) {
            return Err(context.pause(mark_stretches, &[list, tail, starts]));
        }
    }
    list.is_nil().or_badarg()?;
    copy_stretches(context, &[starts, tail])
}

fn copy_stretches(context: &mut Context, state: &[Term]) -> Result {
    let (mut starts, mut tail) = (state[0].heads(), state[1]);
    while let Some(start) = starts.next() {
        tail = cells::copy_stretch(&mut context.heap, start, tail)?.0;
        if context.spend(STRETCH / CELLS_PER_REDUCTION) {
            return Err(pause_with(context, copy_stretches, starts.rest, tail));
        }
    }
    Ok(tail)
}
