//! Erlang terms, the heaps that hold them, and the convention of BIFs.
//!
//! # When a term is valid
//!
//! A [`Term`] that points into a heap is good until that heap is next collected or dropped. Collecting is
//! `unsafe`, and allocating never collects: a full heap chains another chunk, and the engines collect
//! later, between instructions. So a BIF may hold terms, and slices borrowed from them, for as long
//! as it runs. To keep a term longer, make it a root of its process or an [`OwnedTerm`].

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
// A function that leaves by `become` needs no register window.
#![feature(allocator_api, explicit_tail_calls, likely_unlikely, negative_impls)]
#![cfg_attr(target_arch = "sparc64", feature(asm_experimental_arch))]
#![expect(incomplete_features)]

extern crate alloc;

pub mod atom;
pub mod atom_facts;
mod bif;
pub mod bits;
pub mod build;
mod context;
mod display;
pub mod external;
pub mod fallible;
mod fault;
pub mod fun;
mod global;
pub mod hash;
mod hash_index;
mod header;
mod heap;
pub mod identifier;
mod list;
pub mod long_call;
pub mod map;
pub mod node;
pub mod number;
pub mod order;
pub mod record;
mod shared;
mod term;
mod word_map;
mod words;
pub mod work;
mod work_stack;

pub use bif::{Bif, BifEntry, finish_bif};
pub use context::{Class, Context, Continuation, Exception, LongCall, Pending, Refusal};
pub use fallible::TryVec;
pub use fault::{Fault, OrBadarg, Result};
pub use global::{Global, reopen_globals};
pub use hash_index::HashIndex;
pub use header::{Header, Kind};
pub use heap::{
    Collection, Collector, Heap, HeapUse, OwnedTerm, Parcel, collect_eagerly, flat_size, flat_size_within,
    literal, set_nursery_budget, whole_size,
};
pub use list::{ListBuilder, ListIter, SHORT_LIST};
pub use number::Big;
pub use shared::{Buffer, Footprint, Resource, check_headroom, check_limit, check_possible, shared_bytes};
pub use sunbeam_platform::Reserved;
pub use sunbeam_release as release;
pub use term::Term;
pub use word_map::{WordHasher, WordMap};
pub use words::{SHORT_COPY_WORDS, copy_words};
pub use work_stack::WorkStack;
