//! What the console runs on: the first serial port, or whatever the firmware uses.

use sunbeam_boot::firmware::{Firmware, FirmwareConsole};
use sunbeam_boot::physical::Physical;
use sunbeam_drivers::machine::{self, Machine, Serial, SerialChip};
use sunbeam_drivers::uart::{Ns16550, Port, Queue, Siemens, Zilog};
use sunbeam_wire::FRAMED_ARGUMENT;

const ARGUMENT: &str = "console=";

#[derive(Clone, Copy)]
pub enum Choice {
    Serial(Serial),
    Firmware(FirmwareConsole),
}

impl Choice {
    /// An owner looks where the firmware prints, but a program that wants frames is on the serial line.
    pub fn make(machine: &Machine, firmware: Firmware) -> Self {
        let wants_serial = || match machine.argument(ARGUMENT) {
            Some("ttya") => true,
            Some(_) => false,
            None => machine.has_argument(FRAMED_ARGUMENT) || !machine::console_is_elsewhere(&firmware),
        };
        let serial = machine.devices.serial.filter(|_| wants_serial());
        serial.map_or_else(|| Choice::Firmware(firmware.console()), Choice::Serial)
    }

    pub fn interrupt(&self) -> Option<u8> {
        match self {
            Choice::Serial(serial) => Some(serial.interrupt),
            Choice::Firmware(_) => None,
        }
    }

    pub fn open(self) -> AnyPort {
        // SAFETY: the device tree gave these addresses, and the firmware is not asked to use them again.
        let registers = |address| unsafe { Physical::new(address) };
        match self {
            Choice::Firmware(console) => AnyPort::Firmware(console),
            Choice::Serial(Serial { chip, address, .. }) => match chip {
                SerialChip::Ns16550 => AnyPort::Ns16550(Ns16550::new(registers(address))),
                SerialChip::Siemens { baud } => AnyPort::Siemens(Siemens::new(registers(address), baud)),
                SerialChip::Zilog { baud, keyboard } => {
                    keyboard.map(registers).iter().for_each(Zilog::silence);
                    AnyPort::Zilog(Zilog::new(registers(address), baud))
                }
            },
        }
    }
}

/// Not a `dyn Port`, since the console starts before the allocator.
pub enum AnyPort {
    Ns16550(Ns16550<Physical>),
    Zilog(Zilog<Physical>),
    Siemens(Siemens<Physical>),
    Firmware(FirmwareConsole),
}

impl AnyPort {
    fn any(&mut self) -> &mut dyn Port {
        match self {
            AnyPort::Ns16550(port) => port,
            AnyPort::Zilog(port) => port,
            AnyPort::Siemens(port) => port,
            AnyPort::Firmware(port) => port,
        }
    }
}

impl Port for AnyPort {
    #[inline]
    fn serve(&mut self, received: &mut Queue, unsent: &mut Queue) {
        match self {
            // Only this one is fast enough for the cost of a call to show.
            AnyPort::Ns16550(port) => port.serve(received, unsent),
            _ => self.any().serve(received, unsent),
        }
    }

    fn has_sent_all(&mut self) -> bool {
        self.any().has_sent_all()
    }

    fn ask_for_interrupt(&mut self) {
        self.any().ask_for_interrupt();
    }
}
