//! Sun's "Happy Meal" 10/100 Mbit/s Ethernet chip, on PCI or SBus.
//!
//! Only a frame's arrival or a failure interrupts.

#[cfg(test)]
mod model;
mod registers;
#[cfg(test)]
mod tests;
mod transceiver;

pub use registers::{Bus, Chip};
use registers::{ENABLE, global, mac, receive, transmit};
use transceiver::Transceiver;

use crate::Registers;
use crate::dma::SharedMemory;
use crate::ethernet::{BUFFER_SIZE, CRC_LENGTH, Card, LONGEST_FRAME, Mode, Ring, Stuck};

/// The vendor and the device.
pub const PCI_IDENTITY: (u16, u16) = (0x108e, 0x1001);

/// A descriptor is a word of flags and the address of a buffer.
const OWNED_BY_CHIP: u32 = 1 << 31;
const WHOLE_FRAME: u32 = 3 << 29;
const OVERFLOWED: u32 = 1 << 30;
const RECEIVED_LENGTH_SHIFT: u32 = 16;
const LENGTH_MASK: u32 = 0x3fff;

/// The chip wants rings aligned to this, and buffers to 64 bytes.
const RING_ALIGNMENT: usize = 2048;
const EMPTY_BUFFER: u32 = OWNED_BY_CHIP | (BUFFER_SIZE as u32) << RECEIVED_LENGTH_SHIFT;

/// As long as the chip allows, since a frame that finds no buffer is lost.
const INCOMING: Ring = Ring { length: 256, descriptors: 0, buffers: 2 * RING_ALIGNMENT };
const OUTGOING: Ring = Ring { length: 32, descriptors: RING_ALIGNMENT, buffers: INCOMING.end() };

pub struct Hme<R, M> {
    chip: Chip<R>,
    memory: M,
    address: [u8; 6],
    mode: Option<Mode>,
    next_incoming: usize,
    next_outgoing: usize,
}

impl<R: Registers, M: SharedMemory> Hme<R, M> {
    pub fn new(chip: Chip<R>, memory: M, address: [u8; 6]) -> Result<Self, Stuck> {
        let mut hme = Hme { chip, memory, address, mode: None, next_incoming: 0, next_outgoing: 0 };
        hme.stop_transfers();
        // The MAC runs on the transceiver's clocks, which the firmware may have left stopped.
        Transceiver(&hme.chip).reset()?;
        hme.restart()?;
        Transceiver(&hme.chip).start_negotiating()?;
        Ok(hme)
    }

    /// A chip that never says that a reset is over often works all the same, so none is waited for for long.
    fn stop_transfers(&self) {
        let chip = &self.chip;
        chip.set(global::MASKED, !0);
        chip.set(global::RESET, global::RESET_BOTH_WAYS);
        _ = chip.wait(global::RESET, global::RESET_BOTH_WAYS, 0);
    }

    fn reset(&self) {
        self.stop_transfers();
        for register in [mac::TRANSMIT_RESET, mac::RECEIVE_RESET] {
            self.chip.set(register, 0);
            _ = self.chip.wait(register, 1, 0);
        }
        self.chip.acknowledge();
    }

    /// Some chips take only part of a write to this register. It is written twice, and again if it reads wrong.
    fn start_receiving(&self) {
        const TRIES: usize = 4;
        let (chip, config) =
            (&self.chip, (INCOMING.length / 32).ilog2() << receive::RING_SIZE_SHIFT | ENABLE);
        _ = (0..TRIES).find(|&earlier| {
            chip.set(receive::CONFIG, config);
            chip.get(receive::CONFIG) == config && earlier > 0
        });
    }

    fn clear_ring(&self, ring: &Ring, flags: u32) {
        for index in 0..ring.length {
            let buffer = self.device_address(ring.buffer(index));
            self.memory.store(ring.descriptor(index) + 4, self.chip.bus.order(buffer));
            self.set_flags(ring, index, flags);
        }
    }

    /// Which frames the chip takes: those for its address, broadcasts, and those for any group.
    fn describe_frames(&self) {
        let chip = &self.chip;
        let pairs = [0, 2, 4].map(|at| u32::from(self.address[at]) << 8 | u32::from(self.address[at + 1]));
        mac::ADDRESS.into_iter().zip(pairs).for_each(|(register, pair)| chip.set(register, pair));
        mac::GROUP_FILTER.into_iter().for_each(|register| chip.set(register, 0xffff));
        chip.set(mac::BACKOFF_SEED, pairs[2] & 0x3ff);
        for register in [mac::LONGEST_SENT, mac::LONGEST_RECEIVED] {
            chip.set(register, (LONGEST_FRAME + CRC_LENGTH) as u32);
        }
    }

