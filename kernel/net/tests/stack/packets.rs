//! Frames as other hosts and routers would make and change them, by smoltcp's code.

use std::net::{IpAddr, Ipv6Addr};

use smoltcp::wire::{
    ETHERNET_HEADER_LEN, Icmpv4Packet, Icmpv6Packet, IpProtocol, IpRepr, Ipv4Packet, Ipv6Packet,
    TCP_HEADER_LEN, TcpPacket, UdpPacket,
};

const IPV4: [u8; 2] = [8, 0];
const IPV6: [u8; 2] = [0x86, 0xdd];

/// The source and the destination, the protocol, and where the payload lies in the frame.
pub fn parts(frame: &[u8]) -> Option<([IpAddr; 2], IpProtocol, std::ops::Range<usize>)> {
    let (header, packet) = frame.split_at_checked(ETHERNET_HEADER_LEN)?;
    let (addresses, protocol, start, end) = if header.ends_with(&IPV4) {
        let ip =
            Ipv4Packet::new_checked(packet).ok().filter(|ip| !ip.more_frags() && ip.frag_offset() == 0)?;
        (
            [ip.src_addr().into(), ip.dst_addr().into()],
            ip.next_header(),
            ip.header_len().into(),
            ip.total_len().into(),
        )
    } else {
        let ip = Ipv6Packet::new_checked(packet).ok().filter(|_| header.ends_with(&IPV6))?;
        ([ip.src_addr().into(), ip.dst_addr().into()], ip.next_header(), ip.header_len(), ip.total_len())
    };
    Some((addresses, protocol, ETHERNET_HEADER_LEN + start..ETHERNET_HEADER_LEN + end))
}

pub fn payload(frame: &[u8], wanted: IpProtocol) -> Option<&[u8]> {
    parts(frame).filter(|(_, protocol, _)| *protocol == wanted).map(|(.., range)| &frame[range])
}

pub fn tcp(frame: &[u8]) -> Option<TcpPacket<&[u8]>> {
    TcpPacket::new_checked(payload(frame, IpProtocol::Tcp)?).ok()
}

/// Puts the checksums right.
pub fn mend(frame: &mut [u8]) {
    if frame[12..14] == IPV4 {
        _ = Ipv4Packet::new_checked(&mut frame[ETHERNET_HEADER_LEN..]).map(|mut ip| ip.fill_checksum());
    }
    let Some(([from, to], protocol, range)) = parts(frame) else { return };
    let payload = &mut frame[range];
    _ = match (protocol, from, to) {
        (IpProtocol::Tcp, ..) => {
            TcpPacket::new_checked(payload).map(|mut it| it.fill_checksum(&from.into(), &to.into()))
        }
        (IpProtocol::Udp, ..) => {
            UdpPacket::new_checked(payload).map(|mut it| it.fill_checksum(&from.into(), &to.into()))
        }
        (IpProtocol::Icmpv6, IpAddr::V6(from), IpAddr::V6(to)) if payload.len() >= 4 => {
            Icmpv6Packet::new_unchecked(payload).fill_checksum(&from, &to);
            Ok(())
        }
        _ => Icmpv4Packet::new_checked(payload).map(|mut it| it.fill_checksum()),
    };
}

pub fn without_options(mut frame: Vec<u8>) -> Vec<u8> {
    if let (Some(length), Some((.., range))) =
        (tcp(&frame).map(|tcp| usize::from(tcp.header_len())), parts(&frame))
    {
        frame[range][TCP_HEADER_LEN..length].fill(0);
        mend(&mut frame);
    }
    frame
}

/// A frame for everyone, from a host that is none of the stacks.
pub fn frame([from, to]: [IpAddr; 2], protocol: IpProtocol, payload: &[u8]) -> Vec<u8> {
    let header = IpRepr::new(from.into(), to.into(), protocol, payload.len(), 255);
    let mut packet = vec![0; header.header_len()];
    packet.extend(payload);
    header.emit(&mut packet[..], &Default::default());
    let mut frame =
        [&[0xff; 6][..], &[2, 9, 9, 9, 9, 9], if from.is_ipv4() { &IPV4 } else { &IPV6 }, &packet].concat();
    mend(&mut frame);
    frame
}

/// What a router says of a frame that is too long for its next link.
pub fn too_big(dropped: &[u8], mtu: u16) -> Option<Vec<u8>> {
    let ([sender, _], _, range) = parts(dropped)?;
    let (router, protocol, head) = match sender {
        IpAddr::V4(_) => ([10, 9, 9, 9].into(), IpProtocol::Icmp, [3, 4, 0, 0, 0, 0]),
        IpAddr::V6(_) => {
            (Ipv6Addr::new(0xfd00, 0, 0, 0, 0, 0, 0, 9).into(), IpProtocol::Icmpv6, [2, 0, 0, 0, 0, 0])
        }
    };
    let message = [&head[..], &mtu.to_be_bytes(), &dropped[ETHERNET_HEADER_LEN..range.start + 8]].concat();
    Some(frame([router, sender], protocol, &message))
}

/// Cuts a packet of IPv4 in two, and gives the second piece first.
pub fn fragments(frame: &[u8], id: u16) -> Option<Vec<Vec<u8>>> {
    let (.., range) = parts(frame).filter(|([from, _], _, range)| from.is_ipv4() && range.len() > 16)?;
    let pieces =
        [(16, &frame[range.clone()][16..]), (0, &frame[range.clone()][..16])].map(|(offset, piece)| {
            let mut fragment = [&frame[..range.start], piece].concat();
            let mut ip = Ipv4Packet::new_unchecked(&mut fragment[ETHERNET_HEADER_LEN..]);
            ip.set_total_len(u16::from(ip.header_len()) + piece.len() as u16);
            ip.set_ident(id);
            ip.clear_flags();
            ip.set_more_frags(offset == 0);
            ip.set_frag_offset(offset);
            ip.fill_checksum();
            fragment
        });
    Some(pieces.into())
}
