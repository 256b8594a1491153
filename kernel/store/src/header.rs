//! The sector that says what the area is: `magic | format | length of the index | checksum`, each of eight bytes.
//!
//! Its two copies are written in turn, so a power cut spoils one at most.

use sunbeam_block::{DiskError, SECTOR};
use sunbeam_image::checksum;

use crate::Error;
use crate::area::{Area, HEADERS};

const MAGIC: u64 = u64::from_be_bytes(*b"SUNFILES");
const FORMAT: u64 = 1;

#[derive(Clone, Copy, Default)]
pub struct Header {
    pub index_length: u64,
}

impl Header {
    /// `None` if nothing was ever committed.
    pub fn read(area: &Area) -> Result<Option<Header>, Error> {
        let mut sector = [0; SECTOR];
        for offset in HEADERS {
            match area.read(offset, &mut sector) {
                Err(DiskError::BadBlock) => sector.fill(!0),
                other => other?,
            }
            let word = |index: usize| u64::from_be_bytes(sector.as_chunks().0[index]);
            if word(0) == MAGIC && word(3) == checksum(&sector[..24]) {
                return match word(1) {
                    FORMAT if word(2) <= area.index_bytes() => Ok(Some(Header { index_length: word(2) })),
                    0..=FORMAT => Err(Error::Damaged),
                    later => Err(Error::Later(later as u32)),
                };
            }
        }
        // The second is blank until the first has been written whole.
        if sector == [0; SECTOR] { Ok(None) } else { Err(Error::Damaged) }
    }

    pub fn write(self, area: &Area) -> Result<(), DiskError> {
        let mut words = [MAGIC, FORMAT, self.index_length, 0].map(u64::to_be_bytes);
        words[3] = checksum(words[..3].as_flattened()).to_be_bytes();
        HEADERS.into_iter().try_for_each(|offset| {
            area.flush()?;
            area.write(offset, words.as_flattened())
        })?;
        area.flush()
    }
}
