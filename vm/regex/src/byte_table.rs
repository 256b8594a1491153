//! A set of bytes in the form that a scan tests most quickly. It is too large for every class to have one.

use alloc::boxed::Box;

use sunbeam_term::{Fault, Result, work};

use crate::class::ByteSet;

const BYTES: usize = 256;
const INSTRUCTIONS_PER_BYTE: usize = 12;

#[derive(PartialEq)]
pub struct ByteTable(Box<[bool; BYTES]>);

impl ByteTable {
    pub const BYTES: usize = BYTES;

    pub fn of(set: ByteSet) -> Result<ByteTable> {
        work::pay(BYTES * INSTRUCTIONS_PER_BYTE);
        Box::try_new(core::array::from_fn(|byte| set.contains(byte as u8)))
            .map(ByteTable)
            .or(Err(Fault::OutOfMemory))
    }

    /// How many of the first bytes are in the set if `INSIDE`, or else outside it.
    #[inline(never)]
    pub fn run<const INSIDE: bool>(&self, bytes: &[u8]) -> usize {
        let (table, mut rest) = (&*self.0, bytes);
        let ends = |byte: u8| table[usize::from(byte)] != INSIDE;
        let passed = |rest: &[u8]| rest.as_ptr().addr() - bytes.as_ptr().addr();
        // Four a turn, to spend less on looking for the end.
        while let Some((four, after)) = rest.split_first_chunk::<4>() {
            if let Some(offset) = (0..4).find(|&offset| ends(four[offset])) {
                return passed(rest) + offset;
            }
            rest = after;
        }
        passed(rest) + rest.iter().take_while(|&&byte| !ends(byte)).count()
    }
}
