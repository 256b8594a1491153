//! Stacks on one Ethernet segment, with a clock of their own and a hand on the cable.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::rc::Rc;

use sunbeam_net::{Addressing, Link, Setup, Stack};
use sunbeam_platform::Errno;
use sunbeam_platform::network::{Family, Network, Protocol, Socket};

pub const SECOND: u64 = 1_000_000_000;
const STEP: u64 = SECOND / 1000;

type Frames = Rc<RefCell<VecDeque<Vec<u8>>>>;
/// Given the host that sent a frame, tells what arrives in its place.
type Meddler = Box<dyn FnMut(usize, Vec<u8>) -> Vec<Vec<u8>>>;

#[derive(Clone)]
struct Card {
    host: usize,
    incoming: Frames,
    outgoing: Frames,
}

impl Link for Card {
    fn address(&self) -> [u8; 6] {
        let number = 40 * self.host as u8;
        [2, 0, 0, number, number, number]
    }

    fn receive(&mut self, room: &mut [u8]) -> Option<usize> {
        let frame = self.incoming.borrow_mut().pop_front()?;
        room[..frame.len()].copy_from_slice(&frame);
        Some(frame.len())
    }

    fn can_transmit(&mut self) -> bool {
        self.outgoing.borrow().len() < 32
    }

    fn transmit(&mut self, frame: &[u8]) {
        self.outgoing.borrow_mut().push_back(frame.to_vec());
    }
}

pub struct Segment {
    pub hosts: Vec<Stack>,
    pub meddler: Meddler,
    cards: Vec<Card>,
    clock: Rc<Cell<u64>>,
    memory: usize,
    /// The family of the sockets that it opens.
    pub address: fn(usize, u16) -> SocketAddr,
    /// Frames are so many steps on their way.
    pub delay: usize,
    under_way: VecDeque<Vec<(usize, Vec<u8>)>>,
}

/// No two differ in only one byte, so that a damaged frame seldom passes for another host's.
pub fn address(host: usize, port: u16) -> SocketAddr {
    let number = 1 + 40 * host as u8;
    (Ipv4Addr::new(10, number, number, number), port).into()
}

pub fn address6(host: usize, port: u16) -> SocketAddr {
    let number = 0x1111 * (1 + host as u16);
    (Ipv6Addr::new(0xfd00, 0, 0, 0, 0, 0, number, number), port).into()
}

pub fn family(address: SocketAddr) -> Family {
    if address.is_ipv4() { Family::Inet } else { Family::Inet6 }
}

impl Segment {
    pub fn new(count: usize, memory: usize) -> Segment {
        let card = |host| Card { host, incoming: Frames::default(), outgoing: Frames::default() };
        let mut segment = Segment {
            hosts: Vec::new(),
            meddler: Box::new(|_, frame| vec![frame]),
            cards: (0..count).map(card).collect(),
            clock: Rc::new(Cell::new(SECOND)),
            memory,
            address,
            delay: 0,
            under_way: VecDeque::new(),
        };
        let arguments = |host| format!("ip={}/8,{}/64", address(host, 0).ip(), address6(host, 0).ip());
        segment.hosts = (0..count).map(|host| segment.boot(host, &arguments(host))).collect();
        segment
    }

    fn boot(&self, host: usize, arguments: &str) -> Stack {
        let clock = self.clock.clone();
        Stack::new(Setup {
            clock: Box::new(move || clock.get()),
            seed: Box::new(move || [host as u8; 16]),
            memory: self.memory,
            link: Some(Box::new(self.cards[host].clone())),
            addressing: Addressing::from_arguments(arguments).unwrap(),
        })
    }

    pub fn forget_address(&mut self, host: usize) {
        self.hosts[host] = self.boot(host, "");
    }

    pub fn inbox(&self, host: usize) -> Frames {
        self.cards[host].incoming.clone()
    }

    /// Like a hub, it gives each frame to all the others.
    pub fn step(&mut self) {
        let sent = self
            .cards
            .iter()
            .flat_map(|card| card.outgoing.take().into_iter().map(|frame| (card.host, frame)));
        self.under_way.push_back(sent.collect());
        for (host, frame) in self.under_way.drain(..self.under_way.len().saturating_sub(self.delay)).flatten()
        {
            for frame in (self.meddler)(host, frame) {
                for card in self.cards.iter().filter(|card| card.host != host) {
                    card.incoming.borrow_mut().push_back(frame.clone());
                }
            }
        }
        self.clock.set(self.clock.get() + STEP);
        self.hosts.iter_mut().for_each(|host| _ = host.poll(&mut Vec::new()));
    }

    pub fn now(&self) -> u64 {
        self.clock.get()
    }

    pub fn wait(&mut self, length: u64) {
        (0..length / STEP).for_each(|_| self.step());
    }

    /// Runs until a call no longer says to try again.
    pub fn until<T>(
        &mut self,
        host: usize,
        mut call: impl FnMut(&mut Stack) -> Result<T, Errno>,
    ) -> Result<T, Errno> {
        for _ in 0..200 * SECOND / STEP {
            match call(&mut self.hosts[host]) {
                Err(Errno::Again) => self.step(),
                outcome => return outcome,
            }
        }
        Err(Errno::Again)
    }

    pub fn open(&mut self, host: usize, protocol: Protocol, port: u16) -> Socket {
        self.bind(host, protocol, (self.address)(host, port))
    }

    pub fn bind(&mut self, host: usize, protocol: Protocol, address: SocketAddr) -> Socket {
        let socket = self.hosts[host].open(family(address), protocol, 0).unwrap();
        self.hosts[host].bind(socket, address).unwrap();
        socket
    }

    pub fn listen(&mut self, host: usize, port: u16, backlog: usize) -> Socket {
        let listener = self.open(host, Protocol::Tcp, port);
        self.hosts[host].listen(listener, backlog).unwrap();
        listener
    }

    pub fn dial(&mut self, host: usize, to: SocketAddr) -> Socket {
        let socket = self.hosts[host].open(family(to), Protocol::Tcp, 0).unwrap();
        self.hosts[host].connect(socket, to).unwrap();
        socket
    }

    /// A connection from host 1 to host 0's listener. Its ends are in the order of their hosts.
    pub fn connect(&mut self, listener: Socket) -> [Socket; 2] {
        let to = self.hosts[0].local_address(listener);
        let client = self.dial(1, to);
        self.until(1, |stack| stack.finish_connecting(client)).unwrap();
        [self.until(0, |stack| stack.accept(listener, 0)).unwrap(), client]
    }

    /// Sends random bytes each way, and checks that they arrive.
    pub fn exchange(&mut self, ends: [Socket; 2], length: usize) {
        let mut sent = vec![0; length];
        fastrand::Rng::with_seed(length as u64).fill(&mut sent);
        for (from, to) in [(0, 1), (1, 0)] {
            self.hosts[from].send(ends[from], &mut sent.clone().into()).unwrap();
            let mut received = Vec::new();
            while received.len() < length {
                assert_ne!(
                    self.until(to, |stack| stack.receive(ends[to], &mut received, length)).unwrap(),
                    0
                );
            }
            assert!(received == sent);
        }
    }
}
