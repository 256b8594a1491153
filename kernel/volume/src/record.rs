//! The boot record: which slot is good, what the other holds, and the machine's settings.
//!
//! The boot block reads it too. A change goes over the older of two copies, so a power cut leaves the newer.

use alloc::string::String;

use sunbeam_block::{Disk, DiskError, SECTOR};

use crate::{Sector, Volume, sealed};

pub const COPIES: [u64; 2] = [40, 48];
const MAGIC: &[u8; 8] = b"SUNSLOT\0";
pub const MOST_SETTINGS: usize = SECTOR - field::SETTINGS - 1;

/// Where each field is.
pub mod field {
    /// One more at each change. Its lowest bit tells the copy.
    pub const GENERATION: usize = crate::sealed::FIELDS;
    /// 0 or 1.
    pub const GOOD: usize = 32;
    /// As in the header, which the boot block does not read.
    pub const SLOT_SECTORS: usize = 36;
    /// For each slot, the checksum of its image, or zero.
    pub const IMAGES: usize = 40;
    pub const OTHER_WAS_GOOD: usize = 56;
    /// Boot arguments, up to a NUL.
    pub const SETTINGS: usize = 256;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    generation: u64,
    /// The slot that boots unless the other is asked for.
    pub good: usize,
    pub images: [Option<u64>; 2],
    /// Whether the other slot's image was ever kept.
    pub other_was_good: bool,
    /// No longer than [`MOST_SETTINGS`].
    pub settings: String,
}

/// `None` if neither copy is sound.
pub fn read(disk: &mut dyn Disk, volume: &Volume) -> Result<Option<Record>, DiskError> {
    let [first, second] = COPIES.map(|copy| sealed::read(disk, volume.start + copy));
    Ok([first?, second?].iter().filter_map(parse).max_by_key(|record| record.generation))
}

pub fn has_copy(disk: &mut dyn Disk, volume: &Volume, wanted: &Sector) -> bool {
    COPIES.iter().any(|copy| sealed::read(disk, volume.start + copy).is_ok_and(|sector| sector == *wanted))
}

/// This and the next are for a sector that is known to be sound, before there is an allocator.
pub fn good(sector: &Sector) -> usize {
    u32::from_be_bytes(sealed::field(sector, field::GOOD)) as usize & 1
}

pub fn settings(sector: &Sector) -> Option<&str> {
    str::from_utf8(sector[field::SETTINGS..][..MOST_SETTINGS].split(|&byte| byte == 0).next()?).ok()
}

fn parse(sector: &Sector) -> Option<Record> {
    let word = |at| u32::from_be_bytes(sealed::field(sector, at));
    let long = |at| u64::from_be_bytes(sealed::field(sector, at));
    sealed::is_sound(sector, MAGIC).then_some(Record {
        generation: long(field::GENERATION),
        good: good(sector),
        images: [0, 8].map(|at| Some(long(field::IMAGES + at)).filter(|&checksum| checksum != 0)),
        other_was_good: word(field::OTHER_WAS_GOOD) != 0,
        settings: settings(sector)?.into(),
    })
}

/// `record` must be the newest one, changed. It outlasts a power cut once this has returned.
pub fn write(disk: &mut dyn Disk, volume: &Volume, record: &mut Record) -> Result<(), DiskError> {
    let (generation, settings) = (record.generation.wrapping_add(1), record.settings.as_bytes());
    let images = record.images.map(|image| image.unwrap_or(0).to_be_bytes());
    let fields: [(usize, &[u8]); _] = [
        (field::GENERATION, &generation.to_be_bytes()),
        (field::GOOD, &(record.good as u32).to_be_bytes()),
        (field::SLOT_SECTORS, &volume.slot_sectors.to_be_bytes()),
        (field::IMAGES, images.as_flattened()),
        (field::OTHER_WAS_GOOD, &u32::from(record.other_was_good).to_be_bytes()),
        (field::SETTINGS, settings.get(..MOST_SETTINGS).unwrap_or(settings)),
    ];
    disk.write(volume.start + COPIES[generation as usize & 1], &sealed::seal(MAGIC, &fields))?;
    disk.flush()?;
    record.generation = generation;
    Ok(())
}
