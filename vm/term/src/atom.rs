//! The atom table, and a constant for each atom that the runtime names (see `atoms.txt`).

use alloc::string::String;
use alloc::vec::Vec;
use core::hash::Hasher;

use hashbrown::HashTable;

use crate::{Fault, Global, Result, Term, WordHasher};

include!(concat!(env!("OUT_DIR"), "/atoms.rs"));

/// The most atoms there can be, and the most characters in one.
pub const MAX_COUNT: usize = 1 << 20;
pub const MAX_LENGTH: usize = 255;

/// Booting OTP makes about this many.
const EXPECTED_COUNT: usize = 12_000;

struct Table {
    texts: Vec<&'static str>,
    indices: HashTable<u32>,
    bytes: usize,
}

static TABLE: Global<Table> = Global::new(Table { texts: Vec::new(), indices: HashTable::new(), bytes: 0 });

fn hash(text: &str) -> u64 {
    let mut hasher = WordHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

impl Table {
    #[cold]
    fn seed(&mut self) {
        self.indices = HashTable::with_capacity(EXPECTED_COUNT);
        PREDEFINED.iter().for_each(|text| _ = self.add(text, hash(text)));
    }

    fn find(&mut self, text: &str, hash: u64) -> Option<Term> {
        if self.texts.is_empty() {
            self.seed();
        }
        let index = self.indices.find(hash, |&index| self.texts[index as usize] == text)?;
        Some(Term::from_atom_index(*index as usize))
    }

    fn add(&mut self, text: &'static str, text_hash: u64) -> Term {
        let Table { texts, indices, bytes } = self;
        indices.insert_unique(text_hash, texts.len() as u32, |&index| hash(texts[index as usize]));
        texts.push(text);
        *bytes += text.len();
        Term::from_atom_index(texts.len() - 1)
    }

    fn reserve(&mut self) -> Result<()> {
        if self.texts.len() == MAX_COUNT {
            return Err(Fault::SystemLimit);
        }
        self.texts.try_reserve(1)?;
        Ok(self.indices.try_reserve(1, |&index| hash(self.texts[index as usize]))?)
    }
}

/// The atom with this text, made if it is new.
pub fn intern(text: &str) -> Result {
    if text.len() > MAX_LENGTH && text.chars().count() > MAX_LENGTH {
        return Err(Fault::SystemLimit);
    }
    let hash = hash(text);
    TABLE.with(|table| {
        if let Some(atom) = table.find(text, hash) {
            return Ok(atom);
        }
        table.reserve()?;
        let mut kept = String::new();
        kept.try_reserve_exact(text.len())?;
        kept.push_str(text);
        Ok(table.add(kept.leak(), hash))
    })
}

pub fn existing(text: &str) -> Option<Term> {
    TABLE.with(|table| table.find(text, hash(text)))
}

pub fn count() -> usize {
    TABLE.with(|table| table.texts.len().max(PREDEFINED.len()))
}

/// The memory that the table takes.
pub fn bytes() -> usize {
    TABLE.with(|table| {
        table.bytes + table.texts.capacity() * size_of::<&str>() + table.indices.allocation_size()
    })
}

impl Term {
    /// The text of an atom.
    #[inline]
    pub fn as_atom(self) -> Option<&'static str> {
        if !self.is_atom() {
            return None;
        }
        let index = (self.raw() >> 4) as usize;
        PREDEFINED.get(index).copied().or_else(|| TABLE.with(|table| table.texts.get(index).copied()))
    }
}
