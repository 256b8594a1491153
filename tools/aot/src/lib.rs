//! The native compiler on the host. It is the compiler that the kernel has, and gives the same units.
//!
//! [`Kernel`] reads offsets, routines and BIFs from a kernel's file. [`Files`] stands in for that kernel's loaded
//! code, with `.beam` files and a profile. [`Precompiler`] has it compile what a profile names, for an image.
#![forbid(unsafe_code)]

mod files;
mod kernel;
mod module;
mod precompile;
mod program;
mod storing;

pub use files::Files;
pub use kernel::{Builtin, Kernel};
pub use module::Module;
pub use precompile::{Precompiled, Precompiler};
pub use sunbeam_llvm::Llvm;
