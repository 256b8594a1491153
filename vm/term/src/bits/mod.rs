//! Bitstrings and binaries.

mod iodata;
mod layout;
mod view;
mod writer;

pub use iodata::{IoWalk, Piece, iodata_to_vec};
pub use layout::{Bits, HEAP_LIMIT, Slice};
pub use writer::Writer;
