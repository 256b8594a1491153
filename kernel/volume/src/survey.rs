//! Finding out what is on a disk, without writing to it.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use sunbeam_block::{Disk, DiskError, SECTOR};
use sunbeam_image::label::Label;

use crate::{EMPTY_FILES, HEAD, LABEL_NAME, Place, Sector, Volume, header, sealed, signatures};

const UNKNOWN: &str = "unknown data";

/// It prints as what a disk "holds".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Survey {
    /// Its start and its end have only zeros, or what a power cut left of taking it whole and without slots.
    Blank,
    Ours(Volume),
    /// Ours, and what is wrong with it.
    Damaged(&'static str),
    /// Ours, in this version of the format.
    Later(u32),
    Foreign(Foreign),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foreign {
    Labelled { name: String, slices: Vec<Slice> },
    Other(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slice {
    pub number: u8,
    pub sectors: Range<u64>,
    /// What the label says that it is for.
    pub purpose: &'static str,
    /// `None` for the slice that by custom covers all the others.
    pub holds: Option<Survey>,
}

/// If several slices are ours, the first counts.
pub fn survey(disk: &mut dyn Disk) -> Result<Survey, DiskError> {
    let whole = survey_with_slices(disk)?;
    let Survey::Foreign(Foreign::Labelled { slices, .. }) = &whole else { return Ok(whole) };
    let ours = slices.iter().filter_map(|slice| slice.holds.clone()).find(Survey::is_ours);
    Ok(ours.unwrap_or(whole))
}

/// The same, but another system's label is given with all its slices, though one of them be ours.
pub fn survey_with_slices(disk: &mut dyn Disk) -> Result<Survey, DiskError> {
    let all = 0..disk.sectors();
    if all.is_empty() {
        return Ok(Survey::Blank);
    }
    let first = sealed::read(disk, 0)?;
    let label = Label::parse(&first);
    if let Some(label) = &label
        && !label.is_covering(LABEL_NAME)
    {
        return labelled(disk, label);
    }
    Ok(match look_at(disk, Place::Whole, &all)? {
        Survey::Ours(volume) if first != volume.label() => Survey::Damaged("its label is unreadable"),
        Survey::Foreign(Foreign::Other(UNKNOWN)) if label.is_some() => Survey::Damaged(header::UNREADABLE),
        found => found,
    })
}

fn labelled(disk: &mut dyn Disk, label: &Label) -> Result<Survey, DiskError> {
    let mut slices = Vec::new();
    for slice in label.slices() {
        let room = slice.sectors.start.min(disk.sectors())..slice.sectors.end.min(disk.sectors());
        let holds =
            (!slice.is_backup).then(|| look_at(disk, Place::Slice(slice.number), &room)).transpose()?;
        slices.push(Slice { number: slice.number, sectors: slice.sectors, purpose: slice.purpose, holds });
    }
    Ok(Survey::Foreign(Foreign::Labelled { name: label.name().collect(), slices }))
}

fn look_at(disk: &mut dyn Disk, place: Place, room: &Range<u64>) -> Result<Survey, DiskError> {
    // Taking wipes every signature. So one that is there is newer than any header of ours that has survived.
    if let Some(name) = signatures::find(disk, room.start, room.end)? {
        return Ok(Survey::Foreign(Foreign::Other(name)));
    }
    let mut found = None;
    if room.end - room.start >= HEAD {
        let [first, second] = header::COPIES.map(|copy| sealed::read(disk, room.start + copy));
        found = header::read(&[first?, second?], place, room);
    }
    Ok(match found {
        None | Some(Survey::Damaged(_)) if is_blank(disk, place, room)? => Survey::Blank,
        found => found.unwrap_or(Survey::Foreign(Foreign::Other(UNKNOWN))),
    })
}

fn is_blank(disk: &mut dyn Disk, place: Place, room: &Range<u64>) -> Result<bool, DiskError> {
    let begun = Volume::new(place, room.clone(), 0).filter(|_| place == Place::Whole);
    let head_end = room.end.min(room.start + HEAD + EMPTY_FILES);
    // A slice may start with the disk's label.
    let head = room.start.max(u64::from(place != Place::Whole))..head_end;
    for number in head.chain(room.end.saturating_sub(EMPTY_FILES).max(head_end)..room.end) {
        let planned: Sector = match &begun {
            Some(volume) if number == 0 => volume.label(),
            Some(volume) if header::COPIES.contains(&number) => header::write(volume),
            _ => [0; SECTOR],
        };
        let sector = sealed::read(disk, number)?;
        if sector != planned
            && sector.iter().zip(planned).any(|(&byte, planned)| byte != 0 && byte != planned)
        {
            return Ok(false);
        }
    }
    Ok(true)
}

impl Survey {
    pub(crate) fn is_ours(&self) -> bool {
        matches!(self, Survey::Ours(_) | Survey::Damaged(_) | Survey::Later(_))
    }
}

fn megabytes(sectors: &Range<u64>) -> u64 {
    (sectors.end - sectors.start) / ((1 << 20) / SECTOR as u64)
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Survey::Blank => f.write_str("nothing"),
            Survey::Ours(volume) => {
                write!(f, "a Sunbeam volume with {} MB for files", megabytes(&volume.files))?;
                volume
                    .slots()
                    .map_or(Ok(()), |[slot, _]| write!(f, " and two boot slots of {} MB", megabytes(&slot)))
            }
            Survey::Damaged(fault) => write!(f, "a Sunbeam volume that is damaged: {fault}"),
            Survey::Later(version) => {
                write!(f, "a Sunbeam volume of format {version}, which needs a later Sunbeam")
            }
            Survey::Foreign(Foreign::Other(name)) => f.write_str(name),
            Survey::Foreign(Foreign::Labelled { name, slices }) => {
                write!(f, "a Sun label, \"{name}\"")?;
                slices.iter().try_for_each(|Slice { number, sectors, purpose, holds }| {
                    write!(f, "; slice {number} ({purpose}, {} MB)", megabytes(sectors))?;
                    holds.iter().try_for_each(|holds| write!(f, " with {holds}"))
                })
            }
        }
    }
}
