//! The Open Firmware device tree, and how addresses and interrupts travel up it.

use core::ffi::CStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(pub u32);

/// A property's value. A longer one is cut short.
pub type Property = heapless::Vec<u8, 1024>;

const CELL: usize = 4;

/// The cells of a PCI address. Of the first, only the bits that name the address space matter here.
const PCI_CELLS: usize = 3;
const PCI_ADDRESS: u128 = 3 << 88 | u64::MAX as u128;

/// A big-endian number of up to four cells.
pub(crate) fn number(cells: &[u8]) -> u128 {
    cells.iter().fold(0, |number, &byte| number << 8 | u128::from(byte))
}

fn address(cells: &[u8]) -> u128 {
    if cells.len() == PCI_CELLS * CELL { number(cells) & PCI_ADDRESS } else { number(cells) }
}

pub trait DeviceTree {
    fn find(&self, path: &CStr) -> Option<Node>;
    fn parent(&self, node: Node) -> Option<Node>;
    fn first_child(&self, node: Node) -> Option<Node>;
    fn next_sibling(&self, node: Node) -> Option<Node>;
    fn property(&self, node: Node, name: &CStr) -> Option<Property>;

    /// The first cell of a property.
    fn cell(&self, node: Node, name: &CStr) -> Option<u32> {
        Some(u32::from_be_bytes(*self.property(node, name)?.first_chunk()?))
    }

    /// The length in bytes of an address on `bus`.
    fn address_length(&self, bus: Node) -> usize {
        self.cell(bus, c"#address-cells").unwrap_or(2) as usize * CELL
    }

    /// The physical address of a device's first block of registers.
    fn physical_address(&self, device: Node) -> Option<u64> {
        let mut bus = self.parent(device)?;
        let mut length = self.address_length(bus);
        let mut target = address(self.property(device, c"reg")?.get(..length)?);
        while let Some(outer_bus) = self.parent(bus) {
            let outer_length = self.address_length(outer_bus);
            // A bridge between two PCI buses may have no ranges: it passes addresses on as they are.
            if let Some(ranges) = self.property(bus, c"ranges").filter(|ranges| !ranges.is_empty()) {
                let size_length = self.cell(bus, c"#size-cells").unwrap_or(1) as usize * CELL;
                target = ranges.chunks_exact(length + outer_length + size_length).find_map(|range| {
                    let (inner, rest) = range.split_at(length);
                    let (outer, size) = rest.split_at(outer_length);
                    let offset = target.checked_sub(address(inner))?;
                    (offset < number(size)).then(|| address(outer) + offset)
                })?;
            }
            (bus, length) = (outer_bus, outer_length);
        }
        target.try_into().ok()
    }

    /// The bridge that takes a device's interrupt, and its number there, from its bus's interrupt map.
    fn interrupt(&self, device: Node) -> Option<(Node, u8)> {
        let bus = self.parent(device)?;
        let length = self.address_length(bus);
        let unit = number(self.property(device, c"reg")?.get(..length)?);
        let line = self.cell(device, c"interrupts")?;
        let key = (unit << 32 | u128::from(line)) & number(&self.property(bus, c"interrupt-map-mask")?);
        self.property(bus, c"interrupt-map")?.chunks_exact(length + 3 * CELL).find_map(|entry| {
            let (source, target) = entry.split_at(length + CELL);
            let (bridge, vector) = target.split_at(CELL);
            (number(source) == key).then(|| (Node(number(bridge) as u32), number(vector) as u8 & 0x3f))
        })
    }
}
