//! The product in integers, for a processor that multiplies those in a fixed time.

use core::array::from_fn;

use super::Digit;
use crate::arithmetic::limbs::{BITS, to_double};
use crate::number::MAX_BITS;

type Limbs = [i64; 4];

/// The sums of the limbs that a product of two digits reaches.
struct Column([i64; 7]);

/// The limb of at most half the radix that is left of a sum when it has carried.
#[inline(always)]
fn low(sum: i64) -> i64 {
    sum << (64 - BITS) >> (64 - BITS)
}

/// From the bits of a whole number, since an emulator is slow at converting.
#[inline(always)]
fn to_integer(limb: f64) -> i64 {
    let bits = limb.to_bits();
    let (sign, exponent) = (bits as i64 >> 63, bits << 1 >> 53);
    // That of zero is 0, and any other is at least 1023.
    let leading_bit = (exponent + 1) >> 10 << 63;
    ((bits << 11 | leading_bit).wrapping_shr(1086 - exponent as u32) as i64 ^ sign) - sign
}

impl Column {
    #[inline(always)]
    fn add_row(&mut self, at: usize, factor: i64, digit: &Limbs) {
        self.0[at..].iter_mut().zip(digit).for_each(|(sum, limb)| *sum += factor * limb);
    }

    /// The first of `left` meets the last of `right`.
    #[inline(always)]
    fn add_products(&mut self, left: &[Limbs], right: &[Limbs]) {
        for (&[a, b, c, d], right) in left.iter().zip(right.iter().rev()) {
            self.add_row(0, a, right);
            self.add_row(1, b, right);
            self.add_row(2, c, right);
            self.add_row(3, d, right);
        }
    }

    /// Adds the multiple of the modulus that clears the lowest digit, and gives its factor.
    #[inline(always)]
    fn cancel(&mut self, modulus: &Limbs, inverse: i64) -> Limbs {
        from_fn(|at| {
            let factor = low(low(self.0[at]) * inverse);
            self.add_row(at, factor, modulus);
            self.0[at + 1] += self.0[at] >> BITS;
            factor
        })
    }

    #[inline(always)]
    fn take_digit(&mut self) -> Limbs {
        from_fn(|at| {
            let limb = low(self.0[at]);
            self.0[at + 1] += (self.0[at] - limb) >> BITS;
            limb
        })
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.0 = [self.0[4], self.0[5], self.0[6], 0, 0, 0, 0];
    }
}

pub fn columns(result: &mut [Digit], left: &[Digit], right: &[Digit], modulus: &[Digit], inverse: f64) {
    const MOST: usize = MAX_BITS / super::DIGIT_BITS + 2;
    let (operands, inverse) = ([left, right, modulus], to_integer(inverse));
    // Room is cleared before it is used, so a short number takes little of it.
    match modulus.len() {
        ..=3 => multiply(&mut [[0; _]; 4 * 3], result, operands, inverse),
        4..=24 => multiply(&mut [[0; _]; 4 * 24], result, operands, inverse),
        _ => multiply(&mut [[0; _]; 4 * MOST], result, operands, inverse),
    }
}

#[inline(never)]
fn multiply(room: &mut [Limbs], result: &mut [Digit], operands: [&[Digit]; 3], inverse: i64) {
    let (count, mut room) = (operands[2].len(), room);
    let mut part = || room.split_off_mut(..count).unwrap_or_default();
    let [left, right, modulus] = operands.map(|digits| {
        let limbs = part();
        limbs.iter_mut().zip(digits).for_each(|(limbs, digit)| *limbs = digit.map(to_integer));
        &*limbs
    });
    let (factors, mut column) = (part(), Column([0; _]));
    for at in 0..count {
        column.add_products(&left[..=at], &right[..=at]);
        column.add_products(&factors[..at], &modulus[1..=at]);
        factors[at] = column.cancel(&modulus[0], inverse);
        column.advance();
    }
    for at in 1..=count {
        column.add_products(&left[at..], &right[at..]);
        column.add_products(&factors[at..], &modulus[at..]);
        result[at - 1] = column.take_digit().map(to_double);
        column.advance();
    }
}
