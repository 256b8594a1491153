//! The BIFs that work on binaries, one family to a module.

#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]

extern crate alloc;

mod binary;
mod checksum;
mod external;
mod iolist;
mod iovec;
mod pace;
pub mod packet;
mod search;
mod unicode;
mod zlib;

use sunbeam_term::{Bif, Context};

pub static FAMILIES: &[&[Bif<Context>]] = &[
    binary::BIFS,
    checksum::BIFS,
    external::BIFS,
    iolist::BIFS,
    packet::BIFS,
    search::BIFS,
    unicode::BIFS,
    zlib::BIFS,
];
