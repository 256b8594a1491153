//! The devices of an SBus machine. A LANCE and an hme can have the same address, so only names tell.

use super::{Bridge, Devices, Ethernet, EthernetChip, Serial, SerialChip, baud};
use crate::sysio;
use crate::tree::{Bus, DeviceTree, Node, physical_address};

pub fn devices(tree: &impl DeviceTree, processor: Node, ttya: Option<Node>) -> Option<Devices> {
    let sbus = tree.find(c"/sbus")?;
    let address = |device| physical_address(tree, &Bus::above(tree, device), device);
    let named = |parent, name: &[u8]| tree.children(parent).find(|&child| tree.name(child) == name);

    let serial = || {
        let port = ttya.filter(|&port| tree.parent(port) == Some(sbus) && tree.name(port) == b"zs")?;
        let keyboard = tree.children(sbus).find(|&other| other != port && tree.name(other) == b"zs");
        let chip = SerialChip::Zilog { baud: baud(tree), keyboard: keyboard.and_then(address) };
        Some(Serial { chip, address: address(port)?, interrupt: interrupt(tree, port)? })
    };
    // The firmware lists the devices on the board before the cards.
    let ethernet = tree.children(sbus).find_map(|device| {
        let (chip, node) = match tree.name(device).as_slice() {
            b"SUNW,hme" => (EthernetChip::SBusHme { address: address(device)? }, device),
            b"ledma" => {
                let lance = named(device, b"le")?;
                (EthernetChip::Lance { address: address(lance)?, channel: address(device)? }, lance)
            }
            _ => return None,
        };
        Some(Ethernet { chip, interrupt: interrupt(tree, node)? })
    });
    let processor_port = tree.cell(processor, c"upa-portid")? as u8;
    Some(Devices {
        bridge: Some(Bridge::Sysio { address: address(sbus)?, processor_port }),
        serial: serial(),
        ethernet,
        clock: named(sbus, b"eeprom").and_then(address),
        power: None,
    })
}

/// A card gives only its level, and the slot is the start of its address.
pub fn interrupt(tree: &impl DeviceTree, device: Node) -> Option<u8> {
    let mut number = tree.cell(device, c"interrupts")? & 0x3f;
    if number < 8 {
        number += 8 * tree.cell(device, c"reg").filter(|&slot| slot < 4)?;
    }
    sysio::interrupt_registers(number as u8).map(|_| number as u8)
}
