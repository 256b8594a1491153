//! What the Ethernet drivers have in common.
//!
//! Frames are copied to and from buffers that stay mapped, so the IOMMU is set once. Whether a frame has left
//! is seen when its buffer's turn comes again.

use crate::dma::SharedMemory;

pub(crate) const SHORTEST_FRAME: usize = 60;
pub const LONGEST_FRAME: usize = 1514;
pub(crate) const CRC_LENGTH: usize = 4;

const DESCRIPTOR_SIZE: usize = 8;
pub(crate) const BUFFER_SIZE: usize = 1536;

/// The chip did not do as it was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stuck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub megabits: u8,
    pub is_full_duplex: bool,
}

pub(crate) const HUB: Mode = Mode { megabits: 10, is_full_duplex: false };

pub trait Card {
    /// The bytes of shared memory that it needs.
    const MEMORY_SIZE: usize;

    /// Resets the chip and sets it going. Waiting frames are lost. Its interrupt must not come meanwhile.
    fn restart(&mut self) -> Result<(), Stuck>;

    /// Suits the chip to the link, if there is one. Nothing can be sent until this has found it.
    fn check_link(&mut self) -> Result<Option<Mode>, Stuck>;

    /// Copies out the oldest frame that fits, and tells its length.
    fn receive(&mut self, room: &mut [u8]) -> Option<usize>;

    fn can_transmit(&self) -> bool;

    /// Drops a frame that is too long, or for which there is no room or no link.
    fn transmit(&mut self, frame: &[u8]);
}

/// Where a ring's parts lie in the shared memory.
pub(crate) struct Ring {
    pub length: usize,
    pub descriptors: usize,
    pub buffers: usize,
}

impl Ring {
    pub const fn descriptor(&self, index: usize) -> usize {
        self.descriptors + index * DESCRIPTOR_SIZE
    }

    pub const fn buffer(&self, index: usize) -> usize {
        self.buffers + index * BUFFER_SIZE
    }

    pub const fn end(&self) -> usize {
        self.buffer(self.length)
    }

    /// Copies a frame into a buffer, and tells its length once padded.
    #[inline]
    pub fn fill(&self, memory: &impl SharedMemory, index: usize, frame: &[u8]) -> usize {
        memory.write(self.buffer(index), frame);
        // Padding must not show what an earlier frame left in the buffer.
        if let Some(padding) = [0; SHORTEST_FRAME].get(frame.len()..) {
            memory.write(self.buffer(index) + frame.len(), padding);
        }
        frame.len().max(SHORTEST_FRAME)
    }
}
