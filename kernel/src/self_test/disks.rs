//! Checks of the disks. They only read, unless a disk's first bytes ask for more.

use alloc::vec::Vec;
use alloc::{format, vec};

use sunbeam_block::{Disk, DiskError, SECTOR};

use super::{Matched, Report};
use crate::drives::{self, Drive};
use crate::{interrupts, time};

const CONSENT: &[u8] = b"Sunbeam's self-test may overwrite this disk.";
/// More than a command moves, and no multiple of that.
const TRIAL_SECTORS: usize = 601;

fn wait(deadline: u64) {
    while time::now() < deadline && !drives::has_interrupted() {
        time::idle();
    }
}

pub fn check(report: &mut Report) {
    let drives = drives::find(wait);
    if drives.is_empty() {
        report.add(Matched::Untested, "disk", "none that has a driver");
    }
    for mut drive in drives {
        let (is_right, finding) = match try_out(&mut drive) {
            Ok(_) if !drives::interrupt().is_some_and(interrupts::has_come) => {
                (false, "does not interrupt".into())
            }
            Ok(None) => (true, "reads".into()),
            Ok(Some(true)) => (true, "reads and writes".into()),
            Ok(Some(false)) => (false, "reads what was not written".into()),
            Err(error) => (false, format!("{error:?}")),
        };
        let finding =
            format_args!("{}, {} sectors, {}: {finding}", drive.model(), drive.sectors(), drive.path());
        report.add(is_right, &format!("disk {}", drive.name()), finding);
    }
}

/// If the disk may be written, tells whether both its ends keep what they are given.
fn try_out(drive: &mut Drive) -> Result<Option<bool>, DiskError> {
    let mut sector = [0; SECTOR];
    drive.read(drive.sectors() - 1, &mut sector)?;
    drive.read(0, &mut sector)?;
    if !sector.starts_with(CONSENT) {
        return Ok(None);
    }
    let (length, mut is_kept) = (TRIAL_SECTORS * SECTOR, true);
    for start in [1, drive.sectors().saturating_sub(TRIAL_SECTORS as u64)] {
        // Each word holds its own place on the disk.
        let place = start * SECTOR as u64;
        let written = Vec::from_iter((place..).step_by(8).take(length / 8).map(u64::to_be_bytes));
        let mut read = vec![0; 1 + length];
        drive.write(start, written.as_flattened())?;
        drive.flush()?;
        drive.read(start, &mut read[1..])?;
        is_kept &= read[1..] == *written.as_flattened();
    }
    Ok(Some(is_kept))
}
