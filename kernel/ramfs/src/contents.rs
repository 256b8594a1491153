//! The bytes of a regular file.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_image::Entry;
use sunbeam_platform::{Errno, Unpacker, memory};

use crate::disk::blocks::Blocks;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    NeverRead,
    ReadBefore,
    Kept,
}

pub enum Contents {
    /// Unchanged since boot. It is unpacked while it is open, and perhaps [longer](Contents::close).
    Packed {
        entry: &'static Entry<'static>,
        unpacked: Option<Cow<'static, [u8]>>,
        keeping: Keeping,
    },
    Written(Vec<u8>),
    /// It belongs on the disk. Of the methods here, only `size` is for it.
    Stored(Blocks),
}

impl Contents {
    pub fn size(&self) -> u64 {
        match self {
            Contents::Packed { entry, .. } => entry.size as u64,
            Contents::Written(bytes) => bytes.len() as u64,
            Contents::Stored(file) => file.size,
        }
    }

    pub fn read(&self) -> Result<Cow<'static, [u8]>, Errno> {
        match self {
            Contents::Packed { entry, .. } => unpack(entry),
            Contents::Written(bytes) => copy(bytes).map(Cow::Owned).map_err(|_| Errno::NoMemory),
            Contents::Stored(_) => Err(Errno::Invalid),
        }
    }

    pub fn unpacker(&self) -> Option<Unpacker> {
        let Contents::Packed { entry, .. } = *self else { return None };
        Some(Box::new(move || unpack(entry)))
    }

    fn to_vec(&self) -> Result<Vec<u8>, Errno> {
        match self.read()? {
            Cow::Borrowed(bytes) => copy(bytes),
            Cow::Owned(bytes) => Ok(bytes),
        }
    }

    pub fn bytes(&mut self) -> Result<&[u8], Errno> {
        Ok(match self {
            Contents::Packed { unpacked: Some(bytes), .. } => bytes,
            Contents::Packed { entry, unpacked, .. } => unpacked.insert(unpack(entry)?),
            Contents::Written(bytes) => bytes,
            Contents::Stored(_) => return Err(Errno::Invalid),
        })
    }

    /// A program that opens a file for each record must not pay for the whole file each time. So one that is
    /// opened again stays unpacked, while all such, `kept` bytes, are small beside the free memory.
    pub fn close(&mut self, kept: &mut usize) {
        let Contents::Packed { unpacked, keeping, .. } = self else { return };
        let Some(Cow::Owned(bytes)) = unpacked else { return };
        match keeping {
            Keeping::Kept => {}
            Keeping::ReadBefore if memory::can_spare(8 * (*kept + bytes.len())) => {
                (*kept, *keeping) = (*kept + bytes.len(), Keeping::Kept)
            }
            _ => (*unpacked, *keeping) = (None, Keeping::ReadBefore),
        }
    }

    pub fn write_at(&mut self, offset: usize, data: &[u8]) -> Result<(), Errno> {
        let end = offset.checked_add(data.len()).ok_or(Errno::NoSpace)?;
        self.edit(end, |bytes| overwrite(bytes, offset, data))
    }

    pub fn resize(&mut self, size: usize) -> Result<(), Errno> {
        if size == 0 {
            *self = Contents::Written(Vec::new());
        }
        self.edit(size, |bytes| {
            let is_cut = size < bytes.len();
            bytes.resize(size, 0);
            // Cutting a file short gives its memory back. One that grows keeps what was reserved for it.
            if is_cut
                && size < bytes.capacity() / 4
                && let Ok(smaller) = copy(bytes)
            {
                *bytes = smaller;
            }
        })
    }

    /// Makes the bytes writable, with room for `capacity` of them.
    pub fn edit(&mut self, capacity: usize, change: impl FnOnce(&mut Vec<u8>)) -> Result<(), Errno> {
        if let Contents::Packed { .. } = self {
            *self = Contents::Written(self.to_vec().map_err(|error| match error {
                Errno::NoMemory => Errno::NoSpace,
                other => other,
            })?);
        }
        if let Contents::Written(bytes) = self {
            let more = capacity.saturating_sub(bytes.len());
            if capacity > bytes.capacity() {
                // Room to grow keeps appends cheap, but must not be why a file does not fit.
                let sizes = [bytes.len(), bytes.len() / 8, 0].map(|spare| more.max(spare));
                let grow = |&more: &usize| memory::can_spare(more) && bytes.try_reserve_exact(more).is_ok();
                sizes.into_iter().find(grow).ok_or(Errno::NoSpace)?;
            }
            change(bytes);
        }
        Ok(())
    }
}

/// `bytes` must have room.
pub fn overwrite(bytes: &mut Vec<u8>, offset: usize, data: &[u8]) {
    if bytes.len() < offset {
        bytes.resize(offset, 0);
    }
    let (inside, beyond) = data.split_at(data.len().min(bytes.len() - offset));
    bytes[offset..][..inside.len()].copy_from_slice(inside);
    bytes.extend_from_slice(beyond);
}

pub fn copy(bytes: &[u8]) -> Result<Vec<u8>, Errno> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(bytes.len())?;
    copy.extend_from_slice(bytes);
    Ok(copy)
}

fn unpack(entry: &Entry<'static>) -> Result<Cow<'static, [u8]>, Errno> {
    entry.unpack().map_err(|error| match error {
        sunbeam_image::Error::OutOfMemory => Errno::NoMemory,
        _ => Errno::Io,
    })
}
