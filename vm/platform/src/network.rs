//! Sockets for TCP and UDP over IPv4. No call blocks: one that would gives [`Errno::Again`].

use alloc::vec::Vec;
use core::net::{Ipv4Addr, SocketAddrV4};

use crate::{ByteQueue, Errno};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Socket(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Protocol {
    Tcp,
    Udp,
}

/// A socket's options. An accepted connection starts with those of its listener.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// A connection's buffers keep the sizes that they were made with.
    pub send_buffer: usize,
    pub receive_buffer: usize,
    pub no_delay: bool,
    pub keep_alive: bool,
    /// Closing resets the connection, and drops what is unsent.
    pub resets_on_close: bool,
    pub reuse_address: bool,
    pub broadcast: bool,
    pub time_to_live: u8,
}

impl Tuning {
    pub const fn usual(protocol: Protocol) -> Tuning {
        Tuning {
            send_buffer: 16 << 10,
            receive_buffer: match protocol {
                Protocol::Tcp => 16 << 10,
                Protocol::Udp => 128 << 10,
            },
            no_delay: false,
            keep_alive: false,
            resets_on_close: false,
            reuse_address: false,
            broadcast: false,
            time_to_live: 64,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Datagram {
    pub from: SocketAddrV4,
    pub time_to_live: u8,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interface {
    pub name: &'static str,
    /// The address and its mask, once there is one.
    pub address: Option<(Ipv4Addr, Ipv4Addr)>,
    /// The loopback has none.
    pub hardware_address: Option<[u8; 6]>,
    pub mtu: usize,
}

/// The network raises [`ATTENTION`](crate::ATTENTION) when it wants a call of [`Network::poll`].
pub trait Network {
    /// Takes in what has arrived, and adds to `changed` the tags of the sockets that have news.
    /// Tells the monotonic time by which it must be called again.
    fn poll(&mut self, changed: &mut Vec<u64>) -> Option<u64>;

    fn open(&mut self, protocol: Protocol, tag: u64) -> Result<Socket, Errno>;

    fn tune(&mut self, socket: Socket, tuning: Tuning);

    /// A connection goes on by itself until what was sent has been delivered.
    fn close(&mut self, socket: Socket);

    /// Port 0 stands for any that is free.
    fn bind(&mut self, socket: Socket, address: SocketAddrV4) -> Result<(), Errno>;

    fn local_address(&self, socket: Socket) -> SocketAddrV4;

    fn peer_address(&self, socket: Socket) -> Result<SocketAddrV4, Errno>;

    fn listen(&mut self, socket: Socket, backlog: usize) -> Result<(), Errno>;

    fn accept(&mut self, listener: Socket, tag: u64) -> Result<Socket, Errno>;

    /// Starts a connection, or chooses the only peer of a UDP socket.
    fn connect(&mut self, socket: Socket, peer: SocketAddrV4) -> Result<(), Errno>;

    /// How connecting ended. After a failure the socket can try again.
    fn finish_connecting(&mut self, socket: Socket) -> Result<(), Errno>;

    /// Takes all the bytes. What the send buffer has no room for waits in a queue.
    fn send(&mut self, socket: Socket, bytes: &mut ByteQueue) -> Result<(), Errno>;

    /// The bytes in that queue, or why they were dropped.
    fn queued(&mut self, socket: Socket) -> Result<usize, Errno>;

    /// The memory that its buffers and queues take.
    fn held(&self, socket: Socket) -> usize;

    /// Appends at most `limit` bytes, and tells how many. None means that the stream has ended.
    fn receive(&mut self, socket: Socket, bytes: &mut Vec<u8>, limit: usize) -> Result<usize, Errno>;

    /// Writing ends after the queue.
    fn shut_down(&mut self, socket: Socket, reading: bool, writing: bool) -> Result<(), Errno>;

    fn send_to(&mut self, socket: Socket, to: SocketAddrV4, bytes: &[u8]) -> Result<(), Errno>;

    fn receive_from(&mut self, socket: Socket) -> Result<Datagram, Errno>;

    fn interfaces(&mut self) -> Vec<Interface>;

    /// [`Errno::Again`] while a DHCP server may still name some.
    fn name_servers(&mut self) -> Result<Vec<Ipv4Addr>, Errno>;
}
