//! The operands of the bit syntax, as both engines need them.

use alloc::vec::Vec;

use sunbeam_beam::{MatchCommand, Operand};
use sunbeam_term::atom;
use sunbeam_term::bits::construct::{Segment, SegmentKind, Size};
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
        let Operand::Literal(index) = flags else { return Flags { little: false, signed: false } };
        let has = |flag| self.literals[index as usize].heads().any(|given| given == flag);
        Flags {
            little: has(atom::LITTLE) || has(atom::NATIVE) && NATIVE_IS_LITTLE,
            signed: has(atom::SIGNED),
        }
    }

    pub fn match_commands<'a>(&'a self, mut items: &'a [Operand]) -> impl Iterator<Item = MatchCommand> + 'a {
        core::iter::from_fn(move || MatchCommand::take(&mut items, |index| self.atom_text(index)))
    }

    /// The segments of `bs_create_bin`, and the operands whose values `construct::build` takes.
    ///
    /// # Safety
    /// The segments point at the module's strings, and must not outlive it.
    pub unsafe fn segments(&self, mut items: &[Operand]) -> (Vec<Segment>, Vec<Operand>) {
        use sunbeam_beam::SegmentKind as Written;
        let (mut segments, mut operands) = (Vec::new(), Vec::new());
        while let Some(segment) = sunbeam_beam::Segment::take(&mut items, |index| self.atom_text(index)) {
            let kind = match (segment.kind, segment.size) {
                (Written::String, Operand::Integer(length)) => {
                    SegmentKind::String(&self.file.strings[segment.value.index()..][..length as usize])
                }
                (Written::String, _) => SegmentKind::String(&[]),
                (Written::Integer, _) => SegmentKind::Integer,
                (Written::Float, _) => SegmentKind::Float,
                (Written::Binary, _) => SegmentKind::Binary,
                (Written::Append, _) => SegmentKind::Append,
                (Written::PrivateAppend, _) => SegmentKind::PrivateAppend,
                (Written::Utf8, _) => SegmentKind::Utf8,
                (Written::Utf16, _) => SegmentKind::Utf16,
                (Written::Utf32, _) => SegmentKind::Utf32,
            };
            let size = match (segment.kind, segment.size) {
                (Written::String | Written::Utf8 | Written::Utf16 | Written::Utf32, _) => Size::All,
                (Written::Binary | Written::Append | Written::PrivateAppend, Operand::Atom(index))
                    if self.atom(index) == atom::ALL =>
                {
                    Size::All
                }
                (_, Operand::Integer(size @ 0..=0xffff_ffff)) => {
                    Size::Bits(size as usize * segment.unit as usize)
                }
                _ => Size::Dynamic,
            };
            operands.extend((segment.kind != Written::String).then_some(segment.value));
            operands.extend(matches!(size, Size::Dynamic).then_some(segment.size));
            let little = self.listed_flags(segment.flags).little;
            segments.push(Segment { kind, unit: segment.unit as _, little, size, number: segment.number });
        }
        (segments, operands)
    }
}
