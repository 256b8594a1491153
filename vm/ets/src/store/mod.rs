//! The rows of one table.
//!
//! Each key has an entry in one array, and its place there, its slot, stays the same until
//! [`Store::tidy`]. An index leads from keys to slots: hash chains, or a sorted sequence. Hashed tables
//! are traversed in slot order, so growing the index disturbs no traversal.

mod entry;
mod hashed;
mod sorted;
mod walk;

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::Cell;

pub use entry::Entry;
use entry::{DEAD, NO_SLOT};
use hashed::Chains;
pub use sorted::Direction;
use sorted::{Place, Sequence};
use sunbeam_term::{Fault, OwnedTerm, Result, Term, TryVec, fallible, order, work};

pub type Slot = u32;

/// An array of up to this many entries is not worth compacting.
const SMALL_ARRAY: usize = 1024;
/// Of looking at an entry, and of moving, copying or freeing a short row.
pub const INSTRUCTIONS_PER_ENTRY: usize = 16;
pub const INSTRUCTIONS_PER_ROW: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Set,
    OrderedSet,
    Bag,
    DuplicateBag,
}

impl Kind {
    #[inline(always)]
    pub fn is_bag(self) -> bool {
        matches!(self, Kind::Bag | Kind::DuplicateBag)
    }
}

/// What never changes about a table.
#[derive(Clone, Copy)]
pub struct Layout {
    is_ordered: bool,
    key_index: usize,
}

/// A term to search for, with its hash if the table has a use for that.
#[derive(Clone, Copy)]
pub struct Key {
    pub term: Term,
    hash: u32,
}

impl Layout {
    #[inline(always)]
    pub fn key(self, term: Term) -> Key {
        Key { term, hash: if self.is_ordered { 0 } else { hashed::hash(term) } }
    }

    /// `None` for a term that cannot be a row.
    #[inline(always)]
    pub fn key_of(self, object: Term) -> Option<Term> {
        object.as_tuple()?.get(self.key_index).copied()
    }
}

/// Where a missing key would go: its hash, or its packed place in the sequence.
#[derive(Clone, Copy)]
pub struct Vacancy(u64);

pub enum Search {
    Found(Slot),
    Missing(Vacancy),
}

/// While one is held, slots keep their numbers.
pub type Pin = Rc<()>;

/// Entries that are no longer in any table, and wait to be freed.
#[derive(Default)]
pub struct Remains(Vec<Entry>);

impl Remains {
    /// Unlike dropping them, this pays as it goes.
    pub fn free(mut self) {
        while self.free_row() {
            work::pay(INSTRUCTIONS_PER_ROW);
        }
    }

    /// False if none was left.
    pub fn free_row(&mut self) -> bool {
        self.0.last_mut().and_then(|entry| entry.further.as_mut()?.pop()).is_some() || self.0.pop().is_some()
    }
}

pub struct Store {
    pub kind: Kind,
    /// Counted from zero.
    pub key_index: usize,
    entries: Vec<Entry>,
    chains: Chains,
    sequence: Sequence,
    first_free: Slot,
    /// No live entry comes before this slot.
    lowest_live: Cell<Slot>,
    keys: usize,
    /// The rows of bags beyond the first of each key.
    further_rows: usize,
    row_words: usize,
    /// The size of the last new row, and the same again if the row before had it too. That saves measuring the next.
    last_words: usize,
    usual_words: usize,
    /// Whether any row has held a shared binary or a resource.
    has_held_handles: bool,
    fixed: bool,
    /// Keys deleted while the table is fixed. They stay in their chains, so that `next` finds them.
    buried: Vec<Slot>,
    pin: Pin,
}

impl Store {
    pub fn new(kind: Kind, key_index: usize) -> Store {
        Store {
            kind,
            key_index,
            entries: Vec::new(),
            chains: if kind == Kind::OrderedSet { Chains::default() } else { Chains::fewest() },
            sequence: Sequence::default(),
            first_free: NO_SLOT,
            lowest_live: Cell::new(0),
            keys: 0,
            further_rows: 0,
            row_words: 0,
            last_words: 0,
            usual_words: 0,
            has_held_handles: false,
            fixed: false,
            buried: Vec::new(),
            pin: Pin::default(),
        }
    }

