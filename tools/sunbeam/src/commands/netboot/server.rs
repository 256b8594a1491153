//! RARP, TFTP and a second stage for one client and one image, from frame to frame. It answers nobody else.

use smoltcp::phy::ChecksumCapabilities;
use smoltcp::wire::*;
use std::net::Ipv4Addr;
use sunbeam_image::second_stage::{Answer, Source};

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
    /// It has the first stage of another image. This is told once for each boot.
    OtherImage,
    /// It is being sent so many bytes.
    Started(usize),
    /// It has so many bytes.
    Sent(usize),
    FirstStageFinished,
    Finished,
    Abandoned,
}

/// What happened, and the frames to send.
type Step = Option<(Event, Vec<Vec<u8>>)>;

struct Transfer {
    port: u16,
    /// The one that is on its way, from 1.
    block: usize,
    repeats: u32,
}

/// A second stage that is under way.
struct Fetch {
    has_been_sent_all: bool,
    silences: u32,
}

pub struct Server<'a> {
    /// What the PROM loads.
    file: &'a [u8],
    second_stage: Option<Source<'a>>,
    own: Station,
    client: Station,
    /// Data comes from here.
    port: u16,
    transfer: Option<Transfer>,
    fetch: Option<Fetch>,
    has_met_nameless: bool,
    has_met_other_image: bool,
}

impl<'a> Server<'a> {
    pub fn new(
        file: &'a [u8],
        second_stage: Option<Source<'a>>,
        own: Station,
        client: Station,
        port: u16,
    ) -> Self {
        Server {
            file,
            second_stage,
            own,
            client,
            port,
            transfer: None,
            fetch: None,
            has_met_nameless: false,
            has_met_other_image: false,
        }
    }

    pub fn receive(&mut self, frame: &[u8]) -> Step {
        let frame = EthernetFrame::new_checked(frame).ok()?;
        match frame.ethertype() {
            RARP if [[0; 6], [0xff; 6]].contains(&frame.src_addr().0) => {
                once(&mut self.has_met_nameless, Event::UnnamedFile)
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
            _ => self.serve_second_stage(frame.into_inner()),
        }
    }

    fn serve_second_stage(&mut self, frame: &[u8]) -> Step {
        let source = self.second_stage.as_ref()?;
        match source.answer(self.own.mac.0, frame)? {
            Answer::Frames { offset, mut frames, is_last } => {
                frames.iter_mut().for_each(pad);
                // The PROM's last acknowledgement may have been lost.
                self.transfer = None;
                let before = self.fetch.replace(Fetch { has_been_sent_all: is_last, silences: 0 });
                Some((before.map_or(Event::Started(source.length()), |_| Event::Sent(offset)), frames))
            }
            Answer::Finished => self.fetch.take().map(|_| (Event::Finished, vec![])),
            Answer::OtherImage => once(&mut self.has_met_other_image, Event::OtherImage),
        }
    }

    fn file_was_sent(&self) -> Event {
        if self.second_stage.is_some() { Event::FirstStageFinished } else { Event::Finished }
    }

    /// Only this repeats a block. Answering a repeated acknowledgement too would double all later traffic.
    pub fn time_out(&mut self) -> Step {
        if let Some(fetch) = &mut self.fetch {
            fetch.silences += 1;
            let fetch = self.fetch.take_if(|fetch| fetch.silences > MOST_REPEATS)?;
            return Some((if fetch.has_been_sent_all { Event::Finished } else { Event::Abandoned }, vec![]));
        }
        let transfer = self.transfer.as_mut()?;
        transfer.repeats += 1;
        if transfer.repeats <= MOST_REPEATS {
            return Some((Event::Sent((transfer.block - 1) * BLOCK), self.data()));
        }
        // A client that has the last block leaves, whether or not its acknowledgement arrives.
        let was_last = self.transfer.take()?.block * BLOCK > self.file.len();
        Some((if was_last { self.file_was_sent() } else { Event::Abandoned }, vec![]))
    }

    fn tell_address(&self, request: &[u8]) -> Step {
        let Server { own, client, .. } = self;
        let is_about_itself = request.starts_with(&RARP_REQUEST) && request.get(18..24)? == client.mac.0;
        let reply =
            [&RARP_REPLY[..], &own.mac.0, &own.ip.octets(), &client.mac.0, &client.ip.octets()].concat();
        is_about_itself.then(|| (Event::Addressed, vec![self.frame(RARP, &reply)]))
    }

    fn serve(&mut self, from: u16, to: u16, message: &[u8]) -> Step {
        match *message {
            [0, READ, ref rest @ ..] if to == TFTP_PORT => {
                let name = rest.split(|&byte| byte == 0).next()?.escape_ascii().to_string();
                // Some PROMs add the machine's kind.
                if name.strip_suffix(".SUN4U").unwrap_or(&name) != format!("{:08X}", self.client.ip.to_bits())
                {
                    return Some((Event::Ignored(name), vec![]));
                }
                self.transfer = Some(Transfer { port: from, block: 1, repeats: 0 });
                (self.fetch, self.has_met_other_image) = (None, false);
                Some((Event::Started(self.file.len()), self.data()))
            }
            [0, ACKNOWLEDGE, high, low, ..] if to == self.port => {
                let block = u16::from_be_bytes([high, low]);
                let transfer = self.transfer.take_if(|it| (it.port, it.block as u16) == (from, block))?;
                if transfer.block * BLOCK > self.file.len() {
                    return Some((self.file_was_sent(), vec![]));
                }
                self.transfer = Some(Transfer { block: transfer.block + 1, repeats: 0, ..transfer });
                Some((Event::Sent(transfer.block * BLOCK), self.data()))
            }
            _ => None,
        }
    }

    fn data(&self) -> Vec<Vec<u8>> {
        let Some(Transfer { port, block, .. }) = self.transfer else { return vec![] };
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
        vec![self.frame(EthernetProtocol::Ipv4, &packet.into_inner())]
    }

    fn frame(&self, protocol: EthernetProtocol, payload: &[u8]) -> Vec<u8> {
        let mut frame =
            [&self.client.mac.0[..], &self.own.mac.0, &u16::from(protocol).to_be_bytes(), payload].concat();
        pad(&mut frame);
        frame
    }
}

fn pad(frame: &mut Vec<u8>) {
    frame.resize(frame.len().max(SHORTEST_FRAME), 0);
}

fn once(was_told: &mut bool, event: Event) -> Step {
    (!std::mem::replace(was_told, true)).then_some((event, vec![]))
}
