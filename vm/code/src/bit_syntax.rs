//! The operands of the bit syntax, as both engines need them.

use alloc::vec::Vec;

use sunbeam_beam::{MatchCommand, Operand};
use sunbeam_term::bits::construct::Segment;
use sunbeam_term::bits::matching::Flags;

use crate::{EngineState, Module};

const NATIVE_IS_LITTLE: bool = cfg!(target_endian = "little");

/// The flags of the instructions that are older than `bs_match`.
pub fn numbered_flags(flags: Operand) -> Flags {
    let has = |flag: usize| flags.index() & flag != 0;
    Flags { little: has(0x02) || has(0x10) && NATIVE_IS_LITTLE, signed: has(0x04) }
}

impl<E: EngineState> Module<E> {
    /// Flags that are nil or a literal list of atoms.
    pub fn listed_flags(&self, flags: Operand) -> Flags {
        sunbeam_ir::flags_in(self.literals, flags, NATIVE_IS_LITTLE)
    }

    pub fn match_commands<'a>(&'a self, mut items: &'a [Operand]) -> impl Iterator<Item = MatchCommand> + 'a {
        core::iter::from_fn(move || MatchCommand::take(&mut items, |index| self.atom_text(index)))
    }

    /// The segments of `bs_create_bin`, and the operands whose values `construct::build` takes.
    ///
    /// # Safety
    /// The segments point at the module's strings, and must not outlive it.
    pub unsafe fn segments(&self, items: &[Operand]) -> (Vec<Segment>, Vec<Operand>) {
        sunbeam_ir::segments(
            items,
            self.file.strings,
            |index| self.atom_text(index),
            |flags| self.listed_flags(flags),
        )
    }
}
