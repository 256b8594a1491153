//! Bitstrings and binaries.

pub mod construct;
mod half;
mod iodata;
mod join;
mod layout;
pub mod matching;
mod view;
mod writer;

pub use iodata::{IoWalk, Piece, iodata_to_vec};
pub use layout::{Bits, HEAP_LIMIT, Slice};
pub(crate) use view::INSTRUCTIONS_PER_UNALIGNED_BYTE;
pub use writer::Writer;
