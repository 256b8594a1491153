//! Where the firmware has the disks. None of this is asked at boot.

use core::fmt::Write;

use heapless::String;

use super::sbus;
use crate::tree::{Bus, DeviceTree, Node, number, physical_address};

pub type Path = String<128>;

/// Sun's firmware has the four units under the controller, and OpenBIOS has a node for each cable.
pub fn ide_path(tree: &impl DeviceTree, unit: u8) -> Path {
    let mut path = Path::new();
    _ = match tree.find(c"/pci@1fe,0/pci@1,1/ide@3/ide@0") {
        Some(_) => write!(path, "/pci@1fe,0/pci@1,1/ide@3/ide@{}/disk@{}", unit / 2, unit % 2),
        None => write!(path, "/pci@1f,0/pci@1,1/ide@3/disk@{unit},0"),
    };
    path
}

/// A SCSI controller on SBus, by the physical addresses of its registers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScsiHost {
    pub chip: u64,
    pub channel: u64,
    pub is_fas: bool,
    pub hertz: u32,
    pub interrupt: u8,
}

impl ScsiHost {
    /// The machine's first. The firmware lists the devices on the board before the cards.
    pub fn find(tree: &impl DeviceTree) -> Option<Self> {
        let address = |device| physical_address(tree, &Bus::above(tree, device), device);
        tree.children(tree.find(c"/sbus")?).find_map(|device| {
            let (node, is_fas) = match tree.name(device).as_slice() {
                b"espdma" => (tree.children(device).find(|&child| tree.name(child) == b"esp")?, false),
                b"SUNW,fas" => (device, true),
                _ => return None,
            };
            let channel = address(device)?;
            let chip = if is_fas { channel.checked_add(second_block(tree, node)?)? } else { address(node)? };
            let hertz = tree.cell(node, c"clock-frequency").unwrap_or(40_000_000);
            Some(ScsiHost { chip, channel, is_fas, hertz, interrupt: sbus::interrupt(tree, node)? })
        })
    }

    pub fn path(&self, target: u8) -> Path {
        // A physical address holds the bridge's port, the slot and the offset in that.
        let (port, slot) = (self.chip >> 33 & 0x1f, self.chip >> 28 & 0xf);
        let [channel, chip] = [self.channel, self.chip].map(|address| address & 0xfff_ffff);
        let mut path = Path::new();
        _ = match self.is_fas {
            true => write!(path, "/sbus@{port:x},0/SUNW,fas@{slot:x},{channel:x}"),
            false => write!(path, "/sbus@{port:x},0/espdma@{slot:x},{channel:x}/esp@{slot:x},{chip:x}"),
        };
        _ = write!(path, "/sd@{target:x},0");
        path
    }
}

/// How far a device's second block of registers is from its first. Each is a slot, an offset and a size.
fn second_block(tree: &impl DeviceTree, device: Node) -> Option<u64> {
    let blocks = tree.property(device, c"reg")?;
    number(blocks.get(12..20)?).checked_sub(number(&blocks[..8]))?.try_into().ok()
}
