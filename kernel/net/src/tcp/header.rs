//! A segment's header, and its bytes on the link.

use smoltcp::wire::{TCP_HEADER_LEN, TcpOption, TcpPacket, TcpSeqNumber};

use crate::flows::Flow;

pub const LONGEST_HEADER: usize = 60;
pub const MOST_BLOCKS: usize = 3;
const FLAGS_AT: usize = 13;
const LARGEST_SCALE: u8 = 14;

pub mod flag {
    pub const FIN: u8 = 1;
    pub const SYN: u8 = 2;
    pub const RST: u8 = 4;
    pub const PSH: u8 = 8;
    pub const ACK: u8 = 16;
}

#[derive(Clone, Copy, Default)]
pub struct Header {
    pub sequence: u32,
    pub acknowledgement: u32,
    pub window: u16,
    pub flags: u8,
    pub offer: Offer,
    /// SACK: what has come beyond the acknowledgement, or twice.
    pub blocks: [Option<(u32, u32)>; MOST_BLOCKS],
}

/// The options of a SYN.
#[derive(Clone, Copy, Default)]
pub struct Offer {
    pub segment_size: Option<u16>,
    pub window_scale: Option<u8>,
    pub permits_sack: bool,
}

impl Header {
    #[inline]
    pub fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// Gives the ports, the source first, and the payload too.
    #[inline]
    pub fn parse(bytes: &[u8]) -> Option<([u16; 2], Header, &[u8])> {
        let fixed = bytes.first_chunk::<TCP_HEADER_LEN>()?;
        let packet = TcpPacket::new_unchecked(fixed);
        let (head, payload) = bytes.split_at_checked(packet.header_len().into())?;
        let mut header = Header {
            sequence: packet.seq_number().0.cast_unsigned(),
            acknowledgement: packet.ack_number().0.cast_unsigned(),
            window: packet.window_len(),
            flags: fixed[FLAGS_AT],
            ..Header::default()
        };
        let mut options = head.get(TCP_HEADER_LEN..)?;
        while !options.is_empty() {
            let (rest, option) = TcpOption::parse(options).ok()?;
            match option {
                TcpOption::EndOfList => break,
                TcpOption::MaxSegmentSize(size) => header.offer.segment_size = Some(size),
                TcpOption::WindowScale(scale) => header.offer.window_scale = Some(scale.min(LARGEST_SCALE)),
                TcpOption::SackPermitted => header.offer.permits_sack = true,
                TcpOption::SackRange(blocks) => header.blocks = blocks,
                _ => {}
            }
            options = rest;
        }
        Some(([packet.src_port(), packet.dst_port()], header, payload))
    }

    /// `room` is all zeros, which also pads the options.
    #[inline]
    pub fn emit<'a>(&self, flow: &Flow, room: &'a mut [u8; LONGEST_HEADER]) -> &'a [u8] {
        let has_options = self.has(flag::SYN) || self.blocks[0].is_some();
        let length =
            TCP_HEADER_LEN + if has_options { self.emit_options(&mut room[TCP_HEADER_LEN..]) } else { 0 };
        let mut packet = TcpPacket::new_unchecked(&mut *room);
        packet.set_src_port(flow.local.port);
        packet.set_dst_port(flow.peer.port);
        packet.set_seq_number(TcpSeqNumber(self.sequence.cast_signed()));
        packet.set_ack_number(TcpSeqNumber(self.acknowledgement.cast_signed()));
        packet.set_header_len(length as u8);
        packet.set_window_len(self.window);
        room[FLAGS_AT] = self.flags;
        &room[..length]
    }

    #[inline(never)]
    fn emit_options(&self, room: &mut [u8]) -> usize {
        let options = [
            self.offer.segment_size.map(TcpOption::MaxSegmentSize),
            self.offer.permits_sack.then_some(TcpOption::SackPermitted),
            self.offer.window_scale.map(TcpOption::WindowScale),
            self.blocks[0].and(Some(TcpOption::SackRange(self.blocks))),
        ];
        let whole = room.len();
        let rest = options.iter().flatten().fold(room, |room, option| option.emit(room));
        (whole - rest.len()).next_multiple_of(4)
    }

    /// An answer that needs no connection, to this header with a payload of that length.
    pub fn answer(&self, flags: u8, length: usize) -> Header {
        let length = length as u32 + u32::from(self.has(flag::SYN)) + u32::from(self.has(flag::FIN));
        let sequence = if self.has(flag::ACK) { self.acknowledgement } else { 0 };
        Header { sequence, acknowledgement: self.sequence.wrapping_add(length), flags, ..Header::default() }
    }

    pub fn reset(&self, length: usize) -> Option<Header> {
        (!self.has(flag::RST)).then(|| self.answer(flag::RST | flag::ACK, length))
    }
}

/// Turns sequence numbers, which wrap, into places in a stream, which do not. The SYN is at 0.
#[derive(Clone, Copy, Default)]
pub struct Numbering(pub u32);

impl Numbering {
    #[inline]
    pub fn number(self, place: i64) -> u32 {
        self.0.wrapping_add(place as u32)
    }

    #[inline]
    pub fn place(self, number: u32, near: i64) -> i64 {
        near + i64::from(number.wrapping_sub(self.number(near)).cast_signed())
    }
}
