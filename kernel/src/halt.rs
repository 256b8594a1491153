//! The ways in which the kernel ends.

use core::fmt::Display;
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicU8, Ordering};

use sunbeam_boot::cpu::{self, Tick, without_interrupts};
use sunbeam_boot::fault::{self, Fault};
use sunbeam_boot::physical::Physical;
use sunbeam_boot::plugin;
use sunbeam_drivers::power;
use sunbeam_drivers::timer::TickRegisters;
use sunbeam_wire::FAULT_STATUS;

use crate::console::port::Choice;
use crate::{FIRMWARE, MACHINE, PORT, bridge, console};

/// Switches off, unless there is no switch or that would wipe the last words off a screen. Then it leaves for
/// the firmware's prompt.
pub fn exit(status: u8) -> ! {
    cpu::disable_interrupts();
    plugin::stop();
    console::close(status);
    let devices = &MACHINE.wait().devices;
    if let (Some(switch), Choice::Serial(_)) = (devices.power, PORT.wait()) {
        // SAFETY: the device tree gave this address for the switch.
        power::switch_off(&unsafe { Physical::new(switch) });
        loop {
            plugin::idle();
        }
    }
    let interrupts = [PORT.wait().interrupt(), devices.ethernet.map(|ethernet| ethernet.interrupt)];
    interrupts.into_iter().flatten().for_each(|interrupt| bridge::route(interrupt, false));
    Tick.set_compare(None);
    FIRMWARE.wait().exit()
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
