//! Stacks that talk to each other, over a cable that may lose and damage frames.

mod dhcp;
mod faults;
mod ipv6;
mod multicast;
mod packets;
mod segment;

use fastrand::Rng;
use segment::{SECOND, Segment, address, address6};
use sunbeam_net::Addressing;
use sunbeam_platform::Errno;
use sunbeam_platform::network::{Family, Marks, Network, Protocol};

const MEMORY: usize = 128 << 20;

#[test]
fn streams_survive_loss_and_reordering_and_leave_no_socket() {
    for seed in 0..20 {
        let (mut segment, mut random, mut late) =
            (Segment::new(2, MEMORY), Rng::with_seed(seed), [None, None]);
        segment.address = [address, address6][seed as usize % 2];
        // Some peers know no option of TCP.
        let simplify = move |frame| if seed % 3 == 0 { packets::without_options(frame) } else { frame };
        segment.meddler = Box::new(move |host, frame| match (random.u8(..100), simplify(frame)) {
            (..5, _) => vec![],
            (5..10, frame) => late[host].replace(frame).into_iter().collect(),
            (_, frame) => [frame].into_iter().chain(late[host].take()).collect(),
        });
        let listener = segment.listen(0, 80, 5);
        let ends = segment.connect(listener);
        segment.exchange(ends, 300_000);
        segment.hosts[0].close(listener);
        segment.hosts[0].close(ends[0]);
        assert_eq!(segment.until(1, |stack| stack.receive(ends[1], &mut Vec::new(), 1)), Ok(0));
        segment.hosts[1].close(ends[1]);
        segment.wait(5 * SECOND);
        assert_eq!([0, 1].map(|host| segment.hosts[host].socket_count()), [0, 0], "seed {seed}");
    }
}

/// Changes a few bytes of the headers, or the length. Mostly the checksums are then put right.
fn damage(random: &mut Rng, mut frame: Vec<u8>) -> Vec<u8> {
    for _ in 0..random.u8(1..3) {
        let index = random.usize(..frame.len().min(90));
        frame[index] = [random.u8(..), frame[index] ^ 1 << random.u8(..8), 0, 255][random.usize(..4)];
    }
    if random.u8(..10) == 0 {
        frame.truncate(random.usize(..frame.len()));
    } else {
        packets::mend(&mut frame);
    }
    frame
}

#[test]
fn damaged_frames_do_not_disturb_another_connection() {
    const FAULTY: usize = 2;
    for seed in 0..20 {
        let (mut segment, mut random) = (Segment::new(3, MEMORY), Rng::with_seed(seed));
        let address = [address, address6][seed as usize % 2];
        segment.address = address;
        let [sound, abused] = [80, 81].map(|port| segment.listen(0, port, 100));
        let ends = segment.connect(sound);
        segment.meddler = Box::new(move |host, frame| {
            let copies = if host == FAULTY { random.usize(..3) } else { 0 };
            (0..copies).map(|_| damage(&mut random, frame.clone())).chain([frame.clone()]).collect()
        });
        let [inbox, outbox] = [0, FAULTY].map(|host| segment.open(host, Protocol::Udp, 53));
        for round in 0..100 {
            let client = segment.dial(FAULTY, address(0, 81));
            _ = segment.hosts[FAULTY].send_to(
                outbox,
                address(0, 53 + round % 2),
                Marks::USUAL,
                &[7; 4000][..round as usize * 40],
            );
            segment.wait(SECOND / 200);
            let server = segment.hosts[0].accept(abused, 0);
            for (host, socket) in [(FAULTY, client)].into_iter().chain(server.map(|server| (0, server))) {
                _ = segment.hosts[host].send(socket, &mut vec![1; 6000].into());
                segment.wait(SECOND / 100);
                _ = segment.hosts[host].receive(socket, &mut Vec::new(), 6000);
                segment.hosts[host].close(socket);
            }
            _ = segment.hosts[0].receive_from(inbox);
            segment.exchange(ends, 100);
        }
    }
}

#[test]
fn closed_connections_hold_at_most_a_quarter_of_memory_and_the_rest_deliver() {
    const LENGTH: usize = 300_000;
    let mut segment = Segment::new(2, 4 << 20);
    let listener = segment.listen(0, 80, 10);
    let readers = [(); 6].map(|()| {
        let [reader, writer] = segment.connect(listener);
        segment.hosts[1].send(writer, &mut vec![1; LENGTH].into()).unwrap();
        assert!(segment.hosts[1].held(writer) >= LENGTH);
        segment.hosts[1].close(writer);
        reader
    });
    let endings = readers.map(|reader| {
        let mut received = Vec::new();
        while segment.until(0, |stack| stack.receive(reader, &mut received, LENGTH))? > 0 {}
        Ok(received.len())
    });
    let count = |ending| endings.iter().filter(|&&it| it == ending).count();
    assert_eq!((count(Ok(LENGTH)), count(Err(Errno::ConnectionReset)), endings[5]), (3, 3, Ok(LENGTH)));
}

