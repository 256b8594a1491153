//! Bytes that wait for room in a connection's send buffer, in the vectors that they came in.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use sunbeam_platform::Errno;

#[derive(Default)]
pub struct Queue {
    /// Each with the index of its first unsent byte.
    pieces: VecDeque<(Vec<u8>, usize)>,
    pub length: usize,
}

impl Queue {
    pub fn push(&mut self, bytes: Vec<u8>, start: usize) -> Result<(), Errno> {
        self.pieces.try_reserve(1).or(Err(Errno::NoMemory))?;
        self.length += bytes.len() - start;
        self.pieces.push_back((bytes, start));
        Ok(())
    }

    /// Offers bytes for as long as `take` takes them all.
    pub fn drain(&mut self, mut take: impl FnMut(&[u8]) -> usize) {
        while let Some((bytes, start)) = self.pieces.front_mut() {
            let taken = take(&bytes[*start..]);
            self.length -= taken;
            *start += taken;
            if *start < bytes.len() {
                break;
            }
            self.pieces.pop_front();
        }
    }
}
