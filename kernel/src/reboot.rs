//! Whether the machine is to boot again when the kernel ends, and with what.

use core::ffi::CStr;
use core::fmt::Write;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use heapless::String;
use sunbeam_boot::firmware::Firmware;
use sunbeam_drivers::machine;
use sunbeam_volume::slots::OTHER_SLOT;
use sunbeam_wire::TRIAL_ARGUMENT;

use crate::origin;

/// A Sun's firmware has room for no more, and does not check.
const MOST_ARGUMENTS: usize = 127;

static IS_ASKED_FOR: AtomicBool = AtomicBool::new(false);
static IS_KEPT: AtomicBool = AtomicBool::new(false);
/// The seconds that the other slot gets at the next boot. Zero if it is not to be tried.
static NEXT_TRIAL: AtomicU32 = AtomicU32::new(0);

pub fn ask() {
    IS_ASKED_FOR.store(true, Relaxed);
}

/// However an image on trial ends, the good one comes back.
pub fn is_wanted() -> bool {
    IS_ASKED_FOR.load(Relaxed) || is_on_trial()
}

pub fn is_on_trial() -> bool {
    origin::began_on_trial() && !IS_KEPT.load(Relaxed)
}

pub fn end_trial() {
    IS_KEPT.store(true, Relaxed);
}

pub fn try_other_slot(seconds: u32) {
    NEXT_TRIAL.store(seconds, Relaxed);
}

/// The arguments that are for the next boot alone.
pub fn arguments_for_once() -> String<32> {
    let mut arguments = String::new();
    if let seconds @ 1.. = NEXT_TRIAL.load(Relaxed) {
        _ = write!(arguments, "{OTHER_SLOT} {TRIAL_ARGUMENT}{seconds}");
    }
    arguments
}

fn next_arguments(firmware: Firmware) -> String<1100> {
    let (typed, mut next) =
        (machine::text(&firmware, c"/chosen", c"bootargs").unwrap_or_default(), String::new());
    let once = arguments_for_once();
    let lasting =
        typed.split_whitespace().filter(|&word| word != OTHER_SLOT && !word.starts_with(TRIAL_ARGUMENT));
    once.split_whitespace().chain(lasting).for_each(|word| _ = write!(next, " {word}"));
    next
}

pub fn do_arguments_fit(firmware: Firmware) -> bool {
    next_arguments(firmware).trim_start().len() <= MOST_ARGUMENTS
}

/// Boots from the same device as this time, since the firmware's own choice may be another system.
/// OpenBIOS declines, and comes back.
pub fn through(firmware: Firmware) {
    let mut line = String::<2200>::new();
    let device = machine::text(&firmware, c"/chosen", c"bootpath").unwrap_or_default();
    _ = write!(line, "{device}{}\0", next_arguments(firmware));
    firmware.reboot(CStr::from_bytes_until_nul(line.as_bytes()).unwrap_or_default());
}
