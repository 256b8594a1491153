//! The external term format.
//!
//! [`Encoder`] and [`Decoder`] handle what follows the version byte, and can stop part of the way.
//! Compression is left to their callers.

mod decode;
mod encode;
mod leaf;

use alloc::vec::Vec;

pub use decode::{DecodeOptions, Decoder};
pub use encode::{ByteCount, EncodeOptions, Encoder, Output};

use crate::{Heap, OrBadarg, Result, Term};

pub const VERSION: u8 = 131;

pub mod tag {
    pub const RECORD: u8 = 67;
    pub const NEW_FLOAT: u8 = 70;
    pub const BIT_BINARY: u8 = 77;
    pub const COMPRESSED: u8 = 80;
    pub const NEW_PID: u8 = 88;
    pub const NEW_PORT: u8 = 89;
    pub const NEWER_REFERENCE: u8 = 90;
    pub const SMALL_INTEGER: u8 = 97;
    pub const INTEGER: u8 = 98;
    pub const FLOAT: u8 = 99;
    pub const ATOM: u8 = 100;
    pub const REFERENCE: u8 = 101;
    pub const PORT: u8 = 102;
    pub const PID: u8 = 103;
    pub const SMALL_TUPLE: u8 = 104;
    pub const LARGE_TUPLE: u8 = 105;
    pub const NIL: u8 = 106;
    pub const STRING: u8 = 107;
    pub const LIST: u8 = 108;
    pub const BINARY: u8 = 109;
    pub const SMALL_BIG: u8 = 110;
    pub const LARGE_BIG: u8 = 111;
    pub const NEW_FUN: u8 = 112;
    pub const EXPORT: u8 = 113;
    pub const NEW_REFERENCE: u8 = 114;
    pub const SMALL_ATOM: u8 = 115;
    pub const MAP: u8 = 116;
    pub const ATOM_UTF8: u8 = 118;
    pub const SMALL_ATOM_UTF8: u8 = 119;
    pub const V4_PORT: u8 = 120;
    pub const LOCAL: u8 = 121;
}

/// The length of a float as text.
const FLOAT_TEXT: usize = 31;
/// The width of the first part of a reference's number.
pub(crate) const FIRST_REFERENCE_BITS: u32 = 18;
/// The tag and checksum that lead a term in the local format.
const LOCAL_HEADER: usize = 5;

/// FNV-1a.
fn local_checksum(bytes: &[u8]) -> u32 {
    crate::work::paying::<8, _>(bytes)
        .fold(0x811c_9dc5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The term at the front of `bytes`, and how many of them it takes.
pub fn decode(heap: &mut Heap, bytes: &[u8]) -> Result<(Term, usize)> {
    decode_with(heap, bytes, DecodeOptions::default())
}

pub fn decode_with(heap: &mut Heap, bytes: &[u8], options: DecodeOptions) -> Result<(Term, usize)> {
    let body = bytes.strip_prefix(&[VERSION]).or_badarg()?;
    let (term, used) = Decoder::new(heap, options)?.run(heap, body)?;
    Ok((term, 1 + used))
}

/// The same for a term that has no version byte.
pub fn decode_bare(heap: &mut Heap, body: &[u8]) -> Result<(Term, usize)> {
    Decoder::new(heap, DecodeOptions::default())?.run(heap, body)
}

pub fn encode(term: Term) -> Result<Vec<u8>> {
    encode_with(term, EncodeOptions::default())
}

pub fn encode_with(term: Term, options: EncodeOptions) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    Encoder::start(term, options, &mut bytes)?.run(&mut bytes, usize::MAX)?;
    Ok(bytes)
}
