//! The generational copying collector.
//!
//! Terms are immutable, so the old generation never points at the young. A minor collection promotes
//! every survivor and reuses the nursery in place; a major one copies all to a new old generation.

use core::mem::take;
use core::ptr::null_mut;

use sunbeam_platform::memory;

use super::measure::size_in_collection;
use super::scan::{Mover, move_boxed, move_run, scan};
use super::{Block, HandleList, Heap, Old, sizing};
use crate::{Fault, Header, Result, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    /// Minor if there is room for it.
    Routine,
    Major,
    /// Major, leaving no more memory than the live terms need.
    Compacting,
    /// Leaves no pointer to a [retired literal](super::literal), and no particular room.
    Evicting,
}

/// What the roots are shown to.
#[derive(Clone, Copy)]
pub struct Collector {
    top: *mut Term,
    /// The terms that stay where they are.
    kept_start: u64,
    kept_bytes: u64,
    roots: usize,
    /// A root with any of these bits is not moved, but shown to the inspector if there is one.
    unmoved: u64,
    /// Null in a true collection.
    inspector: *mut Inspector<'static>,
}

type Inspector<'a> = &'a mut dyn FnMut(&mut Term);

/// A moved cell's head is its new address with this tag, which no term has.
const MOVED_CELL: u64 = Header::TAG;

impl Mover for Collector {
    #[inline(always)]
    fn top(&self) -> *mut Term {
        self.top
    }

    #[inline(always)]
    unsafe fn relocate(&mut self, pointer: Term) -> Option<Term> {
        if pointer.raw().wrapping_sub(self.kept_start) < self.kept_bytes || pointer.is_literal() {
            return Some(pointer);
        }
        // SAFETY: it points into the heap being collected, and the destination has room for all of that.
        unsafe {
            if pointer.is_cons() {
                let cell = pointer.cons_address();
                let head = *cell;
                if head.raw() & Term::POINTER_MASK == MOVED_CELL {
                    return Some(Term::from_raw(head.raw() - MOVED_CELL + Term::CONS_TAG));
                }
                let moved = self.top;
                let tail = *cell.add(1);
                moved.cast::<[Term; 2]>().write([head, tail]);
                self.top = moved.add(2);
                *cell = Term::from_raw(moved as u64 + MOVED_CELL);
                if head.is_immediate() && tail.is_cons() {
                    self.top = evacuate_run(moved, self.kept_start, self.kept_bytes);
                }
                Some(Term::from_cons_address(moved))
            } else {
                let object = pointer.boxed_address();
                let first = *object;
                // A header has the cons bit set, and a forwarding pointer has not.
                if !first.is_cons() {
                    return Some(first);
                }
                let moved = Term::from_boxed_address(self.top);
                self.top = move_boxed(Header::from_raw(first.raw()), object, self.top);
                *object = moved;
                Some(moved)
            }
        }
    }
}

/// # Safety
/// As for [`move_run`]. The destination has room for all that is not kept.
#[inline(never)]
unsafe fn evacuate_run(first: *mut Term, kept_start: u64, kept_bytes: u64) -> *mut Term {
    let take = |tail: Term, place: *mut Term| {
        // SAFETY: a cell that is neither a literal nor kept is in the heap being collected.
        unsafe {
            let cell = *tail.cons_address().cast::<[Term; 2]>();
            cell[0].is_immediate().then(|| {
                *tail.cons_address() = Term::from_raw(place as u64 + MOVED_CELL);
                cell
            })
        }
    };
    let is_kept = |tail: Term| tail.raw().wrapping_sub(kept_start) < kept_bytes;
    // SAFETY: as the caller promises.
    unsafe {
        // A major collection keeps nothing, and has a shorter loop.
        match kept_bytes {
            0 => move_run(first, |tail, place| if tail.is_heap_cons() { take(tail, place) } else { None }),
            _ => {
                move_run(
                    first,
                    |tail, place| {
                        if tail.is_heap_cons() && !is_kept(tail) { take(tail, place) } else { None }
                    },
                )
            }
        }
    }
}

impl Collector {
    /// Moves nothing, and shows `inspector` each root that is a pointer.
    pub(super) fn inspect(roots: &mut dyn FnMut(&mut Collector), mut inspector: Inspector) {
        let inspector = (&raw mut inspector).cast();
        roots(&mut Collector {
            top: null_mut(),
            kept_start: 0,
            kept_bytes: 0,
            roots: 0,
            unmoved: u64::MAX,
            inspector,
        });
    }

    /// Whether terms that survived an earlier collection may move too. If not, they need not be shown.
    #[inline(always)]
    pub fn moves_old_terms(&self) -> bool {
        self.kept_bytes == 0
    }

