//! The 16550 of QEMU's machine. The line keeps the speed that the firmware gave it.

use super::{Port, Queue};
use crate::Registers;

const DATA: u64 = 0;
const INTERRUPT_ENABLE: u64 = 1;
const FIFO_CONTROL: u64 = 2;
const MODEM_CONTROL: u64 = 4;
const LINE_STATUS: u64 = 5;

const ON_RECEIVE: u8 = 0x01;
const ON_FIFO_EMPTY: u8 = 0x02;

const FIFOS_ON_WITH_TRIGGER_AT_14: u8 = 0xc1;
/// DTR and RTS, and OUT2, which gates the interrupt line.
const READY: u8 = 0x0b;

const DATA_READY: u8 = 0x01;
const FIFO_EMPTY: u8 = 0x20;
const ALL_SENT: u8 = 0x40;

const FIFO_SIZE: usize = 16;

pub struct Ns16550<R>(R);

impl<R: Registers> Ns16550<R> {
    pub fn new(registers: R) -> Self {
        registers.write8(FIFO_CONTROL, FIFOS_ON_WITH_TRIGGER_AT_14);
        registers.write8(MODEM_CONTROL, READY);
        registers.write8(INTERRUPT_ENABLE, ON_RECEIVE);
        Self(registers)
    }

    fn status(&self, bit: u8) -> bool {
        self.0.read8(LINE_STATUS) & bit != 0
    }
}

impl<R: Registers> Port for Ns16550<R> {
    #[inline]
    fn serve(&mut self, received: &mut Queue, unsent: &mut Queue) {
        while !received.is_full() && self.status(DATA_READY) {
            let _ = received.push_back(self.0.read8(DATA));
        }
        while !unsent.is_empty() && self.status(FIFO_EMPTY) {
            for byte in (0..FIFO_SIZE).map_while(|_| unsent.pop_front()) {
                self.0.write8(DATA, byte);
            }
        }
        let receive = if received.is_full() { 0 } else { ON_RECEIVE };
        let send = if unsent.is_empty() { 0 } else { ON_FIFO_EMPTY };
        self.0.write8(INTERRUPT_ENABLE, receive | send);
    }

    fn has_sent_all(&mut self) -> bool {
        self.status(ALL_SENT)
    }

    fn ask_for_interrupt(&mut self) {
        self.0.write8(INTERRUPT_ENABLE, ON_RECEIVE | ON_FIFO_EMPTY);
    }
}
