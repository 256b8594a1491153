//! A process's messages, which live on its heap, in an array in order of arrival.
//!
//! Arrivals are counted. Whatever came after a given count is among that many last messages, however
//! many have been taken since. So a count serves to skip the messages that are older than a reference,
//! and those that a collection has already moved. A priority message moves to the front, after those of its kind.

use alloc::vec::Vec;
use core::mem::ManuallyDrop;
use core::ptr::dangling_mut;

use sunbeam_term::{Collector, Result, Term};

const FIRST_CAPACITY: usize = 4;
/// An array up to this size is never given back.
const MODEST_CAPACITY: usize = 64;
/// The older marker catches up with the newest once this many messages lie after it.
const OLDER_MARKER_LAG: usize = 256;
/// With this for a reference, the older marker shows where the priority messages end.
const AFTER_PRIORITY: u64 = u64::MAX;

/// `base <= first <= cursor <= end <= limit`.
#[repr(C)]
pub struct Mailbox {
    /// The next message that the current `receive` has not seen, unless it equals `end`.
    pub(crate) cursor: *mut Term,
    pub(crate) end: *mut Term,
    first: *mut Term,
    base: *mut Term,
    limit: *mut Term,
    arrivals: usize,
    arrivals_at_collection: usize,
    newest: Marker,
    /// For a `receive` whose own marker was replaced by that of a nested call.
    older: Marker,
}

/// References are numbered in order, so no message before this point holds this one or a later one.
#[derive(Clone, Copy, Default)]
struct Marker {
    reference: u64,
    arrivals: usize,
}

impl Default for Mailbox {
    #[inline(always)]
    fn default() -> Mailbox {
        let nowhere = dangling_mut();
        Mailbox {
            cursor: nowhere,
            end: nowhere,
            first: nowhere,
            base: nowhere,
            limit: nowhere,
            arrivals: 0,
            arrivals_at_collection: 0,
            newest: Marker::default(),
            older: Marker::default(),
        }
    }
}

#[inline(always)]
fn distance(from: *mut Term, to: *mut Term) -> usize {
    (to as usize - from as usize) / size_of::<Term>()
}

impl Mailbox {
    #[inline(always)]
    pub fn peek(&self) -> Option<Term> {
        // SAFETY: the words from `first` to `end` are messages.
        (self.cursor != self.end).then(|| unsafe { *self.cursor })
    }

    /// How many messages come before the one that `peek` shows.
    #[inline(always)]
    pub fn place(&self) -> usize {
        distance(self.first, self.cursor)
    }

    /// Passes over the message that `peek` showed.
    #[inline(always)]
    pub fn advance(&mut self) {
        if self.cursor != self.end {
            self.cursor = self.cursor.wrapping_add(1);
        }
    }

    #[inline(always)]
    pub(crate) fn rewind(&mut self) {
        self.cursor = self.first;
    }

    #[inline(always)]
    pub fn messages(&self) -> &[Term] {
        // SAFETY: as in `peek`.
        unsafe { core::slice::from_raw_parts(self.first, distance(self.first, self.end)) }
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, message: Term) -> Result<()> {
        if self.end == self.limit {
            self.make_room()?;
        }
        // SAFETY: `end` is below `limit`.
        unsafe { self.end.write(message) };
        self.end = self.end.wrapping_add(1);
        self.arrivals += 1;
        Ok(())
    }

    #[inline(never)]
    fn make_room(&mut self) -> Result<()> {
        let count = self.messages().len();
        if count < self.capacity() / 2 {
            self.move_to(self.base);
            return Ok(());
        }
        self.resize((2 * count).max(FIRST_CAPACITY))
    }

    /// `capacity` must be enough for the messages.
    #[inline(always)]
    fn resize(&mut self, capacity: usize) -> Result<()> {
        let mut array = ManuallyDrop::new(Vec::<Term>::new());
        array.try_reserve_exact(capacity)?;
        self.move_to(array.as_mut_ptr());
        self.free_array();
        (self.base, self.limit) = (self.first, self.first.wrapping_add(array.capacity()));
        Ok(())
    }

    #[inline(always)]
    fn move_to(&mut self, place: *mut Term) {
        let (count, seen) = (self.messages().len(), distance(self.first, self.cursor));
        if count > 0 {
            // SAFETY: the callers name an array that is large enough.
            unsafe { place.copy_from(self.first, count) };
        }
        (self.first, self.cursor, self.end) = (place, place.wrapping_add(seen), place.wrapping_add(count));
    }

