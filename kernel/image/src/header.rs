//! The header of a built image, which lies at the start of its entry stub. Numbers are big-endian.
//!
//! ```text
//! what the format puts first | header and stub | a CD's catalogue | loader | kernel and payload, deflated | padding
//! ```

pub const VERSION: u32 = 1;
pub const LENGTH: usize = 72;
/// The sums cover everything from here to the end of the file.
pub const SUMMED: usize = field::MAGIC;

/// Where QEMU's `-kernel` puts an image.
pub const QEMU_PHYSICAL: usize = 0x40_4000;

/// Where each field is. Offsets and `LENGTH` count from the header.
pub mod field {
    /// An instruction that branches over the header.
    pub const BRANCH: usize = 0;
    pub const VERSION: usize = 4;
    pub const SUM: usize = 8;
    pub const WEIGHTED_SUM: usize = 16;
    pub const MAGIC: usize = 24;
    pub const LENGTH: usize = 32;
    /// Where the header is on its disk. Zero if the firmware loads the whole file.
    pub const DISK_OFFSET: usize = 36;
    pub const LOADER_OFFSET: usize = 40;
    pub const PACKED_OFFSET: usize = 44;
    pub const PACKED_LENGTH: usize = 48;
    pub const UNPACKED_LENGTH: usize = 52;
    /// Where the payload starts, once unpacked.
    pub const PAYLOAD_OFFSET: usize = 56;
    /// How far into a 4 MB frame the kernel must start.
    pub const FRAME_OFFSET: usize = 60;
    pub const UNPACKED_CHECKSUM: usize = 64;
}
