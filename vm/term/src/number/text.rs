//! The shortest text of a float.

use core::fmt::{Display, Formatter, Result};

/// Shows the fewest digits that read back as the float, with an exponent only where that is shorter.
pub struct Shortest(pub f64);

impl Display for Shortest {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if self.0.is_sign_negative() {
            f.write_str("-")?;
        }
        if self.0 == 0.0 {
            return f.write_str("0.0");
        }
        let mut buffer = ryu::Buffer::new();
        let text = buffer.format(self.0.abs());
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let all = alloc::format!("{whole}{fraction}");
        let significant = all.trim_start_matches('0');
        // How many of the digits stand before the point.
        let point = exponent.parse().unwrap_or(0) + significant.len() as i32 - fraction.len() as i32;
        let digits = significant.trim_end_matches('0');
        let count = digits.len() as i32;

        let exponent_width = (point - 1).abs().max(1).ilog10() as i32 + 1 + i32::from(point < 1);
        let scientific_width = count.max(2) + 2 + exponent_width;
        let plain_width = point.max(1) + 1 + (count - point).max(1);
        // From 2^53, plain digits would claim a precision that the float lacks.
        if scientific_width < plain_width || self.0.abs() >= (1u64 << 53) as f64 {
            let (first, rest) = digits.split_at(1);
            write!(f, "{first}.{rest:0<1}e{}", point - 1)
        } else if point <= 0 {
            write!(f, "0.{digits:0>width$}", width = (count - point) as usize)
        } else {
            let (whole, fraction) = digits.split_at(point.min(count) as usize);
            write!(f, "{whole:0<width$}.{fraction:0<1}", width = point as usize)
        }
    }
}
