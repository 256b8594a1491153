//! A bootable file that `sunbeam build` has written.

use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use sunbeam_block::SECTOR;
use sunbeam_image::bootable::{Image, Refusal};
use sunbeam_image::header::{FIRST_FOR_SLOTS, field};
use sunbeam_volume::slots::Failure;

use crate::options::{Engine, Run};

pub struct ImageFile {
    pub bytes: Vec<u8>,
    pub image: Image,
}

impl ImageFile {
    pub fn open(path: &Path) -> Result<ImageFile> {
        let open = || {
            ensure!(fs::metadata(path)?.is_file(), "not a file");
            let bytes = fs::read(path)?;
            Ok(ImageFile { image: Image::open(&bytes)?, bytes })
        };
        open().with_context(|| path.display().to_string())
    }

    /// The image that `run` was given, if it was given one.
    pub fn to_run(run: &Run) -> Result<Option<ImageFile>> {
        let [path] = &run.paths[..] else { return Ok(None) };
        let file = match path.is_file().then(|| ImageFile::open(path)) {
            None => return Ok(None),
            Some(Err(error)) if error.downcast_ref() == Some(&Refusal::NotAnImage) => return Ok(None),
            Some(file) => file?,
        };
        ImageFile::check_options(run).map(|()| Some(file))
    }

    /// Refuses what `run` cannot do with an image, be that a file or installed on a disk.
    pub fn check_options(run: &Run) -> Result<()> {
        let common = &run.common;
        ensure!(
            run.eval.is_none()
                && !run.training.is_asked_for()
                && common.files.is_empty()
                && common.cacerts.is_none()
                && common.erl_flags.is_empty()
                && common.engine == Engine::Adaptive,
            "an image's job, files, engine, profile, node name and erl flags are fixed: give them to `sunbeam build`"
        );
        ensure!(common.serial.is_none(), "a board gets an image from `sunbeam netboot`, a CD or a disk");
        ensure!(run.profile.is_none(), "an image has no symbols to profile by: run what it was built from");
        Ok(())
    }

    /// What a boot slot holds of it.
    pub fn for_slot(&self) -> Result<Vec<u8>> {
        let Image { format, header, .. } = &self.image;
        ensure!(header.number(field::VERSION) >= FIRST_FOR_SLOTS as usize, Failure::TooOld);
        let mut bytes = self.bytes[format.header_offset()..][..header.number(field::LENGTH)].to_vec();
        bytes.resize(bytes.len().next_multiple_of(SECTOR), 0);
        Ok(bytes)
    }
}
