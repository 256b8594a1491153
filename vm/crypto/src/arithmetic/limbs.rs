//! Limbs of 22 bits, the lowest first, and their way between bytes, integers and doubles.

use alloc::vec;
use alloc::vec::Vec;

use zeroize::Zeroizing;

use crate::secret::Secret;

pub const BITS: usize = 22;
pub const MASK: i64 = (1 << BITS) - 1;
pub const RADIX: f64 = (1 << BITS) as f64;

/// Doubles of this size are one apart, so adding it rounds to an integer.
pub const ROUNDER: f64 = (3u64 << 51) as f64;

pub type Limbs = Zeroizing<Vec<i64>>;

/// A limb of at most half the radix, with either sign, and what it carries to the next.
#[inline(always)]
pub fn split(sum: f64) -> (f64, f64) {
    let high = (sum + ROUNDER * RADIX) - ROUNDER * RADIX;
    (sum - high, high * (1.0 / RADIX))
}

/// A cast would compare the limb with the ends of the range.
pub fn to_integer(limb: f64) -> i64 {
    ((limb + ROUNDER).to_bits() as i32).into()
}

#[inline(always)]
pub fn to_double(limb: i64) -> f64 {
    (limb as i32).into()
}

/// Brings each limb between zero and the radix, and gives what is left above the last. That is -1 for a negative number.
pub fn carry(limbs: &mut [i64]) -> i64 {
    limbs.iter_mut().fold(0, |carried, limb| {
        let sum = *limb + carried;
        *limb = sum & MASK;
        sum >> BITS
    })
}

/// At least `count` limbs, from a big-endian number.
pub fn from_bytes(bytes: &[u8], count: usize) -> Limbs {
    let mut limbs = Limbs::new(Vec::with_capacity(count.max(bytes.len() / 2 + 1)));
    let (mut held, mut bits) = (0, 0);
    for &byte in bytes.iter().rev() {
        (held, bits) = (held | i64::from(byte) << bits, bits + 8);
        if bits >= BITS {
            limbs.push(held & MASK);
            (held, bits) = (held >> BITS, bits - BITS);
        }
    }
    limbs.push(held);
    let count = count.max(limbs.len());
    limbs.resize(count, 0);
    limbs
}

/// The lowest `size` bytes, big-endian, of limbs that have been [carried](carry).
pub fn to_bytes(limbs: &[i64], size: usize) -> Secret {
    let (mut bytes, mut limbs) = (Secret::from(vec![0; size]), limbs.iter());
    let (mut held, mut bits) = (0, 0);
    for byte in bytes.iter_mut().rev() {
        if bits < 8 {
            (held, bits) = (held | limbs.next().unwrap_or(&0) << bits, bits + BITS);
        }
        *byte = held as u8;
        (held, bits) = (held >> 8, bits - 8);
    }
    bytes
}
