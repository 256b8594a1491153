//! The atom table, and a constant for each atom that the runtime names (see `atoms.txt`).

use alloc::string::String;
use alloc::vec::Vec;
use core::hash::Hasher;
use core::sync::atomic::{AtomicUsize, Ordering};

use crate::atom_facts::{Array, Facts};
use crate::{Fault, Global, HashIndex, Reserved, Result, Term, WordHasher};

include!(concat!(env!("OUT_DIR"), "/atoms.rs"));

/// The most atoms that programs can make.
static LIMIT: AtomicUsize = AtomicUsize::new(1 << 20);
/// A node whose programs have used up the atoms can still load the code that reports it.
const KEPT_FOR_CODE: usize = 1 << 16;
/// In characters.
pub const MAX_LENGTH: usize = 255;

/// Booting OTP makes about this many.
const EXPECTED_COUNT: usize = 10_240;

struct Table {
    texts: Vec<&'static str>,
    indices: HashIndex,
    facts: Array,
    bytes: usize,
}

static TABLE: Global<Table> =
    Global::new(Table { texts: Vec::new(), indices: HashIndex::NO_ROOM, facts: Array::EMPTY, bytes: 0 });

#[inline(always)]
pub(crate) fn prefix(term: Term) -> Option<i64> {
    Facts::of(term).map(|facts| facts.prefix)
}

fn hash(text: impl AsRef<[u8]>) -> u64 {
    let mut hasher = WordHasher::default();
    hasher.write(text.as_ref());
    hasher.finish()
}

/// Atoms are short, and a call of `memcmp` would cost more than comparing them.
#[inline(always)]
fn is_same(one: &str, other: &[u8]) -> bool {
    one.len() == other.len() && one.bytes().zip(other).all(|(a, &b)| a == b)
}

impl Table {
    #[cold]
    #[expect(clippy::disallowed_methods, reason = "at boot")]
    fn seed(&mut self) {
        self.indices = HashIndex::with_capacity(EXPECTED_COUNT).expect("there is memory at boot");
        self.texts.reserve_exact(EXPECTED_COUNT);
        self.facts.reserve(EXPECTED_COUNT).expect("there is memory at boot");
        PREDEFINED.iter().for_each(|text| _ = self.add(text, hash(text)));
    }

    fn find(&mut self, text: &[u8], hash: u64) -> Option<Term> {
        if self.texts.is_empty() {
            self.seed();
        }
        self.indices
            .find(hash, |index| is_same(self.texts[index], text).then(|| Term::from_atom_index(index)))
    }

    fn add(&mut self, text: &'static str, text_hash: u64) -> Term {
        let Table { texts, indices, bytes, .. } = self;
        indices.insert(text_hash, texts.len());
        texts.push_reserved(text);

        *bytes += text.len();
        Term::from_atom_index(texts.len() - 1)
    }

    fn reserve(&mut self) -> Result<()> {
        if self.texts.len() >= limit() + KEPT_FOR_CODE {
            return Err(Fault::SystemLimit);
        }
        self.texts.try_reserve(1)?;
        self.facts.reserve(0)?;
        if self.texts.len() == self.indices.capacity() {
            let mut larger = HashIndex::with_capacity(2 * self.texts.len())?;
            self.texts.iter().enumerate().for_each(|(index, text)| larger.insert(hash(text), index));
            self.indices = larger;
        }
        Ok(())
    }
}

/// The atom with this text, made if it is new.
pub fn intern(text: &str) -> Result {
    find_or_add(text, || {
        let mut kept = String::new();
        kept.try_reserve_exact(text.len())?;
        kept.push_str(text);
        Ok(kept.leak())
    })
}

/// The same for a text that a program has made or received, of which there may be no end.
pub fn intern_data(text: &str) -> Result {
    let has_room = || count() < limit() && sunbeam_platform::memory::can_spare(0);
    existing(text).or_else(|| has_room().then(|| intern(text).ok())?).ok_or(Fault::SystemLimit)
}

/// Like [`intern`], without a copy of the text.
pub fn intern_lasting(text: &'static str) -> Result {
    find_or_add(text, || Ok(text))
}

#[inline(always)]
fn find_or_add(text: &str, keep: impl FnOnce() -> Result<&'static str>) -> Result {
    if text.len() > MAX_LENGTH && text.chars().count() > MAX_LENGTH {
        return Err(Fault::SystemLimit);
    }
    let hash = hash(text);
    TABLE.with(|table| {
        if let Some(atom) = table.find(text.as_bytes(), hash) {
            return Ok(atom);
        }
        table.reserve()?;
        let text = keep()?;
        table.facts.push(text);
        Ok(table.add(text, hash))
    })
}

/// Whether an atom is in `atoms.txt`, and so is the same word wherever this crate runs.
#[inline]
pub fn is_predefined(atom: Term) -> bool {
    atom.raw() < Term::from_atom_index(PREDEFINED.len()).raw()
}

/// The atom at this place in `atoms.txt`.
#[inline]
pub fn predefined(index: usize) -> Term {
    assert!(index < PREDEFINED.len());
    Term::from_atom_index(index)
}

#[inline]
pub fn existing(text: &str) -> Option<Term> {
    existing_utf8(text.as_bytes())
}

/// Bytes that are an atom's need no other check.
pub fn existing_utf8(text: &[u8]) -> Option<Term> {
    TABLE.with(|table| table.find(text, hash(text)))
}

pub fn limit() -> usize {
    LIMIT.load(Ordering::Relaxed)
}

pub fn set_limit(count: usize) {
    LIMIT.store(count, Ordering::Relaxed);
}

pub fn count() -> usize {
    TABLE.with(|table| table.texts.len().max(PREDEFINED.len()))
}

/// The memory that the table takes.
pub fn bytes() -> usize {
    TABLE.with(|table| {
        table.bytes + table.texts.capacity() * size_of::<&str>() + table.facts.bytes() + table.indices.bytes()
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
