//! The operands of the bit syntax, read in one way for the compiler and the emulator.

use alloc::vec::Vec;
use sunbeam_beam::Operand;
use sunbeam_term::bits::construct::{Segment, SegmentKind, Size};
use sunbeam_term::bits::matching::Flags;
use sunbeam_term::{Term, atom};

/// Flags that are nil or one of the `literals`, a list of atoms.
#[inline]
pub fn flags_in(literals: &[Term], flags: Operand, native_is_little: bool) -> Flags {
    let Operand::Literal(index) = flags else { return Flags::default() };
    let has = |flag| literals[index as usize].heads().any(|given| given == flag);
    Flags { little: has(atom::LITTLE) || has(atom::NATIVE) && native_is_little, signed: has(atom::SIGNED) }
}

/// The segments of `bs_create_bin`, and the operands whose values `construct::build` takes.
pub fn segments<'a>(
    mut items: &[Operand],
    strings: &'static [u8],
    atom_name: impl Fn(u32) -> &'a str,
    flags: impl Fn(Operand) -> Flags,
) -> (Vec<Segment>, Vec<Operand>) {
    use sunbeam_beam::SegmentKind as Written;
    let (mut segments, mut operands) = (Vec::new(), Vec::new());
    while let Some(segment) = sunbeam_beam::Segment::take(&mut items, &atom_name) {
        let kind = match (segment.kind, segment.size) {
            (Written::String, Operand::Integer(length)) => {
                SegmentKind::String(&strings[segment.value.index()..][..length as usize])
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
                if atom_name(index) == "all" =>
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
        let little = flags(segment.flags).little;
        segments.push(Segment { kind, unit: segment.unit as _, little, size, number: segment.number });
    }
    (segments, operands)
}
