//! What I/O costs in reductions, and how much of it is done before other processes get a turn.

use sunbeam_term::{Fault, ListIter, OrBadarg, Result, Term};

/// Visiting a list cell, or treating a byte as laboriously.
pub const CELLS_PER_REDUCTION: usize = 8;
pub const COPIED_PER_REDUCTION: usize = 512;
pub const COPIED_AT_ONCE: usize = 1 << 20;
/// Each byte for the console is framed, summed and written to the UART by itself.
pub const PRINTED_AT_ONCE: usize = 16 << 10;

const MOST_OPTIONS: usize = 4096;

/// The elements of a list of options, which is short enough to be walked without a pause.
#[inline]
pub fn short_list(list: Term) -> Result<ListIter> {
    let mut heads = list.heads();
    match heads.nth(MOST_OPTIONS) {
        Some(_) => Err(Fault::SystemLimit),
        None => heads.rest.is_nil().then(|| list.heads()).or_badarg(),
    }
}
