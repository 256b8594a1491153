//! Counts of the blocks in use, for `erlang:system_info({allocator, _})`.

#![deny(unsafe_code)]

use sunbeam_platform::BlockUse;

use crate::PAGE_SIZE;

pub struct Tally(pub BlockUse);

impl Tally {
    pub const NONE: Tally =
        Tally(BlockUse { blocks: [0; 2], bytes: [0; 2], carriers: [0; 2], carrier_bytes: [0; 2] });

    /// The figures are in the order of [`BlockUse`]'s fields.
    #[inline(always)]
    pub fn set(&mut self, figures: [usize; 4]) {
        self.update(figures, |_, figure| figure);
    }

    /// For a block that has a run of pages to itself.
    #[inline(always)]
    pub fn add_run(&mut self, bytes: usize) {
        self.update(run(bytes), usize::wrapping_add);
    }

    #[inline(always)]
    pub fn remove_run(&mut self, bytes: usize) {
        self.update(run(bytes), usize::wrapping_sub);
    }

    #[inline(always)]
    fn update(&mut self, figures: [usize; 4], combine: fn(usize, usize) -> usize) {
        let BlockUse { blocks, bytes, carriers, carrier_bytes } = &mut self.0;
        for ([now, most], figure) in [blocks, bytes, carriers, carrier_bytes].into_iter().zip(figures) {
            *now = combine(*now, figure);
            *most = (*most).max(*now);
        }
    }
}

#[inline(always)]
fn run(bytes: usize) -> [usize; 4] {
    [1, bytes, 1, bytes.next_multiple_of(PAGE_SIZE)]
}
