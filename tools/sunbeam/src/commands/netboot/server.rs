//! RARP and TFTP for one client and one file, from frame to frame. It answers nobody else.

use smoltcp::phy::ChecksumCapabilities;
use smoltcp::wire::*;
use std::net::Ipv4Addr;

pub const TFTP_PORT: u16 = 69;
const RARP: EthernetProtocol = EthernetProtocol::Unknown(0x8035);
/// Ethernet, IPv4, their addresses' lengths, and the operation.
const RARP_REQUEST: [u8; 8] = [0, 1, 8, 0, 6, 4, 0, 3];
const RARP_REPLY: [u8; 8] = [0, 1, 8, 0, 6, 4, 0, 4];
const SHORTEST_FRAME: usize = 60;

const READ: u8 = 1;
const DATA: u8 = 3;
const ACKNOWLEDGE: u8 = 4;
const BLOCK: usize = 512;
const MOST_REPEATS: u32 = 20;

#[derive(Clone, Copy)]
pub struct Station {
    pub mac: EthernetAddress,
    pub ip: Ipv4Addr,
}

#[derive(Debug, PartialEq)]
pub enum Event {
    Addressed,
    /// A machine that has lost its Ethernet address asked who it is. This is told once.
    UnnamedFile,
    /// The client wanted another file.
    Ignored(String),
    Started,
    /// It has so many bytes.
    Sent(usize),
    Finished,
    Abandoned,
}

/// What happened, and a frame to send.
type Step = Option<(Event, Option<Vec<u8>>)>;

struct Transfer {
    port: u16,
    /// The one that is on its way, from 1.
    block: usize,
    repeats: u32,
}

pub struct Server<'a> {
    file: &'a [u8],
    own: Station,
    client: Station,
    /// Data comes from here.
    port: u16,
    transfer: Option<Transfer>,
    has_met_nameless: bool,
}

impl<'a> Server<'a> {
    pub fn new(file: &'a [u8], own: Station, client: Station, port: u16) -> Self {
        Server { file, own, client, port, transfer: None, has_met_nameless: false }
    }

    pub fn receive(&mut self, frame: &[u8]) -> Step {
        let frame = EthernetFrame::new_checked(frame).ok()?;
        match frame.ethertype() {
            RARP if [[0; 6], [0xff; 6]].contains(&frame.src_addr().0) => {
                (!std::mem::replace(&mut self.has_met_nameless, true)).then_some((Event::UnnamedFile, None))
            }
            _ if frame.src_addr() != self.client.mac => None,
            RARP => self.tell_address(frame.payload()),
            EthernetProtocol::Ipv4 => {
                let packet = Ipv4Packet::new_checked(frame.payload()).ok()?;
                let is_for_us = packet.dst_addr() == self.own.ip || frame.dst_addr().is_broadcast();
                let is_wanted =
                    packet.src_addr() == self.client.ip && packet.next_header() == IpProtocol::Udp;
                let datagram =
                    UdpPacket::new_checked(packet.payload()).ok().filter(|_| is_for_us && is_wanted)?;
                self.serve(datagram.src_port(), datagram.dst_port(), datagram.payload())
            }
            _ => None,
        }
    }

    /// Only this repeats a block. Answering a repeated acknowledgement too would double all later traffic.
    pub fn time_out(&mut self) -> Step {
        let transfer = self.transfer.as_mut()?;
        transfer.repeats += 1;
        if transfer.repeats <= MOST_REPEATS {
            return Some((Event::Sent((transfer.block - 1) * BLOCK), self.data()));
        }
        // A client that has the last block leaves, whether or not its acknowledgement arrives.
        let was_last = self.transfer.take()?.block * BLOCK > self.file.len();
        Some((if was_last { Event::Finished } else { Event::Abandoned }, None))
    }

    fn tell_address(&self, request: &[u8]) -> Step {
        let Server { own, client, .. } = self;
        let is_about_itself = request.starts_with(&RARP_REQUEST) && request.get(18..24)? == client.mac.0;
        let reply =
            [&RARP_REPLY[..], &own.mac.0, &own.ip.octets(), &client.mac.0, &client.ip.octets()].concat();
        is_about_itself.then(|| (Event::Addressed, Some(self.frame(RARP, &reply))))
    }

    fn serve(&mut self, from: u16, to: u16, message: &[u8]) -> Step {
        match *message {
            [0, READ, ref rest @ ..] if to == TFTP_PORT => {
                let name = rest.split(|&byte| byte == 0).next()?.escape_ascii().to_string();
                // Some PROMs add the machine's kind.
                if name.strip_suffix(".SUN4U").unwrap_or(&name) != format!("{:08X}", self.client.ip.to_bits())
                {
                    return Some((Event::Ignored(name), None));
                }
                self.transfer = Some(Transfer { port: from, block: 1, repeats: 0 });
                Some((Event::Started, self.data()))
            }
            [0, ACKNOWLEDGE, high, low, ..] if to == self.port => {
                let block = u16::from_be_bytes([high, low]);
                let transfer = self.transfer.take_if(|it| (it.port, it.block as u16) == (from, block))?;
                if transfer.block * BLOCK > self.file.len() {
                    return Some((Event::Finished, None));
                }
                self.transfer = Some(Transfer { block: transfer.block + 1, repeats: 0, ..transfer });
                Some((Event::Sent(transfer.block * BLOCK), self.data()))
            }
            _ => None,
        }
    }

    fn data(&self) -> Option<Vec<u8>> {
        let &Transfer { port, block, .. } = self.transfer.as_ref()?;
        let piece = &self.file[(block - 1) * BLOCK..self.file.len().min(block * BLOCK)];
        let message = [&[0, DATA][..], &(block as u16).to_be_bytes(), piece].concat();

        let (src_addr, dst_addr, checksums) = (self.own.ip, self.client.ip, &ChecksumCapabilities::default());
        let udp = UdpRepr { src_port: self.port, dst_port: port };
        let payload_len = udp.header_len() + message.len();
        let ip = Ipv4Repr { src_addr, dst_addr, next_header: IpProtocol::Udp, payload_len, hop_limit: 64 };
        let mut packet = Ipv4Packet::new_unchecked(vec![0; ip.buffer_len() + payload_len]);
        ip.emit(&mut packet, checksums);
        let (datagram, fill) = (&mut UdpPacket::new_unchecked(packet.payload_mut()), |room: &mut [u8]| {
            room.copy_from_slice(&message)
        });
        udp.emit(datagram, &src_addr.into(), &dst_addr.into(), message.len(), fill, checksums);
        Some(self.frame(EthernetProtocol::Ipv4, &packet.into_inner()))
    }

    fn frame(&self, protocol: EthernetProtocol, payload: &[u8]) -> Vec<u8> {
        let mut frame =
            [&self.client.mac.0[..], &self.own.mac.0, &u16::from(protocol).to_be_bytes(), payload].concat();
        frame.resize(frame.len().max(SHORTEST_FRAME), 0);
        frame
    }
}
