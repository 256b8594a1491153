//! A model of the chip that insists on what QEMU's does not: alignment, enables, resets that take time,
//! a link that must be negotiated, and the matching duplex. It spells out its numbers, so as to check the driver's.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{Bus, Hme};
use crate::Registers;
use crate::dma::SharedMemory;
use crate::ethernet::Card;

/// Its parity is odd.
const MEMORY_START: u32 = 0xc000_2000;
const OWN: u32 = 1 << 31;

pub struct Model {
    bus: Bus,
    registers: HashMap<u64, u32>,
    /// What a register will hold after so many more reads.
    delayed: HashMap<u64, (u32, u32)>,
    memory: Vec<u8>,
    is_drained: bool,
    next: [u32; 2],
    transceiver: [u16; 32],
    /// How many more reads the transceiver's reset takes, once one has been asked for.
    resetting: Option<u8>,
    link_was_lost: bool,
    partner: Option<u16>,
    has_failed: bool,
    pub is_dead: bool,
    pub loses_odd_parity: bool,
    /// Resets are done, but go on reading as busy.
    pub never_ends_a_reset: bool,
    /// So many more writes to the receive configuration lose a bit.
    pub damaged_writes: u8,
}

/// A DP83840, which is isolated.
fn transceiver_after_reset() -> [u16; 32] {
    let mut registers = [0; 32];
    registers[..4].copy_from_slice(&[0x0400, 0x7809, 0x2000, 0x5c01]);
    registers[0x17] = 0x8040;
    registers
}

impl Model {
    pub fn new(bus: Bus) -> RefCell<Model> {
        RefCell::new(Model {
            bus,
            // As the firmware may leave it: with a transmit threshold, and stale news.
            registers: HashMap::from([(0x2004, 0x3fe), (0x100, 1 << 26), (0x6340, 0xffff)]),
            delayed: HashMap::new(),
            memory: vec![0xa5; Hme::<Slot, Slot>::MEMORY_SIZE],
            is_drained: true,
            next: [0; 2],
            transceiver: transceiver_after_reset(),
            resetting: None,
            link_was_lost: false,
            partner: None,
            has_failed: false,
            is_dead: false,
            loses_odd_parity: false,
            never_ends_a_reset: false,
            damaged_writes: 0,
        })
    }

    /// Plugs in a cable whose other end makes this offer, or unplugs it.
    pub fn plug(&mut self, partner: Option<u16>) {
        self.link_was_lost = true;
        self.partner = partner.filter(|_| self.transceiver[0] == 0x1000);
    }

    pub fn fail(&mut self) {
        self.has_failed = true;
        self.raise(1 << 18);
    }

    pub fn interrupts(&self) -> bool {
        self.get(0x100) & !self.get(0x104) != 0
    }

    /// A frame comes down the cable.
    pub fn arrive(&mut self, frame: &[u8]) {
        let own = [0x6320, 0x631c, 0x6318].map(|register| (self.get(register) as u16).to_be_bytes());
        let is_group = frame[0] & 1 == 1 && (0..4).any(|index| self.get(0x6340 + 4 * index) != 0);
        let is_wanted = frame[..6] == *own.as_flattened() || frame[..6] == [0xff; 6] || is_group;
        if !is_wanted || !self.runs(&[0x4000, 0x630c]) {
            return;
        }
        let length = 32 << (self.get(0x4000) >> 9 & 3);
        let Some((descriptor, flags, buffer)) = self.take_descriptor(0, self.get(0x4004) & !4, length) else {
            return self.raise(1 << 17);
        };
        assert_eq!(buffer % 64, 0);
        let kept = frame.len().min(flags as usize >> 16 & 0x3fff);
        self.bytes(buffer, kept).copy_from_slice(&frame[..kept]);
        self.set_word(descriptor, u32::from(kept < frame.len()) << 30 | (kept as u32) << 16 | 0xbeef);
        self.raise(1 << 16);
    }

