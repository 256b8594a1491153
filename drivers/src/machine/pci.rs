//! The devices of a PCI machine, which sit on the EBus or share its chip.

use super::{Bridge, Devices, Ethernet, EthernetChip, Serial, SerialChip, baud};
use crate::sabre;
use crate::tree::{Bus, DeviceTree, Node, physical_address};

const NEXT_FUNCTION: u32 = 1 << 8;

/// `None` unless the serial port is of a kind that an EBus has.
pub fn devices(tree: &impl DeviceTree, port: Node) -> Option<Devices> {
    let chip = match tree.name(port).as_slice() {
        b"su" => SerialChip::Ns16550,
        b"se" => SerialChip::Siemens { baud: baud(tree) },
        _ => return None,
    };
    let buses = Bus::above(tree, port);
    let ebus = buses.first()?;

    let mut devices = Devices::default();
    for device in tree.children(ebus.node) {
        match tree.name(device).as_slice() {
            b"eeprom" => devices.clock = physical_address(tree, &buses, device),
            b"power" => devices.power = physical_address(tree, &buses, device),
            _ => {}
        }
        if devices.clock.is_some() && devices.power.is_some() {
            break;
        }
    }

    if let Some((bridge, interrupt)) = ebus.interrupt(tree, port)
        && let Some(outer_buses) = buses.rsplit(|bus| bus.node == bridge).next()
        && let Some(bridge @ sabre::ADDRESS) = physical_address(tree, outer_buses, bridge)
    {
        devices.bridge = Some(Bridge::Sabre { address: bridge });
        devices.serial =
            physical_address(tree, &buses, port).map(|address| Serial { chip, address, interrupt });
        devices.ethernet = buses.get(1).and_then(|outer| ebus.pci_function(outer)).map(|function| Ethernet {
            chip: EthernetChip::PciHme { bridge, function: function + NEXT_FUNCTION },
            interrupt: sabre::ETHERNET_INTERRUPT,
        });
    }
    Some(devices)
}
