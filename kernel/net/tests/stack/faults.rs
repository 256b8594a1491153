//! What goes wrong on a real network. Times are those of the segment's own clock.

use std::cell::Cell;
use std::rc::Rc;

use smoltcp::wire::ETHERNET_HEADER_LEN;
use sunbeam_platform::Errno;
use sunbeam_platform::network::{Family, KeepAlive, Marks, Network, Protocol, Tuning};

use crate::segment::{SECOND, Segment, address, address6};
use crate::{MEMORY, packets};

#[test]
fn a_host_that_is_switched_off_holds_up_no_other() {
    for address in [address, address6] {
        let mut segment = Segment::new(3, MEMORY);
        segment.address = address;
        let (listeners, start) = ([0, 2].map(|host| segment.listen(host, 80, 5)), segment.now());
        let dead = segment.dial(1, address(4, 80));
        let (ends, other) = (segment.connect(listeners[0]), segment.dial(1, address(2, 80)));
        segment.until(1, |stack| stack.finish_connecting(other)).unwrap();
        segment.exchange(ends, 10_000);
        assert!(segment.now() - start < SECOND / 10);
        assert_eq!(segment.until(1, |stack| stack.finish_connecting(dead)), Err(Errno::HostUnreachable));
        assert_eq!((segment.now() - start) / SECOND, 3);
    }
}

#[test]
fn a_machine_that_halts_delivers_what_it_has_accepted() {
    for closes in [true, false] {
        let mut segment = Segment::new(2, MEMORY);
        segment.delay = 10;
        let listener = segment.listen(0, 80, 5);
        let ([reader, writer], mut received) = (segment.connect(listener), Vec::new());
        segment.hosts[1].send(writer, &mut vec![7; 100_000].into()).unwrap();
        if closes {
            segment.hosts[1].close(writer);
        }
        while segment.hosts[1].wind_down().is_some() {
            segment.step();
            _ = segment.hosts[0].receive(reader, &mut received, usize::MAX);
        }
        assert_eq!((received.len(), segment.hosts[0].receive(reader, &mut received, 1)), (100_000, Ok(0)));
    }
}

#[test]
fn halting_does_not_wait_long_for_a_peer_that_is_gone() {
    let mut segment = Segment::new(2, MEMORY);
    let listener = segment.listen(0, 80, 5);
    let ([_, writer], start) = (segment.connect(listener), segment.now());
    segment.meddler = Box::new(|_, _| vec![]);
    segment.hosts[1].send(writer, &mut vec![7; 100].into()).unwrap();
    segment.until(1, |stack| stack.wind_down().map_or(Ok(()), |_| Err(Errno::Again))).unwrap();
    assert_eq!((segment.now() - start) / SECOND, 2);
}

#[test]
fn a_narrow_path_is_found_whether_or_not_its_router_says_so() {
    const MTU: u16 = 1300;
    for (address, is_told) in
        [(address as fn(_, _) -> _, true), (address6, true), (address, false), (address6, false)]
    {
        let mut segment = Segment::new(2, MEMORY);
        let inboxes = [0, 1].map(|host| segment.inbox(host));
        segment.address = address;
        segment.meddler = Box::new(move |host, frame| {
            if frame.len() <= ETHERNET_HEADER_LEN + usize::from(MTU) {
                return vec![frame];
            }
            inboxes[host].borrow_mut().extend(packets::too_big(&frame, MTU).filter(|_| is_told));
            vec![]
        });
        let (listener, start) = (segment.listen(0, 80, 5), segment.now());
        let ends = segment.connect(listener);
        segment.exchange(ends, 100_000);
        assert!(segment.now() - start < if is_told { SECOND / 5 } else { 5 * SECOND });
    }
}

#[test]
fn segments_may_come_in_fragments_and_unfinished_packets_block_none() {
    let (mut segment, mut id) = (Segment::new(2, MEMORY), 0);
    segment.meddler = Box::new(move |_, frame| {
        id += 2;
        let unfinished = packets::fragments(&frame, id + 1).map(|mut pieces| pieces.remove(0));
        unfinished.into_iter().chain(packets::fragments(&frame, id).unwrap_or(vec![frame])).collect()
    });
    let (listener, start) = (segment.listen(0, 80, 5), segment.now());
    let ends = segment.connect(listener);
    segment.exchange(ends, 200_000);
    let [receiver, sender] = [0, 1].map(|host| segment.open(host, Protocol::Udp, 53));
    segment.hosts[1].send_to(sender, address(0, 53), Marks::USUAL, &[1; 100]).unwrap();
    assert_eq!(segment.until(0, |stack| stack.receive_from(receiver)).unwrap().bytes, [1; 100]);
    assert!(segment.now() - start < SECOND / 5);
}

