//! Writes all free memory, and reads it back.

use alloc::vec::Vec;
use core::hint::black_box;

use super::Report;
use crate::memory::physical_address;

const BLOCK_WORDS: usize = 8 << 10;

pub fn check(report: &mut Report) {
    let mut blocks = Vec::with_capacity(crate::memory::usage().total / (8 * BLOCK_WORDS));
    while let mut block = Vec::<usize>::new()
        && block.try_reserve_exact(BLOCK_WORDS).is_ok()
    {
        block.resize(BLOCK_WORDS, 0);
        blocks.push(block);
    }
    // Its own address tells a word from all others, and the two patterns try each bit both ways.
    let wrong = [0, !0].into_iter().find_map(|mask| {
        let pattern = |word: &usize| (&raw const *word).addr() ^ mask;
        blocks.iter_mut().flatten().for_each(|word| *word = pattern(word));
        let word = black_box(&blocks).iter().flatten().find(|&word| *word != pattern(word))?;
        Some((physical_address((&raw const *word).addr()), *word ^ pattern(word)))
    });
    let kilobytes = blocks.len() * BLOCK_WORDS * 8 / 1024;
    drop(blocks);
    match wrong {
        None => report.add(true, "memory", format_args!("{kilobytes} KB")),
        Some((address, bits)) => report.add(false, "memory", format_args!("bits {bits:#x} at {address:#x}")),
    }
}
