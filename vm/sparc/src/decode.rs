//! From a word back to the instruction, for listings of installed code.

use crate::{
    Access, Alu, Comparison, Condition, FloatComparison, FloatOp, Instruction, Label, Operand, Register, Sign,
};

impl Instruction {
    /// The word at `index` in a piece of code that starts at address `start`. A branch's label is its
    /// target's index. `None` if the assembler has no such instruction.
    pub fn decode(word: u32, start: u32, index: u32) -> Option<Instruction> {
        let here = start + 4 * index;
        let bits = |low: u32, count: u32| word >> low & ((1 << count) - 1);
        let signed = |value: u32, count: u32| (value << (32 - count)) as i32 >> (32 - count);
        let register = |low| Register(bits(low, 5) as u8);
        let double = |low| Register::double((bits(low, 5) >> 1 | bits(low, 1) << 4) as u8);
        let operand = |count| match bits(13, 1) {
            0 => Operand::Register(register(0)),
            _ => Operand::Immediate(signed(bits(0, count), 13) as i16),
        };
        let branch = |condition, distance| Instruction::BranchWithSlot {
            likely: bits(19, 1) == 1,
            annul: bits(29, 1) == 1,
            condition,
            target: Label(index.wrapping_add_signed(distance)),
        };

        // The encoder knows which fields tell them apart.
        let address_of = |label: Label| start.wrapping_add(label.0.wrapping_mul(4));
        let fits = |candidate: &Instruction| candidate.encode(here, address_of) == Some(word);
        let arithmetic = Alu::ALL.iter().map(|&op| {
            let is_wide_shift = op as u8 & 0x40 != 0;
            Instruction::Alu(op, register(14), operand(if is_wide_shift { 6 } else { 13 }), register(25))
        });
        let accesses = Access::ALL.iter().map(|&access| {
            let is_float = matches!(access, Access::LoadFloat | Access::StoreFloat);
            Instruction::Memory(
                access,
                register(14),
                operand(13),
                if is_float { double(25) } else { register(25) },
            )
        });
        let floats = FloatOp::ALL.iter().map(|&op| Instruction::Float(op, double(14), double(0), double(25)));
        let on_flags = (Comparison::ALL.iter().copied().map(Condition::Integer))
            .chain(FloatComparison::ALL.iter().copied().map(Condition::Float))
            .chain([Condition::Always])
            .map(|condition| branch(condition, signed(word, 19)));
        let on_registers = Sign::ALL.iter().map(|&sign| {
            branch(Condition::Register(sign, register(14)), signed(bits(20, 2) << 14 | bits(0, 14), 16))
        });
        let others = [
            Instruction::SetHigh(register(25), word << 10),
            Instruction::Call(here.wrapping_add(word << 2)),
            Instruction::Jump(register(14), operand(13), register(25)),
        ];
        arithmetic.chain(accesses).chain(floats).chain(on_flags).chain(on_registers).chain(others).find(fits)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn words_read_back_as_the_assembler_would_print_them() {
        let text = |word| Instruction::decode(word, 0x1000, 4).map(|instruction| instruction.to_string());
        for (word, expected) in [
            (0x0100_0000, "nop"),
            (0x81c3_e008, "retl"),
            (0xa004_3ff0, "add %l0, -16, %l0"),
            (0xa32c_3020, "sllx %l0, 32, %l1"),
            (0xe076_bff8, "stx %l0, [%i2 + -8]"),
            (0x83a0_8844, "faddd %f2, %f4, %f32"),
            (0x326f_fffe, "bne,a,pt %xcc, L2"),
            (0x02c4_0003, "brz,pn %l0, L7"),
            (0x4000_0004, "call 0x1020"),
        ] {
            assert_eq!(text(word).as_deref(), Some(expected));
        }
        assert_eq!(text(0x1000), None);
    }
}
