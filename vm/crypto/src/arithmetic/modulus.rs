//! An odd modulus, which may be a secret but for its length, and the way into and out of Montgomery's form.

use alloc::boxed::Box;
use alloc::vec;
use core::hint::black_box;

use zeroize::Zeroizing;

use super::limbs::{self, Limbs, split, to_double};
use super::montgomery::{self, DIGIT_BITS, Digit};
use crate::number::{MAX_BITS, bit_length, significant};
use crate::secret::Secret;

/// R exceeds the modulus by this many bits, so that a product of sums is small without a subtraction.
const HEADROOM: usize = 8;

pub type Digits = Zeroizing<Box<[Digit]>>;

pub fn zeros(count: usize) -> Digits {
    Zeroizing::new(vec![[0.0; 4]; count].into())
}

pub struct Modulus {
    bytes: Secret,
    limbs: Limbs,
    digits: Digits,
    inverse: Zeroizing<f64>,
    /// R², by which a product brings a number into Montgomery's form.
    square: Digits,
}

impl Modulus {
    /// `None` if the number is even, 1, or too long.
    pub fn new(number: &[u8]) -> Option<Modulus> {
        let (bytes, bits) = (significant(number), bit_length(number));
        if bytes.last()? & 1 == 0 || !(2..=MAX_BITS).contains(&bits) {
            return None;
        }
        let (mut count, mut width) = (0, 0);
        // A division would be the operation's only one, and the constant-time check allows none.
        while black_box(width) < bits + HEADROOM {
            (count, width) = (count + 1, width + DIGIT_BITS);
        }
        let mut limbs = limbs::from_bytes(bytes, 4 * count);
        limbs.truncate(4 * count);
        let digits = balanced(&limbs);
        let inverse = negated_inverse(digits[0][0]).into();
        let mut modulus = Modulus { bytes: bytes.to_vec().into(), limbs, digits, inverse, square: zeros(0) };
        modulus.square = modulus.power_of_two(width);
        Some(modulus)
    }

    /// Big-endian, without leading zeros.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn bits(&self) -> usize {
        bit_length(&self.bytes)
    }

    pub(super) fn digit_count(&self) -> usize {
        self.digits.len()
    }

    #[inline(always)]
    pub(super) fn multiply(&self, result: &mut [Digit], left: &[Digit], right: &[Digit]) {
        montgomery::multiply(result, left, right, &self.digits, *self.inverse);
    }

    /// R itself in Montgomery's form, where R has `width` zeros.
    fn power_of_two(&self, width: usize) -> Digits {
        // 2 in that form is 2R. The way there starts from a power of two that is below the modulus.
        let mut start = vec![0; self.size()];
        start[0] = 1 << ((self.bits() - 1) % 8);
        let mut two = limbs::from_bytes(&start, self.limbs.len());
        two.truncate(self.limbs.len());
        for _ in self.bits() - 1..=width {
            two.iter_mut().zip(&*self.limbs).for_each(|(limb, modulus)| *limb += *limb - modulus);
            self.add_if_negative(&mut two);
        }
        let two = balanced(&two);
        let (mut power, mut square) = (two.clone(), two.clone());
        for bit in (0..bit_length(&width.to_be_bytes()) - 1).rev() {
            self.multiply(&mut square, &power, &power);
            match width >> bit & 1 {
                1 => self.multiply(&mut power, &square, &two),
                _ => core::mem::swap(&mut power, &mut square),
            }
        }
        power
    }

    fn add_if_negative(&self, number: &mut [i64]) {
        let sign = black_box(limbs::carry(number));
        number.iter_mut().zip(&*self.limbs).for_each(|(limb, modulus)| *limb += modulus & sign);
        limbs::carry(number);
    }

    /// From a number of any length.
    pub(super) fn enter(&self, result: &mut [Digit], limbs: &[i64]) {
        let mut sum = zeros(self.digit_count());
        if let Some(above @ [_, ..]) = limbs.get(self.limbs.len()..) {
            self.enter(&mut sum, above);
        }
        sum.as_flattened_mut().iter_mut().zip(limbs).for_each(|(sum, &limb)| *sum += to_double(limb));
        self.multiply(result, &sum, &self.square);
    }

    /// The least number that is not negative, in as many bytes as the modulus has.
    pub(super) fn leave(&self, residue: &[Digit]) -> Secret {
        let [mut one, mut plain] = [(); 2].map(|()| zeros(self.digit_count()));
        one[0][0] = 1.0;
        self.multiply(&mut plain, residue, &one);
        let mut number =
            Limbs::new(plain.as_flattened().iter().map(|&limb| limbs::to_integer(limb)).collect());
        self.add_if_negative(&mut number);
        limbs::to_bytes(&number, self.size())
    }
}

/// The same number in limbs of either sign, which are half as large.
fn balanced(limbs: &[i64]) -> Digits {
    let (mut digits, mut carried) = (zeros(limbs.len() / 4), 0.0);
    for (place, &limb) in digits.as_flattened_mut().iter_mut().zip(limbs) {
        (*place, carried) = split(to_double(limb) + carried);
    }
    digits
}

/// By Newton's method. An odd number is its own inverse in three bits, and each step doubles that.
fn negated_inverse(limb: f64) -> f64 {
    -(0..3).fold(limb, |inverse, _| split(inverse * (2.0 - split(inverse * limb).0)).0)
}
