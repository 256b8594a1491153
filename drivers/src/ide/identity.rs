//! What an ATA disk answers to IDENTIFY DEVICE.

use sunbeam_block::SECTOR;

use super::registers::FLUSH_CACHE;
use crate::disk::Identity;

const MODEL: usize = 27;
const CAPABILITIES: usize = 49;
const SECTORS: usize = 60;
const MULTIWORD_DMA_MODES: usize = 63;
const FEATURES: usize = 82;
const COMMANDS: usize = 83;
const FAR_SECTORS: usize = 100;
const SECTOR_FORMAT: usize = 106;
const WORDS_IN_SECTOR: usize = 117;

#[derive(Clone, Copy, Default)]
pub struct Abilities {
    /// The fastest of multiword DMA.
    pub dma_mode: u8,
    pub has_cache: bool,
    /// The command for it.
    pub flush: Option<u8>,
}

/// `None` for a disk that lacks DMA or sector numbers, or whose sectors are of another size.
pub fn parse(words: &[u16; 256]) -> Option<(Identity, Abilities)> {
    let number = |start: usize, count| {
        words[start..start + count].iter().rfold(0, |number, &word| number << 16 | u64::from(word))
    };
    let has = |word: usize, bit: u8| words[word] >> bit & 1 == 1;
    // Older disks leave the later words all zeros or all ones.
    let is_valid = |word: usize| words[word] >> 14 == 1;

    let has_dma_and_sector_numbers = has(CAPABILITIES, 8) && has(CAPABILITIES, 9);
    let has_long_sectors =
        is_valid(SECTOR_FORMAT) && has(SECTOR_FORMAT, 12) && number(WORDS_IN_SECTOR, 2) != SECTOR as u64 / 2;
    let is_large = is_valid(COMMANDS) && has(COMMANDS, 10);
    let sectors = if is_large { number(FAR_SECTORS, 3) } else { number(SECTORS, 2).min((1 << 28) - 1) };
    let flush = FLUSH_CACHE[usize::from(is_large && has(COMMANDS, 13))];
    let abilities = Abilities {
        dma_mode: (words[MULTIWORD_DMA_MODES] & 7).checked_ilog2()? as u8,
        has_cache: is_valid(COMMANDS) && has(FEATURES, 5),
        flush: (is_valid(COMMANDS) && has(COMMANDS, 12)).then_some(flush),
    };
    let name: [[u8; 2]; 20] = core::array::from_fn(|index| words[MODEL + index].to_be_bytes());
    (has_dma_and_sector_numbers && !has_long_sectors && sectors > 0)
        .then(|| (Identity::new(sectors, name.as_flattened()), abilities))
}
