//! Where the firmware has the disks. None of this is asked at boot.

use core::fmt::Write;

use heapless::String;

use crate::tree::DeviceTree;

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
