//! How signals are laid out in packets, cut into fragments, and put together again.
//!
//! Nodes that agree on fragments lead a packet with a header, and leave out the terms' version bytes.

use alloc::vec::Vec;

use sunbeam_io::{push_bits, push_bitstring};
use sunbeam_platform::ByteQueue;
use sunbeam_term::bits::Bits;
use sunbeam_term::external::{self, Encoder, Output, VERSION};
use sunbeam_term::{Fault, Heap, OrBadarg, Reserved, Result, Term, WordMap};

/// Leads a packet between nodes that use no headers.
const PASS_THROUGH: u8 = b'p';
const WHOLE: u8 = 68;
const FIRST_FRAGMENT: u8 = 69;
const NEXT_FRAGMENT: u8 = 70;
/// A header ends with the number of cached atoms. No cache is offered.
const NO_ATOMS: u8 = 0;
const HEADER: [u8; 3] = [VERSION, WHOLE, NO_ATOMS];
/// The version, the kind, the sequence's number and how many fragments are left with this one.
const FRAGMENT_HEADER: usize = 18;
const FRAGMENT_PAYLOAD: usize = 64 * 1024;
const USUAL_LENGTH: usize = 256;

/// An encoded signal: a header, the control message, and perhaps a payload. It shares its large binaries.
#[derive(Default)]
pub struct Outgoing {
    bytes: ByteQueue,
    /// Where the payload starts, until a fragment has been taken.
    payload_at: usize,
    is_begun: bool,
}

impl Output for Outgoing {
    #[inline(always)]
    fn position(&self) -> usize {
        self.bytes.len()
    }

    #[inline(always)]
    fn put(&mut self, bytes: impl ExactSizeIterator<Item = u8>) -> Result<()> {
        self.bytes.room_for(bytes.len())?.extend_reserved(bytes);
        Ok(())
    }

    #[inline(always)]
    fn put_bits(&mut self, bits: Bits) -> Result<()> {
        push_bits(&mut self.bytes, bits)
    }

    fn put_bitstring(&mut self, term: Term, bits: Bits) -> Result<()> {
        push_bitstring(&mut self.bytes, term, bits)
    }

    /// The only field that is patched in a signal is the size of a fun, which counts itself.
    fn patch(&mut self, position: usize, _: fn(&[u8]) -> u32) {
        let size = self.bytes.len() - position;
        self.bytes.overwrite(size, &(size as u32).to_be_bytes());
    }
}

impl Outgoing {
    /// A payload is then encoded to it.
    pub fn new(control: Term) -> Result<Outgoing> {
        let mut signal = Outgoing::default();
        signal.bytes.room_for(USUAL_LENGTH)?.append_reserved(&HEADER);
        Encoder::bare(control)?.run(&mut signal, usize::MAX)?;
        signal.payload_at = signal.bytes.len();
        Ok(signal)
    }

    pub fn held(&self) -> usize {
        self.bytes.held()
    }

    /// The bytes that the signal counts for against a queue's limit.
    pub fn weight(&self) -> usize {
        self.bytes.len().max(USUAL_LENGTH)
    }

    pub fn goes_in_fragments(&self) -> bool {
        self.is_begun || self.bytes.len() - self.payload_at > FRAGMENT_PAYLOAD
    }

    pub fn into_packet(self, has_header: bool) -> Result<Vec<u8>> {
        let (mut bytes, payload_at) = (self.bytes.into_vec()?, self.payload_at);
        if !has_header {
            // The prefix is a byte shorter, which leaves room for the payload's version.
            bytes[..2].copy_from_slice(&[PASS_THROUGH, VERSION]);
            bytes.copy_within(HEADER.len()..payload_at, 2);
            bytes[payload_at - 1] = VERSION;
            if payload_at == bytes.len() {
                bytes.pop();
            }
        }
        Ok(bytes)
    }

