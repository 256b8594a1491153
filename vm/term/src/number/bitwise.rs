//! Bitwise operators, which see an integer in endless two's complement.

use super::magnitude::{self, add_carrying};
use super::{Big, Draft, MAX_WORDS, both_small, subtract, view};
use crate::{Fault, Heap, Result, Term};

pub fn and(heap: &mut Heap, a: Term, b: Term) -> Result {
    combine(heap, a, b, |a, b| a & b)
}

pub fn or(heap: &mut Heap, a: Term, b: Term) -> Result {
    combine(heap, a, b, |a, b| a | b)
}

pub fn xor(heap: &mut Heap, a: Term, b: Term) -> Result {
    combine(heap, a, b, |a, b| a ^ b)
}

pub fn not(heap: &mut Heap, a: Term) -> Result {
    if a.is_integer() { subtract(heap, Term::small(-1), a) } else { Err(Fault::Badarith) }
}

/// Turns a magnitude into two's complement, or back, a word at a time.
#[inline(always)]
fn complement(negative: bool) -> impl FnMut(u64) -> u64 {
    let (mask, mut carry) = (u64::from(negative).wrapping_neg(), u64::from(negative));
    move |word| add_carrying(word ^ mask, 0, &mut carry)
}

#[inline(always)]
fn combine(heap: &mut Heap, a: Term, b: Term, operation: impl Fn(u64, u64) -> u64) -> Result {
    if let Some((a, b)) = both_small(a, b) {
        return Ok(Term::small(operation(a as u64, b as u64) as i64));
    }
    let mut words = (0, 0);
    let (a, b) = view(a, &mut words.0).zip(view(b, &mut words.1)).ok_or(Fault::Badarith)?;
    let (short, long) = if a.magnitude.len() < b.magnitude.len() { (a, b) } else { (b, a) };
    let is_mask = operation(0, 1) == 0 && !short.negative;
    let length = if is_mask { short.magnitude.len() } else { long.magnitude.len() };
    if !a.negative && !b.negative {
        if length == 1 {
            return heap.signed_word(false, operation(a.word(0), b.word(0)));
        }
        let mut result = Draft::new(heap, length)?;
        result.extend((0..length).map(|index| operation(a.word(index), b.word(index))));
        return result.finish(heap, false);
    }
    let negative = operation(a.negative.into(), b.negative.into()) != 0;
    let (mut left, mut right, mut back) =
        (complement(a.negative), complement(b.negative), complement(negative));
    let mut result = Draft::new(heap, length + 1)?;
    result.extend((0..length + 1).map(|index| back(operation(left(a.word(index)), right(b.word(index))))));
    result.finish(heap, negative)
}

pub fn shift_left(heap: &mut Heap, a: Term, count: Term) -> Result {
    shift(heap, a, shift_count(count)?)
}

pub fn shift_right(heap: &mut Heap, a: Term, count: Term) -> Result {
    shift(heap, a, -shift_count(count)?)
}

/// Any big count does what the largest small one does.
#[inline(always)]
fn shift_count(count: Term) -> Result<i64> {
    let limit = |big: Big| if big.negative { Term::SMALL_MIN } else { Term::SMALL_MAX };
    count.as_small().or_else(|| count.as_big().map(limit)).ok_or(Fault::Badarith)
}

#[inline(always)]
fn shift(heap: &mut Heap, a: Term, leftwards: i64) -> Result {
    match a.as_small() {
        Some(0) => return Ok(a),
        Some(value) if leftwards <= 0 => return Ok(Term::small(value >> (-leftwards).min(63))),
        Some(value) if leftwards < 64 && value << leftwards >> leftwards == value => {
            return heap.integer(value << leftwards);
        }
        _ => {}
    }
    let mut word = 0;
    let Big { negative, magnitude } = view(a, &mut word).ok_or(Fault::Badarith)?;
    let (words, bits) = (leftwards.unsigned_abs() as usize / 64, leftwards.unsigned_abs() as u32 % 64);
    if leftwards >= 0 {
        if words + magnitude.len() > MAX_WORDS {
            return Err(Fault::SystemLimit);
        }
        let mut result = Draft::new(heap, words + magnitude.len() + 1)?;
        result.extend(core::iter::repeat_n(0, words));
        magnitude::shift_left(&mut result, magnitude, bits);
        return result.finish(heap, negative);
    }
    let Some((lost, kept @ [lowest, ..])) = magnitude.split_at_checked(words) else {
        return Ok(Term::small(-i64::from(negative)));
    };
    let mut result = Draft::new(heap, kept.len() + 1)?;
    result.extend(kept.iter().copied());
    magnitude::shift_right_in_place(result.words(), bits);
    // Rounding is downwards, which for a negative number is away from zero.
    if negative && (lowest & ((1 << bits) - 1) != 0 || lost.iter().any(|&word| word != 0)) {
        let mut carry = 1;
        result.words().iter_mut().for_each(|word| *word = add_carrying(*word, 0, &mut carry));
        result.push(carry);
    }
    result.finish(heap, negative)
}
