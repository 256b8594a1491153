//! Schoolbook arithmetic on unsigned words, least significant first.
//!
//! The processor keeps only the low 64 bits of a product, so words are multiplied in halves.

use core::cmp::Ordering;

use super::Draft;
use super::draft::INSTRUCTIONS_PER_WORD;
use crate::{Result, work};

pub const LOW_HALF: u64 = 0xffff_ffff;
/// The cost of multiplying two words, and adding the product in.
pub const INSTRUCTIONS_PER_PRODUCT: usize = 24;

#[inline(always)]
pub fn compare(a: &[u64], b: &[u64]) -> Ordering {
    if a.len() != b.len() {
        return a.len().cmp(&b.len());
    }
    work::pay_if_long(a.len(), INSTRUCTIONS_PER_WORD / 2);
    a.iter().zip(b).rfind(|(a, b)| a != b).map_or(Ordering::Equal, |(a, b)| a.cmp(b))
}

#[inline(always)]
pub fn add_carrying(a: u64, b: u64, carry: &mut u64) -> u64 {
    let sum = a.wrapping_add(b).wrapping_add(*carry);
    *carry = ((a & b) | ((a | b) & !sum)) >> 63;
    sum
}

#[inline(always)]
pub fn subtract_borrowing(a: u64, b: u64, borrow: &mut u64) -> u64 {
    let difference = a.wrapping_sub(b).wrapping_sub(*borrow);
    *borrow = ((b & difference) | ((b | difference) & !a)) >> 63;
    difference
}

/// The low word of `a * b + addend + carry`; the high one is the new carry.
#[inline(always)]
pub fn multiply_carrying(a: u64, b: u64, addend: u64, carry: &mut u64) -> u64 {
    let (a_low, a_high, b_low, b_high) = (a & LOW_HALF, a >> 32, b & LOW_HALF, b >> 32);
    let first = a_low * b_low + (addend & LOW_HALF) + (*carry & LOW_HALF);
    let second = a_high * b_low + (first >> 32) + (addend >> 32);
    let third = a_low * b_high + (second & LOW_HALF) + (*carry >> 32);
    *carry = a_high * b_high + (second >> 32) + (third >> 32);
    third << 32 | first & LOW_HALF
}

#[inline(always)]
pub fn step<const SUBTRACTS: bool>(a: u64, b: u64, carry: &mut u64) -> u64 {
    if SUBTRACTS { subtract_borrowing(a, b, carry) } else { add_carrying(a, b, carry) }
}

/// The sum, or else the difference, for which `long` must be the larger.
#[inline(always)]
pub fn combine<const SUBTRACTS: bool>(result: &mut Draft, long: &[u64], short: &[u64]) {
    let mut carry = result.extend_combining::<SUBTRACTS>(long, short);
    result.extend(long[short.len()..].iter().map(|&a| step::<SUBTRACTS>(a, 0, &mut carry)));
    result.push(carry);
}

#[inline(always)]
pub fn multiply(product: &mut Draft, long: &[u64], short: &[u64]) -> Result<()> {
    let Some((&factor, rest)) = short.split_first() else { return Ok(()) };
    let mut carry = 0;
    if let Ok(half) = factor.try_into() {
        carry = product.extend_multiplying(long, half);
    } else {
        product.extend(long.iter().map(|&word| multiply_carrying(word, factor, 0, &mut carry)));
    }
    product.push(carry);
    for (row, &factor) in rest.iter().enumerate() {
        work::step(long.len() * INSTRUCTIONS_PER_PRODUCT)?;
        carry = 0;
        for (total, &word) in product.words()[row + 1..].iter_mut().zip(long) {
            *total = multiply_carrying(word, factor, *total, &mut carry);
        }
        product.push(carry);
    }
    Ok(())
}

/// The word that starts `bits` (under 64) below the top of `low`, in the pair.
#[inline(always)]
pub fn funnel_left(high: u64, low: u64, bits: u32) -> u64 {
    high << bits | low >> 1 >> (63 - bits)
}

/// Appends one word more than there is in `words`. `bits` is under 64.
#[inline(always)]
pub fn shift_left(result: &mut Draft, words: &[u64], bits: u32) {
    let mut below = 0;
    result.extend(words.iter().map(|&word| funnel_left(word, core::mem::replace(&mut below, word), bits)));
    result.push(funnel_left(0, below, bits));
}

/// `bits` is under 64.
#[inline(always)]
pub fn shift_right_in_place(words: &mut [u64], bits: u32) {
    let mut above = 0;
    for word in words.iter_mut().rev() {
        (*word, above) = (*word >> bits | above << 1 << (63 - bits), *word);
    }
}
