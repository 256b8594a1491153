//! Writing frames. The library makes each block by itself, as a frame of its own.

use alloc::vec::Vec;
use core::hash::Hasher;

use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use sunbeam_term::{TryVec, fallible, long_call, work};
use twox_hash::XxHash64;

use crate::frame::{Block, CORRUPT, Header, MOST_BLOCK_BYTES, Outcome, WRONG_SIZE};

/// The library follows a full block with an empty one.
const BLOCK_BYTES: usize = MOST_BLOCK_BYTES - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Directive {
    Continue,
    Flush,
    End,
}

/// A frame that is being written.
#[derive(Default)]
pub struct Compression {
    pub pledged_size: Option<u64>,
    /// What does not fill a block yet.
    pending: Vec<u8>,
    size: u64,
    hash: XxHash64,
    has_header: bool,
}

/// What the frame's header is to have.
#[derive(Clone, Copy)]
pub struct Options {
    pub has_size: bool,
    pub has_checksum: bool,
    pub dictionary_id: u32,
}

impl Compression {
    pub fn has_begun(&self) -> bool {
        self.size > 0 || self.has_header
    }

    pub fn held(&self) -> usize {
        self.pending.capacity()
    }

    /// Stops when there is a block's worth of output, and tells how many bytes it has taken.
    pub fn feed_some(&mut self, input: &[u8], options: Options) -> Outcome<(Vec<u8>, usize)> {
        let (mut output, mut taken) = (Vec::new(), 0);
        for piece in input.chunks(BLOCK_BYTES) {
            if output.len() < BLOCK_BYTES {
                output.try_append(&self.feed(piece, Directive::Continue, options)?)?;
                taken += piece.len();
            }
        }
        Ok((output, taken))
    }

    pub fn feed(&mut self, input: &[u8], directive: Directive, options: Options) -> Outcome<Vec<u8>> {
        if directive == Directive::End && !self.has_begun() {
            self.pledged_size = Some(input.len() as u64);
        }
        self.size += input.len() as u64;
        if self
            .pledged_size
            .is_some_and(|pledged| pledged < self.size || directive == Directive::End && pledged > self.size)
        {
            return Err(WRONG_SIZE);
        }
        work::pieces(input.len(), 8).for_each(|piece| self.hash.write(&input[piece]));
        let (mut output, mut rest) = (Vec::new(), input);
        while let Some(piece) = rest.split_off(..BLOCK_BYTES - self.pending.len()) {
            self.pending.try_append(piece)?;
            self.write_block(false, options, &mut output)?;
        }
        self.pending.try_append(rest)?;
        if directive == Directive::End {
            self.write_block(true, options, &mut output)?;
            if options.has_checksum {
                output.try_append(&(self.hash.finish() as u32).to_le_bytes())?;
            }
            *self = Compression::default();
        } else if directive == Directive::Flush && !self.pending.is_empty() {
            self.write_block(false, options, &mut output)?;
        }
        Ok(output)
    }

    fn write_block(&mut self, is_last: bool, options: Options, output: &mut Vec<u8>) -> Outcome<()> {
        if !core::mem::replace(&mut self.has_header, true) {
            let Options { has_size, has_checksum, dictionary_id } = options;
            let (content_size, window_size) =
                (self.pledged_size.filter(|_| has_size), MOST_BLOCK_BYTES as u64);
            Header { content_size, window_size, dictionary_id, has_checksum, ..Header::default() }
                .write(output)?;
        }
        let contents = fallible::copied(&self.pending)?;
        self.pending.clear();
        let frame = long_call::in_place(move || compress_to_vec(&contents[..], CompressionLevel::Fastest))?;
        let start = Header::read(&frame)?.ok_or(CORRUPT)?.size;
        let block =
            Block::at(&frame, start).and_then(|block| frame.get(start..start + block.size)).ok_or(CORRUPT)?;
        output.try_push(block[0] & !1 | u8::from(is_last))?;
        Ok(output.try_append(&block[1..])?)
    }
}
