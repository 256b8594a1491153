//! The table that typed registers index.

use crate::Error;
use crate::reader::Reader;
use alloc::vec::Vec;

/// What the Erlang compiler proved about a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    /// The union of the constants below.
    pub kinds: u16,
    /// Bounds on the value, if it is a number.
    pub min: Option<i64>,
    pub max: Option<i64>,
    /// A divisor of the size in bits, if it is a bitstring.
    pub unit: u16,
}

const HAS_MIN: u16 = 1 << 13;
const HAS_MAX: u16 = 1 << 14;
const HAS_UNIT: u16 = 1 << 15;
/// The first version of the chunk that knows of native records, and the last that is known here.
pub(crate) const VERSION_WITH_RECORDS: u32 = 4;

impl Type {
    pub const ATOM: u16 = 1 << 0;
    /// A bitstring or a match context.
    pub const BITSTRING: u16 = 1 << 1;
    pub const CONS: u16 = 1 << 2;
    pub const FLOAT: u16 = 1 << 3;
    pub const FUN: u16 = 1 << 4;
    pub const INTEGER: u16 = 1 << 5;
    pub const MAP: u16 = 1 << 6;
    pub const NIL: u16 = 1 << 7;
    pub const PID: u16 = 1 << 8;
    pub const PORT: u16 = 1 << 9;
    pub const REFERENCE: u16 = 1 << 10;
    pub const TUPLE: u16 = 1 << 11;
    pub const RECORD: u16 = 1 << 12;

    pub const ANY: Type = Type { kinds: 0x1fff, min: None, max: None, unit: 1 };

    /// Reads the `Type` chunk. Types are only hints: a chunk that is empty, damaged or of an unknown version
    /// gives an empty table, and an index beyond the table means [`Type::ANY`].
    #[expect(clippy::disallowed_methods, reason = "only the compiler calls this, and it has a memory limit")]
    pub fn parse_table(chunk: &[u8]) -> Vec<Type> {
        let mut reader = Reader::new(chunk);
        match (reader.word(), reader.count(2)) {
            (Ok(version @ 2..=VERSION_WITH_RECORDS), Ok(count)) => (0..count)
                .map(|_| Type::read(&mut reader, version))
                .collect::<Result<_, _>>()
                .unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    fn read(reader: &mut Reader, version: u32) -> Result<Type, Error> {
        let mut bits = u16::from_be_bytes(reader.array()?);
        if version == 2 {
            // Bit 2 stood for a match context.
            bits = bits & 3 | (bits & !3) >> 1;
        }
        if version < VERSION_WITH_RECORDS {
            // Only a type that says nothing may stand for a record.
            let kinds = bits & (Type::RECORD - 1);
            bits = (bits - kinds) << 1 | if kinds == Type::RECORD - 1 { Type::ANY.kinds } else { kinds };
        }
        let mut bound = |flag| (bits & flag != 0).then(|| reader.array().map(i64::from_be_bytes)).transpose();
        let (min, max) = (bound(HAS_MIN)?, bound(HAS_MAX)?);
        let unit = if bits & HAS_UNIT != 0 { u16::from(reader.byte()?) + 1 } else { 1 };
        Ok(Type { kinds: bits & Type::ANY.kinds, min, max, unit })
    }
}
