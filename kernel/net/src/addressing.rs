//! What the boot arguments say of the link's addresses.

use alloc::vec::Vec;
use core::net::IpAddr;

use crate::ip::{Ip, Prefix};

/// DHCP and routers give whatever is missing here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Addressing {
    pub(crate) addresses: Vec<Prefix>,
    pub(crate) gateways: Vec<Ip>,
    pub(crate) name_servers: Vec<Ip>,
}

impl Addressing {
    /// Reads `ip=dhcp`, `ip=ADDRESS/N,...`, `gateway=ADDRESS,...` and `dns=ADDRESS,...` among the boot arguments.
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
        let any = |text: &str| text.parse::<IpAddr>().ok().map(Ip::from);
        let host = |text: &str| any(text).filter(|ip| ip.is_host());
        let with_length = |text: &str| {
            let (ip, length) = text.split_once('/')?;
            Prefix::new(host(ip)?, length.parse().ok()?)
        };
        let items = value.split(',');
        match name {
            "ip" => {
                self.addresses =
                    items.filter(|&item| item != "dhcp").map(with_length).collect::<Option<_>>()?
            }
            "gateway" => self.gateways = items.map(host).collect::<Option<_>>()?,
            _ => self.name_servers = items.map(any).collect::<Option<_>>()?,
        }
        Some(())
    }
}
