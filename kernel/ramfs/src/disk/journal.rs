//! Noting what has changed since the last batch.
//!
//! A node is of one of three sorts. One with an [`Id`] is on the disk, or will be. One that is still the image's
//! gets an id when it changes. Any other, such as those under `/tmp`, lives in RAM.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_image::checksum;
use sunbeam_platform::{ATTENTION, Errno};

use super::blocks::{Blocks, spanned};
use super::store::{BLOCK, Capacity, Fingerprint, Id, weight};
use crate::contents::Contents;
use crate::tree::{Body, Inode, ROOT, Tree};

/// A block's new bytes take a slot before its old ones give theirs up. These are kept free for that.
const SPARE_SLOTS: u32 = 64;

/// It names what has changed. A batch takes the values from the tree.
#[derive(Default)]
pub struct Changes {
    /// Each with the least size that it has been cut to. One whose inode no longer has the id is gone.
    pub nodes: BTreeMap<Id, (Inode, Option<u64>)>,
    pub names: BTreeSet<(Id, Inode, Vec<u8>)>,
    pub blocks: Vec<(Inode, u32)>,
    /// The memory that those blocks take.
    pub bytes: usize,
    /// Whether a program has made any of them. Those that mounting makes wait for one that has.
    pub are_wanted: bool,
}

#[derive(Default)]
pub struct Journal {
    pub changes: Changes,
    pub last_id: Id,
    /// The files of the image whose names the disk has taken over.
    pub covered: BTreeMap<(Id, Vec<u8>), Fingerprint>,
    /// Stands for any directory of the image.
    pub image: Fingerprint,
    pub capacity: Capacity,
    pub blocks_held: usize,
    pub name_bytes: u64,
    /// Why the disk is taking no more changes, while it is far behind and failing.
    pub refusal: Option<Errno>,
}

impl Changes {
    pub fn count(&self) -> usize {
        self.nodes.len() + self.names.len() + self.blocks.len()
    }

    pub fn note_node(&mut self, id: Id, inode: Inode, cut: Option<u64>) {
        let (_, least) = self.nodes.entry(id).or_insert((inode, None));
        *least = cut.into_iter().chain(*least).min();
        self.want();
    }

    pub fn note_name(&mut self, id: Id, directory: Inode, name: &[u8]) {
        self.names.insert((id, directory, name.into()));
    }

    /// Takes back those of a batch that has failed.
    pub fn absorb(&mut self, older: Changes) {
        older.nodes.into_iter().for_each(|(id, (inode, cut))| self.note_node(id, inode, cut));
        self.names.extend(older.names);
        self.blocks.extend(older.blocks);
        self.bytes += older.bytes;
        self.want();
    }

    fn want(&mut self) {
        if !core::mem::replace(&mut self.are_wanted, true) {
            // So that the next poll sets the time for a commit.
            ATTENTION.store(true, Relaxed);
        }
    }
}

impl Journal {
    pub fn free_blocks(&self) -> usize {
        (self.capacity.slots.saturating_sub(SPARE_SLOTS) as usize).saturating_sub(self.blocks_held)
    }

    /// Writes to blocks that are in RAM, or that it replaces whole.
    pub fn write(
        &mut self,
        inode: Inode,
        file: &mut Blocks,
        offset: u64,
        mut data: &[u8],
    ) -> Result<(), Errno> {
        let mut at = offset as usize % BLOCK;
        for index in spanned(offset, data.len()) {
            let (piece, rest) = data.split_at(data.len().min(BLOCK - at));
            let was_dirty = file.get(index).map(|block| block.is_dirty());
            self.changes.blocks.try_reserve(1).or(Err(Errno::NoMemory))?;
            self.changes.bytes += file.write(index, at, piece)?;
            self.changes.blocks.extend((was_dirty != Some(true)).then_some((inode, index)));
            self.blocks_held += usize::from(was_dirty.is_none());
            (data, at) = (rest, 0);
        }
        Ok(())
    }
}

impl Tree {
    pub fn belongs_on_disk(&self, inode: Inode) -> bool {
        self[ROOT].id != 0 && (self[inode].id != 0 || self[inode].is_from_image)
    }

    /// Comes before any change to a node.
    #[inline]
    pub fn will_change(&mut self, inode: Inode) -> Result<(), Errno> {
        if self.belongs_on_disk(inode) { self.keep(inode) } else { Ok(()) }
    }

    /// Comes before a name is given to a node.
    pub fn will_link(&mut self, directory: Inode, name: &[u8], inode: Inode) -> Result<(), Errno> {
        let is_kept = self.belongs_on_disk(directory);
        if is_kept {
            self.journal.refusal.map_or(Ok(()), Err)?;
            let is_new = self[inode].links == 0;
            // A full disk should still let a file be renamed.
            let limit = self.journal.capacity.name_bytes / if is_new { 2 } else { 1 };
            (self.journal.name_bytes + weight(name) <= limit).then_some(()).ok_or(Errno::NoSpace)?;
        }
        if is_kept || self.belongs_on_disk(inode) {
            self.keep_all_under(inode)?;
        }
        self.will_unlink(directory, name)?;
        self.journal.name_bytes += if is_kept { weight(name) } else { 0 };
        Ok(())
    }

