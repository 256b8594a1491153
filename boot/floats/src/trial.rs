//! Seeded operations in and around the subnormal range, for a machine to prove its arithmetic on.

pub const CASES: usize = 1_000_000;
/// What IEEE 754 arithmetic gives.
pub const CHECKSUM: u64 = 0xd16f_e219_67c5_c6e1;

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Of the second operand.
    SquareRoot,
}

pub fn checksum(mut compute: impl FnMut(Operation, f64, f64) -> f64) -> u64 {
    use Operation::*;
    let mut random = fastrand::Rng::with_seed(754);
    let operations = [Add, Subtract, Multiply, Divide, SquareRoot].into_iter().cycle().take(CASES);
    operations.fold(0, |sum: u64, operation| {
        let result = compute(operation, operand(&mut random), operand(&mut random));
        // Processors differ in a NaN's sign.
        sum.rotate_left(7).wrapping_add(if result.is_nan() { 1 } else { result.to_bits() })
    })
}

/// Mostly tiny or near one. Short fractions make ties and zeros likely.
fn operand(random: &mut fastrand::Rng) -> f64 {
    let (choice, bits) = (random.u64(..), random.u64(..));
    let exponent = match choice % 8 {
        0..=3 => 0,
        4 => choice >> 60,
        5 | 6 => 1023 - 32 + (choice >> 58),
        _ => choice >> 53,
    };
    let dropped = if choice & 8 == 0 { 0 } else { choice >> 8 & 63 };
    let fraction = if choice & 16 == 0 { bits >> 12 >> dropped } else { bits << dropped >> 12 };
    f64::from_bits(choice >> 5 << 63 | exponent << 52 | fraction)
}
