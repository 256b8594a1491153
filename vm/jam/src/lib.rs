//! The byte code of JAM, the stack machine. `erlang/host/jam` writes it, and `vm/engine/src/jam` runs it.
//! `docs/jam.md` describes the machine.
#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![forbid(unsafe_code)]

mod format;
mod listing;
mod opcode;

pub use format::{Function, Point, PointKind};
pub use listing::Listing;
pub use opcode::{Opcode, Operand};
