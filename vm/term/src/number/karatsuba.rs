//! Karatsuba's product: three of half the length take the place of four.

use super::draft::INSTRUCTIONS_PER_WORD;
use super::loops::combine_in_place;
use super::magnitude::{INSTRUCTIONS_PER_PRODUCT, multiply_carrying, step};
use crate::{Result, fallible, work};

/// From this many words in both factors, the additions cost less than the product that they save.
pub const SHORTEST: usize = 24;

/// `product` has as many words as the factors together.
pub fn multiply(product: &mut [u64], long: &[u64], short: &[u64]) -> Result<()> {
    /// Each level takes four halves and a few words, and there are fewer than 16 levels.
    const SPARE: usize = 16 * 16;
    split(product, long, short, &mut fallible::filled(0, 4 * long.len() + SPARE)?)
}

fn split(product: &mut [u64], a: &[u64], b: &[u64], scratch: &mut [u64]) -> Result<()> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    if short.len() < SHORTEST {
        return schoolbook(product, long, short);
    }
    work::step(4 * long.len() * INSTRUCTIONS_PER_WORD)?;
    let half = long.len().div_ceil(2);
    let (long_low, long_high) = long.split_at(half);
    if short.len() <= half {
        let ((lower, rest), (upper, scratch)) =
            (product.split_at_mut(half + short.len()), scratch.split_at_mut(long_high.len() + short.len()));
        split(lower, long_low, short, scratch)?;
        split(upper, long_high, short, scratch)?;
        rest.fill(0);
        carry_into::<false>(&mut product[half..], upper);
        return Ok(());
    }
    let (short_low, short_high) = short.split_at(half);
    let (lower, upper) = product.split_at_mut(2 * half);
    split(lower, long_low, short_low, scratch)?;
    split(upper, long_high, short_high, scratch)?;
    let (sums, scratch) = scratch.split_at_mut(2 * (half + 1));
    let ((long_sum, short_sum), (middle, scratch)) =
        (sums.split_at_mut(half + 1), scratch.split_at_mut(2 * (half + 1)));
    for (sum, low, high) in [(&mut *long_sum, long_low, long_high), (&mut *short_sum, short_low, short_high)]
    {
        sum[..half].copy_from_slice(low);
        sum[half] = 0;
        carry_into::<false>(sum, high);
    }
    split(middle, long_sum, short_sum, scratch)?;
    carry_into::<true>(middle, lower);
    carry_into::<true>(middle, upper);
    // Whatever of it lies past the product is zero.
    let length = middle.len().min(product.len() - half);
    carry_into::<false>(&mut product[half..], &middle[..length]);
    Ok(())
}

fn schoolbook(product: &mut [u64], long: &[u64], short: &[u64]) -> Result<()> {
    work::step(long.len() * short.len() * INSTRUCTIONS_PER_PRODUCT)?;
    product[..long.len()].fill(0);
    for (row, &factor) in short.iter().enumerate() {
        let mut carry = 0;
        for (total, &word) in product[row..].iter_mut().zip(long) {
            *total = multiply_carrying(word, factor, *total, &mut carry);
        }
        product[row + long.len()] = carry;
    }
    Ok(())
}

/// Adds to `total`, or subtracts from it. The result must fit.
fn carry_into<const SUBTRACTS: bool>(total: &mut [u64], words: &[u64]) {
    let mut carry = combine_in_place::<SUBTRACTS>(total, words);
    for word in &mut total[words.len()..] {
        if carry == 0 {
            break;
        }
        *word = step::<SUBTRACTS>(*word, 0, &mut carry);
    }
}
