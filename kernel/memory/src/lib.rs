//! RAM: where it appears in the address space, and who gets which part of it.

#![cfg_attr(not(test), no_std)]

mod allocator;
mod classes;
mod layout;
mod pages;
mod slabs;
mod tally;
mod window;

pub use allocator::Allocator;
pub use layout::{FRAME_SIZE, RamMap};
pub use window::{MapPiece, PIECE_SIZE};

/// The unit in which slabs and large blocks are handed out.
pub const PAGE_SIZE: usize = 8 << 10;
