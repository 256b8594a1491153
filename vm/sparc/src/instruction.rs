//! Instructions as data: how each is encoded and printed.

use crate::{
    Access, Alu, Comparison, FloatComparison, FloatOp, RelocationKind, RelocationTarget, Sign, SymbolIndex,
};
use core::fmt;

/// 0 to 31 are the integer registers, and 32 to 63 the doubles `%f0`, `%f2` ... `%f62`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(pub u8);

impl Register {
    pub const ZERO: Register = Register::global(0);
    /// Where `call` leaves its own address.
    pub const LINK: Register = Register::output(7);

    pub const fn global(number: u8) -> Register {
        Register(number)
    }

    pub const fn output(number: u8) -> Register {
        Register(8 + number)
    }

    pub const fn local(number: u8) -> Register {
        Register(16 + number)
    }

    pub const fn input(number: u8) -> Register {
        Register(24 + number)
    }

    pub const fn double(number: u8) -> Register {
        Register(32 + number)
    }

    #[inline]
    pub const fn is_float(self) -> bool {
        self.0 >= 32
    }

    /// Its bit in a set of registers.
    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    #[inline]
    fn field(self) -> u32 {
        let number = u32::from(self.0);
        if self.is_float() { (number & 15) << 1 | (number >> 4 & 1) } else { number }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(Register),
    /// Thirteen bits, signed.
    Immediate(i16),
    /// The lower 10 bits of a symbol's value.
    Low(SymbolIndex),
}

impl Operand {
    #[inline]
    pub fn immediate(value: i64) -> Option<Operand> {
        (-4096..4096).contains(&value).then_some(Operand::Immediate(value as i16))
    }