    #[inline(always)]
    pub fn is_ordered(&self) -> bool {
        self.kind == Kind::OrderedSet
    }

    pub fn size(&self) -> usize {
        self.keys + self.further_rows
    }

    /// Whether going through all its rows passes few free slots.
    #[inline]
    pub fn is_compact(&self) -> bool {
        const FEW_SLOTS: usize = 16;
        self.is_ordered() || self.size() == 0 || self.entries.len() <= FEW_SLOTS
    }

    pub fn bytes(&self) -> usize {
        self.row_words * size_of::<Term>()
            + self.further_rows * size_of::<OwnedTerm>()
            + self.entries.capacity() * size_of::<Entry>()
            + self.chains.bytes()
            + self.sequence.bytes()
    }

    pub fn pin(&self) -> Pin {
        self.pin.clone()
    }

    /// `None` for a term that cannot be a row.
    #[inline(always)]
    pub fn key_of(&self, object: Term) -> Option<Term> {
        self.layout().key_of(object)
    }

    #[inline(always)]
    pub fn layout(&self) -> Layout {
        Layout { is_ordered: self.is_ordered(), key_index: self.key_index }
    }

    /// The rows' share of the binaries and resources that they keep alive.
    pub fn shared_bytes(&self) -> usize {
        if self.has_held_handles { self.held_rows().map(OwnedTerm::shared_bytes).sum() } else { 0 }
    }

    #[inline(always)]
    pub fn entry(&self, slot: Slot) -> &Entry {
        &self.entries[slot as usize]
    }

    #[inline(always)]
    pub fn search(&self, Key { term, hash }: Key) -> Result<Search> {
        let search = if self.is_ordered() {
            self.sequence.search(&self.entries, term)
        } else {
            self.chains
                .find(&self.entries, hash, term)
                .map_or(Search::Missing(Vacancy(hash.into())), Search::Found)
        };
        work::check().and(Ok(search))
    }

    #[inline(always)]
    pub fn find(&self, key: Key) -> Result<Option<Slot>> {
        Ok(match self.search(key)? {
            Search::Found(slot) => Some(slot),
            Search::Missing(_) => None,
        })
    }

    /// `key` is the object's.
    #[inline(always)]
    pub fn insert(&mut self, key: Key, object: Term) -> Result<()> {
        match self.search(key)? {
            Search::Missing(vacancy) => self.add(vacancy, object).map(drop),
            Search::Found(slot) if self.kind.is_bag() => self.add_to_bag(slot, object),
            Search::Found(slot) => self.replace(slot, 0, object),
        }
    }

    #[inline(always)]
    fn new_row(&mut self, object: Term, words: usize, growing: bool) -> Result<OwnedTerm> {
        OwnedTerm::expecting(object, words, growing).inspect(|row| self.has_held_handles |= row.has_handles())
    }

    /// Adds the first row of a key, which the last search did not find.
    #[inline(always)]
    pub fn add(&mut self, vacancy: Vacancy, object: Term) -> Result<Slot> {
        let row = self.new_row(object, self.usual_words, false)?;
        let key = self.key_of(row.term()).ok_or(Fault::Badarg)?;
        let words = row.capacity();
        self.usual_words = if core::mem::replace(&mut self.last_words, row.words()) == row.words() {
            row.words()
        } else {
            0
        };
        let slot = match self.unbury(vacancy, key)? {
            Some(slot) => slot,
            None => self.link(vacancy)?,
        };
        self.entries[slot as usize].occupy(key, row);
        self.lowest_live.set(self.lowest_live.get().min(slot));
        self.row_words += words;
        self.keys += 1;
        Ok(slot)
    }

