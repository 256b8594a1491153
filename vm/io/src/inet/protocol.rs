//! The bytes that `prim_inet` sends, and those that it expects back. Numbers are big-endian.

use alloc::vec::Vec;
use core::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use sunbeam_platform::Errno;
use sunbeam_platform::network::Family;
use sunbeam_term::build::Build;
use sunbeam_term::{Fault, Heap, Reserved, Result, Term, atom};

/// The operations of `port_control`, less [`request::BASE`].
pub mod request {
    pub const BASE: u32 = 0x03f1_a300;

    pub const OPEN: u32 = 1;
    pub const CONNECT: u32 = 3;
    pub const PEER_NAME: u32 = 4;
    pub const OWN_NAME: u32 = 5;
    pub const BIND: u32 = 6;
    pub const SET_OPTIONS: u32 = 7;
    pub const GET_OPTIONS: u32 = 8;
    pub const STATISTICS: u32 = 11;
    pub const HOST_NAME: u32 = 12;
    pub const OPEN_DESCRIPTOR: u32 = 13;
    pub const DESCRIPTOR: u32 = 14;
    pub const TYPE: u32 = 15;
    pub const STATUS: u32 = 16;
    pub const INTERFACE_NAMES: u32 = 21;
    pub const GET_INTERFACE: u32 = 22;
    pub const SET_INTERFACE: u32 = 23;
    pub const SUBSCRIBE: u32 = 24;
    pub const INTERFACES: u32 = 25;
    pub const ACCEPT: u32 = 26;
    pub const LISTEN: u32 = 27;
    pub const IGNORE_DESCRIPTOR: u32 = 28;
    pub const OWN_NAMES: u32 = 29;
    pub const PEER_NAMES: u32 = 30;
    pub const RECEIVE: u32 = 42;
    pub const UNRECEIVE: u32 = 43;
    pub const SHUT_DOWN: u32 = 44;
    pub const SEND_FILE: u32 = 45;
    pub const RECEIVE_DATAGRAM: u32 = 60;
}

/// The bits of a socket's status.
pub mod status {
    pub const OPEN: u32 = 0x01;
    pub const CONNECTED: u32 = 0x04;
    pub const LISTENING: u32 = 0x08;
    pub const CONNECTING: u32 = 0x10;
    pub const ACCEPTING: u32 = 0x20;
    pub const BUSY: u32 = 0x80;
}

pub mod family {
    pub const INET: u8 = 1;
    pub const INET6: u8 = 2;
    pub const ANY: u8 = 3;
    pub const LOOPBACK: u8 = 4;
}

/// The `Reason` of `{error, Reason}`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Errno(Errno),
    Closed,
    Timeout,
    /// The socket is in the wrong state.
    BadPort,
    SystemLimit,
}

pub type Outcome<T = ()> = core::result::Result<T, Reason>;

pub const INVALID: Reason = Reason::Errno(Errno::Invalid);

impl Reason {
    fn name(self) -> &'static str {
        match self {
            Reason::Errno(errno) => errno.name(),
            Reason::Closed => "closed",
            Reason::Timeout => "timeout",
            Reason::BadPort => "exbadport",
            Reason::SystemLimit => "system_limit",
        }
    }
}

impl From<Errno> for Reason {
    fn from(errno: Errno) -> Reason {
        Reason::Errno(errno)
    }
}

impl From<Fault> for Reason {
    fn from(fault: Fault) -> Reason {
        match fault {
            Fault::OutOfMemory => Errno::NoMemory.into(),
            Fault::SystemLimit => Reason::SystemLimit,
            _ => INVALID,
        }
    }
}

impl From<alloc::collections::TryReserveError> for Reason {
    fn from(_: alloc::collections::TryReserveError) -> Reason {
        Errno::NoMemory.into()
    }
}

impl Build for Reason {
    fn build(self, _: &mut Heap) -> Result {
        atom::intern(self.name())
    }
}