    fn describe_rings(&self) {
        let (chip, incoming) = (&self.chip, self.device_address(INCOMING.descriptors));
        chip.set(transmit::RING, self.device_address(OUTGOING.descriptors));
        chip.set(transmit::RING_SIZE, (OUTGOING.length / 16 - 1) as u32);
        chip.set(receive::RING, incoming);
        // Some chips lose a write to this register if its parity is odd.
        if chip.get(receive::RING) != incoming {
            chip.set(receive::RING, incoming | receive::SPARE_RING_BIT);
        }
    }

    /// The transmitter must have come to rest before its configuration changes.
    fn set_duplex(&self) -> Result<(), Stuck> {
        let chip = &self.chip;
        chip.set(mac::TRANSMIT_CONFIG, chip.get(mac::TRANSMIT_CONFIG) & !ENABLE);
        chip.wait(mac::TRANSMIT_CONFIG, ENABLE, 0)?;
        let duplex = if self.mode.is_some_and(|mode| mode.is_full_duplex) { mac::FULL_DUPLEX } else { 0 };
        chip.set(mac::TRANSMIT_CONFIG, duplex);
        chip.set(mac::TRANSMIT_CONFIG, duplex | ENABLE);
        Ok(())
    }

    /// The flags of a descriptor that the chip is done with, in the bus's order.
    #[inline]
    fn returned_flags(&self, ring: &Ring, index: usize) -> Option<u32> {
        let flags = self.memory.load(ring.descriptor(index));
        (flags & self.chip.bus.order(OWNED_BY_CHIP) == 0).then_some(flags)
    }

    #[inline]
    fn set_flags(&self, ring: &Ring, index: usize, flags: u32) {
        self.memory.store(ring.descriptor(index), self.chip.bus.order(flags));
    }

    fn device_address(&self, offset: usize) -> u32 {
        self.memory.device_address() + offset as u32
    }
}

impl<R: Registers, M: SharedMemory> Card for Hme<R, M> {
    const MEMORY_SIZE: usize = OUTGOING.end();

    /// In the order that the chip's manual gives.
    fn restart(&mut self) -> Result<(), Stuck> {
        self.reset();
        (self.next_incoming, self.next_outgoing) = (0, 0);
        self.clear_ring(&INCOMING, EMPTY_BUFFER);
        self.clear_ring(&OUTGOING, 0);
        self.memory.drain();
        self.describe_frames();
        self.describe_rings();

        let chip = &self.chip;
        chip.set(
            global::CONFIG,
            if chip.bus == Bus::Pci { global::BURSTS_OF_64 } else { global::BURSTS_OF_32 },
        );
        chip.set(global::MASKED, !(global::RECEIVED | global::FAILURES));
        chip.set(transmit::CONFIG, chip.get(transmit::CONFIG) | ENABLE);
        self.start_receiving();
        chip.set(mac::INTERFACE, ENABLE);
        chip.set(mac::RECEIVE_CONFIG, mac::FILTER_GROUPS | mac::REJECT_OWN_FRAMES | ENABLE);
        self.set_duplex()
    }

    /// Asking the transceiver takes some 100 µs.
    fn check_link(&mut self) -> Result<Option<Mode>, Stuck> {
        let mode = Transceiver(&self.chip).mode()?;
        if core::mem::replace(&mut self.mode, mode) != mode {
            self.set_duplex()?;
        }
        Ok(mode)
    }

    #[inline]
    fn receive(&mut self, room: &mut [u8]) -> Option<usize> {
        // A flood of bad frames must not keep the caller here.
        for _ in 0..INCOMING.length {
            let index = self.next_incoming;
            let flags = self.chip.bus.order(self.returned_flags(&INCOMING, index)?);
            let length = (flags >> RECEIVED_LENGTH_SHIFT & LENGTH_MASK) as usize;
            let is_sound = flags & OVERFLOWED == 0 && length <= LONGEST_FRAME.min(room.len());
            if is_sound {
                self.memory.read(INCOMING.buffer(index), &mut room[..length]);
            }
            self.set_flags(&INCOMING, index, EMPTY_BUFFER);
            self.next_incoming = (index + 1) % INCOMING.length;
            if is_sound {
                return Some(length);
            }
        }
        None
    }

    #[inline]
    fn can_transmit(&self) -> bool {
        self.mode.is_some() && self.returned_flags(&OUTGOING, self.next_outgoing).is_some()
    }

    #[inline]
    fn transmit(&mut self, frame: &[u8]) {
        if frame.len() > LONGEST_FRAME || !self.can_transmit() {
            return;
        }
        let index = self.next_outgoing;
        let length = OUTGOING.fill(&self.memory, index, frame);
        self.set_flags(&OUTGOING, index, OWNED_BY_CHIP | WHOLE_FRAME | length as u32);
        self.memory.drain();
        self.chip.set(transmit::KICK, 1);
        self.next_outgoing = (index + 1) % OUTGOING.length;
    }
}