    /// Each root must be shown once only.
    #[inline(always)]
    pub fn root(&mut self, root: &mut Term) {
        if root.is_immediate() {
        } else if root.raw() & self.unmoved != 0 {
            // SAFETY: the inspector is lent for as long as the roots are shown.
            if let Some(inspector) = unsafe { self.inspector.as_mut() } {
                core::hint::cold_path();
                inspector(root);
            }
        } else {
            // SAFETY: a root is a valid term of this heap.
            *root = unsafe { self.relocate(*root) }.unwrap_or(Term::NIL);
        }
    }

    #[inline]
    pub fn roots(&mut self, roots: &mut [Term]) {
        let mut local = *self;
        local.count(roots.len());
        roots.iter_mut().for_each(|root| local.root(root));
        *self = local;
    }

    /// Notes the work of walking `words` of roots. The nursery grows to keep it in proportion.
    #[inline(always)]
    pub fn count(&mut self, words: usize) {
        self.roots += words;
    }
}

/// Moves all that the roots reach, other than `kept`, to `destination`. Returns the words moved and
/// the number of roots.
fn evacuate(destination: *mut Term, kept: &Block, roots: &mut dyn FnMut(&mut Collector)) -> (usize, usize) {
    let kept_bytes = (kept.words() * size_of::<Term>()) as u64;
    let mut shown = Collector {
        top: destination,
        kept_start: kept.start() as u64,
        kept_bytes,
        roots: 0,
        unmoved: Term::LITERAL_BIT,
        inspector: null_mut(),
    };
    roots(&mut shown);
    // A copy whose address has not escaped can live in registers.
    let mut collector = shown;
    // SAFETY: the roots' objects have just been moved there.
    unsafe {
        scan(&mut collector, destination);
        (collector.top.offset_from_unsigned(destination), collector.roots)
    }
}

impl Heap {
    /// Collects, and leaves `need` words of room. `roots` must show every term that will be used
    /// again, and may be called twice. The roots are valid afterwards even if this fails.
    ///
    /// # Safety
    /// The terms move, so none of this heap may be used again, nor anything borrowed from one, except those that
    /// were shown as roots. Safe code, such as a BIF, therefore cannot collect while it holds some:
    ///
    /// ```compile_fail,E0133
    /// # use sunbeam_term::{Collection, Context, OrBadarg, Result, Term};
    /// fn first(context: &mut Context, tuple: Term) -> Result {
    ///     let elements = tuple.as_tuple().or_badarg()?;
    ///     context.heap.collect(Collection::Major, 0, &mut |_| {})?;
    ///     Ok(elements[0])
    /// }
    /// ```
    pub unsafe fn collect(
        &mut self,
        collection: Collection,
        need: usize,
        roots: &mut dyn FnMut(&mut Collector),
    ) -> Result<()> {
        let young = self.young_size() - self.room();
        let old = &mut self.old;
        let minor =
            collection == Collection::Routine && old.used + young <= old.allowed && old.shared_allowance >= 0;
        let nursery = if minor {
            let (survivors, root_count) =
                evacuate(old.block.start().wrapping_add(old.used), &old.block, roots);
            old.used += survivors;
            old.minor_collections += 1;
            // SAFETY: the young generation has not been reused yet.
            old.shared_allowance -= unsafe { self.young_handles.sweep(&mut old.handles) } as isize;
            self.verify_from(self.old.used - survivors);
            sizing::nursery_words(self.nursery.words(), survivors, root_count)
        } else if collection == Collection::Evicting {
            // SAFETY: as the caller promises.
            return unsafe { self.evict(roots) };
        } else {
            match self.collect_all(collection, young, roots) {
                Ok(nursery) => nursery,
                Err(_) if collection == Collection::Routine && self.overdraft != 0 => {
                    return self.overdraw(need);
                }
                Err(_) if collection == Collection::Routine => {
                    let words =
                        sizing::words_without_collecting(self.old.used + young).ok_or(Fault::OutOfMemory)?;
                    return self.put_off_collection(words, need);
                }
                Err(fault) => return Err(fault),
            }
        };
        if sizing::is_eager() {
            self.nursery.poison();
            return self.renew_nursery(0, need);
        }
        if collection == Collection::Compacting {
            // It gets its least size back when it next runs.
            return self.renew_nursery(0, need).inspect(|()| self.wants_collection |= self.min_words != 0);
        }
        self.renew_nursery(nursery.max(self.min_words as usize), need)
    }

    /// Gives back most of the old generation's room to grow, and tells whether there was any. No term moves.
    #[cold]
    pub fn release_spare_room(&mut self) -> bool {
        let old = &mut self.old;
        let is_shorter = old.block.shorten(sizing::least_old_words(old.used, self.nursery.words()));
        old.allowed = old.allowed.min(old.block.words());
        is_shorter
    }

