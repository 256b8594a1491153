//! Going through a store's entries.

use sunbeam_term::{Fault, OwnedTerm, Result, Term, work};

use super::{Direction, Entry, INSTRUCTIONS_PER_ENTRY, Key, Search, Slot, Store};

impl Store {
    /// The first live slot from this one on.
    pub fn live_from(&self, start: usize) -> Option<Slot> {
        let lowest = self.lowest_live.get() as usize;
        let found = work::paying::<INSTRUCTIONS_PER_ENTRY, _>(start.max(lowest)..self.entries.len())
            .find(|&slot| self.entries[slot].is_live());
        if start <= lowest {
            self.lowest_live.set(found.unwrap_or(self.entries.len()) as Slot);
        }
        found.map(|slot| slot as Slot)
    }

    /// The slots of an ordered table, from the first whose key is not `behind`.
    pub fn ordered_from(
        &self,
        direction: Direction,
        behind: impl Fn(Term) -> bool,
    ) -> impl Iterator<Item = Slot> {
        self.sequence.walk(&self.entries, direction, behind)
    }

    pub fn first(&self, direction: Direction) -> Option<Slot> {
        if self.is_ordered() { self.ordered_from(direction, |_| false).next() } else { self.live_from(0) }
    }

    /// The slot after a key's, or `badarg` if a hashed table does not know the key.
    pub fn next(&self, direction: Direction, key: Key) -> Result<Option<Slot>> {
        if self.is_ordered() {
            return Ok(self.ordered_from(direction, |other| !direction.precedes(key.term, other)).next());
        }
        let slot = match self.search(key)? {
            Search::Found(slot) => slot,
            Search::Missing(vacancy) => self.find_buried(vacancy, key.term).ok_or(Fault::Badarg)?,
        };
        Ok(self.live_from(slot as usize + 1))
    }

    /// All rows, with those of keys that were deleted while the table was fixed.
    pub fn held_rows(&self) -> impl Iterator<Item = &OwnedTerm> {
        work::paying::<INSTRUCTIONS_PER_ENTRY, _>(self.entries.iter().flat_map(Entry::rows))
    }

    pub fn buried_count(&self) -> usize {
        work::paying::<INSTRUCTIONS_PER_ENTRY, _>(&self.entries).filter(|entry| entry.is_buried()).count()
    }

    pub fn chain_count(&self) -> usize {
        self.chains.count()
    }

    /// The live entries of one hash chain.
    pub fn chain(&self, index: usize) -> impl Iterator<Item = &Entry> {
        work::pay(2 * INSTRUCTIONS_PER_ENTRY);
        self.chains.chain(&self.entries, index).filter(|entry| entry.is_live())
    }
}
