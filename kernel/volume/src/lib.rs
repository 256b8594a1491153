//! A volume is Sunbeam's part of a disk: all of it, or one slice of its Sun label.
//!
//! ```text
//! sector  0         the Sun label, or for a slice what may be another system's label
//!         1 to 15   the boot block
//!         16, 24    the header, twice. It never changes
//!         40, 48    the boot record, old and new by turns
//!         256       two boot slots, if it has them, and then the files
//! ```
//!
//! Sectors count from the volume's start, and numbers are big-endian. The header has the version of all this.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod header;
pub mod record;
mod sealed;
mod signatures;
pub mod slots;
mod survey;
mod take;

use core::fmt;
use core::ops::Range;

use sunbeam_block::SECTOR;

pub use survey::{Foreign, Slice, Survey, survey, survey_with_slices};
pub use take::{Refusal, take};

/// The sectors before the slots. Every signature that is looked for lies in them, so no file can pass for one.
pub const HEAD: u64 = 256;
/// A file system takes a range that starts with this many sectors of zeros for an empty one.
const EMPTY_FILES: u64 = 128;

type Sector = [u8; SECTOR];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Whole,
    /// Counted from 0, which the firmware calls `a`.
    Slice(u8),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Whole => f.write_str("the whole disk"),
            Place::Slice(number) => write!(f, "slice {number}"),
        }
    }
}

/// Its sectors count from the disk's start, and lie within the disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Volume {
    pub place: Place,
    pub start: u64,
    /// The size of each of the two boot slots. Zero if there are none.
    pub slot_sectors: u32,
    pub files: Range<u64>,
}

impl Volume {
    /// `None` if that would leave no room for files.
    fn new(place: Place, extent: Range<u64>, slot_sectors: u32) -> Option<Volume> {
        let files = extent.start + HEAD + 2 * u64::from(slot_sectors)..extent.end;
        let volume = Volume { place, start: extent.start, slot_sectors, files };
        (volume.files.start + EMPTY_FILES <= extent.end).then_some(volume)
    }

    pub fn slots(&self) -> Option<[Range<u64>; 2]> {
        let (first, size) = (self.start + HEAD, u64::from(self.slot_sectors));
        (size > 0).then_some([first..first + size, first + size..self.files.start])
    }

    /// The label of a whole disk.
    fn label(&self) -> Sector {
        sunbeam_image::label::covering(LABEL_NAME, self.files.end)
    }
}

const LABEL_NAME: &str = "Sunbeam volume";
