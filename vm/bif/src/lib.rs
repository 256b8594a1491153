//! The BIFs that need nothing but their own process's heap, one family to a module.

#![no_std]

extern crate alloc;

use sunbeam_term::{Bif, Context};

pub static FAMILIES: &[&[Bif<Context>]] = &[];
