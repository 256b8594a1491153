//! Datagrams. Those for this machine go straight to their socket.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use smoltcp::wire::{IpProtocol, UDP_HEADER_LEN, UdpPacket};
use sunbeam_platform::Errno;
use sunbeam_platform::network::{Datagram, ETHERNET_INDEX, LOOPBACK_INDEX, Marks, Protocol, Refusal, Socket};

use crate::awaiting::Awaiting;
use crate::flows::Flow;
use crate::groups::Membership;
use crate::ip::{End, Envelope, Report};
use crate::table::{Entry, Role};
use crate::{Stack, copy};

const LONGEST_OVER_IPV4: usize = 65507;
const LONGEST_OVER_IPV6: usize = 65527;
/// Of a datagram that is refused on this machine.
const LONGEST_QUOTE: usize = 520;
const MOST_REFUSALS: usize = 64;
const USUAL_BUFFER: usize = 128 << 10;

#[derive(Default)]
pub struct Inbox {
    datagrams: VecDeque<Datagram>,
    pub bytes: usize,
    /// What ICMP said of the peer.
    error: Option<Errno>,
    refusals: Vec<Refusal>,
    pub memberships: Vec<Membership>,
}

impl Inbox {
    fn cost(datagram: &Datagram) -> usize {
        size_of::<Datagram>() + datagram.bytes.len()
    }

    pub fn readable(&self) -> Option<usize> {
        self.datagrams.front().map(|datagram| datagram.bytes.len()).or(self.error.and(Some(0)))
    }

    pub fn take(&mut self) -> Result<Datagram, Errno> {
        self.error.take().map_or(Ok(()), Err)?;
        self.datagrams.pop_front().inspect(|datagram| self.bytes -= Inbox::cost(datagram)).ok_or(Errno::Again)
    }

    pub fn take_refusal(&mut self) -> Result<Refusal, Errno> {
        let oldest = (!self.refusals.is_empty()).then(|| self.refusals.remove(0)).ok_or(Errno::Again)?;
        self.error = self.refusals.first().map(|next| next.errno);
        Ok(oldest)
    }
}

/// A datagram on its way in.
pub struct Arrival<'a> {
    pub flow: Flow,
    pub interface: u32,
    pub marks: Marks,
    pub bytes: &'a [u8],
}

pub fn header(from: u16, to: u16, length: usize) -> [u8; UDP_HEADER_LEN] {
    let mut header = UdpPacket::new_unchecked([0; UDP_HEADER_LEN]);
    header.set_src_port(from);
    header.set_dst_port(to);
    header.set_len((UDP_HEADER_LEN + length) as u16);
    header.into_inner()
}

impl Stack {
    pub(crate) fn inbox(&mut self, socket: Socket) -> Result<&mut Inbox, Errno> {
        match &mut self.sockets[socket].role {
            Role::Datagrams(inbox) => Ok(inbox),
            _ => Err(Errno::Invalid),
        }
    }

    /// Port 0 stands for none.
    pub(crate) fn choose_peer(&mut self, socket: Socket, peer: End) -> Result<(), Errno> {
        if peer.port == 0 {
            self.sockets[socket].peer = None;
            return Ok(());
        }
        self.ensure_port(socket, true)?;
        match self.source_for(socket, peer.ip) {
            Ok(source) if self.sockets[socket].local.ip.is_unspecified() => {
                self.sockets[socket].local.ip = source
            }
            Ok(_) | Err(Errno::Again) => {}
            Err(errno) => return Err(errno),
        }
        self.sockets[socket].peer = Some(peer);
        Ok(())
    }

