//! Echoes and errors, in both versions of ICMP.

use smoltcp::wire::{IPV6_HEADER_LEN, IpProtocol, UDP_HEADER_LEN};
use sunbeam_platform::Errno;

use super::{End, Envelope, Fragment, Ip, Packet};
use crate::Stack;
use crate::flows::Flow;
use crate::time::MILLISECOND;

const HEADER: usize = 8;
/// Of the payload that an error of ours is about.
const QUOTED: usize = 64;
const LEAST_TIME_BETWEEN_ERRORS: u64 = MILLISECOND;

/// The types of the two versions.
mod v4 {
    pub const ECHO_REPLY: u8 = 0;
    pub const UNREACHABLE: u8 = 3;
    pub const ECHO: u8 = 8;
    pub const TIME_EXCEEDED: u8 = 11;
    pub const NET: u8 = 0;
    pub const HOST: u8 = 1;
    pub const PORT: u8 = 3;
    pub const FRAGMENTATION_NEEDED: u8 = 4;
    /// Nobody is believed who asks for less.
    pub const LEAST_MTU: usize = 552;
}

mod v6 {
    pub const UNREACHABLE: u8 = 1;
    pub const TOO_BIG: u8 = 2;
    pub const TIME_EXCEEDED: u8 = 3;
    pub const ECHO: u8 = 128;
    pub const ECHO_REPLY: u8 = 129;
    pub const NET: u8 = 0;
    pub const HOST: u8 = 3;
    pub const PORT: u8 = 4;
    pub const LEAST_MTU: usize = 1280;
}

/// Why a packet of ours did not arrive.
#[derive(Clone, Copy)]
pub enum Trouble {
    Unreachable(Errno),
    /// With the most that the path takes.
    TooBig(usize),
}

/// Who has told of trouble, and the type and code that they gave.
#[derive(Clone, Copy)]
pub struct Report {
    pub from: Ip,
    pub kind: [u8; 2],
}

impl Report {
    pub fn closed_port(from: Ip) -> Report {
        Report {
            from,
            kind: if from.is_v4() { [v4::UNREACHABLE, v4::PORT] } else { [v6::UNREACHABLE, v6::PORT] },
        }
    }

    fn silent_neighbor(from: Ip) -> Report {
        Report {
            from,
            kind: if from.is_v4() { [v4::UNREACHABLE, v4::HOST] } else { [v6::UNREACHABLE, v6::HOST] },
        }
    }
}

impl Stack {
    /// Takes a message whose checksum is right.
    pub(crate) fn take_icmp(&mut self, envelope: &Envelope, message: &[u8]) -> Option<()> {
        let (&[kind, code, _, _, a, b, c, d], body) = message.split_first_chunk::<HEADER>()?;
        let mtu = u32::from_be_bytes([a, b, c, d]) as usize;
        let trouble = match (envelope.to.is_v4(), kind, code) {
            (true, v4::ECHO, _) => {
                return self.answer_icmp(envelope, &[v4::ECHO_REPLY, 0, 0, 0, a, b, c, d], body);
            }
            (false, v6::ECHO, _) => {
                return self.answer_icmp(envelope, &[v6::ECHO_REPLY, 0, 0, 0, a, b, c, d], body);
            }
            (true, v4::UNREACHABLE, v4::FRAGMENTATION_NEEDED) => {
                Trouble::TooBig((mtu & 0xffff).max(v4::LEAST_MTU))
            }
            (false, v6::TOO_BIG, _) => Trouble::TooBig(mtu.max(v6::LEAST_MTU)),
            (true, v4::UNREACHABLE, v4::NET) | (false, v6::UNREACHABLE, v6::NET) => {
                Trouble::Unreachable(Errno::NetworkUnreachable)
            }
            (true, v4::UNREACHABLE, v4::PORT) | (false, v6::UNREACHABLE, v6::PORT) => {
                Trouble::Unreachable(Errno::ConnectionRefused)
            }
            (true, v4::UNREACHABLE | v4::TIME_EXCEEDED, _)
            | (false, v6::UNREACHABLE | v6::TIME_EXCEEDED, _) => Trouble::Unreachable(Errno::HostUnreachable),
            (true, ..) => return None,
            (false, ..) => return self.take_link_message(envelope, message),
        };
        self.take_trouble(body, trouble, Some(Report { from: envelope.from, kind: [kind, code] }))
    }

    /// Tells the sender of a packet, of which at least the start is given. With no report, the link has failed to deliver it.
    pub(crate) fn take_trouble(
        &mut self,
        packet: &[u8],
        trouble: Trouble,
        report: Option<Report>,
    ) -> Option<()> {
        let Packet { envelope, fragment, payload } = Packet::parse(packet, true)?;
        let &[a, b, c, d, ref sequence @ ..] = payload.first_chunk::<8>()?;
        let local = End { ip: envelope.from, port: u16::from_be_bytes([a, b]) };
        let peer = End { ip: envelope.to, port: u16::from_be_bytes([c, d]) };
        // Nothing from outside may pass for news of the loopback.
        if fragment.offset != 0 || self.is_own(peer.ip) || !self.is_own(local.ip) {
            return None;
        }
        match (envelope.protocol, trouble) {
            (IpProtocol::Tcp, _) => {
                let socket = self.flows.find(&Flow { local, peer })?;
                self.sockets.connection(socket).ok()?.take_trouble(u32::from_be_bytes(*sequence), trouble)?;
                self.stir(socket);
            }
            (IpProtocol::Udp, Trouble::Unreachable(errno)) => {
                let report = report.unwrap_or(Report::silent_neighbor(local.ip));
                self.refuse(Flow { local, peer }, errno, report, &payload[UDP_HEADER_LEN..]);
            }
            _ => {}
        }
        if let Trouble::TooBig(mtu) = trouble {
            self.ethernet.as_mut()?.routes.learn_path_mtu(peer.ip, mtu, self.now);
        }
        Some(())
    }

    /// Says that no socket has the port of a datagram.
    pub(crate) fn complain(&mut self, envelope: &Envelope, payload: &[u8]) -> Option<()> {
        let ethernet = self.ethernet.as_mut().filter(|it| it.next_complaint <= self.now)?;
        ethernet.next_complaint = self.now + LEAST_TIME_BETWEEN_ERRORS;
        let mut room = [0; HEADER + IPV6_HEADER_LEN];
        let head = &mut room[..HEADER + envelope.header_length(true)];
        (head[0], head[1]) =
            if envelope.to.is_v4() { (v4::UNREACHABLE, v4::PORT) } else { (v6::UNREACHABLE, v6::PORT) };
        envelope.emit(Fragment { id: 0, offset: 0, is_last: true }, payload.len(), &mut head[HEADER..]);
        self.answer_icmp(envelope, head, &payload[..payload.len().min(QUOTED)])
    }

    /// A ping of all hosts is answered in IPv6, where that is how one finds a board.
    fn answer_icmp(&mut self, asked: &Envelope, head: &[u8], body: &[u8]) -> Option<()> {
        let ethernet = self.ethernet.as_mut().filter(|_| asked.from.is_host())?;
        let from = match asked.to {
            to if ethernet.routes.is_own(to) => to,
            to if to.is_v4() => return None,
            _ => ethernet.routes.source_for(asked.from, self.now)?,
        };
        let protocol = if from.is_v4() { IpProtocol::Icmp } else { IpProtocol::Icmpv6 };
        ethernet.send(&Envelope::new(from, asked.from, protocol), head, body, self.now).ok()
    }
}
