//! `div` and `rem`.

use super::magnitude::{
    self, INSTRUCTIONS_PER_PRODUCT, LOW_HALF, add_carrying, funnel_left, multiply_carrying,
    subtract_borrowing,
};
use super::{Big, Draft, both_small, view};
use crate::{Fault, Heap, Result, Term, work};

pub fn quotient(heap: &mut Heap, a: Term, b: Term) -> Result {
    if let Some((a, b)) = both_small(a, b) {
        return heap.integer(a.checked_div(b).ok_or(Fault::Badarith)?);
    }
    let mut words = (0, 0);
    let (a, b) = operands(view(a, &mut words.0), view(b, &mut words.1))?;
    let negative = a.negative != b.negative;
    if let Some(value) = short_quotient(a.magnitude, b.magnitude) {
        return Ok(Term::small(if negative { -i64::from(value) } else { value.into() }));
    }
    let mut result = Draft::new(heap, a.magnitude.len() + 1 - b.magnitude.len())?;
    if let &[divisor @ ..=LOW_HALF] = b.magnitude {
        result.extend(a.magnitude.iter().copied());
        let mut rest = 0;
        result.words().iter_mut().rev().for_each(|word| *word = divide_by_half(*word, divisor, &mut rest));
    } else {
        result.extend(core::iter::repeat_n(0, a.magnitude.len()));
        long_division(heap, a.magnitude, b.magnitude, result.words())?.discard(heap);
    }
    result.finish(heap, negative)
}

pub fn remainder(heap: &mut Heap, a: Term, b: Term) -> Result {
    if let Some((a, b)) = both_small(a, b) {
        return a.checked_rem(b).map(Term::small).ok_or(Fault::Badarith);
    }
    let mut words = (0, 0);
    let (dividend, divisor) = operands(view(a, &mut words.0), view(b, &mut words.1))?;
    match (dividend.magnitude, divisor.magnitude) {
        (&[word], &[divisor]) => heap.signed_word(dividend.negative, word % divisor),
        (words, &[divisor @ ..=LOW_HALF]) => {
            work::pay_if_long(words.len(), INSTRUCTIONS_PER_PRODUCT);
            let mut rest = 0;
            words.iter().rev().for_each(|&word| _ = divide_by_half(word, divisor, &mut rest));
            heap.signed_word(dividend.negative, rest)
        }
        (words, divisor) if magnitude::compare(words, divisor).is_lt() => Ok(a),
        (words, divisor) => long_division(heap, words, divisor, &mut [])?.finish(heap, dividend.negative),
    }
}

#[inline(always)]
fn operands<'a>(a: Option<Big<'a>>, b: Option<Big<'a>>) -> Result<(Big<'a>, Big<'a>)> {
    a.zip(b).filter(|(_, divisor)| !divisor.magnitude.is_empty()).ok_or(Fault::Badarith)
}

/// A quotient that the leading 64 bits of the dividend settle, as they do nearly every short one.
#[inline(always)]
fn short_quotient(a: &[u64], b: &[u64]) -> Option<u32> {
    if a.len() < b.len() {
        return Some(0);
    }
    let top = a.len() - 1;
    let at = |words: &[u64], index: usize| words.get(index).copied().unwrap_or(0);
    let bits = (a[top] | at(b, top) | 1).leading_zeros();
    let [a, b] = [a, b].map(|words| funnel_left(at(words, top), at(words, top.wrapping_sub(1)), bits));
    // The quotient is at most a / b and at least a / (b + 1).
    let most = a.checked_div(b)?;
    u32::try_from(most).ok().filter(|_| a - most * b >= most)
}

/// Divides `rest` and `word` by a divisor of 32 bits.
#[inline(always)]
fn divide_by_half(word: u64, divisor: u64, rest: &mut u64) -> u64 {
    let high = *rest << 32 | word >> 32;
    let low = (high % divisor) << 32 | word & LOW_HALF;
    *rest = low % divisor;
    (high / divisor) << 32 | (low / divisor)
}

/// Divides two words by one that has its top bit set and is more than `high`.
#[inline(always)]
fn divide_pair(high: u64, low: u64, divisor: u64) -> u64 {
    let mut rest = high;
    let mut next_half = |half: u64| {
        let (mut digit, mut left) = (rest / (divisor >> 32), rest % (divisor >> 32));
        while left <= LOW_HALF && (digit > LOW_HALF || digit * (divisor & LOW_HALF) > (left << 32 | half)) {
            digit -= 1;
            left += divisor >> 32;
        }
        rest = (rest << 32 | half).wrapping_sub(digit.wrapping_mul(divisor));
        digit
    };
    next_half(low >> 32) << 32 | next_half(low & LOW_HALF)
}

/// Knuth's algorithm D. Fills as much of `quotient` as there is, and returns the remainder.
fn long_division(heap: &mut Heap, a: &[u64], b: &[u64], quotient: &mut [u64]) -> Result<Draft> {
    let bits = b[b.len() - 1].leading_zeros();
    let mut rest = Draft::new(heap, a.len() + 1)?;
    let mut scaled = Draft::new(heap, b.len())?;
    magnitude::shift_left(&mut rest, a, bits);
    magnitude::shift_left(&mut scaled, b, bits);
    let divisor = &*scaled.words();
    let leading = divisor[b.len() - 1];
    for place in (0..=a.len() - b.len()).rev() {
        work::step((b.len() + 2) * INSTRUCTIONS_PER_PRODUCT)?;
        let (window, top) = rest.words()[place..].split_at_mut(b.len());
        let top = &mut top[0];
        let mut digit =
            if *top < leading { divide_pair(*top, window[b.len() - 1], leading) } else { u64::MAX };
        if digit != 0 {
            let (mut carry, mut borrow) = (0, 0);
            for (word, &factor) in window.iter_mut().zip(divisor) {
                *word =
                    subtract_borrowing(*word, multiply_carrying(factor, digit, 0, &mut carry), &mut borrow);
            }
            *top = subtract_borrowing(*top, carry, &mut borrow);
        }
        // The estimate is too large by two at most.
        while *top != 0 {
            let mut carry = 0;
            window
                .iter_mut()
                .zip(divisor)
                .for_each(|(word, &back)| *word = add_carrying(*word, back, &mut carry));
            *top = top.wrapping_add(carry);
            digit -= 1;
        }
        if let Some(slot) = quotient.get_mut(place) {
            *slot = digit;
        }
    }
    scaled.discard(heap);
    magnitude::shift_right_in_place(&mut rest.words()[..b.len()], bits);
    Ok(rest)
}
