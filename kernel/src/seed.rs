//! Where unpredictable bytes come from: the host if there is one, and otherwise timing jitter.

use sunbeam_boot::cpu::{Tick, without_interrupts};
use sunbeam_boot::plugin;
use sunbeam_drivers::clock;
use sunbeam_drivers::timer::TickRegisters;
use sunbeam_platform::Seed;

use crate::{console, nvram};

const READS_PER_SAMPLE: usize = 16;

pub fn fresh() -> Option<Seed> {
    let seed = console::has_host().then(|| ask_the_plugin().unwrap_or_else(console::ask_for_seed));
    let seed = seed.or_else(|| sunbeam_jitter::seed(time_the_bus));
    if seed.is_none() {
        log::warn!("timing jitter failed its health test, so there is no random seed");
    }
    seed
}

/// It answers while it counts, and in the same number of instructions every time.
fn ask_the_plugin() -> Option<Seed> {
    let mut seed = Seed::default();
    for word in seed.as_chunks_mut().0 {
        *word = plugin::random_word()?.to_ne_bytes();
    }
    Some(seed)
}

/// The NVRAM's bus does not run from the processor's clock, so the same reads take varying time.
fn time_the_bus() -> u64 {
    let Some(chip) = nvram::chip() else { return 0 };
    without_interrupts(|| {
        let start = Tick.count();
        (0..READS_PER_SAMPLE).for_each(|_| clock::touch(&chip));
        Tick.count().wrapping_sub(start)
    })
}