    pub(crate) fn send_datagram(
        &mut self,
        socket: Socket,
        peer: End,
        marks: Marks,
        bytes: &[u8],
    ) -> Result<(), Errno> {
        self.inbox(socket)?.error.take().map_or(Ok(()), Err)?;
        self.ensure_port(socket, true)?;
        let (bound, tuning) = (self.sockets[socket].local, self.sockets[socket].tuning);
        let longest = if peer.ip.is_v4() { LONGEST_OVER_IPV4 } else { LONGEST_OVER_IPV6 };
        let flow = match self.source_for(socket, peer.ip) {
            _ if peer.port == 0 => return Err(Errno::Invalid),
            _ if bytes.len() > longest => return Err(Errno::MessageSize),
            _ if self.is_broadcast(peer.ip) && !tuning.broadcast => return Err(Errno::Access),
            Err(Errno::Again) => {
                let flow = Flow { local: bound, peer };
                self.await_address(Awaiting::Datagram(flow, marks, copy(bytes)?))?;
                flow
            }
            source => Flow { local: End { ip: source?, ..bound }, peer },
        };
        let stays_here = self.stays_here(socket, peer.ip);
        if !stays_here && flow.local.ip.is_host() && marks.time_to_live > 0 {
            self.send_through_link(&flow, marks, bytes)?;
        }
        let interface = if stays_here && !peer.ip.is_host() { LOOPBACK_INDEX } else { ETHERNET_INDEX };
        let arrival = Arrival { flow: flow.reversed(), interface, marks, bytes };
        if peer.ip.is_multicast() {
            if self.is_member((peer.ip, interface)) && (stays_here || !tuning.skips_own_members) {
                self.take_datagram(&arrival);
            }
        } else if stays_here || self.is_broadcast(peer.ip) {
            let is_taken = self.take_datagram(&arrival);
            if stays_here && !is_taken {
                self.refuse(flow, Errno::ConnectionRefused, Report::closed_port(peer.ip), bytes);
            }
        }
        Ok(())
    }

    pub(crate) fn send_through_link(
        &mut self,
        Flow { local, peer }: &Flow,
        marks: Marks,
        bytes: &[u8],
    ) -> Result<(), Errno> {
        let envelope = Envelope { marks, ..Envelope::new(local.ip, peer.ip, IpProtocol::Udp) };
        let ethernet = self.ethernet.as_mut().ok_or(Errno::NetworkUnreachable)?;
        let outcome = ethernet.send(&envelope, &header(local.port, peer.port, bytes.len()), bytes, self.now);
        self.heed_link();
        outcome
    }

    /// Tells whether a socket is there for it.
    pub(crate) fn take_datagram(&mut self, arrival: &Arrival) -> bool {
        let &Arrival { flow, interface, .. } = arrival;
        let takers = match flow.local.ip.is_multicast() || self.is_broadcast(flow.local.ip) {
            true => Vec::from_iter(self.takers(Protocol::Udp, flow, interface)),
            false => Vec::from_iter(self.taker(Protocol::Udp, flow, interface)),
        };
        takers.iter().for_each(|&socket| _ = self.put_datagram(socket, arrival));
        !takers.is_empty()
    }

    /// A socket whose buffer is full drops it.
    fn put_datagram(
        &mut self,
        socket: Socket,
        &Arrival { flow, interface, marks, bytes }: &Arrival,
    ) -> Result<(), Errno> {
        let (family, room) = (self.sockets[socket].family, self.sockets[socket].tuning.receive_buffer);
        let arrival = (self.setup.clock)();
        let inbox = self.inbox(socket)?;
        if inbox.bytes <= room.unwrap_or(USUAL_BUFFER) {
            let (from, to) = (flow.peer.seen_by(family), flow.local.seen_by(family).ip());
            let datagram = Datagram { from, to, interface, marks, arrival, bytes: copy(bytes)? };
            inbox.datagrams.try_reserve(1)?;
            inbox.bytes += Inbox::cost(&datagram);
            inbox.datagrams.push_back(datagram);
            self.tell_owner(socket);
        }
        Ok(())
    }

    /// A socket hears that its datagram was refused only if it has chosen that peer, or keeps refusals.
    pub(crate) fn refuse(&mut self, Flow { local, peer }: Flow, errno: Errno, report: Report, bytes: &[u8]) {
        let hears = |entry: &Entry| entry.peer.map_or(entry.tuning.keeps_refusals, |chosen| chosen == peer);
        let sender = self.on_port(Protocol::Udp, local.port).find(|&socket| hears(&self.sockets[socket]));
        let Some(socket) = sender else { return };
        let Entry { family, tuning, .. } = self.sockets[socket];
        let Ok(inbox) = self.inbox(socket) else { return };
        inbox.error = Some(errno);
        if tuning.keeps_refusals
            && inbox.refusals.len() < MOST_REFUSALS
            && inbox.refusals.try_reserve(1).is_ok()
            && let Ok(bytes) = copy(&bytes[..bytes.len().min(LONGEST_QUOTE)])
        {
            let reporter = End { ip: report.from, port: 0 }.seen_by(family).ip();
            inbox.refusals.push(Refusal {
                to: peer.seen_by(family),
                errno,
                reporter,
                kind: report.kind,
                bytes,
            });
        }
        self.tell_owner(socket);
    }
}
