//! Handling secrets: choosing by them without a branch, and wiping them.

use alloc::vec::Vec;
use core::hint::black_box;
use core::ops::{BitAnd, Deref, DerefMut, Not};

/// No key is longer. Wiping cannot let other processes run, so it stops there.
const MOST_WIPED: usize = 64 << 10;
/// More than any public-key operation uses.
const STACK_WORDS: usize = 8 << 10;

/// Bytes that are wiped when they are freed. Their number is no secret.
#[derive(Clone, Default)]
// With a size that is a power of two, an index needs no multiplication.
#[repr(align(16))]
pub struct Secret(Vec<u8>);

impl From<Vec<u8>> for Secret {
    fn from(bytes: Vec<u8>) -> Secret {
        Secret(bytes)
    }
}

impl Deref for Secret {
    type Target = Vec<u8>;

    fn deref(&self) -> &Vec<u8> {
        &self.0
    }
}

impl DerefMut for Secret {
    fn deref_mut(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}

impl Drop for Secret {
    fn drop(&mut self) {
        let size = self.len().min(MOST_WIPED);
        self[..size].fill(0);
        black_box(self);
    }
}

/// A condition as all ones or all zeros. The compiler cannot see that it is one of the two, so it makes no branch.
#[derive(Clone, Copy)]
pub struct Mask(pub u64);

impl Mask {
    pub const YES: Mask = Mask(u64::MAX);
    pub const NO: Mask = Mask(0);

    /// From the lowest bit.
    pub fn from_bit(bits: u64) -> Mask {
        Mask(black_box((bits & 1).wrapping_neg()))
    }

    /// Both must be below 2⁶³.
    pub fn less(left: usize, right: usize) -> Mask {
        Mask::from_bit(black_box(left.wrapping_sub(right) as u64) >> 63)
    }

    pub fn equal(left: usize, right: usize) -> Mask {
        Mask::less(left ^ right, 1)
    }

    pub fn all_zero(bytes: &[u8]) -> Mask {
        Mask::equal(bytes.iter().fold(0, |all, byte| all | byte).into(), 0)
    }

    /// As far as both reach.
    pub fn same(left: &[u8], right: &[u8]) -> Mask {
        Mask::equal(left.iter().zip(right).fold(0, |all, (left, right)| all | left ^ right).into(), 0)
    }

    pub fn choose(self, yes: usize, no: usize) -> usize {
        no ^ (yes ^ no) & self.0 as usize
    }

    /// 1 or 0. A product with either takes the same time.
    pub fn factor(self) -> f64 {
        f64::from_bits(1f64.to_bits() & self.0)
    }

    /// For what the caller learns anyway.
    pub fn reveal(self) -> bool {
        self.0 != 0
    }
}

impl BitAnd for Mask {
    type Output = Mask;

    fn bitand(self, other: Mask) -> Mask {
        Mask(self.0 & other.0)
    }
}

impl Not for Mask {
    type Output = Mask;

    fn not(self) -> Mask {
        Mask(!self.0)
    }
}

/// From here on, time may depend on `result`, as when its length does. The constant-time check compares
/// an operation up to its call of this function.
#[inline(never)]
pub fn publish(result: &[u8]) -> &[u8] {
    black_box(result)
}

/// Overwrites what the calls that have returned left on the stack.
#[inline(never)]
pub fn wipe_stack() {
    black_box(&mut [0u64; STACK_WORDS]);
}

/// The bits of a big-endian number, from the highest.
pub fn bits(number: &[u8]) -> impl Iterator<Item = Mask> {
    number.iter().flat_map(|&byte| (0..8).rev().map(move |bit| Mask::from_bit((byte >> bit).into())))
}
