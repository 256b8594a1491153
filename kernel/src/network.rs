//! The TCP/IP stack, joined to the machine.

use alloc::boxed::Box;

use sunbeam_net::{Addressing, Link, Setup, Stack};

use crate::{halt, memory, seed, time};

/// Without a link there is only the loopback.
pub fn stack(boot_arguments: &str, link: Option<Box<dyn Link>>) -> Box<Stack> {
    let addressing = Addressing::from_arguments(boot_arguments)
        .unwrap_or_else(|argument| halt::fail(format_args!("the boot argument {argument} makes no sense")));
    let (clock, seed) = (Box::new(time::now), Box::new(secret));
    Box::new(Stack::new(Setup { clock, seed, memory: memory::usage().total, link, addressing }))
}

/// Without a seed, the time at least keeps two boots from using the same ports and sequence numbers.
fn secret() -> [u8; 16] {
    let time = (time::boot_time() as u128) << 64 | u128::from(time::now());
    seed::fresh().and_then(|seed| seed.first_chunk().copied()).unwrap_or(time.to_ne_bytes())
}
