//! The firmware, and what its device tree says of the machine. Both are set before anything else runs.

use spin::Once;
use sunbeam_boot::firmware::Firmware;
use sunbeam_drivers::machine::Machine;

pub static FIRMWARE: Once<Firmware> = Once::new();
pub static MACHINE: Once<Machine> = Once::new();
