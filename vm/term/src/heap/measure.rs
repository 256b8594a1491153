//! How many words a copy of a term takes. A shared part counts each time that it is reached, so a small term
//! can be astronomically large, and every measurement has a limit.

use sunbeam_platform::memory;

use crate::{Fault, Kind, Result, Term, WorkStack, work};

/// For a word of a list or of a long tuple, and for one of a small object.
const INSTRUCTIONS_PER_WORD: usize = 6;
const INSTRUCTIONS_PER_BOXED_WORD: usize = 20;
/// So many words are counted between two looks at the limit.
const STRIDE: usize = 128;

/// Without its literals. It fails for a term that no memory could hold.
pub fn flat_size(term: Term) -> Result<usize> {
    copied_size::<false>(term)
}

/// The same with its literals.
pub fn whole_size(term: Term) -> Result<usize> {
    copied_size::<true>(term)
}

/// `None` if it is more than `limit`.
pub fn flat_size_within(term: Term, limit: usize) -> Result<Option<usize>> {
    size_within::<false, true>(term, limit)
}

/// The same for the collector, which never yields.
pub(super) fn size_in_collection(term: Term, limit: usize) -> Option<usize> {
    size_within::<false, false>(term, limit).ok()?
}

pub(super) fn copied_size<const WITH_LITERALS: bool>(term: Term) -> Result<usize> {
    size_within::<WITH_LITERALS, true>(term, memory::ram() / size_of::<Term>())?.ok_or_else(|| {
        memory::note_refusal(usize::MAX);
        Fault::OutOfMemory
    })
}

#[inline(always)]
pub(super) fn is_copied_cell<const WITH_LITERALS: bool>(term: Term) -> bool {
    if WITH_LITERALS { term.is_cons() } else { term.is_heap_cons() }
}

fn size_within<const WITH_LITERALS: bool, const PAYS: bool>(
    mut term: Term,
    limit: usize,
) -> Result<Option<usize>> {
    let needs_copy = |term: Term| !term.is_immediate() && (WITH_LITERALS || !term.is_literal());
    let mut waiting = WorkStack::<&[Term]>::default();
    // The count is `mark - left`, so that a cell costs one subtraction.
    let (mut mark, mut left) = (STRIDE, STRIDE as isize);
    macro_rules! count {
        ($words:expr, $cost:expr) => {
            left -= $words as isize;
            if left < 0 {
                core::hint::cold_path();
                mark += left.unsigned_abs();
                if mark > limit {
                    return Ok(None);
                } else if PAYS {
                    work::step(STRIDE * $cost)?;
                }
                (mark, left) = (mark + STRIDE, STRIDE as isize);
            }
        };
    }
    loop {
        while is_copied_cell::<WITH_LITERALS>(term)
            && let Some((head, tail)) = term.as_cons()
        {
            if !head.is_immediate() {
                core::hint::cold_path();
                count!(2, INSTRUCTIONS_PER_BOXED_WORD);
                waiting.push(&term.children()[1..])?;
                term = head;
            } else {
                count!(2, INSTRUCTIONS_PER_WORD);
                term = tail;
            }
        }
        let mut fields: &[Term] = &[];
        if let Some(header) = term.header().filter(|_| needs_copy(term)) {
            count!(1 + header.size(), INSTRUCTIONS_PER_BOXED_WORD);
            let inner = match header.kind() {
                Kind::Slice | Kind::Matcher => 1,
                _ if header.holds_terms() => header.size(),
                _ => 0,
            };
            // SAFETY: that many words after the header are terms.
            fields = unsafe { core::slice::from_raw_parts(term.boxed_address().add(1), inner) };
        }
        term = loop {
            if PAYS && fields.len() > STRIDE {
                core::hint::cold_path();
                waiting.push(&fields[STRIDE..])?;
                fields = &fields[..STRIDE];
                work::step(STRIDE * INSTRUCTIONS_PER_WORD)?;
            }
            let mut rest = fields.iter();
            if let Some(&field) = rest.find(|&&field| needs_copy(field)) {
                fields = rest.as_slice();
                break field;
            }
            match waiting.pop() {
                Some(next) => fields = next,
                None => return Ok(Some(mark - left as usize).filter(|&words| words <= limit)),
            }
        };
        if !fields.is_empty() {
            waiting.push(fields)?;
        }
    }
}
