//! One frame on the line.
//!
//! ```text
//! 0xF5 | kind | length (2) | header check | payload | payload check (4)
//! ```
//!
//! Numbers are big-endian. The length delimits the payload, so no byte needs escaping.

/// Occurs in neither ASCII nor UTF-8, so the firmware's text never looks like a frame.
const START: u8 = 0xF5;
const HEADER: usize = 5;
const TRAILER: usize = 4;

pub const MAX_PAYLOAD: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    /// The program's standard output.
    Output,
    /// The program's standard error.
    Error,
    /// The kernel's diagnostics, as text with its own line ends.
    Log,
    /// The program's standard input.
    Input,
    /// No more input will come.
    InputEnd,
    /// Starts a file, in either direction. The payload is its path.
    FileStart,
    FileData,
    FileEnd,
    /// The guest's last frame. The payload is one byte, the exit status.
    Exit,
    /// The sender has room for more metered bytes. The payload is their number, in four bytes.
    Credit,
    /// The size of the host's terminal. The payload is its columns and its rows, in two bytes each.
    Window,
    /// The guest edits lines itself: the host's terminal should pass each key, and not echo.
    TakeKeys,
    /// From the guest, an empty request. From the host, 32 random bytes in answer.
    Seed,
    /// From a host that wants a running guest's attention, a name of eight bytes. The guest answers with the same.
    Attach,
    /// The guest needs no credit, and is to be sent none: its arrival would disturb a count.
    WaiveCredit,
    /// In place of `Exit`, from a guest that resets its machine. The payload is a status, and then any arguments for
    /// the next boot alone: QEMU's firmware cannot carry those over a reset, so the host does.
    Reboot,
}

impl Kind {
    const ALL: [Kind; 16] = {
        use Kind::*;
        [
            Output,
            Error,
            Log,
            Input,
            InputEnd,
            FileStart,
            FileData,
            FileEnd,
            Exit,
            Credit,
            Window,
            TakeKeys,
            Seed,
            Attach,
            WaiveCredit,
            Reboot,
        ]
    };

    /// Whether the payload needs credit. Logs and the exit status do not, so a fault can always be told.
    #[inline]
    pub fn is_metered(self) -> bool {
        matches!(self, Kind::Output | Kind::Error | Kind::Input | Kind::FileData)
    }
}

/// Fletcher's two sums, left to wrap: two additions a byte.
#[inline]
fn checksum(bytes: &[u8]) -> [u8; TRAILER] {
    let (mut sum, mut weighted) = (1usize, 0usize);
    for &byte in bytes {
        sum += usize::from(byte);
        weighted += sum;
    }
    ((weighted as u32) << 16 | u32::from(sum as u16)).to_be_bytes()
}

#[inline]
fn header(kind: u8, length: u16) -> [u8; HEADER] {
    let [high, low] = length.to_be_bytes();
    [START, kind, high, low, !(kind ^ high.rotate_left(4) ^ low)]
}

/// Hands `put` the bytes of as many frames as `payload` needs, and at least one. Ignores flow control.
#[inline]
pub fn encode(kind: Kind, mut payload: &[u8], mut put: impl FnMut(&[u8])) {
    loop {
        let (piece, rest) = payload.split_at(payload.len().min(MAX_PAYLOAD));
        put(&header(kind as u8, piece.len() as u16));
        put(piece);
        put(&checksum(piece));
        if rest.is_empty() {
            return;
        }
        payload = rest;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Received<'a> {
    Frame(Kind, &'a [u8]),
    /// A byte outside any frame, such as the firmware's banner.
    Stray(u8),
    /// Bytes that began like a frame and failed a check.
    Damaged(&'a [u8]),
}

/// Finds frames in a stream of bytes.
pub struct Decoder {
    buffer: [u8; HEADER + MAX_PAYLOAD + TRAILER],
    filled: usize,
    /// How full the buffer must be before there is something to check.
    wanted: usize,
}

impl Decoder {
    pub const fn new() -> Self {
        Decoder { buffer: [0; HEADER + MAX_PAYLOAD + TRAILER], filled: 0, wanted: HEADER }
    }

    #[inline]
    pub fn push(&mut self, byte: u8) -> Option<Received<'_>> {
        if self.filled == 0 && byte != START {
            return Some(Received::Stray(byte));
        }
        self.buffer[self.filled] = byte;
        self.filled += 1;
        if self.filled < self.wanted { None } else { self.check() }
    }

    /// The start of a frame whose end has not come.
    pub fn unfinished(&self) -> &[u8] {
        &self.buffer[..self.filled]
    }

    fn check(&mut self) -> Option<Received<'_>> {
        let bytes = &self.buffer[..self.filled];
        let length = u16::from_be_bytes([bytes[2], bytes[3]]);
        let sound = usize::from(length) <= MAX_PAYLOAD && bytes[..HEADER] == header(bytes[1], length);
        let kind = Kind::ALL.get(usize::from(bytes[1])).filter(|_| sound);
        if kind.is_some() && bytes.len() == HEADER {
            self.wanted = HEADER + usize::from(length) + TRAILER;
            return None;
        }
        (self.filled, self.wanted) = (0, HEADER);
        Some(match (kind, bytes[HEADER..].split_last_chunk()) {
            (Some(&kind), Some((payload, check))) if checksum(payload) == *check => {
                Received::Frame(kind, payload)
            }
            _ => Received::Damaged(bytes),
        })
    }
}

impl Default for Decoder {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use super::*;
    use std::vec::Vec;

    fn encoded(kind: Kind, payload: &[u8]) -> Vec<u8> {
        let mut line = Vec::new();
        encode(kind, payload, |bytes| line.extend(bytes));
        line
    }

    fn frames(line: &[u8]) -> Vec<(Kind, Vec<u8>)> {
        let mut decoder = Decoder::new();
        let frame = |&byte| match decoder.push(byte) {
            Some(Received::Frame(kind, payload)) => Some((kind, payload.to_vec())),
            _ => None,
        };
        line.iter().filter_map(frame).collect()
    }

    #[test]
    fn every_kind_survives_the_line_after_firmware_text() {
        for kind in Kind::ALL {
            for payload in [&b""[..], &[START; 7]] {
                let line = [b"OpenBIOS\r\n", &encoded(kind, payload)[..]].concat();
                assert_eq!(frames(&line), [(kind, payload.to_vec())]);
            }
        }
    }

    #[test]
    fn a_long_payload_is_split() {
        let payload: Vec<u8> = (0..2 * MAX_PAYLOAD + 1).map(|n| n as u8).collect();
        let pieces: Vec<_> =
            frames(&encoded(Kind::Output, &payload)).into_iter().map(|(_, piece)| piece).collect();
        assert_eq!((pieces.len(), pieces.concat()), (3, payload));
    }

    #[test]
    fn any_flipped_bit_loses_that_frame_and_no_other() {
        let frame = encoded(Kind::Output, b"hello");
        for bit in 0..frame.len() * 8 {
            let mut line = [&frame[..], &encoded(Kind::Exit, &[3])].concat();
            line[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(frames(&line), [(Kind::Exit, [3].to_vec())], "bit {bit}");
        }
    }
}
