//! The date and the Ethernet address: from the boot arguments, or else from the NVRAM, whose battery may be dead.

use sunbeam_boot::physical::Physical;
use sunbeam_drivers::clock;

use crate::firmware::MACHINE;
use crate::{halt, time};

const TIME_ARGUMENT: &str = "time=";
const ADDRESS_ARGUMENT: &str = "mac=";

pub fn chip() -> Option<Physical> {
    // SAFETY: the device tree gave this address, and no interrupt handler uses the chip.
    MACHINE.wait().devices.clock.map(|address| unsafe { Physical::new(address) })
}

fn argument<T>(prefix: &str, parse: fn(&str) -> Option<T>, example: &str) -> Option<T> {
    let text = MACHINE.wait().argument(prefix)?;
    parse(text).or_else(|| {
        halt::fail(format_args!("the boot argument {prefix}{text} is not like {prefix}{example}"))
    })
}

const TIME_EXAMPLE: &str = "2026-03-01T14:30";
const ADDRESS_EXAMPLE: &str = "8:0:20:12:34:56";

fn known_address() -> Option<[u8; 6]> {
    argument(ADDRESS_ARGUMENT, clock::parse_ethernet_address, ADDRESS_EXAMPLE)
        .or_else(|| clock::ethernet_address(&chip()?))
}

/// Seconds since 1970. This is asked at boot, so it also warns of all that is forgotten.
pub fn unix_time() -> i64 {
    let forgotten = |what, instead, prefix, example| {
        log::warn!(
            "the NVRAM has no {what}, so {instead}. Its battery may be dead: boot with an argument like {prefix}{example}"
        )
    };
    if MACHINE.wait().devices.ethernet.is_some() && known_address().is_none() {
        forgotten("Ethernet address", "one is made up", ADDRESS_ARGUMENT, ADDRESS_EXAMPLE);
    }
    let time =
        argument(TIME_ARGUMENT, clock::parse_time, TIME_EXAMPLE).or_else(|| clock::unix_time(&chip()?));
    time.unwrap_or_else(|| {
        forgotten("date", "it is 1970", TIME_ARGUMENT, TIME_EXAMPLE);
        0
    })
}

pub fn ethernet_address() -> [u8; 6] {
    const LOCALLY_ASSIGNED: u8 = 0x02;
    known_address().unwrap_or_else(|| {
        let [_, _, _, a, b, c, d, e] = time::now().to_be_bytes();
        [LOCALLY_ASSIGNED, a, b, c, d, e]
    })
}
