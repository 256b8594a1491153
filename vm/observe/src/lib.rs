//! Watching the VM from within: tracing, the counter lab, the system monitor, crash dumps and the break menu.
//!
//! The parts below announce events through their hosts' traits and the engines' probes. What is here answers them.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(target_arch = "sparc64", feature(asm_experimental_arch))]
#![cfg_attr(not(target_arch = "sparc64"), allow(dead_code, reason = "only SPARC code is patched"))]

extern crate alloc;

pub mod lab;
mod memory;
pub mod post_mortem;
pub mod system_monitor;
pub mod trace;

use alloc::string::String;
use alloc::vec::Vec;

pub use memory::memory;
use sunbeam_engine::Engine;
use system_monitor::Monitor;
use trace::Tracing;

/// Whatever holds all the parts that can be watched, and the state of those who watch.
pub trait Host: sunbeam_distribution::Host {
    fn engine(&self) -> &Engine;

    fn engine_mut(&mut self) -> &mut Engine;

    fn tracing(&self) -> &Tracing;

    fn tracing_mut(&mut self) -> &mut Tracing;

    fn system_monitors(&mut self) -> &mut Vec<Monitor>;

    /// As `erlang:system_info/1` gives it.
    fn system_version(&self) -> String;
}
