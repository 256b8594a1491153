//! What most comparisons come to: immediates, and flat tuples, lists and binaries. Nothing here
//! needs a stack or a register window.

use core::cmp::Ordering;

use super::{Runs, SHORT_RUN};
use crate::{Header, Kind, Term, atom};

/// The terms are not the same word, and are both cells or both boxed.
#[inline(never)]
pub fn equal(mut a: Term, mut b: Term) -> bool {
    let mut cells_left = SHORT_RUN;
    while let (Some((head_a, tail_a)), Some((head_b, tail_b))) = (a.as_cons(), b.as_cons()) {
        if head_a != head_b {
            if head_a.is_immediate() {
                return false;
            }
            become super::equal::walk(a, b);
        }
        if tail_a == tail_b {
            return true;
        }
        (a, b, cells_left) = (tail_a, tail_b, cells_left - 1);
        if cells_left == 0 {
            become super::equal::walk(a, b);
        }
    }
    let (Some(header), Some(other)) = (a.header(), b.header()) else { return false };
    if header.holds_terms() {
        if header != other {
            return false;
        }
        if is_long(header) {
            become super::equal::walk(a, b);
        }
        match Runs::fields(a, b, header).next_distinct() {
            None => true,
            Some((first, _)) if first.is_immediate() => false,
            Some(_) => become super::equal::deeply(a, b),
        }
    } else if header.is(Kind::HeapBits) && other.is(Kind::HeapBits) {
        let (a, b) = deciding_bits(a, b);
        a == b
    } else {
        become super::equal::leaves(a, b)
    }
}

#[inline(never)]
pub fn compare(a: Term, b: Term, exact: bool) -> Ordering {
    match deciding(a, b) {
        Some((a, b)) if a < b => Ordering::Less,
        Some((a, b)) => {
            if a == b {
                Ordering::Equal
            } else {
                Ordering::Greater
            }
        }
        None => become recurse(a, b, exact),
    }
}

#[inline(never)]
fn recurse(a: Term, b: Term, exact: bool) -> Ordering {
    super::compare::deeply(a, b, exact)
}

/// Two numbers that are in the order of the terms, unless it takes a walk to tell.
#[inline(always)]
pub fn deciding(mut a: Term, mut b: Term) -> Option<(i64, i64)> {
    if a.raw() & b.raw() & Term::BOXED_TAG != 0 {
        let (header, other) = (a.header()?, b.header()?);
        if header != other || !is_short_tuple(header) {
            return (header.is(Kind::HeapBits) && other.is(Kind::HeapBits)).then(|| deciding_bits(a, b));
        }
        let Some(distinct) = Runs::fields(a, b, header).next_distinct() else { return Some((0, 0)) };
        (a, b) = distinct;
    } else if a == b {
        return Some((0, 0));
    } else if let (Some((head_a, _)), Some((head_b, _))) = (a.as_cons(), b.as_cons()) {
        (a, b) = Some((head_a, head_b)).filter(|_| head_a != head_b)?;
    }
    if a.both_small(b) {
        return Some((a.raw() as i64, b.raw() as i64));
    }
    Some((atom::prefix(a)?, atom::prefix(b)?)).filter(|(a, b)| a != b)
}

#[inline(always)]
fn is_long(header: Header) -> bool {
    header.raw() > Header::new(Kind::Tuple, SHORT_RUN).raw()
}

/// One mask tests both the kind and that the size is under 64.
#[inline(always)]
fn is_short_tuple(header: Header) -> bool {
    header.raw() & !(63 << Header::SIZE_SHIFT) == Header::new(Kind::Tuple, 0).raw()
}

/// Both are [`Kind::HeapBits`].
#[inline(always)]
fn deciding_bits(a: Term, b: Term) -> (i64, i64) {
    // SAFETY: after the header comes the size in bits, then enough words to hold them.
    let word = |bits: Term, offset| unsafe { *bits.boxed_address().byte_add(offset).cast::<u64>() };
    let sizes = (word(a, 8) as i64, word(b, 8) as i64);
    let (mut common, mut offset) = (sizes.0.min(sizes.1), 16);
    while common > 0 {
        let (a, b) = (u64::from_be(word(a, offset)), u64::from_be(word(b, offset)));
        if (a ^ b) >> (64 - common).max(0) != 0 {
            return if a < b { (0, 1) } else { (1, 0) };
        }
        (common, offset) = (common - 64, offset + 8);
    }
    sizes
}