    /// Comes before a name is taken from whatever node has it.
    pub fn will_unlink(&mut self, directory: Inode, name: &[u8]) -> Result<(), Errno> {
        if !self.belongs_on_disk(directory) {
            return Ok(());
        }
        self.keep(directory)?;
        let id = self[directory].id;
        if let Some(inode) = self[directory].directory()?.get(name) {
            if self[inode].is_from_image {
                self.journal.covered.insert((id, name.into()), self.fingerprint(inode)?);
                self[inode].is_from_image = false;
            }
            if self[inode].id != 0 {
                self.journal.name_bytes = self.journal.name_bytes.saturating_sub(weight(name));
                self.keep(inode)?;
            }
        }
        self.journal.changes.note_name(id, directory, name);
        Ok(())
    }

    /// Comes before a node with no name or user is freed.
    pub fn will_free(&mut self, inode: Inode) {
        let id = core::mem::take(&mut self[inode].id);
        if id != 0 {
            match &self.nodes[inode as usize].body {
                Body::File(Contents::Stored(file)) => self.journal.blocks_held -= file.count(),
                Body::Symlink(target) => {
                    self.journal.name_bytes = self.journal.name_bytes.saturating_sub(target.len() as u64)
                }
                _ => {}
            }
            self.journal.changes.note_node(id, inode, None);
        }
    }

    /// Of a node that is still the image's.
    pub fn fingerprint(&self, inode: Inode) -> Result<Fingerprint, Errno> {
        Ok(match &self[inode].body {
            Body::File(contents) => checksum(&contents.read()?).wrapping_add(contents.size()).max(1),
            _ => self.journal.image,
        })
    }

    /// Notes that a node has changed. If it is the image's, the disk gets it, and the directories that lead to it.
    fn keep(&mut self, inode: Inode) -> Result<(), Errno> {
        if self[inode].id == 0 && self[inode].is_from_image {
            let mut way = self.way_in_image(inode)?;
            way.retain(|&(_, _, inode)| self[inode].id == 0);
            for (directory, name, inode) in way {
                let cover = if self[inode].is_directory() { None } else { Some(self.fingerprint(inode)?) };
                self.give_id(inode)?;
                let id = self[directory].id;
                self[inode].is_from_image = cover.is_none();
                self.journal.covered.extend(cover.map(|cover| ((id, name.clone()), cover)));
                self.journal.changes.note_name(id, directory, &name);
                self.journal.name_bytes += weight(&name);
            }
        }
        let id = self[inode].id;
        self.journal.changes.note_node(id, inode, None);
        Ok(())
    }

    /// Each directory and name from the root to a node that is where the image put it, with what that name leads to.
    fn way_in_image(&self, inode: Inode) -> Result<Vec<(Inode, Vec<u8>, Inode)>, Errno> {
        let mut way = Vec::new();
        if let Body::File(Contents::Packed { entry, .. }) = &self[inode].body {
            let mut directory = ROOT;
            for name in entry.path.split('/').skip(1) {
                let next = self[directory].directory()?.get(name.as_bytes()).ok_or(Errno::NoEntry)?;
                way.push((core::mem::replace(&mut directory, next), name.into(), next));
            }
        } else {
            for inode in self.ancestry(inode) {
                let directory = self[inode].directory()?;
                way.insert(0, (directory.parent, directory.name.to_vec(), inode));
            }
        }
        Ok(way)
    }

    /// Gives the disk a node that is about to get a new name, and whatever under it the disk lacks.
    fn keep_all_under(&mut self, top: Inode) -> Result<(), Errno> {
        let is_all_kept = |tree: &Tree, inode: Inode| tree[inode].id != 0 && !tree[inode].is_from_image;
        let mut nodes = Vec::from([top]);
        let mut next = 0;
        while let Some(&inode) = nodes.get(next) {
            if let (Ok(directory), false) = (self[inode].directory(), is_all_kept(self, inode)) {
                nodes.try_reserve(directory.count())?;
                nodes
                    .extend(directory.entries().map(|(_, child)| child).filter(|&it| !is_all_kept(self, it)));
            }
            next += 1;
        }
        // From the inside out, so that a failure leaves no directory with an id and a child without.
        for &inode in nodes.iter().rev() {
            if self.belongs_on_disk(inode) { self.keep(inode)? } else { self.give_id(inode)? }
        }
        nodes[1..].iter().for_each(|&inode| self[inode].is_from_image = false);
        Ok(())
    }

    fn give_id(&mut self, inode: Inode) -> Result<(), Errno> {
        let (node, journal) = (&mut self.nodes[inode as usize], &mut self.journal);
        let id = journal.last_id + 1;
        match &mut node.body {
            Body::File(contents) => {
                let (bytes, mut file) = (contents.bytes()?, Blocks::default());
                if bytes.len().div_ceil(BLOCK) > journal.free_blocks() {
                    return Err(Errno::NoSpace);
                }
                journal
                    .write(inode, &mut file, 0, bytes)
                    .inspect_err(|_| journal.blocks_held -= file.count())?;
                *contents = Contents::Stored(file);
            }
            Body::Directory(directory) if !node.is_from_image => {
                for (name, _) in directory.entries() {
                    journal.changes.note_name(id, inode, name);
                    journal.name_bytes += weight(name);
                }
            }
            Body::Directory(_) => {}
            Body::Symlink(target) => journal.name_bytes += target.len() as u64,
            Body::Null | Body::Free { .. } => return Err(Errno::NotPermitted),
        }
        (node.id, journal.last_id) = (id, id);
        journal.changes.note_node(id, inode, None);
        Ok(())
    }
}
