//! The names in one directory. Adding, finding or removing one costs the same however many there are.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;
use sunbeam_platform::Errno;

use crate::tree::Inode;

/// Borrowed from the image, if it is as old as that.
pub type Name = Cow<'static, [u8]>;

#[derive(Default)]
pub struct Directory {
    pub parent: Inode,
    /// Its name in `parent`.
    pub name: Name,
    children: HashMap<Name, Inode, FixedState>,
}

impl Directory {
    pub fn new(parent: Inode, name: Name) -> Directory {
        Directory { parent, name, ..Directory::default() }
    }

    pub fn count(&self) -> usize {
        self.children.len()
    }

    pub fn get(&self, name: &[u8]) -> Option<Inode> {
        self.children.get(name).copied()
    }

    pub fn entries(&self) -> impl Iterator<Item = (&[u8], Inode)> {
        self.children.iter().map(|(name, &inode)| (&**name, inode))
    }

    /// Gives the node that had the name.
    pub fn insert(&mut self, name: Name, inode: Inode) -> Result<Option<Inode>, Errno> {
        if self.children.try_reserve(1).is_ok() {
            return Ok(self.children.insert(name, inode));
        }
        let old = self.children.get_mut(&*name).ok_or(Errno::NoSpace)?;
        Ok(Some(core::mem::replace(old, inode)))
    }

    pub fn remove(&mut self, name: &[u8]) -> Option<Inode> {
        let inode = self.children.remove(name)?;
        // A listing visits every slot, so a directory that was once large must not stay so.
        if self.children.len() < self.children.capacity() / 16 {
            let mut smaller = HashMap::default();
            if smaller.try_reserve(2 * self.children.len()).is_ok() {
                smaller.extend(self.children.drain());
                self.children = smaller;
            }
        }
        Some(inode)
    }

    pub fn sorted_names(&self) -> Result<Vec<&[u8]>, Errno> {
        let mut names = Vec::new();
        names.try_reserve_exact(self.children.len()).or(Err(Errno::NoMemory))?;
        names.extend(self.children.keys().map(|name| &**name));
        names.sort_unstable();
        Ok(names)
    }
}
