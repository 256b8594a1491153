//! Bitstrings and binaries.

mod layout;

pub use layout::{Bits, HEAP_LIMIT, Slice};
