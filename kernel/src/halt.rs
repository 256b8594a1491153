//! The ways in which the kernel ends.

use core::fmt::Display;

use sunbeam_boot::cpu::{self, Tick};
use sunbeam_boot::physical::Physical;
use sunbeam_boot::plugin;
use sunbeam_drivers::power;
use sunbeam_drivers::timer::TickRegisters;
use sunbeam_wire::FAULT_STATUS;

use crate::console::port::Choice;
use crate::console::{self, PORT};
use crate::firmware::{FIRMWARE, MACHINE};
use crate::{bridge, drives, reboot};

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// Unless there is no switch, or that would wipe the last words off a screen. Then it is the prompt.
    SwitchOff,
    Reboot,
    Prompt,
}

pub fn exit(status: u8) -> ! {
    end(status, Ending::SwitchOff)
}

pub fn fail(reason: impl Display) -> ! {
    console::log(format_args!("sunbeam: {reason}"));
    exit(FAULT_STATUS)
}

pub fn end(status: u8, ending: Ending) -> ! {
    cpu::disable_interrupts();
    plugin::stop();
    let ending = if reboot::is_wanted() { Ending::Reboot } else { ending };
    console::close(status, (ending == Ending::Reboot).then(reboot::arguments_for_once).as_deref());
    let devices = &MACHINE.wait().devices;
    if let (Ending::SwitchOff, Some(switch), Choice::Serial(_)) = (ending, devices.power, PORT.wait()) {
        // SAFETY: the device tree gave this address for the switch.
        power::switch_off(&unsafe { Physical::new(switch) });
        wait_for_the_end();
    }
    let interrupts =
        [PORT.wait().interrupt(), devices.ethernet.map(|ethernet| ethernet.interrupt), drives::interrupt()];
    interrupts.into_iter().flatten().for_each(|interrupt| bridge::route(interrupt, false));
    Tick.set_compare(None);
    bridge::restart_firmware_timer();
    if ending == Ending::Reboot {
        reboot::through(*FIRMWARE.wait());
        if bridge::reset_machine() {
            wait_for_the_end();
        }
    }
    FIRMWARE.wait().exit()
}

fn wait_for_the_end() -> ! {
    loop {
        plugin::idle();
    }
}
