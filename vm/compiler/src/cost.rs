//! What each step of compiling costs, roughly, in the processor's instructions.
//!
//! The stages tell [`Program::spend`](crate::Program::spend) of their work in these terms. The sum depends on no
//! clock and no counter, so the runtime can pace and pause the compiler by it, and do the same in every run.

use crate::{Program, TooLarge};

/// Setting the stages up, and installing the unit.
pub const UNIT: usize = 40_000;
pub const DECODING_BYTE: usize = 60;
pub(crate) const LIVENESS_SITE: usize = 350;
pub(crate) const BUILDING_NODE: usize = 500;
/// One pass over the graph.
pub(crate) const VISITING_NODE: usize = 80;
/// Placing a block, or weighing an edge.
pub(crate) const ORDERING: usize = 300;
/// With scheduling and encoding its instructions.
pub(crate) const LOWERING_NODE: usize = 1300;
/// Saying where a value is, or moving it there.
pub(crate) const PLACING_VALUE: usize = 80;
/// One element of a list that is copied or searched.
pub(crate) const ITEM: usize = 16;
/// [`sunbeam_sparc::BATCH`] instructions, in one pass over them.
pub const BATCH: usize = 100 * sunbeam_sparc::BATCH;
/// Aiming a direct call.
pub const LINK: usize = 500;

/// An upper bound on the bytes that compiling a function allocates in its next [`STEP`], given the size of its
/// BEAM code and the work that has been spent. A list that is full may double at any time.
pub const fn memory_for_step(code_bytes: usize, spent: usize) -> usize {
    (512 << 10) + 256 * code_bytes + spent / 16
}

pub const STEP: usize = 250_000;

/// Less than this is not worth a call.
pub(crate) const LEAST_REPORTED: usize = 8_000;

/// Gathers small amounts of work. What is left in it at the end is part of [`UNIT`].
pub(crate) struct Meter<'a> {
    program: &'a dyn Program,
    unreported: usize,
}

impl Meter<'_> {
    pub fn new(program: &dyn Program) -> Meter<'_> {
        Meter { program, unreported: 0 }
    }

    #[inline]
    pub fn add(&mut self, work: usize) -> Result<(), TooLarge> {
        self.unreported += work;
        if self.unreported < LEAST_REPORTED {
            Ok(())
        } else {
            self.program.spend(core::mem::take(&mut self.unreported))
        }
    }
}
