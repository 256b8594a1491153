//! Walking nested lists of bytes and bitstrings.

use alloc::vec::Vec;

use super::Bits;
use crate::{Fault, Heap, OrBadarg, Result, Term, TryVec, WorkStack, fallible, work};

const INSTRUCTIONS_PER_CELL: usize = 32;
const INSTRUCTIONS_PER_BYTE: usize = 8;
const SHORT_STRING: usize = 128;

#[derive(Clone, Copy)]
pub enum Piece<'heap> {
    Byte(u8),
    Bits(Term, Bits<'heap>),
}

/// A walk that can stop part of the way.
pub struct IoWalk {
    next: Term,
    tails: WorkStack<Term>,
    /// How many more cells it may visit.
    pub fuel: usize,
}

impl IoWalk {
    #[inline(always)]
    pub fn new(iodata: Term, fuel: usize) -> IoWalk {
        IoWalk { next: iodata, tails: WorkStack::default(), fuel }
    }

    /// Shows each piece to `visit`, and tells whether that was all. `badarg` for any other content.
    #[inline(always)]
    pub fn run(&mut self, mut visit: impl FnMut(Piece) -> Result<()>) -> Result<bool> {
        const BYTE_BITS: u64 = 0xff << Term::SMALL_SHIFT;
        let (mut next, mut fuel) = (self.next, self.fuel);
        let finished = loop {
            let leaf = if let Some((head, tail)) = next.as_cons() {
                if fuel == 0 {
                    break false;
                }
                fuel -= 1;
                next = tail;
                if head.raw() & !BYTE_BITS == 0 {
                    visit(Piece::Byte((head.raw() >> Term::SMALL_SHIFT) as u8))?;
                    continue;
                }
                if head.is_cons() {
                    if !tail.is_nil() {
                        (!tail.is_immediate()).or_badarg()?;
                        self.tails.push(tail)?;
                    }
                    next = head;
                    continue;
                }
                head
            } else if next.is_nil() {
                let Some(tail) = self.tails.pop() else { break true };
                next = tail;
                continue;
            } else {
                core::mem::replace(&mut next, Term::NIL)
            };
            if !leaf.is_nil() {
                visit(Piece::Bits(leaf, leaf.as_bits().or_badarg()?))?;
            }
        };
        (self.next, self.fuel) = (next, fuel);
        Ok(finished)
    }

    /// Shows every piece to `visit`, and pays for the walk.
    #[inline(always)]
    pub fn run_whole(iodata: Term, mut visit: impl FnMut(Piece) -> Result<()>) -> Result<()> {
        const CELLS_PER_STEP: usize = 64;
        let mut walk = IoWalk::new(iodata, CELLS_PER_STEP);
        while !walk.run(&mut visit)? {
            work::step(CELLS_PER_STEP * INSTRUCTIONS_PER_CELL)?;
            walk.fuel = CELLS_PER_STEP;
        }
        Ok(())
    }

    /// What has not been visited, as a list to start another walk from.
    #[cold]
    pub fn rest(&mut self, heap: &mut Heap) -> Result {
        heap.list(core::iter::once(self.next).chain(core::iter::from_fn(|| self.tails.pop())))
    }
}

/// The bytes of a binary or an iolist, or `badarg`.
pub fn iodata_to_vec(iodata: Term) -> Result<Vec<u8>> {
    const USUAL_LENGTH: usize = 64;
    let mut bytes = fallible::with_capacity(USUAL_LENGTH)?;
    IoWalk::run_whole(iodata, |piece| match piece {
        Piece::Byte(byte) => bytes.try_push(byte),
        Piece::Bits(_, bits) if bits.size.is_multiple_of(8) => bits.append_to(&mut bytes),
        Piece::Bits(..) => Err(Fault::Badarg),
    })?;
    Ok(bytes)
}

impl Heap {
    /// The bytes as a list of integers that ends in `tail`.
    #[inline]
    pub fn byte_list(&mut self, bytes: &[u8], tail: Term) -> Result {
        match bytes.len() {
            0 => Ok(tail),
            1..=SHORT_STRING => self.short_byte_list(bytes, tail),
            _ => self.long_byte_list(bytes, tail),
        }
    }

    #[inline(never)]
    fn long_byte_list(&mut self, bytes: &[u8], tail: Term) -> Result {
        self.reserve(2 * bytes.len())?;
        let mut pieces = work::pieces(bytes.len(), INSTRUCTIONS_PER_BYTE);
        pieces.try_rfold(tail, |tail, piece| self.short_byte_list(&bytes[piece], tail))
    }

    /// There must be a byte at least.
    #[inline(always)]
    fn short_byte_list(&mut self, bytes: &[u8], tail: Term) -> Result {
        let first = self.allocate(2 * bytes.len())?;
        let mut cell = first;
        // SAFETY: two words were just allocated for each byte.
        unsafe {
            for &byte in bytes {
                cell.cast::<[Term; 2]>()
                    .write([usize::from(byte).into(), Term::from_cons_address(cell.add(2))]);
                cell = cell.add(2);
            }
            *cell.sub(1) = tail;
            Ok(Term::from_cons_address(first))
        }
    }
}
