//! Loops that write cons cells straight at the top of the heap, with one test for both room and length.

use sunbeam_term::{Heap, Result, Term};

use super::STRETCH;

/// Room for at least one cell and at most `limit`: its start and its end.
#[inline(always)]
fn room(heap: &mut Heap, limit: usize) -> Result<(*mut Term, *mut Term)> {
    heap.reserve(2)?;
    Ok((heap.top, heap.top.wrapping_add((heap.room() & !1).min(2 * limit))))
}

/// Sets the heap's top, and returns how many cells that added.
#[inline(always)]
fn commit(heap: &mut Heap, top: *mut Term) -> usize {
    (top as usize - core::mem::replace(&mut heap.top, top) as usize) / size_of::<[Term; 2]>()
}

/// Moves up to a stretch of `list` onto `reversed`. Returns both, and the count.
#[inline(always)]
pub fn reverse_some(heap: &mut Heap, mut list: Term, mut reversed: Term) -> Result<(Term, Term, usize)> {
    let (mut top, end) = room(heap, STRETCH)?;
    while top != end
        && let Some((head, tail)) = list.as_cons()
    {
        // SAFETY: the cell lies in the heap's free room.
        unsafe {
            top.cast::<[Term; 2]>().write([head, reversed]);
            (reversed, list, top) = (Term::from_cons_address(top), tail, top.add(2));
        }
    }
    Ok((list, reversed, commit(heap, top)))
}

/// The first stretch of `list` in front of `tail`, what is left of `list`, and the count.
#[inline(always)]
pub fn copy_stretch(heap: &mut Heap, mut list: Term, tail: Term) -> Result<(Term, Term, usize)> {
    let (mut copy, mut count) = (tail, 0);
    let mut link = &raw mut copy;
    while list.is_cons() && count < STRETCH {
        let (mut top, end) = room(heap, STRETCH - count)?;
        // SAFETY: the cells lie in the heap's free room, and `link` is `copy` or the last one's tail.
        unsafe {
            while top != end
                && let Some((head, rest)) = list.as_cons()
            {
                link.write(Term::from_cons_address(top));
                top.write(head);
                (link, list, top) = (top.add(1), rest, top.add(2));
            }
            link.write(tail);
        }
        count += commit(heap, top);
    }
    Ok((copy, list, count))
}

#[inline(always)]
pub fn from_items(
    heap: &mut Heap,
    items: impl ExactSizeIterator<Item = Term> + DoubleEndedIterator,
    mut list: Term,
) -> Result {
    let count = items.len();
    let cells = heap.allocate(2 * count)?.cast::<[Term; 2]>();
    for (index, item) in (0..count).zip(items).rev() {
        // SAFETY: `count` cells were just allocated.
        unsafe {
            cells.add(index).write([item, list]);
            list = Term::from_cons_address(cells.add(index).cast());
        }
    }
    Ok(list)
}
