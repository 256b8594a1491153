//! What the back end's steps cost, in the terms of [`sunbeam_ir::cost`].

pub use sunbeam_ir::cost::*;

/// Setting the stages up, and installing the unit.
pub const UNIT: usize = 40_000;
/// Placing a block, or weighing an edge.
pub(crate) const ORDERING: usize = 300;
/// With scheduling and encoding its instructions.
pub(crate) const LOWERING_NODE: usize = 1300;
/// Saying where a value is, or moving it there.
pub(crate) const PLACING_VALUE: usize = 80;
/// [`sunbeam_sparc::BATCH`] instructions, in one pass over them.
pub(crate) const BATCH: usize = 100 * sunbeam_sparc::BATCH;
/// Linking a direct call.
pub const LINK: usize = 500;
