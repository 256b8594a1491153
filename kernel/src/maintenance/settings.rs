//! The boot arguments that a disk may keep. One that the kernel refused would stop the images in both slots.

use sunbeam_drivers::clock::parse_ethernet_address;
use sunbeam_net::Addressing;

pub fn is_sound(setting: &str) -> bool {
    match setting.split_once('=') {
        Some(("ip" | "gateway" | "dns", _)) => Addressing::from_arguments(setting).is_ok(),
        Some(("mac", address)) => parse_ethernet_address(address).is_some(),
        Some(("console", port)) => ["ttya", "firmware"].contains(&port),
        Some(("log", level)) => level.parse::<log::LevelFilter>().is_ok(),
        Some(("on-fault", ending)) => crate::failure::ending_named(ending).is_some(),
        Some(("watchdog", seconds)) => seconds.parse::<u16>().is_ok(),
        _ => false,
    }
}