    /// Returns the size that the nursery should have.
    fn collect_all(
        &mut self,
        collection: Collection,
        young: usize,
        roots: &mut dyn FnMut(&mut Collector),
    ) -> Result<usize> {
        let (was_old, most) = (self.old.used, self.old.used + young);
        let ample = match collection {
            Collection::Compacting => most,
            _ => sizing::old_words_before_collection(most, self.nursery.words(), young),
        };
        let block = Block::new(ample)
            .or_else(|_| Block::new(most))
            .or_else(|_| self.block_for_survivors(most, roots))?;
        let root_count = self.move_all(block, roots);
        let live = self.old.used;
        self.overdraft = self.overdraft.min(live as u32);
        let (nursery, wanted) = match collection {
            Collection::Compacting => (0, live),
            // It was asked for before the nursery was anywhere near full.
            Collection::Major if young < self.nursery.words() / 2 => {
                let nursery = sizing::nursery_words(young / 2, 0, root_count);
                (nursery, sizing::old_words(live, nursery))
            }
            _ => {
                let nursery =
                    sizing::nursery_words(self.nursery.words(), live.saturating_sub(was_old), root_count);
                (nursery, sizing::old_words(live, nursery))
            }
        };
        self.fit_old_block(wanted, collection == Collection::Compacting, roots);
        self.old.allowed = wanted.min(self.old.block.words());
        Ok(nursery)
    }

    /// Brings the block of a major collection down to `wanted` words, if that is worth the work or `is_exact`.
    fn fit_old_block(&mut self, wanted: usize, is_exact: bool, roots: &mut dyn FnMut(&mut Collector)) {
        let size = self.old.block.words();
        // What little is left of a large block would split the free memory, and is cheap to copy.
        let is_wasteful = sizing::is_wasteful(size, wanted);
        if size <= wanted
            || !is_wasteful && sizing::is_worth_shortening(size) && self.old.block.shorten(wanted)
        {
            return;
        }
        if (is_exact || is_wasteful)
            && let Ok(smaller) = Block::new(wanted)
        {
            self.move_all(smaller, roots);
        }
    }

    /// A heap that is mostly garbage can be collected in less memory than it takes.
    #[cold]
    fn block_for_survivors(&mut self, most: usize, roots: &mut dyn FnMut(&mut Collector)) -> Result<Block> {
        // Whoever shows the roots will think that there has been a collection, so the next must be major.
        self.old.allowed = 0;
        let limit = most.min(memory::free() / size_of::<Term>());
        let mut left = Some(limit);
        Collector::inspect(roots, &mut |root| {
            left = left.and_then(|left| Some(left - size_in_collection(*root, left)?))
        });
        left.and_then(|left| Block::new(limit - left).ok()).ok_or_else(|| {
            memory::note_refusal(most * size_of::<Term>());
            Fault::OutOfMemory
        })
    }

    /// Puts off a collection, in the hope that what the process was given will soon be garbage.
    #[cold]
    fn overdraw(&mut self, need: usize) -> Result<()> {
        let words = (self.overdraft as usize / 2)
            .max(sizing::LEAST_OVERDRAWN)
            .min(memory::free() / 4 / size_of::<Term>());
        self.overdraft = self.overdraft.saturating_sub((words as u32).max(self.overdraft / 2));
        self.put_off_collection(words, need)
    }

    /// Makes room for `words`, or for less if no free block is that long, but always for `need`.
    pub fn put_off_collection(&mut self, mut words: usize, need: usize) -> Result<()> {
        while let Err(fault) = self.reserve(words.max(need)) {
            words /= 2;
            (words >= need.max(sizing::LEAST_OVERDRAWN)).then_some(()).ok_or(fault)?;
        }
        (self.wants_collection, self.young_shared_bytes) = (false, 0);
        Ok(())
    }

    /// `block` must have room for all that is live. Returns the number of roots.
    fn move_all(&mut self, block: Block, roots: &mut dyn FnMut(&mut Collector)) -> usize {
        let (used, root_count) = evacuate(block.start(), &Block::default(), roots);
        let mut handles = HandleList::default();
        // SAFETY: both generations are still there.
        let shared = unsafe { self.young_handles.sweep(&mut handles) + self.old.handles.sweep(&mut handles) };
        let shared_allowance = (shared + sizing::SHARED_BYTES_PER_COLLECTION) as isize;
        self.old = Old { block, used, allowed: used, handles, shared_allowance, minor_collections: 0 };
        self.verify_from(0);
        root_count
    }

    fn renew_nursery(&mut self, words: usize, need: usize) -> Result<()> {
        let (before, words) = (self.nursery.words(), words.max(need));
        (self.overflow, self.overflow_words) = (alloc::vec::Vec::new(), 0);
        if words != before {
            drop(take(&mut self.nursery));
            self.nursery = Block::new(words).or_else(|_| Block::new(need)).unwrap_or_default();
            sizing::account_nursery(before, self.nursery.words());
        }
        (self.top, self.limit) = (self.nursery.start(), self.nursery.end());
        (self.wants_collection, self.young_shared_bytes) = (false, 0);
        self.reserve(need)
    }
}
