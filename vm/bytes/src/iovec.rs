//! `term_to_iovec`: an encoding that refers to the term's long binaries instead of copying them.

use alloc::vec::Vec;

use sunbeam_term::bits::Bits;
use sunbeam_term::external::{EncodeOptions, Encoder, Output};
use sunbeam_term::{Heap, ListBuilder, Result, Term, TryVec, work};

use crate::pace;

/// As in ERTS.
const LONGEST_COPIED: usize = 64;
const BYTES_PER_STEP: usize = 2048;
const INSTRUCTIONS_PER_BYTE: usize = 24;
const INSTRUCTIONS_PER_PIECE: usize = 256;

#[derive(Default)]
struct Vector {
    copied: Vec<u8>,
    shared: Vec<Shared>,
}

struct Shared {
    binary: Term,
    /// How many of the copied bytes come before it.
    after: usize,
    /// The bytes of this binary and the shared ones before it.
    total: usize,
}

impl Output for Vector {
    fn position(&self) -> usize {
        self.copied.len() + self.shared.last().map_or(0, |last| last.total)
    }

    #[inline(never)]
    fn put(&mut self, bytes: impl ExactSizeIterator<Item = u8>) -> Result<()> {
        self.copied.put(bytes)
    }

    #[inline(never)]
    fn put_bits(&mut self, bits: Bits) -> Result<()> {
        self.copied.put_bits(bits)
    }

    fn put_bitstring(&mut self, binary: Term, bits: Bits) -> Result<()> {
        if bits.size <= 8 * LONGEST_COPIED || !bits.size.is_multiple_of(8) {
            return self.put_bits(bits);
        }
        let after = self.copied.len();
        self.shared.try_push(Shared { binary, after, total: self.position() - after + bits.size / 8 })
    }

    /// Without the option `local`, the only field that is patched is the size of a fun, which counts itself.
    fn patch(&mut self, position: usize, _: fn(&[u8]) -> u32) {
        let before = self.shared.partition_point(|it| it.after + it.total <= position);
        let size = (self.position() - position) as u32;
        let start = position - self.shared[..before].last().map_or(0, |last| last.total);
        self.copied[start..][..4].copy_from_slice(&size.to_be_bytes());
    }
}

/// It yields instead of pausing, so that the binaries stay in place.
pub fn encode(heap: &mut Heap, term: Term, options: EncodeOptions) -> Result {
    let mut vector = Vector::default();
    let mut encoder = Encoder::start(term, options, &mut vector)?;
    let mut paid = 0;
    while !encoder.run(&mut vector, BYTES_PER_STEP)? {
        work::step((vector.copied.len() - paid) * INSTRUCTIONS_PER_BYTE)?;
        paid = vector.copied.len();
    }

    let (length, mut start, mut pieces) = (vector.copied.len(), 0, ListBuilder::default());
    let copied = pace::fitted_binary(heap, vector.copied)?;
    let shared = vector.shared.iter().map(|it| (it.after, Some(it.binary)));
    for (end, binary) in shared.chain([(length, None)]) {
        work::step(INSTRUCTIONS_PER_PIECE)?;
        let before =
            (end > start).then(|| heap.sub_bits(copied, 8 * start, 8 * (end - start))).transpose()?;
        before.into_iter().chain(binary).try_for_each(|piece| pieces.push(heap, piece))?;
        start = end;
    }
    Ok(pieces.finish(Term::NIL))
}
