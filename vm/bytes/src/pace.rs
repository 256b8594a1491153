//! What long BIFs share: the price of their work, and the keeping of their state over a pause.

use alloc::vec::Vec;
use core::any::Any;
use core::cell::{RefCell, RefMut};

use sunbeam_term::{Context, Footprint, Heap, OrBadarg, Resource, Result, Term, work};

/// How many units of some work make a reduction, as a power of two.
#[derive(Clone, Copy)]
pub struct Rate(u32);

/// Visiting or building a list cell, or treating a byte as laboriously.
pub const CELLS: Rate = Rate(3);
/// Scanning or summing a byte.
pub const SCANNED: Rate = Rate(4);

/// A BIF may overdraw its time slice by this much, so that short work never pauses.
const OVERDRAFT: usize = 64;

impl Rate {
    /// How many units may be done before pausing.
    #[inline(always)]
    pub fn budget(self, context: &Context) -> usize {
        (context.reductions.clamp(0, i32::MAX as isize) as usize + OVERDRAFT) << self.0
    }

    #[inline(always)]
    pub fn charge(self, context: &mut Context, units: usize) {
        context.spend(units >> self.0);
    }
}

pub fn resource<T: Footprint>(heap: &mut Heap, value: T) -> Result {
    heap.resource(Resource::new(RefCell::new(value)))
}

/// The same for a value that is taken out again when the pause ends.
pub fn keep<T: Footprint>(heap: &mut Heap, value: T) -> Result {
    heap.paused_state(Resource::new(RefCell::new(value)))
}

pub fn kept<'heap, T: Any>(resource: Term) -> Result<RefMut<'heap, T>> {
    work::lock(resource.as_resource::<RefCell<T>>().or_badarg()?)
}

/// The terms that a BIF paused with.
pub fn state<const N: usize>(state: &[Term]) -> Result<[Term; N]> {
    state.first_chunk().copied().or_badarg()
}

/// A binary of a vector that grew by doubling. It is copied if it would waste much.
pub fn fitted_binary(heap: &mut Heap, bytes: Vec<u8>) -> Result {
    if bytes.capacity() - bytes.len() > bytes.len() / 8
        && let Ok(copy) = heap.binary(&bytes)
    {
        return Ok(copy);
    }
    heap.binary_from_vec(bytes)
}
