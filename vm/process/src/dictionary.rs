//! The process dictionary: a hash table with linear probing, whose terms live on the process's heap.

use alloc::vec::Vec;

use sunbeam_term::{Collector, Result, Term, atom, fallible, hash, order, work};

use crate::Process;

const FIRST_SIZE: usize = 4;
const INSTRUCTIONS_PER_ENTRY: usize = 32;

#[derive(Clone, Copy)]
struct Entry {
    key: Term,
    value: Term,
    hash: usize,
}

const VACANT: Entry = Entry { key: Term::NONE, value: Term::NONE, hash: 0 };

#[derive(Default)]
pub struct Dictionary {
    /// A power of two of them, at most three quarters in use; or none.
    entries: Vec<Entry>,
    count: usize,
    /// Whether anything was put since the last collection.
    has_young_terms: bool,
}

#[inline(always)]
fn hash_of(key: Term) -> usize {
    // Atoms are numbered in turn, so spreading them out is enough.
    if key.is_atom() { (key.raw() >> Term::SMALL_SHIFT) as usize * 7 } else { hash::for_table(key) as usize }
}

impl Dictionary {
    /// The place of a key, or the vacant one where it belongs. There must be entries.
    #[inline(always)]
    fn find(&self, key: Term, hash: usize) -> usize {
        let mask = self.entries.len() - 1;
        let mut index = hash & mask;
        loop {
            let entry = &self.entries[index];
            if entry.key == key
                || entry.key.is_none()
                || !key.is_immediate() && entry.hash == hash && order::exact_equal(entry.key, key)
            {
                return index;
            }
            index = (index + 1) & mask;
        }
    }

    #[inline(always)]
    pub fn get(&self, key: Term) -> Option<Term> {
        if self.count == 0 {
            return None;
        }
        let value = self.entries[self.find(key, hash_of(key))].value;
        (!value.is_none()).then_some(value)
    }

    /// Returns the value that the key had.
    #[inline(always)]
    pub fn put(&mut self, key: Term, value: Term) -> Result<Option<Term>> {
        if 4 * self.count >= 3 * self.entries.len() {
            self.grow()?;
        }
        let hash = hash_of(key);
        let index = self.find(key, hash);
        let old = core::mem::replace(&mut self.entries[index], Entry { key, value, hash }).value;
        self.has_young_terms = true;
        if old.is_none() {
            self.count += 1;
            return Ok(None);
        }
        Ok(Some(old))
    }

    /// The usual `put`, which never yields: of an atom that it has. Returns the value that the key had.
    #[inline(always)]
    pub fn replace_by_atom(&mut self, key: Term, value: Term) -> Option<Term> {
        let index = (key.is_atom() && self.count != 0).then(|| self.find(key, hash_of(key)))?;
        let entry = Some(&mut self.entries[index]).filter(|entry| entry.key == key)?;
        self.has_young_terms = true;
        Some(core::mem::replace(&mut entry.value, value))
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        let size = (2 * self.entries.len()).max(FIRST_SIZE);
        let mut larger = fallible::filled(VACANT, size)?;
        for entry in
            work::paying::<INSTRUCTIONS_PER_ENTRY, _>(&self.entries).filter(|entry| !entry.key.is_none())
        {
            let mut index = entry.hash & (size - 1);
            while !larger[index].key.is_none() {
                index = (index + 1) & (size - 1);
            }
            larger[index] = *entry;
        }
        self.entries = larger;
        Ok(())
    }

    /// Returns the value that the key had.
    pub fn erase(&mut self, key: Term) -> Option<Term> {
        if self.count == 0 {
            return None;
        }
        let mut gap = self.find(key, hash_of(key));
        let old = self.entries[gap].value;
        if old.is_none() {
            return None;
        }
        // Later entries move up if the gap would cut them off from where their search begins.
        let mask = self.entries.len() - 1;
        let mut index = (gap + 1) & mask;
        while let entry = self.entries[index]
            && !entry.key.is_none()
        {
            if index.wrapping_sub(entry.hash) & mask >= index.wrapping_sub(gap) & mask {
                (self.entries[gap], gap) = (entry, index);
            }
            index = (index + 1) & mask;
        }
        self.entries[gap] = VACANT;
        self.count -= 1;
        Some(old)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (Term, Term)> {
        self.entries.iter().filter(|entry| !entry.key.is_none()).map(|entry| (entry.key, entry.value))
    }

    pub(crate) fn show_roots(&mut self, collector: &mut Collector) {
        if core::mem::take(&mut self.has_young_terms) || collector.moves_old_terms() {
            collector.count(self.entries.len());
            for entry in &mut self.entries {
                collector.root(&mut entry.key);
                collector.root(&mut entry.value);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Dictionary>() + self.entries.capacity() * size_of::<Entry>()
    }
}

impl Process {
    /// `get/1`.
    #[inline(always)]
    pub fn get(&self, key: Term) -> Term {
        self.dictionary.as_ref().and_then(|dictionary| dictionary.get(key)).unwrap_or(atom::UNDEFINED)
    }

    /// `put/2`.
    #[inline(always)]
    pub fn put(&mut self, key: Term, value: Term) -> Result {
        Ok(self.dictionary.get_or_insert_default().put(key, value)?.unwrap_or(atom::UNDEFINED))
    }
}

#[cfg(test)]
mod tests {
    use sunbeam_term::{Heap, WordMap};

    use super::*;

    #[test]
    fn agrees_with_a_hash_map() {
        let (mut dictionary, mut model, mut heap) =
            (Dictionary::default(), WordMap::default(), Heap::default());
        let mut seed = 1_usize;
        for step in 0..20_000_usize {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let number = (seed >> 40) % 190;
            let key =
                if number.is_multiple_of(2) { number.into() } else { heap.tuple(&[number.into()]).unwrap() };
            assert_eq!(dictionary.get(key), model.get(&number).copied());
            if (seed >> 20).is_multiple_of(3) {
                assert_eq!(dictionary.erase(key), model.remove(&number));
            } else {
                assert_eq!(dictionary.put(key, step.into()), Ok(model.insert(number, step.into())));
            }
        }
        assert_eq!(dictionary.pairs().count(), model.len());
    }
}
