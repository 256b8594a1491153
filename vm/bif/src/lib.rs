//! The BIFs that need nothing but their own process's heap, one family to a module.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(target_arch = "sparc64", feature(core_float_math))]

extern crate alloc;

mod atoms;
mod float_text;
mod funs;
mod integer_text;
mod lists;
mod maps;
mod math;
mod operators;
mod records;
mod terms;
mod tuples;

use sunbeam_term::{Bif, Context};

pub static FAMILIES: &[&[Bif<Context>]] = &[
    atoms::BIFS,
    float_text::BIFS,
    funs::BIFS,
    integer_text::BIFS,
    lists::BIFS,
    maps::BIFS,
    math::BIFS,
    operators::BIFS,
    records::BIFS,
    terms::BIFS,
    tuples::BIFS,
];
