//! Loaded modules, their functions, and what a call by name leads to.
//!
//! Nothing here runs code. The types are generic over an [`EngineState`], which is what the engines keep for
//! each function.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

extern crate alloc;

mod bit_syntax;
mod function;
mod handle;
mod info;
mod loader;
mod module;
pub mod otp;
mod position;
mod purge;
mod records;
mod table;

pub use bit_syntax::numbered_flags;
pub use function::{EngineState, Function, Mfa};
pub use handle::Handle;
pub use info::module_info;
pub use loader::{LoadError, Prepared};
pub use module::Module;
pub use position::Position;
pub use purge::Purge;
pub use records::{add_record_templates, find_record_template};
pub use table::{Code, Versions};
