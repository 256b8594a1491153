//! Bytes on their way out. Short runs are copied together, and long ones stay where they are.

use crate::Reserved;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::collections::{TryReserveError, VecDeque};
use alloc::vec::Vec;
use core::mem::take;

type Result<T = ()> = core::result::Result<T, TryReserveError>;

/// A run of copied bytes grows no longer, so that growing it is never a long copy.
const LONGEST_RUN: usize = 32 << 10;
const SHORTEST_RUN: usize = 128;
/// A queue this short is copied to the one that it joins, or it would take more memory than it holds.
const JOINED_BY_COPY: usize = 1024;

/// Bytes that others may hold too, and that never change.
pub trait SharedBytes {
    fn bytes(&self) -> &[u8];

    /// The memory that falls to this holder.
    fn share(&self) -> usize;
}

enum Piece {
    Copied(Vec<u8>),
    Shared(Box<dyn SharedBytes>),
}

impl Piece {
    fn bytes(&self) -> &[u8] {
        match self {
            Piece::Copied(bytes) => bytes,
            Piece::Shared(shared) => shared.bytes(),
        }
    }
}

#[derive(Default)]
pub struct ByteQueue {
    /// Each with the index of its first byte that is still queued. None is empty.
    earlier: VecDeque<(Piece, usize)>,
    earlier_length: usize,
    /// The run that is being added to. Most queues have nothing else.
    last: Vec<u8>,
    last_start: usize,
}

impl From<Vec<u8>> for ByteQueue {
    #[inline]
    fn from(last: Vec<u8>) -> ByteQueue {
        ByteQueue { last, ..ByteQueue::default() }
    }
}

impl ByteQueue {
    #[inline]
    pub fn len(&self) -> usize {
        self.earlier_length + self.last.len() - self.last_start
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The memory that it takes, with its share of what is shared.
    pub fn held(&self) -> usize {
        let pieces = self.earlier.iter().map(|(piece, _)| match piece {
            Piece::Copied(bytes) => bytes.capacity(),
            Piece::Shared(shared) => shared.share(),
        });
        pieces.sum::<usize>() + self.earlier.capacity() * size_of::<(Piece, usize)>() + self.last.capacity()
    }

    /// A vector to add at most `count` bytes to.
    #[inline(always)]
    pub fn room_for(&mut self, count: usize) -> Result<&mut Vec<u8>> {
        if self.last.capacity() - self.last.len() < count {
            self.grow(count)?;
        }
        Ok(&mut self.last)
    }

    #[inline(never)]
    fn grow(&mut self, count: usize) -> Result {
        if self.last.len() + count > LONGEST_RUN {
            self.end_run()?;
        }
        self.last.try_reserve(count.max(SHORTEST_RUN))
    }

    fn end_run(&mut self) -> Result {
        if self.last.len() > self.last_start {
            self.earlier.try_reserve(1)?;
            self.earlier_length += self.last.len() - self.last_start;
            self.earlier.push_reserved((Piece::Copied(take(&mut self.last)), take(&mut self.last_start)));
        }
        Ok(())
    }

    #[inline]
    pub fn push(&mut self, bytes: &[u8]) -> Result {
        self.room_for(bytes.len()).map(|run| run.append_reserved(bytes))
    }

    pub fn push_shared(&mut self, shared: Box<dyn SharedBytes>) -> Result {
        if let length @ 1.. = shared.bytes().len() {
            self.end_run()?;
            self.earlier.try_reserve(1)?;
            self.earlier_length += length;
            self.earlier.push_reserved((Piece::Shared(shared), 0));
        }
        Ok(())
    }

    /// Puts a header in front: where bytes were skipped, if it can.
    #[inline]
    pub fn prepend(&mut self, header: &[u8]) -> Result {
        if self.earlier.is_empty() && header.len() <= self.last_start {
            self.last_start -= header.len();
            self.last[self.last_start..][..header.len()].copy_from_slice(header);
        } else if !header.is_empty() {
            let mut copy = Vec::new();
            copy.try_reserve_exact(header.len())?;
            copy.append_reserved(header);
            self.earlier.try_reserve(1)?;
            self.earlier_length += header.len();
            self.earlier.insert_reserved(0, (Piece::Copied(copy), 0));
        }
        Ok(())
    }

    /// Takes all of `other`, or nothing.
    pub fn append(&mut self, other: &mut ByteQueue) -> Result {
        if self.is_empty() {
            *self = take(other);
        } else if other.len() < JOINED_BY_COPY {
            let run = self.room_for(other.len())?;
            other.drain(usize::MAX, |bytes| run.append_reserved(bytes));
        } else {
            self.end_run()?;
            self.earlier.try_reserve(other.earlier.len())?;
            self.earlier.append(&mut other.earlier);
            self.earlier_length += take(&mut other.earlier_length);
            (self.last, self.last_start) = (take(&mut other.last), take(&mut other.last_start));
        }
        Ok(())
    }

    /// Changes bytes that were copied in together, and that start `distance` before the end.
    pub fn overwrite(&mut self, mut distance: usize, bytes: &[u8]) {
        let (mut earlier, mut run) = (self.earlier.iter_mut().rev(), &mut self.last[..]);
        while distance > run.len() {
            distance -= take(&mut run).len();
            match earlier.next() {
                Some((Piece::Copied(copied), _)) => run = copied,
                Some((Piece::Shared(shared), _)) => distance -= shared.bytes().len(),
                None => return,
            }
        }
        let start = run.len() - distance;
        run[start..][..bytes.len()].copy_from_slice(bytes);
    }

    /// The first bytes that lie together. There are some unless the queue is empty.
    #[inline]
    pub fn front(&self) -> &[u8] {
        match self.earlier.front() {
            Some((piece, start)) => &piece.bytes()[*start..],
            None => &self.last[self.last_start..],
        }
    }

    /// Up to `count` of the first bytes. They are copied only if they do not lie together.
    #[inline(always)]
    pub fn peek(&self, count: usize) -> Result<Cow<'_, [u8]>> {
        let count = count.min(self.len());
        self.front().get(..count).map_or_else(|| self.copy(count).map(Cow::Owned), |bytes| Ok(bytes.into()))
    }

