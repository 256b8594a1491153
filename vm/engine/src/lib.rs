//! What runs Erlang code: the registers, calls, exceptions and roots, and the engines behind one interface.
//!
//! `emulator`, `native` and `jam` are the engines. All that the rest asks of one is in `interface`, and all that they
//! have in common is in `machine` and `operators`. Of what lies above, they know only the [`Host`].

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![feature(explicit_tail_calls)]
#![cfg_attr(target_arch = "sparc64", feature(asm_experimental_arch))]
#![expect(incomplete_features, reason = "guaranteed tail calls thread the emulator")]
#![cfg_attr(not(target_arch = "sparc64"), allow(dead_code, reason = "native code runs only on SPARC"))]

extern crate alloc;

mod bif_call;
mod call;
mod emulator;
mod engine;
mod exception;
mod function;
mod host;
mod interface;
mod jam;
mod machine;
mod microstates;
#[expect(clippy::disallowed_methods, reason = "sizes follow a unit, which has a limit")]
mod native;
mod operators;
mod options;
mod probes;
mod purge;
mod roots;
mod shortage;
mod tracing;
mod trampolines;
mod yielding;

use sunbeam_term::Bif;

pub use bif_call::paused_bif;
pub use emulator::Step;
pub use engine::{Engine, Stop};
pub use function::{Builtin, Code, FunctionRef, ModuleRef, Position, Prepared};
pub use host::Host;
pub use jam::{JamCall, JamStep};
pub use native::{Crossed, crossing_addresses, patch};
pub use probes::{ExitReason, Moment, Probes};
pub use shortage::demand_memory;
pub use tracing::{TraceFrame, set_traced};
pub use trampolines::{begin, pending_call, start_measured_call};
pub use yielding::run_with_yielding;

pub static FAMILIES: &[&[Bif<Engine>]] = &[call::BIFS, exception::BIFS, native::BIFS];
