//! Long blocks made of scattered pieces of RAM, which the MMU lines up in a window of spare addresses.

#![deny(unsafe_code)]

use core::ops::Range;
use core::ptr;

use crate::PAGE_SIZE;
use crate::pages::Pages;
use crate::slabs::Slabs;

/// A page size of the MMU, so a piece is aligned to it.
pub const PIECE_SIZE: usize = 512 << 10;
const PIECE_PAGES: usize = PIECE_SIZE / PAGE_SIZE;

/// Page 0 is never handed out.
const EMPTY: u32 = 0;

/// Makes the piece at the second address appear at the first, or else nothing.
pub type MapPiece = fn(usize, Option<usize>);

pub struct Window {
    start: usize,
    /// For each place in the window, the first page of the piece that is there.
    places: &'static mut [u32],
    map: MapPiece,
}

impl Window {
    /// `places` must be all zeros.
    pub const fn new(start: usize, places: &'static mut [u32], map: MapPiece) -> Window {
        Window { start, places, map }
    }

    #[inline(always)]
    pub fn contains(&self, block: *mut u8) -> bool {
        block.addr().wrapping_sub(self.start) < self.places.len() * PIECE_SIZE
    }

    #[cold]
    pub fn take(&mut self, size: usize, pages: &mut Pages, slabs: &Slabs) -> Option<*mut u8> {
        let (count, mut empty) = (size.div_ceil(PIECE_SIZE), 0);
        let last = self.places.iter().position(|&page| {
            empty = if page == EMPTY { empty + 1 } else { 0 };
            empty == count
        })?;
        let block = ptr::with_exposed_provenance_mut(self.address(last + 1 - count));
        self.resize(block, [0, size], pages, slabs).then_some(block)
    }

    /// Tells whether it could. To no bytes frees the block.
    #[cold]
    pub fn resize(&mut self, block: *mut u8, sizes: [usize; 2], pages: &mut Pages, slabs: &Slabs) -> bool {
        let first = (block.addr() - self.start) / PIECE_SIZE;
        let [old_end, new_end] = sizes.map(|size| first + size.div_ceil(PIECE_SIZE));
        self.clear(new_end..old_end, pages);
        for place in old_end..new_end {
            let is_empty = self.places.get(place) == Some(&EMPTY);
            let piece = is_empty.then(|| pages.take(PIECE_PAGES, |run| slabs.align(run.start, PIECE_SIZE)));
            let Some(page) = piece.flatten() else {
                self.clear(old_end..place, pages);
                return false;
            };
            self.places[place] = page as u32;
            (self.map)(self.address(place), Some(slabs.address(page).addr()));
        }
        true
    }

    fn clear(&mut self, places: Range<usize>, pages: &mut Pages) {
        for place in places {
            (self.map)(self.address(place), None);
            let page = core::mem::replace(&mut self.places[place], EMPTY) as usize;
            pages.release(page..page + PIECE_PAGES);
        }
    }

    fn address(&self, place: usize) -> usize {
        self.start + place * PIECE_SIZE
    }
}
