//! Channel A of the Siemens SAB82532 in the Ultra 5 and 10. It passes bytes in pools of up to 32.

use super::{PATIENCE, Port, Queue};
use crate::Registers;

const POOL_SIZE: u8 = 32;
const CHANNEL_B: u64 = 0x40;

const STATUS: u64 = 0x20;
const CAN_FILL_POOL: u8 = 0x40;
const IS_BUSY: u8 = 0x04 | 0x08;

const COMMAND: u64 = 0x20;
const RELEASE_POOL: u8 = 0x80;
const RESET_RECEIVER: u8 = 0x40;
const CLOSE_POOL: u8 = 0x20;
const SEND_POOL: u8 = 0x08;
const RESET_TRANSMITTER: u8 = 0x01;

const RECEIVED_COUNT: u64 = 0x2a;
const CONFIGURATION: u64 = 0x2c;
const CLOCKED_AND_ASYNCHRONOUS: u8 = 0x43;
const POWER: u8 = 0x80;

/// Reading one of these two clears it. Writing it masks events.
const RECEIVE_EVENTS: u64 = 0x3a;
const POOL_CLOSED: u8 = 0x80;
const LINE_FELL_SILENT: u8 = 0x40;
const OVERFLOWED: u8 = 0x02;
const POOL_FULL: u8 = 0x01;
const SEND_EVENTS: u64 = 0x3b;
const ALL_SENT: u8 = 0x20;
const POOL_FREE: u8 = 0x01;

/// The clock of 29.4912 MHz, with 16 cycles to a bit.
const FASTEST_BIT_RATE: u32 = 1_843_200;

pub struct Siemens<R> {
    registers: R,
    /// The bytes of the received pool that are still in the chip.
    waiting: u8,
    is_sending: bool,
}

/// The chip divides its clock by up to 64, and then by a power of two, which must not be 1.
fn speed_code(baud: u32) -> u32 {
    let divisor = FASTEST_BIT_RATE / baud.clamp(50, FASTEST_BIT_RATE / 2);
    let shift = divisor.ilog2().saturating_sub(5).max(1);
    shift << 6 | (divisor.div_ceil(1 << shift) - 1)
}

impl<R: Registers> Siemens<R> {
    /// Eight bits, no parity and one stop bit, at the nearest speed that the chip has.
    pub fn new(registers: R, baud: u32) -> Self {
        let chip = Siemens { registers, waiting: 0, is_sending: false };
        let speed = speed_code(baud);
        let setup = [
            (CONFIGURATION, 0),
            (CONFIGURATION, CLOCKED_AND_ASYNCHRONOUS),
            (0x2d, 0x1f),                             // 16 cycles to a bit, from the generator
            (0x2e, 0x38 | (speed >> 2) as u8 & 0xc0), // the generator divides
            (0x2f, 0),
            (0x3f, 0xc0), // in the way of `speed_code`
            (0x34, speed as u8),
            (0x27, 0),    // eight bits, no parity, one stop bit
            (0x22, 0x2c), // receive, raise RTS, and ignore CTS
            (0x28, 0x4c), // whole pools, with no status between the bytes
            (0x39, 0x01), // the interrupt line is active when low
            (0x3d, 0xff), // no interrupts from the parallel port
            (CHANNEL_B + RECEIVE_EVENTS, 0xff),
            (CHANNEL_B + SEND_EVENTS, 0xff),
            (RECEIVE_EVENTS, !(POOL_CLOSED | LINE_FELL_SILENT | OVERFLOWED | POOL_FULL)),
            (SEND_EVENTS, !(ALL_SENT | POOL_FREE)),
            (CONFIGURATION, CLOCKED_AND_ASYNCHRONOUS | POWER),
        ];
        chip.wait();
        setup.into_iter().for_each(|(register, value)| chip.registers.write8(register, value));
        chip.command(RESET_RECEIVER | RESET_TRANSMITTER);
        chip.registers.read8(RECEIVE_EVENTS);
        chip
    }

    fn wait(&self) {
        let _ = (0..PATIENCE).any(|_| self.registers.read8(STATUS) & IS_BUSY == 0);
    }

    /// Returns once the chip has carried it out.
    fn command(&self, command: u8) {
        self.registers.write8(COMMAND, command);
        self.wait();
    }

    fn receive(&mut self, received: &mut Queue) {
        let events = self.registers.read8(RECEIVE_EVENTS);
        let had_pool = self.waiting > 0;
        if events & POOL_FULL != 0 {
            self.waiting = POOL_SIZE;
        } else if events & POOL_CLOSED != 0 {
            self.waiting = self.registers.read8(RECEIVED_COUNT) % POOL_SIZE;
        }
        while self.waiting > 0 && !received.is_full() {
            let _ = received.push_back(self.registers.read8(0));
            self.waiting -= 1;
        }
        if self.waiting > 0 {
            return;
        }
        if had_pool || events & (POOL_FULL | POOL_CLOSED | OVERFLOWED) != 0 {
            self.command(RELEASE_POOL);
        }
        // While a pool was held, the news of silence may have come and gone.
        if had_pool || events & LINE_FELL_SILENT != 0 {
            self.command(CLOSE_POOL);
        }
    }
}

impl<R: Registers> Port for Siemens<R> {
    fn serve(&mut self, received: &mut Queue, unsent: &mut Queue) {
        self.receive(received);
        self.is_sending &= self.registers.read8(SEND_EVENTS) & ALL_SENT == 0;
        while !unsent.is_empty() && self.registers.read8(STATUS) & CAN_FILL_POOL != 0 {
            for offset in 0..POOL_SIZE {
                let Some(byte) = unsent.pop_front() else { break };
                self.registers.write8(offset.into(), byte);
            }
            self.command(SEND_POOL);
            // The end of the pool before this one is old news now.
            self.registers.read8(SEND_EVENTS);
            self.is_sending = true;
        }
    }

    fn has_sent_all(&mut self) -> bool {
        !self.is_sending
    }
}
