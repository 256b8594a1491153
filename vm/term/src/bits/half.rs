//! IEEE 754's 16-bit floats.

const INFINITY: u64 = 0x7c00;
const FRACTION_BITS: u64 = 10;
/// The double's biased exponent of the smallest normal half.
const SMALLEST_EXPONENT: u64 = 1023 - 14;

/// Rounds to nearest, and ties to even.
pub fn from_double(value: f64) -> u64 {
    let bits = value.to_bits();
    let exponent = bits >> 52 & 0x7ff;
    let significand = bits & ((1 << 52) - 1) | 1 << 52;
    let dropped = (52 - FRACTION_BITS + SMALLEST_EXPONENT.saturating_sub(exponent)).min(63);
    let rounded = (significand + (1 << (dropped - 1)) - 1 + (significand >> dropped & 1)) >> dropped;
    // The significand's leading one, and a carry out of it, add to the exponent.
    let magnitude = (exponent.saturating_sub(SMALLEST_EXPONENT) << FRACTION_BITS) + rounded;
    bits >> 63 << 15 | magnitude.min(INFINITY)
}

pub fn to_double(half: u64) -> f64 {
    let (exponent, fraction) = (half >> FRACTION_BITS & 31, half & 1023);
    let magnitude = match exponent {
        0 => fraction as f64 / f64::from(1 << 24),
        31 => f64::INFINITY,
        _ => f64::from_bits((exponent + SMALLEST_EXPONENT - 1) << 52 | fraction << (52 - FRACTION_BITS)),
    };
    if half >> 15 == 0 { magnitude } else { -magnitude }
}
