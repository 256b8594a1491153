//! A copy that keeps the sharing within a term. A survey first finds the objects that are reached twice.

use alloc::boxed::Box;

use super::scan::{Mover, scan};
use super::{Block, Handle, HandleList};
use crate::{Fault, Kind, Result, Term, WordMap, WorkStack, copy_words, work};

const INSTRUCTIONS_PER_OBJECT: usize = 96;
/// Addresses are grouped by so many words, so that no table is slow to grow.
const REGION: usize = 8192;

struct Region {
    /// A bit for each word, set where an object of the term starts.
    seen: [u64; REGION / 64],
    /// The objects that are reached twice, each with its copy or else [`Term::NONE`].
    shared: WordMap<Term, Term>,
}

#[derive(Default)]
pub(super) struct Survey {
    regions: WordMap<usize, Box<Region>>,
    /// Of all objects and literals, each counted once.
    pub words: usize,
    pub has_sharing: bool,
}

struct Sharer {
    survey: Survey,
    top: *mut Term,
    handles: HandleList,
}

/// Where an object starts, and its words.
fn extent(pointer: Term) -> (*mut Term, usize) {
    pointer
        .header()
        .map_or((pointer.cons_address(), 2), |header| (pointer.boxed_address(), 1 + header.size()))
}

/// An object's region, and its word there.
fn place(start: *mut Term) -> (usize, usize) {
    let word = start.addr() / size_of::<Term>();
    (word / REGION, word % REGION)
}

/// Those that the scan will relocate.
fn inner_terms<'heap>(pointer: Term) -> &'heap [Term] {
    let (start, words) = extent(pointer);
    let range = match pointer.header() {
        None => 0..words,
        Some(header) if header.holds_terms() => 1..words,
        Some(header) => 1..1 + usize::from(matches!(header.kind(), Kind::Slice | Kind::Matcher)),
    };
    // SAFETY: these words of the object are terms.
    unsafe { core::slice::from_raw_parts(start.add(range.start), range.len()) }
}

impl Survey {
    pub fn of(term: Term) -> Result<Survey> {
        let (mut survey, mut waiting) = (Survey::default(), WorkStack::<&[Term]>::default());
        let (mut terms, mut meter) =
            (core::slice::from_ref(&term), work::Meter::<INSTRUCTIONS_PER_OBJECT>::default());
        while let Some((&first, rest)) = terms.split_first().or_else(|| waiting.pop()?.split_first()) {
            meter.step()?;
            terms = rest;
            if !first.is_immediate() && survey.is_new(first)? {
                if !rest.is_empty() {
                    waiting.push(rest)?;
                }
                terms = inner_terms(first);
            }
        }
        Ok(survey)
    }

    fn is_new(&mut self, pointer: Term) -> Result<bool> {
        let (start, words) = extent(pointer);
        let (number, word) = place(start);
        let Some(region) = self.regions.get_mut(&number) else {
            let region = Box::try_new(Region { seen: [0; _], shared: WordMap::default() });
            self.regions.try_reserve(1)?;
            self.regions.insert(number, region.or(Err(Fault::OutOfMemory))?);
            return self.is_new(pointer);
        };
        let is_new = region.seen[word / 64] >> (word % 64) & 1 == 0;
        if is_new {
            region.seen[word / 64] |= 1 << (word % 64);
            self.words += words;
        } else {
            region.shared.try_reserve(1)?;
            region.shared.insert(pointer, Term::NONE);
            self.has_sharing = true;
        }
        Ok(is_new)
    }

    /// Copies the term to a block that it fills. The handles hold no counts until a list adopts them.
    ///
    /// # Safety
    /// The survey must be of this term, which is a pointer.
    pub unsafe fn copy(self, pointer: Term) -> Result<(Term, Block, HandleList)> {
        let block = Block::new(self.words)?;
        let mut sharer = Sharer { survey: self, top: block.start(), handles: HandleList::default() };
        // SAFETY: the first object is copied to the start of the block, and the scan goes on from there.
        let copy = unsafe { sharer.relocate(pointer).filter(|_| scan(&mut sharer, block.start()).is_some()) };
        Ok((copy.ok_or(Fault::OutOfMemory)?, block, sharer.handles))
    }
}

impl Mover for Sharer {
    fn top(&self) -> *mut Term {
        self.top
    }

    unsafe fn relocate(&mut self, pointer: Term) -> Option<Term> {
        work::pay(INSTRUCTIONS_PER_OBJECT);
        let ((start, words), mut unshared) = (extent(pointer), Term::NONE);
        let shared = &mut self.survey.regions.get_mut(&place(start).0)?.shared;
        let copy = shared.get_mut(&pointer).unwrap_or(&mut unshared);
        if copy.is_none() {
            // SAFETY: the block has room for each object once.
            unsafe {
                copy_words(start, self.top, words);
                *copy = Term::from_raw(self.top as u64 | pointer.raw() & Term::POINTER_MASK);
                self.top = self.top.add(words);
            }
        }
        Some(*copy)
    }

    unsafe fn moved_handle(&mut self, handle: *mut Handle) {
        // SAFETY: the copy is on no list yet.
        unsafe { self.handles.push(handle) }
    }
}
