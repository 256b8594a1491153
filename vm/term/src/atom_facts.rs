//! What hot paths ask about an atom, in an array that its word indexes with no arithmetic.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicPtr, AtomicU8, AtomicU32, Ordering::Relaxed};

use crate::atom::PREDEFINED;
use crate::{Reserved, Result, Term};

#[repr(C, align(16))]
pub struct Facts {
    /// The first 63 bits of its text. Two atoms whose prefixes differ are in their order.
    pub(crate) prefix: i64,
    /// What `phash2` takes for it, or 0 until that is asked for.
    pub(crate) portable_hash: AtomicU32,
    /// Where it was last found among the keys of a flat map.
    pub(crate) place_in_map: AtomicU8,
    /// In bytes, up to 255.
    length: u8,
}

const _: () = assert!(size_of::<Facts>() == 1 << Term::SMALL_SHIFT);

static OF_PREDEFINED: [Facts; PREDEFINED.len()] = {
    let (mut all, mut index) = ([const { Facts::new("") }; _], 0);
    while index < PREDEFINED.len() {
        all[index] = Facts::new(PREDEFINED[index]);
        index += 1;
    }
    all
};

/// The address of the array, less an atom's tag. Comparisons and native code read it without borrowing the atom
/// table, so an array that has been outgrown is never freed.
pub static FACTS: Base = Base(AtomicPtr::new(biased(OF_PREDEFINED.as_ptr())));

#[repr(transparent)]
pub struct Base(AtomicPtr<Facts>);

const fn biased(array: *const Facts) -> *mut Facts {
    array.cast_mut().wrapping_byte_sub(Term::ATOM_TAG as usize)
}

impl Facts {
    const fn new(text: &str) -> Facts {
        let (mut prefix, mut index) = (0, 0);
        while index < size_of::<u64>() && index < text.len() {
            prefix |= (text.as_bytes()[index] as u64) << (56 - 8 * index);
            index += 1;
        }
        let length = if text.len() < 255 { text.len() as u8 } else { 255 };
        Facts {
            prefix: (prefix >> 1) as i64,
            portable_hash: AtomicU32::new(0),
            place_in_map: AtomicU8::new(0),
            length,
        }
    }

    /// `None` unless it is an atom.
    #[inline(always)]
    pub fn of(term: Term) -> Option<&'static Facts> {
        // SAFETY: every atom has an entry in the newest array.
        term.is_atom().then(|| unsafe { &*FACTS.0.load(Relaxed).wrapping_byte_add(term.raw() as usize) })
    }

    /// One of the first seven bytes of its text, or 0 past the end.
    #[inline(always)]
    pub fn byte(&self, index: u32) -> u8 {
        (self.prefix >> (55 - 8 * index)) as u8
    }

    #[inline(always)]
    pub fn has_length(&self, bytes: u8) -> bool {
        self.length == bytes
    }
}

/// The atom table's own way to the array.
pub(crate) struct Array(Vec<Facts>);

impl Array {
    pub const EMPTY: Array = Array(Vec::new());

    /// Makes room for one more, and for `least` in all.
    #[inline]
    pub fn reserve(&mut self, least: usize) -> Result<()> {
        if self.0.len() < self.0.capacity() { Ok(()) } else { self.grow(least) }
    }

    #[cold]
    fn grow(&mut self, least: usize) -> Result<()> {
        let (known, mut larger) = (if self.0.is_empty() { &OF_PREDEFINED[..] } else { &self.0 }, Vec::new());
        larger.try_reserve_exact(least.max(2 * known.len()))?;
        larger.extend_reserved(known.iter().map(|&Facts { prefix, length, .. }| Facts {
            prefix,
            length,
            ..Facts::new("")
        }));
        FACTS.0.store(biased(larger.as_ptr()), Relaxed);
        core::mem::replace(&mut self.0, larger).leak();
        Ok(())
    }

    #[inline]
    pub fn push(&mut self, text: &str) {
        self.0.push_reserved(Facts::new(text));
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Facts>()
    }
}
