//! Any word as text. The kernel's own code has instructions that the assembler has no use for.

use crate::{Comparison, Instruction, Label, Operand, Register};
use core::fmt::{self, Display, Formatter};

/// By `op3`, those that take two operands and a destination.
const ARITHMETIC: [(u32, &str); 14] = [
    (0x06, "orn"),
    (0x07, "xnor"),
    (0x08, "addc"),
    (0x0c, "subc"),
    (0x0e, "udiv"),
    (0x0f, "sdiv"),
    (0x12, "orcc"),
    (0x13, "xorcc"),
    (0x15, "andncc"),
    (0x25, "sll"),
    (0x26, "srl"),
    (0x39, "return"),
    (0x3c, "save"),
    (0x3d, "restore"),
];
const LOADS: [(u32, &str); 6] =
    [(0x08, "ldsw"), (0x09, "ldsb"), (0x0a, "ldsh"), (0x1b, "ldxa"), (0x20, "ld"), (0x2d, "prefetch")];
const STORES: [(u32, &str); 3] = [(0x06, "sth"), (0x1e, "stxa"), (0x24, "st")];
const MOVE_ON_FLAGS: u32 = 0x2c;
const MOVE_ON_REGISTER: u32 = 0x2f;

#[derive(Clone, Copy)]
pub enum Disassembled {
    Known(Instruction),
    /// With its index.
    Other(u32, u32),
}

fn bits(word: u32, low: u32, count: u32) -> u32 {
    word >> low & ((1 << count) - 1)
}

fn signed(word: u32, count: u32) -> i32 {
    (word << (32 - count)) as i32 >> (32 - count)
}

/// Without its `b`.
fn condition(code: u32) -> &'static str {
    let known = Comparison::ALL.iter().find(|&&it| it as u32 == code).map(|it| &it.mnemonic()[1..]);
    known.unwrap_or(match code {
        0 => "n",
        6 => "neg",
        8 => "a",
        _ => "pos",
    })
}

impl Disassembled {
    /// As for [`Instruction::decode`].
    pub fn new(word: u32, start: u32, index: u32) -> Disassembled {
        Instruction::decode(word, start, index).map_or(Disassembled::Other(word, index), Disassembled::Known)
    }

    /// Of a branch.
    pub fn target(self) -> Option<Label> {
        match self {
            Disassembled::Known(Instruction::BranchWithSlot { target, .. }) => Some(target),
            Disassembled::Other(word, index) if word >> 30 == 0 && matches!(bits(word, 22, 3), 1 | 2) => {
                Some(Label(
                    index.wrapping_add_signed(signed(word, if bits(word, 22, 3) == 1 { 19 } else { 22 })),
                ))
            }
            _ => None,
        }
    }
}

impl Display for Disassembled {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let word = match *self {
            Disassembled::Known(instruction) => return instruction.fmt(f),
            Disassembled::Other(word, _) => word,
        };
        let (register, op3) = (|low| Register(bits(word, low, 5) as u8), bits(word, 19, 6));
        let operand = |count| match bits(word, 13, 1) {
            0 => Operand::Register(register(0)),
            _ => Operand::Immediate(signed(word, count) as i16),
        };
        let named = |table: &[(u32, &'static str)]| table.iter().find(|it| it.0 == op3).map(|it| it.1);
        let (a, b, to) = (register(14), operand(13), register(25));
        match (word >> 30, op3) {
            (0, _) if let Some(target) = self.target() => {
                write!(
                    f,
                    "b{}{} {target}",
                    condition(bits(word, 25, 4)),
                    if bits(word, 29, 1) == 1 { ",a" } else { "" }
                )
            }
            (2, MOVE_ON_FLAGS) if bits(word, 18, 1) == 1 => {
                write!(f, "mov{} {}, {to}", condition(bits(word, 14, 4)), operand(11))
            }
            (2, MOVE_ON_REGISTER) => {
                let sign = crate::Sign::ALL.iter().find(|&&it| it as u32 == bits(word, 10, 3));
                write!(f, "mov{} {a}, {}, {to}", sign.map_or("r", |it| &it.mnemonic()[1..]), operand(10))
            }
            (2, _) if let Some(name) = named(&ARITHMETIC) => write!(f, "{name} {a}, {b}, {to}"),
            (3, _) if let Some(name) = named(&LOADS) => write!(f, "{name} [{a} + {b}], {to}"),
            (3, _) if let Some(name) = named(&STORES) => write!(f, "{name} {to}, [{a} + {b}]"),
            _ => write!(f, ".word {word:#010x}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn the_kernels_instructions_have_names() {
        for (word, text) in [
            (0x9de3_bf40, "save %o6, -192, %o6"),
            (0x1280_0002, "bne L6"),
            (0x9164_7001, "move 1, %o0"),
            (0xd042_2004, "ldsw [%o0 + 4], %o0"),
            (0x81c3_e008, "retl"),
            (0, ".word 0x00000000"),
        ] {
            assert_eq!(Disassembled::new(word, 0x1000, 4).to_string(), text);
        }
    }
}
