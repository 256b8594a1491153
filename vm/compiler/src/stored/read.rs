//! The kernel's half. The image is trusted, so this checks only what keeps it within the file.

use super::{Atom, INDEX_ENTRY_BYTES, Name, RELOCATIONS, Reference, SEGMENTS, STAMP_BYTES};
use crate::unit::{Words, direct_calls};
use crate::{HelperCall, Points, Unit};
use alloc::vec::Vec;
use sunbeam_beam::Stamp;
use sunbeam_ir::{Constant, Routine, Symbol, SymbolKind};
use sunbeam_sparc::{Register, Relocation, RelocationTarget};
use sunbeam_term::bits::construct::{Segment, SegmentKind, Size};

/// The unit of a function, in its module's file.
pub fn find(file: &'static [u8], function: u32) -> Option<Reader> {
    let (count, rest) = file.split_first_chunk()?;
    let index = rest.as_chunks::<INDEX_ENTRY_BYTES>().0.get(..u32::from_be_bytes(*count) as usize)?;
    let field = |&[a, b, c, d, ..]: &[u8; INDEX_ENTRY_BYTES]| u32::from_be_bytes([a, b, c, d]);
    let at = index.binary_search_by_key(&function, field).ok()?;
    let start = |entry: &[u8; INDEX_ENTRY_BYTES]| u64::from_be_bytes(*entry) as u32 as usize;
    file.get(start(&index[at])..index.get(at + 1).map_or(file.len(), start)).map(Reader)
}

/// Gives a unit's stamps, and then the unit.
pub struct Reader(&'static [u8]);

impl Reader {
    /// The bytes that are left.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn stamps(&mut self) -> Option<impl ExactSizeIterator<Item = Stamp> + use<>> {
        Some(self.bytes()?.as_chunks::<STAMP_BYTES>().0.iter().map(|&bytes| Stamp(u64::from_be_bytes(bytes))))
    }

    /// `handle_of` gives the handle of a symbol, or `None` if the unit cannot be used.
    #[inline]
    pub fn unit(mut self, mut handle_of: impl FnMut(Reference<'static>) -> Option<u64>) -> Option<Unit> {
        let symbols = self.list(|input| {
            let handle = handle_of(input.reference()?)?;
            Some((Symbol::new(*SymbolKind::ALL.get(input.number()?)?, handle), input.number()? as i32))
        })?;
        self.fields(symbols)
    }

    fn fields(mut self, symbols: Vec<(Symbol, i32)>) -> Option<Unit> {
        let symbol = |input: &mut Reader| Some(symbols.get(input.number()?)?.0);
        let (words, mut offset) = (Words::Stored(self.bytes()?), 0);
        let relocations = self.list(|input| {
            offset += 4 * input.number()? as u32;
            let (code, target) = (input.number()?, input.number()?);
            let target = match code / RELOCATIONS.len() {
                0 => RelocationTarget::Symbol(target as _),
                1 => RelocationTarget::Offset(target as u32),
                _ => RelocationTarget::Address(target as u32),
            };
            Some(Relocation { offset, kind: RELOCATIONS[code % RELOCATIONS.len()], target })
        })?;
        let key = |input: &mut Reader| match input.number()? {
            0 => Some(Constant::Word(input.number()? as u64)),
            _ => symbol(input).map(Constant::Symbol),
        };
        Some(Unit {
            words,
            direct_calls: direct_calls(&relocations, &symbols),
            relocations,
            point_symbols: self.list(|input| Some((input.number()? as u16, symbol(input)?)))?,
            sorted: self.list(|input| input.list(key))?,
            plans: self.list(|input| input.list(Reader::segment))?,
            returns: self.list(|input| Some((input.number()? as u32, input.number()? as u32)))?,
            helper_calls: self.list(|input| {
                let (after, depth) = (input.number()? as u32, input.number()? as u8);
                let return_address = input.number()?.checked_sub(1).map(|held| Register(held as u8));
                Some((after, HelperCall { depth, return_address }))
            })?,
            entry: self.number()? as u32,
            invalidated: self.number()? as u32,
            after_exit: self.number()? as u32,
            node_count: self.number()?,
            points: Points {
                packed: self.bytes()?.into(),
                functions: self.list(|input| symbol(input).map(Symbol::function))?,
                constants: self.list(|input| Some(input.number()? as u64))?,
                x_count: self.number()?,
                heap_need: self.number()?,
                slot_count: self.number()?,
            },
            symbols,
        })
    }

    #[inline(always)]
    fn number(&mut self) -> Option<usize> {
        let (mut number, mut shift) = (0, 0);
        loop {
            let &byte = self.0.split_off_first()?;
            number |= usize::from(byte & 0x7f).wrapping_shl(shift);
            if byte < 0x80 {
                return Some(number);
            }
            shift += 7;
        }
    }

    fn bytes(&mut self) -> Option<&'static [u8]> {
        let length = self.number()?;
        self.0.split_off(..length)
    }

    #[inline(always)]
    fn list<T>(&mut self, mut item: impl FnMut(&mut Reader) -> Option<T>) -> Option<Vec<T>> {
        // A copy whose address has not escaped can live in registers.
        let (mut input, mut items) = (Reader(self.0), Vec::new());
        let count = input.number()?;
        items.try_reserve_exact(count).ok()?;
        for _ in 0..count {
            items.push(item(&mut input)?);
        }
        *self = input;
        Some(items)
    }

    #[inline(always)]
    fn atom(&mut self) -> Option<Atom> {
        let (slot, index) = (self.number()?, self.number()?);
        Some(slot.checked_sub(1).map_or(Atom::Predefined(index), |slot| Atom::In(slot, index)))
    }

    fn name(&mut self) -> Option<Name> {
        Some(Name { module: self.atom()?, function: self.atom()?, arity: self.number()? as u8 })
    }

    #[inline(always)]
    fn reference(&mut self) -> Option<Reference<'static>> {
        Some(match self.number()? {
            0 => Reference::Atom(self.atom()?),
            1 => Reference::Literal(self.number()?, self.number()?),
            2 => Reference::BigInteger(self.number()?, self.bytes()?),
            3 => Reference::String(self.number()?, self.number()?),
            4 => Reference::Export(self.name()?),
            5 => Reference::Lambda(self.number()?, self.number()?),
            6 => Reference::Function(self.number()?, self.number()?),
            7 => Reference::Builtin(self.name()?),
            8 => Reference::Plan(self.number()?),
            _ => Reference::Routine(*Routine::ALL.get(self.number()?)?),
        })
    }

    fn segment(&mut self) -> Option<Segment> {
        let (kind, unit, little) =
            (*SEGMENTS.get(self.number()?)?, self.number()? as u16, self.number()? != 0);
        let size = match self.number()? {
            0 => Size::All,
            1 => Size::Dynamic,
            code => Size::Bits(code - 2),
        };
        let number = self.number()? as u32;
        let kind = if let SegmentKind::String(_) = kind { SegmentKind::String(self.bytes()?) } else { kind };
        Some(Segment { kind, unit, little, size, number })
    }
}
