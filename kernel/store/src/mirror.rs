//! What redb takes for its file: one copy of the index to read, and both to write.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::fmt;

use redb::{BackendError, StorageBackend};
use sunbeam_block::{DiskError, SECTOR};

use crate::Error;
use crate::area::Area;
use crate::header::Header;

const CHUNK: usize = 32 << 10;
const PAGE: usize = 4 << 10;
const MOST_GATHERED: usize = (128 << 10) / SECTOR;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Recovery writes, but only to RAM.
    Looking,
    /// No header says yet that there is an index.
    Creating,
    Writing,
    /// redb would commit once more as it is dropped.
    Closed,
}

pub struct Mirror {
    area: Rc<Area>,
    copy: usize,
    pub mode: Cell<Mode>,
    length: Cell<u64>,
    /// Sectors that were written and are not on the disk. They gather, so that each copy gets them in a few long writes.
    shadow: RefCell<BTreeMap<u64, Vec<u8>>>,
    /// While looking, the disk's own sectors end here.
    own_length: Cell<u64>,
    /// redb reports later failures without their cause.
    pub first_failure: Cell<Option<Error>>,
}

impl Mirror {
    pub fn new(area: &Rc<Area>, header: Header, copy: usize, mode: Mode) -> Rc<Mirror> {
        let (length, own_length) = (Cell::new(header.index_length), Cell::new(header.index_length));
        let (shadow, first_failure) = Default::default();
        Rc::new(Mirror {
            area: area.clone(),
            copy,
            mode: Cell::new(mode),
            length,
            shadow,
            own_length,
            first_failure,
        })
    }

    /// Makes the other copy the same as this one, from which a power cut or a bad sector may have parted it.
    pub fn mend_other(&self) -> Result<(), Error> {
        let [own, other] = [self.copy, 1 - self.copy].map(|copy| self.area.index_start(copy));
        let (mut ours, mut theirs) = (vec![0; CHUNK], vec![0; CHUNK]);
        for offset in (0..self.length.get()).step_by(CHUNK) {
            if self.area.read(own + offset, &mut ours) == Err(DiskError::BadBlock) {
                for (at, page) in (own + offset..).step_by(PAGE).zip(ours.chunks_mut(PAGE)) {
                    match self.area.read(at, page) {
                        // It is a free page, or this copy would not have been chosen.
                        Err(DiskError::BadBlock) => self.area.write(at, page)?,
                        other => other?,
                    }
                }
            }
            self.area.read(own + offset, &mut ours)?;
            if self.area.read(other + offset, &mut theirs).is_err() || ours != theirs {
                self.area.write(other + offset, &ours)?;
            }
        }
        self.publish()
    }

    pub fn publish(&self) -> Result<(), Error> {
        self.spill()?;
        self.mode.set(Mode::Writing);
        Ok(Header { index_length: self.length.get() }.write(&self.area)?)
    }

    fn read(&self, offset: u64, into: &mut [u8]) -> Result<(), Error> {
        let end = offset.checked_add(into.len() as u64).filter(|&end| end <= self.length.get());
        let end = end.ok_or(Error::Damaged)?;
        let own_end = if self.mode.get() == Mode::Looking { end.min(self.own_length.get()) } else { end };
        let (own, beyond) = into.split_at_mut(own_end.saturating_sub(offset) as usize);
        beyond.fill(0);
        if !own.is_empty() {
            self.area.read(self.area.index_start(self.copy) + offset, own)?;
        }
        for (&start, sector) in self.shadow.borrow().range(offset - offset % SECTOR as u64..end) {
            let (from, to) = (start.max(offset), end.min(start + SECTOR as u64));
            let piece = &sector[(from - start) as usize..(to - start) as usize];
            into[(from - offset) as usize..][..piece.len()].copy_from_slice(piece);
        }
        Ok(())
    }

    fn write(&self, mut offset: u64, mut from: &[u8]) -> Result<(), Error> {
        offset
            .checked_add(from.len() as u64)
            .filter(|&end| end <= self.length.get())
            .ok_or(Error::Damaged)?;
        while !from.is_empty() {
            let (within, mut sector) = (offset as usize % SECTOR, vec![0; SECTOR]);
            let (start, (piece, rest)) =
                (offset - within as u64, from.split_at(from.len().min(SECTOR - within)));
            if piece.len() < SECTOR {
                self.read(start, &mut sector)?;
            }
            sector[within..][..piece.len()].copy_from_slice(piece);
            self.shadow.borrow_mut().insert(start, sector);
            (offset, from) = (start + SECTOR as u64, rest);
        }
        if self.shadow.borrow().len() >= MOST_GATHERED { self.spill() } else { Ok(()) }
    }

    fn spill(&self) -> Result<(), Error> {
        if self.mode.get() == Mode::Looking {
            return Ok(());
        }
        let mut runs = Vec::<(u64, Vec<u8>)>::new();
        for (offset, sector) in self.shadow.take() {
            match runs.last_mut() {
                Some((start, run)) if *start + run.len() as u64 == offset => run.extend(sector),
                _ => runs.push((offset, sector)),
            }
        }
        for start in [0, 1].map(|copy| self.area.index_start(copy)) {
            runs.iter().try_for_each(|(offset, run)| self.area.write(start + offset, run))?;
        }
        Ok(())
    }

    fn sync(&self) -> Result<(), Error> {
        self.spill()?;
        if self.mode.get() == Mode::Writing { Ok(self.area.flush()?) } else { Ok(()) }
    }

    fn set_length(&self, length: u64) -> Result<(), Error> {
        (length <= self.area.index_bytes()).then_some(()).ok_or(Error::IndexFull)?;
        let old = self.length.replace(length);
        self.shadow.borrow_mut().retain(|&start, _| start < length);
        if self.mode.get() == Mode::Looking {
            self.own_length.set(length.min(self.own_length.get()));
            return Ok(());
        }
        let zeros = vec![0; CHUNK];
        for offset in (old..length).step_by(CHUNK) {
            self.write(offset, &zeros[..CHUNK.min((length - offset) as usize)])?;
        }
        if self.mode.get() == Mode::Writing && length != old { self.publish() } else { Ok(()) }
    }
}

pub struct Backend(pub Rc<Mirror>);

// SAFETY: redb asks for these, but starts no thread. Its database is the only holder of a backend, and is kept in an
// `Index`, which is neither `Send` nor `Sync`.
#[expect(unsafe_code)]
unsafe impl Send for Backend {}
// SAFETY: as above.
#[expect(unsafe_code)]
unsafe impl Sync for Backend {}

impl Backend {
    fn attempt(&self, call: impl FnOnce(&Mirror) -> Result<(), Error>) -> Result<(), BackendError> {
        let mirror = &*self.0;
        let result = if mirror.mode.get() == Mode::Closed { Err(Error::Changed) } else { call(mirror) };
        result.map_err(|error| {
            mirror.first_failure.set(mirror.first_failure.get().or(Some(error)));
            BackendError::Other(Box::new(error))
        })
    }
}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "copy {} of the index", self.0.copy)
    }
}

impl StorageBackend for Backend {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.0.length.get())
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        self.attempt(|mirror| mirror.read(offset, out))
    }

    fn set_len(&self, length: u64) -> Result<(), BackendError> {
        self.attempt(|mirror| mirror.set_length(length))
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        self.attempt(Mirror::sync)
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        self.attempt(|mirror| mirror.write(offset, data))
    }
}
