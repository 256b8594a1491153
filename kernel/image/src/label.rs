//! The Sun label in a disk's first sector, which divides it into eight slices.

use core::ops::Range;

const LENGTH: usize = 512;
const SLICES: usize = 8;
/// The sectors of a track in our own labels.
pub const TRACK: usize = 64;

/// Where each field is.
mod field {
    pub const VERSION: usize = 128;
    pub const SLICE_COUNT: usize = 140;
    /// For each slice, a tag and flags.
    pub const TAGS: usize = 142;
    pub const SANITY: usize = 188;
    pub const SPEED: usize = 420;
    pub const ALL_CYLINDERS: usize = 422;
    pub const INTERLEAVE: usize = 430;
    pub const CYLINDERS: usize = 432;
    pub const HEADS: usize = 436;
    pub const TRACK: usize = 438;
    /// For each slice, its first cylinder and its count of sectors.
    pub const EXTENTS: usize = 444;
    pub const MAGIC: usize = 508;
    pub const PARITY: usize = 510;
}

const MAGIC: u16 = 0xDABE;
const PURPOSES: [&str; 9] = ["unassigned", "boot", "root", "swap", "usr", "backup", "stand", "var", "home"];
const ROOT: u16 = 2;
const BACKUP: u16 = 5;

/// A label each of whose slices is the whole disk: a PROM boots `a` of a disk, and `f` of a CD.
pub fn covering(name: &str, sectors: u64) -> [u8; LENGTH] {
    let tracks = sectors.min(u32::MAX.into()) / TRACK as u64;
    let heads = tracks.div_ceil(u16::MAX.into()).max(1);
    let cylinders = tracks / heads;
    let mut label = [0; LENGTH];
    let mut put = |at: usize, field: &[u8]| label[at..][..field.len()].copy_from_slice(field);
    put(0, name.as_bytes());
    put(field::VERSION, &1u32.to_be_bytes());
    put(field::SANITY, &0x600D_DEEEu32.to_be_bytes());
    for slice in 0..SLICES {
        put(field::TAGS + 4 * slice, &ROOT.to_be_bytes());
        put(field::EXTENTS + 8 * slice + 4, &((cylinders * heads) as u32 * TRACK as u32).to_be_bytes());
    }
    for (at, number) in [
        (field::SLICE_COUNT, SLICES as u16),
        (field::SPEED, 300),
        (field::ALL_CYLINDERS, cylinders as u16),
        (field::INTERLEAVE, 1),
        (field::CYLINDERS, cylinders as u16),
        (field::HEADS, heads as u16),
        (field::TRACK, TRACK as u16),
        (field::MAGIC, MAGIC),
    ] {
        put(at, &number.to_be_bytes());
    }
    let parity = parity(&label).to_be_bytes();
    label[field::PARITY..].copy_from_slice(&parity);
    label
}

fn parity(label: &[u8; LENGTH]) -> u16 {
    label.as_chunks().0.iter().fold(0, |parity, &half| parity ^ u16::from_be_bytes(half))
}

/// A sector with a label's magic and parity. Its slices may overlap, and may pass the end of the disk.
pub struct Label<'a>(&'a [u8; LENGTH]);

pub struct Slice {
    pub number: u8,
    pub sectors: Range<u64>,
    pub purpose: &'static str,
    /// Whether it is only a name for the whole disk.
    pub is_backup: bool,
}

impl<'a> Label<'a> {
    pub fn parse(sector: &'a [u8; LENGTH]) -> Option<Label<'a>> {
        Some(Label(sector)).filter(|label| label.half(field::MAGIC) == MAGIC && parity(sector) == 0)
    }

    fn half(&self, at: usize) -> u16 {
        u16::from_be_bytes(self.0[at..].as_chunks().0[0])
    }

    fn word(&self, at: usize) -> u64 {
        u32::from_be_bytes(self.0[at..].as_chunks().0[0]).into()
    }

    /// What a terminal would act on becomes a question mark.
    pub fn name(&self) -> impl Iterator<Item = char> {
        let bytes = self.0[..field::VERSION].iter().take_while(|&&byte| byte != 0);
        bytes.map(|&byte| if matches!(byte, b' '..=b'~') { byte.into() } else { '?' })
    }

    /// Those that are not empty.
    pub fn slices(&self) -> impl Iterator<Item = Slice> {
        let cylinder = u64::from(self.half(field::HEADS)) * u64::from(self.half(field::TRACK));
        let slices = (0..SLICES).map(move |index| {
            let (tag, extent) = (self.half(field::TAGS + 4 * index), field::EXTENTS + 8 * index);
            let start = (self.word(extent) * cylinder).min(u64::MAX / 2);
            Slice {
                number: index as u8,
                sectors: start..start + self.word(extent + 4),
                purpose: PURPOSES.get(usize::from(tag)).unwrap_or(&"other"),
                // Older labels have no tags.
                is_backup: start == 0 && (tag == BACKUP || (tag == 0 && index == 2)),
            }
        });
        slices.filter(|slice| !slice.sectors.is_empty())
    }

    /// Whether it has this name and, like those that [`covering`] makes, no slice but the whole disk.
    pub fn is_covering(&self, name: &str) -> bool {
        let extents = self.0[field::EXTENTS..field::MAGIC].as_chunks::<8>().0;
        self.name().eq(name.chars()) && extents.iter().all(|extent| *extent == extents[0])
    }
}
