//! Interrupt-driven serial ports: a queue each way, in front of one of three chips.

mod ns16550;
mod siemens;
mod zilog;

use heapless::Deque;
pub use ns16550::Ns16550;
pub use siemens::Siemens;
pub use zilog::Zilog;

pub const QUEUE_SIZE: usize = 4096;
pub type Queue = Deque<u8, QUEUE_SIZE>;

/// A read takes about a microsecond, so this many outlast a few bytes at 300 baud.
const PATIENCE: usize = 100_000;

pub trait Port {
    /// Moves what bytes it can, and arranges an interrupt for when it can move more. While `received` is
    /// full, input waits in the chip.
    fn serve(&mut self, received: &mut Queue, unsent: &mut Queue);

    /// Whether the last bit has left.
    fn has_sent_all(&mut self) -> bool;

    /// Makes sure of an interrupt after a write, on a chip that may have had no need for one.
    fn ask_for_interrupt(&mut self) {}
}

pub struct Uart<P> {
    pub port: P,
    received: Queue,
    unsent: Queue,
}

impl<P: Port> Uart<P> {
    pub fn new(port: P) -> Self {
        Self { port, received: Deque::new(), unsent: Deque::new() }
    }

    /// This is the interrupt handler, and may be polled.
    pub fn serve(&mut self) {
        self.port.serve(&mut self.received, &mut self.unsent);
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
        while !self.unsent.is_empty() || !self.port.has_sent_all() {
            self.serve();
        }
    }
}

#[cfg(test)]
mod tests;
