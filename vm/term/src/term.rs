//! The tagged word.
//!
//! ```text
//! ......0000  small integer, 60 bits      ......01  pointer to a cons cell
//! ......0100  atom                        ......10  pointer to a header and what follows it
//! ......1000  local pid                   ......11  header; on a stack, a continuation
//! ....001100  nil
//! ....011100  local port
//! ....101100  catch mark, on a stack
//! ....111100  no term
//! ```
//!
//! Small integers add without untagging, and one `andcc` tests for either kind of pointer.

use crate::{Header, Kind, atom};

/// An Erlang value. `==` compares the words, which is identity rather than Erlang's equality.
///
/// Holding one proves that it was well formed when it was made, since making one from a word is `unsafe`. It does
/// not keep its heap, and has no lifetime that ties it to one. What keeps it good is that safe code can neither
/// [collect](crate::Heap::collect) a heap nor send a term to a [long call](crate::Context::long_call). Whoever
/// makes a scratch heap or an [`OwnedTerm`](crate::OwnedTerm) must not drop it before its terms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Term(u64);

// A term may point into a heap, which moves while a long call runs beside its process.
impl !Send for Term {}

impl Term {
    pub const CONS_TAG: u64 = 0b01;
    pub const BOXED_TAG: u64 = 0b10;
    pub const POINTER_MASK: u64 = 0b11;
    pub const IMMEDIATE_MASK: u64 = 0b1111;
    pub const SMALL_SHIFT: u32 = 4;
    pub const ATOM_TAG: u64 = 0b0100;
    pub const PID_TAG: u64 = 0b1000;
    pub const WIDE_MASK: u64 = 0b11_1111;
    pub const PORT_TAG: u64 = 0b01_1100;
    pub const CATCH_TAG: u64 = 0b10_1100;

    /// Set in pointers to literals. SPARC maps RAM there too; elsewhere it is masked off before use.
    pub const LITERAL_BIT: u64 =
        if cfg!(target_arch = "sparc64") { sunbeam_platform::LITERAL_ALIAS as u64 } else { 1 << 62 };

    pub const NIL: Term = Term(0b00_1100);
    pub const NONE: Term = Term(0b11_1100);
    pub const SMALL_MAX: i64 = (1 << 59) - 1;
    pub const SMALL_MIN: i64 = -(1 << 59);

    /// # Safety
    /// A word with a pointer tag must point at a well-formed term before the result is inspected.
    #[inline(always)]
    pub const unsafe fn from_raw(word: u64) -> Term {
        Term(word)
    }

    #[inline(always)]
    pub const fn raw(self) -> u64 {
        self.0
    }

    /// For values known to fit 60 bits.
    #[inline(always)]
    pub const fn small(value: i64) -> Term {
        debug_assert!(Term::SMALL_MIN <= value && value <= Term::SMALL_MAX);
        Term((value << Term::SMALL_SHIFT) as u64)
    }

    #[inline(always)]
    pub const fn checked_small(value: i64) -> Option<Term> {
        let word = value << Term::SMALL_SHIFT;
        if word >> Term::SMALL_SHIFT == value { Some(Term(word as u64)) } else { None }
    }

    #[inline(always)]
    pub const fn is_small(self) -> bool {
        self.0 & Term::IMMEDIATE_MASK == 0
    }

    #[inline(always)]
    pub const fn both_small(self, other: Term) -> bool {
        (self.0 | other.0) & Term::IMMEDIATE_MASK == 0
    }

    #[inline(always)]
    pub const fn as_small(self) -> Option<i64> {
        if self.is_small() { Some(self.0 as i64 >> Term::SMALL_SHIFT) } else { None }
    }

    /// The value of a small integer that is not negative.
    #[inline(always)]
    pub const fn as_usize(self) -> Option<usize> {
        if self.is_small() && self.0 as i64 >= 0 {
            Some((self.0 >> Term::SMALL_SHIFT) as usize)
        } else {
            None
        }
    }

    #[inline(always)]
    pub(crate) const fn from_atom_index(index: usize) -> Term {
        Term((index as u64) << 4 | Term::ATOM_TAG)
    }

    #[inline(always)]
    pub const fn is_atom(self) -> bool {
        self.0 & Term::IMMEDIATE_MASK == Term::ATOM_TAG
    }

    #[inline(always)]
    pub fn as_bool(self) -> Option<bool> {
        match self {
            atom::TRUE => Some(true),
            atom::FALSE => Some(false),
            _ => None,
        }
    }

    #[inline(always)]
    pub const fn is_nil(self) -> bool {
        self.0 == Term::NIL.0
    }

    #[inline(always)]
    pub const fn is_none(self) -> bool {
        self.0 == Term::NONE.0
    }

    #[inline(always)]
    pub const fn is_immediate(self) -> bool {
        self.0 & Term::POINTER_MASK == 0
    }

    #[inline(always)]
    pub const fn is_cons(self) -> bool {
        self.0 & Term::CONS_TAG != 0
    }

    #[inline(always)]
    pub const fn is_list(self) -> bool {
        self.is_cons() || self.is_nil()
    }

    #[inline(always)]
    pub const fn is_boxed(self) -> bool {
        self.0 & Term::BOXED_TAG != 0
    }

    /// Whether a pointer leads out of every heap. Meaningless for an immediate.
    #[inline(always)]
    pub const fn is_literal(self) -> bool {
        self.0 & Term::LITERAL_BIT != 0
    }

