//! What processes share: ETS tables, persistent terms, atomics and counters.
//!
//! A term read from a row points into that row. BIFs may build on such terms for as long as they
//! run, since no collection sees them, but whatever they return is a copy.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

extern crate alloc;

mod atomics;
mod bifs;
mod persistent;
pub mod registry;
pub mod spec;
pub mod store;
mod table;

pub use bifs::lifecycle::{give_away, new, safe_fixtable, setopts};
pub use bifs::select::test as test_specification;
pub use persistent::{persistent_bytes, persistent_count};
pub use spec::take_guards_from;
use sunbeam_term::{Bif, Context};
pub use table::Moment;

pub static FAMILIES: &[&[Bif<Context>]] = &[bifs::BIFS, persistent::BIFS, atomics::BIFS];
