//! Reads `.beam` files. This crate knows nothing of terms or of how code runs.
//!
//! [`File::parse`] finds the chunks and reads the small tables. [`File::scan`] makes one pass over the code,
//! which checks every operand and finds the functions. A function stays as bytes until [`Body::decode`] is
//! asked for it. An instruction's index in its [`Body`] is its *site*.
//!
//! The checks are structural: every index is in range and every operand has the kind that [`Opcode`] states.
//! Like ERTS, they trust the Erlang compiler about what registers hold.
#![no_std]
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![forbid(unsafe_code)]

extern crate alloc;

mod bit_syntax;
#[expect(clippy::disallowed_methods, reason = "a large function is given room first")]
mod body;
mod digest;
mod file;
mod lines;
mod opcode;
mod reader;
mod records;
mod scan;
mod stored;
mod types;

use sunbeam_release::Release;

pub use bit_syntax::{MatchCommand, Segment, SegmentKind};
pub use body::{Body, Operand, Site};
pub use digest::{check_digest, code_digest, module_md5};
pub use file::{Export, File, Import, Lambda, Literals, chunk};
pub use lines::{Lines, Location};
pub use opcode::{Kind, Opcode};
pub use records::{RecordDefinition, Records};
pub use scan::{Function, Functions};
pub use stored::{BYTE_CODE, JAM_MODULE, Stamp, Stored, with_chunks, with_scan};
pub use types::Type;

/// The number of X registers, and the bound on Y and float registers.
pub const REGISTERS: u32 = 1024;

/// Why a file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    NotBeam,
    MissingChunk(&'static str),
    Truncated,
    /// The named table or structure contradicts itself.
    Corrupt(&'static str),
    /// The file uses this opcode, which came after this release.
    TooNew(u32, Release),
    /// The file is in the format of the first release, which the second cannot read.
    NewerFormat(Release, Release),
    /// The file uses this opcode, which this release no longer supports.
    Obsolete(u8, Release),
    BadOperand(Opcode),
    /// See [`check_digest`].
    WrongDigest,
    OutOfMemory,
}

impl From<alloc::collections::TryReserveError> for Error {
    fn from(_: alloc::collections::TryReserveError) -> Error {
        Error::OutOfMemory
    }
}

/// Hears of work as it is done, in roughly the instructions that it takes, and may let other work run meanwhile.
pub type Pay = fn(usize);

impl core::fmt::Display for Error {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self {
            Error::NotBeam => write!(f, "not a BEAM file"),
            Error::MissingChunk(name) => write!(f, "missing {name} chunk"),
            Error::Truncated => write!(f, "unexpected end of data"),
            Error::Corrupt(what) => write!(f, "corrupt {what}"),
            Error::TooNew(opcode, release) => write!(
                f,
                "This BEAM file was compiled for a later version of the runtime system than the current \
                 (Erlang/OTP {release}). (Use of opcode {opcode}; this emulator supports only up to {}.)",
                Opcode::highest_in(*release)
            ),
            Error::NewerFormat(needed, release) => {
                write!(
                    f,
                    "this BEAM file needs Erlang/OTP {needed} or later, and this is Erlang/OTP {release}"
                )
            }
            Error::Obsolete(opcode, release) => {
                write!(
                    f,
                    "please re-compile this module with an Erlang/OTP {release} compiler (opcode {opcode})"
                )
            }
            Error::WrongDigest => write!(f, "corrupt code: it does not match the MD5 that it records"),
            Error::OutOfMemory => write!(f, "out of memory"),
            Error::BadOperand(opcode) => write!(f, "bad operand of {}", opcode.name()),
        }
    }
}

impl core::error::Error for Error {}
