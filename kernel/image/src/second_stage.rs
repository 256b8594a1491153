//! Both ends of the way in which a netbooted kernel fetches a payload that the PROM had no room for.
//!
//! The first stage is the image with a hole in its payload: all after the archive's header is zeros, but for a mark
//! and the checksum of what is missing. The kernel fills the hole in place. It asks for the bytes from an offset on,
//! and the server answers with a window of frames, so only the kernel keeps count. A request for the end is its thanks.
//!
//! ```text
//! frame  to (6) | from (6) | 0x88b5 | version (1) | request or data (1) | checksum (8) | offset (8) | data
//! ```

use crate::checksum;

/// No archive has so many arguments, which is what stands in this place.
const MARK: [u8; 8] = *b"SUNHOLE\0";
/// The type that IEEE 802 leaves to local use, and the version.
const PROTOCOL: [u8; 3] = [0x88, 0xb5, 1];
const REQUEST: u8 = 1;
const DATA: u8 = 2;
const HEAD: usize = 32;
const PIECE: usize = 1480;
/// Few enough for a switch to hold, while they go from a fast link to a slow one.
const WINDOW: usize = 16 * PIECE;

type Address = [u8; 6];
const EVERYONE: Address = [0xff; 6];

struct Head {
    from: Address,
    kind: u8,
    checksum: u64,
    offset: usize,
}

impl Head {
    fn parse(frame: &[u8]) -> Option<(Head, &[u8])> {
        let (head, data) = frame.split_first_chunk::<HEAD>().filter(|(head, _)| head[12..15] == PROTOCOL)?;
        let number = |index: usize| u64::from_be_bytes(head.as_chunks().0[index]);
        let from = *head[6..].first_chunk()?;
        Some((Head { from, kind: head[15], checksum: number(2), offset: number(3) as usize }, data))
    }

    fn emit(&self, to: Address) -> [u8; HEAD] {
        let mut head = [0; HEAD];
        head[..6].copy_from_slice(&to);
        head[6..12].copy_from_slice(&self.from);
        head[12..15].copy_from_slice(&PROTOCOL);
        head[15] = self.kind;
        head[16..24].copy_from_slice(&self.checksum.to_be_bytes());
        head[24..].copy_from_slice(&(self.offset as u64).to_be_bytes());
        head
    }
}

/// The kernel's end.
pub struct Client<'a> {
    hole: &'a mut [u8],
    checksum: u64,
    filled: usize,
    server: Address,
    window_end: usize,
}

impl<'a> Client<'a> {
    /// Takes what follows the payload's header. `None` if that is no hole.
    #[inline]
    pub fn new(hole: &'a mut [u8]) -> Option<Self> {
        let checksum = u64::from_be_bytes(*hole.strip_prefix(&MARK)?.first_chunk()?);
        Some(Client { hole, checksum, filled: 0, server: EVERYONE, window_end: 0 })
    }

    /// After a silence it asks everyone, since the server may have moved.
    pub fn request(&mut self, own: Address, is_after_silence: bool) -> [u8; HEAD] {
        self.window_end = self.hole.len().min(self.filled + WINDOW);
        let head = Head { from: own, kind: REQUEST, checksum: self.checksum, offset: self.filled };
        head.emit(if is_after_silence { EVERYONE } else { self.server })
    }

    /// If the frame is the server's, tells whether it is the last that was asked for.
    pub fn receive(&mut self, frame: &[u8]) -> Option<bool> {
        let (head, data) =
            Head::parse(frame).filter(|(head, _)| (head.kind, head.checksum) == (DATA, self.checksum))?;
        // A short frame is padded.
        let data = data.get(..PIECE.min(self.hole.len().checked_sub(head.offset)?))?;
        if head.offset == self.filled {
            self.hole[self.filled..][..data.len()].copy_from_slice(data);
            self.filled += data.len();
        }
        self.server = head.from;
        Some(head.offset + data.len() == self.window_end)
    }

    pub fn is_complete(&self) -> bool {
        self.filled == self.hole.len()
    }

    pub fn is_sound(&self) -> bool {
        checksum(self.hole) == self.checksum
    }
}

#[cfg(feature = "write")]
pub use server::{Answer, Source};

#[cfg(feature = "write")]
mod server {
    use alloc::vec::Vec;

    use super::*;
    use crate::HEADER_LENGTH;

