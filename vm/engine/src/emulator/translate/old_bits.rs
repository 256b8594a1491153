//! The instructions that built bitstrings before `bs_create_bin`.

use sunbeam_beam::{Opcode, Operand};
use sunbeam_code::numbered_flags;
use sunbeam_term::atom;
use sunbeam_term::bits::construct::{Segment, SegmentKind, Size};

use super::Translator;
use super::table::PENDING;
use crate::emulator::ops::errors::Error;
use crate::emulator::ops::old_bits::*;
use crate::machine::{K, Value};

const NOTHING: Operand = Operand::Nil;

fn whole(kind: SegmentKind, unit: Operand, flags: Operand) -> Segment {
    let (unit, little) = (unit.index() as u16, numbered_flags(flags).little);
    Segment { kind, unit, little, size: Size::All, number: 0 }
}

impl Translator<'_> {
    pub(super) fn old_bit_syntax(&mut self, opcode: Opcode, operands: &[Operand]) {
        use Opcode::*;
        match (opcode, operands) {
            (BsInit2 | BsInitBits, &[fail, size, need, live, _, to]) => {
                self.make_room(fail, (size, if opcode == BsInit2 { 8 } else { 1 }), Some(live), None, to);
                self.reserve(need);
            }
            (BsAppend, &[fail, size, need, live, unit, prefix, _, to]) => {
                let prefix = (whole(SegmentKind::Append, unit, NOTHING), self.value(prefix));
                self.make_room(fail, (size, 1), Some(live), Some(prefix), to);
                self.reserve(need);
            }
            (BsPrivateAppend, &[fail, size, unit, prefix, _, to]) => {
                let prefix = (whole(SegmentKind::PrivateAppend, unit, NOTHING), self.value(prefix));
                self.make_room(fail, (size, 1), None, Some(prefix), to);
            }
            (BsPutInteger | BsPutFloat | BsPutBinary, &[fail, size, unit, flags, value]) => {
                let kind = match opcode {
                    BsPutInteger => SegmentKind::Integer,
                    BsPutFloat => SegmentKind::Float,
                    _ => SegmentKind::Binary,
                };
                let mut segment = whole(kind, unit, flags);
                if opcode != BsPutBinary || self.immediate(size) != Some(atom::ALL) {
                    segment.size = Size::Dynamic;
                }
                self.fill(fail, segment, value, size);
            }
            (BsPutUtf8 | BsPutUtf16 | BsPutUtf32, &[fail, flags, value]) => {
                let kind = match opcode {
                    BsPutUtf8 => SegmentKind::Utf8,
                    BsPutUtf16 => SegmentKind::Utf16,
                    _ => SegmentKind::Utf32,
                };
                self.fill(fail, whole(kind, NOTHING, flags), value, NOTHING);
            }
            (BsPutString, &[size, offset]) => {
                let kind = SegmentKind::String(self.string(offset.index(), size.index()));
                self.fill(Operand::Label(0), whole(kind, NOTHING, NOTHING), NOTHING, NOTHING);
            }
            (BsAdd, &[fail, bits, units, unit, to]) => {
                let (bits, units, to) = (self.value(bits), self.value(units), self.place(to));
                let unit = unit.index() as u16;
                self.out.branch(self.target(fail), AddSizes { fail: PENDING, unit, to, bits, units });
            }
            (BsUtf8Size | BsUtf16Size, &[_, character, to]) => {
                let (character, to) = (self.value(character), self.place(to));
                self.out.op(CharacterSize { utf16: opcode == BsUtf16Size, to, character });
            }
            _ => {
                debug_assert!(false, "{} has no translation", opcode.name());
                self.out.op(Error { reason: atom::NOTSUP });
            }
        }
    }

    fn make_room(
        &mut self,
        fail: Operand,
        (size, unit): (Operand, u16),
        live: Option<Operand>,
        prefix: Option<(Segment, Value)>,
        to: Operand,
    ) {
        let size = match size {
            Operand::Unsigned(size) => Value::K(K((size.min(1 << 56) as usize).into())),
            source => self.value(source),
        };
        let (live, to) = (live.map(|live| live.index() as u16), self.place(to));
        self.out.branch(self.target(fail), MakeRoom { fail: PENDING, unit, live, to, size, prefix });
    }

    fn fill(&mut self, fail: Operand, segment: Segment, value: Operand, size: Operand) {
        let (value, size) = (self.value(value), self.value(size));
        self.out.branch(self.target(fail), Fill { fail: PENDING, segment, value, size });
    }
}
