//! One function's instructions, decoded.

use crate::reader::{Reader, extended, tag};
use crate::{Error, Function, Kind, Opcode};
use alloc::collections::TryReserveError;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

/// The index of an instruction in its function's [`Body`].
pub type Site = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// A register, and an index in the type table that is 0 when nothing is known.
    X(u32, u32),
    Y(u32, u32),
    Float(u32),
    /// Label 0 means "raise an exception".
    Label(u32),
    Atom(u32),
    Nil,
    /// May lie outside the range of small integers.
    Integer(i64),
    /// See [`Body::digits`].
    BigInteger {
        start: u32,
        size: u32,
    },
    Literal(u32),
    Unsigned(u64),
    /// See [`Body::list`].
    List {
        start: u32,
        count: u32,
    },
    Allocation {
        words: u32,
        floats: u32,
        funs: u32,
    },
}

/// Most operands take one byte.
static ONE_BYTE: [Option<Operand>; 256] = {
    let (mut operands, mut byte) = ([None; _], 0);
    while byte < operands.len() {
        if byte & 0x08 == 0 {
            operands[byte] = Operand::plain(byte as u8 & 7, byte as u64 >> 4);
        }
        byte += 1;
    }
    operands
};

impl Operand {
    /// `None` for an extended tag.
    #[inline(always)]
    const fn plain(tag: u8, value: u64) -> Option<Operand> {
        Some(match tag {
            tag::UNSIGNED => Operand::Unsigned(value),
            tag::INTEGER | tag::CHARACTER => Operand::Integer(value as i64),
            tag::ATOM if value == 0 => Operand::Nil,
            tag::ATOM => Operand::Atom(value as u32),
            tag::X => Operand::X(value as u32, 0),
            tag::Y => Operand::Y(value as u32, 0),
            tag::LABEL => Operand::Label(value as u32),
            _ => return None,
        })
    }

    /// The number in an unsigned operand, register, label, atom or literal. Other kinds give 0.
    #[inline]
    pub fn index(self) -> usize {
        use Operand::*;
        match self {
            X(n, _) | Y(n, _) | Float(n) | Label(n) | Atom(n) | Literal(n) => n as usize,
            Unsigned(n) => n as usize,
            _ => 0,
        }
    }
}

/// A decoded function: its first label, perhaps a `line`, `func_info`, the entry label and the code.
/// Decoding into the same `Body` again reuses its buffers.
///
/// A function may end in a call that never returns, so whoever runs it must guard its end.
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// Each opcode, with the index of its first operand.
    instructions: Vec<(Opcode, u32)>,
    operands: Vec<Operand>,
    items: Vec<Operand>,
    digits: Vec<u8>,
    first_label: u32,
    label_sites: Vec<u32>,
}

impl Body {
    /// Decodes `function` from [`File::code`](crate::File::code). This succeeds for any function that
    /// [`File::scan`](crate::File::scan) found in the same code.
    pub fn decode(&mut self, code: &[u8], function: &Function) -> Result<(), Error> {
        self.decode_part(code, function, 0..usize::MAX).map(drop)
    }

    /// Decodes the instructions that start in a range of the function's bytes, and tells where the next part
    /// starts. The first part starts at 0.
    pub fn decode_part(
        &mut self,
        code: &[u8],
        function: &Function,
        part: Range<usize>,
    ) -> Result<usize, Error> {
        let bytes = code.get(function.bytes.start as usize + part.start..function.bytes.end as usize);
        let (bytes, sites) = (bytes.ok_or(Error::Truncated)?, function.site_count as usize);
        if part.start == 0 {
            self.clear();
            self.instructions.reserve(sites);
            self.operands.reserve((3 * sites).min(bytes.len()));
            self.label_sites.reserve(function.labels.len());
            self.first_label = function.labels.start;
        }
        Ok(function.bytes.len() - self.append(bytes, bytes.len().saturating_sub(part.len()))?)
    }

    /// Empties it, and makes sure that decoding this function will allocate nothing.
    pub fn make_room(&mut self, function: &Function) -> Result<(), TryReserveError> {
        self.reserve(function.site_count as usize, function.labels.len(), function.bytes.len())
    }

    pub(crate) fn reserve(
        &mut self,
        sites: usize,
        labels: usize,
        bytes: usize,
    ) -> Result<(), TryReserveError> {
        self.clear();
        self.instructions.try_reserve_exact(sites)?;
        self.label_sites.try_reserve_exact(labels)?;
        self.operands.try_reserve_exact(bytes)?;
        self.items.try_reserve_exact(bytes)?;
        self.digits.try_reserve_exact(bytes)
    }

    /// How many items its lists have in all.
    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    fn clear(&mut self) {
        self.instructions.clear();
        self.operands.clear();
        self.items.clear();
        self.digits.clear();
        self.label_sites.clear();
    }

    pub(crate) fn decode_bytes(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.clear();
        self.append(bytes, 0).map(drop)
    }

    /// Decodes until at most `left` bytes are left, and tells how many are.
    pub(crate) fn append(&mut self, bytes: &[u8], left: usize) -> Result<usize, Error> {
        let mut reader = Reader::new(bytes);
        while reader.rest.len() > left {
            let number = reader.byte()?;
            let opcode = Opcode::from_number(number).ok_or(Error::Corrupt("opcode"))?;
            if opcode == Opcode::Label {
                self.label_sites.push(self.instructions.len() as u32);
            }
            self.instructions.push((opcode, self.operands.len() as u32));
            for &kind in opcode.operands() {
                // These can be stored whole, without a look at what they are.
                if let [first, rest @ ..] = reader.rest
                    && kind != Kind::Allocation
                    && let Some(operand) = &ONE_BYTE[usize::from(*first)]
                {
                    reader.rest = rest;
                    self.operands.push(*operand);
                } else if let [first, second, rest @ ..] = reader.rest
                    && first & 0x1f == 0x08 | tag::LABEL
                {
                    reader.rest = rest;
                    self.operands.push(Operand::Label(u32::from(first & 0xe0) << 3 | u32::from(*second)));
                } else {
                    reader.rest = self.append_operand(reader, kind)?;
                }
            }
        }
        Ok(reader.rest.len())
    }