    /// The server's end.
    pub struct Source<'a> {
        header: &'a [u8],
        missing: &'a [u8],
        checksum: u64,
    }

    #[derive(Debug, PartialEq)]
    pub enum Answer {
        Frames {
            offset: usize,
            frames: Vec<Vec<u8>>,
            is_last: bool,
        },
        Finished,
        /// The client was booted from another.
        OtherImage,
    }

    impl<'a> Source<'a> {
        /// `None` if the payload is too short to hold the mark.
        pub fn new(payload: &'a [u8]) -> Option<Self> {
            let (header, missing) = payload.split_at_checked(HEADER_LENGTH)?;
            (missing.len() >= 2 * MARK.len()).then(|| Source { header, missing, checksum: checksum(missing) })
        }

        pub fn length(&self) -> usize {
            self.missing.len()
        }

        /// The first stage's payload.
        pub fn with_hole(&self) -> Vec<u8> {
            let mut payload = [self.header, &MARK, &self.checksum.to_be_bytes()].concat();
            payload.resize(HEADER_LENGTH + self.length(), 0);
            payload
        }

        pub fn answer(&self, own: Address, frame: &[u8]) -> Option<Answer> {
            let (request, _) = Head::parse(frame).filter(|(head, _)| head.kind == REQUEST)?;
            if request.checksum != self.checksum {
                return Some(Answer::OtherImage);
            }
            let rest = self.missing.get(request.offset..)?;
            let frames = (request.offset..).step_by(PIECE).zip(rest.chunks(PIECE)).take(WINDOW / PIECE);
            let frames = frames.map(|(offset, piece)| {
                [&Head { from: own, kind: DATA, checksum: self.checksum, offset }.emit(request.from), piece]
                    .concat()
            });
            Some(match rest.len() {
                0 => Answer::Finished,
                left => Answer::Frames {
                    offset: request.offset,
                    frames: frames.collect(),
                    is_last: left <= WINDOW,
                },
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::HEADER_LENGTH;

    const BOARD: Address = [8, 0, 0x20, 0, 0, 1];
    const HOST: Address = [8, 0, 0x20, 0, 0, 2];

    /// Gives the number of requests, and whether the result is sound. `cable` may do anything to a window.
    fn fetch(payload: &[u8], mut cable: impl FnMut(&mut Vec<Vec<u8>>)) -> (usize, bool) {
        let source = Source::new(payload).unwrap();
        let mut fetched = source.with_hole();
        let (mut client, mut requests, mut was_silent) =
            (Client::new(&mut fetched[HEADER_LENGTH..]).unwrap(), 0, false);
        while let Answer::Frames { mut frames, .. } =
            source.answer(HOST, &client.request(BOARD, was_silent)).unwrap()
        {
            frames.iter_mut().for_each(|frame| frame.resize(frame.len().max(60), 0));
            cable(&mut frames);
            was_silent = frames.iter().filter(|frame| client.receive(frame) == Some(true)).count() == 0;
            requests += 1;
        }
        let is_sound = client.is_complete() && client.is_sound();
        assert_eq!(is_sound, fetched == payload);
        (requests, is_sound)
    }

    fn payload(length: usize) -> Vec<u8> {
        (0..HEADER_LENGTH + length).map(|at| (at % 251) as u8).collect()
    }

    #[test]
    fn a_clean_cable_takes_a_request_a_window() {
        for (length, requests) in [(16, 1), (PIECE + 1, 1), (WINDOW, 1), (WINDOW + 1, 2), (9 * WINDOW - 1, 9)]
        {
            assert_eq!(fetch(&payload(length), |_| {}), (requests, true));
        }
    }

    #[test]
    fn frames_may_be_lost_repeated_late_or_cut_short() {
        let (mut turn, mut old) = (0, Vec::new());
        let (requests, is_sound) = fetch(&payload(20 * WINDOW + 5), |frames| {
            turn += 1;
            let (one, other) = (turn * 7 % frames.len(), turn * 11 % frames.len());
            match turn % 5 {
                0 => old = frames.remove(one),
                1 => frames.insert(one, old.clone()),
                2 => frames.swap(one, other),
                3 => frames[one].truncate(turn % 100),
                _ => frames.clear(),
            }
        });
        assert!(is_sound && requests > 30);
    }

    #[test]
    fn a_changed_byte_is_found_out() {
        assert_eq!(fetch(&payload(WINDOW), |frames| frames[3][100] ^= 1), (1, false));
    }

    #[test]
    fn only_the_same_image_is_served_or_taken() {
        let (mut ours, theirs) = (payload(100), payload(101));
        assert!(Client::new(&mut ours[HEADER_LENGTH..]).is_none());
        let sources = [&ours, &theirs].map(|payload| Source::new(payload).unwrap());
        let mut holes = sources.each_ref().map(Source::with_hole);
        let [mut client, mut other] =
            holes.each_mut().map(|hole| Client::new(&mut hole[HEADER_LENGTH..]).unwrap());
        let request = client.request(BOARD, false);
        assert_eq!(sources[1].answer(HOST, &request), Some(Answer::OtherImage));
        let Some(Answer::Frames { frames, .. }) = sources[0].answer(HOST, &request) else { panic!() };
        assert_eq!([other.receive(&frames[0]), client.receive(&frames[0])], [None, Some(true)]);
        assert!(client.request(BOARD, false).starts_with(&HOST));
    }
}
