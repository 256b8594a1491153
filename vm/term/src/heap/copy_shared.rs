//! A copy that keeps the sharing within a term. Each object is looked up by its address, so it is several times slower.

use super::scan::{Mover, scan};
use super::{Block, Handle, HandleList};
use crate::{Fault, Kind, Result, Term, WordMap, WorkStack, copy_words, work};

const INSTRUCTIONS_PER_OBJECT: usize = 96;

struct Sharer {
    top: *mut Term,
    /// Every object of the term, with its copy or else [`Term::NONE`].
    copies: WordMap<Term, Term>,
    handles: HandleList,
}

/// Where an object starts, and its words.
fn extent(pointer: Term) -> (*mut Term, usize) {
    pointer
        .header()
        .map_or((pointer.cons_address(), 2), |header| (pointer.boxed_address(), 1 + header.size()))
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

impl Mover for Sharer {
    fn top(&self) -> *mut Term {
        self.top
    }

    unsafe fn relocate(&mut self, pointer: Term) -> Option<Term> {
        let copy = self.copies.get_mut(&pointer)?;
        if copy.is_none() {
            let (start, words) = extent(pointer);
            work::pay(INSTRUCTIONS_PER_OBJECT);
            // SAFETY: the block has room for each object in `copies` once.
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

/// Copies a pointer, with any literals, to a block that it fills. The handles hold no counts until a list adopts them.
pub(super) fn copy(pointer: Term) -> Result<(Term, Block, HandleList)> {
    assert!(!pointer.is_immediate());
    let (mut copies, mut waiting, mut words) = (WordMap::default(), WorkStack::default(), 0);
    waiting.push(pointer)?;
    while let Some(object) = waiting.pop() {
        work::step(INSTRUCTIONS_PER_OBJECT)?;
        copies.try_reserve(1)?;
        if copies.insert(object, Term::NONE).is_none() {
            words += extent(object).1;
            let parts = inner_terms(object);
            work::paying::<16, _>(parts)
                .filter(|part| !part.is_immediate())
                .try_for_each(|&part| waiting.push(part))?;
        }
    }
    let block = Block::new(words)?;
    let mut sharer = Sharer { top: block.start(), copies, handles: HandleList::default() };
    // SAFETY: the first object is copied to the start of the block, and the scan goes on from there.
    let copy = unsafe { sharer.relocate(pointer).filter(|_| scan(&mut sharer, block.start()).is_some()) };
    Ok((copy.ok_or(Fault::OutOfMemory)?, block, sharer.handles))
}
