//! The product in plain Rust, for the hosted runner and the tests of its bounds.

use core::array::from_fn;

use super::Digit;
use crate::arithmetic::limbs::{RADIX, split};

/// The sums of the limbs that a product of two digits reaches.
struct Column([f64; 7]);

impl Column {
    fn add_row(&mut self, at: usize, factor: f64, digit: &Digit) {
        let products = digit.map(|limb| factor * limb);
        self.0[at..].iter_mut().zip(products).for_each(|(sum, product)| *sum += product);
    }

    fn add_product(&mut self, left: &Digit, right: &Digit) {
        (0..4).for_each(|at| self.add_row(at, left[at], right));
    }

    /// The first of `left` meets the last of `right`.
    fn add_products(&mut self, left: &[Digit], right: &[Digit]) {
        left.iter().zip(right.iter().rev()).for_each(|(left, right)| self.add_product(left, right));
    }

    /// Adds the multiple of the modulus that clears the lowest digit, and gives its factor.
    fn cancel(&mut self, modulus: &Digit, inverse: f64) -> Digit {
        from_fn(|at| {
            let factor = split(split(self.0[at]).0 * inverse).0;
            self.add_row(at, factor, modulus);
            self.0[at + 1] += self.0[at] * (1.0 / RADIX);
            factor
        })
    }

    fn take_digit(&mut self) -> Digit {
        from_fn(|at| {
            let (limb, carried) = split(self.0[at]);
            self.0[at + 1] += carried;
            limb
        })
    }

    fn advance(&mut self) {
        self.0 = [self.0[4], self.0[5], self.0[6], 0.0, 0.0, 0.0, 0.0];
    }
}

pub fn columns(result: &mut [Digit], left: &[Digit], right: &[Digit], modulus: &[Digit], inverse: f64) {
    let count = modulus.len();
    let (result, left, right) = (&mut result[..count], &left[..count], &right[..count]);
    let mut column = Column([0.0; _]);
    // `result` holds the modulus's factors at first. Each is replaced after its last use.
    for at in 0..count {
        column.add_products(&left[..=at], &right[..=at]);
        column.add_products(&result[..at], &modulus[1..=at]);
        result[at] = column.cancel(&modulus[0], inverse);
        column.advance();
    }
    for at in 1..=count {
        column.add_products(&left[at..], &right[at..]);
        column.add_products(&result[at..], &modulus[at..]);
        result[at - 1] = column.take_digit();
        column.advance();
    }
}
