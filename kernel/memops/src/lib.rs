//! `memcpy` and its kin, a word at a time, for a processor that traps on unaligned access.
//!
//! On bare metal these are the symbols that the compiler calls. Each tries first the case that Rust
//! programs have most: a few whole, aligned words.

#![cfg_attr(not(test), no_std)]
// Or the compiler would turn these loops into calls to themselves.
#![no_builtins]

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

/// Copies `T`s upwards until `to` reaches `end`, and leaves both pointers after them.
#[inline(always)]
unsafe fn copy_up<T>(to: &mut *mut u8, from: &mut *const u8, end: *mut u8) {
    while *to != end {
        // SAFETY: the caller's ranges are valid and aligned for `T`.
        unsafe {
            to.cast::<T>().write_volatile(from.cast::<T>().read());
            (*to, *from) = (to.add(size_of::<T>()), from.add(size_of::<T>()));
        }
    }
}

/// Copies upwards, so `to` may overlap `from` if it is the lower.
#[inline(never)]
unsafe fn copy_long(start: *mut u8, mut from: *const u8, length: usize) -> *mut u8 {
    let mut to = start;
    // SAFETY: the ranges are valid and at least a word long. Words are only touched when aligned, and
    // every word that is read holds a byte of the source, so it lies in the same page.
    unsafe {
        let end = start.add(length);
        copy_up::<u8>(&mut to, &mut from, start.add(start.addr().wrapping_neg() % WORD));
        let words_end = end.sub(end.addr() % WORD);
        let skew = from.addr() % WORD;
        if skew == 0 {
            let blocks_end = words_end.sub((words_end.addr() - to.addr()) % (8 * WORD));
            while to != blocks_end {
                for word in 0..8 {
                    to.cast::<u64>().add(word).write_volatile(from.cast::<u64>().add(word).read_volatile());
                }
                (to, from) = (to.add(8 * WORD), from.add(8 * WORD));
            }
            copy_up::<u64>(&mut to, &mut from, words_end);
        } else {
            from = from.wrapping_sub(skew);
            let mut previous = u64::from_be(from.cast::<u64>().read_volatile());
            while to != words_end {
                from = from.wrapping_add(WORD);
                let next = u64::from_be(from.cast::<u64>().read_volatile());
                to.cast::<u64>().write_volatile((previous << (8 * skew) | next >> (64 - 8 * skew)).to_be());
                (to, previous) = (to.add(WORD), next);
            }
            from = from.wrapping_add(skew);
        }
        copy_up::<u8>(&mut to, &mut from, end);
    }
    start
}

/// # Safety
/// As in C.
#[cfg_attr(target_os = "none", unsafe(no_mangle))]
pub unsafe extern "C" fn memcpy(to: *mut u8, from: *const u8, length: usize) -> *mut u8 {
    let bits = to.addr() | from.addr() | length;
    // SAFETY: the caller's ranges are valid, and each unit is used only where all is aligned to it.
    unsafe {
        if all_aligned(bits, WORD) && length < 16 * WORD {
            copy_down::<u64>(to, from, length);
        } else if all_aligned(bits, 4) && length < 16 * 4 {
            copy_down::<u32>(to, from, length);
        } else if length < SHORT {
            copy_down::<u8>(to, from, length);
        } else {
            return copy_long(to, from, length);
        }
    }
    to
}

/// # Safety
/// As in C.
#[cfg_attr(target_os = "none", unsafe(no_mangle))]
pub unsafe extern "C" fn memmove(to: *mut u8, from: *const u8, length: usize) -> *mut u8 {
    let aligned = all_aligned(to.addr() | from.addr() | length, WORD);
    let (mut cursor, mut source) = (to, from);
    // SAFETY: the caller's ranges are valid, and the direction reads each byte before it is overwritten.
    unsafe {
        if to.addr().wrapping_sub(from.addr()) < length {
            if !aligned {
                return copy_long_down(to, from, length);
            }
            copy_down::<u64>(to, from, length);
        } else if aligned && length < 16 * WORD {
            copy_up::<u64>(&mut cursor, &mut source, to.add(length));
        } else if length < SHORT {
            copy_up::<u8>(&mut cursor, &mut source, to.add(length));
        } else {
            return copy_long(to, from, length);
        }
    }
    to
}

/// Copies downwards, so `to` may overlap `from` if it is the higher.
#[inline(never)]
unsafe fn copy_long_down(to: *mut u8, from: *const u8, mut length: usize) -> *mut u8 {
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

/// Stores `value` upwards from `to` until `end`, which it returns.
#[inline(always)]
unsafe fn fill<T: Copy, const UNROLL: usize>(mut to: *mut u8, end: *mut u8, value: T) -> *mut u8 {
    while to != end {
        // SAFETY: the caller's range is valid, aligned for `T` and a multiple of the step.
        unsafe {
            for index in 0..UNROLL {
                to.cast::<T>().add(index).write_volatile(value);
            }
            to = to.add(UNROLL * size_of::<T>());
        }
    }
    end
}

/// # Safety
/// As in C.
#[cfg_attr(target_os = "none", unsafe(no_mangle))]
pub unsafe extern "C" fn memset(start: *mut u8, value: i32, length: usize) -> *mut u8 {
    let byte = value as u8;
    let mut to = start;
    // SAFETY: the caller's range is valid, and words are stored only in its aligned middle.
    unsafe {
        let end = start.add(length);
        if length >= SHORT {
            let word = u64::from(byte) * (u64::MAX / 0xff);
            let words_end = end.sub(end.addr() % WORD);
            to = fill::<u8, 1>(to, to.add(to.addr().wrapping_neg() % WORD), byte);
            to = fill::<u64, 8>(to, words_end.sub((words_end.addr() - to.addr()) % (8 * WORD)), word);
            to = fill::<u64, 1>(to, words_end, word);
        }
        fill::<u8, 1>(to, end, byte);
    }
    start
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