    #[inline(always)]
    fn free_array(&mut self) {
        // SAFETY: these are the parts of the vector that `resize` made, or of an empty one.
        drop(unsafe { Vec::from_raw_parts(self.base, 0, self.capacity()) });
    }

    #[inline(always)]
    fn capacity(&self) -> usize {
        distance(self.base, self.limit)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.capacity() * size_of::<Term>()
    }

    /// Takes out the message at the cursor, and rewinds.
    #[inline(always)]
    pub(crate) fn remove(&mut self) {
        if self.cursor == self.end {
            return self.rewind();
        }
        if self.cursor != self.first {
            return self.remove_inner();
        }
        let mut first = self.first.wrapping_add(1);
        if first == self.end {
            (first, self.end) = (self.base, self.base);
        }
        (self.first, self.cursor) = (first, first);
    }

    /// Closes the gap from the nearer end.
    #[inline(never)]
    fn remove_inner(&mut self) {
        let (before, after) = (distance(self.first, self.cursor), distance(self.cursor, self.end) - 1);
        for marker in [&mut self.newest, &mut self.older] {
            marker.arrivals += usize::from(after < self.arrivals - marker.arrivals);
        }
        // SAFETY: both moves stay between `first` and `end`.
        unsafe {
            if after <= before {
                self.cursor.copy_from(self.cursor.add(1), after);
                self.end = self.end.sub(1);
            } else {
                self.first.add(1).copy_from(self.first, before);
                self.first = self.first.add(1);
            }
        }
        self.rewind();
    }

    #[inline(always)]
    fn priority_count(&self) -> usize {
        match self.older.reference {
            AFTER_PRIORITY => distance(self.first, self.first_since(self.older.arrivals)),
            _ => 0,
        }
    }

    /// Moves the newest message ahead of all but the other priority messages, and gives its place. If the process
    /// `may_hold` the message at the cursor, which it would go on to take or pass, that one stays ahead too.
    pub(crate) fn promote_newest(&mut self, may_hold: bool) -> usize {
        let (count, seen, ahead) = (self.messages().len(), self.place(), self.priority_count());
        let Some(last) = count.checked_sub(1) else { return 0 };
        let place = if may_hold && seen < last { ahead.max(seen + 1) } else { ahead }.min(last);
        self.move_newest_to(place);
        self.cursor = self.first.wrapping_add(seen.min(place));
        // The messages are out of order now, so all must count as new to markers.
        self.arrivals += count;
        // The collector looks at the priority messages anyway.
        self.arrivals_at_collection += if place == ahead { count } else { 0 };
        let others = count - ahead - usize::from(place == ahead);
        self.older = Marker { reference: AFTER_PRIORITY, arrivals: self.arrivals - others };
        place
    }

    /// Makes way at the nearer end.
    fn move_newest_to(&mut self, place: usize) {
        let count = self.messages().len();
        if place < count / 2
            && self.first == self.base
            && (self.end != self.limit || self.make_room().is_ok())
        {
            self.move_to(self.base.wrapping_add(distance(self.end, self.limit).div_ceil(2)));
        }
        // SAFETY: there is a message, and the array has a place before the first if that is used.
        unsafe {
            let newest = *self.end.sub(1);
            if place < count / 2 && self.first != self.base {
                self.first.sub(1).copy_from(self.first, place);
                (self.first, self.end) = (self.first.sub(1), self.end.sub(1));
            } else {
                self.first.add(place + 1).copy_from(self.first.add(place), count - 1 - place);
            }
            self.first.add(place).write(newest);
        }
    }

    /// Changes when a message comes.
    pub(crate) fn arrivals(&self) -> usize {
        self.arrivals
    }

    /// No message before this one came after there had been `arrivals`.
    #[inline(always)]
    fn first_since(&self, arrivals: usize) -> *mut Term {
        self.end.wrapping_sub((self.arrivals - arrivals).min(self.messages().len()))
    }

    #[inline(always)]
    pub fn reserve_marker(&mut self) -> Term {
        Term::from(self.arrivals)
    }

    #[inline(always)]
    pub fn bind_marker(&mut self, marker: Term, reference: Term) {
        if let (Some(arrivals), Some(reference)) = (marker.as_usize(), reference.as_reference()) {
            self.newest = Marker { reference: reference.number, arrivals: arrivals.min(self.arrivals) };
            if self.arrivals - self.older.arrivals > OLDER_MARKER_LAG && self.priority_count() == 0 {
                self.older = self.newest;
            }
        }
    }

