//! Channel A of the Zilog 8530 on SBus machines. It holds one byte to send, and three that it has received.
//!
//! A register is reached in two steps, its number and then its value, so interrupts must be off throughout.

use super::{PATIENCE, Port, Queue};
use crate::Registers;

const CHANNEL_B: u64 = 0;
const CHANNEL_A: u64 = 4;
const DATA: u64 = CHANNEL_A + 2;

/// Register 0 needs no number first. It reads as the status, and takes commands.
const BYTE_WAITS: u8 = 0x01;
const CAN_SEND: u8 = 0x04;
const NOTHING_MORE_TO_SEND: u8 = 0x28;
const FORGET_ERRORS: u8 = 0x30;
const END_INTERRUPT: u8 = 0x38;

/// Register 1, when read.
const CONDITIONS: u8 = 1;
const ALL_SENT: u8 = 0x01;
const ERRORS: u8 = 0x70;

/// Register 1, when written.
const INTERRUPTS: u8 = 1;
const ON_BUFFER_EMPTY: u8 = 0x02;
const ON_RECEIVE: u8 = 0x10;

const MASTER: u8 = 9;
const INTERRUPTS_WITHOUT_VECTOR: u8 = 0x0a;

/// The clock of 4.9152 MHz, halved by the generator, with 16 cycles to a bit.
const FASTEST_BIT_RATE: u32 = 153_600;

pub struct Zilog<R> {
    registers: R,
    interrupts: u8,
}

fn set(registers: &impl Registers, channel: u64, register: u8, value: u8) {
    registers.write8(channel, register);
    registers.write8(channel, value);
    // The bridge may hold a write back until there is a read.
    registers.read8(channel);
}

impl<R: Registers> Zilog<R> {
    /// Eight bits, no parity and one stop bit, at the nearest speed that the chip has.
    pub fn new(registers: R, baud: u32) -> Self {
        Self::silence(&registers);
        let mut chip = Zilog { registers, interrupts: ON_RECEIVE | ON_BUFFER_EMPTY };
        // The firmware's last words may be on their way.
        let _ = (0..PATIENCE).any(|_| chip.has_sent_all());
        let divisor = (FASTEST_BIT_RATE + baud / 2) / baud.max(1);
        let [.., high, low] = (divisor.clamp(2, 0xffff) - 2).to_be_bytes();
        let setup = [
            (4, 0x44),  // 16 cycles to a bit, one stop bit
            (11, 0x50), // both ways take their clock from the generator
            (12, low),
            (13, high),
            (14, 0x03), // the generator runs
            (3, 0xc1),  // receive eight bits
            (5, 0xea),  // send eight bits, with DTR and RTS
            (15, 0),    // no interrupts from the modem's lines
            (INTERRUPTS, chip.interrupts),
            (MASTER, INTERRUPTS_WITHOUT_VECTOR),
        ];
        setup.into_iter().for_each(|(register, value)| set(&chip.registers, CHANNEL_A, register, value));
        chip
    }

    /// Keeps both channels from interrupting. The keyboard's chip shares its interrupt with the console's.
    pub fn silence(registers: &R) {
        for channel in [CHANNEL_A, CHANNEL_B] {
            // A read ends any access that was left half done.
            registers.read8(channel);
            set(registers, channel, INTERRUPTS, 0);
        }
    }

    fn status(&self, bit: u8) -> bool {
        self.registers.read8(CHANNEL_A) & bit != 0
    }

    fn condition(&self, bits: u8) -> bool {
        self.registers.write8(CHANNEL_A, CONDITIONS);
        self.status(bits)
    }
}

impl<R: Registers> Port for Zilog<R> {
    fn serve(&mut self, received: &mut Queue, unsent: &mut Queue) {
        while !received.is_full() && self.status(BYTE_WAITS) {
            // An error would interrupt for ever.
            if self.condition(ERRORS) {
                self.registers.write8(CHANNEL_A, FORGET_ERRORS);
            }
            let _ = received.push_back(self.registers.read8(DATA));
        }
        // The interrupt comes as the buffer empties. Calling it off any sooner would lose the next one.
        while self.status(CAN_SEND) {
            let Some(byte) = unsent.pop_front() else {
                self.registers.write8(CHANNEL_A, NOTHING_MORE_TO_SEND);
                break;
            };
            self.registers.write8(DATA, byte);
        }
        let interrupts = ON_BUFFER_EMPTY | if received.is_full() { 0 } else { ON_RECEIVE };
        if core::mem::replace(&mut self.interrupts, interrupts) != interrupts {
            set(&self.registers, CHANNEL_A, INTERRUPTS, interrupts);
        }
        self.registers.write8(CHANNEL_A, END_INTERRUPT);
        self.registers.read8(CHANNEL_A);
    }

    fn has_sent_all(&mut self) -> bool {
        self.condition(ALL_SENT)
    }
}
