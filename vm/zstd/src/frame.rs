//! The framing of RFC 8878: what lies around and between compressed blocks.

use alloc::vec::Vec;

use sunbeam_term::{Fault, TryVec, work};

pub const MOST_BLOCK_BYTES: usize = 128 << 10;
pub const BLOCK_HEADER_BYTES: usize = 3;
pub const CHECKSUM_BYTES: usize = 4;

const MAGIC: u32 = 0xfd2f_b528;
/// With any value in its low four bits.
const SKIPPABLE_MAGIC: u32 = 0x184d_2a50;
const DICTIONARY_MAGIC: u32 = 0xec30_a437;

pub enum Failure {
    /// In libzstd's words.
    Zstd(&'static str),
    Fault(Fault),
}

pub const CORRUPT: Failure = Failure::Zstd("Data corruption detected");
pub const WRONG_SIZE: Failure = Failure::Zstd("Src size is incorrect");

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::Fault(fault)
    }
}

pub type Outcome<T> = Result<T, Failure>;

#[derive(Clone, Copy, Default)]
pub struct Header {
    /// Its own length.
    pub size: usize,
    pub is_skippable: bool,
    pub content_size: Option<u64>,
    pub window_size: u64,
    pub dictionary_id: u32,
    pub has_checksum: bool,
}

/// A little-endian number of up to eight bytes.
pub fn number(bytes: &[u8], at: usize, length: usize) -> Option<u64> {
    Some(bytes.get(at..at.checked_add(length)?)?.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte)))
}

/// 0 for a dictionary that is only text.
pub fn dictionary_id(dictionary: &[u8]) -> u32 {
    number(dictionary, 4, 4).filter(|_| has_tables(dictionary)).unwrap_or(0) as u32
}

pub fn has_tables(dictionary: &[u8]) -> bool {
    dictionary.len() >= 8 && number(dictionary, 0, 4) == Some(DICTIONARY_MAGIC.into())
}

impl Header {
    /// `None` if it is cut short.
    pub fn read(bytes: &[u8]) -> Outcome<Option<Header>> {
        match number(bytes, 0, 4).map(|magic| magic as u32) {
            None => Ok(None),
            Some(magic) if magic & !15 == SKIPPABLE_MAGIC => Ok(number(bytes, 4, 4).map(|size| Header {
                size: 8,
                is_skippable: true,
                content_size: Some(size),
                dictionary_id: magic & 15,
                ..Header::default()
            })),
            Some(MAGIC) if bytes.get(4).is_some_and(|flags| flags & 8 != 0) => {
                Err(Failure::Zstd("Unsupported frame parameter"))
            }
            Some(MAGIC) => Ok(Header::after_magic(bytes)),
            Some(_) => Err(Failure::Zstd("Unknown frame descriptor")),
        }
    }

    fn after_magic(bytes: &[u8]) -> Option<Header> {
        let (flags, mut size) = (usize::from(*bytes.get(4)?), 5);
        let mut field = |length| number(bytes, size, length).inspect(|_| size += length);
        let is_one_segment = usize::from(flags & 0x20 != 0);
        let (window, dictionary_id) = (field(1 - is_one_segment)?, field([0, 1, 2, 4][flags & 3])? as u32);
        let content_size = match [is_one_segment, 2, 4, 8][flags >> 6] {
            0 => None,
            length => Some(field(length)? + if length == 2 { 256 } else { 0 }),
        };
        let window_size =
            content_size.filter(|_| is_one_segment == 1).unwrap_or((8 + (window & 7)) << (7 + (window >> 3)));
        Some(Header {
            size,
            is_skippable: false,
            content_size,
            window_size,
            dictionary_id,
            has_checksum: flags & 4 != 0,
        })
    }

    /// The window is rounded up to a power of two.
    pub fn write(&self, output: &mut Vec<u8>) -> sunbeam_term::Result<()> {
        let is_one_segment = self.content_size.is_some_and(|size| size <= self.window_size);
        let (size_code, size_length, size) = match self.content_size {
            None => (0, 0, 0),
            Some(size @ ..256) => (0, 1, size),
            Some(size @ ..0x1_0100) => (1, 2, size - 256),
            Some(size @ ..=0xffff_ffff) => (2, 4, size),
            Some(size) => (3, 8, size),
        };
        let (id_code, id_length) = if self.dictionary_id == 0 { (0, 0) } else { (3, 4) };
        let flags =
            size_code << 6 | u8::from(is_one_segment) << 5 | u8::from(self.has_checksum) << 2 | id_code;
        let window = (self.window_size.max(1 << 10).next_power_of_two().ilog2() as u8 - 10) << 3;
        output.try_append(&MAGIC.to_le_bytes())?;
        output.try_append(&[flags, window][..2 - usize::from(is_one_segment)])?;
        output.try_append(&self.dictionary_id.to_le_bytes()[..id_length])?;
        output.try_append(&size.to_le_bytes()[..size_length])
    }
}

#[derive(Clone, Copy)]
pub struct Block {
    pub is_last: bool,
    /// With its header.
    pub size: usize,
}

impl Block {
    pub fn at(bytes: &[u8], at: usize) -> Option<Block> {
        const REPEATED_BYTE: usize = 1;
        work::pay(64);
        let header = number(bytes, at, BLOCK_HEADER_BYTES)? as usize;
        let contents = if header >> 1 & 3 == REPEATED_BYTE { 1 } else { header >> 3 };
        Some(Block { is_last: header & 1 != 0, size: BLOCK_HEADER_BYTES + contents })
    }

    pub fn write_plain(contents: &[u8], is_last: bool, output: &mut Vec<u8>) -> sunbeam_term::Result<()> {
        output
            .try_append(&(contents.len() << 3 | usize::from(is_last)).to_le_bytes()[..BLOCK_HEADER_BYTES])?;
        output.try_append(contents)
    }
}