#[test]
fn those_beyond_the_backlog_get_in_later() {
    let mut segment = Segment::new(2, MEMORY);
    let listener = segment.listen(0, 80, 3);
    let clients = [(); 6].map(|()| {
        segment.wait(SECOND / 100);
        segment.dial(1, address(0, 80))
    });
    segment.wait(SECOND / 10);
    assert_eq!(
        clients.iter().filter(|&&client| segment.hosts[1].finish_connecting(client).is_ok()).count(),
        4
    );
    for _ in clients {
        segment.until(0, |stack| stack.accept(listener, 0)).unwrap();
    }
}

#[test]
fn unfinished_handshakes_do_not_keep_others_out() {
    let mut segment = Segment::new(3, MEMORY);
    let listener = segment.listen(0, 80, 5);
    let is_syn_or_arp = |frame: &[u8]| packets::tcp(frame).is_none_or(|tcp| tcp.syn());
    segment.meddler =
        Box::new(move |host, frame| Vec::from_iter((host != 2 || is_syn_or_arp(&frame)).then_some(frame)));
    for _ in 0..500 {
        segment.dial(2, address(0, 80));
        segment.step();
    }
    assert!((100..200).contains(&segment.hosts[0].socket_count()));
    let client = segment.dial(1, address(0, 80));
    segment.wait(SECOND / 10);
    let server = segment.hosts[0].accept(listener, 0).unwrap();
    segment.exchange([server, client], 100);
    segment.wait(20 * SECOND);
    assert_eq!(segment.hosts[0].socket_count(), 2);
}

#[test]
fn a_full_table_refuses_more_and_the_rest_carry_on() {
    let mut segment = Segment::new(2, MEMORY);
    let listener = segment.listen(0, 80, 5);
    let ends = segment.connect(listener);
    let spare: Vec<_> =
        std::iter::from_fn(|| segment.hosts[0].open(Family::Inet, Protocol::Udp, 0).ok()).collect();
    assert_eq!(segment.hosts[0].open(Family::Inet, Protocol::Tcp, 0), Err(Errno::TooManyOpen));
    let client = segment.dial(1, address(0, 80));
    segment.exchange(ends, 50_000);
    assert_eq!(segment.hosts[1].finish_connecting(client), Err(Errno::Again));
    segment.hosts[0].close(spare[0]);
    assert_eq!(segment.until(1, |stack| stack.finish_connecting(client)), Ok(()));
}

#[test]
fn buffers_keep_to_their_share_of_memory() {
    let mut segment = Segment::new(2, 1 << 20);
    let listener = segment.listen(0, 80, 5);
    let connections = [(); 20].map(|()| segment.connect(listener));
    let refused = segment.open(1, Protocol::Tcp, 0);
    assert_eq!(segment.hosts[1].connect(refused, address(0, 80)), Err(Errno::NoBuffers));
    connections.into_iter().for_each(|ends| segment.exchange(ends, 20_000));
}

#[test]
fn failures_have_their_usual_names() {
    let mut segment = Segment::new(2, MEMORY);
    for (to, errno) in [(address(0, 80), Errno::ConnectionRefused), (address(3, 80), Errno::HostUnreachable)]
    {
        let socket = segment.dial(1, to);
        assert_eq!(segment.until(1, |stack| stack.finish_connecting(socket)), Err(errno));
    }
    let socket = segment.open(1, Protocol::Tcp, 0);
    let beyond = "192.0.2.1:80".parse().unwrap();
    assert_eq!(segment.hosts[1].connect(socket, beyond), Err(Errno::NetworkUnreachable));
}

#[test]
fn datagrams_are_fragmented_and_refused() {
    for address in [address, address6] {
        let mut segment = Segment::new(2, MEMORY);
        let [receiver, sender] = [0, 1].map(|host| segment.bind(host, Protocol::Udp, address(host, 53)));
        let marks = Marks { time_to_live: 9, type_of_service: 0x2e };
        for length in [65507, 0, 1, 1452, 1453, 1472, 1473, 8000] {
            let bytes: Vec<_> = (0..length).map(|index| index as u8).collect();
            segment.hosts[1].send_to(sender, address(0, 53), marks, &bytes).unwrap();
            let datagram = segment.until(0, |stack| stack.receive_from(receiver)).unwrap();
            assert_eq!((datagram.from, datagram.marks, datagram.bytes), (address(1, 53), marks, bytes));
        }
        segment.hosts[1].connect(sender, address(0, 54)).unwrap();
        segment.hosts[1].send_to(sender, address(0, 54), marks, b"anyone?").unwrap();
        assert_eq!(segment.until(1, |stack| stack.receive_from(sender)), Err(Errno::ConnectionRefused));
    }
}

#[test]
fn boot_arguments_that_make_no_sense_are_named() {
    assert_eq!(Addressing::from_arguments("log=info"), Ok(None));
    assert!(
        Addressing::from_arguments(
            "ip=10.0.0.2/24,fd00::2/64 gateway=10.0.0.1,fe80::1 dns=10.0.0.1,10.0.0.3"
        )
        .is_ok()
    );
    for argument in [
        "ip=10.0.0.2",
        "ip=10.0.0.2/33",
        "ip=fd00::2/129",
        "ip=224.0.0.1/8",
        "gateway=0.0.0.0",
        "dns=nowhere",
    ] {
        assert_eq!(Addressing::from_arguments(argument), Err(argument));
    }
}
