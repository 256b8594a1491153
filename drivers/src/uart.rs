//! An interrupt-driven 16550 serial port. The line keeps the speed that the firmware gave it.

use heapless::Deque;

use crate::Registers;

const DATA: u64 = 0;
const INTERRUPT_ENABLE: u64 = 1;
const FIFO_CONTROL: u64 = 2;
const MODEM_CONTROL: u64 = 4;
const LINE_STATUS: u64 = 5;
const SCRATCH: u64 = 7;

const ON_RECEIVE: u8 = 0x01;
const ON_FIFO_EMPTY: u8 = 0x02;

const FIFOS_ON_WITH_TRIGGER_AT_14: u8 = 0xc1;
/// DTR and RTS, and OUT2, which gates the interrupt line.
const READY: u8 = 0x0b;

const DATA_READY: u8 = 0x01;
const FIFO_EMPTY: u8 = 0x20;
const ALL_SENT: u8 = 0x40;

const FIFO_SIZE: usize = 16;
pub const QUEUE_SIZE: usize = 4096;

pub struct Uart<R> {
    registers: R,
    received: Deque<u8, QUEUE_SIZE>,
    unsent: Deque<u8, QUEUE_SIZE>,
}

impl<R: Registers> Uart<R> {
    pub fn new(registers: R) -> Self {
        registers.write8(FIFO_CONTROL, FIFOS_ON_WITH_TRIGGER_AT_14);
        registers.write8(MODEM_CONTROL, READY);
        registers.write8(INTERRUPT_ENABLE, ON_RECEIVE);
        Self { registers, received: Deque::new(), unsent: Deque::new() }
    }

    /// Moves bytes between the chip and the queues. This is the interrupt handler, and may be polled.
    pub fn serve(&mut self) {
        while !self.received.is_full() && self.status(DATA_READY) {
            let _ = self.received.push_back(self.registers.read8(DATA));
        }
        while !self.unsent.is_empty() && self.status(FIFO_EMPTY) {
            for byte in (0..FIFO_SIZE).map_while(|_| self.unsent.pop_front()) {
                self.registers.write8(DATA, byte);
            }
        }
        // While the queue is full, input waits in the chip.
        let receive = if self.received.is_full() { 0 } else { ON_RECEIVE };
        let send = if self.unsent.is_empty() { 0 } else { ON_FIFO_EMPTY };
        self.registers.write8(INTERRUPT_ENABLE, receive | send);
    }

    /// Goes to the chip and back, and changes nothing.
    pub fn touch(&self) {
        self.registers.read8(SCRATCH);
    }

    pub fn has_input(&self) -> bool {
        !self.received.is_empty()
    }

    pub fn read(&mut self) -> Option<u8> {
        let was_full = self.received.is_full();
        let byte = self.received.pop_front();
        if was_full {
            self.serve();
        }
        byte
    }

    /// Queues `bytes`, and waits only while the queue is full.
    pub fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            while self.unsent.push_back(byte).is_err() {
                self.serve();
            }
        }
        self.serve();
    }

    /// Waits until the last bit has left.
    pub fn flush(&mut self) {
        while !self.unsent.is_empty() || !self.status(ALL_SENT) {
            self.serve();
        }
    }

    fn status(&self, bit: u8) -> bool {
        self.registers.read8(LINE_STATUS) & bit != 0
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::VecDeque;
    use std::iter;

    use super::*;
    use crate::model::Model;

    /// A chip that sends one byte in the time that it takes to read its status.
    #[derive(Default)]
    struct Chip {
        incoming: VecDeque<u8>,
        fifo: VecDeque<u8>,
        sent: Vec<u8>,
        enabled: u8,
    }

    impl Chip {
        fn interrupts(&self) -> bool {
            self.enabled & ON_RECEIVE != 0 && !self.incoming.is_empty()
                || self.enabled & ON_FIFO_EMPTY != 0 && self.fifo.is_empty()
        }
    }

    impl Model for Chip {
        fn read(&mut self, offset: u64) -> u8 {
            if offset == DATA {
                return self.incoming.pop_front().unwrap();
            }
            self.sent.extend(self.fifo.pop_front());
            let ready = if self.incoming.is_empty() { 0 } else { DATA_READY };
            if self.fifo.is_empty() { ready | FIFO_EMPTY | ALL_SENT } else { ready }
        }

        fn write(&mut self, offset: u64, value: u8) {
            match offset {
                DATA => self.fifo.push_back(value),
                INTERRUPT_ENABLE => self.enabled = value,
                _ => {}
            }
            assert!(self.fifo.len() <= FIFO_SIZE);
        }
    }

    fn long_text() -> Vec<u8> {
        (0..=250).cycle().take(3 * QUEUE_SIZE).collect()
    }

    #[test]
    fn interrupts_send_what_was_queued() {
        let cell = RefCell::new(Chip::default());
        let mut uart = Uart::new(&cell);
        uart.write(&[7; 100]);
        assert!(cell.borrow().sent.len() < 100);
        for _ in 0..100 {
            (&cell).read8(LINE_STATUS);
            if cell.borrow().interrupts() {
                uart.serve();
            }
        }
        assert_eq!(cell.borrow().sent, [7; 100]);
        assert!(!cell.borrow().interrupts());
    }

    #[test]
    fn output_longer_than_the_queue_arrives_whole() {
        let chip = RefCell::new(Chip::default());
        let mut uart = Uart::new(&chip);
        uart.write(&long_text());
        uart.flush();
        assert_eq!(chip.borrow().sent, long_text());
    }

    #[test]
    fn a_full_queue_holds_input_back_without_interrupting() {
        let chip = RefCell::new(Chip { incoming: long_text().into(), ..Chip::default() });
        let mut uart = Uart::new(&chip);
        assert!(chip.borrow().interrupts());
        uart.serve();
        assert!(!chip.borrow().interrupts());
        assert_eq!(iter::from_fn(|| uart.read()).collect::<Vec<_>>(), long_text());
    }
}
