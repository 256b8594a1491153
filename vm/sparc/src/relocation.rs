//! The parts of encoded instructions that wait for an address.

use crate::{Instruction, Operand};

/// The number of a symbol, in a table that the assembler's user keeps.
pub type SymbolIndex = u16;

/// Which bits of a word take the value. They are zero until then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelocationKind {
    /// The upper 22 bits, in a `sethi`.
    High,
    /// The lower 10 bits, in an immediate.
    Low,
    /// The distance to it, in a `call`.
    Call,
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelocationTarget {
    Symbol(SymbolIndex),
    /// So many bytes into the code itself.
    Offset(u32),
    Address(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relocation {
    /// Of the word, in bytes.
    pub offset: u32,
    pub kind: RelocationKind,
    pub target: RelocationTarget,
}

impl Relocation {
    /// Completes its word of `code`, which will run at `start`. `symbols` has the value of each.
    #[inline]
    pub fn apply(self, code: &mut [u32], start: u32, symbols: &[u32]) {
        let value = match self.target {
            RelocationTarget::Symbol(index) => symbols[usize::from(index)],
            RelocationTarget::Offset(offset) => start + offset,
            RelocationTarget::Address(address) => address,
        };
        code[self.offset as usize / 4] |= self.kind.bits(value, start + self.offset);
    }
}

impl Instruction {
    /// The symbol that it refers to.
    pub(crate) fn symbol(self) -> Option<SymbolIndex> {
        match self {
            Self::SymbolHigh(_, symbol)
            | Self::PatchedHigh(_, symbol)
            | Self::CallSymbol(symbol)
            | Self::Alu(_, _, Operand::Low(symbol), _)
            | Self::Memory(_, _, Operand::Low(symbol), _)
            | Self::Jump(_, Operand::Low(symbol), _) => Some(symbol),
            _ => None,
        }
    }
}

impl RelocationKind {
    /// What a value adds to the word at address `here`.
    #[inline]
    pub(crate) fn bits(self, value: u32, here: u32) -> u32 {
        match self {
            RelocationKind::High => value >> 10,
            RelocationKind::Low => value & 0x3ff,
            RelocationKind::Call => value.wrapping_sub(here) >> 2,
            RelocationKind::Word => value,
        }
    }
}
