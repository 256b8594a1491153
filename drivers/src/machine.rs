//! Finds what the kernel needs in the device tree.

use core::ffi::CStr;
use core::iter::successors;
use core::ops::Range;

use heapless::{String, Vec};

use crate::tree::{DeviceTree, Node, number};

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
}

#[derive(Default)]
struct Nodes {
    cpu: Option<Node>,
    uart: Option<Node>,
    clock: Option<Node>,
    power: Option<Node>,
}

impl Nodes {
    fn search(&mut self, tree: &impl DeviceTree, bus: Node) {
        for node in successors(tree.first_child(bus), |&node| tree.next_sibling(node)) {
            match tree.property(node, c"name").unwrap_or_default().as_slice() {
                b"pci\0" | b"ebus\0" | b"sbus\0" => self.search(tree, node),
                b"su\0" => self.uart = self.uart.or(Some(node)),
                b"eeprom\0" => self.clock = Some(node),
                b"power\0" => self.power = Some(node),
                name if name.starts_with(b"SUNW,UltraSPARC") => self.cpu = Some(node),
                _ => {}
            }
        }
    }
}

impl Machine {
    /// The error names what the machine lacks.
    pub fn discover(tree: &impl DeviceTree) -> Result<Self, &'static str> {
        let mut nodes = Nodes::default();
        nodes.search(tree, tree.find(c"/").ok_or("a device tree")?);
        let uart = nodes.uart.ok_or("a 16550 serial port")?;
        let (sabre, uart_interrupt) = tree.interrupt(uart).ok_or("an interrupt for its serial port")?;
        let rate = nodes.cpu.and_then(|cpu| tree.cell(cpu, c"clock-frequency"));
        Ok(Self {
            boot_arguments: boot_arguments(tree).unwrap_or_default(),
            memory: available_memory(tree).ok_or("a list of free memory")?,
            ticks_per_second: rate.ok_or("an UltraSPARC with a known clock rate")?,
            uart: tree.physical_address(uart).ok_or("an address for its serial port")?,
            uart_interrupt,
            sabre: tree.physical_address(sabre).ok_or("an address for its PCI bridge")?,
            clock: nodes.clock.and_then(|node| tree.physical_address(node)),
            power: nodes.power.and_then(|node| tree.physical_address(node)),
        })
    }
}

fn boot_arguments(tree: &impl DeviceTree) -> Option<String<1024>> {
    let value = tree.property(tree.find(c"/chosen")?, c"bootargs")?;
    CStr::from_bytes_until_nul(&value).ok()?.to_str().ok()?.try_into().ok()
}

fn available_memory(tree: &impl DeviceTree) -> Option<Vec<Range<u64>, 64>> {
    let available = tree.property(tree.find(c"/memory")?, c"available")?;
    let banks = available.chunks_exact(16).map(|bank| {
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
            self.0.iter().position(|node| node.1 == &path[1..]).map(|index| Node(index as u32))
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
        (0, c"memory", &[(c"available", &[0, 0x1000_0000, 0, 0x3e8_0000, 1, 0, 0, 0x400_0000])]),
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
        assert_eq!(tree.physical_address(Node(2)), Some(0x1ff_f120_0000));
        assert_eq!(Machine::discover(&tree), Err("a 16550 serial port"));
    }
}
