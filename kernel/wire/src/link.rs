//! Flow control: an end sends metered bytes only against credit from the other.

use crate::frame::{Decoder, Kind, Received, encode};

/// The credit that a guest starts with, so that it can print without waiting for the host.
pub const HOST_WINDOW: usize = 64 * 1024;

/// One end of the line.
///
/// The host sends nothing, metered or not, before the guest's first [`grant`](Link::grant): until then
/// the firmware owns the UART. The guest grants the size of its input queue once it listens, and then
/// again whatever it takes out of the queue.
pub struct Link {
    decoder: Decoder,
    credit: usize,
}

impl Link {
    pub const fn guest() -> Self {
        Link { decoder: Decoder::new(), credit: HOST_WINDOW }
    }

    /// A guest's end that never waits for credit.
    pub const fn unmetered() -> Self {
        Link { decoder: Decoder::new(), credit: usize::MAX }
    }

    pub const fn host() -> Self {
        Link { decoder: Decoder::new(), credit: 0 }
    }

    /// Sends as much of `payload` as credit allows and returns the rest, which must wait until
    /// [`receive`](Link::receive) has seen more credit.
    #[inline]
    #[must_use]
    pub fn send<'a>(&mut self, kind: Kind, payload: &'a [u8], put: impl FnMut(&[u8])) -> &'a [u8] {
        if !kind.is_metered() {
            encode(kind, payload, put);
            return &[];
        }
        let (now, later) = payload.split_at(payload.len().min(self.credit));
        if !now.is_empty() {
            self.credit -= now.len();
            encode(kind, now, put);
        }
        later
    }

    /// Lets the other end send `bytes` more metered bytes.
    pub fn grant(bytes: u32, put: impl FnMut(&[u8])) {
        encode(Kind::Credit, &bytes.to_be_bytes(), put);
    }

    /// Takes one byte from the line. A credit frame has been accounted for when it is returned.
    #[inline]
    pub fn receive(&mut self, byte: u8) -> Option<Received<'_>> {
        let received = self.decoder.push(byte)?;
        if let Received::Frame(Kind::Credit, &[a, b, c, d]) = received {
            self.credit = self.credit.saturating_add(u32::from_be_bytes([a, b, c, d]) as usize);
        }
        Some(received)
    }

    /// The start of a frame whose end has not come.
    pub fn unfinished(&self) -> &[u8] {
        self.decoder.unfinished()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn input_waits_for_credit() {
        let mut host = Link::host();
        assert_eq!(host.send(Kind::Input, b"hello", |_| panic!("sent without credit")), b"hello");
        Link::grant(3, |bytes| bytes.iter().for_each(|&byte| _ = host.receive(byte)));
        assert_eq!(host.send(Kind::Input, b"hello", |_| ()), b"lo");
        assert_eq!(host.send(Kind::Input, b"lo", |_| ()), b"lo");
    }

    #[test]
    fn a_guest_without_credit_can_still_log() {
        let mut guest = Link::guest();
        assert_eq!(guest.send(Kind::Output, &[0; HOST_WINDOW + 1], |_| ()), [0]);
        assert!(guest.send(Kind::Log, b"fault", |_| ()).is_empty());
    }
}
