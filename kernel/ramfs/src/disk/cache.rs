//! The blocks that are in RAM and on the disk too. The oldest are dropped first.

use alloc::collections::VecDeque;

use sunbeam_platform::memory;

use super::store::Location;
use crate::tree::{Inode, Tree};

/// Two reads' worth, so that a block is still there when the process that asked for it runs.
const LEAST: usize = 512 << 10;
const MOST: usize = 32 << 20;
/// What a block takes besides its bytes.
const OVERHEAD: usize = 96;

#[derive(Default)]
pub struct Cache {
    /// A block that has changed since is left alone, and counts until its turn comes.
    queue: VecDeque<(Inode, u32, Location, usize)>,
    bytes: usize,
}

impl Cache {
    pub fn add(&mut self, inode: Inode, index: u32, location: Location, bytes: usize) {
        self.queue.push_back((inode, index, location, bytes + OVERHEAD));
        self.bytes += bytes + OVERHEAD;
    }

    /// It gives way to processes as memory runs short.
    pub fn trim(&mut self, tree: &mut Tree) {
        self.shrink(tree, (memory::ram() / 16).min(memory::free() / 4).clamp(LEAST, MOST));
    }

    pub fn shrink(&mut self, tree: &mut Tree, limit: usize) {
        while self.bytes > limit
            && let Some((inode, index, location, bytes)) = self.queue.pop_front()
        {
            self.bytes -= bytes;
            let block = tree[inode].blocks_mut().and_then(|file| file.get_mut(index));
            block
                .into_iter()
                .filter(|block| block.location == Some(location))
                .for_each(|block| block.bytes = None);
        }
    }
}
