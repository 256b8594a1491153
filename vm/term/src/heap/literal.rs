//! Literals: terms that every heap may point at, and that neither a collection nor a send copies.
//!
//! An area that is dropped is only *retired*. The runtime then has each heap copy what it
//! uses of the retired areas, and frees them all at once.

use alloc::vec::Vec;
use core::mem::take;
use core::sync::atomic::Ordering;

use sunbeam_platform::ATTENTION;

use super::scan::{Mover, scan};
use super::{Collection, Collector, Handle, HandleList, Heap, OwnedTerm};
use crate::{Fault, Global, Reserved, Result, Term, WordMap};

/// Evicting visits every heap, so a busy node waits until there are this many bytes to gain.
const WORTH_EVICTING: usize = 256 << 10;

const SMALL_HEAP_WORDS: usize = 32 << 10;

/// A term whose pointers all have the literal bit, and all lead into its own block.
pub struct LiteralArea(OwnedTerm);

#[derive(Default)]
struct Retired {
    areas: Vec<OwnedTerm>,
    /// Whether the areas are in order of address.
    is_sorted: bool,
    /// Since an eviction was last asked for.
    new_bytes: usize,
}

static RETIRED: Global<Retired> = Global::new(Retired { areas: Vec::new(), is_sorted: true, new_bytes: 0 });

impl LiteralArea {
    pub fn new(term: Term) -> Result<LiteralArea> {
        OwnedTerm::new(term).map(LiteralArea::from)
    }

    #[inline(always)]
    pub fn term(&self) -> Term {
        self.0.term()
    }

    pub fn bytes(&self) -> usize {
        self.0.words() * size_of::<Term>()
    }
}

impl From<OwnedTerm> for LiteralArea {
    fn from(owned: OwnedTerm) -> LiteralArea {
        LiteralArea(owned.into_literal())
    }
}

impl Drop for LiteralArea {
    fn drop(&mut self) {
        if self.bytes() == 0 {
            return;
        }
        let shared: usize = self.0.buffers().map(|buffer| buffer.capacity()).sum();
        let bytes = size_of::<OwnedTerm>() + self.bytes() + shared;
        let area = take(&mut self.0);
        RETIRED.with(|retired| {
            retired.is_sorted = false;
            if retired.areas.try_reserve(1).is_err() {
                return core::mem::forget(area);
            }
            retired.areas.push_reserved(area);
            retired.new_bytes += bytes;
            if retired.new_bytes >= WORTH_EVICTING {
                ATTENTION.store(true, Ordering::Relaxed);
            }
        });
    }
}

/// Whether to evict now: enough has been retired, or anything has and the caller is `eager`.
pub fn take_eviction_request(eager: bool) -> bool {
    RETIRED.with(|retired| {
        let is_due = retired.new_bytes >= WORTH_EVICTING || eager && retired.new_bytes > 0;
        if is_due {
            retired.new_bytes = 0;
        }
        is_due
    })
}

/// # Safety
/// Since the last area was retired, every heap must have had a [`Collection::Evicting`].
pub unsafe fn free_retired() {
    drop(RETIRED.with(take));
}

/// The retired area that a pointer leads into.
#[inline(always)]
fn area_of(areas: &[OwnedTerm], pointer: Term) -> Option<usize> {
    if !pointer.is_literal() {
        return None;
    }
    let address = (pointer.raw() - Term::LITERAL_BIT) as *mut Term;
    let index = areas.partition_point(|area| area.span().start <= address).checked_sub(1)?;
    areas[index].span().contains(&address).then_some(index)
}

/// Passes each pointer in a region that does not grow through a function, which may give up.
struct Rewriter<F> {
    end: *mut Term,
    rewrite: F,
    /// `None` leaves the region's handles on the list that has them.
    handles: Option<HandleList>,
}

impl<F: FnMut(Term) -> Option<Term>> Mover for Rewriter<F> {
    #[inline(always)]
    fn top(&self) -> *mut Term {
        self.end
    }

