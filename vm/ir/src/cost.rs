//! What each step of compiling costs, roughly, in the processor's instructions.
//!
//! The stages report their work to [`Spend`] in these terms. The sum depends on no clock and no counter,
//! so the runtime can pace and pause the compiler by it, and do the same in every run.

use crate::TooLarge;

/// Is told of work that has been done, and may let Erlang code run meanwhile. Once it fails it always does,
/// and compiling ends.
pub type Spend<'a> = &'a dyn Fn(usize) -> Result<(), TooLarge>;

pub const DECODING_BYTE: usize = 60;
pub(crate) const LIVENESS_SITE: usize = 350;
pub(crate) const BUILDING_NODE: usize = 500;
/// One pass over the graph.
pub const VISITING_NODE: usize = 80;
/// One element of a list that is copied or searched.
pub(crate) const ITEM: usize = 16;

/// An upper bound on the bytes that compiling a function allocates in its next [`STEP`], given the size of its
/// BEAM code and the work that has been spent. A list that is full may double at any time.
pub const fn memory_for_step(code_bytes: usize, spent: usize) -> usize {
    (512 << 10) + 256 * code_bytes + spent / 16
}

/// The runtime may pause the compiler, and checks its memory, after this much work.
pub const STEP: usize = 250_000;

/// Work is reported once there is this much, as each report is a dynamic call.
pub(crate) const LEAST_REPORTED: usize = 8_000;

/// Gathers small amounts of work. What is left in it at the end counts as a fixed cost of the unit.
pub struct Meter<'a> {
    spend: Spend<'a>,
    unreported: usize,
}

impl Meter<'_> {
    #[inline]
    pub fn new(spend: Spend<'_>) -> Meter<'_> {
        Meter { spend, unreported: 0 }
    }

    #[inline]
    pub fn add(&mut self, work: usize) -> Result<(), TooLarge> {
        self.unreported += work;
        if self.unreported < LEAST_REPORTED {
            Ok(())
        } else {
            (self.spend)(core::mem::take(&mut self.unreported))
        }
    }
}
