//! Lines up banks of RAM, whatever their physical addresses, in one stretch of virtual addresses.

#![deny(unsafe_code)]

use core::ops::Range;

use heapless::Vec;

use crate::PAGE_SIZE;

pub const FRAME_SIZE: usize = 4 << 20;
const FRAME: u64 = FRAME_SIZE as u64;

/// 1.75 GB less a frame. The second mapping of more would reach the firmware, at 0xf0000000.
const MAX_FRAMES: usize = 447;

pub struct RamMap {
    /// Physical addresses, in the order in which they are to be mapped.
    pub frames: Vec<u64, MAX_FRAMES>,
    /// Unused virtual addresses, in whole pages and in ascending order.
    pub free: Vec<Range<usize>, 128>,
    /// The bytes that the firmware leaves us, those of the image included.
    pub usable: usize,
}

impl RamMap {
    /// Plans a mapping from the address `start`, where the frames of `image` already are. The image and
    /// the `available` banks are given by physical address, and may overlap.
    pub fn new(start: usize, image: Range<u64>, available: &[Range<u64>]) -> Self {
        let mut banks: Vec<_, 128> = available.iter().take(128).cloned().collect();
        banks.sort_unstable_by_key(|bank| bank.start);

        let mut map =
            Self { frames: Vec::new(), free: Vec::new(), usable: (image.end - image.start) as usize };
        // The firmware sits at the top of the last bank, so that this order leaves no hole for it.
        for frame in frames_of(&image).chain(banks.iter().flat_map(frames_of)) {
            let address = start + map.frames.len() * FRAME_SIZE;
            if map.frames.contains(&frame) || map.frames.push(frame).is_err() {
                continue;
            }
            for bank in &banks {
                let (low, high) = (bank.start.max(frame), bank.end.min(frame + FRAME));
                for part in [low..high.min(image.start), low.max(image.end)..high] {
                    if !part.is_empty() {
                        map.add(
                            address + (part.start - frame) as usize..address + (part.end - frame) as usize,
                        );
                    }
                }
            }
        }
        map.usable += map.free.iter().map(Range::len).sum::<usize>();
        map
    }

    /// Takes `size` bytes, aligned to their size, from as high up as possible.
    pub fn set_aside(&mut self, size: usize) -> Option<usize> {
        let top = |range: &Range<usize>| range.end / size * size;
        let index = self.free.iter().rposition(|range| top(range) >= range.start + size)?;
        let range = self.free.remove(index);
        let start = top(&range) - size;
        for rest in [start + size..range.end, range.start..start] {
            if !rest.is_empty() {
                self.free.insert(index, rest).ok()?;
            }
        }
        Some(start)
    }

    fn add(&mut self, range: Range<usize>) {
        let range = range.start.next_multiple_of(PAGE_SIZE)..range.end / PAGE_SIZE * PAGE_SIZE;
        match self.free.last_mut() {
            _ if range.is_empty() => {}
            Some(last) if last.end == range.start => last.end = range.end,
            // A list too broken up to fit loses its last pieces.
            _ => _ = self.free.push(range),
        }
    }
}

fn frames_of(range: &Range<u64>) -> impl Iterator<Item = u64> + use<> {
    (range.start / FRAME * FRAME..range.end).step_by(FRAME_SIZE)
}

#[cfg(test)]
#[expect(clippy::single_range_in_vec_init)]
mod tests {
    use super::*;

    #[test]
    fn ram_below_the_image_comes_after_it() {
        let map = RamMap::new(FRAME_SIZE, 0x40_4000..0x90_0001, &[0..0xf8_0000]);
        assert_eq!(map.frames, [0x40_0000, 0x80_0000, 0, 0xc0_0000]);
        assert_eq!(map.free, [0x40_0000..0x40_4000, 0x90_2000..0x138_0000]);
        assert_eq!(map.usable, 0xf8_0000 - (PAGE_SIZE - 1));
    }

    #[test]
    fn gaps_between_banks_close_up() {
        let banks = [0x2000_0000..0x2050_0000, 0x2060_0000..0x2070_0000, 0x1020_0000..0x1080_0000];
        let mut map = RamMap::new(FRAME_SIZE, 0x1000_4000..0x1020_0000, &banks);
        assert_eq!(map.frames, [0x1000_0000, 0x1040_0000, 0x2000_0000, 0x2040_0000]);
        assert_eq!(map.free, [0x60_0000..0x110_0000, 0x120_0000..0x130_0000]);
        assert_eq!(map.set_aside(0x20_0000), Some(0xe0_0000));
        assert_eq!(map.free, [0x60_0000..0xe0_0000, 0x100_0000..0x110_0000, 0x120_0000..0x130_0000]);
    }

    #[test]
    fn ram_beyond_the_address_space_is_left_out() {
        let map = RamMap::new(FRAME_SIZE, 0..FRAME, &[0..1 << 32]);
        assert_eq!(map.free, [0x80_0000..0x7000_0000]);
    }
}