/// What is left of a request.
pub struct Operands<'a>(pub &'a [u8]);

impl<'a> Operands<'a> {
    /// `prim_inet` sends a few hundred bytes at most, and the answer to more would be long to make.
    pub fn check_length(&self) -> Outcome {
        if self.0.len() <= 4096 { Ok(()) } else { Err(INVALID) }
    }

    pub fn bytes(&mut self, count: usize) -> Outcome<&'a [u8]> {
        self.0.split_off(..count).ok_or(INVALID)
    }

    pub fn array<const N: usize>(&mut self) -> Outcome<[u8; N]> {
        let (&first, rest) = self.0.split_first_chunk().ok_or(INVALID)?;
        self.0 = rest;
        Ok(first)
    }

    pub fn byte(&mut self) -> Outcome<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn short(&mut self) -> Outcome<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn word(&mut self) -> Outcome<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Bytes after a word that counts them.
    pub fn counted(&mut self) -> Outcome<&'a [u8]> {
        self.word().and_then(|count| self.bytes(count as usize))
    }
    /// For a socket of that family. There is one link, so the scope of an address says nothing.
    pub fn address(&mut self, own: Family) -> Outcome<SocketAddr> {
        let (family, port) = (self.byte()?, self.short()?);
        let ip: IpAddr = match (family, own) {
            (family::INET, Family::Inet) => self.array::<4>()?.into(),
            (family::ANY, Family::Inet) => Ipv4Addr::UNSPECIFIED.into(),
            (family::LOOPBACK, Family::Inet) => Ipv4Addr::LOCALHOST.into(),
            (family::INET6, Family::Inet6) => {
                let (ip, _flow_and_scope) = (self.array::<16>()?, self.bytes(8)?);
                ip.into()
            }
            (family::ANY, Family::Inet6) => Ipv6Addr::UNSPECIFIED.into(),
            (family::LOOPBACK, Family::Inet6) => Ipv6Addr::LOCALHOST.into(),
            _ => return Err(Errno::FamilyNotSupported.into()),
        };
        Ok((ip, port).into())
    }
}

/// Shows an address's family, and its bytes.
pub fn with_octets<T>(ip: IpAddr, show: impl FnOnce(u8, &[u8]) -> T) -> T {
    match ip {
        IpAddr::V4(ip) => show(family::INET, &ip.octets()),
        IpAddr::V6(ip) => show(family::INET6, &ip.octets()),
    }
}

/// Shows an address and a port as `prim_inet` reads them.
pub fn with_address_bytes<T>(address: SocketAddr, show: impl FnOnce(&[u8]) -> T) -> T {
    with_octets(address.ip(), |family, octets| {
        let mut bytes = [family; 3 + 16];
        bytes[1..3].copy_from_slice(&address.port().to_be_bytes());
        bytes[3..][..octets.len()].copy_from_slice(octets);
        show(&bytes[..3 + octets.len()])
    })
}

/// What a request that succeeds gives back.
#[derive(Default)]
pub struct Answer(Vec<u8>);

impl Answer {
    pub fn put(&mut self, bytes: &[u8]) -> Outcome {
        self.0.try_reserve(bytes.len())?;
        self.0.append_reserved(bytes);
        Ok(())
    }

    /// A value after the number that says what it is.
    pub fn put_item(&mut self, number: u8, value: &[u8]) -> Outcome {
        self.put(&[number]).and_then(|()| self.put(value))
    }

    pub fn put_address(&mut self, address: SocketAddr) -> Outcome {
        with_address_bytes(address, |bytes| self.put(bytes))
    }

    pub fn into_term(self, heap: &mut Heap, outcome: Outcome) -> Result {
        let rest =
            heap.byte_list(outcome.map_or_else(|reason| reason.name().as_bytes(), |()| &self.0), Term::NIL)?;
        heap.byte_list(&[outcome.is_ok().into()], rest)
    }
}