    /// Gives the bytes that follow it.
    #[inline(never)]
    fn append_operand<'a>(&mut self, mut reader: Reader<'a>, kind: Kind) -> Result<&'a [u8], Error> {
        let operand = match self.operand(&mut reader)? {
            Operand::Unsigned(words) if kind == Kind::Allocation => {
                Operand::Allocation { words: words as u32, floats: 0, funs: 0 }
            }
            Operand::List { start, count } => {
                for _ in 0..count {
                    let item = self.operand(&mut reader)?;
                    self.items.push(item);
                }
                Operand::List { start, count }
            }
            operand => operand,
        };
        self.operands.push(operand);
        Ok(reader.rest)
    }

    /// Reads one operand, or just the head of a list.
    #[inline(always)]
    fn operand(&mut self, reader: &mut Reader) -> Result<Operand, Error> {
        if reader.rest.first().is_some_and(|first| first & 0x1f == 0x18 | tag::INTEGER) {
            let first = reader.byte()?;
            return Ok(self.long_integer(reader.digits(first)?));
        }
        Ok(match reader.tagged()? {
            (tag, value) if let Some(operand) = Operand::plain(tag, value) => operand,
            (_, extended::LIST) => {
                Operand::List { start: self.items.len() as u32, count: reader.unsigned()? }
            }
            (_, extended::FLOAT_REGISTER) => Operand::Float(reader.unsigned()?),
            (_, extended::LITERAL) => Operand::Literal(reader.unsigned()?),
            (_, extended::ALLOCATION) => {
                let [words, floats, funs] = reader.allocation()?;
                Operand::Allocation { words, floats, funs }
            }
            _ => match (reader.tagged()?, reader.unsigned()?) {
                ((tag::X, index), hint) => Operand::X(index as u32, hint),
                ((_, index), hint) => Operand::Y(index as u32, hint),
            },
        })
    }

    fn long_integer(&mut self, digits: &[u8]) -> Operand {
        if digits.len() <= 8 {
            let sign = i64::from(digits[0] as i8 >> 7);
            return Operand::Integer(digits.iter().fold(sign, |value, &digit| value << 8 | i64::from(digit)));
        }
        let start = self.digits.len() as u32;
        self.digits.extend_from_slice(digits);
        Operand::BigInteger { start, size: digits.len() as u32 }
    }

    #[inline]
    pub fn sites(&self) -> Range<Site> {
        0..self.instructions.len()
    }

    /// The opcode at `site`, and operands of the kinds that [`Opcode::operands`] lists.
    #[inline]
    pub fn instruction(&self, site: Site) -> (Opcode, &[Operand]) {
        let (opcode, first) = self.instructions[site];
        (opcode, &self.operands[first as usize..][..opcode.operands().len()])
    }

    /// The items of a list operand. Other kinds have none.
    #[inline]
    pub fn list(&self, operand: Operand) -> &[Operand] {
        match operand {
            Operand::List { start, count } => &self.items[start as usize..][..count as usize],
            _ => &[],
        }
    }

    /// The big-endian two's complement bytes of a big integer. Other kinds have none.
    pub fn digits(&self, operand: Operand) -> &[u8] {
        match operand {
            Operand::BigInteger { start, size } => &self.digits[start as usize..][..size as usize],
            _ => &[],
        }
    }

    /// The site of the `label` instruction that defines one of this function's labels.
    #[inline]
    pub fn label_site(&self, label: u32) -> Site {
        self.label_sites[(label - self.first_label) as usize] as Site
    }

    /// The site of the label that follows `func_info`.
    #[inline]
    pub fn entry_site(&self) -> Site {
        self.label_sites[1] as Site
    }

    fn write_operand(&self, f: &mut fmt::Formatter<'_>, operand: Operand) -> fmt::Result {
        match operand {
            Operand::X(index, _) => write!(f, " x{index}"),
            Operand::Y(index, _) => write!(f, " y{index}"),
            Operand::Float(index) => write!(f, " fr{index}"),
            Operand::Label(label) => write!(f, " L{label}"),
            Operand::Atom(index) => write!(f, " atom{index}"),
            Operand::Nil => write!(f, " []"),
            Operand::Integer(value) => write!(f, " #{value}"),
            Operand::BigInteger { .. } => write!(f, " #{:02x?}", self.digits(operand)),
            Operand::Literal(index) => write!(f, " literal{index}"),
            Operand::Unsigned(value) => write!(f, " {value}"),
            Operand::Allocation { words, floats, funs } => write!(f, " {words}w+{floats}fl+{funs}fn"),
            Operand::List { .. } => {
                write!(f, " {{")?;
                self.list(operand).iter().try_for_each(|&item| self.write_operand(f, item))?;
                write!(f, " }}")
            }
        }
    }
}

impl fmt::Display for Body {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for site in self.sites() {
            let (opcode, operands) = self.instruction(site);
            write!(f, "{site:4}  {}", opcode.name())?;
            operands.iter().try_for_each(|&operand| self.write_operand(f, operand))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
