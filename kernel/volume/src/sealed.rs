//! Sectors that show whether they were written whole: two sums (8 bytes each), then all that they cover.

use sunbeam_block::{Disk, DiskError, SECTOR};

use crate::Sector;

const MAGIC: usize = 16;
/// Where the fields start that follow the magic.
pub const FIELDS: usize = 24;

/// The sums are an image's, so that the boot block checks both with one loop.
pub fn seal(magic: &[u8; 8], fields: &[(usize, &[u8])]) -> Sector {
    let mut sector = [0; SECTOR];
    for (at, field) in fields.iter().chain(&[(MAGIC, &magic[..])]) {
        sector[*at..][..field.len()].copy_from_slice(field);
    }
    let sums = sums(&sector);
    sector[..MAGIC].copy_from_slice(sums.as_flattened());
    sector
}

fn sums(sector: &Sector) -> [[u8; 8]; 2] {
    sunbeam_image::sums(&sector[MAGIC..]).map(u64::to_be_bytes)
}

pub fn has_magic(sector: &Sector, magic: &[u8; 8]) -> bool {
    sector[MAGIC..].starts_with(magic)
}

pub fn is_sound(sector: &Sector, magic: &[u8; 8]) -> bool {
    has_magic(sector, magic) && sector.starts_with(sums(sector).as_flattened())
}

pub fn field<const N: usize>(sector: &Sector, at: usize) -> [u8; N] {
    sector[at..].as_chunks().0[0]
}

/// A bad block reads as ones, which is neither blank nor anything that is looked for.
pub fn read(disk: &mut dyn Disk, number: u64) -> Result<Sector, DiskError> {
    let mut sector = [0; SECTOR];
    match disk.read(number, &mut sector) {
        Err(DiskError::BadBlock) => Ok([0xFF; SECTOR]),
        result => result.map(|()| sector),
    }
}
