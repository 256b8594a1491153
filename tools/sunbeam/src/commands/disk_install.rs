//! `sunbeam disk install`.

use crate::image::ImageFile;
use crate::machine::disk::{DiskFile, volume_of};
use anyhow::{Context, Result};
use std::path::Path;
use sunbeam_block::SECTOR;
use sunbeam_volume::slots::{Slots, USUAL_SLOT_BYTES};
use sunbeam_volume::{Place, Survey, survey, take};

pub fn run(path: &Path, image: &Path) -> Result<()> {
    let image = ImageFile::open(image)?.for_slot()?;
    let is_new = !path.try_exists()? || survey(&mut DiskFile::open(path)?) == Ok(Survey::Blank);
    let mut disk = DiskFile::open_or_blank(path)?;
    let refusal = disk.refusal(|| ());
    let mut install = || -> Result<()> {
        let slot_sectors = (USUAL_SLOT_BYTES / SECTOR) as u32;
        let found = volume_of(&mut disk)?;
        let volume = if is_new { take(&mut disk, Place::Whole, slot_sectors)? } else { found };
        let mut slots = Slots::open(&mut disk, &volume)?;
        Ok(slots.write(0, &image).and_then(|()| slots.adopt())?)
    };
    let outcome = install().with_context(|| path.display().to_string());
    refusal.try_recv().map_or(outcome, Err)
}
