//! Installing and upgrading. A slot holds an image from its header on.
//!
//! The good slot is never written, and the boot block takes the other only if its boot arguments start with
//! [`OTHER_SLOT`]. The firmware forgets those at the next reset, so nothing need count the attempts: whatever
//! becomes of an image on trial, the good one boots next, until [`Slots::keep`] has changed the record.

use alloc::vec;
use core::fmt;

use sunbeam_block::{Disk, DiskError, SECTOR};
use sunbeam_image::header::{self, Header, field};
use sunbeam_image::repack::{PIECE, Unpacked, boot_block};
use sunbeam_image::{continued, sums};

use crate::record::{self, MOST_SETTINGS, Record};
use crate::{HEAD, Volume};

pub const OTHER_SLOT: &str = "other-slot";
pub const USUAL_SLOT_BYTES: usize = 64 << 20;
/// The boot block has addresses for no more.
pub const MOST_SLOT_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NoSlots,
    NoRecord,
    TooLarge,
    NotAnImage,
    TooOld,
    Damaged,
    ChangedInMemory,
    SettingsTooLong,
    Disk(DiskError),
}

impl From<DiskError> for Failure {
    fn from(error: DiskError) -> Failure {
        Failure::Disk(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Failure::NoSlots => "the disk has no boot slots",
            Failure::NoRecord => "both copies of the disk's boot record are damaged",
            Failure::TooLarge => "the image is larger than a boot slot",
            Failure::NotAnImage => "that is not an image",
            Failure::TooOld => "the image is from a Sunbeam that cannot fall back: build it again",
            Failure::Damaged => "the image in the slot is damaged or cut short",
            Failure::ChangedInMemory => "the running image has been changed in memory",
            Failure::SettingsTooLong => "the settings are longer than 255 bytes",
            Failure::Disk(error) => return write!(f, "the disk failed: {error:?}"),
        })
    }
}

impl core::error::Error for Failure {}

/// After a failure of the disk its record may be out of date: open it again.
pub struct Slots<'a> {
    disk: &'a mut dyn Disk,
    volume: &'a Volume,
    record: Record,
}

impl<'a> Slots<'a> {
    pub fn open(disk: &'a mut dyn Disk, volume: &'a Volume) -> Result<Slots<'a>, Failure> {
        volume.slots().ok_or(Failure::NoSlots)?;
        Ok(Slots { record: record::read(disk, volume)?.ok_or(Failure::NoRecord)?, disk, volume })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    fn save(&mut self) -> Result<(), Failure> {
        Ok(record::write(self.disk, self.volume, &mut self.record)?)
    }

    pub fn other(&self) -> usize {
        1 - self.record.good
    }

    /// The sector at which these bytes of the other slot start.
    fn locate(&self, offset: usize, length: usize) -> Result<u64, Failure> {
        let size = u64::from(self.volume.slot_sectors);
        match offset.checked_add(length).filter(|&end| end.div_ceil(SECTOR) as u64 <= size) {
            Some(_) => Ok(self.volume.start + HEAD + self.other() as u64 * size + (offset / SECTOR) as u64),
            None => Err(Failure::TooLarge),
        }
    }

    /// Writes whole sectors of the other slot, which then counts as empty.
    pub fn write(&mut self, offset: usize, bytes: &[u8]) -> Result<(), Failure> {
        if !offset.is_multiple_of(SECTOR) || !bytes.len().is_multiple_of(SECTOR) {
            return Err(Failure::NotAnImage);
        }
        // What would be refused in the end should not cost the image that is there.
        if offset == 0 {
            self.usable_header(bytes)?;
        }
        let (sector, other) = (self.locate(offset, bytes.len())?, self.other());
        if self.record.images[other].take().is_some() {
            self.record.other_was_good = false;
            self.save()?;
        }
        Ok(self.disk.write(sector, bytes)?)
    }

    fn usable_header(&self, bytes: &[u8]) -> Result<Header, Failure> {
        let header = Header::at(bytes).filter(|header| header.number(field::LENGTH) >= header::LENGTH);
        let header = header.ok_or(Failure::NotAnImage)?;
        if header.number(field::VERSION) < header::FIRST_FOR_SLOTS as usize {
            return Err(Failure::TooOld);
        }
        self.locate(0, header.number(field::LENGTH)).map(|_| header)
    }

    /// Reads the other slot back, and if its image is sound, notes that in the record. Gives its identity.
    pub fn stage(&mut self) -> Result<u64, Failure> {
        self.disk.flush()?;
        let mut piece = vec![0; PIECE];
        self.disk.read(self.locate(0, SECTOR)?, &mut piece[..SECTOR])?;
        let (header, mut found) = (self.usable_header(&piece)?, sums(&[]));
        for offset in (0..header.number(field::LENGTH)).step_by(PIECE) {
            let length = PIECE.min(header.number(field::LENGTH) - offset);
            self.disk.read(self.locate(offset, length)?, &mut piece[..length.next_multiple_of(SECTOR)])?;
            found = continued(found, &piece[header::SUMMED.saturating_sub(offset)..length]);
        }
        if found != header.sums() || !header.0.starts_with(&header::BRANCH) {
            return Err(Failure::Damaged);
        }
        let (other, identity) = (self.other(), Some(header.identity()));
        if core::mem::replace(&mut self.record.images[other], identity) != identity {
            self.save()?;
        }
        Ok(header.identity())
    }

    /// Makes the other slot, which has this image, the good one.
    pub fn keep(&mut self, identity: u64) -> Result<(), Failure> {
        self.record.other_was_good = self.record.images[self.record.good].is_some();
        self.record.good = self.other();
        self.record.images[self.record.good] = Some(identity);
        self.save()
    }

    /// Writes the running image, and adopts it.
    pub fn install(&mut self, image: &Unpacked) -> Result<(), Failure> {
        self.locate(0, image.length())?;
        if !image.repack(|offset, piece| self.write(offset, piece))? {
            return Err(Failure::ChangedInMemory);
        }
        self.adopt()
    }

    /// Keeps the other slot's image with no trial, and makes its stub the boot block.
    pub fn adopt(&mut self) -> Result<(), Failure> {
        let (identity, mut start) = (self.stage()?, vec![0; PIECE]);
        self.disk.read(self.locate(0, PIECE)?, &mut start)?;
        self.disk.write(self.volume.start + 1, &boot_block(&start.as_chunks().0[0]))?;
        self.disk.flush()?;
        self.keep(identity)
    }

    pub fn configure(&mut self, settings: &str) -> Result<(), Failure> {
        if settings.len() > MOST_SETTINGS {
            return Err(Failure::SettingsTooLong);
        }
        self.record.settings = settings.into();
        self.save()
    }
}
