//! Processes, code and the engines that run it. [`boot`] starts OTP on any platform.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![feature(explicit_tail_calls)]
#![feature(allocator_api)]
#![cfg_attr(target_arch = "sparc64", feature(asm_experimental_arch))]
#![expect(incomplete_features, reason = "guaranteed tail calls thread the emulator")]
#![cfg_attr(not(target_arch = "sparc64"), allow(dead_code, reason = "native code runs only on SPARC"))]

extern crate alloc;

mod builtins;
mod code;
mod distribution;
mod emulator;
mod exception;
mod io;
mod lab;
#[expect(clippy::disallowed_methods, reason = "sizes follow a unit, which has a limit")]
mod native;
mod options;
mod post_mortem;
mod process;
mod roots;
mod stack;
mod tables;
mod trace;
mod vm;

pub use builtins::Families;
pub use post_mortem::Remains;
pub use vm::boot;
