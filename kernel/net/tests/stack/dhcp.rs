//! A stack with no address, and a DHCP server at the other end of the cable.

use std::net::{Ipv4Addr, SocketAddrV4};

use smoltcp::wire::{
    DhcpMessageType, DhcpPacket, DhcpRepr, ETHERNET_HEADER_LEN, EthernetAddress, EthernetFrame,
    EthernetProtocol, IPV4_HEADER_LEN, IpProtocol, Ipv4Packet, Ipv4Repr, UDP_HEADER_LEN, UdpPacket,
};
use sunbeam_platform::Errno;
use sunbeam_platform::network::{Network, Protocol};

use crate::MEMORY;
use crate::segment::{Segment, address};

const HEADERS: usize = ETHERNET_HEADER_LEN + IPV4_HEADER_LEN + UDP_HEADER_LEN;
const NAME_SERVER: Ipv4Addr = Ipv4Addr::new(10, 0, 0, 53);

fn answer(frame: &[u8]) -> Option<Vec<u8>> {
    let packet = DhcpPacket::new_checked(frame.get(HEADERS..)?).ok()?;
    let (request, server) = (DhcpRepr::parse(&packet).ok()?, *address(0, 0).ip());
    let is_first = request.message_type == DhcpMessageType::Discover;
    let reply = DhcpRepr {
        message_type: if is_first { DhcpMessageType::Offer } else { DhcpMessageType::Ack },
        your_ip: *address(1, 0).ip(),
        server_identifier: Some(server),
        subnet_mask: Some(Ipv4Addr::new(255, 0, 0, 0)),
        dns_servers: Some([NAME_SERVER].into_iter().collect()),
        lease_duration: Some(3600),
        ..request
    };
    let length = UDP_HEADER_LEN + reply.buffer_len();
    let mut frame = EthernetFrame::new_unchecked(vec![0; HEADERS + reply.buffer_len()]);
    frame.set_dst_addr(EthernetAddress::BROADCAST);
    frame.set_ethertype(EthernetProtocol::Ipv4);
    let mut ip = Ipv4Packet::new_unchecked(frame.payload_mut());
    let (dst_addr, next_header) = (Ipv4Addr::BROADCAST, IpProtocol::Udp);
    Ipv4Repr { src_addr: server, dst_addr, next_header, payload_len: length, hop_limit: 64 }
        .emit(&mut ip, &Default::default());
    let mut udp = UdpPacket::new_unchecked(ip.payload_mut());
    udp.set_src_port(67);
    udp.set_dst_port(68);
    udp.set_len(length as u16);
    reply.emit(&mut DhcpPacket::new_unchecked(udp.payload_mut())).unwrap();
    Some(frame.into_inner())
}

#[test]
fn the_first_connection_waits_for_a_lease() {
    let mut segment = Segment::new(2, MEMORY);
    segment.forget_address(1);
    let inbox = segment.inbox(1);
    segment.meddler = Box::new(move |_, frame| {
        inbox.borrow_mut().extend(answer(&frame));
        vec![frame]
    });
    let listener = segment.listen(0, 80, 5);
    let client = segment.hosts[1].open(Protocol::Tcp, 0).unwrap();
    segment.hosts[1].connect(client, address(0, 80)).unwrap();
    assert_eq!(segment.hosts[1].name_servers(), Err(Errno::Again));
    let server = segment.until(0, |stack| stack.accept(listener, 0)).unwrap();
    segment.exchange([server, client], 100);
    assert_eq!(segment.hosts[1].local_address(client).ip(), address(1, 0).ip());
    assert_eq!(segment.hosts[1].name_servers(), Ok(vec![NAME_SERVER]));
}

#[test]
fn with_no_server_the_network_is_unreachable() {
    let mut segment = Segment::new(1, MEMORY);
    segment.forget_address(0);
    let client = segment.hosts[0].open(Protocol::Tcp, 0).unwrap();
    segment.hosts[0].connect(client, SocketAddrV4::new(NAME_SERVER, 53)).unwrap();
    assert_eq!(segment.until(0, |stack| stack.finish_connecting(client)), Err(Errno::NetworkUnreachable));
    assert_eq!(segment.hosts[0].name_servers(), Ok(vec![]));
}
