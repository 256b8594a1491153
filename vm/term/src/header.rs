//! The first word of a boxed term: `size << 6 | kind << 2 | 0b11`, where size counts the words after it.

/// What a boxed term is. Kinds that one type test accepts differ in their lowest bit only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    /// The elements. An inner node of a map's trie is one too.
    Tuple,
    /// The address of a `FunEntry`, which looks like an immediate, then the environment.
    Fun,
    /// A tuple of at most 32 keys in key order, then their values.
    FlatMap,
    /// The root of a larger map's trie.
    HashMap,
    /// A native record's definition, then its values: see [`Record`](crate::record::Record).
    Record,
    /// A match in progress, laid out as a [`Kind::Slice`] whose start advances.
    Matcher,
    /// Bits that another object owns: see `bits::Slice`.
    Slice,
    /// The size in bits, then at most 64 bytes.
    HeapBits,
    /// The magnitude, least significant word first. Never a value that could be small.
    PositiveBig,
    NegativeBig,
    Float,
    /// The heap's next handle, then a counted `Buffer`. Only slices point at it.
    BufferHandle,
    /// The number, then the pid that may use it as an alias, or nil.
    Reference,
    /// The heap's next handle, then a counted `Resource`. Erlang code sees a reference.
    Resource,
    /// The node's atom, its creation, then one word for each 32-bit part of the number.
    ExternalReference,
    /// The node's atom, its creation, then a pid (0) or port (1) mark and the number.
    ExternalProcess,
}

impl Kind {
    /// Whether the collector may treat every word after the header as a term.
    #[inline(always)]
    pub const fn holds_terms(self) -> bool {
        self as u8 <= Kind::Record as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Header(u64);

impl Header {
    pub const TAG: u64 = 0b11;
    pub const KIND_MASK: u64 = 0b11_1111;
    pub const SIZE_SHIFT: u32 = 6;
    /// A header fits 32 bits.
    pub const MAX_SIZE: usize = (1 << (32 - Header::SIZE_SHIFT)) - 1;

    #[inline(always)]
    pub const fn new(kind: Kind, size: usize) -> Header {
        Header((size as u64) << Header::SIZE_SHIFT | (kind as u64) << 2 | Header::TAG)
    }

    #[inline(always)]
    pub(crate) const fn from_raw(word: u64) -> Header {
        Header(word)
    }

    #[inline(always)]
    pub const fn raw(self) -> u64 {
        self.0
    }

    #[inline(always)]
    pub fn size(self) -> usize {
        // LLVM would join this shift to the next one by a mask, which takes five instructions to make.
        #[cfg(target_arch = "sparc64")]
        // SAFETY: it only shifts, and no header has a larger size.
        unsafe {
            let size: usize;
            core::arch::asm!("srlx {}, {}, {}", in(reg) self.0, const Header::SIZE_SHIFT, lateout(reg) size, options(pure, nomem, nostack, preserves_flags));
            core::hint::assert_unchecked(size <= Header::MAX_SIZE);
            size
        }
        #[cfg(not(target_arch = "sparc64"))]
        {
            (self.0 >> Header::SIZE_SHIFT) as usize
        }
    }

    #[inline(always)]
    pub const fn kind(self) -> Kind {
        // SAFETY: all sixteen values are kinds.
        unsafe { core::mem::transmute((self.0 >> 2 & 15) as u8) }
    }

    #[inline(always)]
    pub const fn is(self, kind: Kind) -> bool {
        self.0 & Header::KIND_MASK == Header::new(kind, 0).0
    }

    /// Whether it is of `even_kind` or the kind after it.
    #[inline(always)]
    pub const fn is_either(self, even_kind: Kind) -> bool {
        self.0 & (Header::KIND_MASK & !0b100) == Header::new(even_kind, 0).0
    }

    #[inline(always)]
    pub const fn holds_terms(self) -> bool {
        self.0 & Header::KIND_MASK <= Header::new(Kind::Record, 0).0
    }
}