    /// Lets the transmitter work, and gives the frames that reach the cable's other end.
    pub fn depart(&mut self) -> Vec<Vec<u8>> {
        let mut frames = Vec::new();
        if self.registers.insert(0x2000, 0) != Some(1) || !self.runs(&[0x2004, 0x620c, 0x6000]) {
            return frames;
        }
        assert_eq!(self.get(0x2004), 0x3ff, "the threshold must stay");
        let common = self.transceiver[4] & self.partner.unwrap();
        let is_full_duplex = common & 0x100 != 0 || common & 0xc0 == 0x40;
        assert_eq!(self.get(0x620c) & 0x200 != 0, is_full_duplex);
        let length = (self.get(0x202c) + 1) * 16;
        while let Some((descriptor, flags, buffer)) = self.take_descriptor(1, self.get(0x2008), length) {
            assert_eq!(flags >> 14, 7 << 15);
            assert!(flags & 0x3fff <= self.get(0x6230) - 4);
            frames.push(self.bytes(buffer, flags as usize & 0x3fff).to_vec());
            self.set_word(descriptor, flags & !OWN);
            self.raise(3 << 24);
        }
        frames
    }

    fn take_descriptor(&mut self, ring: usize, start: u32, length: u32) -> Option<(u32, u32, u32)> {
        assert_eq!(start % 2048, 0);
        let descriptor = start + 8 * self.next[ring];
        let flags = Some(self.word(descriptor)).filter(|flags| flags & OWN != 0)?;
        self.next[ring] = (self.next[ring] + 1) % length;
        Some((descriptor, flags, self.word(descriptor + 4)))
    }

    fn runs(&self, configurations: &[u64]) -> bool {
        let is_enabled = configurations.iter().all(|&register| self.get(register) & 1 == 1);
        is_enabled && self.partner.is_some() && !self.has_failed && self.transceiver[0x17] == 0x8060
    }

    fn get(&self, register: u64) -> u32 {
        self.registers.get(&register).copied().unwrap_or(0)
    }

    fn raise(&mut self, status: u32) {
        self.registers.insert(0x100, self.get(0x100) | status);
    }

    fn bytes(&mut self, address: u32, length: usize) -> &mut [u8] {
        &mut self.memory[(address - MEMORY_START) as usize..][..length]
    }

    fn word(&mut self, address: u32) -> u32 {
        let bytes = self.bytes(address, 4).try_into().unwrap();
        self.decode(bytes)
    }

    fn set_word(&mut self, address: u32, word: u32) {
        let bytes = self.encode(word);
        self.bytes(address, 4).copy_from_slice(&bytes);
    }

    fn decode(&self, bytes: [u8; 4]) -> u32 {
        if self.bus == Bus::Pci { u32::from_le_bytes(bytes) } else { u32::from_be_bytes(bytes) }
    }

    fn encode(&self, word: u32) -> [u8; 4] {
        if self.bus == Bus::Pci { word.to_le_bytes() } else { word.to_be_bytes() }
    }

    fn read_register(&mut self, register: u64) -> u32 {
        match self.delayed.remove(&register) {
            Some((0, value)) if !self.is_dead => _ = self.registers.insert(register, value),
            Some((reads, value)) => _ = self.delayed.insert(register, (reads.saturating_sub(1), value)),
            None => {}
        }
        if register == 0x100 { self.registers.remove(&register).unwrap_or(0) } else { self.get(register) }
    }

