//! Size classes: every 8 bytes up to 128, then four to each doubling.
//!
//! A size that is a multiple of some alignment gets a class that is one too. Slabs are aligned to
//! match, so rounding the size up is all that alignment takes.

#![deny(unsafe_code)]

use crate::PAGE_SIZE;

pub const GRAIN: usize = 8;
pub const LARGEST: usize = 32 << 10;
pub const COUNT: usize = 48;

#[derive(Clone, Copy)]
pub struct Class {
    pub size: usize,
    pub slab_pages: usize,
    pub slab_blocks: usize,
}

impl Class {
    /// With the shortest slab that wastes at most an eighth.
    const fn new(size: usize) -> Self {
        let mut slab = PAGE_SIZE;
        while slab % size > slab / 8 {
            slab += PAGE_SIZE;
        }
        Self { size, slab_pages: slab / PAGE_SIZE, slab_blocks: slab / size }
    }
}

pub static CLASSES: [Class; COUNT] = {
    let mut classes = [Class::new(GRAIN); COUNT];
    let mut index = 1;
    while index < COUNT {
        let size = classes[index - 1].size;
        let step = if size < 128 { GRAIN } else { (1 << size.ilog2()) / 4 };
        classes[index] = Class::new(size + step);
        index += 1;
    }
    classes
};

/// The class of each size, by the number of its last grain.
pub const BY_GRAIN: [u8; LARGEST / GRAIN] = {
    let mut table = [0; LARGEST / GRAIN];
    let (mut grain, mut class) = (0, 0);
    while grain < table.len() {
        if grain * GRAIN >= CLASSES[class].size {
            class += 1;
        }
        table[grain] = class as u8;
        grain += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_fit_closely_and_keep_alignment() {
        for size in (GRAIN..=LARGEST).step_by(GRAIN) {
            let class = CLASSES[usize::from(BY_GRAIN[(size - 1) / GRAIN])];
            assert!((size..=size + size / 4).contains(&class.size));
            assert!(class.size.trailing_zeros() >= size.trailing_zeros());
        }
    }
}
