//! Runs the allocator on an arena with a hole in it.

use std::alloc::{GlobalAlloc, Layout};
use std::collections::BTreeMap;
use std::iter;
use std::ops::Range;
use std::sync::Mutex;

use sunbeam_memory::{Allocator, PAGE_SIZE, PIECE_SIZE};

const MB: usize = 1 << 20;

struct Arena {
    allocator: Allocator,
    ranges: [Range<usize>; 2],
}

/// Holds the same byte throughout, so that any overlap with another block shows.
struct Block<'a> {
    arena: &'a Arena,
    start: *mut u8,
    layout: Layout,
    byte: u8,
}

impl Arena {
    fn new() -> Self {
        let start = vec![0xaa_u8; 9 * MB].leak().as_mut_ptr().expose_provenance().next_multiple_of(PAGE_SIZE);
        let ranges = [start..start + MB, start + 2 * MB..start + 8 * MB];
        // SAFETY: the memory is leaked, and each test has its own allocator.
        unsafe {
            let allocator = Allocator::new();
            allocator.manage(&ranges).unwrap();
            Self { allocator, ranges }
        }
    }

    fn block(&self, size: usize, align: usize, byte: u8) -> Option<Block<'_>> {
        let layout = Layout::from_size_align(size, align).unwrap();
        // SAFETY: no test asks for an empty block.
        let start = unsafe { self.allocator.alloc(layout) };
        let mut block = (!start.is_null()).then(|| Block { arena: self, start, layout, byte })?;
        block.bytes().fill(byte);
        Some(block)
    }
}

impl Block<'_> {
    fn bytes(&mut self) -> &mut [u8] {
        let (start, end) = (self.start.addr(), self.start.addr() + self.layout.size());
        assert!(start.is_multiple_of(self.layout.align()));
        assert!(self.arena.ranges.iter().any(|range| range.start <= start && end <= range.end));
        // SAFETY: the block lies in the arena.
        unsafe { std::slice::from_raw_parts_mut(self.start, self.layout.size()) }
    }

    fn resize(&mut self, size: usize) {
        // SAFETY: the block is live, with this layout.
        let start = unsafe { self.arena.allocator.realloc(self.start, self.layout, size) };
        if !start.is_null() {
            let (kept, byte) = (size.min(self.layout.size()), self.byte);
            (self.start, self.layout) = (start, Layout::from_size_align(size, self.layout.align()).unwrap());
            self.bytes()[kept..].fill(byte);
        }
    }
}

impl Drop for Block<'_> {
    fn drop(&mut self) {
        let expected = vec![self.byte; self.layout.size()];
        assert!(self.bytes() == expected);
        // SAFETY: the block is live, with this layout.
        unsafe { self.arena.allocator.dealloc(self.start, self.layout) }
    }
}

#[test]
fn random_use_keeps_blocks_apart_and_loses_nothing() {
    let arena = Arena::new();
    let free = arena.allocator.free_bytes();
    let mut seed = 1u64;
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % limit
    };
    let mut blocks: Vec<Option<Block>> = iter::repeat_with(|| None).take(500).collect();
    for _ in 0..30_000 {
        let magnitude = below(19);
        let size = 1 + below(1 << magnitude);
        let align = if below(8) == 0 { 1 << below(18) } else { 8 };
        match &mut blocks[below(500)] {
            Some(block) if below(2) == 0 => block.resize(size),
            slot => *slot = arena.block(size, align, below(256) as u8),
        }
    }
    drop(blocks);
    assert_eq!(arena.allocator.free_bytes(), free);
    assert!(arena.block(6 * MB, 8, 0).is_some());
}

#[test]
fn small_blocks_fill_memory_and_give_it_back() {
    let arena = Arena::new();
    let blocks: Vec<_> = iter::from_fn(|| arena.block(48, 8, 1)).collect();
    assert!(blocks.len() * 48 > 7 * MB / 100 * 99);
    assert!(arena.block(MB, 8, 2).is_none());
    drop(blocks);
    assert!(arena.block(6 * MB, 8, 2).is_some());
}

#[test]
fn a_large_block_grows_and_shrinks_in_place() {
    let arena = Arena::new();
    let mut block = arena.block(2 * MB, 8, 3).unwrap();
    let (start, free) = (block.start, arena.allocator.free_bytes());
    block.resize(5 * MB);
    assert_eq!((block.start, arena.allocator.free_bytes()), (start, free - 3 * MB));
    block.resize(MB);
    assert_eq!((block.start, arena.allocator.free_bytes()), (start, free + MB));
}

#[test]
fn absurd_sizes_fail() {
    let arena = Arena::new();
    let mut block = arena.block(MB, 8, 4).unwrap();
    block.resize(isize::MAX as usize - 7);
    assert_eq!(block.layout.size(), MB);
    assert!(arena.block(isize::MAX as usize, 1, 0).is_none());
}

/// Nothing is mapped here, so the blocks in the window are never touched.
#[test]
fn bytes_are_made_of_pieces_when_no_run_is_long_enough() {
    static MAPPED: Mutex<BTreeMap<usize, usize>> = Mutex::new(BTreeMap::new());
    let mapped = || Vec::from_iter(MAPPED.lock().unwrap().keys().map(|page| (page - MB) / PIECE_SIZE));
    let (arena, bytes) = (Arena::new(), |size| Layout::from_size_align(size, 1).unwrap());
    let allocator = &arena.allocator;
    // SAFETY: each block is resized and freed with its layout.
    unsafe {
        allocator.open_window(MB..9 * MB, |page, piece| {
            let mut mapped = MAPPED.lock().unwrap();
            match piece {
                Some(piece) => assert!(piece % PIECE_SIZE == 0 && mapped.insert(page, piece).is_none()),
                None => assert!(mapped.remove(&page).is_some()),
            }
        });
        let first = arena.block(5 * MB / 2, 8, 1);
        let _between = arena.block(MB, 8, 2).unwrap();
        drop(first);
        let free = allocator.free_bytes();
        assert!(arena.block(3 * MB, 8, 0).is_none());

        let block = allocator.alloc(bytes(3 * MB));
        assert_eq!(
            (block.addr(), mapped(), allocator.free_bytes()),
            (MB, vec![0, 1, 2, 3, 4, 5], free - 3 * MB)
        );
        assert!(allocator.alloc(bytes(free - 3 * MB)).is_null());
        assert!(allocator.resize_in_place(block, 3 * MB, 3 * MB + 1));
        assert!(!allocator.resize_in_place(block, 3 * MB + 1, free));
        assert_eq!(mapped().len(), 7);
        assert!(allocator.resize_in_place(block, 3 * MB + 1, MB));
        assert_eq!(mapped(), [0, 1]);
        allocator.dealloc(block, bytes(MB));
        assert_eq!((mapped(), allocator.free_bytes()), (vec![], free));
    }
}
