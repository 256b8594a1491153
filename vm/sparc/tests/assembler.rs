use sunbeam_sparc::Operand::Immediate;
use sunbeam_sparc::{Access, Alu, Assembly, Comparison, Condition, FloatOp, Instruction, Register, Sign};

const L0: Register = Register::local(0);
const L1: Register = Register::local(1);

fn words(assembly: &Assembly, start: u32, symbols: &[u32]) -> Vec<u32> {
    let mut object = assembly.assemble(&|| {}).unwrap();
    object.relocations.iter().for_each(|relocation| relocation.apply(&mut object.words, start, symbols));
    object.words
}

#[test]
fn relocated_code_is_what_its_values_would_have_assembled_to() {
    const START: u32 = 0x0123_4560;
    const SYMBOLS: [u32; 2] = [0x8765_4321, 0x0040_4000];
    let mut assembly = Assembly::default();
    let table = assembly.new_label();
    assembly.set_symbol(0, L0);
    assembly.instructions.extend([
        Instruction::CallSymbol(1),
        Instruction::Call(SYMBOLS[1]),
        Instruction::LabelHigh(L1, table),
        Instruction::LabelLow(L1, table),
        Instruction::Label(table),
        Instruction::Address(table),
    ]);
    let absolute = [
        Instruction::SetHigh(L0, SYMBOLS[0]),
        Instruction::Alu(Alu::Or, L0, Immediate(0x321), L0),
        Instruction::Call(SYMBOLS[1]),
        Instruction::Call(SYMBOLS[1]),
        Instruction::LabelHigh(L1, table),
        Instruction::LabelLow(L1, table),
        Instruction::Address(table),
    ];
    let expected =
        (START..).step_by(4).zip(absolute).map(|(here, it)| it.encode(here, |_| START + 24).unwrap());
    assert_eq!(words(&assembly, START, &SYMBOLS), Vec::from_iter(expected));
}

/// One instruction of each format. The words are those that the GNU assembler makes of the listing.
#[test]
fn formats_are_encoded() {
    let mut assembly = Assembly::default();
    let target = assembly.new_label();
    assembly.instructions = vec![
        Instruction::Label(target),
        Instruction::Alu(Alu::ShiftRightSigned, L0, Immediate(4), L1),
        Instruction::Memory(Access::Load, L0, Immediate(-1), L1),
        Instruction::Float(FloatOp::Add, Register::double(1), Register::double(18), Register::double(31)),
        Instruction::Branch { likely: false, condition: Condition::Integer(Comparison::Overflow), target },
        Instruction::Branch { likely: true, condition: !Condition::Register(Sign::Zero, L1), target },
        Instruction::CallLabel(target),
        Instruction::SetHigh(L0, 0x1234_5400),
    ];
    assert_eq!(
        words(&assembly, 0, &[]),
        [0xa33c3004, 0xe25c3fff, 0xbfa08845, 0x2e67fffd, 0x2afc7ffc, 0x7ffffffb, 0x21048d15],
        "{assembly}"
    );
}

#[test]
fn any_value_can_be_set() {
    let mut seed = 1u64;
    for round in 0..2000 {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let value = ((seed as i64 >> (round % 64)) << (round / 64)) as u64;
        let mut assembly = Assembly::default();
        assembly.set(value, L0);
        let result = assembly.instructions.iter().fold(0, |held, instruction| match *instruction {
            Instruction::SetHigh(_, high) => u64::from(high),
            Instruction::Alu(Alu::Or, _, Immediate(bits), _) => held | bits as u64,
            Instruction::Alu(Alu::Xor, _, Immediate(bits), _) => held ^ bits as u64,
            Instruction::Alu(Alu::ShiftLeft, _, Immediate(count), _) => held << count,
            _ => unreachable!(),
        });
        assert_eq!(result, value);
    }
}

#[test]
fn delay_slots_are_filled() {
    let mut assembly = Assembly::default();
    let target = assembly.new_label();
    assembly.instructions = vec![
        Instruction::Label(target),
        Instruction::Alu(Alu::SubtractSetting, L0, Immediate(1), L0),
        Instruction::Branch { likely: true, condition: Condition::Integer(Comparison::Greater), target },
        Instruction::copy(L1, L0),
        Instruction::Memory(Access::Load, L1, Immediate(8), Register::LINK),
        Instruction::Jump(Register::LINK, Immediate(8), Register::ZERO),
    ];
    assembly.fill_delay_slots(&|| {});
    let expected = "    subcc %l0, 1, %l0
L1:
    bg,a,pt %xcc, L1
    subcc %l0, 1, %l0
    ldx [%l1 + 8], %o7
    retl
    mov %l1, %l0
";
    assert_eq!(assembly.to_string(), expected);
}

#[test]
fn a_use_is_moved_away_from_its_load_and_a_wrong_order_is_caught() {
    let load = Instruction::Memory(Access::Load, L0, Immediate(8), L1);
    let add = Instruction::Alu(Alu::Add, L1, Immediate(1), L1);
    let other = Instruction::Alu(Alu::Add, Register::local(2), Immediate(1), Register::local(2));
    let original = [load, add, other];
    let mut assembly = Assembly::default();
    assembly.instructions = original.to_vec();
    assembly.schedule(&|| {});
    assert_eq!(assembly.instructions, [load, other, add]);
    assert!(assembly.is_schedule_of(&original));
    for wrong in [&[add, load, other][..], &[load, other], &[load, other, other]] {
        assembly.instructions = wrong.to_vec();
        assert!(!assembly.is_schedule_of(&original), "{assembly}");
    }
}
