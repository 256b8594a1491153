//! Making a disk or a slice ours.

use core::fmt;
use core::ops::Range;

use sunbeam_block::{Disk, DiskError, SECTOR};

use crate::record::{self, Record};
use crate::slots::MOST_SLOT_BYTES;
use crate::{EMPTY_FILES, Foreign, HEAD, Place, Survey, Volume, header, sealed, survey_with_slices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooSmall,
    SlotsTooLarge,
    NoSuchSlice,
    /// The slice shares sectors with this one.
    Overlaps(u8),
    /// A disk has one volume, and it is in this slice.
    AlreadyOurs(u8),
    Disk(DiskError),
}

impl From<DiskError> for Refusal {
    fn from(error: DiskError) -> Refusal {
        Refusal::Disk(error)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Refusal::TooSmall => f.write_str("there is too little room on it"),
            Refusal::SlotsTooLarge => write!(f, "a slot has at most {} MB", MOST_SLOT_BYTES >> 20),
            Refusal::NoSuchSlice => f.write_str("the disk has no such slice"),
            Refusal::Overlaps(other) => write!(f, "it overlaps slice {other}"),
            Refusal::AlreadyOurs(other) => write!(f, "slice {other} is Sunbeam's already"),
            Refusal::Disk(error) => write!(f, "the disk failed: {error:?}"),
        }
    }
}

impl core::error::Error for Refusal {}

/// Makes an empty volume, and so **destroys whatever was in that place**. Nothing outside it is written.
pub fn take(disk: &mut dyn Disk, place: Place, slot_sectors: u32) -> Result<Volume, Refusal> {
    if slot_sectors as usize > MOST_SLOT_BYTES / SECTOR {
        return Err(Refusal::SlotsTooLarge);
    }
    let extent = match place {
        Place::Whole => 0..disk.sectors(),
        Place::Slice(number) => lone_slice(disk, number)?,
    };
    let volume = Volume::new(place, extent, slot_sectors).ok_or(Refusal::TooSmall)?;
    let headers = header::COPIES.map(|copy| volume.start + copy);
    // An old volume must be gone before any of it is.
    wipe(disk, headers.into_iter())?;
    disk.flush()?;

    let head = volume.start.max(1)..volume.start + HEAD;
    let slots = volume.slots().into_iter().flatten().map(|slot| slot.start);
    wipe(disk, head.chain(slots).chain(volume.files.start..volume.files.start + EMPTY_FILES))?;
    if place == Place::Whole {
        disk.write(0, &volume.label())?;
    }
    if slot_sectors > 0 {
        record::write(disk, &volume, &mut Record::default())?;
    }
    disk.flush()?;

    headers.into_iter().try_for_each(|copy| disk.write(copy, &header::write(&volume)))?;
    disk.flush()?;
    Ok(volume)
}

fn lone_slice(disk: &mut dyn Disk, number: u8) -> Result<Range<u64>, Refusal> {
    let Survey::Foreign(Foreign::Labelled { slices, .. }) = survey_with_slices(disk)? else {
        return Err(Refusal::NoSuchSlice);
    };
    let slice = slices.iter().find(|slice| slice.number == number && slice.holds.is_some());
    let extent = slice.filter(|slice| slice.sectors.end <= disk.sectors()).ok_or(Refusal::NoSuchSlice)?;
    let extent = extent.sectors.clone();
    for other in slices.iter().filter(|other| other.number != number) {
        match &other.holds {
            Some(_) if other.sectors.start < extent.end && extent.start < other.sectors.end => {
                return Err(Refusal::Overlaps(other.number));
            }
            Some(holds) if holds.is_ours() => return Err(Refusal::AlreadyOurs(other.number)),
            _ => {}
        }
    }
    Ok(extent)
}

/// Writes only where there is something else than zeros, so that a sparse file stays sparse.
fn wipe(disk: &mut dyn Disk, mut sectors: impl Iterator<Item = u64>) -> Result<(), DiskError> {
    const ZEROS: [u8; SECTOR] = [0; SECTOR];
    sectors.try_for_each(|number| {
        if sealed::read(disk, number)? == ZEROS { Ok(()) } else { disk.write(number, &ZEROS) }
    })
}
