//! Numbers modulo a [`Modulus`].
//!
//! Only a product is reduced. Its *weight* is 1, as is that of a new residue, and the weight of a sum or a difference
//! is the sum of the weights. The weights of two factors may multiply to 48 in the fields of curves, and to 4 elsewhere.

use core::iter::successors;

use super::group::{Group, multiple};
use super::limbs;
use super::modulus::{Digits, Modulus, zeros};
use super::montgomery::Digit;
use crate::number::{shifted_right, significant};
use crate::secret::{Mask, Secret, bits};

/// Where a residue keeps its digits.
pub trait Storage: Clone {
    fn zeros(count: usize) -> Self;
    fn digits(&self) -> &[Digit];
    fn digits_mut(&mut self) -> &mut [Digit];
}

/// For a modulus of up to 256 bits.
pub type Small = [Digit; 3];
/// For one of up to 696.
pub type Large = [Digit; 8];
/// For any, on the heap.
pub type Wide = Digits;

impl<const N: usize> Storage for [Digit; N] {
    fn zeros(_: usize) -> Self {
        [[0.0; 4]; N]
    }

    fn digits(&self) -> &[Digit] {
        self
    }

    fn digits_mut(&mut self) -> &mut [Digit] {
        self
    }
}

impl Storage for Wide {
    fn zeros(count: usize) -> Self {
        zeros(count)
    }

    fn digits(&self) -> &[Digit] {
        self
    }

    fn digits_mut(&mut self) -> &mut [Digit] {
        self
    }
}

/// Its size is a power of two if it is [`Wide`], so that an index needs no multiplication.
#[derive(Clone)]
#[repr(align(16))]
pub struct Residue<'m, S = Wide> {
    storage: S,
    modulus: &'m Modulus,
}

impl Modulus {
    /// The remainder of a big-endian number.
    pub fn residue(&self, number: &[u8]) -> Residue<'_> {
        Residue::new(self, number)
    }
}

impl<'m, S: Storage> Residue<'m, S> {
    pub fn new(modulus: &'m Modulus, number: &[u8]) -> Self {
        let mut storage = S::zeros(modulus.digit_count());
        modulus.enter(storage.digits_mut(), &limbs::from_bytes(number, 0));
        Residue { storage, modulus }
    }

    /// Another residue of the same modulus.
    pub fn constant(&self, value: u8) -> Self {
        Self::new(self.modulus, &[value])
    }

    /// Big-endian, and as long as the modulus.
    pub fn to_bytes(&self) -> Secret {
        self.modulus.leave(self.storage.digits())
    }

    /// It branches only on the answer.
    pub fn is_zero(&self) -> bool {
        Mask::all_zero(&self.to_bytes()).reveal()
    }

    pub fn equals(&self, other: &Self) -> bool {
        self.minus(other).is_zero()
    }

    pub fn is_odd(&self) -> bool {
        self.to_bytes().last().is_some_and(|byte| byte & 1 == 1)
    }

    #[inline(always)]
    fn limb_by_limb(&self, other: &Self, operation: impl Fn(f64, f64) -> f64) -> Self {
        let mut storage = S::zeros(self.modulus.digit_count());
        let operands = self.storage.digits().iter().zip(other.storage.digits());
        for (digit, (left, right)) in storage.digits_mut().iter_mut().zip(operands) {
            *digit = core::array::from_fn(|at| operation(left[at], right[at]));
        }
        Residue { storage, modulus: self.modulus }
    }

    #[inline(never)]
    pub fn plus(&self, other: &Self) -> Self {
        self.limb_by_limb(other, |left, right| left + right)
    }

    #[inline(never)]
    pub fn minus(&self, other: &Self) -> Self {
        self.limb_by_limb(other, |left, right| left - right)
    }

    /// The weight grows by the same factor.
    #[inline(never)]
    pub fn scaled(&self, factor: f64) -> Self {
        self.limb_by_limb(self, |limb, _| limb * factor)
    }

