//! The compiler's intermediate representation: an SSA graph, its builder and its analyses.
//!
//! The graph knows how terms are laid out in 64-bit, big-endian words, and nothing else of a machine. Whatever
//! depends on a kernel or on what it has loaded is a [`Symbol`] or a [`Field`], for a back end to resolve.
//! `docs/compiler.md` explains the design.
//!
//! | Module | From | To |
//! |---|---|---|
//! | `source` | a function's bytes | BEAM instructions, with the registers live at each |
//! | [`build`] | those of a function and its callees | one SSA graph, typed, folded and inlined |
//! | `nests` | the graph | the same, with no work repeated in its loops, and what does not change done before them |
//! | [`analysis`] | the graph | what is dead, what is virtual, and what is live where |
//! | [`text`] | the graph | text, and back |
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod analysis;
pub mod build;
pub mod cost;
mod counts;
mod facts;
pub mod graph;
mod keywords;
pub mod name;
mod nests;
mod op;
pub mod profile;
mod program;
mod runtime;
mod segments;
mod source;
mod symbol;
pub mod text;
mod types;

pub use counts::{BlockCounts, UNCOUNTED};
pub use program::{Bif, Callee, Entry, FunctionInfo, Import, MOST_CALLEES, Program, feedback};
pub use runtime::{Field, Routine};
pub use segments::{flags_in, segments};
pub use symbol::{Constant, FunctionId, Symbol, SymbolKind};
pub use types::Type;

/// The function needs more registers, slots, code or work than the compiler allows. It stays emulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;
