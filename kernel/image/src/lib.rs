//! The payload of a bootable image: files, `erl` arguments and environment variables in one archive.
//!
//! ```text
//! header  magic (8) | version | total length | index length | 0 | index checksum (8)
//! index   three lists, each after its length: arguments, variables, entries
//! entry   path | method | permissions | modified (8) | size | offset | stored length | checksum (8)
//! data    each file's stored bytes, 8-aligned; offsets count from the end of the index
//! ```
//!
//! Numbers are big-endian and four bytes long unless marked; a string follows its length. Each file is
//! compressed by itself, so booting pays only for the files that it reads.
//!
//! Version 1 has no permissions, and is read as if each entry had the usual ones.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

pub mod aout;
#[cfg(feature = "write")]
pub mod bootable;
mod checksum;
#[cfg(feature = "write")]
mod delay_slots;
#[cfg(feature = "write")]
mod disk;
#[cfg(feature = "write")]
mod elf;
#[cfg(feature = "write")]
mod flat;
pub mod header;
#[cfg(feature = "write")]
mod join;
pub mod label;
mod read;
pub mod repack;
pub mod second_stage;
#[cfg(feature = "write")]
mod tail_calls;
#[cfg(feature = "write")]
mod write;

pub use checksum::{checksum, continued, sums};
#[cfg(feature = "write")]
pub use flat::JoinError;
#[cfg(feature = "write")]
pub use join::join;
pub use read::{Archive, Entry, Error, inflate, is_private};
#[cfg(feature = "write")]
pub use write::{Builder, Packing, TooLarge};

/// Stored plain. Each line has the address of a kernel function in hexadecimal, a space, and its name. They ascend,
/// and a line with no name ends the code.
pub const SYMBOLS_PATH: &str = "/etc/symbols";

/// Has a file of native code for each module that has any, by the module's name. They are stored plain.
pub const UNITS_FOLDER: &str = "/etc/native/units";
/// Stored plain. The atoms that this code searches among, in the order that it expects, each followed by a NUL.
pub const ORDERED_ATOMS_PATH: &str = "/etc/native/atoms";

pub const HEADER_LENGTH: usize = 32;

const MAGIC: &[u8; 8] = b"SUNBEAM\0";
const VERSION: u32 = 2;
#[cfg(feature = "write")]
const ALIGNMENT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Directory,
    Stored,
    Deflated,
}

impl Method {
    fn usual_permissions(self) -> u16 {
        if self == Method::Directory { 0o755 } else { 0o644 }
    }
}
