//! The header of a built image, which lies at the start of its entry stub. Numbers are big-endian.
//!
//! ```text
//! what the format puts first | header and stub | a CD's catalogue | loader | kernel and payload, deflated | padding
//! ```

pub const VERSION: u32 = 2;
/// Version 1 has the same fields, but a boot block cannot call its stub, and its kernel knows nothing of trials.
pub const FIRST_FOR_SLOTS: u32 = 2;
pub const LENGTH: usize = 72;
pub const MAGIC: &[u8; 8] = b"SUNBOOT\0";
const BRANCH_ALWAYS_ANNULLED: u32 = 0x3080_0000;
pub const BRANCH: [u8; 4] = (BRANCH_ALWAYS_ANNULLED | (LENGTH / 4) as u32).to_be_bytes();
/// The `DISK_OFFSET` that makes a stub the boot block of a volume with slots.
pub const IN_SLOTS: usize = 1;
/// What a boot block shows to a stub, and a stub to a kernel, to say that the other registers mean something.
pub const HANDED_OVER: usize = 0x5355_4E00;
/// The loader is no longer than this.
pub const MOST_LOADER: usize = 32 << 10;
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

#[derive(Clone, Copy)]
pub struct Header(pub [u8; LENGTH]);

impl Header {
    /// `None` unless `bytes` start with one, of whatever version.
    pub fn at(bytes: &[u8]) -> Option<Header> {
        bytes
            .first_chunk()
            .filter(|header: &&[u8; LENGTH]| header[field::MAGIC..].starts_with(MAGIC))
            .copied()
            .map(Header)
    }

    pub fn number(&self, at: usize) -> usize {
        u32::from_be_bytes(self.0[at..].as_chunks().0[0]) as usize
    }

    fn long(&self, at: usize) -> u64 {
        u64::from_be_bytes(self.0[at..].as_chunks().0[0])
    }

    pub fn sums(&self) -> [u64; 2] {
        [field::SUM, field::WEIGHTED_SUM].map(|at| self.long(at))
    }

    /// The checksum of the kernel and its payload, which is the same however they are packed.
    pub fn identity(&self) -> u64 {
        self.long(field::UNPACKED_CHECKSUM)
    }
}
