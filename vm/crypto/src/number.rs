//! Large numbers, which `crypto` passes as big-endian binaries.

use alloc::vec;
use alloc::vec::Vec;

use crypto_bigint::BoxedUint;

use crate::failure::Outcome;
use crate::nif::Argument;
use crate::secret::{Mask, Secret};

/// With longer numbers, the sums of a product would not be exact in a double.
pub const MAX_BITS: usize = 8192;

/// Leading zeros are kept, since looking for them would tell of a secret.
pub fn read_number(argument: Argument) -> Outcome<Secret> {
    let bytes = argument.secret()?;
    match bytes.len().checked_sub(MAX_BITS / 8) {
        None => Ok(bytes),
        Some(excess) if significant(&bytes[..excess]).is_empty() => Ok(bytes[excess..].to_vec().into()),
        Some(_) => Err(argument.unsupported("The number is too large")),
    }
}

pub fn significant(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.iter().take_while(|&&byte| byte == 0).count()..]
}

/// `leading_zeros` would multiply.
pub fn bit_length(bytes: &[u8]) -> usize {
    let bytes = significant(bytes);
    let zeros = bytes.first().map_or(0, |top| (0..8).take_while(|bit| top << bit < 0x80).count());
    8 * bytes.len() - zeros
}

/// Its time depends on the numbers.
pub fn is_less(left: &[u8], right: &[u8]) -> bool {
    let [left, right] = [left, right].map(significant);
    (left.len(), left) < (right.len(), right)
}

/// The same number in exactly `size` bytes, if it fits.
pub fn widened(bytes: &[u8], size: usize) -> Option<Secret> {
    let (excess, kept) = bytes.split_at(bytes.len().saturating_sub(size));
    let mut wide = Secret::from(vec![0; size]);
    wide[size - kept.len()..].copy_from_slice(kept);
    Mask::all_zero(excess).reveal().then_some(wide)
}

/// For a number that is little-endian.
pub fn reversed(bytes: &[u8]) -> Secret {
    Secret::from(Vec::from_iter(bytes.iter().rev().copied()))
}

/// The number without its lowest bits, of which there are at most as many as it has.
pub fn shifted_right(bytes: &[u8], count: usize) -> Secret {
    let mut above = 0;
    let shifted = bytes[..bytes.len() - count / 8]
        .iter()
        .map(|&byte| (u16::from_be_bytes([core::mem::replace(&mut above, byte), byte]) >> (count % 8)) as u8);
    Secret::from(Vec::from_iter(shifted))
}

/// For arithmetic whose time may depend on its operands.
pub fn to_integer(bytes: &[u8]) -> BoxedUint {
    match significant(bytes) {
        [] => BoxedUint::zero(),
        digits => BoxedUint::from_be_slice_vartime(digits),
    }
}

pub fn from_integer(number: &BoxedUint) -> Vec<u8> {
    significant(&zeroize::Zeroizing::new(number.to_be_bytes())).to_vec()
}
