//! Sets of characters: a bitmap for the first 256, and a list for the others.

use alloc::vec::Vec;
use core::ops::{BitOrAssign, Not};

use sunbeam_term::{Footprint, Result, TryVec, work};

use crate::byte_table::ByteTable;
use crate::dialect::is_pcre2;
use crate::property::Property;
use crate::text::{MAX_CHARACTER, Text};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ByteSet([u64; 4]);

/// The named classes follow Latin-1, as OTP's do with PCRE 8. With PCRE2 they keep to ASCII.
pub const DIGIT: ByteSet = ByteSet::of(b"09");
pub const SPACE: ByteSet = ByteSet::of(b"\t\r  ");
pub const WORD: ByteSet = ByteSet::of(b"09AZ__az\xaa\xaa\xb5\xb5\xba\xba\xc0\xd6\xd8\xf6\xf8\xff");
const ALPHA: ByteSet = ByteSet::of(b"AZaz\xaa\xaa\xb5\xb5\xba\xba\xc0\xd6\xd8\xf6\xf8\xff");
const ALPHANUMERIC: ByteSet = ByteSet::of(b"09AZaz\xaa\xaa\xb5\xb5\xba\xba\xc0\xd6\xd8\xf6\xf8\xff");
const PUNCTUATION: ByteSet = ByteSet::of(b"!/:@[`{~\xa0\xa9\xab\xb4\xb6\xb9\xbb\xbf\xd7\xd7\xf7\xf7");

