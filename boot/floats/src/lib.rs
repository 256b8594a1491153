//! UltraSPARC traps when an operand or a result is subnormal, and leaves the operation to software.
//!
//! Nothing here may give the FPU a subnormal in turn, so the arithmetic is the compiler's soft-float library.

#![no_std]

pub mod trial;

unsafe extern "C" {
    safe fn __adddf3(a: f64, b: f64) -> f64;
    safe fn __subdf3(a: f64, b: f64) -> f64;
    safe fn __muldf3(a: f64, b: f64) -> f64;
    safe fn __divdf3(a: f64, b: f64) -> f64;
    safe fn __extendsfdf2(a: f32) -> f64;
    safe fn __truncdfsf2(a: f64) -> f32;
    safe fn __fixdfdi(a: f64) -> i64;
    safe fn __fixdfsi(a: f64) -> i32;
}

/// `%f0` to `%f63`. A double has its high half first.
pub type Registers = [u32; 64];

const FPOP1: u32 = 0x81a0_0000;
const OPERATION_BITS: u32 = 0xc1f8_0000;

/// Does what the instruction should have done, rounding to nearest. `None` if it is not one that traps.
pub fn finish(instruction: u32, registers: &mut Registers) -> Option<()> {
    const SINGLE: u32 = 1;
    const DOUBLE: u32 = 2;
    let (opf, [rs1, rs2, rd]) =
        (instruction >> 5 & 0x1ff, [14, 0, 25].map(|low| (instruction >> low & 31) as usize));
    let precision = Some(opf % 4).filter(|_| instruction & OPERATION_BITS == FPOP1)?;
    let pair = |field: usize| field & 30 | (field & 1) << 5;
    // A double has room for more than twice a single's digits, so rounding twice does no harm.
    let [a, b] = [rs1, rs2].map(|field| match precision {
        SINGLE => Some(__extendsfdf2(f32::from_bits(registers[field]))),
        DOUBLE => Some(f64::from_bits(
            u64::from(registers[pair(field)]) << 32 | u64::from(registers[pair(field) + 1]),
        )),
        _ => None,
    });
    let (a, b) = a.zip(b)?;
    let float = |value: f64, precision| match precision {
        SINGLE => (__truncdfsf2(value).to_bits().into(), SINGLE),
        _ => (value.to_bits(), DOUBLE),
    };
    let (bits, size) = match opf - precision {
        0x28 => float(square_root(b), precision),
        0x40 => float(__adddf3(a, b), precision),
        0x44 => float(__subdf3(a, b), precision),
        0x48 => float(__muldf3(a, b), precision),
        0x4c => float(__divdf3(a, b), precision),
        0x68 if precision == SINGLE => float(__muldf3(a, b), DOUBLE),
        0x80 => (__fixdfdi(b) as u64, DOUBLE),
        0xc4 => float(b, SINGLE),
        0xc8 => float(b, DOUBLE),
        0xd0 => (__fixdfsi(b) as u64, SINGLE),
        _ => return None,
    };
    match size {
        SINGLE => registers[rd] = bits as u32,
        _ => registers[pair(rd)..][..2].copy_from_slice(&[(bits >> 32) as u32, bits as u32]),
    }
    Some(())
}

/// No root is subnormal, and scaling by an even power of two is exact.
fn square_root(value: f64) -> f64 {
    const SCALE: f64 = (1u64 << 54) as f64;
    if value.abs().to_bits() >= 1f64.to_bits() {
        return libm::sqrt(value);
    }
    __muldf3(libm::sqrt(__muldf3(value, SCALE * SCALE)), 1.0 / SCALE)
}

#[cfg(test)]
mod tests {
    use super::trial::{self, Operation};
    use super::*;

    const fn instruction(opf: u32, rs1: u32, rs2: u32, rd: u32) -> u32 {
        FPOP1 | rd << 25 | rs1 << 14 | opf << 5 | rs2
    }

    /// With operands in `%f2` and `%f34`, and the result in `%f62`.
    fn on_doubles(opf: u32, a: f64, b: f64) -> u64 {
        let mut registers = [0; 64];
        for (at, value) in [(2, a.to_bits()), (34, b.to_bits())] {
            (registers[at], registers[at + 1]) = ((value >> 32) as u32, value as u32);
        }
        finish(instruction(opf, 2, 3, 31), &mut registers).unwrap();
        u64::from(registers[62]) << 32 | u64::from(registers[63])
    }

    #[test]
    fn a_million_cases_agree_with_this_processor() {
        let checksum = trial::checksum(|operation, a, b| {
            let (opf, expected) = match operation {
                Operation::Add => (0x42, a + b),
                Operation::Subtract => (0x46, a - b),
                Operation::Multiply => (0x4a, a * b),
                Operation::Divide => (0x4e, a / b),
                Operation::SquareRoot => (0x2a, b.sqrt()),
            };
            let found = f64::from_bits(on_doubles(opf, a, b));
            let agree = found.to_bits() == expected.to_bits() || found.is_nan() && expected.is_nan();
            assert!(agree, "{operation:?} {a:e} {b:e}: {found:e}, not {expected:e}");
            expected
        });
        assert_eq!(checksum, trial::CHECKSUM, "{checksum:#x}");
    }

    #[test]
    fn singles_and_conversions_do_too() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100_000 {
            let [a, b] = [0x00ff_ffff, 0x3fff_ffff].map(|bits| f32::from_bits(random.u32(..) & bits | 1));
            let double = f64::from(a) * 1.000_000_1;
            let result = |opf, rs2| {
                let mut registers = [0; 64];
                let halves = [(double.to_bits() >> 32) as u32, double.to_bits() as u32];
                registers[4..8].copy_from_slice(&[halves[0], halves[1], a.to_bits(), b.to_bits()]);
                finish(instruction(opf, 6, rs2, 8), &mut registers).unwrap();
                u64::from(registers[8]) << 32 | u64::from(registers[9])
            };
            for (opf, expected) in
                [(0x29, b.sqrt()), (0x41, a + b), (0x45, a - b), (0x49, a * b), (0x4d, a / b)]
            {
                assert_eq!(result(opf, 7) >> 32, expected.to_bits().into());
            }
            assert_eq!(result(0xc6, 4) >> 32, (double as f32).to_bits().into());
            assert_eq!(result(0xc9, 6), f64::from(a).to_bits());
            assert_eq!(result(0x69, 7), (f64::from(a) * f64::from(b)).to_bits());
            assert_eq!([result(0x81, 7), result(0xd1, 7) >> 32], [b as u64; 2]);
        }
        assert_eq!(on_doubles(0x82, 0.0, -5e-324), 0);
    }

    #[test]
    fn other_instructions_are_declined() {
        for word in [instruction(0x43, 0, 4, 8), instruction(0x02, 0, 2, 4), 0x9002_2842] {
            assert_eq!(finish(word, &mut [0; 64]), None);
        }
    }
}
