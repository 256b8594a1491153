//! Reading frames. The library takes each one whole, once its last block has come.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::Hasher;

use ruzstd::decoding::{BlockDecodingStrategy, Dictionary, FrameDecoder};
use sunbeam_term::{TryVec, long_call, work};
use twox_hash::XxHash64;

use crate::frame::{self, Block, CHECKSUM_BYTES, CORRUPT, Failure, Header, MOST_BLOCK_BYTES, Outcome};

#[derive(Default)]
pub struct Decompression {
    /// The start of a frame.
    pending: Vec<u8>,
    /// Where in that the first block is that has not come whole, or 0.
    next_block: usize,
}

impl Decompression {
    pub fn has_begun(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn held(&self) -> usize {
        self.pending.capacity()
    }

    pub fn feed(&mut self, input: &[u8], dictionary: &Arc<Vec<u8>>, most_window: u64) -> Outcome<Vec<u8>> {
        self.pending.try_append(input)?;
        let (mut output, mut start) = (Vec::new(), 0);
        while let Some(header) = Header::read(&self.pending[start..])? {
            if header.window_size > most_window && header.content_size.is_none_or(|size| size > most_window) {
                return Err(Failure::Zstd("Frame requires too much memory for decoding"));
            }
            let Some(size) = self.frame_size(start, header) else { break };
            if !header.is_skippable {
                let contents = decode(&self.pending[start..start + size], header, dictionary)?;
                if output.is_empty() { output = contents } else { output.try_append(&contents)? }
            }
            (start, self.next_block) = (start + size, 0);
        }
        self.pending.drain(..start);
        Ok(output)
    }

    /// `None` until all of it has come.
    fn frame_size(&mut self, start: usize, header: Header) -> Option<usize> {
        let bytes = &self.pending[start..];
        if header.is_skippable {
            return Some(header.size + header.content_size? as usize).filter(|&end| end <= bytes.len());
        }
        let mut end = header.size;
        loop {
            self.next_block = self.next_block.max(end);
            let block = Block::at(bytes, self.next_block)?;
            end = self.next_block + block.size;
            if block.is_last {
                end += if header.has_checksum { CHECKSUM_BYTES } else { 0 };
                break;
            }
        }
        (end <= bytes.len()).then_some(end)
    }
}

fn decode(bytes: &[u8], header: Header, dictionary: &Arc<Vec<u8>>) -> Outcome<Vec<u8>> {
    if header.dictionary_id != 0 && header.dictionary_id != frame::dictionary_id(dictionary) {
        return Err(Failure::Zstd("Dictionary mismatch"));
    }
    // The library knows no dictionary that is only text, so that becomes the start of the frame.
    let (tables, text) = if frame::has_tables(dictionary) {
        (Some(dictionary.clone()), &[][..])
    } else {
        (None, &dictionary[..])
    };
    let (blocks, checksum) = bytes[header.size..]
        .split_at(bytes.len() - header.size - usize::from(header.has_checksum) * CHECKSUM_BYTES);
    let window = header.window_size.min(header.content_size.unwrap_or(u64::MAX)).max(MOST_BLOCK_BYTES as u64);
    let mut plain = Vec::new();
    Header { window_size: window + text.len() as u64, ..Header::default() }.write(&mut plain)?;
    text.chunks(MOST_BLOCK_BYTES).try_for_each(|piece| Block::write_plain(piece, false, &mut plain))?;
    plain.try_append(blocks)?;

    let mut contents =
        long_call::in_place(move || decode_blocks(&plain, tables.as_deref()))?.ok_or(CORRUPT)?;
    contents.drain(..text.len());
    if header.content_size.is_some_and(|size| size != contents.len() as u64) {
        return Err(CORRUPT);
    }
    if header.has_checksum {
        let mut hash = XxHash64::default();
        work::pieces(contents.len(), 8).for_each(|piece| hash.write(&contents[piece]));
        if checksum != (hash.finish() as u32).to_le_bytes() {
            return Err(Failure::Zstd("Restored data doesn't match checksum"));
        }
    }
    Ok(contents)
}

/// This runs as a task, whose memory may run out.
fn decode_blocks(mut frame: &[u8], dictionary: Option<&Vec<u8>>) -> Option<Vec<u8>> {
    let mut decoder = FrameDecoder::new();
    decoder.set_max_window_size(u64::MAX);
    decoder.init(&mut frame).ok()?;
    if let Some(bytes) = dictionary {
        let dictionary = Dictionary::decode_dict(bytes).ok()?;
        let id = dictionary.id;
        decoder.add_dict(dictionary).and_then(|()| decoder.force_dict(id)).ok()?;
    }
    decoder.decode_blocks(&mut frame, BlockDecodingStrategy::All).ok()?;
    decoder.collect()
}