#[test]
fn several_losses_in_a_window_cost_no_time_out_and_only_they_are_sent_again() {
    let (mut segment, sent) = (Segment::new(2, MEMORY), Rc::new(Cell::new(0)));
    let listener = segment.listen(0, 80, 5);
    let ([reader, writer], count) = (segment.connect(listener), sent.clone());
    segment.meddler = Box::new(move |_, frame| {
        let length = packets::tcp(&frame).map_or(0, |tcp| tcp.payload().len());
        count.set(count.get() + usize::from(length > 0));
        // The eleventh is itself a retransmission.
        if length > 0 && [2, 4, 5, 10, 11].contains(&count.get()) { vec![] } else { vec![frame] }
    });
    let (start, mut received) = (segment.now(), Vec::new());
    segment.hosts[1].send(writer, &mut vec![7; 10 * 1460].into()).unwrap();
    while received.len() < 10 * 1460 {
        segment.until(0, |stack| stack.receive(reader, &mut received, usize::MAX)).unwrap();
    }
    assert_eq!(sent.get(), 15);
    assert!(segment.now() - start < SECOND / 10);
}

#[test]
fn windows_grow_to_fill_a_long_path() {
    const LENGTH: usize = 8 << 20;
    let mut segment = Segment::new(2, MEMORY);
    segment.delay = 10;
    let listener = segment.listen(0, 80, 5);
    let (ends, start) = (segment.connect(listener), segment.now());
    segment.exchange(ends, LENGTH);
    let round_trips = (segment.now() - start) / (SECOND / 50);
    assert!(2 * LENGTH as u64 / round_trips > 2 * 65536, "{round_trips}");
}

#[test]
fn a_reader_may_rest_for_long_but_a_peer_that_is_gone_is_found_out() {
    let mut segment = Segment::new(2, MEMORY);
    let listener = segment.listen(0, 80, 5);
    let ([reader, writer], mut received) = (segment.connect(listener), Vec::new());
    let keep_alive = Some(KeepAlive { idle_seconds: 10, interval_seconds: 2, probes: 3 });
    segment.hosts[0].tune(reader, Tuning { keep_alive, ..Tuning::default() });
    segment.hosts[1].send(writer, &mut vec![7; 100_000].into()).unwrap();
    segment.wait(300 * SECOND);
    while received.len() < 100_000 {
        segment.until(0, |stack| stack.receive(reader, &mut received, usize::MAX)).unwrap();
    }
    segment.meddler = Box::new(|_, _| vec![]);
    let start = segment.now();
    assert_eq!(segment.until(0, |stack| stack.receive(reader, &mut received, 1)), Err(Errno::TimedOut));
    assert_eq!((segment.now() - start + SECOND / 2) / SECOND, 16);
}

#[test]
fn a_reply_is_delivered_before_the_reset_for_an_unread_request() {
    let mut segment = Segment::new(2, MEMORY);
    let listener = segment.listen(0, 80, 5);
    let ([server, client], mut received) = (segment.connect(listener), Vec::new());
    segment.hosts[1].send(client, &mut b"request".to_vec().into()).unwrap();
    segment.wait(SECOND / 10);
    segment.hosts[0].send(server, &mut vec![7; 50_000].into()).unwrap();
    segment.hosts[0].close(server);
    let mut outcomes =
        std::iter::repeat_with(|| segment.until(1, |stack| stack.receive(client, &mut received, usize::MAX)));
    assert_eq!(outcomes.find(|outcome| !matches!(outcome, Ok(1..))), Some(Err(Errno::ConnectionReset)));
    assert_eq!(received.len(), 50_000);
}

#[test]
fn ports_come_from_the_seed_even_before_the_link_starts() {
    let mut segment = Segment::new(3, MEMORY);
    let mut ports = [0, 1, 2].map(|host| {
        segment.forget_address(host);
        let socket = segment.hosts[host].open(Family::Inet, Protocol::Udp, 0).unwrap();
        segment.hosts[host].bind(socket, "0.0.0.0:0".parse().unwrap()).unwrap();
        segment.hosts[host].local_address(socket).port()
    });
    ports.sort();
    assert!(0 < ports[0] && ports[0] < ports[1] && ports[1] < ports[2]);
}
