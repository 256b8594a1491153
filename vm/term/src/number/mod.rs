//! Arithmetic on any terms. Integers are worked on where they lie in the heap.

mod bitwise;
mod convert;
mod divide;
mod draft;
mod karatsuba;
mod loops;
mod magnitude;
mod text;

use core::cmp::Ordering;

pub use bitwise::{and, not, or, shift_left, shift_right, xor};
pub use convert::{Big, OwnedBig, from_whole_float, to_float, view};
pub use divide::{quotient, remainder};
use draft::Draft;
pub use draft::MAX_WORDS;
pub use text::Shortest;

use crate::{Fault, Heap, Result, Term};

#[inline(always)]
fn both_small(a: Term, b: Term) -> Option<(i64, i64)> {
    a.both_small(b).then(|| (a.raw() as i64 >> Term::SMALL_SHIFT, b.raw() as i64 >> Term::SMALL_SHIFT))
}

#[inline(always)]
fn float_operation(heap: &mut Heap, a: Term, b: Term, operation: impl FnOnce(f64, f64) -> f64) -> Result {
    let (Some(a), Some(b)) = (to_float(a), to_float(b)) else { return Err(Fault::Badarith) };
    let value = operation(a, b);
    if value.is_finite() { heap.float(value) } else { Err(Fault::Badarith) }
}

pub fn add(heap: &mut Heap, a: Term, b: Term) -> Result {
    if let Some((a, b)) = both_small(a, b) {
        return heap.integer(a + b);
    }
    match (view(a, &mut 0), view(b, &mut 0)) {
        (Some(a), Some(b)) => sum(heap, a, b),
        _ => float_operation(heap, a, b, |a, b| a + b),
    }
}

pub fn subtract(heap: &mut Heap, a: Term, b: Term) -> Result {
    if let Some((a, b)) = both_small(a, b) {
        return heap.integer(a - b);
    }
    match (view(a, &mut 0), view(b, &mut 0)) {
        (Some(a), Some(b)) => sum(heap, a, Big { negative: !b.negative, ..b }),
        _ => float_operation(heap, a, b, |a, b| a - b),
    }
}

#[inline(always)]
fn sum(heap: &mut Heap, a: Big, b: Big) -> Result {
    let (large, small) = if magnitude::compare(a.magnitude, b.magnitude).is_lt() { (b, a) } else { (a, b) };
    let mut result = Draft::new(heap, large.magnitude.len() + 1)?;
    if a.negative == b.negative {
        magnitude::combine::<false>(&mut result, large.magnitude, small.magnitude);
    } else {
        magnitude::combine::<true>(&mut result, large.magnitude, small.magnitude);
    }
    result.finish(heap, large.negative)
}

pub fn multiply(heap: &mut Heap, a: Term, b: Term) -> Result {
    let mut words = (0, 0);
    let (Some(left), Some(right)) = (view(a, &mut words.0), view(b, &mut words.1)) else {
        return float_operation(heap, a, b, |a, b| a * b);
    };
    let negative = left.negative != right.negative;
    let (mut long, mut short) = (left.magnitude, right.magnitude);
    if long.len() < short.len() {
        (long, short) = (short, long);
    }
    if short.len() >= karatsuba::SHORTEST {
        return long_product(heap, long, short, negative);
    }
    let mut product = Draft::new(heap, long.len() + short.len())?;
    magnitude::multiply(&mut product, long, short)?;
    product.finish(heap, negative)
}

#[inline(never)]
fn long_product(heap: &mut Heap, long: &[u64], short: &[u64], negative: bool) -> Result {
    let length = long.len() + short.len();
    if length > MAX_WORDS + 1 {
        return Err(Fault::SystemLimit);
    }
    let mut product = Draft::new(heap, length)?;
    product.extend(core::iter::repeat_n(0, length));
    karatsuba::multiply(product.words(), long, short)?;
    product.finish(heap, negative)
}

/// `/`
pub fn divide(heap: &mut Heap, a: Term, b: Term) -> Result {
    float_operation(heap, a, b, |a, b| a / b)
}

pub fn negate(heap: &mut Heap, a: Term) -> Result {
    match a.as_float() {
        Some(value) => heap.float(-value),
        None => subtract(heap, Term::small(0), a),
    }
}

/// Fails with `badarg`, being a function rather than an operator.
pub fn abs(heap: &mut Heap, a: Term) -> Result {
    let negative = view(a, &mut 0).map(|a| a.negative).or(a.as_float().map(f64::is_sign_negative));
    if negative.ok_or(Fault::Badarg)? { negate(heap, a) } else { Ok(a) }
}

/// Orders two numbers by their exact values; with `exact`, integers come first and -0.0 precedes 0.0.
#[inline]
pub(crate) fn compare(a: Term, b: Term, exact: bool) -> Ordering {
    let mut words = (0, 0);
    let float = |term: Term| term.as_float().unwrap_or_default();
    match (view(a, &mut words.0), view(b, &mut words.1)) {
        (Some(a), Some(b)) => a.compare(b),
        (None, None) if exact => float(a).total_cmp(&float(b)),
        (None, None) => float(a).partial_cmp(&float(b)).unwrap_or(Ordering::Equal),
        (left, _) if exact => left.map_or(Ordering::Greater, |_| Ordering::Less),
        (Some(a), None) => a.compare_with_float(float(b)),
        (None, Some(b)) => b.compare_with_float(float(a)).reverse(),
    }
}
