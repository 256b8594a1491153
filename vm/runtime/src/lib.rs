//! Joins the parts of the VM: it owns their state, boots OTP on any platform, runs the scheduler's loop, and has
//! the BIFs that need more than one part.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

extern crate alloc;

mod bifs;
mod boot;
mod builtins;
mod failed_vm;
mod hosts;
mod out_of_memory;
mod scheduler;
mod trim;
mod vm;

pub use boot::boot;
pub use builtins::Families;
pub use failed_vm::FailedVm;