    /// A cons cell that is not a literal.
    #[inline(always)]
    pub(crate) const fn is_heap_cons(self) -> bool {
        self.0 & (Term::LITERAL_BIT | Term::CONS_TAG) == Term::CONS_TAG
    }

    #[inline(always)]
    fn address(self, tag: u64) -> *mut Term {
        let word = if cfg!(target_arch = "sparc64") { self.0 } else { self.0 & !Term::LITERAL_BIT };
        (word as *mut Term).wrapping_byte_sub(tag as usize)
    }

    /// Where the head of a cons cell is.
    #[inline(always)]
    pub fn cons_address(self) -> *mut Term {
        self.address(Term::CONS_TAG)
    }

    /// Where the header of a boxed term is.
    #[inline(always)]
    pub fn boxed_address(self) -> *mut Term {
        self.address(Term::BOXED_TAG)
    }

    /// # Safety
    /// `cell` must hold two terms before the result is inspected.
    #[inline(always)]
    pub unsafe fn from_cons_address(cell: *const Term) -> Term {
        Term(cell as u64 + Term::CONS_TAG)
    }

    /// # Safety
    /// `header` must start a well-formed boxed term before the result is inspected.
    #[inline(always)]
    pub unsafe fn from_boxed_address(header: *const Term) -> Term {
        Term(header as u64 + Term::BOXED_TAG)
    }

    /// Head and tail.
    #[inline(always)]
    pub fn as_cons(self) -> Option<(Term, Term)> {
        // SAFETY: the tag says that it points at two terms.
        self.is_cons().then(|| unsafe { (*self.cons_address(), *self.cons_address().add(1)) })
    }

    #[inline(always)]
    pub fn header(self) -> Option<Header> {
        // SAFETY: the tag says that it points at a header.
        self.is_boxed().then(|| unsafe { *self.boxed_address().cast::<Header>() })
    }

    #[inline(always)]
    pub fn kind(self) -> Option<Kind> {
        self.header().map(Header::kind)
    }

    #[inline(always)]
    pub fn is(self, kind: Kind) -> bool {
        self.header().is_some_and(|header| header.is(kind))
    }

    /// The words after the header, for a kind that holds terms only.
    #[inline(always)]
    pub fn fields<'heap>(self, kind: Kind) -> Option<&'heap [Term]> {
        assert!(kind.holds_terms());
        let header = self.header().filter(|header| header.is(kind))?;
        // SAFETY: a header is followed by as many words as it says, which for this kind are terms.
        Some(unsafe { core::slice::from_raw_parts(self.boxed_address().add(1), header.size()) })
    }

    /// The terms directly inside a cons cell or an object that holds terms. Of any other term, none.
    #[inline(always)]
    pub fn children<'heap>(self) -> &'heap [Term] {
        let (first, count) = match self.header() {
            Some(header) if header.holds_terms() => (self.boxed_address().wrapping_add(1), header.size()),
            None if self.is_cons() => (self.cons_address(), 2),
            _ => return &[],
        };
        // SAFETY: the tag and the header say that so many terms are there.
        unsafe { core::slice::from_raw_parts(first, count) }
    }

    /// The words after the header, uninterpreted.
    #[inline(always)]
    pub fn words<'heap>(self, kind: Kind) -> Option<&'heap [u64]> {
        let header = self.header().filter(|header| header.is(kind))?;
        // SAFETY: a header is followed by as many words as it says.
        Some(unsafe { core::slice::from_raw_parts(self.boxed_address().add(1).cast(), header.size()) })
    }

    #[inline(always)]
    pub fn as_tuple<'heap>(self) -> Option<&'heap [Term]> {
        self.fields(Kind::Tuple)
    }

    /// The elements of a tuple of exactly `N`.
    #[inline(always)]
    pub fn as_array<const N: usize>(self) -> Option<[Term; N]> {
        // SAFETY: the header says that so many elements follow it.
        (self.header()? == Header::new(Kind::Tuple, N))
            .then(|| unsafe { *self.boxed_address().add(1).cast() })
    }

    #[inline(always)]
    pub fn as_float(self) -> Option<f64> {
        // SAFETY: a float's header is followed by its value.
        self.is(Kind::Float).then(|| unsafe { *self.boxed_address().add(1).cast::<f64>() })
    }

    #[inline(always)]
    fn is_either(self, even_kind: Kind) -> bool {
        self.header().is_some_and(|header| header.is_either(even_kind))
    }

    #[inline(always)]
    pub fn is_big(self) -> bool {
        self.is_either(Kind::PositiveBig)
    }

    #[inline(always)]
    pub fn is_integer(self) -> bool {
        self.is_small() || self.is_big()
    }

    #[inline(always)]
    pub fn is_number(self) -> bool {
        self.is_integer() || self.is(Kind::Float)
    }

    #[inline(always)]
    pub fn is_map(self) -> bool {
        self.is_either(Kind::FlatMap)
    }

    #[inline(always)]
    pub fn is_bitstring(self) -> bool {
        self.is_either(Kind::Slice)
    }
}

impl From<bool> for Term {
    #[inline(always)]
    fn from(value: bool) -> Term {
        if value { atom::TRUE } else { atom::FALSE }
    }
}

/// Counts and sizes are bounded by memory, so they are always small.
impl From<usize> for Term {
    #[inline(always)]
    fn from(count: usize) -> Term {
        Term::small(count as i64)
    }
}
