//! The open files.

use alloc::vec::Vec;

use sunbeam_platform::{Descriptor, Errno, OpenMode};

use crate::tree::Inode;

/// The numbers below belong to the standard streams.
const FIRST: u32 = 3;

enum Slot {
    Open(Inode, OpenMode),
    Free { next: Option<u32> },
}

#[derive(Default)]
pub struct Descriptors {
    slots: Vec<Slot>,
    first_free: Option<u32>,
}

impl Descriptors {
    /// Makes room for the next [`Descriptors::add`].
    pub fn reserve(&mut self) -> Result<(), Errno> {
        Ok(self.slots.try_reserve(usize::from(self.first_free.is_none()))?)
    }

    pub fn add(&mut self, inode: Inode, mode: OpenMode) -> Descriptor {
        let Some(index) = self.first_free else {
            self.slots.push(Slot::Open(inode, mode));
            return Descriptor(FIRST + self.slots.len() as u32 - 1);
        };
        if let Slot::Free { next } =
            core::mem::replace(&mut self.slots[index as usize], Slot::Open(inode, mode))
        {
            self.first_free = next;
        }
        Descriptor(FIRST + index)
    }

    pub fn get(&self, file: Descriptor) -> Result<(Inode, OpenMode), Errno> {
        match self.slots.get(file.0.wrapping_sub(FIRST) as usize) {
            Some(&Slot::Open(inode, mode)) => Ok((inode, mode)),
            _ => Err(Errno::BadDescriptor),
        }
    }

    pub fn remove(&mut self, file: Descriptor) -> Result<Inode, Errno> {
        let ((inode, _), index) = (self.get(file)?, file.0.wrapping_sub(FIRST));
        self.slots[index as usize] = Slot::Free { next: self.first_free.replace(index) };
        Ok(inode)
    }
}