    fn write_register(&mut self, register: u64, value: u32) {
        assert!(self.delayed.is_empty() || self.is_dead, "the chip is busy");
        let end_of_reset = (!self.never_ends_a_reset).then_some(0);
        let (now, later) = match register {
            0 => {
                (self.next, self.has_failed) = ([0; 2], false);
                self.registers.extend([(0x2004, self.get(0x2004) & !1), (0x4000, 0), (0x4004, 0)]);
                (value, end_of_reset)
            }
            0x6208 | 0x6308 => {
                assert!(
                    self.resetting == Some(0) && self.transceiver[0] & 0x400 == 0,
                    "the MAC has no clock"
                );
                self.registers.insert(register + 4, 0);
                (1, end_of_reset)
            }
            0x4000 if self.damaged_writes > 0 => {
                self.damaged_writes -= 1;
                (value & !0x200, None)
            }
            0x620c if self.get(register) & 1 == 1 => {
                assert_eq!(value | 1, self.get(register), "the transmitter is running");
                (value | 1, Some(value))
            }
            0x4004 if self.loses_odd_parity && value.count_ones() % 2 == 1 => return,
            0x700c => (value, Some(1 << 16 | u32::from(self.manage(value)))),
            _ => (value, None),
        };
        assert!(self.is_drained || ![0x2000, 0x4000].contains(&register), "descriptors are on their way");
        self.registers.insert(register, now);
        self.delayed.extend(later.map(|value| (register, (3, value))));
    }

    fn manage(&mut self, frame: u32) -> u16 {
        let (register, value) = (frame as usize >> 18 & 0x1f, frame as u16);
        match (frame & 0xff83_0000, register) {
            (command, _) if let Some(reads @ 1..) = &mut self.resetting => {
                assert_eq!((command, register), (0x6082_0000, 0), "the transceiver is being reset");
                *reads -= 1;
                return 0x8000;
            }
            (0x5082_0000, 0) if value & 0x8000 != 0 => {
                (self.transceiver, self.resetting, self.partner) = (transceiver_after_reset(), Some(3), None)
            }
            (0x6082_0000, 1) => {
                let is_up = !std::mem::take(&mut self.link_was_lost) && self.partner.is_some();
                return self.transceiver[1] | if is_up { 0x24 } else { 0 };
            }
            (0x6082_0000, 5) => return self.partner.unwrap_or(0),
            (0x6082_0000, _) => {}
            (0x5082_0000, 0) => (self.transceiver[0], self.partner) = (value & !0x200, None),
            (0x5082_0000, _) => self.transceiver[register] = value,
            _ => panic!("no transceiver answers {frame:x}"),
        }
        self.transceiver[register]
    }
}

/// The chip, as the processor reaches it.
#[derive(Clone, Copy)]
pub struct Slot<'m>(pub &'m RefCell<Model>);

impl Registers for Slot<'_> {
    fn read32(&self, offset: u64) -> u32 {
        let mut model = self.0.borrow_mut();
        let value = model.read_register(offset);
        u32::from_be_bytes(model.encode(value))
    }

    fn write32(&self, offset: u64, value: u32) {
        let mut model = self.0.borrow_mut();
        let value = model.decode(value.to_be_bytes());
        model.write_register(offset, value);
    }

    fn read8(&self, _: u64) -> u8 {
        unreachable!("the registers are words")
    }

    fn write8(&self, _: u64, _: u8) {
        unreachable!("the registers are words")
    }
}

impl SharedMemory for Slot<'_> {
    fn device_address(&self) -> u32 {
        MEMORY_START
    }

    fn load(&self, offset: usize) -> u32 {
        u32::from_be_bytes(*self.0.borrow().memory[offset..].first_chunk().unwrap())
    }

    fn store(&self, offset: usize, word: u32) {
        self.write(offset, &word.to_be_bytes());
    }

    fn read(&self, offset: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.0.borrow().memory[offset..][..bytes.len()]);
    }

    fn write(&self, offset: usize, bytes: &[u8]) {
        let mut model = self.0.borrow_mut();
        model.memory[offset..][..bytes.len()].copy_from_slice(bytes);
        model.is_drained = false;
    }

    fn drain(&self) {
        self.0.borrow_mut().is_drained = true;
    }
}
