//! How the link gets its address.

use alloc::vec::Vec;
use core::net::Ipv4Addr;

use smoltcp::wire::Ipv4Cidr;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Addressing {
    /// With none, DHCP gives it, and whatever else is missing here.
    pub(crate) address: Option<Ipv4Cidr>,
    pub(crate) gateway: Option<Ipv4Addr>,
    pub(crate) name_servers: Vec<Ipv4Addr>,
}

/// Whether an address can be that of one machine on a link.
pub fn is_host(address: Ipv4Addr) -> bool {
    !(address.is_unspecified() || address.is_broadcast() || address.is_multicast() || address.is_loopback())
}

impl Addressing {
    /// Reads `ip=dhcp`, `ip=A.B.C.D/N`, `gateway=A.B.C.D` and `dns=A.B.C.D,...` among the boot arguments.
    /// The error is the argument that makes no sense.
    pub fn from_arguments(arguments: &str) -> Result<Option<Addressing>, &str> {
        let mut addressing = None::<Addressing>;
        for argument in arguments.split_whitespace() {
            if let Some((name @ ("ip" | "gateway" | "dns"), value)) = argument.split_once('=') {
                addressing.get_or_insert_default().set(name, value).ok_or(argument)?;
            }
        }
        Ok(addressing)
    }

    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let host = |text: &str| text.parse().ok().filter(|&address| is_host(address));
        match (name, value) {
            ("ip", "dhcp") => self.address = None,
            ("ip", _) => {
                let (address, prefix) = value.split_once('/')?;
                let prefix = prefix.parse().ok().filter(|&prefix| prefix <= 32)?;
                self.address = Some(Ipv4Cidr::new(host(address)?, prefix));
            }
            ("gateway", _) => self.gateway = Some(host(value)?),
            _ => self.name_servers = value.split(',').map(|text| text.parse().ok()).collect::<Option<_>>()?,
        }
        Some(())
    }
}
