//! The Open Firmware device tree, and how addresses and interrupts travel up it.

use core::ffi::CStr;
use core::iter::{from_fn, successors};

use heapless::Vec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(pub u32);

/// A property's value. A longer one is cut short.
pub type Property = Vec<u8, 1024>;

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

    /// The path of the device that an instance has open, with its arguments and a final zero.
    fn instance_path(&self, instance: u32) -> Option<Property>;

    fn name(&self, node: Node) -> Property {
        let mut name = self.property(node, c"name").unwrap_or_default();
        name.pop();
        name
    }

    /// The first cell of a property.
    fn cell(&self, node: Node, name: &CStr) -> Option<u32> {
        Some(u32::from_be_bytes(*self.property(node, name)?.first_chunk()?))
    }

    fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        let mut previous = None;
        from_fn(move || {
            previous = previous.map_or_else(|| self.first_child(node), |child| self.next_sibling(child));
            previous
        })
    }
}

/// What it takes to follow an address across one bus.
pub struct Bus {
    pub node: Node,
    address_length: usize,
    size_length: usize,
    ranges: Property,
}

impl Bus {
    /// The buses between a device and the processor, from its own to the root.
    pub fn above(tree: &impl DeviceTree, device: Node) -> Vec<Bus, 6> {
        let read = |node| {
            let length = |name, default| tree.cell(node, name).unwrap_or(default) as usize * CELL;
            let ranges = tree.property(node, c"ranges").unwrap_or_default();
            let size_length = if ranges.is_empty() { 0 } else { length(c"#size-cells", 1) };
            Bus { node, address_length: length(c"#address-cells", 2), size_length, ranges }
        };
        successors(tree.parent(device), |&bus| tree.parent(bus)).take(6).map(read).collect()
    }

    fn to_outer(&self, outer_bus: &Bus, target: u128) -> Option<u128> {
        // A bridge between two PCI buses may have no ranges: it passes addresses on as they are.
        if self.ranges.is_empty() {
            return Some(target);
        }
        let entry_length = self.address_length + outer_bus.address_length + self.size_length;
        self.ranges.chunks_exact(Some(entry_length).filter(|&length| length > 0)?).find_map(|range| {
            let (inner, rest) = range.split_at(self.address_length);
            let (outer, size) = rest.split_at(outer_bus.address_length);
            let offset = target.checked_sub(address(inner))?;
            address(outer).checked_add(offset).filter(|_| offset < number(size))
        })
    }

    /// If this bus hangs on PCI, the place of its bridge in the configuration space.
    pub fn pci_function(&self, outer_bus: &Bus) -> Option<u32> {
        let first_cell = self.ranges.get(self.address_length..)?.first_chunk()?;
        (outer_bus.address_length == PCI_CELLS * CELL).then(|| u32::from_be_bytes(*first_cell) & 0xff_ff00)
    }

    /// The bridge that takes the interrupt of a device on this bus, and its number there.
    pub fn interrupt(&self, tree: &impl DeviceTree, device: Node) -> Option<(Node, u8)> {
        let unit = number(tree.property(device, c"reg")?.get(..self.address_length)?);
        let line = tree.cell(device, c"interrupts")?;
        let key = (unit << 32 | u128::from(line)) & number(&tree.property(self.node, c"interrupt-map-mask")?);
        let map = tree.property(self.node, c"interrupt-map")?;
        map.chunks_exact(self.address_length + 3 * CELL).find_map(|entry| {
            let (source, target) = entry.split_at(self.address_length + CELL);
            let (bridge, vector) = target.split_at(CELL);
            (number(source) == key).then(|| (Node(number(bridge) as u32), number(vector) as u8 & 0x3f))
        })
    }
}

/// The physical address of the first registers of a device under these `buses`.
pub fn physical_address(tree: &impl DeviceTree, buses: &[Bus], device: Node) -> Option<u64> {
    let start = address(tree.property(device, c"reg")?.get(..buses.first()?.address_length)?);
    buses.windows(2).try_fold(start, |target, pair| pair[0].to_outer(&pair[1], target))?.try_into().ok()
}
