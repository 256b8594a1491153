//! How large the generations are made. All sizes are in words.

use sunbeam_platform::memory;

use crate::Global;

/// Half of the Ultra 1's external cache.
const ROOMY_NURSERY: usize = 32 * 1024;
/// The nursery of a process whose terms keep surviving grows to this.
const LARGEST_NURSERY: usize = 256 * 1024;
const SMALLEST_NURSERY: usize = 64;
/// Below this, a collection costs more than its copying, so the nursery grows faster.
const SMALL_NURSERY: usize = 512;
const LARGE_TERM: usize = 1024;

pub(super) const LEAST_OVERDRAWN: usize = ROOMY_NURSERY;

pub(super) const SHARED_BYTES_PER_COLLECTION: usize = 1 << 20;

/// What all nurseries together may still grow by. Below zero, they shrink as they are collected.
static NURSERY_BUDGET: Global<isize> = Global::new(0);

static IS_EAGER: Global<bool> = Global::new(false);

/// A test mode: a collection leaves only the room that was asked for, so the next comes at the first chance.
pub fn collect_eagerly(is_eager: bool) {
    IS_EAGER.with(|mode| *mode = is_eager);
}

#[inline(always)]
pub(super) fn is_eager() -> bool {
    IS_EAGER.with(|mode| *mode)
}

/// Lets the nurseries take this many more bytes.
pub fn set_nursery_budget(bytes: usize) {
    account_nursery(bytes / size_of::<u64>(), 0);
}

#[inline(always)]
pub(super) fn account_nursery(before: usize, after: usize) {
    NURSERY_BUDGET.with(|budget| *budget += before as isize - after as isize);
}

/// The next nursery of a process that has filled one of `current` words.
#[inline]
pub(super) fn nursery_words(current: usize, survivors: usize, roots: usize) -> usize {
    let budget = NURSERY_BUDGET.with(|budget| *budget);
    let ceiling = if survivors > current / 8 { LARGEST_NURSERY } else { ROOMY_NURSERY };
    let words = if budget < 0 || current > LARGEST_NURSERY {
        current / 2
    } else if current < ceiling && current as isize <= budget {
        let grown = current * if current < SMALL_NURSERY { 4 } else { 2 };
        // A large message says at once how much the process deals in.
        grown.max(survivors.next_power_of_two().min(ceiling).min(budget as usize))
    } else {
        current
    };
    // Every collection walks the whole stack, so a deep one must make them rare.
    if words < roots { roots.next_power_of_two() } else { words.max(SMALLEST_NURSERY) }
}

/// The sizes to try for a chunk. Even the last grows with the young generation, so that there are few.
#[inline]
pub(super) fn chunk_words(need: usize, young: usize) -> [usize; 3] {
    let spare = (young / 2).clamp(SMALLEST_NURSERY, LARGEST_NURSERY.max(young / 16));
    [need + spare, need + spare / 4, need.max(young / 64)]
}

/// Room for `live` to double, and then for a whole nursery to survive.
#[inline]
pub(super) fn old_words(live: usize, nursery: usize) -> usize {
    2 * live + nursery + nursery / 2
}

/// While memory is short: room for a few minor collections, since a major one needs a second block.
pub(super) fn least_old_words(live: usize, nursery: usize) -> usize {
    live + live / 16 + nursery
}

/// How much a heap of `used` words may grow when there is memory enough to copy it, but not in one piece.
pub(super) fn words_without_collecting(used: usize) -> Option<usize> {
    let words = (used / 8).max(LEAST_OVERDRAWN);
    (memory::free() / size_of::<u64>() > used + words).then_some(words)
}

/// The old generation for a first term of this size, if it is large enough to skip the nursery.
#[inline]
pub(super) fn old_words_for_first_term(words: usize) -> Option<usize> {
    (words >= LARGE_TERM).then(|| old_words(words, words.min(ROOMY_NURSERY)))
}

/// The block for a major collection in which at most `most` words survive.
#[inline]
pub(super) fn old_words_before_collection(most: usize, nursery: usize, young: usize) -> usize {
    most + most / 2 + 2 * nursery.max(young.min(ROOMY_NURSERY))
}

/// Whether the end of a block of this size is worth giving back when the heap will not grow into it.
#[inline]
pub(super) fn is_worth_shortening(size: usize) -> bool {
    size > 4 * LARGEST_NURSERY
}

/// Whether it is worth a second copy to get from `size` down to `wanted`.
#[inline]
pub(super) fn is_wasteful(size: usize, wanted: usize) -> bool {
    size > 4 * wanted
}