    #[inline(never)]
    pub fn times(&self, other: &Self) -> Self {
        let mut storage = S::zeros(self.modulus.digit_count());
        self.modulus.multiply(storage.digits_mut(), self.storage.digits(), other.storage.digits());
        Residue { storage, modulus: self.modulus }
    }

    pub fn squared(&self) -> Self {
        self.times(self)
    }

    /// Its time depends only on the exponent's length.
    pub fn power(&self, exponent: &[u8]) -> Self {
        multiple(&self.constant(1), self, exponent)
    }

    /// For an exponent that is no secret. It is the quicker for one with few ones, such as RSA's.
    pub fn public_power(&self, exponent: &[u8]) -> Self {
        let mut bits = bits(exponent).map(Mask::reveal).skip_while(|is_set| !is_set);
        let first = if bits.next().is_some() { self.clone() } else { self.constant(1) };
        bits.fold(first, |power, is_set| if is_set { power.squared().times(self) } else { power.squared() })
    }

    /// The modulus must be prime. Zero gives zero.
    pub fn inverse(&self) -> Self {
        self.power(&self.constant(2).scaled(-1.0).to_bytes())
    }

    /// The powers of a test for a prime: `self` to the odd part of the modulus less one, and its squares up to half of that.
    pub fn squares_of_odd_power(&self) -> impl Iterator<Item = Self> + use<'m, S> {
        let twos = twos_below(self.modulus);
        let first = self.power(&shifted_right(self.modulus.bytes(), twos));
        successors(Some(first), |power| Some(power.squared())).take(twos)
    }

    /// By the method of Tonelli and Shanks, for a prime modulus and a residue that is no secret.
    pub fn square_root(&self) -> Option<Self> {
        let (one, mut twos) = (self.constant(1), twos_below(self.modulus));
        let half = self.power(significant(&shifted_right(self.modulus.bytes(), twos + 1)));
        let mut root = self.times(&half);
        // `root` squared is `self` times `error`, whose order is a power of two.
        let mut error = root.times(&half);
        let mut generator = None;
        while !error.equals(&one) && !error.is_zero() {
            let squares = |first: Self| successors(Some(first), |power| Some(power.squared()));
            let order = squares(error.clone()).take(twos).position(|power| power.equals(&one))?;
            let step = squares(generator.or_else(|| self.root_of_unity())?).nth(twos - order - 1)?;
            let square = step.squared();
            (root, error, twos) = (root.times(&step), error.times(&square), order);
            generator = Some(square);
        }
        root.squared().equals(self).then_some(root)
    }

    /// One whose order is the greatest power of two.
    fn root_of_unity(&self) -> Option<Self> {
        (2..=u8::MAX).find_map(|candidate| {
            let mut powers = self.constant(candidate).squares_of_odd_power();
            let first = powers.next()?;
            let last = powers.last().unwrap_or_else(|| first.clone());
            last.plus(&self.constant(1)).is_zero().then_some(first)
        })
    }
}

/// How often two divides the modulus less one.
fn twos_below(modulus: &Modulus) -> usize {
    let bytes = modulus.bytes();
    let is_set = |&bit: &usize| bytes[bytes.len() - 1 - bit / 8] >> (bit % 8) & 1 == 1;
    (1..8 * bytes.len()).find(is_set).unwrap_or(1)
}

impl<S: Storage> Group for Residue<'_, S> {
    fn combined(&self, other: &Self) -> Self {
        self.times(other)
    }

    fn doubled(&self) -> Self {
        self.squared()
    }

    #[inline(never)]
    fn replace_if(&mut self, condition: Mask, other: &Self) {
        for (digit, other) in self.storage.digits_mut().iter_mut().zip(other.storage.digits()) {
            let factor = condition.factor();
            *digit = core::array::from_fn(|at| digit[at] + (other[at] - digit[at]) * factor);
        }
    }
}
