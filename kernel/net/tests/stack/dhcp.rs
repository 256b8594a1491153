//! A stack with no address, and a DHCP server at the other end of the cable.

use std::cell::Cell;
use std::net::Ipv4Addr;
use std::rc::Rc;

use smoltcp::wire::{DhcpMessageType, DhcpPacket, DhcpRepr, IpProtocol, UDP_HEADER_LEN};
use sunbeam_platform::Errno;
use sunbeam_platform::network::Network;

use crate::segment::{SECOND, Segment, address};
use crate::{MEMORY, packets};

const SERVER: Ipv4Addr = Ipv4Addr::new(10, 1, 1, 1);
const LEASED: Ipv4Addr = Ipv4Addr::new(10, 41, 41, 41);
const NAME_SERVER: Ipv4Addr = Ipv4Addr::new(10, 0, 0, 53);

fn answer(frame: &[u8]) -> Option<Vec<u8>> {
    let packet =
        DhcpPacket::new_checked(&packets::payload(frame, IpProtocol::Udp)?[UDP_HEADER_LEN..]).ok()?;
    let request = DhcpRepr::parse(&packet).ok()?;
    let is_first = request.message_type == DhcpMessageType::Discover;
    let reply = DhcpRepr {
        message_type: if is_first { DhcpMessageType::Offer } else { DhcpMessageType::Ack },
        your_ip: LEASED,
        server_identifier: Some(SERVER),
        subnet_mask: Some(Ipv4Addr::new(255, 0, 0, 0)),
        dns_servers: Some([NAME_SERVER].into_iter().collect()),
        lease_duration: Some(60),
        ..request
    };
    let length = UDP_HEADER_LEN + reply.buffer_len();
    let mut udp = [67, 68, length as u16].map(u16::to_be_bytes).concat();
    udp.resize(length, 0);
    reply.emit(&mut DhcpPacket::new_unchecked(&mut udp[UDP_HEADER_LEN..])).unwrap();
    Some(packets::frame([SERVER.into(), LEASED.into()], IpProtocol::Udp, &udp))
}

/// Host 1 asks. The server gives as many answers as the cell says.
fn with_server(answers: usize) -> (Segment, Rc<Cell<usize>>) {
    let (mut segment, answers) = (Segment::new(2, MEMORY), Rc::new(Cell::new(answers)));
    segment.forget_address(1);
    let (inbox, left) = (segment.inbox(1), answers.clone());
    segment.meddler = Box::new(move |_, frame| {
        inbox.borrow_mut().extend(answer(&frame).filter(|_| left.replace(left.get().saturating_sub(1)) > 0));
        vec![frame]
    });
    (segment, answers)
}

fn has_lease(segment: &mut Segment) -> bool {
    segment.hosts[1].interfaces()[1].addresses[0].0 == LEASED
}

#[test]
fn the_first_connection_waits_for_a_lease() {
    let (mut segment, _) = with_server(2);
    let listener = segment.listen(0, 80, 5);
    let client = segment.dial(1, address(0, 80));
    assert_eq!(segment.hosts[1].name_servers(), Err(Errno::Again));
    let server = segment.until(0, |stack| stack.accept(listener, 0)).unwrap();
    segment.exchange([server, client], 100);
    assert_eq!(segment.hosts[1].local_address(client).ip(), LEASED);
    assert_eq!(segment.hosts[1].name_servers(), Ok(vec![NAME_SERVER.into()]));
}

#[test]
fn a_lease_is_renewed_half_way_and_lasts_as_long_as_it_says() {
    let (mut segment, answers) = with_server(3);
    assert!(!has_lease(&mut segment));
    let states = [29, 2, 58, 2].map(|seconds| {
        segment.wait(seconds * SECOND);
        (has_lease(&mut segment), answers.get())
    });
    assert_eq!(states, [(true, 1), (true, 0), (true, 0), (false, 0)]);
    answers.set(2);
    segment.wait(5 * SECOND);
    assert!(has_lease(&mut segment));
}

#[test]
fn with_no_server_the_network_is_unreachable() {
    let (mut segment, _) = with_server(0);
    let client = segment.dial(1, (NAME_SERVER, 53).into());
    assert_eq!(segment.until(1, |stack| stack.finish_connecting(client)), Err(Errno::NetworkUnreachable));
    assert_eq!(segment.hosts[1].name_servers(), Ok(vec![]));
}
