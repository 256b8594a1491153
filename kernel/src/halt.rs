//! The ways in which the kernel ends.

use core::fmt::Display;
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicU8, Ordering};

use sunbeam_boot::cpu::without_interrupts;
use sunbeam_boot::fault::{self, Fault};
use sunbeam_boot::physical::Physical;
use sunbeam_boot::plugin;
use sunbeam_drivers::power;
use sunbeam_wire::FAULT_STATUS;

use crate::{MACHINE, console};

pub fn exit(status: u8) -> ! {
    without_interrupts(|| {
        plugin::stop();
        console::close(status);
        if let Some(switch) = MACHINE.get().and_then(|machine| machine.power) {
            // SAFETY: the device tree gave this address for the switch.
            power::switch_off(&unsafe { Physical::new(switch) });
        }
    });
    loop {
        plugin::idle();
    }
}

pub fn fail(reason: impl Display) -> ! {
    console::log(format_args!("sunbeam: {reason}"));
    exit(FAULT_STATUS)
}

/// Prints a last message, unless printing such messages is what keeps failing.
fn report(message: impl Display) {
    static REPORTS: AtomicU8 = AtomicU8::new(0);
    // SAFETY: interrupts are off, and both callers end the kernel.
    unsafe { console::seize() };
    if REPORTS.fetch_add(1, Ordering::Relaxed) < 3 {
        console::log(message);
    }
}

pub fn on_fault(fault: &Fault) -> ! {
    report(format_args!("kernel fault: {fault}"));
    exit(FAULT_STATUS)
}

#[panic_handler]
fn on_panic(panic: &PanicInfo) -> ! {
    without_interrupts(|| {
        report(format_args!("kernel {panic}"));
        fault::abort()
    })
}
