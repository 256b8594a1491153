//! The `Recs` chunk, which defines a module's native records.
//!
//! After a header, each definition is encoded as a `call_last` instruction: its name, whether it is exported, and a
//! list of its fields, each followed by its default value or else by an unsigned number.

use crate::reader::Reader;
use crate::{Body, Error, File, Opcode, Operand, Pay};

const CORRUPT: Error = Error::Corrupt("record table");
const INSTRUCTIONS_PER_BYTE: usize = 32;

/// The definitions, decoded. Indices of atoms and literals in them have not been checked.
#[derive(Default)]
pub struct Records(Body);

pub struct RecordDefinition<'a> {
    pub name: Operand,
    pub is_exported: Operand,
    /// Names and default values.
    pub fields: &'a [[Operand; 2]],
}

impl File<'_> {
    /// How many records the module defines.
    pub fn record_count(&self) -> usize {
        self.records
            .get(4..)
            .and_then(<[u8]>::first_chunk)
            .map_or(0, |&count| u32::from_be_bytes(count) as usize)
    }

    pub fn decode_records(&self, pay: Pay) -> Result<Records, Error> {
        let (mut reader, mut body) = (Reader::new(self.records), Body::default());
        let (version, count, _field_count) = (reader.word()?, reader.count(4)?, reader.word()?);
        let mut rest = reader.rest;
        body.reserve(count, 0, rest.len())?;
        for _ in 0..count {
            if version != 0 || rest.first() != Some(&(Opcode::CallLast as u8)) {
                return Err(CORRUPT);
            }
            let used = rest.len() - body.append(rest, rest.len() - 1)?;
            pay(used * INSTRUCTIONS_PER_BYTE);
            rest = &rest[used..];
        }
        Ok(Records(body))
    }
}

impl Records {
    pub fn definitions(&self) -> impl Iterator<Item = Result<RecordDefinition<'_>, Error>> {
        self.0.sites().map(|site| match *self.0.instruction(site).1 {
            [name, is_exported, list @ Operand::List { .. }]
                if let (fields, []) = self.0.list(list).as_chunks() =>
            {
                Ok(RecordDefinition { name, is_exported, fields })
            }
            _ => Err(CORRUPT),
        })
    }

    /// See [`Body::digits`].
    pub fn digits(&self, operand: Operand) -> &[u8] {
        self.0.digits(operand)
    }
}
