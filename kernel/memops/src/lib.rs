//! `memcpy` and its kin, a word at a time, for a processor that traps on unaligned access.
//!
//! On bare metal these are the symbols that the compiler calls. Each tries first the case that Rust
//! programs have most: a few whole, aligned words.

#![cfg_attr(not(test), no_std)]
// Or the compiler would turn these loops into calls to themselves.
#![no_builtins]
// A function that leaves by `become` needs no register window.
#![feature(explicit_tail_calls)]
#![expect(incomplete_features)]

pub mod multiply;

const WORD: usize = 8;

/// Below this length, bytes are cheaper than getting aligned.
const SHORT: usize = 16;

#[inline(always)]
fn all_aligned(bits: usize, unit: usize) -> bool {
    bits & (unit - 1) == 0
}

/// Copies the `T`s from offset `length` down to offset 0.
#[inline(always)]
unsafe fn copy_down<T>(to: *mut u8, from: *const u8, mut length: usize) {
    while length != 0 {
        length -= size_of::<T>();
        // SAFETY: the caller's ranges are valid and aligned for `T`.
        unsafe { to.add(length).cast::<T>().write_volatile(from.add(length).cast::<T>().read()) }
    }
}

/// Copies the `T`s from offset 0 up to offset `length`.
#[inline(always)]
unsafe fn copy_up<T>(to: *mut u8, from: *const u8, length: usize) {
    let mut at = 0;
    while at != length {
        // SAFETY: the caller's ranges are valid and aligned for `T`.
        unsafe { to.add(at).cast::<T>().write_volatile(from.add(at).cast::<T>().read()) }
        at += size_of::<T>();
    }
}

/// Splits `length` bytes, from an aligned start, into a loop of blocks and one piece for each smaller
/// power of two. `$piece::<T, N>` handles the next `N` values of type `T`.
macro_rules! in_aligned_pieces {
    ($length:ident, $piece:ident $arguments:tt) => {
        while $length >= 64 {
            $piece::<u64, 8> $arguments;
            $length -= 64;
        }
        in_aligned_pieces!($length, $piece $arguments, (u64, 4), (u64, 2), (u64, 1));
        if $length % WORD != 0 {
            in_aligned_pieces!($length, $piece $arguments, (u32, 1), (u16, 1), (u8, 1));
        }
    };
    ($length:ident, $piece:ident $arguments:tt, $(($type:ty, $count:literal)),+) => {
        $(if $length & size_of::<[$type; $count]>() != 0 {
            $piece::<$type, $count> $arguments;
        })+
    };
}

#[inline(always)]
unsafe fn copy_piece<T, const N: usize>(to: &mut *mut u8, from: &mut *const u8) {
    // SAFETY: the caller's ranges are valid and aligned for `T`.
    unsafe {
        for index in 0..N {
            to.cast::<T>().add(index).write_volatile(from.cast::<T>().add(index).read_volatile());
        }
        (*to, *from) = (to.add(size_of::<[T; N]>()), from.add(size_of::<[T; N]>()));
    }
}

/// Copies upwards, so `start` may also overlap `from` if it is the lower.
///
/// # Safety
/// As in C.
#[cfg_attr(target_os = "none", unsafe(no_mangle))]
#[inline(never)]
pub unsafe extern "C" fn memcpy(start: *mut u8, mut from: *const u8, mut length: usize) -> *mut u8 {
    let mut to = start;
    // SAFETY: the caller's ranges are valid, and pieces are used only where both are aligned.
    unsafe {
        if !all_aligned(to.addr() | from.addr(), WORD) {
            become copy_unaligned(to, from, length);
        }
        in_aligned_pieces!(length, copy_piece(&mut to, &mut from));
    }
    start
}

#[inline(never)]
unsafe extern "C" fn copy_unaligned(start: *mut u8, mut from: *const u8, length: usize) -> *mut u8 {
    let mut to = start;
    // SAFETY: the caller's ranges are valid, and each unit is used only where all is aligned to it.
    unsafe {
        if length < 2 * SHORT {
            in_aligned_pieces!(
                length,
                copy_piece(&mut to, &mut from),
                (u8, 16),
                (u8, 8),
                (u8, 4),
                (u8, 2),
                (u8, 1)
            );
        } else if all_aligned(to.addr() | from.addr() | length, 4) && length < 4 * SHORT {
            copy_up::<u32>(to, from, length);
        } else {
            become copy_long(to, from, length);
        }
    }
    start
}

