//! Large numbers, which `crypto` passes as big-endian binaries.

use alloc::vec::Vec;

use crypto_bigint::BoxedUint;

use crate::failure::Outcome;
use crate::nif::Argument;

/// The library's allocations cannot fail, and a long call cannot be abandoned, so there is a limit.
pub const MAX_BITS: usize = 8192;

pub fn number(bytes: &[u8]) -> Option<BoxedUint> {
    match significant(bytes) {
        [] => Some(BoxedUint::zero()),
        digits => (digits.len() <= MAX_BITS / 8).then(|| BoxedUint::from_be_slice_vartime(digits)),
    }
}

pub fn read_number(argument: Argument) -> Outcome<BoxedUint> {
    number(&argument.bytes()?).ok_or(argument.unsupported("The number is too large"))
}

pub fn digits(number: &BoxedUint) -> Vec<u8> {
    significant(&number.to_be_bytes()).to_vec()
}

fn significant(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| byte == 0).count()..]
}

/// The same number in exactly `size` bytes, if it fits.
pub fn widened(bytes: &[u8], size: usize) -> Option<Vec<u8>> {
    let (excess, kept) = bytes.split_at(bytes.len().saturating_sub(size));
    significant(excess).is_empty().then(|| [&alloc::vec![0; size - kept.len()], kept].concat())
}
