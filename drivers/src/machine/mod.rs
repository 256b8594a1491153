//! Finds what the kernel needs in the device tree. It asks for little, because OpenBIOS takes some
//! 300,000 instructions over each answer.

pub mod disks;
mod pci;
mod sbus;

use core::ffi::CStr;
use core::ops::Range;

use heapless::{String, Vec};

use crate::tree::{DeviceTree, number};

const PROCESSORS: [&CStr; 4] =
    [c"/SUNW,UltraSPARC-IIi", c"/SUNW,UltraSPARC", c"/SUNW,UltraSPARC-II", c"/SUNW,UltraSPARC-IIe"];

const USUAL_BAUD: u32 = 9600;

#[derive(Debug, PartialEq)]
pub struct Machine {
    pub boot_arguments: String<1024>,
    /// Physical memory that the firmware does not use. It may include the kernel's image.
    pub memory: Vec<Range<u64>, 64>,
    pub ticks_per_second: u32,
    pub devices: Devices,
}

/// Those that have a driver, by the physical addresses of their registers.
#[derive(Debug, Default, PartialEq)]
pub struct Devices {
    /// Without one there is no serial port and no Ethernet either.
    pub bridge: Option<Bridge>,
    /// The firmware's `ttya`.
    pub serial: Option<Serial>,
    pub ethernet: Option<Ethernet>,
    pub clock: Option<u64>,
    pub power: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bridge {
    Sabre { address: u64 },
    Sysio { address: u64, processor_port: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Serial {
    pub chip: SerialChip,
    pub address: u64,
    pub interrupt: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SerialChip {
    Ns16550,
    Siemens { baud: u32 },
    Zilog { baud: u32, keyboard: Option<u64> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ethernet {
    pub chip: EthernetChip,
    pub interrupt: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EthernetChip {
    /// Where an on-board hme would be in PCI's configuration space. The kernel has yet to look there.
    PciHme {
        bridge: u64,
        function: u32,
    },
    SBusHme {
        address: u64,
    },
    Lance {
        address: u64,
        channel: u64,
    },
}

impl Machine {
    /// The error names what the machine lacks.
    pub fn discover(tree: &impl DeviceTree) -> Result<Self, &'static str> {
        let processor = PROCESSORS.iter().find_map(|path| tree.find(path)).ok_or("an UltraSPARC-I or II")?;
        let rate = tree.cell(processor, c"clock-frequency").filter(|&rate| rate > 0);
        let ttya = tree.find(c"ttya");
        let devices = ttya.and_then(|port| pci::devices(tree, port));
        Ok(Self {
            boot_arguments: text(tree, c"/chosen", c"bootargs").unwrap_or_default(),
            memory: available_memory(tree).ok_or("a list of its memory")?,
            ticks_per_second: rate.ok_or("a clock frequency for its processor")?,
            devices: devices.or_else(|| sbus::devices(tree, processor, ttya)).unwrap_or_default(),
        })
    }

    pub fn has_argument(&self, name: &str) -> bool {
        self.boot_arguments.split_whitespace().any(|argument| argument == name)
    }

    /// What follows `prefix` in the first boot argument that starts with it.
    pub fn argument(&self, prefix: &str) -> Option<&str> {
        self.boot_arguments.split_whitespace().find_map(|argument| argument.strip_prefix(prefix))
    }
}

/// Whether the firmware's own console is another than `ttya`: a screen, or the second serial port.
pub fn console_is_elsewhere(tree: &impl DeviceTree) -> bool {
    let path = tree.find(c"/chosen").and_then(|chosen| tree.instance_path(tree.cell(chosen, c"stdout")?));
    let path = path.as_ref().and_then(|path| CStr::from_bytes_until_nul(path).ok());
    path.is_some_and(|path| path.to_bytes().ends_with(b":b") || tree.find(path) != tree.find(c"ttya"))
}

/// A property that is a string.
pub fn text(tree: &impl DeviceTree, path: &CStr, name: &CStr) -> Option<String<1024>> {
    let value = tree.property(tree.find(path)?, name)?;
    str::from_utf8(value.split(|&byte| byte == 0).next()?).ok()?.try_into().ok()
}

/// The setting reads like `9600,8,n,1,-`.
fn baud(tree: &impl DeviceTree) -> u32 {
    let baud = text(tree, c"/options", c"ttya-mode").and_then(|mode| mode.split(',').next()?.parse().ok());
    baud.filter(|baud| (50..=460_800).contains(baud)).unwrap_or(USUAL_BAUD)
}

fn available_memory(tree: &impl DeviceTree) -> Option<Vec<Range<u64>, 64>> {
    let list = tree.property(tree.find(c"/memory")?, c"available")?;
    let banks = list.chunks_exact(16).map(|bank| {
        let start = number(&bank[..8]) as u64;
        start..start.saturating_add(number(&bank[8..]) as u64)
    });
    Some(banks.collect())
}
