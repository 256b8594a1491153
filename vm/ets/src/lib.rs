//! What processes share: ETS tables, persistent terms, atomics and counters.
//!
//! A term read from a row points into that row. BIFs may build on such terms for as long as they
//! run, since no collection sees them, but whatever they return is a copy.

#![no_std]

extern crate alloc;

mod atomics;
mod bifs;
mod persistent;
pub mod registry;
pub mod spec;
pub mod store;
mod table;

use alloc::vec::Vec;

pub use bifs::lifecycle::{give_away, new, safe_fixtable, setopts};
pub use bifs::select::test as test_specification;
pub use persistent::persistent_bytes;
pub use spec::take_guards_from;
use sunbeam_term::{Bif, Context, Result};
pub use table::Moment;

pub static FAMILIES: &[&[Bif<Context>]] = &[bifs::BIFS, persistent::BIFS, atomics::BIFS];

fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}

fn try_filled<T: Clone>(item: T, count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count)?;
    items.resize(count, item);
    Ok(items)
}