/// Name, members, and the property that stands in for them under `ucp`.
type PosixClass = (&'static [u8], ByteSet, fn() -> Option<Property>);

static POSIX: [PosixClass; 14] = [
    (b"alnum", ALPHANUMERIC, || Property::named(b"Xan")),
    (b"alpha", ALPHA, || Property::named(b"L")),
    (b"ascii", ByteSet::of(b"\0\x7f"), || None),
    (b"blank", ByteSet::of(b"\t\t  "), || Some(Property::HorizontalSpace)),
    (b"cntrl", ByteSet::of(b"\0\x1f\x7f\x9f"), || None),
    (b"digit", DIGIT, || Property::named(b"Nd")),
    (b"graph", ByteSet::of(b"!~\xa0\xff"), || Some(Property::Graphic)),
    (b"lower", ByteSet::of(b"az\xaa\xaa\xb5\xb5\xba\xba\xdf\xf6\xf8\xff"), || Property::named(b"Ll")),
    (b"print", ByteSet::of(b" ~\xa0\xff"), || Some(Property::Printable)),
    (b"punct", PUNCTUATION, || Some(Property::Punctuation)),
    (b"space", SPACE, || Some(Property::Space)),
    (b"upper", ByteSet::of(b"AZ\xc0\xd6\xd8\xde"), || Property::named(b"Lu")),
    (b"word", WORD, || Some(Property::Word)),
    (b"xdigit", ByteSet::of(b"09AFaf"), || None),
];

impl ByteSet {
    pub const MULTIBYTE_LEADS: ByteSet = ByteSet::of(b"\xc0\xff");

    /// Makes a set from the first and last byte of each range.
    pub const fn of(mut bounds: &[u8]) -> ByteSet {
        let mut set = ByteSet([0; 4]);
        while let [first, last, rest @ ..] = bounds {
            let mut byte = *first as usize;
            while byte <= *last as usize {
                set.insert(byte as u8);
                byte += 1;
            }
            bounds = rest;
        }
        set
    }

    #[inline]
    pub fn in_dialect(self) -> ByteSet {
        if is_pcre2() { ByteSet([self.0[0], self.0[1], 0, 0]) } else { self }
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Its member, if it has just one.
    pub fn sole(&self) -> Option<u8> {
        let word = self.0.iter().position(|&word| word != 0).filter(|_| self.count() == 1)?;
        Some((64 * word as u32 + self.0[word].trailing_zeros()) as u8)
    }

    pub const fn insert(&mut self, byte: u8) {
        self.0[byte as usize / 64] |= 1 << (byte % 64);
    }

    #[inline(always)]
    pub fn contains(&self, byte: u8) -> bool {
        self.0[byte as usize / 64] >> (byte % 64) & 1 != 0
    }
}

impl Not for ByteSet {
    type Output = ByteSet;

    fn not(self) -> ByteSet {
        ByteSet(self.0.map(u64::not))
    }
}

impl BitOrAssign for ByteSet {
    fn bitor_assign(&mut self, other: ByteSet) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

/// A set that has a name.
#[derive(Clone, Copy)]
pub enum Named {
    Latin1(ByteSet),
    Unicode(Property),
}

impl Named {
    pub fn posix(name: &[u8], ucp: bool) -> Option<Named> {
        let &(_, members, property) = POSIX.iter().find(|(known, ..)| *known == name)?;
        Some(ucp.then(property).flatten().map_or(Named::Latin1(members.in_dialect()), Named::Unicode))
    }
}

#[derive(Default, PartialEq)]
pub struct Class {
    pub low: ByteSet,
    /// The same, if the class is repeated and the program has room.
    pub table: Option<ByteTable>,
    /// Each with its first and last character. They are sorted and apart once the class is finished.
    ranges: Vec<(u32, u32)>,
    /// Each with whether it is negated. None comes twice.
    properties: Vec<(Property, bool)>,
    high_is_negated: bool,
    /// What is done in turn to the characters beyond `low`, in a class that is made of others.
    operations: Vec<(Operator, Class)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Union,
    Intersection,
    Difference,
    SymmetricDifference,
}

impl Operator {
    fn apply(self, left: u64, right: u64) -> u64 {
        match self {
            Operator::Union => left | right,
            Operator::Intersection => left & right,
            Operator::Difference => left & !right,
            Operator::SymmetricDifference => left ^ right,
        }
    }
}

/// Added to the ends of a range that a character is in if any of its cases is.
const CASELESS: u32 = 1 << 24;

const UNICODE: Text = Text { bytes: &[], utf8: true };

/// The characters beyond Latin-1 that are a case of one in it.
const FAR_CASES: [u32; 7] = [0x178, 0x17f, 0x39c, 0x3bc, 0x1e9e, 0x212a, 0x212b];

/// It is a case of Greek mu, but none of mu's cases leads back to it.
const MICRO_SIGN: u32 = 0xb5;

impl Class {
    pub fn add_range(&mut self, first: u32, last: u32) -> Result<()> {
        work::paying::<16, _>(first..last.min(0xff) + 1).for_each(|code| self.low.insert(code as u8));
        if last > 0xff { self.ranges.try_push((first, last)) } else { Ok(()) }
    }

    pub fn add_caseless_range(&mut self, first: u32, last: u32, text: Text) -> Result<()> {
        let far = FAR_CASES.into_iter().filter(|code| (first..=last).contains(code));
        for code in work::paying::<128, _>((first..=last.min(0xff)).chain(far).chain([last])) {
            text.cases(code).into_iter().try_for_each(|case| self.add_range(case, case))?;
        }
        if text.utf8 {
            if text.cases(MICRO_SIGN).iter().any(|case| (first..=last).contains(case)) {
                self.add_range(MICRO_SIGN, MICRO_SIGN)?;
            }
            let [_, folded, _] = text.cases(last);
            self.ranges
                .try_append(&[(first + CASELESS, last + CASELESS), (folded + CASELESS, folded + CASELESS)])?;
        }
        Ok(())
    }

    /// The same, but a character's other cases must be on its own side of the end of ASCII.
    pub fn add_restricted_range(&mut self, first: u32, last: u32, text: Text) -> Result<()> {
        let (mut wide, ascii) = (Class::default(), Text { utf8: false, ..text });
        if last >= 0x80 {
            wide.add_caseless_range(first.max(0x80), last, text)?;
        }
        self.low |= ByteSet([0, 0, wide.low.0[2], wide.low.0[3]]);
        let is_wide = |range: &&(u32, u32)| range.1 & !CASELESS >= 0x80;
        self.ranges.try_extend(wide.ranges.iter().filter(is_wide).copied())?;
        if first < 0x80 { self.add_caseless_range(first, last.min(0x7f), ascii) } else { Ok(()) }
    }

    pub fn add_named(&mut self, set: Named, negated: bool) -> Result<()> {
        match set {
            Named::Latin1(members) if negated => {
                self.low |= !members;
                self.add_range(0x100, MAX_CHARACTER)?;
            }
            Named::Latin1(members) => self.low |= members,
            Named::Unicode(property) if self.properties.contains(&(property, negated)) => {}
            Named::Unicode(property) => {
                let members = (0..=0xff).filter(|&byte| property.contains(u32::from(byte)) != negated);
                members.for_each(|byte| self.low.insert(byte));
                self.properties.try_push((property, negated))?;
            }
        }
        Ok(())
    }

    /// Both must be finished. Classes nest as deeply as the expression that they come from.
    pub fn combine(&mut self, operator: Operator, other: Class) -> Result<()> {
        if core::mem::take(&mut self.high_is_negated) {
            let everything = Class { high_is_negated: true, ..Class::default() };
            self.operations.try_push((Operator::SymmetricDifference, everything))?;
        }
        self.low = ByteSet(core::array::from_fn(|word| operator.apply(self.low.0[word], other.low.0[word])));
        self.operations.try_push((operator, other))
    }

    pub fn negate(&mut self) {
        self.low = !self.low;
        self.high_is_negated ^= true;
    }

    pub fn finish(&mut self) -> Result<()> {
        let mut meter = work::Meter::<64>::default();
        // Ranges mostly come in order, and the library's sort takes 19 KB of code.
        if !work::paying::<16, _>(&self.ranges).is_sorted() {
            sunbeam_term::order::sort_by(&mut self.ranges, Ord::cmp)?;
        }
        self.ranges.dedup_by(|later, earlier| {
            meter.pay();
            let touches = later.0 <= earlier.1 + 1;
            earlier.1 = if touches { earlier.1.max(later.1) } else { earlier.1 };
            touches
        });
        Ok(())
    }

    /// The bytes that its characters may start with.
    pub fn first_bytes(&self, utf8: bool) -> ByteSet {
        let is_ascii = self.low.0[2..] == [0; 2] && self.ranges.is_empty() && self.properties.is_empty();
        let mut bytes = self.low;
        if utf8 && (!is_ascii || self.high_is_negated || !self.operations.is_empty()) {
            bytes |= ByteSet::MULTIBYTE_LEADS;
        }
        bytes
    }

    /// The memory that it takes besides its own.
    pub fn bytes(&self) -> usize {
        let operands = self.operations.iter().map(|(_, operand)| size_of::<Class>() + operand.bytes());
        self.ranges.footprint() + self.properties.footprint() + operands.sum::<usize>()
    }

    #[inline(always)]
    pub fn contains(&self, code: u32) -> bool {
        u8::try_from(code).map_or_else(|_| self.contains_high(code), |byte| self.low.contains(byte))
    }

    fn contains_high(&self, code: u32) -> bool {
        work::pay(64);
        let is_in_range = |code: u32| {
            self.ranges
                .get(self.ranges.partition_point(|range| range.1 < code))
                .is_some_and(|range| range.0 <= code)
        };
        let has_caseless = self.ranges.last().is_some_and(|range| range.0 >= CASELESS);
        let is_listed = is_in_range(code)
            || has_caseless && UNICODE.cases(code).into_iter().any(|case| is_in_range(case + CASELESS))
            || self.properties.iter().any(|&(property, negated)| property.contains(code) != negated);
        let operate = |so_far, (operator, operand): &(Operator, Class)| {
            operator.apply(so_far, operand.contains_high(code).into())
        };
        (self.operations.iter().fold(is_listed.into(), operate) != 0) != self.high_is_negated
    }
}
