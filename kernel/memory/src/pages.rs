//! Runs of pages. A free run has its length noted at both ends, so a freed neighbour joins it at once,
//! and waits in a list with the runs of its own power of two.

#![deny(unsafe_code)]

use core::iter::successors;
use core::ops::Range;

/// Page 0 is never free, so its number can end a list.
const NONE: u32 = 0;
const BINS: usize = 11;
/// Runs of this length or more share the last list.
const LONG: usize = 1 << (BINS - 1);

#[derive(Clone, Copy, Default)]
pub struct Page {
    /// On the first and last page of a free run, its length. Zero everywhere else.
    run: u32,
    next: u32,
    previous: u32,
}

pub struct Pages {
    table: &'static mut [Page],
    bins: [u32; BINS],
    free: usize,
}

/// By table, since the processor cannot count leading zeros.
#[inline(always)]
fn bin_of(length: usize) -> usize {
    static LOG2: [u8; LONG + 1] = {
        let mut table = [0; LONG + 1];
        let mut length = 1;
        while length <= LONG {
            table[length] = length.ilog2() as u8;
            length += 1;
        }
        table
    };
    LOG2[length.min(LONG)].into()
}

impl Pages {
    /// Starts with every page in use. The first and the last must stay so.
    pub const fn new(table: &'static mut [Page]) -> Self {
        Self { table, bins: [NONE; BINS], free: 0 }
    }

    pub fn free_count(&self) -> usize {
        self.free
    }

    /// Takes pages from one of the shortest runs that have room. `place` says where in a run they would
    /// start.
    ///
    /// Of the long runs it takes the lowest. The newest is mostly where a large heap has just been, and a small
    /// block there would keep it from joining its neighbours.
    pub fn take(&mut self, count: usize, place: impl Fn(Range<usize>) -> usize) -> Option<usize> {
        let fit = |run: Range<usize>| {
            let start = (run.len() >= count).then(|| place(run.clone()))?;
            (start + count <= run.end).then_some((run, start))
        };
        let [short @ .., long] = &self.bins;
        let (run, start) = short[bin_of(count)..]
            .iter()
            .find_map(|&head| self.list(head).find_map(fit))
            .or_else(|| self.list(*long).filter_map(fit).min_by_key(|&(_, start)| start))?;
        self.carve(run, start..start + count);
        Some(start)
    }

    /// Takes exactly these pages, if they start a free run.
    pub fn take_exactly(&mut self, pages: Range<usize>) -> bool {
        let run = self.run_from(pages.start);
        let fits = pages.end <= run.end;
        if fits {
            self.carve(run, pages);
        }
        fits
    }

    pub fn release(&mut self, pages: Range<usize>) {
        self.free += pages.len();
        let before = pages.start - self.table[pages.start - 1].run as usize..pages.start;
        let after = self.run_from(pages.end);
        let joined = before.start..after.end;
        self.unlink(before);
        self.unlink(after);
        self.link(joined);
    }

    fn run_from(&self, start: usize) -> Range<usize> {
        start..start + self.table[start].run as usize
    }

    fn list(&self, head: u32) -> impl Iterator<Item = Range<usize>> {
        successors(Some(head), |&page| Some(self.table[page as usize].next))
            .take_while(|&page| page != NONE)
            .map(|page| self.run_from(page as usize))
    }

    fn carve(&mut self, run: Range<usize>, taken: Range<usize>) {
        self.free -= taken.len();
        self.unlink(run.clone());
        self.link(run.start..taken.start);
        self.link(taken.end..run.end);
    }

    #[inline(always)]
    fn link(&mut self, run: Range<usize>) {
        if run.is_empty() {
            return;
        }
        let next = core::mem::replace(&mut self.bins[bin_of(run.len())], run.start as u32);
        self.table[next as usize].previous = run.start as u32;
        self.table[run.end - 1].run = run.len() as u32;
        self.table[run.start] = Page { run: run.len() as u32, next, previous: NONE };
    }

    #[inline(always)]
    fn unlink(&mut self, run: Range<usize>) {
        if run.is_empty() {
            return;
        }
        let Page { next, previous, .. } = self.table[run.start];
        self.table[next as usize].previous = previous;
        match previous {
            NONE => self.bins[bin_of(run.len())] = next,
            _ => self.table[previous as usize].next = next,
        }
        self.table[run.start].run = 0;
        self.table[run.end - 1].run = 0;
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    #[test]
    fn a_small_block_stays_out_of_the_long_run_that_was_freed_last() {
        let mut pages = Pages::new(std::vec![Page::default(); 8 * LONG].leak());
        pages.release(1..2 * LONG);
        pages.release(3 * LONG..5 * LONG);
        assert_eq!(pages.take(10, |run| run.start), Some(1));
        pages.release(5 * LONG..7 * LONG);
        assert_eq!(pages.take(4 * LONG, |run| run.start), Some(3 * LONG));
    }
}
