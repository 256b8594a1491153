//! Montgomery's product, a column at a time, in the floating-point unit.

#[cfg(not(target_arch = "sparc64"))]
mod portable;
#[cfg(target_arch = "sparc64")]
#[allow(unsafe_code)]
mod sparc;

#[cfg(not(target_arch = "sparc64"))]
use portable::columns;
#[cfg(target_arch = "sparc64")]
use sparc::columns;

use super::limbs::{BITS, RADIX};

/// Four limbs. Two digits take eight loads and make sixteen products, so the multiplier need not wait for memory.
pub type Digit = [f64; 4];
pub const DIGIT_BITS: usize = 4 * BITS;

/// `left * right / R`, where R is the radix to the number of limbs. `inverse` times the modulus is -1 in the lowest limb.
///
/// The result's limbs are at most half the radix. If those of the operands are at most `a` and `b` times that, then
/// `(a * b + 1) * limbs` must be below 2¹¹, so that no sum reaches 2⁵³.
#[inline(always)]
pub fn multiply(result: &mut [Digit], left: &[Digit], right: &[Digit], modulus: &[Digit], inverse: f64) {
    debug_assert!((weight(left) * weight(right) + 1.0) * ((4 * modulus.len()) as f64) < 2048.0);
    columns(result, left, right, modulus, inverse);
}

fn weight(number: &[Digit]) -> f64 {
    number.as_flattened().iter().fold(0.0, |most: f64, limb| most.max(limb.abs())) / (RADIX / 2.0)
}
