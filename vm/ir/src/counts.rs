//! How often the emulator entered each block of a function, while it recorded.

use alloc::vec::Vec;
use sunbeam_beam::{Body, Opcode, Site};

/// In place of the count of a site that starts no block.
pub const UNCOUNTED: u32 = u32::MAX;

/// Fewer calls than this say too little.
const FEWEST_CALLS: u32 = 2;
/// The most iterations that a loop is credited with, and how many if nothing is known.
const MOST_ITERATIONS: u32 = 16;
const USUAL_ITERATIONS: u32 = 4;

/// The default knows nothing.
#[derive(Default)]
pub struct BlockCounts {
    counts: Vec<u32>,
    /// Includes the iterations of its loop.
    calls: u32,
}

impl BlockCounts {
    /// Takes a count for each site. The second block is the entry: the first only raises `function_clause`.
    pub fn new(counts: Vec<u32>) -> BlockCounts {
        match counts.iter().filter(|&&count| count != UNCOUNTED).nth(1) {
            Some(&calls @ FEWEST_CALLS..) => BlockCounts { counts, calls },
            _ => BlockCounts::default(),
        }
    }

    /// `None` unless a block starts there.
    #[inline]
    pub(crate) fn count(&self, site: Site) -> Option<u32> {
        self.counts.get(site).copied().filter(|&count| count != UNCOUNTED)
    }

    /// The part of the entry's `weight` that reaches a block.
    #[inline]
    pub(crate) fn share(&self, site: Site, weight: u32) -> Option<u32> {
        let share = u64::from(weight) * u64::from(self.count(site)?) / u64::from(self.calls);
        Some(share.min(u32::MAX.into()) as u32)
    }

    /// Each site's count, or that of its block.
    fn of_sites(&self) -> impl Iterator<Item = u32> {
        self.counts.iter().scan(0, |block, &count| {
            *block = if count == UNCOUNTED { *block } else { count };
            Some(*block)
        })
    }

    /// How many instructions have run.
    pub(crate) fn executed_size(&self) -> Option<usize> {
        (self.calls != 0).then(|| self.of_sites().filter(|&count| count != 0).count())
    }

    /// How often one call from outside passes the entry, given the function's tail calls to itself.
    pub(crate) fn iterations(&self, body: &Body) -> u32 {
        let entry = body.instruction(body.entry_site()).1.first().map(|label| label.index());
        let is_self_call = |site| matches!(body.instruction(site), (Opcode::CallOnly | Opcode::CallLast, &[_, label, ..]) if Some(label.index()) == entry);
        if self.calls == 0 {
            return if body.sites().any(is_self_call) { USUAL_ITERATIONS } else { 1 };
        }
        let self_calls =
            body.sites().zip(self.of_sites()).filter(|&(site, count)| count != 0 && is_self_call(site));
        let from_outside = self_calls.fold(self.calls, |calls, (_, count)| calls.saturating_sub(count));
        (self.calls.saturating_add(from_outside / 2) / from_outside.max(1)).min(MOST_ITERATIONS)
    }
}
