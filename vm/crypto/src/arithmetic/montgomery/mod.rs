//! Montgomery's product, a column at a time.
//!
//! An UltraSPARC makes it in its floating-point unit. An emulator has its host's integer product, whose time is fixed,
//! but works doubles out in software, which is many times slower and branches on their values.

#[cfg(target_arch = "sparc64")]
#[allow(unsafe_code)]
mod float;
mod integer;

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[cfg(not(target_arch = "sparc64"))]
use integer as float;

use super::limbs::{BITS, RADIX};

static IS_EMULATED: AtomicBool = AtomicBool::new(false);

pub fn note_emulation(is_emulated: bool) {
    IS_EMULATED.store(is_emulated, Relaxed);
}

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
    match IS_EMULATED.load(Relaxed) {
        true => integer::columns(result, left, right, modulus, inverse),
        false => float::columns(result, left, right, modulus, inverse),
    }
}

fn weight(number: &[Digit]) -> f64 {
    number.as_flattened().iter().fold(0.0, |most: f64, limb| most.max(limb.abs())) / (RADIX / 2.0)
}
