//! The bytes of a file that belongs on the disk.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::Range;

use sunbeam_platform::{Errno, memory};

use super::store::{BLOCK, Extent, Location};

/// Whole blocks, and the bytes past a block's valid ones, are holes.
#[derive(Default)]
pub struct Blocks {
    pub size: u64,
    /// In order.
    list: Vec<Block>,
}

/// It has a location, or bytes, or both.
pub struct Block {
    pub index: u32,
    pub valid: u16,
    /// `None` until its newest bytes are on the disk.
    pub location: Option<Location>,
    /// A batch on its way to the disk shares them, so a write must then make a copy.
    pub bytes: Option<Rc<Vec<u8>>>,
}

pub const LARGEST_FILE: u64 = u32::MAX as u64 * BLOCK as u64;

static ZEROS: [u8; 1024] = [0; 1024];

/// The blocks that these bytes of a file lie in. They must end within [`LARGEST_FILE`].
pub fn spanned(offset: u64, length: usize) -> Range<u32> {
    (offset / BLOCK as u64) as u32..(offset + length as u64).div_ceil(BLOCK as u64) as u32
}

impl Block {
    /// Whether it has changed since a batch last took it.
    pub fn is_dirty(&self) -> bool {
        self.location.is_none() && self.bytes.as_ref().is_some_and(|bytes| Rc::strong_count(bytes) == 1)
    }

    /// Where it must be read from, if it is not in RAM.
    pub fn missing(&self) -> Option<Location> {
        self.location.filter(|_| self.bytes.is_none())
    }

    /// Tells how much more memory its changed bytes take.
    fn write(&mut self, at: usize, data: &[u8]) -> Result<usize, Errno> {
        let (valid, end) = (usize::from(self.valid), at + data.len());
        let before = self.bytes.as_ref().filter(|_| self.is_dirty()).map_or(0, |bytes| bytes.capacity());
        let is_usable = |bytes: &&mut Vec<u8>| bytes.capacity() >= end;
        if self.bytes.as_mut().and_then(Rc::get_mut).filter(is_usable).is_none() {
            let (mut own, capacity) = (Vec::new(), end.max(valid).next_power_of_two());
            if memory::is_exhausted(capacity) || own.try_reserve_exact(capacity).is_err() {
                return Err(Errno::NoMemory);
            }
            own.extend_from_slice(self.bytes.as_ref().map_or(&[], |old| &old[..valid]));
            self.bytes = Some(Rc::new(own));
        }
        let bytes = self.bytes.as_mut().and_then(Rc::get_mut).ok_or(Errno::NoMemory)?;
        bytes.truncate(valid);
        crate::contents::overwrite(bytes, at, data);
        (self.valid, self.location) = (bytes.len() as u16, None);
        Ok(bytes.capacity() - before)
    }
}

impl Blocks {
    pub fn from_extents(size: u64, extents: &[Extent]) -> Blocks {
        let block = |&Extent { index, location, valid }| Block {
            index,
            valid: valid.min(location.length.get()),
            location: Some(location),
            bytes: None,
        };
        Blocks { size: size.min(LARGEST_FILE), list: extents.iter().map(block).collect() }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    fn position(&self, index: u32) -> Result<usize, usize> {
        match self.list.get(index as usize) {
            // Few files have holes.
            Some(block) if block.index == index => Ok(index as usize),
            _ => self.list.binary_search_by_key(&index, |block| block.index),
        }
    }

    pub fn get(&self, index: u32) -> Option<&Block> {
        self.list.get(self.position(index).ok()?)
    }

    pub fn get_mut(&mut self, index: u32) -> Option<&mut Block> {
        self.position(index).ok().map(|at| &mut self.list[at])
    }

    /// Up to `length` bytes from one block, or the location that must be read first.
    pub fn read(&self, offset: u64, length: usize) -> Result<&[u8], Location> {
        let at = offset as usize % BLOCK;
        let length = length.min(BLOCK - at).min(self.size.saturating_sub(offset) as usize);
        let block = self.get((offset / BLOCK as u64) as u32).filter(|it| length > 0 && at < it.valid.into());
        let bytes = match block {
            Some(Block { bytes: Some(bytes), valid, .. }) => &bytes[at..usize::from(*valid)],
            Some(Block { location: Some(location), .. }) => return Err(*location),
            _ => &ZEROS,
        };
        Ok(&bytes[..length.min(bytes.len())])
    }

    /// A block that such a write would change only in part, and that is not in RAM.
    pub fn missing_for_write(&self, offset: u64, length: usize) -> Option<(u32, Location)> {
        let span = spanned(offset, length);
        [span.start, span.end - 1].into_iter().find_map(|index| {
            let (block, start) = (self.get(index)?, u64::from(index) * BLOCK as u64);
            let is_replaced = offset <= start && offset + length as u64 >= start + u64::from(block.valid);
            block.missing().filter(|_| !is_replaced).map(|location| (index, location))
        })
    }

    /// Writes within one block. Tells how much more memory the file's changed bytes take.
    pub fn write(&mut self, index: u32, at: usize, data: &[u8]) -> Result<usize, Errno> {
        let growth = match self.position(index) {
            Ok(position) => self.list[position].write(at, data)?,
            Err(position) => {
                if self.list.len() == self.list.capacity() {
                    self.list.try_reserve_exact(1 + self.list.len() / 4).or(Err(Errno::NoMemory))?;
                }
                let mut block = Block { index, valid: 0, location: None, bytes: None };
                let growth = block.write(at, data)?;
                self.list.insert(position, block);
                growth
            }
        };
        self.size = self.size.max(u64::from(index) * BLOCK as u64 + (at + data.len()) as u64);
        Ok(growth)
    }

    /// Tells how many blocks it lost.
    pub fn resize(&mut self, size: u64) -> usize {
        let (span, before) = (spanned(size, 0), self.list.len());
        self.list.truncate(self.position(span.end).unwrap_or_else(|at| at));
        if let Some(last) = self.get_mut(span.start) {
            last.valid = last.valid.min((size % BLOCK as u64) as u16);
        }
        if self.list.is_empty() {
            self.list = Vec::new();
        }
        self.size = size;
        before - self.list.len()
    }
}
