//! Running a match specification over a table, a batch of keys at a time.

use alloc::vec::Vec;

use sunbeam_term::{Context, Heap, OrBadarg, Reserved, Result, Term, TryVec, atom, order, work};

use crate::spec::{Matcher, Pattern, compare_with_pattern, is_bound};
use crate::store::{Direction, INSTRUCTIONS_PER_ROW, Slot, Store};

const BATCH: usize = 64;
/// Trying a pattern on so many rows costs less than finding out which it could match.
const FEW_ROWS: usize = 6;

/// The limit of a scan that returns everything at once. It meets rows in the reverse of the order in which
/// they are wanted, so that its results need no reversing.
pub const UNLIMITED: usize = Term::SMALL_MAX as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Collect,
    Count,
    Delete,
    Replace,
}

#[derive(Clone, Copy)]
pub enum Position {
    Start,
    /// After this key of an ordered table, or this slot of another.
    After(Term),
    End,
}

pub struct Scan {
    pub action: Action,
    pub direction: Direction,
    pub position: Position,
    /// It stops once it has this many results, though the last key of a bag may give more.
    pub limit: usize,
    /// The latest first.
    pub results: Term,
    pub count: usize,
}

/// Whether an unlimited scan surely ends with its first batch.
pub fn is_short(store: &Store, pattern: &Pattern) -> bool {
    store.size() < BATCH || pattern.key(store.key_index).is_none_or(is_bound)
}

fn live_slots(store: &Store, start: usize) -> impl Iterator<Item = Slot> {
    core::iter::successors(store.live_from(start), |&slot| store.live_from(slot as usize + 1))
}

impl Scan {
    pub fn is_done(&self) -> bool {
        matches!(self.position, Position::End) || self.count >= self.limit
    }

    /// Goes on until it is done or the time slice ends.
    pub fn advance(&mut self, context: &mut Context, store: &mut Store, matcher: &mut Matcher) -> Result<()> {
        if matches!(matcher, Matcher::Pattern(_)) && store.size() <= FEW_ROWS && store.is_compact() {
            return self.visit_all(context, store, matcher);
        }
        let mut slots = Vec::new();
        while !self.is_done() {
            slots.clear();
            if matches!(self.position, Position::Start) && matcher.key_patterns(store.key_index).all(is_bound)
            {
                self.find_bound_keys(store, matcher, &mut slots)?;
            } else {
                self.find_batch(&mut context.heap, store, matcher, &mut slots)?;
            }
            for &slot in &slots {
                self.visit(context, store, matcher, slot)?;
            }
            if context.spend(slots.len()) {
                break;
            }
        }
        Ok(())
    }

    fn visit_all(&mut self, context: &mut Context, store: &mut Store, matcher: &mut Matcher) -> Result<()> {
        let mut slots = heapless::Vec::<Slot, FEW_ROWS>::new();
        match store.size() {
            0 => {}
            _ if store.is_ordered() => slots.extend(store.ordered_from(self.direction, |_| false)),
            _ => slots.extend(live_slots(store, 0)),
        }
        self.position = Position::End;
        context.spend(slots.len());
        slots.iter().try_for_each(|&slot| self.visit(context, store, matcher, slot))
    }

    fn find_bound_keys(&mut self, store: &Store, matcher: &Matcher, slots: &mut Vec<Slot>) -> Result<()> {
        let keys = matcher.key_patterns(store.key_index);
        for key in work::paying::<INSTRUCTIONS_PER_ROW, _>(keys) {
            slots.try_extend(store.find(store.layout().key(key))?)?;
        }
        if slots.len() > 1 {
            self.sort(store, slots)?;
        }
        self.position = Position::End;
        Ok(())
    }

    fn sort(&self, store: &Store, slots: &mut Vec<Slot>) -> Result<()> {
        if store.is_ordered() {
            order::sort_by(slots, |&one, &other| {
                order::compare(store.entry(one).key, store.entry(other).key)
            })?;
            if self.direction == Direction::Backward {
                slots.reverse();
            }
        } else {
            order::sort_by(slots, Slot::cmp)?;
        }
        slots.dedup();
        Ok(())
    }

    fn find_batch(
        &mut self,
        heap: &mut Heap,
        store: &Store,
        matcher: &Matcher,
        slots: &mut Vec<Slot>,
    ) -> Result<()> {
        let wanted = BATCH.min(self.limit - self.count);
        slots.try_reserve(wanted.min(store.size()))?;
        if store.is_ordered() {
            self.find_keys_in_range(store, matcher, wanted, slots);
        } else {
            let start = match self.position {
                Position::After(slot) => slot.as_usize().or_badarg()? + 1,
                _ => 0,
            };
            slots.extend_reserved(live_slots(store, start).take(wanted));
        }
        self.position = match slots.get(wanted - 1) {
            Some(&last) if store.is_ordered() => Position::After(heap.copy(store.entry(last).key)?),
            Some(&last) => Position::After((last as usize).into()),
            None => Position::End,
        };
        Ok(())
    }

    /// The next slots that lie between the lowest and highest key that a clause could match.
    fn find_keys_in_range(&self, store: &Store, matcher: &Matcher, wanted: usize, slots: &mut Vec<Slot>) {
        let (direction, position) = (self.direction, self.position);
        let lies = move |key, side| {
            let mut patterns = matcher.key_patterns(store.key_index);
            patterns.all(|pattern| pattern != atom::UNDERSCORE && compare_with_pattern(key, pattern) == side)
        };
        let behind = move |key| match position {
            Position::After(last) => !direction.precedes(last, key),
            _ => lies(key, direction.earlier()),
        };
        let beyond = move |slot| lies(store.entry(slot).key, direction.earlier().reverse());
        slots.extend_reserved(store.ordered_from(direction, behind).take(wanted));
        if slots.last().copied().is_some_and(beyond) {
            slots.truncate(slots.partition_point(|&slot| !beyond(slot)));
        }
    }

    #[inline(always)]
    fn visit(
        &mut self,
        context: &mut Context,
        store: &mut Store,
        matcher: &mut Matcher,
        slot: Slot,
    ) -> Result<()> {
        if self.action == Action::Delete {
            let mut outcome = Ok(());
            self.count += store.remove_rows(slot, |row| {
                matcher.run(context, row).map_err(|fault| outcome = Err(fault)) == Ok(Some(atom::TRUE))
            });
            return outcome;
        }
        let last = store.entry(slot).further().len();
        for step in 0..=last {
            let nth = if self.limit == UNLIMITED { last - step } else { step };
            let row = store.entry(slot).row(nth);
            let Some(result) = matcher.run(context, row.term())? else { continue };
            match self.action {
                Action::Collect => {
                    let heap = &mut context.heap;
                    let copy = if result == row.term() { row.copy_to(heap)? } else { heap.copy(result)? };
                    self.results = heap.cons(copy, self.results)?;
                }
                Action::Replace => {
                    let key = store.key_of(result).or_badarg()?;
                    order::exact_equal(key, store.entry(slot).key).or_badarg()?;
                    work::check()?;
                    store.replace(slot, nth, result)?;
                }
                _ if result == atom::TRUE => {}
                _ => continue,
            }
            self.count += 1;
        }
        Ok(())
    }
}
