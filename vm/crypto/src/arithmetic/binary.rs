//! Fields of polynomials over GF(2), by shifts and masks alone.

use alloc::vec::Vec;
use core::ops::BitXor;

use crate::secret::{Mask, Secret};

/// OpenSSL's limit, for prime fields too.
pub const MAX_FIELD_BITS: usize = 661;
const WORDS: usize = MAX_FIELD_BITS / 64 + 1;

/// The lowest word comes first.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Polynomial([u64; WORDS]);

type Product = [u64; 2 * WORDS + 1];

impl Polynomial {
    /// x to the power `degree`.
    pub fn term(degree: usize) -> Polynomial {
        let mut term = Polynomial::default();
        term.0[degree / 64] = 1 << (degree % 64);
        term
    }

    /// It branches only on the answer.
    pub fn is_zero(&self) -> bool {
        Mask::all_zero(bytemuck::cast_slice(&self.0)).reveal()
    }

    pub fn is_odd(&self) -> bool {
        self.0[0] & 1 == 1
    }

    pub fn swap_if(&mut self, condition: Mask, other: &mut Polynomial) {
        for (left, right) in self.0.iter_mut().zip(&mut other.0) {
            let difference = (*left ^ *right) & condition.0;
            (*left, *right) = (*left ^ difference, *right ^ difference);
        }
    }
}

impl BitXor for Polynomial {
    type Output = Polynomial;

    fn bitxor(self, other: Polynomial) -> Polynomial {
        Polynomial(core::array::from_fn(|at| self.0[at] ^ other.0[at]))
    }
}

pub struct BinaryField {
    degree: usize,
    /// The degrees of the modulus's other terms, in rising order.
    terms: Vec<usize>,
}

impl BinaryField {
    /// `middle` has the degrees between 0 and `degree`.
    pub fn new(degree: usize, middle: &[usize]) -> Option<BinaryField> {
        let terms = [&[0], middle].concat();
        let is_rising = terms.iter().chain([&degree]).is_sorted_by(|low, high| low < high);
        (is_rising && degree <= MAX_FIELD_BITS).then_some(BinaryField { degree, terms })
    }

    pub fn degree(&self) -> usize {
        self.degree
    }

    pub fn size(&self) -> usize {
        self.degree.div_ceil(8)
    }

    pub fn element(&self, bytes: &[u8]) -> Option<Polynomial> {
        let mut element = Polynomial::default();
        let bytes = Some(crate::number::significant(bytes))
            .filter(|bytes| crate::number::bit_length(bytes) <= self.degree)?;
        for (at, &byte) in bytes.iter().rev().enumerate() {
            element.0[at / 8] |= u64::from(byte) << (at % 8 * 8);
        }
        Some(element)
    }

    pub fn to_bytes(&self, element: &Polynomial) -> Secret {
        Vec::from_iter((0..self.size()).rev().map(|at| (element.0[at / 8] >> (at % 8 * 8)) as u8)).into()
    }

    pub fn product(&self, left: &Polynomial, right: &Polynomial) -> Polynomial {
        let (count, mut product) = (self.degree.div_ceil(64), [0; _]);
        for bit in (0..64).rev() {
            product[..2 * count]
                .iter_mut()
                .fold(0, |carried, word: &mut u64| core::mem::replace(word, *word << 1 | carried) >> 63);
            for (at, word) in left.0[..count].iter().enumerate() {
                let mask = Mask::from_bit(word >> bit);
                product[at..].iter_mut().zip(&right.0[..count]).for_each(|(sum, word)| *sum ^= word & mask.0);
            }
        }
        self.reduced(product)
    }

    pub fn square(&self, element: &Polynomial) -> Polynomial {
        let mut product = [0; _];
        for (pair, word) in product.as_chunks_mut().0.iter_mut().zip(&element.0[..self.degree.div_ceil(64)]) {
            *pair = [spread(*word as u32), spread((word >> 32) as u32)];
        }
        self.reduced(product)
    }

    /// By Fermat's theorem. Zero gives zero.
    pub fn inverse(&self, element: &Polynomial) -> Polynomial {
        self.square(&(2..self.degree).fold(*element, |power, _| self.product(&self.square(&power), element)))
    }

    /// Folds the high part down, from the top, in pieces so short that none lands on itself.
    fn reduced(&self, mut product: Product) -> Polynomial {
        let step = (self.degree - self.terms.last().unwrap_or(&0)).min(64);
        let mut end = 2 * self.degree;
        while end > self.degree {
            end = end.saturating_sub(step).max(self.degree);
            let (word, bit) = (end / 64, end % 64);
            let piece = product[word] >> bit | product[word + 1] << 1 << (63 - bit);
            for term in self.terms.iter().chain([&self.degree]) {
                let at = end - self.degree + term;
                product[at / 64] ^= piece << (at % 64);
                product[at / 64 + 1] ^= piece >> 1 >> (63 - at % 64);
            }
        }
        Polynomial(core::array::from_fn(|at| product[at]))
    }
}

/// Puts a zero above each bit.
fn spread(half: u32) -> u64 {
    [16, 8, 4, 2, 1]
        .iter()
        .fold(half.into(), |word, shift| (word | word << shift) & (u64::MAX / ((1 << shift) + 1)))
}
