//! Growing a vector to a size that Erlang code chooses. Nothing here panics for lack of memory, and long
//! copies [pay](crate::work) as they go. A lint keeps the runtime from `Vec`'s own methods.

#![expect(clippy::disallowed_methods, reason = "each follows a reservation")]

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};
use core::mem::ManuallyDrop;

use sunbeam_platform::memory;

use crate::words::copy_bytes;
use crate::{Fault, Result, work};

/// In bytes. The allocator would move a larger vector in one step that is too long.
const MOVED_AT_ONCE: usize = 256 << 10;
const INSTRUCTIONS_PER_ITEM: usize = 8;

pub trait TryVec<T>: Sized {
    /// Makes room for `more` items, and for as many again as there are if memory allows.
    fn try_grow(&mut self, more: usize) -> Result<()>;
    fn try_push(&mut self, item: T) -> Result<()>;
    fn try_extend(&mut self, items: impl IntoIterator<Item = T>) -> Result<()>;
    fn try_append(&mut self, items: &[T]) -> Result<()>
    where
        T: Copy;
    /// Only ever lengthens.
    fn try_pad(&mut self, length: usize, item: T) -> Result<()>
    where
        T: Clone;
}

impl<T> TryVec<T> for Vec<T> {
    #[inline(always)]
    fn try_grow(&mut self, more: usize) -> Result<()> {
        if more > self.capacity() - self.len() { grow(self, more) } else { Ok(()) }
    }

    #[inline(always)]
    fn try_push(&mut self, item: T) -> Result<()> {
        self.try_grow(1)?;
        // SAFETY: there is room for it.
        unsafe {
            self.as_mut_ptr().add(self.len()).write(item);
            self.set_len(self.len() + 1);
        }
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, items: impl IntoIterator<Item = T>) -> Result<()> {
        let items = items.into_iter();
        self.try_grow(items.size_hint().0)?;
        work::paying::<INSTRUCTIONS_PER_ITEM, _>(items).try_for_each(|item| self.try_push(item))
    }

    #[inline]
    fn try_append(&mut self, items: &[T]) -> Result<()>
    where
        T: Copy,
    {
        self.try_grow(items.len())?;
        // SAFETY: there is room for them, and they are plain bytes.
        unsafe {
            copy_bytes(items.as_ptr().cast(), self.as_mut_ptr().add(self.len()).cast(), size_of_val(items));
            self.set_len(self.len() + items.len());
        }
        Ok(())
    }

    #[inline]
    fn try_pad(&mut self, length: usize, item: T) -> Result<()>
    where
        T: Clone,
    {
        let (start, more) = (self.len(), length.saturating_sub(self.len()));
        self.try_grow(more)?;
        for piece in work::pieces(more, size_of::<T>().div_ceil(2).max(1)) {
            self.resize(start + piece.end, item.clone());
        }
        Ok(())
    }
}

#[inline(never)]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if size_of_val(&items[..]) <= MOVED_AT_ONCE {
        return Ok(items.try_reserve(more)?);
    }
    let least = items.len().checked_add(more).ok_or(Fault::OutOfMemory)?;
    set_capacity(items, least.max(2 * items.len()))
        .or_else(|_| set_capacity(items, least.saturating_add(least / 16)))
}

/// Raises a vector's capacity to exactly this, if it is less.
pub fn set_capacity<T>(items: &mut Vec<T>, capacity: usize) -> Result<()> {
    if capacity <= items.capacity() {
        return Ok(());
    }
    let (length, start) = (items.len(), items.as_mut_ptr());
    let sizes = [items.capacity(), capacity].map(|count| count.saturating_mul(size_of::<T>()));
    // SAFETY: the block is the vector's, and the new vector takes its place with all its items.
    unsafe {
        let larger = if grow_in_place(start.cast(), sizes) {
            _ = ManuallyDrop::new(core::mem::take(items));
            Vec::from_raw_parts(start, length, capacity)
        } else {
            let mut larger: Vec<T> = with_capacity(capacity.max(length))?;
            copy_bytes(start.cast(), larger.as_mut_ptr().cast(), length * size_of::<T>());
            items.set_len(0);
            larger.set_len(length);
            larger
        };
        *items = larger;
    }
    Ok(())
}

/// # Safety
/// The block must be an allocation of the old size. If this succeeds, it is one of the new size.
pub(crate) unsafe fn grow_in_place(block: *mut u8, [old, new]: [usize; 2]) -> bool {
    // SAFETY: as the caller promises.
    old < new && memory::in_place_resizing().is_some_and(|resize| unsafe { resize(block, old, new) })
}

#[inline]
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

#[inline]
pub fn filled<T: Clone>(item: T, count: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(count)?;
    if count * size_of::<T>() <= crate::words::SHORT_COPY_BYTES {
        items.resize(count, item);
    } else {
        items.try_pad(count, item)?;
    }
    Ok(items)
}

#[inline]
pub fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = with_capacity(items.len())?;
    copy.try_append(items).and(Ok(copy))
}

#[inline]
pub fn collected<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    all.try_extend(items).and(Ok(all))
}

/// Stops at the first error.
#[inline]
pub fn try_collected<T>(items: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    work::paying::<INSTRUCTIONS_PER_ITEM, _>(items).try_for_each(|item| all.try_push(item?)).and(Ok(all))
}

/// `to_string`.
pub fn text(value: impl Display) -> Result<String> {
    struct Bytes(Vec<u8>);

    impl Write for Bytes {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.try_append(text.as_bytes()).or(Err(fmt::Error))
        }
    }

    let mut bytes = Bytes(Vec::new());
    write!(bytes, "{value}").or(Err(Fault::OutOfMemory))?;
    // SAFETY: only whole strings were appended.
    Ok(unsafe { String::from_utf8_unchecked(bytes.0) })
}
