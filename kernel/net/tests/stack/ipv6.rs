//! Addresses from a router, and sockets of both families.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use smoltcp::wire::IpProtocol;
use sunbeam_platform::Errno;
use sunbeam_platform::network::{Family, Network, Protocol, Tuning};

use crate::segment::{SECOND, Segment, address, address6};
use crate::{MEMORY, packets};

const NAME_SERVER: &str = "fd00::53";
/// What host 1 makes of the prefix and its hardware address.
const OWN: &str = "fd00::ff:fe28:2828";

fn octets(text: &str) -> [u8; 16] {
    text.parse::<Ipv6Addr>().unwrap().octets()
}

fn message(bytes: &[&[u8]]) -> Vec<u8> {
    packets::frame(
        ["fe80::9", "ff02::1"].map(|text| text.parse().unwrap()),
        IpProtocol::Icmpv6,
        &bytes.concat(),
    )
}

/// Host 1 has no address, and a router answers it. Everything that this gives lasts a minute.
fn with_router(meddle: fn(&[u8]) -> Option<Vec<u8>>) -> Segment {
    let mut segment = Segment::new(2, MEMORY);
    segment.forget_address(1);
    let (inbox, minute) = (segment.inbox(1), &60_u32.to_be_bytes());
    let prefix = [&[3, 4, 64, 0xc0][..], minute, minute, &[0; 4], &octets("fd00::")].concat();
    let servers = [&[25, 3, 0, 0][..], minute, &octets(NAME_SERVER)].concat();
    let advertisement = message(&[&[134, 0, 0, 0, 64, 0, 0, 60], &[0; 8], &prefix, &servers]);
    segment.meddler = Box::new(move |host, frame| {
        match packets::payload(&frame, IpProtocol::Icmpv6).filter(|_| host == 1) {
            Some([133, ..]) => inbox.borrow_mut().push_back(advertisement.clone()),
            Some(other) => inbox.borrow_mut().extend(meddle(other)),
            None => {}
        }
        vec![frame]
    });
    segment
}

fn addresses(segment: &mut Segment) -> Vec<String> {
    segment.hosts[1].interfaces()[1].addresses.iter().map(|(address, _)| address.to_string()).collect()
}

#[test]
fn a_router_gives_an_address_and_a_name_server_for_as_long_as_it_says() {
    let mut segment = with_router(|_| None);
    let listener = segment.bind(0, Protocol::Tcp, address6(0, 80));
    segment.hosts[0].listen(listener, 5).unwrap();
    let ends = segment.connect(listener);
    segment.exchange(ends, 10_000);
    assert_eq!(segment.hosts[0].peer_address(ends[0]).unwrap().ip().to_string(), OWN);
    assert_eq!(segment.until(1, |stack| stack.name_servers()), Ok(vec![NAME_SERVER.parse().unwrap()]));
    segment.wait(55 * SECOND);
    assert_eq!(addresses(&mut segment), ["fe80::ff:fe28:2828", OWN]);
    segment.wait(5 * SECOND);
    assert_eq!(addresses(&mut segment), ["fe80::ff:fe28:2828"]);
}

#[test]
fn an_address_that_another_host_has_is_given_up() {
    let mut segment = with_router(|asked| {
        (asked[0] == 135 && asked[8..] == octets(OWN))
            .then(|| message(&[&[136, 0, 0, 0, 0x20, 0, 0, 0], &octets(OWN)]))
    });
    addresses(&mut segment);
    segment.wait(SECOND);
    assert_eq!(addresses(&mut segment), ["fe80::ff:fe28:2828"]);
}

#[test]
fn with_no_router_only_the_link_is_reached() {
    let mut segment = Segment::new(2, MEMORY);
    segment.forget_address(1);
    let far = segment.dial(1, "[2001:db8::1]:80".parse().unwrap());
    assert_eq!(segment.until(1, |stack| stack.finish_connecting(far)), Err(Errno::NetworkUnreachable));
    let listener = segment.bind(0, Protocol::Tcp, "[fe80::ff:fe00:0]:80".parse().unwrap());
    segment.hosts[0].listen(listener, 5).unwrap();
    let ends = segment.connect(listener);
    segment.exchange(ends, 10_000);
}

#[test]
fn a_socket_of_ipv6_takes_both_families_unless_it_is_told_not_to() {
    for only_ipv6 in [false, true] {
        let mut segment = Segment::new(2, MEMORY);
        let listener = segment.hosts[0].open(Family::Inet6, Protocol::Tcp, 0).unwrap();
        segment.hosts[0].tune(listener, Tuning { only_ipv6, ..Tuning::default() });
        segment.hosts[0].bind(listener, "[::]:80".parse().unwrap()).unwrap();
        segment.hosts[0].listen(listener, 5).unwrap();
        let peers = [address6(0, 80), address(0, 80)].map(|to| {
            let client = segment.dial(1, to);
            segment.until(1, |stack| stack.finish_connecting(client))?;
            let server = segment.until(0, |stack| stack.accept(listener, 0))?;
            segment.hosts[0].peer_address(server).map(|peer| peer.ip())
        });
        let mapped: IpAddr = "::ffff:10.41.41.41".parse().unwrap();
        assert_eq!(
            peers,
            [Ok(address6(1, 0).ip()), if only_ipv6 { Err(Errno::ConnectionRefused) } else { Ok(mapped) }]
        );
        let other = segment.hosts[0].open(Family::Inet, Protocol::Tcp, 0).unwrap();
        assert_eq!(segment.hosts[0].bind(other, SocketAddr::from(([0; 4], 80))).is_ok(), only_ipv6);
    }
}
