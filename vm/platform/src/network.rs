//! Sockets for TCP and UDP. No call blocks: one that would gives [`Errno::Again`].

use alloc::vec::Vec;
use core::net::{IpAddr, SocketAddr};

use crate::{ByteQueue, Errno};

/// The interfaces' names. An interface's index is one more than its place here, and index 0 means any.
pub const INTERFACE_NAMES: [&str; 2] = ["lo", "eth0"];
pub const LOOPBACK_INDEX: u32 = 1;
pub const ETHERNET_INDEX: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Socket(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Protocol {
    Tcp,
    Udp,
}

/// An IPv6 socket also speaks IPv4, through addresses of the form `::ffff:A.B.C.D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Inet,
    Inet6,
}

/// The fields of an IP header that a program may choose and read. IPv6 calls them hop limit and traffic class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub time_to_live: u8,
    pub type_of_service: u8,
}

impl Marks {
    pub const USUAL: Marks = Marks { time_to_live: 64, type_of_service: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeepAlive {
    pub idle_seconds: u16,
    pub interval_seconds: u16,
    pub probes: u8,
}

/// A socket's options. An accepted connection starts with those of its listener.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tuning {
    /// With none, a connection's buffer grows with its speed.
    pub send_buffer: Option<usize>,
    pub receive_buffer: Option<usize>,
    pub no_delay: bool,
    /// A segment that is not full waits for more.
    pub no_push: bool,
    pub keep_alive: Option<KeepAlive>,
    /// Closing resets the connection, and drops what is unsent.
    pub resets_on_close: bool,
    pub reuse_address: bool,
    pub reuse_port: bool,
    pub only_ipv6: bool,
    pub broadcast: bool,
    pub do_not_route: bool,
    /// The index of the only interface that it uses.
    pub device: u32,
    /// For a connection's segments. With none, the usual.
    pub marks: Option<Marks>,
    pub multicast_interface: u32,
    /// This machine's own members do not hear what it sends to a group.
    pub skips_own_members: bool,
    /// It hears of every datagram that is refused, even if it has not chosen a peer.
    pub keeps_refusals: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Datagram {
    pub from: SocketAddr,
    pub to: IpAddr,
    pub interface: u32,
    pub marks: Marks,
    /// In monotonic time.
    pub arrival: u64,
    pub bytes: Vec<u8>,
}

/// What ICMP has said of a datagram that a socket sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub to: SocketAddr,
    pub errno: Errno,
    pub reporter: IpAddr,
    /// The report's type and code.
    pub kind: [u8; 2],
    /// The start of the datagram.
    pub bytes: Vec<u8>,
}

/// An open socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Description {
    pub family: Family,
    pub protocol: Protocol,
    pub tag: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub name: &'static str,
    pub index: u32,
    /// Each with its mask. Those of IPv4 come first.
    pub addresses: Vec<(IpAddr, IpAddr)>,
    /// The loopback has none.
    pub hardware_address: Option<[u8; 6]>,
    pub mtu: usize,
}

/// The network raises [`ATTENTION`](crate::ATTENTION) when it wants a call of [`Network::poll`].
pub trait Network {
    /// Takes in what has arrived, and adds to `changed` the tags of the sockets that have news.
    /// Tells the monotonic time by which it must be called again.
    fn poll(&mut self, changed: &mut Vec<u64>) -> Option<u64>;

    fn open(&mut self, family: Family, protocol: Protocol, tag: u64) -> Result<Socket, Errno>;

    /// Unlike the other calls, it takes any number.
    fn describe(&self, socket: Socket) -> Option<Description>;

    fn tune(&mut self, socket: Socket, tuning: Tuning);

    /// A connection goes on by itself until what was sent has been delivered.
    fn close(&mut self, socket: Socket);

    /// Port 0 stands for any that is free. Tells the port, or 0 if the choice is put off until it matters.
    fn bind(&mut self, socket: Socket, address: SocketAddr) -> Result<u16, Errno>;

    fn local_address(&mut self, socket: Socket) -> SocketAddr;

    fn peer_address(&self, socket: Socket) -> Result<SocketAddr, Errno>;

    /// Those of the segment with which the peer opened the connection.
    fn peer_marks(&mut self, socket: Socket) -> Result<Marks, Errno>;

    fn listen(&mut self, socket: Socket, backlog: usize) -> Result<(), Errno>;

    fn accept(&mut self, listener: Socket, tag: u64) -> Result<Socket, Errno>;

    /// Starts a connection, or chooses the only peer of a UDP socket.
    fn connect(&mut self, socket: Socket, peer: SocketAddr) -> Result<(), Errno>;

    /// How connecting ended. After a failure the socket can try again.
    fn finish_connecting(&mut self, socket: Socket) -> Result<(), Errno>;

    /// Takes all the bytes. What the send buffer has no room for waits in a queue.
    fn send(&mut self, socket: Socket, bytes: &mut ByteQueue) -> Result<(), Errno>;

    /// The same, when a call of [`Network::send`] follows at once. The two may then share a segment.
    fn send_with_next(&mut self, socket: Socket, bytes: &mut ByteQueue) -> Result<(), Errno>;

    /// The bytes in that queue, or why they were dropped.
    fn queued(&mut self, socket: Socket) -> Result<usize, Errno>;

    /// The bytes that the send buffer has room for.
    fn room(&mut self, socket: Socket) -> Result<usize, Errno>;

    /// Whether a sender that has found no room should try again: a third of the buffer is free, or sending would fail.
    fn may_send(&mut self, socket: Socket) -> bool;

    /// The memory that its buffers and queues take.
    fn held(&self, socket: Socket) -> usize;

    /// The bytes that wait to be received. None if receiving or accepting would give [`Errno::Again`].
    fn readable(&self, socket: Socket) -> Option<usize>;

    /// Appends at most `limit` bytes, and tells how many. None means that the stream has ended.
    fn receive(&mut self, socket: Socket, bytes: &mut Vec<u8>, limit: usize) -> Result<usize, Errno>;

    /// Writing ends after the queue.
    fn shut_down(&mut self, socket: Socket, reading: bool, writing: bool) -> Result<(), Errno>;

    fn send_to(&mut self, socket: Socket, to: SocketAddr, marks: Marks, bytes: &[u8]) -> Result<(), Errno>;

    fn receive_from(&mut self, socket: Socket) -> Result<Datagram, Errno>;

    /// The oldest that [`Tuning::keeps_refusals`] has kept.
    fn take_refusal(&mut self, socket: Socket) -> Result<Refusal, Errno>;

    /// Joins a multicast group on the interface of that index, or leaves it.
    fn set_membership(&mut self, socket: Socket, group: IpAddr, index: u32, joins: bool)
    -> Result<(), Errno>;

    fn interfaces(&mut self) -> Vec<Interface>;

    /// [`Errno::Again`] while a DHCP server or a router may still name some.
    fn name_servers(&mut self) -> Result<Vec<IpAddr>, Errno>;

    /// Ends every connection as the machine stops. Call it until it gives none: it tells by when to call again.
    fn wind_down(&mut self) -> Option<u64>;
}
