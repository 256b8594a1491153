//! The atom table, and a constant for each atom that the runtime names (see `atoms.txt`).

use alloc::string::String;
use alloc::vec::Vec;
use core::hash::Hasher;
use core::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};

use hashbrown::HashTable;

use crate::{Fault, Global, Reserved, Result, Term, WordHasher};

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
    indices: HashTable<u32>,
    prefixes: Vec<u32>,
    bytes: usize,
}

static TABLE: Global<Table> =
    Global::new(Table { texts: Vec::new(), indices: HashTable::new(), prefixes: Vec::new(), bytes: 0 });

static PREDEFINED_PREFIXES: [u32; PREDEFINED.len()] = {
    let (mut prefixes, mut index) = ([0; _], 0);
    while index < PREDEFINED.len() {
        prefixes[index] = prefix_of(PREDEFINED[index]);
        index += 1;
    }
    prefixes
};

/// Read without borrowing the table, so an array that has been outgrown is never freed.
static PREFIXES: AtomicPtr<u32> = AtomicPtr::new(PREDEFINED_PREFIXES.as_ptr().cast_mut());

const fn prefix_of(text: &str) -> u32 {
    let (mut prefix, mut index) = (0, 0);
    while index < size_of::<u32>() {
        prefix = prefix << 8 | if index < text.len() { text.as_bytes()[index] as u32 } else { 0 };
        index += 1;
    }
    prefix
}

/// The first bytes of an atom. Two atoms whose prefixes differ are in their order.
#[inline(always)]
pub(crate) fn prefix(term: Term) -> Option<u32> {
    let offset = (term.raw() as usize >> 2).wrapping_sub(Term::ATOM_TAG as usize >> 2);
    // SAFETY: every atom has an entry in the newest array.
    term.is_atom().then(|| unsafe { *PREFIXES.load(Ordering::Relaxed).byte_add(offset) })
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
        self.indices = HashTable::with_capacity(EXPECTED_COUNT);
        self.texts.reserve_exact(EXPECTED_COUNT);
        self.prefixes.reserve_exact(EXPECTED_COUNT);
        PREDEFINED.iter().for_each(|text| _ = self.add(text, hash(text)));
        PREFIXES.store(self.prefixes.as_mut_ptr(), Ordering::Relaxed);
    }

    fn find(&mut self, text: &str, hash: u64) -> Option<Term> {
        if self.texts.is_empty() {
            self.seed();
        }
        let index = self.indices.find(hash, |&index| self.texts[index as usize] == text)?;
        Some(Term::from_atom_index(*index as usize))
    }

    fn add(&mut self, text: &'static str, text_hash: u64) -> Term {
        let Table { texts, indices, prefixes, bytes } = self;
        indices.insert_unique(text_hash, texts.len() as u32, |&index| hash(texts[index as usize]));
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
            PREFIXES.store(larger.as_mut_ptr(), Ordering::Relaxed);
            core::mem::replace(&mut self.prefixes, larger).leak();
        }
        Ok(self.indices.try_reserve(1, |&index| hash(self.texts[index as usize]))?)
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
        table.bytes
            + table.texts.capacity() * (size_of::<&str>() + size_of::<u32>())
            + table.indices.allocation_size()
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
