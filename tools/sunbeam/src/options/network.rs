//! What the guest's Ethernet port is plugged into: QEMU's user network, a tap, or a cluster's switch.

use crate::host::hand_down;
use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use std::fmt::{self, Write};
use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::num::NonZeroU16;
use std::os::unix::net::UnixDatagram;
use std::process::Command;
use std::str::FromStr;
use std::sync::Arc;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Network")]
pub struct Network {
    /// Pass TCP connections to this port of 127.0.0.1 on to the guest
    #[arg(long = "forward", value_name = "HOSTPORT:GUESTPORT")]
    pub forwards: Vec<Forward>,

    /// Let the guest reach nothing but its forwards
    #[arg(long, overrides_with = "isolated")]
    pub isolated: bool,

    /// Attach the guest to this tap device, in place of QEMU's user network
    #[arg(long, value_name = "NAME", conflicts_with_all = ["forwards", "isolated"])]
    pub tap: Option<String>,

    /// An address of the guest on the tap, of IPv4 or IPv6 [default: ask DHCP and routers]
    #[arg(long, value_name = "ADDRESS/N", requires = "tap", conflicts_with_all = ["forwards", "isolated"])]
    pub ip: Vec<Subnet>,

    /// A router that goes with --ip
    #[arg(long, value_name = "ADDRESS", requires = "ip")]
    pub gateway: Vec<IpAddr>,

    /// A name server that goes with --ip
    #[arg(long, value_name = "ADDRESS", requires = "ip")]
    pub dns: Vec<IpAddr>,

    /// To the switch of a cluster.
    #[arg(skip)]
    pub cable: Option<Arc<UnixDatagram>>,
}

impl Network {
    /// Gives the machine its port.
    pub fn attach(&self, qemu: &mut Command) -> Result<()> {
        let mut nic = match (&self.cable, &self.tap) {
            (Some(cable), _) => format!("socket,fd={}", hand_down(&**cable, qemu)),
            (_, Some(name)) => tap(name)?,
            _ => self.user_network()?,
        };
        if let Some(ip) = self.ip.first() {
            write!(nic, ",mac={}", ip.mac().map(|byte| format!("{byte:02x}")).join(":"))?;
        }
        qemu.args(["-nic", &format!("{nic},model=sunhme")]);
        Ok(())
    }

    /// Told nothing, the kernel leaves its port alone until a socket needs it, and then asks DHCP.
    pub fn boot_arguments(&self) -> String {
        fn argument(name: &str, values: &[impl ToString]) -> Option<String> {
            values.first().map(|_| {
                format!(" {name}={}", Vec::from_iter(values.iter().map(ToString::to_string)).join(","))
            })
        }
        [argument("ip", &self.ip), argument("gateway", &self.gateway), argument("dns", &self.dns)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn user_network(&self) -> Result<String> {
        let mut nic = format!("user,restrict={}", if self.isolated { "on" } else { "off" });
        // Holding them all at once also finds a port that is given twice.
        let mut held = Vec::new();
        for &Forward { host, guest } in &self.forwards {
            held.push(claim(host.get()).with_context(|| format!("cannot forward 127.0.0.1:{host}"))?);
            write!(nic, ",hostfwd=tcp:127.0.0.1:{host}-:{guest}")?;
        }
        Ok(nic)
    }
}

/// QEMU would fail to bind the port too, but without saying why.
fn claim(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!("the port is in use"),
        _ => error.into(),
    })
}

fn tap(name: &str) -> Result<String> {
    let exists = nix::net::if_::if_nametoindex(name).is_ok();
    ensure!(exists, "there is no network device called {name}: `ip tuntap add NAME mode tap` makes one");
    Ok(format!("tap,ifname={},script=no,downscript=no", name.replace(',', ",,")))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forward {
    pub host: NonZeroU16,
    pub guest: NonZeroU16,
}

impl FromStr for Forward {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let ports = text.split_once(':').and_then(|(host, guest)| host.parse().ok().zip(guest.parse().ok()));
        ports
            .map(|(host, guest)| Forward { host, guest })
            .ok_or("expected two ports from 1 to 65535, as in 8080:80")
    }
}

/// An address, with the length of its network's prefix.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subnet {
    pub address: IpAddr,
    pub prefix: u8,
}

impl Subnet {
    /// A locally administered address, so that guests on one network differ.
    pub fn mac(self) -> [u8; 6] {
        let [.., a, b, c, d] = match self.address {
            IpAddr::V4(address) => address.to_ipv6_mapped().octets(),
            IpAddr::V6(address) => address.octets(),
        };
        [0x02, 0x00, a, b, c, d]
    }
}

impl FromStr for Subnet {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('/').and_then(|(ip, prefix)| ip.parse().ok().zip(prefix.parse().ok()));
        let fits = |(address, prefix): &(IpAddr, u8)| {
            (1..=if address.is_ipv4() { 32 } else { 128 }).contains(prefix)
        };
        let Some((address, prefix)) = parts.filter(fits) else {
            return Err("expected an address and a prefix length, as in 192.168.7.2/24 or fd00::2/64");
        };
        let subnet = Subnet { address, prefix };
        let is_special = address.is_unspecified()
            || address.is_loopback()
            || address.is_multicast()
            || address == Ipv4Addr::BROADCAST;
        if is_special { Err("no network port can have this address") } else { Ok(subnet) }
    }
}

impl fmt::Display for Subnet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.address, self.prefix)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forward_to(listener: &TcpListener) -> Forward {
        format!("{}:80", listener.local_addr().unwrap().port()).parse().unwrap()
    }

    #[test]
    fn forwards_bind_the_loopback_and_a_port_serves_only_one() {
        let forward = forward_to(&claim(0).unwrap());
        let mut network = Network { forwards: vec![forward], isolated: true, ..Network::default() };
        let expected = format!("user,restrict=on,hostfwd=tcp:127.0.0.1:{}-:80", forward.host);
        assert_eq!(network.user_network().unwrap(), expected);
        network.forwards.push(forward);
        assert!(format!("{:#}", network.user_network().unwrap_err()).ends_with("the port is in use"));
    }

    #[test]
    fn an_address_replaces_dhcp() {
        assert_eq!(Network::default().boot_arguments(), "");
        let ip = ["10.1.2.3/8", "fd00::3/64"].map(|text| text.parse().unwrap()).into();
        let dns = vec!["10.0.0.53".parse().unwrap()];
        assert_eq!(
            Network { ip, dns, ..Network::default() }.boot_arguments(),
            " ip=10.1.2.3/8,fd00::3/64 dns=10.0.0.53"
        );
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["80", "0:80", "80:65536", "0.0.0.0:80:80", "80:80,restrict=off"] {
            assert!(text.parse::<Forward>().is_err(), "{text}");
        }
        for text in ["10.0.0.1", "10.0.0.1/0", "10.0.0.1/33", "127.0.0.1/8", "224.0.0.1/4"] {
            assert!(text.parse::<Subnet>().is_err(), "{text}");
        }
    }
}
