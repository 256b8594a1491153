//! Groups, in both families.

use std::cell::Cell;
use std::net::{IpAddr, SocketAddr};
use std::rc::Rc;

use smoltcp::wire::IpProtocol;
use sunbeam_platform::network::{Marks, Network, Protocol};

use crate::segment::{SECOND, Segment};
use crate::{MEMORY, packets};

#[test]
fn members_hear_a_group_and_report_it_when_they_join_and_are_asked() {
    let families: [(_, _, _, _, &[u8]); 2] = [
        ("239.1.2.3", "0.0.0.0", ["10.9.9.9", "224.0.0.1"], IpProtocol::Igmp, &[0x11, 10, 0, 0, 0, 0, 0, 0]),
        (
            "ff05::123",
            "::",
            ["fe80::9", "ff02::1"],
            IpProtocol::Icmpv6,
            &[&[130, 0, 0, 0, 3, 0][..], &[0; 18]].concat(),
        ),
    ];
    for (group, any, asker, protocol, query) in families {
        let [group, any] = [group, any].map(|text| text.parse::<IpAddr>().unwrap());
        let (mut segment, reports) = (Segment::new(3, MEMORY), Rc::new(Cell::new(0)));
        let count = reports.clone();
        segment.meddler = Box::new(move |host, frame| {
            let is_report = packets::parts(&frame)
                .is_some_and(|([_, to], protocol, _)| to == group && protocol != IpProtocol::Udp);
            count.set(count.get() + usize::from(host == 0 && is_report));
            vec![frame]
        });
        let sockets = [0, 1, 2].map(|host| segment.bind(host, Protocol::Udp, SocketAddr::new(any, 5353)));
        let hearers = |segment: &mut Segment| {
            segment.hosts[1]
                .send_to(sockets[1], SocketAddr::new(group, 5353), Marks::USUAL, b"hello")
                .unwrap();
            segment.wait(2 * SECOND);
            [0, 1, 2]
                .map(|host| segment.hosts[host].receive_from(sockets[host]).is_ok_and(|it| it.to == group))
        };
        (0..2).for_each(|host| segment.hosts[host].set_membership(sockets[host], group, 0, true).unwrap());
        assert_eq!((hearers(&mut segment), reports.get()), ([true, true, false], 2));
        segment.inbox(0).borrow_mut().push_back(packets::frame(
            asker.map(|text| text.parse().unwrap()),
            protocol,
            query,
        ));
        assert_eq!((hearers(&mut segment), reports.get()), ([true, true, false], 3));
        segment.hosts[0].set_membership(sockets[0], group, 0, false).unwrap();
        assert_eq!(hearers(&mut segment), [false, true, false]);
    }
}
