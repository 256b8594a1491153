//! What the emulator saw of a function before it was compiled.

use alloc::vec::Vec;
use sunbeam_beam::{Body, Opcode, Operand, Site};

/// In place of the count of a site that starts no block.
pub const UNCOUNTED: u32 = u32::MAX;

/// Fewer calls than this say too little.
const FEWEST_CALLS: u32 = 2;
/// A loop is taken to turn no more often than this, and so often if nothing is known.
const MOST_TURNS: u32 = 16;
const USUAL_TURNS: u32 = 4;

/// How often each block was entered. The default knows nothing.
#[derive(Default)]
pub struct Record {
    counts: Vec<u32>,
    /// With the turns of its loop.
    calls: u32,
}

impl Record {
    /// The second count is that of the entry, as the first label only leads to an error.
    pub fn new(counts: Vec<u32>) -> Record {
        match counts.iter().filter(|&&count| count != UNCOUNTED).nth(1) {
            Some(&calls @ FEWEST_CALLS..) => Record { counts, calls },
            _ => Record::default(),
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
    pub(crate) fn trodden_size(&self) -> Option<usize> {
        (self.calls != 0).then(|| self.of_sites().filter(|&count| count != 0).count())
    }

    /// How often a call comes back to the entry by the function's own tail calls, counting the first time.
    pub(crate) fn turns(&self, body: &Body) -> u32 {
        let is_turn = |site| match body.instruction(site) {
            (Opcode::CallOnly | Opcode::CallLast, &[_, label, ..]) => {
                matches!(body.instruction(body.entry_site()).1, &[entry] if Operand::index(entry) == label.index())
            }
            _ => false,
        };
        if self.calls == 0 {
            return if body.sites().any(is_turn) { USUAL_TURNS } else { 1 };
        }
        let turns = body.sites().zip(self.of_sites()).filter(|&(site, count)| count != 0 && is_turn(site));
        let from_outside = turns.fold(self.calls, |calls, (_, count)| calls.saturating_sub(count));
        (self.calls / from_outside.max(1)).min(MOST_TURNS)
    }
}
