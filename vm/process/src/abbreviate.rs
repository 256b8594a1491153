//! Cutting a term down to what a report can show. The logger would otherwise run out of memory printing it.

use sunbeam_term::{Heap, Kind, ListBuilder, Result, Term, WorkStack, atom, map};

/// Weights are roughly the items that printing shows: elements, bytes and digits.
const HEAVIEST_WHOLE: usize = 16 << 10;
const ABBREVIATED_WEIGHT: usize = 2 << 10;
const DIGITS_PER_WORD: usize = 20;
const DEEPEST: usize = 16;

/// A copy of the term on `heap`. If it is too large, `'...'` stands for what is left out.
pub fn abbreviated(heap: &mut Heap, term: Term) -> Result {
    if weight(term, HEAVIEST_WHOLE)?.is_some() {
        heap.copy(term)
    } else {
        shorten(heap, term, ABBREVIATED_WEIGHT, DEEPEST)
    }
}

/// `None` if it is more than `limit`.
fn weight(term: Term, limit: usize) -> Result<Option<usize>> {
    let (mut waiting, mut total) = (WorkStack::default(), 0);
    waiting.push(term)?;
    while let Some(term) = waiting.pop() {
        let parts = term.as_fun().map_or(term.children(), |fun| fun.environment);
        let digits = term.as_big().map(|big| big.magnitude.len() * DIGITS_PER_WORD);
        total += digits.or(term.as_bits().map(|bits| bits.size / 8)).unwrap_or(if term.is_cons() {
            1
        } else {
            parts.len()
        });
        if total > limit {
            return Ok(None);
        }
        parts.iter().try_for_each(|&part| waiting.push(part))?;
    }
    Ok(Some(total))
}

fn shorten(heap: &mut Heap, term: Term, budget: usize, depth: usize) -> Result {
    if weight(term, budget)?.is_some() {
        return heap.copy(term);
    }
    let rest = atom::intern("...")?;
    if depth == 0 {
        Ok(rest)
    } else if let Some(bits) = term.as_bits() {
        let front = heap.bitstring(bits.part(0, 8 * budget))?;
        heap.cons(front, rest)
    } else if term.is_cons() {
        let mut list = ListBuilder::default();
        let mut heads = term.heads();
        each_shortened(heap, &mut heads, budget, depth, |heap, element| list.push(heap, element))?;
        Ok(list.finish(if heads.rest.is_nil() { Term::NIL } else { rest }))
    } else if let Some(elements) = term.as_tuple() {
        let mut list = ListBuilder::default();
        each_shortened(heap, elements.iter().copied(), budget, depth, |heap, element| {
            list.push(heap, element)
        })?;
        let kept = list.finish(Term::NIL).to_vec()?;
        Ok(heap.join(Kind::Tuple, [&kept, &[rest][..usize::from(kept.len() < elements.len())]])?.0)
    } else if term.is_map() {
        let (mut short, mut key) = (map::empty(heap)?, None);
        each_shortened(heap, map::pairs(term).flat_map(<[Term; 2]>::from), budget, depth, |heap, part| {
            match key.take() {
                Some(key) => short = map::put(heap, short, key, part)?,
                None => key = Some(part),
            }
            Ok(())
        })?;
        if map::size(short) < map::size(term) { map::put(heap, short, rest, rest) } else { Ok(short) }
    } else {
        Ok(rest)
    }
}

/// A part that is too heavy gets half of what is left, so that those after it, such as a stack trace, show too.
fn each_shortened(
    heap: &mut Heap,
    mut parts: impl Iterator<Item = Term>,
    mut budget: usize,
    depth: usize,
    mut keep: impl FnMut(&mut Heap, Term) -> Result<()>,
) -> Result<()> {
    while budget > 0
        && let Some(part) = parts.next()
    {
        let share = weight(part, budget / 2)?.unwrap_or(budget / 2);
        let part = shorten(heap, part, share, depth - 1)?;
        keep(heap, part)?;
        budget -= share + 1;
    }
    Ok(())
}
