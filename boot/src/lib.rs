//! The UltraSPARC processor and its firmware: entry, traps, address translation and stacks.
//!
//! The image defines `extern "C" fn kernel_main(firmware: Firmware) -> !`, which the entry code calls
//! while the firmware still serves traps. The crate is empty on other processors.

#![no_std]
#![cfg(target_arch = "sparc64")]
#![feature(asm_experimental_arch)]

pub mod context;
pub mod counters;
pub mod cpu;
mod entry;
pub mod fault;
pub mod firmware;
pub mod lock;
pub mod loops;
mod memory_error;
pub mod mmu;
pub mod physical;
pub mod plugin;
pub mod subnormal;
pub mod trap;