/// Aligns the target, and shifts the source's words to match.
#[inline(never)]
unsafe extern "C" fn copy_long(start: *mut u8, from: *const u8, length: usize) -> *mut u8 {
    // SAFETY: the ranges are valid and at least a word long. Words are only touched when aligned, and
    // every word that is read holds a byte of the source, so it lies in the same page.
    unsafe {
        let head = start.addr().wrapping_neg() % WORD;
        copy_up::<u8>(start, from, head);
        let (mut to, mut from, mut length) = (start.add(head), from.add(head), length - head);
        let skew = from.addr() % WORD;
        if skew == 0 {
            in_aligned_pieces!(length, copy_piece(&mut to, &mut from));
            return start;
        }
        let mut source = from.wrapping_sub(skew).cast::<u64>();
        let mut previous = u64::from_be(source.read_volatile());
        let mut copy_word = || {
            source = source.wrapping_add(1);
            let next = u64::from_be(source.read_volatile());
            let word = previous << (8 * skew) | next.wrapping_shr((8 * skew as u32).wrapping_neg());
            to.cast::<u64>().write_volatile(word.to_be());
            (to, previous) = (to.add(WORD), next);
        };
        (0..length / (4 * WORD)).for_each(|_| (0..4).for_each(|_| copy_word()));
        (0..length / WORD % 4).for_each(|_| copy_word());
        copy_up::<u8>(to, from.add(length - length % WORD), length % WORD);
    }
    start
}

/// # Safety
/// As in C.
#[cfg_attr(target_os = "none", unsafe(no_mangle))]
pub unsafe extern "C" fn memmove(to: *mut u8, from: *const u8, length: usize) -> *mut u8 {
    // SAFETY: the caller's ranges are valid, and the direction reads each byte before it is overwritten.
    unsafe {
        if to.addr().wrapping_sub(from.addr()) >= length {
            become memcpy(to, from, length);
        }
        if !all_aligned(to.addr() | from.addr() | length, WORD) {
            become copy_long_down(to, from, length);
        }
        copy_down::<u64>(to, from, length);
    }
    to
}

/// Copies downwards, so `to` may overlap `from` if it is the higher.
#[inline(never)]
unsafe extern "C" fn copy_long_down(to: *mut u8, from: *const u8, mut length: usize) -> *mut u8 {
    // SAFETY: as in `copy_long`.
    unsafe {
        if length >= SHORT {
            let tail = (to.addr() + length) % WORD;
            length -= tail;
            copy_down::<u8>(to.add(length), from.add(length), tail);
            // From 1 to 8: how many bytes of the source its last word holds.
            let held = (from.addr() + length - 1) % WORD + 1;
            let mut source = from.wrapping_add(length).wrapping_sub(held).cast::<u64>();
            let mut previous = u64::from_be(source.read_volatile());
            while length >= 2 * WORD {
                (length, source) = (length - WORD, source.wrapping_sub(1));
                let next = u64::from_be(source.read_volatile());
                let word = next << (8 * held - 1) << 1 | previous >> (64 - 8 * held);
                to.add(length).cast::<u64>().write_volatile(word.to_be());
                previous = next;
            }
        }
        copy_down::<u8>(to, from, length);
    }
    to
}

#[inline(always)]
unsafe fn fill_piece<T, const N: usize>(to: &mut *mut u8, word: u64) {
    // SAFETY: the caller's range is valid and aligned for `T`, an integer no wider than the word.
    unsafe {
        for index in 0..N {
            to.cast::<T>().add(index).write_volatile(core::mem::transmute_copy(&word));
        }
        *to = to.add(size_of::<[T; N]>());
    }
}

