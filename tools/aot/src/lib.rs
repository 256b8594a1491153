//! The native compiler on the host. It is the compiler that the kernel has, and gives the same units.
//!
//! [`Kernel`] reads offsets, routines and BIFs from a kernel's file. [`Files`] stands in for that kernel's loaded
//! code, with `.beam` files and a profile. Only the addresses of what is loaded remain for linking.
#![forbid(unsafe_code)]

mod files;
mod kernel;
mod module;
mod program;

pub use files::Files;
pub use kernel::{Builtin, Kernel};
pub use module::Module;
