//! Finds what the kernel needs in the device tree. It asks for little, because OpenBIOS takes some
//! 300,000 instructions over each answer.

use core::ffi::CStr;
use core::ops::Range;

use heapless::{String, Vec};

use crate::tree::{Bus, DeviceTree, Node, number, physical_address};

const PROCESSORS: [&CStr; 4] =
    [c"/SUNW,UltraSPARC-IIi", c"/SUNW,UltraSPARC", c"/SUNW,UltraSPARC-II", c"/SUNW,UltraSPARC-IIe"];

const NEXT_PCI_FUNCTION: u32 = 1 << 8;

/// Devices are given by the physical addresses of their registers.
#[derive(Debug, PartialEq)]
pub struct Machine {
    pub boot_arguments: String<1024>,
    /// Physical memory that the firmware does not use. It may include the kernel's image.
    pub memory: Vec<Range<u64>, 64>,
    pub ticks_per_second: u32,
    pub uart: u64,
    pub uart_interrupt: u8,
    pub sabre: u64,
    pub clock: Option<u64>,
    pub power: Option<u64>,
    /// Where in PCI's configuration space an on-board hme would be: it shares a chip with the serial port's bus.
    pub ethernet: Option<u32>,
}

impl Machine {
    /// The error names what the machine lacks.
    pub fn discover(tree: &impl DeviceTree) -> Result<Self, &'static str> {
        let name = |node| tree.property(node, c"name").unwrap_or_default();
        let uart = tree
            .find(c"ttya")
            .filter(|&port| name(port) == b"su\0")
            .ok_or("a 16550 as its first serial port")?;
        let buses = Bus::above(tree, uart);
        let bus = buses.first().ok_or("a bus for its serial port")?;
        let (bridge, uart_interrupt) = bus.interrupt(tree, uart).ok_or("an interrupt for its serial port")?;
        let outer_buses = buses.rsplit(|bus| bus.node == bridge).next().unwrap_or_default();

        let (mut clock, mut power) = (None, None);
        for device in tree.children(bus.node) {
            match name(device).as_slice() {
                b"eeprom\0" => clock = physical_address(tree, &buses, device),
                b"power\0" => power = physical_address(tree, &buses, device),
                _ => {}
            }
            if clock.is_some() && power.is_some() {
                break;
            }
        }

        let memory = tree.find(c"/memory").and_then(|node| memory_banks(tree, node, c"available"));
        let rate = PROCESSORS.iter().find_map(|path| tree.cell(tree.find(path)?, c"clock-frequency"));
        Ok(Self {
            boot_arguments: boot_arguments(tree).unwrap_or_default(),
            memory: memory.ok_or("a list of its memory")?,
            ticks_per_second: rate.ok_or("an UltraSPARC-I or II")?,
            uart: physical_address(tree, &buses, uart).ok_or("an address for its serial port")?,
            uart_interrupt,
            sabre: physical_address(tree, outer_buses, bridge).ok_or("an address for its PCI bridge")?,
            clock,
            power,
            ethernet: buses
                .get(1)
                .and_then(|outer| bus.pci_function(outer))
                .map(|ebus| ebus + NEXT_PCI_FUNCTION),
        })
    }
}

fn boot_arguments(tree: &impl DeviceTree) -> Option<String<1024>> {
    let value = tree.property(tree.find(c"/chosen")?, c"bootargs")?;
    CStr::from_bytes_until_nul(&value).ok()?.to_str().ok()?.try_into().ok()
}

