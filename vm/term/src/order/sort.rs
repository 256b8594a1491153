//! Sorting by a comparison of terms. The library's sorts panic at the arbitrary answers that an
//! [abandoned](crate::work) comparison gives, so this is a heapsort.

use core::cmp::Ordering;

use crate::{Result, work};

/// Of a comparison that is too short to pay for itself, and of a swap.
type Meter = work::Meter<96>;

pub fn sort_by<T>(items: &mut [T], mut order: impl FnMut(&T, &T) -> Ordering) -> Result<()> {
    let mut meter = Meter::default();
    let mut is_less = |a: &T, b: &T| meter.step().map(|()| order(a, b).is_lt());
    for root in (0..items.len() / 2).rev() {
        sift_down(items, root, &mut is_less)?;
    }
    for end in (1..items.len()).rev() {
        items.swap(0, end);
        sift_down(&mut items[..end], 0, &mut is_less)?;
    }
    Ok(())
}

fn sift_down<T>(
    heap: &mut [T],
    mut at: usize,
    is_less: &mut impl FnMut(&T, &T) -> Result<bool>,
) -> Result<()> {
    while let mut child = 2 * at + 1
        && child < heap.len()
    {
        if child + 1 < heap.len() && is_less(&heap[child], &heap[child + 1])? {
            child += 1;
        }
        if !is_less(&heap[at], &heap[child])? {
            break;
        }
        heap.swap(at, child);
        at = child;
    }
    Ok(())
}
