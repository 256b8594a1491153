//! How to know what other systems have put on a disk or a slice.

use sunbeam_block::{Disk, DiskError, SECTOR};

use crate::sealed;

/// A byte's offset, what may be there, and what that means. The first that fits counts.
const SIGNATURES: &[(usize, &[&[u8]], &str)] = &[
    (0, &[b"XFSB"], "an XFS file system"),
    (0, &[b"LUKS\xBA\xBE"], "a LUKS volume"),
    (512, &[b"EFI PART"], "a GPT partition table"),
    (512, &[b"LABELONE"], "an LVM volume"),
    (510, &[b"\x55\xAA"], "an MBR partition table or a PC's boot sector"),
    (1080, &[b"\x53\xEF"], "an ext2, ext3 or ext4 file system"),
    (4086, &[b"SWAPSPACE2"], "Linux swap space"),
    (8182, &[b"SWAPSPACE2"], "Linux swap space"),
    (9564, &[b"\0\x01\x19\x54", b"\x54\x19\x01\0", b"\0\xDE\xCA\xDE"], "a UFS file system"),
    (16384, &[b"\x01\0\0\0\0\0\0\0\0\0\0\x01", b"\x01\x01\0\0\0\0\0\0\0\0\0\x01"], "a ZFS pool"),
    (32769, &[b"CD001"], "an ISO 9660 image"),
    (65600, &[b"_BHRfS_M"], "a Btrfs file system"),
    (66908, &[b"\x19\x54\x01\x19", b"\x19\x01\x54\x19"], "a UFS2 file system"),
];

pub fn find(disk: &mut dyn Disk, start: u64, end: u64) -> Result<Option<&'static str>, DiskError> {
    for (offset, forms, name) in SIGNATURES {
        let number = start + (offset / SECTOR) as u64;
        if number < end {
            let sector = sealed::read(disk, number)?;
            if forms.iter().any(|form| sector[offset % SECTOR..].starts_with(form)) {
                return Ok(Some(name));
            }
        }
    }
    Ok(None)
}