fn memory_banks(tree: &impl DeviceTree, memory: Node, list: &CStr) -> Option<Vec<Range<u64>, 64>> {
    let list = tree.property(memory, list)?;
    let banks = list.chunks_exact(16).map(|bank| {
        let start = number(&bank[..8]) as u64;
        start..start + number(&bank[8..]) as u64
    });
    Some(banks.collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tree::Property;

    type Cells<'a> = &'a [(&'a CStr, &'a [u32])];

    /// Each node is its parent's index, its name and its other properties.
    struct Tree<'a>(&'a [(u32, &'a CStr, Cells<'a>)]);

    impl Tree<'_> {
        fn child_after(&self, parent: Node, after: Node) -> Option<Node> {
            (after.0 + 1..self.0.len() as u32).map(Node).find(|&node| self.parent(node) == Some(parent))
        }
    }

    impl DeviceTree for Tree<'_> {
        fn find(&self, path: &CStr) -> Option<Node> {
            let name = if path == c"ttya" { c"su" } else { &path[1..] };
            self.0.iter().position(|node| node.1 == name).map(|index| Node(index as u32))
        }

        fn parent(&self, node: Node) -> Option<Node> {
            (node.0 != 0).then(|| Node(self.0[node.0 as usize].0))
        }

        fn first_child(&self, node: Node) -> Option<Node> {
            self.child_after(node, node)
        }

        fn next_sibling(&self, node: Node) -> Option<Node> {
            self.child_after(self.parent(node)?, node)
        }

        fn property(&self, node: Node, name: &CStr) -> Option<Property> {
            let (_, node_name, properties) = self.0[node.0 as usize];
            if name == c"name" {
                return Property::from_slice(node_name.to_bytes_with_nul()).ok();
            }
            let (_, cells) = properties.iter().find(|property| property.0 == name)?;
            Some(cells.iter().flat_map(|cell| cell.to_be_bytes()).collect())
        }
    }

    #[rustfmt::skip]
    const PCI_MACHINE: Tree = Tree(&[
        (0, c"", &[]),
        (0, c"memory", &[
            (c"reg", &[0, 0x1000_0000, 0, 0x400_0000, 1, 0, 0, 0x400_0000]),
            (c"available", &[0, 0x1000_0000, 0, 0x3e8_0000, 1, 0, 0, 0x400_0000]),
        ]),
        (0, c"SUNW,UltraSPARC-IIi", &[(c"clock-frequency", &[100_000_000])]),
        (0, c"pci", &[
            (c"#address-cells", &[3]),
            (c"#size-cells", &[2]),
            (c"reg", &[0x1fe, 0, 0, 0x1_0000]),
            (c"ranges", &[
                0x0200_0000, 0, 0, 0x1ff, 0, 1, 0,
                0x0100_0000, 0, 0, 0x1fe, 0x200_0000, 0, 0x100_0000,
            ]),
        ]),
        (3, c"pci", &[(c"#address-cells", &[3])]),
        (4, c"ebus", &[
            (c"ranges", &[
                0x10, 0, 0x0201_0810, 0, 0x2000_0000, 0x100_0000,
                0x14, 0, 0x0101_0814, 0, 0, 0x8000,
            ]),
            (c"interrupt-map", &[0x14, 0x60, 1, 3, 0x29, 0x14, 0x3f8, 1, 3, 0x2b]),
            (c"interrupt-map-mask", &[0x1ff, 0xffff_ffff, 3]),
        ]),
        (5, c"eeprom", &[(c"reg", &[0x10, 0x2000, 0x2000])]),
        (5, c"su", &[(c"reg", &[0x14, 0x3f8, 8]), (c"interrupts", &[1])]),
        (0, c"chosen", &[(c"bootargs", &[u32::from_be_bytes(*b"a b\0")])]),
    ]);

    #[test]
    fn finds_devices_behind_bridges() {
        let expected = Machine {
            boot_arguments: "a b".try_into().unwrap(),
            memory: Vec::from_iter([0x1000_0000..0x13e8_0000, 0x1_0000_0000..0x1_0400_0000]),
            ticks_per_second: 100_000_000,
            uart: 0x1fe_0200_03f8,
            uart_interrupt: 0x2b,
            sabre: 0x1fe_0000_0000,
            clock: Some(0x1ff_2000_2000),
            power: None,
            ethernet: Some(0x1_0900),
        };
        assert_eq!(Machine::discover(&PCI_MACHINE), Ok(expected));
    }

    #[test]
    fn translates_sbus_slots_and_names_what_is_missing() {
        let tree = Tree(&[
            (0, c"", &[]),
            (0, c"sbus", &[(c"ranges", &[0xf, 0, 0x1ff, 0xf000_0000, 0x1000_0000])]),
            (1, c"eeprom", &[(c"reg", &[0xf, 0x120_0000, 0x2000])]),
        ]);
        assert_eq!(physical_address(&tree, &Bus::above(&tree, Node(2)), Node(2)), Some(0x1ff_f120_0000));
        assert_eq!(Machine::discover(&tree), Err("a 16550 as its first serial port"));
    }
}