    #[inline(never)]
    fn copy(&self, count: usize) -> Result<Vec<u8>> {
        let mut copy = Vec::new();
        copy.try_reserve_exact(count)?;
        let earlier = self.earlier.iter().map(|(piece, start)| &piece.bytes()[*start..]);
        for bytes in earlier.chain([&self.last[self.last_start..]]) {
            copy.append_reserved(&bytes[..bytes.len().min(count - copy.len())]);
            if copy.len() == count {
                break;
            }
        }
        Ok(copy)
    }

    #[inline]
    pub fn into_vec(self) -> Result<Vec<u8>> {
        if self.earlier.is_empty() && self.last_start == 0 { Ok(self.last) } else { self.copy(self.len()) }
    }

    /// Removes up to `count` of the first bytes, and shows them to `visit`.
    #[inline]
    pub fn drain(&mut self, mut count: usize, mut visit: impl FnMut(&[u8])) {
        self.offer(|bytes| {
            let taken = bytes.len().min(count);
            visit(&bytes[..taken]);
            count -= taken;
            taken
        });
    }

    /// Offers bytes for as long as `take` takes them all, and removes those that it takes.
    #[inline]
    pub fn offer(&mut self, mut take: impl FnMut(&[u8]) -> usize) {
        while let Some((piece, start)) = self.earlier.front_mut() {
            let bytes = &piece.bytes()[*start..];
            let taken = take(bytes);
            *start += taken;
            self.earlier_length -= taken;
            if taken < bytes.len() {
                return;
            }
            self.drop_first_piece();
        }
        self.last_start += take(&self.last[self.last_start..]);
        if self.last_start == self.last.len() {
            (self.last, self.last_start) = (Vec::new(), 0);
        }
    }

    /// An idle socket's queue holds no memory.
    #[inline(never)]
    fn drop_first_piece(&mut self) {
        self.earlier.pop_front();
        if self.earlier.is_empty() {
            self.earlier = VecDeque::new();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl SharedBytes for Vec<u8> {
        fn bytes(&self) -> &[u8] {
            self
        }

        fn share(&self) -> usize {
            0
        }
    }

    #[test]
    fn it_holds_what_one_vector_would() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut queue, mut model) = (ByteQueue::default(), Vec::new());
        for _ in 0..3000 {
            let mut bytes = alloc::vec![0; random.usize(..40_000) >> random.u32(..16)];
            random.fill(&mut bytes);
            match random.u8(..7) {
                0 => queue.push(&bytes).map(|()| model.extend(bytes)).unwrap(),
                1 => queue.push_shared(Box::new(bytes.clone())).map(|()| model.extend(bytes)).unwrap(),
                2 => queue.prepend(&bytes).map(|()| _ = model.splice(..0, bytes)).unwrap(),
                3 => {
                    let (mut other, skipped) = (ByteQueue::from(bytes.clone()), random.usize(..=bytes.len()));
                    other.push_shared(Box::new(bytes.clone())).unwrap();
                    other.drain(skipped, |_| ());
                    queue.append(&mut other).unwrap();
                    model.extend(bytes[skipped..].iter().chain(&bytes));
                }
                4 => {
                    queue.push(&[0; 4]).and(queue.push_shared(Box::new(bytes.clone()))).unwrap();
                    queue.overwrite(4 + bytes.len(), b"size");
                    model.extend(b"size".iter().chain(&bytes));
                }
                _ => queue
                    .drain(4 * bytes.len(), |taken| assert!(model.drain(..taken.len()).eq(taken.to_vec()))),
            }
            assert_eq!(queue.len(), model.len());
            assert!(queue.peek(5000).unwrap() == &model[..model.len().min(5000)]);
        }
        assert!(queue.into_vec().unwrap() == model);
    }

    #[test]
    fn short_sends_take_little_more_than_their_bytes() {
        let mut queue = ByteQueue::default();
        for _ in 0..100_000 {
            let mut one = ByteQueue::default();
            one.push(b"x").and(queue.append(&mut one)).unwrap();
        }
        assert!(queue.held() < 2 * queue.len());
    }
}
