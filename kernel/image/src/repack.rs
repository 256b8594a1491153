//! Making an image again from what it left in memory, so that a machine can install the one that it runs.
//!
//! The first piece is the loader, which starts with a stub. The others are deflate's stored blocks.

use alloc::vec::Vec;

use crate::aout;
use crate::checksum::{continued, folded, sums};
use crate::header::{self, Header, MOST_LOADER, field};

pub const PIECE: usize = MOST_LOADER;
/// A block's header has five bytes. Three empty blocks come first, so that its contents are aligned.
const BLOCK_HEADERS: usize = 4 * 5;
const CONTENTS: usize = PIECE - BLOCK_HEADERS;

pub struct Unpacked<'a> {
    pub header: Header,
    pub loader: &'a [u8; MOST_LOADER],
    /// Fills a buffer with the kernel and its payload as they were unpacked, from an offset on.
    pub memory: &'a dyn Fn(usize, &mut [u8]),
}

fn put_numbers(stub: &mut [u8], numbers: &[(usize, usize)]) {
    for &(at, number) in numbers {
        stub[at..][..4].copy_from_slice(&(number as u32).to_be_bytes());
    }
}

/// Sectors 1 to 15 of a volume with slots, from the start of any image that may go in one.
pub fn boot_block(image: &[u8; aout::BOOT_BLOCK_LENGTH - aout::LENGTH]) -> Vec<u8> {
    let mut block = [aout::header(aout::BOOT_BLOCK_LENGTH).as_flattened(), image].concat();
    block[aout::LENGTH..][field::SUM..header::LENGTH].fill(0);
    put_numbers(&mut block[aout::LENGTH..], &[(field::DISK_OFFSET, header::IN_SLOTS)]);
    block
}

impl Unpacked<'_> {
    fn unpacked_length(&self) -> usize {
        self.header.number(field::UNPACKED_LENGTH)
    }

    /// For memory that has rightly changed since it was unpacked.
    pub fn with_checksum_of_memory(mut self) -> Self {
        let (mut piece, mut found) = (alloc::vec![0; PIECE], sums(&[]));
        for offset in (0..self.unpacked_length()).step_by(PIECE) {
            let piece = &mut piece[..PIECE.min(self.unpacked_length() - offset)];
            (self.memory)(offset, piece);
            found = continued(found, piece);
        }
        self.header.0[field::UNPACKED_CHECKSUM..].copy_from_slice(&folded(found).to_be_bytes());
        self
    }

    /// Of the image that [`Self::repack`] makes.
    pub fn length(&self) -> usize {
        PIECE * (1 + self.unpacked_length().div_ceil(CONTENTS))
    }

    fn stub(&self) -> Vec<u8> {
        let mut stub = [&self.header.0, &self.loader[header::LENGTH..]].concat();
        let numbers = [
            (field::LENGTH, self.length()),
            (field::DISK_OFFSET, 0),
            (field::LOADER_OFFSET, 0),
            (field::PACKED_OFFSET, PIECE),
            (field::PACKED_LENGTH, self.length() - PIECE),
        ];
        put_numbers(&mut stub, &numbers);
        stub
    }

    /// Hands over each piece with its offset, and the first one last. If memory is not as it was unpacked, that one
    /// never comes, and the result is `false`.
    pub fn repack<E>(&self, mut put: impl FnMut(usize, &[u8]) -> Result<(), E>) -> Result<bool, E> {
        let (mut first, mut piece) = (self.stub(), alloc::vec![0; PIECE]);
        let (mut of_file, mut of_memory) = (sums(&first[header::SUMMED..]), sums(&[]));
        for (index, offset) in (0..self.unpacked_length()).step_by(CONTENTS).enumerate() {
            let left = self.unpacked_length() - offset;
            let (headers, contents) = piece.split_at_mut(BLOCK_HEADERS);
            let (contents, [low, high]) =
                (&mut contents[..left.min(CONTENTS)], (left.min(CONTENTS) as u16).to_le_bytes());
            let (empty, is_last) = ([0, 0, 0, 0xFF, 0xFF], u8::from(left <= CONTENTS));
            headers.copy_from_slice([empty, empty, empty, [is_last, low, high, !low, !high]].as_flattened());
            (self.memory)(offset, contents);
            of_memory = continued(of_memory, contents);
            of_file = continued(of_file, &piece);
            put(PIECE * (1 + index), &piece)?;
        }
        if folded(of_memory) != self.header.identity() {
            return Ok(false);
        }
        first[field::SUM..header::SUMMED].copy_from_slice(of_file.map(u64::to_be_bytes).as_flattened());
        put(0, &first).map(|()| true)
    }
}
