//! The headers of IPv4 and IPv6.

use smoltcp::wire::{IPV4_HEADER_LEN, IPV6_HEADER_LEN, IpProtocol, Ipv4Packet, Ipv6Packet};
use sunbeam_platform::network::Marks;

use super::{Ip, checksum};

const ROUTER_ALERT_V4: [u8; 4] = [148, 4, 0, 0];
/// A hop-by-hop header after its first byte: the alert, and padding.
const ROUTER_ALERT_V6: [u8; 7] = [0, 5, 2, 0, 0, 1, 0];
/// That header's length, and a fragment header's.
const EXTENSION: usize = 8;

#[derive(Clone, Copy)]
pub struct Envelope {
    pub from: Ip,
    pub to: Ip,
    pub protocol: IpProtocol,
    pub marks: Marks,
    /// Reports of multicast membership must have the option that makes a router look at them.
    pub alerts_routers: bool,
}

#[derive(Clone, Copy)]
pub struct Fragment {
    pub id: u32,
    pub offset: usize,
    pub is_last: bool,
}

impl Fragment {
    #[inline]
    pub fn is_whole(self) -> bool {
        self.offset == 0 && self.is_last
    }
}

pub struct Packet<'a> {
    pub envelope: Envelope,
    pub fragment: Fragment,
    pub payload: &'a [u8],
}

impl Envelope {
    #[inline]
    pub fn new(from: Ip, to: Ip, protocol: IpProtocol) -> Envelope {
        Envelope { from, to, protocol, marks: Marks::USUAL, alerts_routers: false }
    }

    #[inline]
    pub fn header_length(&self, is_whole: bool) -> usize {
        match self.to.is_v4() {
            true => IPV4_HEADER_LEN + ROUTER_ALERT_V4.len() * usize::from(self.alerts_routers),
            false => IPV6_HEADER_LEN + EXTENSION * usize::from(self.alerts_routers || !is_whole),
        }
    }

    /// Fills `header`, which is as long as [`Envelope::header_length`] says.
    pub fn emit(&self, fragment: Fragment, payload_length: usize, header: &mut [u8]) {
        let Marks { time_to_live, type_of_service } = self.marks;
        if let Some((fixed, option)) =
            header.split_first_chunk_mut::<IPV4_HEADER_LEN>().filter(|_| self.to.is_v4())
        {
            let length = IPV4_HEADER_LEN + option.len();
            *fixed = [0; _];
            (fixed[0], fixed[1]) = (0x40 | (length / 4) as u8, type_of_service);
            let mut packet = Ipv4Packet::new_unchecked(fixed);
            packet.set_total_len((length + payload_length) as u16);
            packet.set_ident(fragment.id as u16);
            // Only TCP can make its packets smaller when a router asks it to.
            packet.set_dont_frag(self.protocol == IpProtocol::Tcp);
            packet.set_more_frags(!fragment.is_last);
            packet.set_frag_offset(fragment.offset as u16);
            packet.set_hop_limit(time_to_live);
            packet.set_next_header(self.protocol);
            packet.set_src_addr(self.from.to_v4());
            packet.set_dst_addr(self.to.to_v4());
            if self.alerts_routers {
                option.copy_from_slice(&ROUTER_ALERT_V4);
            }
            let checksum = !checksum::sum(header);
            return Ipv4Packet::new_unchecked(header).set_checksum(checksum);
        }
        header.fill(0);
        let (fixed, extension) = header.split_at_mut(IPV6_HEADER_LEN);
        let mut packet = Ipv6Packet::new_unchecked(fixed);
        packet.set_version(6);
        packet.set_traffic_class(type_of_service);
        packet.set_payload_len((extension.len() + payload_length) as u16);
        packet.set_hop_limit(time_to_live);
        packet.set_src_addr(self.from.to_v6());
        packet.set_dst_addr(self.to.to_v6());
        let [next, rest @ ..] = extension else { return packet.set_next_header(self.protocol) };
        *next = self.protocol.into();
        if self.alerts_routers {
            packet.set_next_header(IpProtocol::HopByHop);
            rest.copy_from_slice(&ROUTER_ALERT_V6);
        } else {
            packet.set_next_header(IpProtocol::Ipv6Frag);
            rest[1..3]
                .copy_from_slice(&(fragment.offset as u16 | u16::from(!fragment.is_last)).to_be_bytes());
            rest[3..].copy_from_slice(&fragment.id.to_be_bytes());
        }
    }
}

impl Packet<'_> {
    /// A packet that an ICMP error quotes may be cut short.
    #[inline]
    pub fn parse(bytes: &[u8], is_quoted: bool) -> Option<Packet<'_>> {
        let cut = |length: usize| bytes.get(..length).or(is_quoted.then_some(bytes));
        if bytes.first()? >> 4 == 6 {
            let length = Ipv6Packet::new_unchecked(bytes.first_chunk::<IPV6_HEADER_LEN>()?).total_len();
            return Packet::parse_v6(cut(length)?);
        }
        let fixed = bytes.first_chunk::<IPV4_HEADER_LEN>()?;
        let packet = Ipv4Packet::new_unchecked(fixed);
        let (header, payload) =
            cut(packet.total_len().into())?.split_at_checked(packet.header_len().into())?;
        let is_sound = packet.version() == 4 && header.len() >= IPV4_HEADER_LEN;
        (is_sound && (is_quoted || checksum::sum(header) == 0xffff)).then(|| Packet {
            envelope: Envelope {
                marks: Marks { time_to_live: packet.hop_limit(), type_of_service: fixed[1] },
                ..Envelope::new(packet.src_addr().into(), packet.dst_addr().into(), packet.next_header())
            },
            fragment: Fragment {
                id: packet.ident().into(),
                offset: packet.frag_offset().into(),
                is_last: !packet.more_frags(),
            },
            payload,
        })
    }

    fn parse_v6(bytes: &[u8]) -> Option<Packet<'_>> {
        let (fixed, mut payload) = bytes.split_first_chunk::<IPV6_HEADER_LEN>()?;
        let header = Ipv6Packet::new_unchecked(fixed);
        let mut envelope = Envelope {
            marks: Marks { time_to_live: header.hop_limit(), type_of_service: header.traffic_class() },
            ..Envelope::new(Ip::read_v6(&fixed[8..])?, Ip::read_v6(&fixed[24..])?, header.next_header())
        };
        let mut fragment = Fragment { id: 0, offset: 0, is_last: true };
        while fragment.is_whole() {
            let length = match (envelope.protocol, payload) {
                (IpProtocol::HopByHop | IpProtocol::Ipv6Opts, &[_, length, ..]) => usize::from(length) + 1,
                // A route with segments left is for a router.
                (IpProtocol::Ipv6Route, &[_, length, _, 0, ..]) => usize::from(length) + 1,
                (IpProtocol::Ipv6Frag, &[_, _, high, low, a, b, c, d, ..]) => {
                    let (id, offset) =
                        (u32::from_be_bytes([a, b, c, d]), u16::from_be_bytes([high, low & !7]));
                    fragment = Fragment { id, offset: offset.into(), is_last: low & 1 == 0 };
                    1
                }
                _ => break,
            };
            (envelope.protocol, payload) = (payload[0].into(), payload.get(length * EXTENSION..)?);
        }
        Some(Packet { envelope, fragment, payload })
    }
}
