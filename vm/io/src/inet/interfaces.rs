//! `inet:getifaddrs/0` and its older kin.

use core::net::IpAddr;

use sunbeam_platform::network::Interface;

use super::protocol::{Answer, Operands, Outcome, with_octets};

mod item {
    pub const END: u8 = 0;
    pub const ADDRESS: u8 = 1;
    pub const BROADCAST_ADDRESS: u8 = 2;
    pub const MTU: u8 = 4;
    pub const MASK: u8 = 5;
    pub const FLAGS: u8 = 6;
    pub const HARDWARE_ADDRESS: u8 = 7;
}

mod flag {
    pub const UP: u32 = 0x01;
    pub const BROADCAST: u32 = 0x02;
    pub const LOOPBACK: u32 = 0x04;
    pub const RUNNING: u32 = 0x10;
    pub const MULTICAST: u32 = 0x20;
}

pub fn names(interfaces: &[Interface], answer: &mut Answer) -> Outcome {
    interfaces.iter().try_for_each(|interface| put_name(interface, answer))
}

pub fn describe_all(interfaces: &[Interface], answer: &mut Answer) -> Outcome {
    for interface in interfaces {
        put_name(interface, answer)?;
        put_item(interface, None, item::FLAGS, answer)?;
        for &address in &interface.addresses {
            for item in [item::ADDRESS, item::MASK, item::BROADCAST_ADDRESS] {
                put_item(interface, Some(address), item, answer)?;
            }
        }
        put_item(interface, None, item::HARDWARE_ADDRESS, answer)?;
        answer.put(&[item::END])?;
    }
    Ok(())
}

pub fn describe(interfaces: &[Interface], operands: &mut Operands, answer: &mut Answer) -> Outcome {
    let name = operands.byte().and_then(|length| operands.bytes(length.into()))?;
    let Some(interface) = interfaces.iter().find(|interface| interface.name.as_bytes() == name) else {
        return Ok(());
    };
    let address = interface.addresses.first().copied().filter(|(ip, _)| ip.is_ipv4());
    operands.0.iter().try_for_each(|&item| put_item(interface, address, item, answer))
}

fn put_name(interface: &Interface, answer: &mut Answer) -> Outcome {
    answer.put(interface.name.as_bytes()).and_then(|()| answer.put(&[0]))
}

/// Leaves out what the interface does not have.
fn put_item(
    interface: &Interface,
    address: Option<(IpAddr, IpAddr)>,
    item: u8,
    answer: &mut Answer,
) -> Outcome {
    let mut put_address = |ip| {
        answer.put(&[item]).and_then(|()| with_octets(ip, |family, octets| answer.put_item(family, octets)))
    };
    match (item, address, interface.hardware_address) {
        (item::ADDRESS, Some((address, _)), _) => put_address(address),
        (item::MASK, Some((_, mask)), _) => put_address(mask),
        (item::BROADCAST_ADDRESS, Some((IpAddr::V4(address), IpAddr::V4(mask))), Some(_)) => {
            put_address((address | !mask).into())
        }
        (item::MTU, ..) => answer.put_item(item, &(interface.mtu as u32).to_be_bytes()),
        (item::FLAGS, _, hardware) => {
            let kind = if hardware.is_some() { flag::BROADCAST | flag::MULTICAST } else { flag::LOOPBACK };
            answer.put_item(item, &(flag::UP | flag::RUNNING | kind).to_be_bytes())
        }
        (item::HARDWARE_ADDRESS, _, hardware) => {
            answer.put_item(item, &6_u16.to_be_bytes())?;
            answer.put(&hardware.unwrap_or_default())
        }
        _ => Ok(()),
    }
}