    /// Also tells whether it was the last. One signal is sent at a time, so all have one sequence number.
    pub fn next_fragment(&mut self) -> Result<(Vec<u8>, bool)> {
        let left = (self.bytes.len() - self.payload_at).div_ceil(FRAGMENT_PAYLOAD);
        let kind = if self.is_begun { NEXT_FRAGMENT } else { FIRST_FRAGMENT };
        // A fragment's header takes the place of the first two bytes of a whole packet's.
        let skipped = if self.is_begun { 0 } else { 2 };
        let count = self.bytes.len().min(self.payload_at + FRAGMENT_PAYLOAD) - skipped;
        let mut fragment = Vec::new();
        fragment.try_reserve_exact(FRAGMENT_HEADER + count)?;
        for part in [&[VERSION, kind], &1_u64.to_be_bytes()[..], &(left as u64).to_be_bytes()] {
            fragment.append_reserved(part);
        }
        self.bytes.drain(skipped, |_| ());
        self.bytes.drain(count, |bytes| fragment.append_reserved(bytes));
        (self.payload_at, self.is_begun) = (0, true);
        Ok((fragment, left == 1))
    }
}

/// The terms of a signal that has arrived.
pub struct Incoming<'a> {
    rest: &'a [u8],
    has_versions: bool,
}

impl Incoming<'_> {
    pub fn new(packet: &[u8]) -> Result<Incoming<'_>> {
        match packet {
            [PASS_THROUGH, rest @ ..] => Ok(Incoming { rest, has_versions: true }),
            [VERSION, WHOLE, NO_ATOMS, rest @ ..] => Ok(Incoming { rest, has_versions: false }),
            _ => Err(Fault::Badarg),
        }
    }

    pub fn next_term(&mut self, heap: &mut Heap) -> Result {
        let body =
            if self.has_versions { self.rest.strip_prefix(&[VERSION]).or_badarg()? } else { self.rest };
        let (term, used) = external::decode_bare(heap, body)?;
        self.rest = &body[used..];
        Ok(term)
    }

    pub fn last_term(mut self, heap: &mut Heap) -> Result {
        let term = self.next_term(heap)?;
        self.rest.is_empty().then_some(term).or_badarg()
    }
}

pub fn is_fragment(packet: &[u8]) -> bool {
    matches!(packet, [VERSION, FIRST_FRAGMENT | NEXT_FRAGMENT, ..])
}

/// For each sequence that has begun: its packet so far, and how many fragments are to come.
#[derive(Default)]
pub struct Reassembly(WordMap<u64, (Vec<u8>, u64)>);

impl Reassembly {
    pub fn held(&self) -> usize {
        self.0.values().map(|entry| size_of_val(entry) + entry.0.capacity()).sum()
    }

    /// Gives the whole packet with its last fragment. Memory is taken only as data arrives.
    pub fn add(&mut self, fragment: &[u8]) -> Result<Option<Vec<u8>>> {
        let (&[_, kind], rest) = fragment.split_first_chunk().or_badarg()?;
        let (&sequence, rest) = rest.split_first_chunk().or_badarg()?;
        let (&left, data) = rest.split_first_chunk().or_badarg()?;
        let (sequence, left) = (u64::from_be_bytes(sequence), u64::from_be_bytes(left));
        let mut packet = match (kind, self.0.remove(&sequence)) {
            (FIRST_FRAGMENT, None) if left != 0 => Vec::from([VERSION, WHOLE]),
            (NEXT_FRAGMENT, Some((packet, expected))) if left == expected => packet,
            _ => return Err(Fault::Badarg),
        };
        packet.try_reserve(data.len()).or_else(|_| packet.try_reserve_exact(data.len()))?;
        packet.append_reserved(data);
        if left == 1 {
            return Ok(Some(packet));
        }
        self.0.try_reserve(1)?;
        self.0.insert(sequence, (packet, left - 1));
        Ok(None)
    }
}