    #[inline]
    fn field(self, relocate: impl FnOnce(RelocationKind, RelocationTarget) -> u32) -> u32 {
        match self {
            Operand::Register(register) => register.field(),
            Operand::Immediate(value) => 1 << 13 | value as u32 & 0x1fff,
            Operand::Low(symbol) => 1 << 13 | relocate(RelocationKind::Low, RelocationTarget::Symbol(symbol)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Always,
    /// On the 64-bit flags.
    Integer(Comparison),
    Float(FloatComparison),
    Register(Sign, Register),
}

impl core::ops::Not for Condition {
    type Output = Condition;

    #[inline]
    fn not(self) -> Condition {
        match self {
            Condition::Always => unreachable!("no branch is never taken"),
            Condition::Integer(comparison) => Condition::Integer(!comparison),
            Condition::Float(comparison) => Condition::Float(!comparison),
            Condition::Register(sign, register) => Condition::Register(!sign, register),
        }
    }
}

/// Operands come in the assembler's order, with the destination last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8, align(8))]
pub enum Instruction {
    Alu(Alu, Register, Operand, Register),
    /// Sets a register to the upper 22 bits of a 32-bit value.
    SetHigh(Register, u32),
    /// The same, for a symbol.
    SymbolHigh(Register, SymbolIndex),
    /// The same, where live code will be patched. It is never copied or moved.
    PatchedHigh(Register, SymbolIndex),
    /// The base, the offset, and the register loaded or stored.
    Memory(Access, Register, Operand, Register),
    /// A unary operation reads the second register.
    Float(FloatOp, Register, Register, Register),
    Branch {
        likely: bool,
        condition: Condition,
        target: Label,
    },
    /// A branch whose delay slot comes next. `annul` is the instruction's bit of that name.
    BranchWithSlot {
        likely: bool,
        annul: bool,
        condition: Condition,
        target: Label,
    },
    Call(u32),
    CallLabel(Label),
    CallSymbol(SymbolIndex),
    /// `jmpl`: the base, the offset, and the register that gets this instruction's address.
    Jump(Register, Operand, Register),
    /// The two halves of setting a register to a label's address.
    LabelHigh(Register, Label),
    LabelLow(Register, Label),
    /// A label's address as 32 bits of data.
    Address(Label),
    /// Takes no space.
    Label(Label),
}

impl Instruction {
    pub const NOP: Instruction = Instruction::SetHigh(Register::ZERO, 0);

    #[inline]
    pub fn copy(from: Register, to: Register) -> Instruction {
        if to.is_float() {
            Instruction::Float(FloatOp::Move, from, from, to)
        } else {
            Instruction::Alu(Alu::Or, Register::ZERO, Operand::Register(from), to)
        }
    }

    #[inline]
    fn annuls(self) -> bool {
        !matches!(self, Self::BranchWithSlot { annul: false, .. })
    }

    /// The word for this instruction at address `here`, or `None` if a branch cannot reach.
    /// A symbol's bits are left zero.
    #[inline]
    pub fn encode(self, here: u32, address_of: impl Fn(Label) -> u32) -> Option<u32> {
        self.encode_with(here, address_of, |kind, target| match target {
            RelocationTarget::Symbol(_) => 0,
            RelocationTarget::Offset(address) | RelocationTarget::Address(address) => {
                kind.bits(address, here)
            }
        })
    }

    /// `relocate` gives the bits that depend on a symbol, or on where the code lies.
    #[inline]
    pub(crate) fn encode_with(
        self,
        here: u32,
        address_of: impl Fn(Label) -> u32,
        relocate: impl FnOnce(RelocationKind, RelocationTarget) -> u32,
    ) -> Option<u32> {
        use RelocationKind::*;
        use RelocationTarget::{Address, Offset, Symbol};
        let format3 = |op: u32, op3: u32, first: Register, low: u32, last: Register| {
            op << 30 | last.field() << 25 | op3 << 19 | first.field() << 14 | low
        };
        let set_high = |register: Register| register.field() << 25 | 4 << 22;
        let call = |distance: u32| 1 << 30 | distance;
        Some(match self {
            Self::Alu(op, a, b, to) => {
                format3(2, op as u32 & 0x3f, a, b.field(relocate) | (op as u32 & 0x40) << 6, to)
            }
            Self::SymbolHigh(to, symbol) | Self::PatchedHigh(to, symbol) => {
                set_high(to) | relocate(High, Symbol(symbol))
            }
            Self::SetHigh(to, value) => set_high(to) | value >> 10,
            Self::Memory(access, base, offset, data) => {
                format3(3, access as u32, base, offset.field(relocate), data)
            }
            Self::Float(op, a, b, to) => {
                let low = (op as u32) << 5 | b.field();
                match op {
                    FloatOp::Compare => format3(2, 0x35, a, low, Register::ZERO),
                    _ => format3(2, 0x34, if op.is_binary() { a } else { Register::ZERO }, low, to),
                }
            }
            Self::Branch { likely, condition, target }
            | Self::BranchWithSlot { likely, condition, target, .. } => {
                let distance = address_of(target).wrapping_sub(here) as i32 >> 2;
                let field = |bits: u32| {
                    (distance << (32 - bits) >> (32 - bits) == distance)
                        .then_some(distance as u32 & ((1 << bits) - 1))
                };
                u32::from(self.annuls()) << 29
                    | u32::from(likely) << 19
                    | match condition {
                        Condition::Always => 8 << 25 | 1 << 22 | 2 << 20 | field(19)?,
                        Condition::Integer(code) => (code as u32) << 25 | 1 << 22 | 2 << 20 | field(19)?,
                        Condition::Float(code) => (code as u32) << 25 | 5 << 22 | field(19)?,
                        Condition::Register(sign, register) => {
                            let split = field(16)? >> 14 << 20 | field(16)? & 0x3fff;
                            (sign as u32) << 25 | 3 << 22 | register.field() << 14 | split
                        }
                    }
            }
            Self::Call(address) => call(relocate(Call, Address(address))),
            Self::CallSymbol(symbol) => call(relocate(Call, Symbol(symbol))),
            Self::CallLabel(target) => call(Call.bits(address_of(target), here)),
            Self::Jump(base, offset, link) => format3(2, 0x38, base, offset.field(relocate), link),
            Self::LabelHigh(to, label) => set_high(to) | relocate(High, Offset(address_of(label))),
            Self::LabelLow(to, label) => {
                format3(2, Alu::Or as u32, to, 1 << 13 | relocate(Low, Offset(address_of(label))), to)
            }
            Self::Address(label) | Self::Label(label) => relocate(Word, Offset(address_of(label))),
        })
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            number @ ..32 => write!(f, "%{}{}", ['g', 'o', 'l', 'i'][usize::from(number / 8)], number % 8),
            number => write!(f, "%f{}", (number - 32) * 2),
        }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Operand::Register(register) => register.fmt(f),
            Operand::Immediate(value) => value.fmt(f),
            Operand::Low(symbol) => write!(f, "%lo(S{symbol})"),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "L{}", self.0)
    }
}

/// The syntax is that of the GNU assembler.
impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NOP => write!(f, "nop"),
            Self::Alu(Alu::Or, Register::ZERO, from, to) => write!(f, "mov {from}, {to}"),
            Self::Alu(Alu::SubtractSetting, a, b, Register::ZERO) => write!(f, "cmp {a}, {b}"),
            Self::Alu(op, a, b, to) => write!(f, "{} {a}, {b}, {to}", op.mnemonic()),
            Self::SymbolHigh(to, symbol) | Self::PatchedHigh(to, symbol) => {
                write!(f, "sethi %hi(S{symbol}), {to}")
            }
            Self::SetHigh(to, value) => write!(f, "sethi %hi({value:#x}), {to}"),
            Self::Memory(access, base, offset, data) if access.is_store() => {
                write!(f, "{} {data}, [{base} + {offset}]", access.mnemonic())
            }
            Self::Memory(access, base, offset, data) => {
                write!(f, "{} [{base} + {offset}], {data}", access.mnemonic())
            }
            Self::Float(FloatOp::Compare, a, b, _) => write!(f, "fcmpd {a}, {b}"),
            Self::Float(op, a, b, to) if op.is_binary() => write!(f, "{} {a}, {b}, {to}", op.mnemonic()),
            Self::Float(op, _, b, to) => write!(f, "{} {b}, {to}", op.mnemonic()),
            Self::Branch { likely, condition, target }
            | Self::BranchWithSlot { likely, condition, target, .. } => {
                let (annul, hint) = (if self.annuls() { ",a" } else { "" }, if likely { "pt" } else { "pn" });
                match condition {
                    Condition::Always => write!(f, "ba{annul},{hint} %xcc"),
                    Condition::Integer(code) => write!(f, "{}{annul},{hint} %xcc", code.mnemonic()),
                    Condition::Float(code) => write!(f, "{}{annul},{hint} %fcc0", code.mnemonic()),
                    Condition::Register(sign, register) => {
                        write!(f, "{}{annul},{hint} {register}", sign.mnemonic())
                    }
                }?;
                write!(f, ", {target}")
            }
            Self::Call(target) => write!(f, "call {target:#x}"),
            Self::CallSymbol(symbol) => write!(f, "call S{symbol}"),
            Self::CallLabel(target) => write!(f, "call {target}"),
            Self::Jump(Register::LINK, Operand::Immediate(8), Register::ZERO) => write!(f, "retl"),
            Self::Jump(base, offset, link) => write!(f, "jmpl {base} + {offset}, {link}"),
            Self::LabelHigh(to, label) => write!(f, "sethi %hi({label}), {to}"),
            Self::LabelLow(to, label) => write!(f, "or {to}, %lo({label}), {to}"),
            Self::Address(label) => write!(f, ".word {label}"),
            Self::Label(label) => write!(f, "{label}:"),
        }
    }
}
