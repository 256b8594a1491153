//! Keeping files on a disk.
//!
//! Every name and attribute is in RAM, so only a file's bytes are ever waited for. Changes gather in the journal,
//! and go to the store in batches, each of which is the whole state of one moment.

mod batch;
pub mod blocks;
mod cache;
pub mod journal;
mod mount;
mod queue;
pub mod store;

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_platform::{DiskSpace, Errno};

use crate::tree::{Inode, Tree};
use blocks::{LARGEST_FILE, spanned};
pub use mount::SetAside;
pub use queue::Queue;
use store::{BLOCK, Saved, Store};

/// The most blocks that one read fetches.
const READ_AHEAD: usize = 8;

pub fn mount(tree: &mut Tree, saved: Saved, store: Box<dyn Store>) -> (Queue, Vec<SetAside>) {
    let slots_used = saved.nodes.values().map(|node| node.extents.len() as u32).sum();
    (Queue::new(store, slots_used), mount::merge(tree, saved))
}

pub fn space(tree: &Tree, queue: &Queue) -> DiskSpace {
    let (free, held) = (tree.journal.free_blocks() as u64, tree.journal.blocks_held as u64);
    DiskSpace { total: (free + held) * BLOCK as u64, free: free * BLOCK as u64, written: queue.bytes_written }
}

/// The operations on a file whose contents are [blocks](blocks::Blocks).
impl Queue {
    pub fn read<'a>(
        &mut self,
        tree: &'a Tree,
        inode: Inode,
        offset: u64,
        length: usize,
    ) -> Result<&'a [u8], Errno> {
        let file = tree[inode].blocks().ok_or(Errno::Invalid)?;
        file.read(offset, length).map_err(|location| {
            let wanted = length.min((file.size - offset) as usize).min((READ_AHEAD - 1) * BLOCK);
            self.fetch(inode, spanned(offset, wanted), location)
        })
    }

    pub fn write(&mut self, tree: &mut Tree, inode: Inode, offset: u64, data: &[u8]) -> Result<(), Errno> {
        tree.journal.refusal.map_or(Ok(()), Err)?;
        offset.checked_add(data.len() as u64).filter(|&end| end <= LARGEST_FILE).ok_or(Errno::NoSpace)?;
        let (file, span) = (tree[inode].blocks().ok_or(Errno::Invalid)?, spanned(offset, data.len()));
        if span.clone().filter(|&index| file.get(index).is_none()).count() > tree.journal.free_blocks() {
            return Err(Errno::NoSpace);
        }
        self.make_room(tree, span.len())?;
        if let Some((index, location)) = file.missing_for_write(offset, data.len()) {
            return Err(self.fetch(inode, index..index + 1, location));
        }
        let file = tree.nodes[inode as usize].blocks_mut().ok_or(Errno::Invalid)?;
        tree.journal.write(inode, file, offset, data)
    }
}

/// Whether a file could be written full up to this size.
pub fn check_room(tree: &Tree, inode: Inode, size: u64) -> Result<(), Errno> {
    let file = tree[inode].blocks().ok_or(Errno::Invalid)?;
    let is_possible = size.div_ceil(BLOCK as u64) <= (file.count() + tree.journal.free_blocks()) as u64;
    (is_possible || size <= file.size).then_some(()).ok_or(Errno::NoSpace)
}

pub fn resize(tree: &mut Tree, inode: Inode, size: u64) -> Result<(), Errno> {
    check_room(tree, inode, size)?;
    let (node, journal) = (&mut tree.nodes[inode as usize], &mut tree.journal);
    let (id, file) = (node.id, node.blocks_mut().ok_or(Errno::Invalid)?);
    journal.changes.note_node(id, inode, (size < file.size).then_some(size));
    journal.blocks_held -= file.resize(size);
    Ok(())
}