    #[inline(always)]
    fn unbury(&mut self, vacancy: Vacancy, key: Term) -> Result<Option<Slot>> {
        if self.buried.is_empty() {
            return Ok(None);
        }
        let slot = self.find_buried(vacancy, key);
        work::check()?;
        Ok(slot.inspect(|&slot| self.entries[slot as usize].hash &= !DEAD))
    }

    #[cold]
    fn find_buried(&self, vacancy: Vacancy, key: Term) -> Option<Slot> {
        self.chains.find(&self.entries, vacancy.0 as u32 | DEAD, key)
    }

    /// Takes a free entry and enters it in the index.
    #[inline(always)]
    fn link(&mut self, vacancy: Vacancy) -> Result<Slot> {
        if self.first_free == NO_SLOT {
            self.extend()?;
        }
        let slot = self.first_free;
        let next_free = self.entry(slot).next;
        if self.is_ordered() {
            self.sequence.insert(Place::from(vacancy), slot)?;
            self.entries[slot as usize].hash = 0;
        } else {
            self.chains.link(&mut self.entries[slot as usize], slot, vacancy.0 as u32);
        }
        self.first_free = next_free;
        Ok(slot)
    }

    fn extend(&mut self) -> Result<()> {
        let slot = self.entries.len();
        if slot >= DEAD as usize {
            return Err(Fault::SystemLimit);
        }
        if !self.is_ordered() && slot >= self.chains.count() {
            self.chains = Chains::over(&mut self.entries)?;
        }
        if slot == self.entries.capacity() {
            let mut grow = |more| fallible::set_capacity(&mut self.entries, slot + more);
            grow(slot / 2 + 4).or_else(|_| grow(slot / 16 + 1))?;
        }
        self.entries.try_push(Entry::free())?;
        self.first_free = slot as Slot;
        Ok(())
    }

    fn add_to_bag(&mut self, slot: Slot, object: Term) -> Result<()> {
        let mut rows = work::paying::<INSTRUCTIONS_PER_ROW, _>(self.entry(slot).rows());
        if self.kind == Kind::Bag && rows.any(|row| order::exact_equal(row.term(), object)) {
            return Ok(());
        }
        drop(rows);
        work::check()?;
        let row = self.new_row(object, 0, false)?;
        let words = row.capacity();
        self.entries[slot as usize].further.get_or_insert_default().try_push(row)?;
        self.row_words += words;
        self.further_rows += 1;
        Ok(())
    }

    /// Replaces a key's `nth` row. The object must have the same key, and may point into the old row.
    pub fn replace(&mut self, slot: Slot, nth: usize, object: Term) -> Result<()> {
        let row = self.new_row(object, self.entry(slot).row(nth).capacity(), true)?;
        let key = self.key_of(row.term()).ok_or(Fault::Badarg)?;
        let entry = &mut self.entries[slot as usize];
        if nth == 0 {
            entry.key = key;
        }
        let old = entry.row_mut(nth);
        self.row_words = self.row_words + row.capacity() - old.capacity();
        *old = row;
        Ok(())
    }

    /// Changes an element other than the key, if that needs no new row.
    #[inline(always)]
    pub fn set_in_place(&mut self, slot: Slot, index: usize, value: Term) -> bool {
        self.entries[slot as usize].first.set_immediate(index, value)
    }

    /// Removes a key with all its rows.
    #[inline(always)]
    pub fn remove(&mut self, slot: Slot) {
        let entry = &mut self.entries[slot as usize];
        self.keys -= 1;
        self.row_words -= entry.first.capacity();
        if entry.further.is_some() {
            self.remove_further_rows(slot);
        }
        if !(self.fixed && self.bury(slot)) {
            self.unlink(slot);
        }
    }

    #[cold]
    fn remove_further_rows(&mut self, slot: Slot) {
        if let Some(rows) = self.entries[slot as usize].further.take() {
            self.further_rows -= rows.len();
            work::paying::<INSTRUCTIONS_PER_ROW, _>(*rows).for_each(|row| self.row_words -= row.capacity());
        }
    }

