//! The index of an ordered set: slots in key order, cut into short runs so that inserting moves few.

use alloc::vec::Vec;
use core::cmp::Ordering;

use sunbeam_term::{Reserved, Result, Term, order, work};

use super::{Entry, INSTRUCTIONS_PER_ENTRY, Search, Slot, Vacancy};

const LONGEST_RUN: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    pub fn opposite(self) -> Direction {
        if self == Direction::Forward { Direction::Backward } else { Direction::Forward }
    }

    /// How an earlier key compares with a later one.
    pub fn earlier(self) -> Ordering {
        if self == Direction::Forward { Ordering::Less } else { Ordering::Greater }
    }

    pub fn precedes(self, key: Term, other: Term) -> bool {
        order::compare(key, other) == self.earlier()
    }
}

/// The gap before a slot, or at the end of a run.
#[derive(Clone, Copy)]
pub(super) struct Place {
    run: usize,
    offset: usize,
}

impl From<Vacancy> for Place {
    fn from(vacancy: Vacancy) -> Place {
        Place { run: (vacancy.0 >> 32) as usize, offset: vacancy.0 as u32 as usize }
    }
}

#[derive(Default)]
pub(super) struct Sequence {
    /// None is empty.
    runs: Vec<Vec<Slot>>,
}

impl Sequence {
    pub fn bytes(&self) -> usize {
        self.runs.capacity() * size_of::<Vec<Slot>>()
            + self.runs.iter().map(Vec::capacity).sum::<usize>() * size_of::<Slot>()
    }

    /// The gap after all keys that are `low`. It is at the end of a run only in the last.
    #[inline(always)]
    fn partition(&self, entries: &[Entry], low: impl Fn(Term) -> bool) -> Place {
        let low = |slot: &Slot| low(entries[*slot as usize].key);
        let Some((_, others)) = self.runs.split_last() else { return Place { run: 0, offset: 0 } };
        let run = others.partition_point(|run| run.last().is_some_and(low));
        Place { run, offset: self.runs[run].partition_point(low) }
    }

    fn place_of(&self, entries: &[Entry], key: Term) -> Place {
        self.partition(entries, |other| order::compare(other, key).is_lt())
    }

    pub fn search(&self, entries: &[Entry], key: Term) -> Search {
        let Place { run, offset } = self.place_of(entries, key);
        match self.runs.get(run).and_then(|run| run.get(offset)) {
            Some(&slot) if order::equal(entries[slot as usize].key, key) => Search::Found(slot),
            _ => Search::Missing(Vacancy((run as u64) << 32 | offset as u64)),
        }
    }

    pub fn insert(&mut self, Place { run, offset }: Place, slot: Slot) -> Result<()> {
        if let Some(slots) = self.runs.get_mut(run).filter(|slots| slots.len() < LONGEST_RUN) {
            slots.try_reserve(1)?;
            slots.insert_reserved(offset, slot);
            return Ok(());
        }
        self.runs.try_reserve(1)?;
        let mut upper = Vec::new();
        upper.try_reserve_exact(if self.runs.is_empty() { 4 } else { LONGEST_RUN })?;
        let Some(lower) = self.runs.get_mut(run) else {
            upper.push_reserved(slot);
            self.runs.push_reserved(upper);
            return Ok(());
        };
        // Keys that arrive in order leave full runs behind them.
        let cut = if offset == LONGEST_RUN { offset } else { LONGEST_RUN / 2 };
        upper.extend_reserved(lower.drain(cut..));
        match offset.checked_sub(cut) {
            Some(offset) => upper.insert_reserved(offset, slot),
            None => lower.insert_reserved(offset, slot),
        }
        self.runs.insert_reserved(run + 1, upper);
        Ok(())
    }

    pub fn remove(&mut self, entries: &[Entry], slot: Slot) {
        let Place { mut run, mut offset } = self.place_of(entries, entries[slot as usize].key);
        if work::is_abandoned() {
            let place =
                |(run, slots): (usize, &Vec<Slot>)| Some((run, slots.iter().position(|&it| it == slot)?));
            (run, offset) =
                self.runs.iter().enumerate().find_map(place).expect("a live slot is in the sequence");
        }
        self.runs[run].remove(offset);
        if self.runs[run].is_empty() {
            self.runs.remove(run);
        }
    }

    pub fn renumber(&mut self, new_slot: impl Fn(Slot) -> Slot) {
        work::paying::<INSTRUCTIONS_PER_ENTRY, _>(self.runs.iter_mut().flatten())
            .for_each(|slot| *slot = new_slot(*slot));
    }

    /// The slots from the first whose key is not `behind`.
    pub fn walk(
        &self,
        entries: &[Entry],
        direction: Direction,
        behind: impl Fn(Term) -> bool,
    ) -> impl Iterator<Item = Slot> {
        let forward = direction == Direction::Forward;
        let Place { mut run, mut offset } = self.partition(entries, |key| behind(key) == forward);
        core::iter::from_fn(move || {
            if forward {
                if offset == self.runs.get(run)?.len() {
                    (run, offset) = (run + 1, 0);
                }
                offset += 1;
                Some(self.runs.get(run)?[offset - 1])
            } else {
                if offset == 0 {
                    run = run.checked_sub(1)?;
                    offset = self.runs[run].len();
                }
                offset -= 1;
                Some(self.runs[run][offset])
            }
        })
    }
}
