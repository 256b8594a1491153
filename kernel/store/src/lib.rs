//! The file system's store: a range of sectors that outlasts power cuts.
//!
//! ```text
//! header | header again | index | index again | slots
//! ```
//!
//! The index is a redb database of nodes, names and extents. It is kept twice, so that one bad sector cannot take
//! every file with it. A slot holds one block of a file, whose checksum is in its extent. New bytes always go to a
//! free slot, and the commit of the index that names it flushes the disk before it takes effect and after.

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;

mod area;
mod commit;
mod header;
mod index;
mod mirror;
mod rows;
mod slots;

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::fmt;

use sunbeam_block::{DiskError, SECTOR};
use sunbeam_image::checksum;
use sunbeam_platform::Errno;
use sunbeam_ramfs::store::{Capacity, Location, Reply, Request, Saved};

pub use area::Area;
use commit::Writer;
use header::Header;
use index::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    Disk(DiskError),
    TooSmall,
    /// It is of this format.
    Later(u32),
    Damaged,
    /// Something else has written to it since it was opened.
    Changed,
    IndexFull,
    SlotsFull,
}

impl From<DiskError> for Error {
    fn from(error: DiskError) -> Error {
        Error::Disk(error)
    }
}

impl From<Error> for Errno {
    fn from(error: Error) -> Errno {
        match error {
            Error::Disk(DiskError::Full) | Error::IndexFull | Error::SlotsFull => Errno::NoSpace,
            _ => Errno::Io,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Disk(DiskError::Timeout) => write!(f, "the disk does not answer"),
            Error::Disk(DiskError::Full) | Error::IndexFull | Error::SlotsFull => {
                write!(f, "the disk is full")
            }
            Error::Disk(_) => write!(f, "the disk cannot be read or written"),
            Error::TooSmall => write!(f, "the disk has too little room for files"),
            Error::Later(format) => {
                write!(f, "the files are in format {format}, which needs a later Sunbeam")
            }
            Error::Damaged => write!(f, "the index of files is damaged"),
            Error::Changed => write!(f, "something else has written to the disk"),
        }
    }
}

impl core::error::Error for Error {}

/// It writes nothing until it is first asked to commit.
pub struct DiskStore {
    area: Rc<Area>,
    /// The number of commits that the caller knows of. Any that have failed since may have taken effect.
    generation: u64,
    writer: Option<Writer>,
}

impl DiskStore {
    pub fn open(area: Area) -> Result<(DiskStore, Saved), Error> {
        // A B-tree's pages may be half empty, a commit copies those that it changes, and redb grows by doubling.
        let capacity = Capacity { slots: area.slots()?, name_bytes: area.index_bytes() / 8 };
        let area = Rc::new(area);
        let (generation, nodes) = Header::read(&area)?.map_or(Ok(Default::default()), |header| {
            let read = |copy| Index::open(&area, header, copy, false)?.read_all();
            read(0).or_else(|_| read(1))
        })?;
        Ok((DiskStore { area, generation, writer: None }, Saved { nodes, capacity }))
    }

    /// One that can take this one's place, whatever becomes of a request that it serves.
    pub fn unopened(&self) -> DiskStore {
        DiskStore { area: self.area.clone(), generation: self.generation, writer: None }
    }

    /// The copies of the index that cannot be read, of two.
    pub fn damaged_copies(&self) -> Result<usize, Error> {
        let Some(header) = Header::read(&self.area)? else { return Ok(0) };
        let is_damaged = |&copy: &usize| Index::open(&self.area, header, copy, false).is_err();
        Ok((0..2).filter(is_damaged).count())
    }

    pub fn serve(&mut self, request: Request) -> Result<Reply, Errno> {
        match request {
            Request::Read(locations) => {
                Ok(Reply::Read(locations.into_iter().map(|at| self.read(at)).collect()))
            }
            Request::Commit(batch) => {
                // After any failure the index is opened anew, since only the disk knows what became of it.
                let mut writer = match self.writer.take() {
                    Some(writer) => writer,
                    None => Writer::open(&self.area, self.generation)?,
                };
                let committed = writer.commit(&batch, self.generation + 1)?;
                (self.generation, self.writer) = (self.generation + 1, Some(writer));
                Ok(Reply::Committed(committed))
            }
        }
    }

    fn read(&self, location: Location) -> Result<Vec<u8>, Errno> {
        let (mut bytes, length) = (Vec::new(), usize::from(location.length.get()));
        bytes.try_reserve_exact(length.next_multiple_of(SECTOR)).or(Err(Errno::NoMemory))?;
        bytes.resize(length.next_multiple_of(SECTOR), 0);
        self.area.read(self.area.slot_start(location.slot), &mut bytes).map_err(Error::from)?;
        bytes.truncate(length);
        (checksum(&bytes) == location.checksum).then_some(bytes).ok_or(Errno::Io)
    }
}

/// For a caller that can wait: each request is served as it starts.
pub struct Immediate(DiskStore, Option<Result<Reply, Errno>>);

impl From<DiskStore> for Immediate {
    fn from(store: DiskStore) -> Immediate {
        Immediate(store, None)
    }
}

impl sunbeam_ramfs::store::Store for Immediate {
    fn start(&mut self, request: Request) {
        self.1 = Some(self.0.serve(request));
    }

    fn take_reply(&mut self) -> Option<Result<Reply, Errno>> {
        self.1.take()
    }

    fn wait(&mut self) {}
}
