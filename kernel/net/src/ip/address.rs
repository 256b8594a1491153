//! Addresses of both families as one type. Those of IPv4 are kept as `::ffff:A.B.C.D`.

use core::fmt;
use core::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6};

use sunbeam_platform::network::{ETHERNET_INDEX, Family};

const MAPPED: u128 = 0xffff << 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(Rust, packed(8))]
pub struct Ip(pub u128);

/// An address and a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub ip: Ip,
    pub port: u16,
}

/// An address, and the mask of its network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefix {
    pub ip: Ip,
    pub mask: u128,
}

impl Ip {
    pub const ANY_V4: Ip = Ip::v4(0);
    pub const ANY_V6: Ip = Ip(0);
    pub const LOOPBACK_V4: Ip = Ip::v4(0x7f00_0001);
    pub const LOOPBACK_V6: Ip = Ip(1);
    pub const BROADCAST: Ip = Ip::v4(u32::MAX);
    pub const ALL_HOSTS_V4: Ip = Ip::v4(0xe000_0001);
    pub const ALL_ROUTERS_V4: Ip = Ip::v4(0xe000_0002);
    pub const ALL_HOSTS_V6: Ip = Ip(0xff02 << 112 | 1);
    pub const ALL_ROUTERS_V6: Ip = Ip(0xff02 << 112 | 2);
    pub const LINK_LOCAL: Ip = Ip(0xfe80 << 112);

    const fn v4(bits: u32) -> Ip {
        Ip(MAPPED | bits as u128)
    }

    #[inline]
    pub fn is_v4(self) -> bool {
        self.0 >> 32 == 0xffff
    }

    #[inline]
    pub fn is_unspecified(self) -> bool {
        self == Ip::ANY_V4 || self == Ip::ANY_V6
    }

    #[inline]
    pub fn is_loopback(self) -> bool {
        self.0 >> 24 == Ip::LOOPBACK_V4.0 >> 24 || self == Ip::LOOPBACK_V6
    }

    #[inline]
    pub fn is_multicast(self) -> bool {
        self.0 >> 28 == Ip::ALL_HOSTS_V4.0 >> 28 || self.0 >> 120 == 0xff
    }

    /// Of IPv6, for one host or for a group.
    pub fn is_link_local(self) -> bool {
        self.0 >> 118 == Ip::LINK_LOCAL.0 >> 118 || self.0 >> 112 & 0xff0f == 0xff02
    }

    /// Whether it can be that of one machine on a link.
    #[inline]
    pub fn is_host(self) -> bool {
        !(self.is_unspecified() || self == Ip::BROADCAST || self.is_multicast() || self.is_loopback())
    }

    /// The group in which neighbour discovery asks for it.
    pub fn solicited_node(self) -> Ip {
        Ip(0xff02 << 112 | 0x1_ff << 24 | self.0 & 0xff_ffff)
    }

    /// The address of the same family among two.
    #[inline]
    pub fn kin(self, v4: Ip, v6: Ip) -> Ip {
        if self.is_v4() { v4 } else { v6 }
    }

    #[inline]
    pub fn to_v4(self) -> Ipv4Addr {
        Ipv4Addr::from_bits(self.0 as u32)
    }

    #[inline]
    pub fn to_v6(self) -> Ipv6Addr {
        Ipv6Addr::from_bits(self.0)
    }

    /// An address of IPv6 in a packet, where none may pass for one of IPv4.
    pub fn read_v6(bytes: &[u8]) -> Option<Ip> {
        Some(Ip(u128::from_be_bytes(*bytes.first_chunk()?))).filter(|ip| !ip.is_v4())
    }
}

impl From<Ipv4Addr> for Ip {
    #[inline]
    fn from(address: Ipv4Addr) -> Ip {
        Ip::v4(address.to_bits())
    }
}

impl From<IpAddr> for Ip {
    fn from(address: IpAddr) -> Ip {
        match address {
            IpAddr::V4(address) => address.into(),
            IpAddr::V6(address) => Ip(address.to_bits()),
        }
    }
}

impl From<Ip> for IpAddr {
    fn from(ip: Ip) -> IpAddr {
        ip.to_v6().to_canonical()
    }
}

impl fmt::Display for Ip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        IpAddr::from(*self).fmt(f)
    }
}

impl End {
    /// As a socket of that family writes it.
    pub fn seen_by(self, family: Family) -> SocketAddr {
        let scope = if self.ip.is_link_local() { ETHERNET_INDEX } else { 0 };
        match family {
            Family::Inet => (self.ip.to_v4(), self.port).into(),
            Family::Inet6 => SocketAddrV6::new(self.ip.to_v6(), self.port, 0, scope).into(),
        }
    }
}

impl Prefix {
    pub fn new(ip: Ip, length: u32) -> Option<Prefix> {
        let host_bits = if ip.is_v4() { 32_u32 } else { 128 }.checked_sub(length)?;
        Some(Prefix { ip, mask: u128::MAX.unbounded_shl(host_bits) })
    }

    pub fn only(ip: Ip) -> Prefix {
        Prefix { ip, mask: u128::MAX }
    }

    #[inline]
    pub fn contains(self, ip: Ip) -> bool {
        (ip.0 ^ self.ip.0) & self.mask == 0 && ip.is_v4() == self.ip.is_v4()
    }

    /// A network of one or two hosts has none.
    #[inline]
    pub fn broadcast(self) -> Option<Ip> {
        (self.ip.is_v4() && !self.mask > 1).then_some(Ip(self.ip.0 | !self.mask))
    }

    pub fn with_mask(self) -> (IpAddr, IpAddr) {
        let mask = Ip(self.mask);
        (self.ip.into(), if self.ip.is_v4() { mask.to_v4().into() } else { mask.to_v6().into() })
    }
}
