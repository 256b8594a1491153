//! The atom table, and a constant for each atom that the runtime names (see `atoms.txt`).

use alloc::string::String;
use alloc::vec::Vec;
use core::hash::Hasher;
use core::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};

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
    prefixes: Vec<i64>,
    bytes: usize,
}

static TABLE: Global<Table> =
    Global::new(Table { texts: Vec::new(), indices: HashIndex::NO_ROOM, prefixes: Vec::new(), bytes: 0 });

static PREDEFINED_PREFIXES: [i64; PREDEFINED.len()] = {
    let (mut prefixes, mut index) = ([0; _], 0);
    while index < PREDEFINED.len() {
        prefixes[index] = prefix_of(PREDEFINED[index]);
        index += 1;
    }
    prefixes
};

/// Each atom's [`prefix`]. Comparisons and native code read it without borrowing the table, so an array that has
/// been outgrown is never freed.
pub static PREFIXES: Prefixes = Prefixes(AtomicPtr::new(PREDEFINED_PREFIXES.as_ptr().cast_mut()));

#[repr(transparent)]
pub struct Prefixes(AtomicPtr<i64>);

const fn prefix_of(text: &str) -> i64 {
    let (mut prefix, mut index) = (0, 0);
    while index < size_of::<u64>() && index < text.len() {
        prefix |= (text.as_bytes()[index] as u64) << (56 - 8 * index);
        index += 1;
    }
    (prefix >> 1) as i64
}

/// The first 63 bits of an atom's text. Two atoms whose prefixes differ are in their order.
#[inline(always)]
pub(crate) fn prefix(term: Term) -> Option<i64> {
    let offset = (term.raw() as usize >> 1).wrapping_sub(Term::ATOM_TAG as usize >> 1);
    // SAFETY: every atom has an entry in the newest array.
    term.is_atom().then(|| unsafe { *PREFIXES.0.load(Ordering::Relaxed).byte_add(offset) })
}

/// Whether it is an atom whose text starts with this byte, which is not 0.
#[inline(always)]
pub fn starts_with(term: Term, byte: u8) -> bool {
    prefix(term).is_some_and(|prefix| prefix >> 55 == byte.into())
}

fn hash(text: &str) -> u64 {
    let mut hasher = WordHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

impl Table {
    #[cold]
    #[expect(clippy::disallowed_methods, reason = "at boot")]
    fn seed(&mut self) {
        self.indices = HashIndex::with_capacity(EXPECTED_COUNT).expect("there is memory at boot");
        self.texts.reserve_exact(EXPECTED_COUNT);
        self.prefixes.reserve_exact(EXPECTED_COUNT);
        PREDEFINED.iter().for_each(|text| _ = self.add(text, hash(text)));
        PREFIXES.0.store(self.prefixes.as_mut_ptr(), Ordering::Relaxed);
    }

    fn find(&mut self, text: &str, hash: u64) -> Option<Term> {
        if self.texts.is_empty() {
            self.seed();
        }
        self.indices.find(hash, |index| (self.texts[index] == text).then(|| Term::from_atom_index(index)))
    }

    fn add(&mut self, text: &'static str, text_hash: u64) -> Term {
        let Table { texts, indices, prefixes, bytes } = self;
        indices.insert(text_hash, texts.len());
        texts.push_reserved(text);
        prefixes.push_reserved(prefix_of(text));
        *bytes += text.len();
        Term::from_atom_index(texts.len() - 1)
    }

    fn reserve(&mut self) -> Result<()> {
        if self.texts.len() >= limit() + KEPT_FOR_CODE {
            return Err(Fault::SystemLimit);
        }
        self.texts.try_reserve(1)?;
        if self.prefixes.len() == self.prefixes.capacity() {
            let mut larger = Vec::new();
            larger.try_reserve_exact(2 * self.prefixes.len())?;
            larger.append_reserved(&self.prefixes);
            PREFIXES.0.store(larger.as_mut_ptr(), Ordering::Relaxed);
            core::mem::replace(&mut self.prefixes, larger).leak();
        }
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
        if let Some(atom) = table.find(text, hash) {
            return Ok(atom);
        }
        table.reserve()?;
        Ok(table.add(keep()?, hash))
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

pub fn existing(text: &str) -> Option<Term> {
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
        table.bytes + table.texts.capacity() * (size_of::<&str>() + size_of::<i64>()) + table.indices.bytes()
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
