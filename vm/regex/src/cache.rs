//! The programs of recent patterns. When it is full, random ones go: dropping the oldest would miss every time
//! in a loop over just one pattern too many.

use alloc::sync::Arc;
use alloc::vec::Vec;

use sunbeam_term::{Global, Result, TryVec, WordMap, check_limit, fallible, work};

use crate::flags::Flags;
use crate::program::Program;

/// In bytes. A larger program is kept by itself, until the next is added.
const CAPACITY: usize = 2 << 20;
/// Beyond this it grows only while the machine has memory to spare.
const MODEST: usize = 64 << 10;
const INSTRUCTIONS_PER_BYTE: usize = 8;

static CACHE: Global<Option<Cache>> = Global::new(None);

#[derive(Default)]
struct Cache {
    entries: Vec<Entry>,
    by_hash: WordMap<u64, usize>,
    bytes: usize,
    /// The entry that was used last, which is tried without hashing.
    latest: usize,
    random: u64,
}

struct Entry {
    hash: u64,
    flags: Flags,
    text: Vec<u8>,
    program: Arc<Program>,
    bytes: usize,
}

/// FNV-1a.
fn hash(flags: Flags, text: &[u8]) -> u64 {
    let start = 0xcbf2_9ce4_8422_2325 ^ u64::from(flags.0) << 8;
    text.iter().fold(start, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub fn find(flags: Flags, text: &[u8]) -> Option<Arc<Program>> {
    // Paying may let others run, so it is never done while the cache is held.
    work::pay_if_long(text.len(), INSTRUCTIONS_PER_BYTE);
    CACHE.with(|cache| {
        let Cache { entries, by_hash, latest, .. } = cache.as_mut()?;
        let is_it =
            |&index: &usize| entries.get(index).is_some_and(|it| it.flags == flags && it.text == text);
        *latest =
            Some(*latest).filter(is_it).or_else(|| by_hash.get(&hash(flags, text)).copied().filter(is_it))?;
        Some(entries[*latest].program.clone())
    })
}

/// A program that there is no room for is compiled again when it is next needed.
pub fn add(flags: Flags, text: &[u8], program: Arc<Program>) {
    let bytes = 2 * size_of::<Entry>() + text.len() + program.bytes();
    if let Ok(text) = fallible::copied(text) {
        let entry = Entry { hash: hash(flags, &text), flags, text, program, bytes };
        _ = CACHE.with(|cache| cache.get_or_insert_default().add(entry));
    }
}

impl Cache {
    fn add(&mut self, entry: Entry) -> Result<()> {
        if let Some(&same_hash) = self.by_hash.get(&entry.hash) {
            self.remove(same_hash);
        }
        let capacity = if check_limit(self.bytes + entry.bytes, MODEST).is_ok() { CAPACITY } else { MODEST };
        while self.bytes + entry.bytes > capacity && !self.entries.is_empty() {
            self.random = self.random.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
            self.remove((self.random >> 32) as usize % self.entries.len());
        }
        self.entries.try_reserve(1)?;
        self.by_hash.try_reserve(1)?;
        (self.latest, self.bytes) = (self.entries.len(), self.bytes + entry.bytes);
        self.by_hash.insert(entry.hash, self.latest);
        self.entries.try_push(entry)
    }

    fn remove(&mut self, index: usize) {
        let entry = self.entries.swap_remove(index);
        self.bytes -= entry.bytes;
        self.by_hash.remove(&entry.hash);
        if let Some(place) = self.entries.get(index).and_then(|moved| self.by_hash.get_mut(&moved.hash)) {
            *place = index;
        }
    }
}