    #[inline(always)]
    unsafe fn relocate(&mut self, pointer: Term) -> Option<Term> {
        (self.rewrite)(pointer)
    }

    unsafe fn moved_handle(&mut self, handle: *mut Handle) {
        if let Some(handles) = &mut self.handles {
            // SAFETY: handles are gathered only from a new copy.
            unsafe { handles.push(handle) }
        }
    }
}

/// Points a heap at copies of the retired areas that it uses. Each is copied whole, which keeps the
/// sharing within it, and the collection that follows drops the parts that are not needed.
struct Evictor<'a> {
    heap: &'a mut Heap,
    areas: &'a [OwnedTerm],
    /// For each area that has been copied, what to add to a pointer into it.
    distances: WordMap<usize, u64>,
    failed: bool,
}

impl Evictor<'_> {
    #[cold]
    #[inline(never)]
    fn redirect(&mut self, pointer: Term) -> Term {
        let Some(index) = area_of(self.areas, pointer) else { return pointer };
        let distance = self.distances.get(&index).copied().or_else(|| self.copy_area(index).ok());
        self.failed |= distance.is_none();
        // SAFETY: the copy has the layout of the area.
        unsafe { Term::from_raw(pointer.raw().wrapping_add(distance.unwrap_or(0))) }
    }

    fn copy_area(&mut self, index: usize) -> Result<u64> {
        let (original, words) = (self.areas[index].span().start, self.areas[index].words());
        self.distances.try_reserve(1)?;
        let copy = self.heap.allocate(words)?;
        let distance = (copy as u64).wrapping_sub(original as u64 + Term::LITERAL_BIT);
        // SAFETY: the words were just allocated, and all the area's pointers lead into it.
        let handles = unsafe {
            copy.copy_from_nonoverlapping(original, words);
            let rewrite = |pointer: Term| Some(Term::from_raw(pointer.raw().wrapping_add(distance)));
            let mut rewriter =
                Rewriter { end: copy.add(words), rewrite, handles: Some(HandleList::default()) };
            scan(&mut rewriter, copy);
            rewriter.handles
        };
        self.heap.adopt(handles.unwrap_or_default());
        self.distances.insert(index, distance);
        Ok(distance)
    }
}

impl Heap {
    /// # Safety
    /// As for [`Heap::collect`].
    #[cold]
    pub(super) unsafe fn evict(&mut self, roots: &mut dyn FnMut(&mut Collector)) -> Result<()> {
        // A routine collection would take the process for a busy one, and give it more memory.
        let gentle =
            if self.old.used < SMALL_HEAP_WORDS { Collection::Compacting } else { Collection::Routine };
        // Only the old generation can be scanned.
        if self.young_size() > self.room() {
            // SAFETY: as the caller promises.
            unsafe { self.collect(gentle, 0, roots) }?;
        }
        let (start, end) = (self.old.block.start(), self.old.block.start().wrapping_add(self.old.used));
        let (copied, failed) = RETIRED.with(|retired| {
            if !core::mem::replace(&mut retired.is_sorted, true) {
                retired.areas.sort_unstable_by_key(|area| area.span().start);
            }
            let mut evictor =
                Evictor { heap: self, areas: &retired.areas, distances: WordMap::default(), failed: false };
            Collector::inspect(roots, &mut |root| *root = evictor.redirect(*root));
            let rewrite = |term: Term| Some(if term.is_literal() { evictor.redirect(term) } else { term });
            // SAFETY: the old generation holds whole objects, and allocating moves none.
            unsafe { scan(&mut Rewriter { end, rewrite, handles: None }, start) };
            (!evictor.distances.is_empty(), evictor.failed)
        });
        if copied {
            // The old generation now points at the young, so the next collection must be major.
            self.old.allowed = 0;
            self.wants_collection = true;
            // SAFETY: as the caller promises.
            _ = unsafe { self.collect(gentle, 0, roots) };
        }
        if failed { Err(Fault::OutOfMemory) } else { Ok(()) }
    }
}