    #[cold]
    fn bury(&mut self, slot: Slot) -> bool {
        let buried = !self.is_ordered() && self.buried.try_push(slot).is_ok();
        if buried {
            self.entries[slot as usize].hash |= DEAD;
        }
        buried
    }

    #[inline(always)]
    fn unlink(&mut self, slot: Slot) {
        if self.is_ordered() {
            self.sequence.remove(&self.entries, slot);
        } else {
            self.chains.unlink(&mut self.entries, slot);
        }
        self.entries[slot as usize].vacate(self.first_free);
        self.first_free = slot;
    }

    /// Removes those of a key's rows that `doomed` picks, and counts them.
    pub fn remove_rows(&mut self, slot: Slot, mut doomed: impl FnMut(Term) -> bool) -> usize {
        let before = self.size();
        let (entry, mut meter) =
            (&mut self.entries[slot as usize], work::Meter::<INSTRUCTIONS_PER_ROW>::default());
        let mut doomed = |row| meter.step().is_ok() && doomed(row) && !work::is_abandoned();
        let first_is_doomed = doomed(entry.first.term());
        if let Some(further) = &mut entry.further {
            for row in further.extract_if(.., |row| doomed(row.term())) {
                self.row_words -= row.capacity();
                self.further_rows -= 1;
            }
        }
        if first_is_doomed {
            match entry.promote_second(self.key_index) {
                Some(first) => {
                    self.row_words -= first.capacity();
                    self.further_rows -= 1;
                }
                None => self.remove(slot),
            }
        }
        before - self.size()
    }

    pub fn clear(&mut self) -> Remains {
        if !self.fixed || self.is_ordered() {
            let empty = Store { fixed: self.fixed, pin: self.pin(), ..Store::new(self.kind, self.key_index) };
            return Remains(core::mem::replace(self, empty).entries);
        }
        while let Some(slot) = self.live_from(0) {
            work::pay(INSTRUCTIONS_PER_ROW);
            self.remove(slot);
        }
        Remains::default()
    }

    /// Ends the table.
    pub fn into_remains(self) -> Remains {
        Remains(self.entries)
    }

    pub fn set_fixed(&mut self, fixed: bool) {
        self.fixed = fixed;
        if !fixed {
            for slot in work::paying::<INSTRUCTIONS_PER_ROW, _>(core::mem::take(&mut self.buried)) {
                if self.entry(slot).is_buried() {
                    self.unlink(slot);
                }
            }
            self.tidy();
        }
    }

    /// Gives memory back if most entries are free. Slots change then, but keep their order.
    #[inline(always)]
    pub fn tidy(&mut self) {
        if self.entries.len() > SMALL_ARRAY && self.keys < self.entries.len() / 8 {
            self.compact();
        }
    }

    #[cold]
    fn compact(&mut self) {
        if self.fixed || Rc::strong_count(&self.pin) > 1 {
            return;
        }
        let chains = if self.is_ordered() { Ok(Chains::default()) } else { Chains::with_room(self.keys) };
        let (Ok(mut kept), Ok(chains)) = (fallible::with_capacity(self.keys), chains) else { return };
        for (entry, new_slot) in work::paying::<INSTRUCTIONS_PER_ENTRY, _>(&mut self.entries)
            .filter(|entry| entry.is_live())
            .zip(0..)
        {
            entry.next = new_slot;
        }
        self.sequence.renumber(|slot| self.entries[slot as usize].next);
        // There is room for them.
        _ = kept.try_extend(
            work::paying::<INSTRUCTIONS_PER_ENTRY, _>(self.entries.drain(..)).filter(Entry::is_live),
        );
        (self.entries, self.chains, self.first_free) = (kept, chains, NO_SLOT);
        self.lowest_live.set(0);
        if !self.is_ordered() {
            self.chains.link_all(&mut self.entries);
        }
    }
}
