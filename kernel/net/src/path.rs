//! One of smoltcp's interfaces, driven a frame at a time for any set of sockets.

use alloc::vec::Vec;

use smoltcp::iface::{Config, Context, Interface, SocketSet, SocketStorage};
use smoltcp::phy::{Checksum, ChecksumCapabilities, Device, DeviceCapabilities, Medium, RxToken, TxToken};
use smoltcp::socket::AnySocket;
use smoltcp::time::Instant;
use smoltcp::wire::HardwareAddress;
use sunbeam_platform::Errno;

use crate::LONGEST_FRAME;
use crate::time::{from_instant, instant};

/// 16 KB of data, and the headers.
pub const LOOPBACK_MTU: usize = 16424;

pub struct Path {
    pub interface: Interface,
    medium: Medium,
    pub outbox: Outbox,
    /// The loopback's outbox while its frame is being received.
    pub spare: Outbox,
}

/// Holds the frame that was last produced, if it has not been taken.
#[derive(Default)]
pub struct Outbox {
    bytes: Vec<u8>,
    length: usize,
}

impl Outbox {
    #[inline]
    pub fn take(&mut self) -> Option<&mut [u8]> {
        let length = core::mem::take(&mut self.length);
        (length > 0).then(|| &mut self.bytes[..length])
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn room(&mut self, length: usize) -> &mut [u8] {
        if self.bytes.len() < length {
            self.bytes.resize(length, 0);
        }
        self.length = length;
        &mut self.bytes[..length]
    }
}

impl Path {
    /// Without a hardware address it carries bare packets, for any address, and checks no checksum.
    pub fn new(address: HardwareAddress, seed: u64) -> Path {
        let medium = if address == HardwareAddress::Ip { Medium::Ip } else { Medium::Ethernet };
        let (mut config, mut outbox) = (Config::new(address), Outbox::default());
        config.random_seed = seed;
        let mut cable = Cable { medium, incoming: None, outbox: &mut outbox };
        let mut interface = Interface::new(config, &mut cable, Instant::ZERO);
        interface.set_any_ip(medium == Medium::Ip);
        Path { interface, medium, outbox, spare: Outbox::default() }
    }

    pub fn context(&mut self) -> &mut Context {
        self.interface.context()
    }

    /// A reply is left in the outbox.
    #[inline]
    pub fn receive(&mut self, now: u64, frame: &[u8], sockets: &mut SocketSet) {
        let mut cable = Cable { medium: self.medium, incoming: Some(frame), outbox: &mut self.outbox };
        self.interface.poll_ingress_single(instant(now), &mut cable, sockets);
    }

    /// Tells whether it put a frame in the outbox.
    #[inline]
    pub fn produce(&mut self, now: u64, sockets: &mut SocketSet) -> bool {
        let mut cable = Cable { medium: self.medium, incoming: None, outbox: &mut self.outbox };
        self.interface.poll_egress(instant(now), &mut cable, sockets);
        !self.outbox.is_empty()
    }

    /// When the sockets next have something to do.
    #[inline]
    pub fn due(&mut self, now: u64, sockets: &SocketSet) -> u64 {
        from_instant(self.interface.poll_at(instant(now), sockets))
    }
}

pub fn no_sockets() -> SocketSet<'static> {
    SocketSet::new(Vec::new())
}

/// The socket's handle is the default one.
pub fn set_of_one(socket: impl AnySocket<'static>) -> Result<SocketSet<'static>, Errno> {
    let mut storage = Vec::new();
    storage.try_reserve_exact(1).or(Err(Errno::NoBuffers))?;
    storage.push(SocketStorage::EMPTY);
    let mut set = SocketSet::new(storage);
    set.add(socket);
    Ok(set)
}

pub fn buffer(length: usize) -> Result<Vec<u8>, Errno> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).or(Err(Errno::NoBuffers))?;
    bytes.resize(length, 0);
    Ok(bytes)
}

struct Cable<'a> {
    medium: Medium,
    incoming: Option<&'a [u8]>,
    outbox: &'a mut Outbox,
}

struct Incoming<'a>(&'a [u8]);

impl Device for Cable<'_> {
    type RxToken<'a>
        = Incoming<'a>
    where
        Self: 'a;
    type TxToken<'a>
        = &'a mut Outbox
    where
        Self: 'a;

    fn receive(&mut self, _: Instant) -> Option<(Incoming<'_>, &mut Outbox)> {
        Some((Incoming(self.incoming.take()?), self.outbox))
    }

    fn transmit(&mut self, _: Instant) -> Option<&mut Outbox> {
        self.outbox.is_empty().then_some(self.outbox)
    }

    fn capabilities(&self) -> DeviceCapabilities {
        let mut capabilities = DeviceCapabilities::default();
        capabilities.medium = self.medium;
        capabilities.max_transmission_unit = LONGEST_FRAME;
        // The link's own code checks these, and fills in TCP's.
        (capabilities.checksum.ipv4, capabilities.checksum.tcp) = (Checksum::Tx, Checksum::None);
        if self.medium == Medium::Ip {
            capabilities.max_transmission_unit = LOOPBACK_MTU;
            capabilities.checksum = ChecksumCapabilities::ignored();
        }
        capabilities
    }
}

impl RxToken for Incoming<'_> {
    fn consume<R, F: FnOnce(&[u8]) -> R>(self, read: F) -> R {
        read(self.0)
    }
}

impl TxToken for &mut Outbox {
    fn consume<R, F: FnOnce(&mut [u8]) -> R>(self, length: usize, write: F) -> R {
        write(self.room(length))
    }
}
