//! The a.out header, with which every PROM loads a file or a boot block.

pub const LENGTH: usize = 32;
pub const LOAD_BASE: usize = 0x4000;
/// Sectors 1 to 15, which are all that the firmware loads from a disk.
pub const BOOT_BLOCK_LENGTH: usize = 15 * 512;
const MAGIC: usize = 0x0103_0107;

/// For a file of this length, which is all code.
pub fn header(length: usize) -> [[u8; 4]; LENGTH / 4] {
    [MAGIC, length - LENGTH, 0, 0, 0, LOAD_BASE, 0, 0].map(|word| (word as u32).to_be_bytes())
}
