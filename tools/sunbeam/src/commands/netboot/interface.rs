//! One of the host's network interfaces, frame by frame. So a PROM needs to answer no ARP request.

use super::server::TFTP_PORT;
use anyhow::{Context, Result, anyhow};
use nix::ifaddrs::getifaddrs;
use nix::sys::socket::SockaddrLike;
use smoltcp::wire::{EthernetAddress, Ipv4Cidr};
use socket2::{Domain, Protocol, Socket, Type};
use std::io::{self, ErrorKind, Read};
use std::net::{Ipv4Addr, SocketAddr};
use std::os::fd::AsRawFd;
use std::time::Duration;

const EVERY_PROTOCOL: u16 = (libc::ETH_P_ALL as u16).to_be();

pub struct Interface {
    frames: Socket,
    pub mac: EthernetAddress,
    pub network: Ipv4Cidr,
    /// A UDP port that is ours.
    pub port: u16,
    /// Never read. Without them the host would tell the client that nothing listens.
    _claims: [Socket; 2],
}

impl Interface {
    pub fn open(name: &str) -> Result<Interface> {
        let entries = Vec::from_iter(getifaddrs()?.filter(|entry| entry.interface_name == name));
        let link = entries.iter().find_map(|entry| entry.address?.as_link_addr().copied());
        let link = link.context("there is no such network interface")?;
        let network = entries.iter().find_map(|entry| {
            Ipv4Cidr::from_netmask(
                entry.address?.as_sockaddr_in()?.ip(),
                entry.netmask?.as_sockaddr_in()?.ip(),
            )
            .ok()
        });
        let network = network.context("the interface has no IPv4 address")?;

        let frames = Socket::new(Domain::PACKET, Type::RAW, Some(Protocol::from(0))).map_err(explain)?;
        // SAFETY: a link address is a `sockaddr_ll`, and the call reads one.
        let bound = unsafe {
            let address = libc::sockaddr_ll { sll_protocol: EVERY_PROTOCOL, ..*link.as_ptr().cast() };
            libc::bind(frames.as_raw_fd(), (&raw const address).cast(), size_of_val(&address) as u32)
        };
        nix::errno::Errno::result(bound)?;
        let _claims = [claim(name, TFTP_PORT).map_err(explain)?, claim(name, 0)?];
        let port = _claims[1].local_addr()?.as_socket().context("a socket has no port")?.port();
        let mac = EthernetAddress(link.addr().context("it is not an Ethernet interface")?);
        Ok(Interface { frames, mac, network, port, _claims })
    }

    pub fn receive(&self, patience: Duration) -> io::Result<Option<Vec<u8>>> {
        let mut frame = [0; 2048];
        self.frames.set_read_timeout(Some(patience))?;
        match (&self.frames).read(&mut frame) {
            Err(error) if is_passing(&error) => Ok(None),
            length => Ok(Some(frame[..length?].into())),
        }
    }

    pub fn send(&self, frame: &[u8]) -> io::Result<()> {
        self.frames
            .send(frame)
            .map(drop)
            .or_else(|error| if is_passing(&error) { Ok(()) } else { Err(error) })
    }
}

/// The link goes down whenever the machine at its other end resets.
fn is_passing(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(libc::EAGAIN | libc::EINTR | libc::ENETDOWN | libc::ENOBUFS))
}

fn claim(interface: &str, port: u16) -> io::Result<Socket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.bind_device(Some(interface.as_bytes()))?;
    socket.bind(&SocketAddr::from((Ipv4Addr::UNSPECIFIED, port)).into())?;
    Ok(socket)
}

fn explain(error: io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::PermissionDenied => {
            anyhow!("RARP and TFTP need root, or CAP_NET_RAW and CAP_NET_BIND_SERVICE")
        }
        ErrorKind::AddrInUse => anyhow!("another TFTP server has port {TFTP_PORT}: stop it first"),
        _ => error.into(),
    }
}