    /// Skips the messages that are too old to hold the reference.
    #[inline(always)]
    pub fn use_marker(&mut self, reference: Term) {
        let Some(reference) = reference.as_reference() else { return };
        if reference.number == self.newest.reference {
            self.cursor = self.first_since(self.newest.arrivals);
        } else if (self.older.reference..self.newest.reference).contains(&reference.number) {
            self.cursor = self.first_since(self.older.arrivals);
        }
    }

    /// A marker holds nothing, and stays true until the next replaces it.
    #[inline(always)]
    pub fn clear_marker(&mut self, _reference: Term) {}

    /// Takes out the first message that `is_wanted`, and tells its place. Such a message must hold `reference`.
    pub fn flush(&mut self, reference: Term, is_wanted: impl Fn(Term) -> bool) -> Option<usize> {
        self.rewind();
        self.use_marker(reference);
        while self.peek().is_some_and(|message| !is_wanted(message)) {
            self.advance();
        }
        let place = self.peek().map(|_| self.place());
        self.remove();
        place
    }

    pub(crate) fn show_roots(&mut self, collector: &mut Collector) {
        let count = self.messages().len();
        if self.capacity() > MODEST_CAPACITY.max(4 * count) {
            _ = self.resize(2 * count);
        }
        let first = if collector.moves_old_terms() {
            self.first
        } else {
            self.first_since(self.arrivals_at_collection)
        };
        let promoted = self.priority_count().min(distance(self.first, first));
        // SAFETY: as in `peek`.
        unsafe {
            if promoted != 0 {
                collector.roots(core::slice::from_raw_parts_mut(self.first, promoted));
            }
            collector.roots(core::slice::from_raw_parts_mut(first, distance(first, self.end)));
        }
        self.arrivals_at_collection = self.arrivals;
    }
}

impl Drop for Mailbox {
    #[inline]
    fn drop(&mut self) {
        self.free_array();
    }
}

#[cfg(test)]
mod tests {
    use sunbeam_term::Heap;

    use super::*;

    #[test]
    fn priority_messages_come_first_and_in_order() {
        let (mut mailbox, mut urgent, mut others) = (Mailbox::default(), Vec::new(), Vec::new());
        let mut seed = 1_usize;
        for step in (0..5_000_usize).map(Term::from) {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let (choice, count) = ((seed >> 40) % 100, mailbox.messages().len());
            if count == 0 || choice < 50 {
                mailbox.push(step).unwrap();
                if choice % 2 == 0 {
                    assert_eq!(mailbox.promote_newest(false), urgent.len());
                    urgent.push(step);
                } else {
                    others.push(step);
                }
            } else {
                let index = (seed >> 20) % count;
                (0..index).for_each(|_| mailbox.advance());
                mailbox.remove();
                _ = if index < urgent.len() {
                    urgent.remove(index)
                } else {
                    others.remove(index - urgent.len())
                };
            }
            assert_eq!(mailbox.messages(), [&urgent[..], &others].concat());
        }
    }

    #[test]
    fn keeps_order_and_markers_hide_only_older_messages() {
        let (mut mailbox, mut model) = (Mailbox::default(), Vec::new());
        let mut heap = Heap::default();
        let reference = heap.new_reference().unwrap();
        let (mut seed, mut marked_at) = (1_usize, 0);
        for step in 0..5_000_usize {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            if step % 100 == 0 {
                let marker = mailbox.reserve_marker();
                mailbox.bind_marker(marker, reference);
                marked_at = step;
            }
            if model.is_empty() || (seed >> 40) % 100 < 52 {
                mailbox.push(step.into()).unwrap();
                model.push(Term::from(step));
            } else {
                let index = (seed >> 20) % model.len();
                (0..index).for_each(|_| mailbox.advance());
                assert_eq!(mailbox.peek(), Some(model.remove(index)));
                mailbox.remove();
            }
            assert_eq!(mailbox.messages(), model);
            mailbox.use_marker(reference);
            let skipped = &model[..distance(mailbox.first, mailbox.cursor)];
            assert!(skipped.iter().all(|message| message.as_usize() < Some(marked_at)));
            mailbox.rewind();
        }
    }
}