/// # Safety
/// As in C.
#[cfg_attr(target_os = "none", unsafe(no_mangle))]
pub unsafe extern "C" fn memset(start: *mut u8, value: i32, mut length: usize) -> *mut u8 {
    let mut to = start;
    let mut word = u64::from(value as u8);
    if word != 0 {
        word *= u64::MAX / 0xff;
    }
    // SAFETY: the caller's range is valid, and what is left of it after the loop is aligned or empty.
    unsafe {
        while !all_aligned(to.addr(), WORD) && length != 0 {
            fill_piece::<u8, 1>(&mut to, word);
            length -= 1;
        }
        in_aligned_pieces!(length, fill_piece(&mut to, word));
    }
    start
}

/// # Safety
/// As in C.
#[cfg_attr(target_os = "none", unsafe(no_mangle))]
pub unsafe extern "C" fn strlen(text: *const u8) -> usize {
    let mut length = 0;
    // SAFETY: the caller's text ends in a zero.
    while unsafe { text.add(length).read() } != 0 {
        length += 1;
    }
    length
}

/// # Safety
/// As in C.
#[cfg_attr(target_os = "none", unsafe(no_mangle))]
pub unsafe extern "C" fn memcmp(left: *const u8, right: *const u8, length: usize) -> i32 {
    let mut at = 0;
    // SAFETY: the caller's ranges are valid, and words are read only when both are aligned.
    unsafe {
        if all_aligned(left.addr() | right.addr(), WORD) {
            let words_end = length - length % WORD;
            while at != words_end && left.add(at).cast::<u64>().read() == right.add(at).cast::<u64>().read() {
                at += WORD;
            }
        }
        while at != length {
            let difference = i32::from(left.add(at).read()) - i32::from(right.add(at).read());
            if difference != 0 {
                return difference;
            }
            at += 1;
        }
    }
    0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Debug, PartialEq)]
    #[repr(align(8))]
    struct Buffer([u8; 256]);

    fn numbered() -> Buffer {
        Buffer(std::array::from_fn(|index| index as u8))
    }

    /// Every pair of offsets with every length: all alignments, overlaps and thresholds.
    fn cases() -> impl Iterator<Item = (usize, usize, usize)> {
        (0..25).flat_map(|to| (0..25).flat_map(move |from| (0..200).map(move |length| (to, from, length))))
    }

    #[test]
    fn copies() {
        for (to, from, length) in cases() {
            let (source, mut actual) = (numbered(), Buffer([0xee; 256]));
            let mut expected = actual.clone();
            expected.0[to..][..length].copy_from_slice(&source.0[from..][..length]);
            let target = actual.0[to..].as_mut_ptr();
            // SAFETY: both ranges lie in their buffers.
            assert_eq!(unsafe { memcpy(target, source.0[from..].as_ptr(), length) }, target);
            assert_eq!(actual, expected);
        }
    }

    #[test]
    fn moves() {
        for (to, from, length) in cases() {
            let (mut actual, mut expected) = (numbered(), numbered());
            expected.0.copy_within(from..from + length, to);
            let base = actual.0.as_mut_ptr();
            // SAFETY: both ranges lie in the buffer.
            unsafe { assert_eq!(memmove(base.add(to), base.add(from), length), base.add(to)) };
            assert_eq!(actual, expected);
        }
    }

    #[test]
    fn fills() {
        for (to, value, length) in cases() {
            let (mut actual, mut expected) = (numbered(), numbered());
            expected.0[to..][..length].fill(!value as u8);
            // SAFETY: the range lies in the buffer.
            unsafe { memset(actual.0[to..].as_mut_ptr(), !value as i32, length) };
            assert_eq!(actual, expected);
        }
    }

    #[test]
    fn compares() {
        for (start, changed, length) in cases() {
            let (mut left, mut right) = (numbered(), Buffer([0; 256]));
            right.0[..200].copy_from_slice(&left.0[start..][..200]);
            left.0[start + changed * 7] ^= 0x80;
            let (left, right) = (&left.0[start..][..length], &right.0[..length]);
            // SAFETY: both slices have this length.
            let order = unsafe { memcmp(left.as_ptr(), right.as_ptr(), length) };
            assert_eq!(order.cmp(&0), left.cmp(right));
        }
    }
}
