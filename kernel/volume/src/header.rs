//! The sector that makes a disk or a slice ours. Every version keeps its seal, its magic and its first field.

use core::ops::Range;

use crate::sealed::{self, FIELDS, field};
use crate::{Place, Sector, Survey, Volume};

pub const COPIES: [u64; 2] = [16, 24];
pub const OUR_VERSION: u32 = 1;
const MAGIC: &[u8; 8] = b"SUNDISK\0";

const VERSION: usize = FIELDS;
/// 1 for a slice, and 0 for a whole disk.
const IS_SLICE: usize = 28;
const SLOT_SECTORS: usize = 32;
const SECTORS: usize = 40;

pub fn write(volume: &Volume) -> Sector {
    let fields: [(usize, &[u8]); _] = [
        (VERSION, &OUR_VERSION.to_be_bytes()),
        (IS_SLICE, &u32::from(volume.place != Place::Whole).to_be_bytes()),
        (SLOT_SECTORS, &volume.slot_sectors.to_be_bytes()),
        (SECTORS, &(volume.files.end - volume.start).to_be_bytes()),
    ];
    sealed::seal(MAGIC, &fields)
}

/// What the two copies say of the place that starts at `room`. `None` if neither is a header for such a place.
pub fn read(copies: &[Sector; 2], place: Place, room: &Range<u64>) -> Option<Survey> {
    let Some(header) = copies.iter().find(|copy| sealed::is_sound(copy, MAGIC)) else {
        let is_ours = copies.iter().any(|copy| sealed::has_magic(copy, MAGIC));
        return is_ours.then_some(Survey::Damaged(UNREADABLE));
    };
    let word = |at| u32::from_be_bytes(field(header, at));
    if word(VERSION) != OUR_VERSION {
        return Some(Survey::Later(word(VERSION)));
    }
    let end = room.start.saturating_add(u64::from_be_bytes(field(header, SECTORS)));
    let volume = Volume::new(place, room.start..end, word(SLOT_SECTORS)).filter(|_| end <= room.end);
    ((word(IS_SLICE) != 0) == (place != Place::Whole))
        .then(|| volume.map_or(Survey::Damaged("it is smaller than when it was taken"), Survey::Ours))
}

pub const UNREADABLE: &str = "both copies of its header are unreadable";
