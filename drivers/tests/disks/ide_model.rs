//! A CMD646 with its disks. A command ends only while the driver waits.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use sunbeam_drivers::Registers;
use sunbeam_drivers::disk::Clock;
use sunbeam_drivers::ide::{Chip, MEMORY_SIZE};
use sunbeam_drivers::pci::Function;

use crate::{Platter, Ram};

/// An Ultra 5's, which are not QEMU's.
const BASES: [u32; 5] = [0xc0_0000, 0xc0_0008, 0xc0_0010, 0xc0_0018, 0xc0_0020];
const IDLE: u8 = 0x50;

/// What befalls the next transfer or flush.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    Hang,
    LostInterrupt,
    /// With this in the error register.
    Error(u8),
    DeviceFault,
    BusError,
    StopsShort,
}

#[derive(Default)]
pub struct Device {
    /// Empty for an ATAPI device.
    pub words: Vec<u16>,
    pub platter: Platter,
    pub ready_at: u64,
    pub keeps_cache_on: bool,
    pub commands: Vec<u8>,
    pub dma_mode: Option<u8>,
    pub is_cache_off: bool,
}

impl Device {
    pub fn disk(sectors: u64) -> Self {
        let mut words = vec![0; 256];
        let name = format!("{:40}", " Model\x1b 9").into_bytes();
        words.splice(27..47, name.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)));
        let (near, commands) = (sectors.min(0xfff_ffff), if sectors >> 28 > 0 { 0x7400 } else { 0x5000 });
        for (at, word) in [(49, 0x300), (60, near), (61, near >> 16), (63, 7), (82, 0x20), (83, commands)] {
            words[at] = word as u16;
        }
        words.splice(100..103, [0, 16, 32].map(|shift| (sectors >> shift) as u16));
        Device { words, ..Device::default() }
    }
}

#[derive(Default)]
struct Cable {
    /// The last two values of each register.
    task: [[u8; 2]; 8],
    status: u8,
    error: u8,
    command: Option<u8>,
    data: VecDeque<u16>,
    is_asking: bool,
    master: [u8; 8],
}

pub struct Model {
    pub ram: Ram,
    pub now: Cell<u64>,
    pub devices: RefCell<[Option<Device>; 4]>,
    pub mishaps: RefCell<VecDeque<Mishap>>,
    pub resets: Cell<usize>,
    /// What a cable with nothing on it reads as. `None` is the last value written.
    pub floating: Option<u8>,
    last_written: Cell<u8>,
    configuration: RefCell<[u8; 256]>,
    cables: RefCell<[Cable; 2]>,
    read_mode: Cell<u8>,
}

#[derive(Clone, Copy)]
pub enum Space<'m> {
    Configuration(&'m Model),
    Io(&'m Model),
}

impl Model {
    /// As the firmware may leave it: with interrupts blocked, and Ultra DMA on.
    pub fn new(devices: [Option<Device>; 4]) -> Self {
        let mut configuration = [0; 256];
        configuration[0x10..0x24].copy_from_slice(BASES.map(|base| (base | 1).to_le_bytes()).as_flattened());
        let cable = || Cable { status: IDLE, master: [0, 0, 4, 3, 0, 0, 0, 0], ..Cable::default() };
        Model {
            ram: Ram::new(MEMORY_SIZE),
            now: Cell::new(0),
            devices: RefCell::new(devices),
            mishaps: RefCell::default(),
            resets: Cell::new(0),
            floating: None,
            last_written: Cell::new(0),
            configuration: RefCell::new(configuration),
            cables: RefCell::new([cable(), cable()]),
            read_mode: Cell::new(0x30),
        }
    }

    pub fn chip(&self) -> Chip<Space<'_>> {
        Chip::new(&Function(Space::Configuration(self)), Space::Io(self))
    }

    /// Ends the cable's command, if it can end.
    fn advance(&self, index: usize) -> Option<()> {
        let (cable, devices) = (&mut self.cables.borrow_mut()[index], &mut self.devices.borrow_mut());
        let unit = 2 * index + usize::from(cable.task[6][0] >> 4 & 1);
        let (code, device) = (cable.command?, devices[unit].as_mut()?);
        let mishap = (![0xec, 0xef].contains(&code)).then(|| self.mishaps.borrow_mut().pop_front()).flatten();
        cable.command = None;
        (cable.status, cable.error) = match (mishap, code, cable.task[1][0]) {
            (Some(Mishap::Hang), ..) => return None,
            (Some(Mishap::Error(error)), ..) => (0x51, error),
            (Some(Mishap::DeviceFault), ..) => (0x70, 0),
            (Some(Mishap::StopsShort), ..) => (IDLE, 0),
            (Some(Mishap::BusError), ..) => {
                cable.master[2] = cable.master[2] & !1 | 2;
                return None;
            }
            _ if device.words.is_empty() => (0x41, 4),
            (_, 0xec, _) => {
                cable.data = device.words.clone().into();
                (0x58, 0)
            }
            (_, 0xef, 0x82) if device.keeps_cache_on => (0x51, 4),
            (_, 0xef, feature) => {
                match feature {
                    3 => device.dma_mode = Some(cable.task[2][0] - 0x20),
                    _ => device.is_cache_off = feature == 0x82,
                }
                (IDLE, 0)
            }
            (_, 0xe7 | 0xea, _) => {
                device.platter.flush();
                (IDLE, 0)
            }
            _ => {
                self.transfer(cable, device, unit, code);
                (IDLE, 0)
            }
        };
        cable.master[2] |= 4;
        if mishap != Some(Mishap::LostInterrupt) {
            cable.is_asking = true;
            self.read_mode.set(self.read_mode.get() | 4 << index);
        }
        Some(())
    }

    fn transfer(&self, cable: &mut Cable, device: &mut Device, unit: usize, code: u8) {
        let (task, configuration) = (cable.task.map(|pair| pair.map(u64::from)), self.configuration.borrow());
        let mode = device.dma_mode.expect("the disk has been told its mode");
        assert_eq!(configuration[[0x54, 0x56, 0x58, 0x5b][unit]], [0x87, 0x32, 0x3f][usize::from(mode)]);
        assert!(
            device.words[63] >> mode == 1 && cable.master[3] >> (unit % 2) & 1 == 0 && task[6][0] & 0x40 != 0
        );
        let address = |half: usize| task[3][half] | task[4][half] << 8 | task[5][half] << 16;
        let (sector, count) = match code {
            0xc8 | 0xca => (address(0) | (task[6][0] & 0xf) << 24, (task[2][0] + 255) % 256 + 1),
            0x25 | 0x35 if device.words[83] & 0x400 != 0 => {
                (address(0) | address(1) << 24, task[2][0] | task[2][1] << 8)
            }
            _ => panic!("command {code:#x}"),
        };
        let is_read = [0xc8, 0x25].contains(&code);
        assert_eq!((cable.master[0], configuration[4] & 4), (if is_read { 9 } else { 1 }, 4));

        let (mut table, mut regions) = (u32::from_le_bytes(*cable.master.last_chunk().unwrap()), Vec::new());
        loop {
            let [start, size] =
                [0, 4].map(|at| u32::from_le_bytes(self.ram.fetch(table + at, 4).try_into().unwrap()));
            assert!(start % 0x10000 + size % 0x10000 <= 0x10000);
            regions.push((start, size as usize % 0x10000));
            table += 8;
            if size >> 31 == 1 {
                break;
            }
        }
        assert_eq!(regions.iter().map(|(_, size)| size).sum::<usize>(), count as usize * 512);
        let mut at = sector;
        for (start, size) in regions {
            match is_read {
                true => self.ram.deliver(start, &device.platter.read(at, size / 512)),
                false => device.platter.write(at, &self.ram.fetch(start, size)),
            }
            at += size as u64 / 512;
        }
        if device.is_cache_off {
            device.platter.flush();
        }
        cable.master[2] &= !1;
    }

    /// The cable, and the register: 0 to 7 of the command block, 8 for the control block, then the bus master's.
    fn decode(&self, address: u64) -> (usize, usize) {
        let (offset, configuration) = ((address - u64::from(BASES[0])) as usize, self.configuration.borrow());
        let (index, register) = match offset % 16 {
            _ if offset >= 32 => ((offset - 32) / 8, 9 + offset % 8),
            10 => (offset / 16, 8),
            register @ ..8 => (offset / 16, register),
            _ => panic!("no register at {address:#x}"),
        };
        assert!(configuration[4] & 1 == 1 && (index == 0 || configuration[0x51] & 8 != 0));
        (index, register)
    }

    fn read(&self, address: u64) -> u8 {
        let (index, register) = self.decode(address);
        let (cable, devices) =
            (&mut self.cables.borrow_mut()[index], &self.devices.borrow()[2 * index..][..2]);
        let selected = &devices[usize::from(cable.task[6][0] >> 4 & 1)];
        cable.is_asking &= register != 7;
        match (register, selected) {
            (10, _) => self.read_mode.get(),
            (9.., _) => cable.master[register - 9],
            _ if devices.iter().all(Option::is_none) => self.floating.unwrap_or(self.last_written.get()),
            (7 | 8, None) => 0,
            (_, Some(device)) if self.now.get() < device.ready_at => 0x80,
            (7 | 8, _) => cable.status,
            (1, _) => cable.error,
            _ => cable.task[register][0],
        }
    }

    fn write(&self, address: u64, value: u8) {
        let (index, register) = self.decode(address);
        let (cable, devices) =
            (&mut self.cables.borrow_mut()[index], &mut self.devices.borrow_mut()[2 * index..][..2]);
        self.last_written.set(value);
        match register {
            8 if value & 4 != 0 => {
                assert_eq!(cable.master[0] & 1, 0);
                *cable = Cable { status: IDLE, master: cable.master, ..Cable::default() };
                for device in devices.iter_mut().flatten() {
                    (device.dma_mode, device.is_cache_off) = (None, false);
                    device.ready_at = self.now.get() + crate::SECOND;
                }
                self.resets.set(self.resets.get() + 1);
            }
            8 => assert_eq!(value, 0),
            9 => (cable.master[0], cable.master[2]) = (value, cable.master[2] & !1 | value & 1),
            10 => self.read_mode.set(self.read_mode.get() & 0xc & !value | value & !0xc),
            11 => cable.master[2] &= !(value & 6),
            12.. => cable.master[register - 9] = value,
            _ => {
                assert_eq!(cable.status & 0x88, 0, "a register was written while the disk had them");
                cable.task[register] = [value, cable.task[register][0]];
                if register == 7 {
                    let device = devices[usize::from(cable.task[6][0] >> 4 & 1)].as_mut().unwrap();
                    assert!(self.now.get() >= device.ready_at);
                    device.commands.push(value);
                    (cable.command, cable.status) = (Some(value), 0xd0);
                }
            }
        }
    }
}

impl Clock for Model {
    fn now(&self) -> u64 {
        self.now.get()
    }

    fn wait(&self, deadline: u64) {
        (0..2).for_each(|index| _ = self.advance(index));
        let pending = || self.read_mode.get() >> 2 & !(self.read_mode.get() >> 4) & 3;
        if pending() == 0 {
            return self.now.set(deadline);
        }
        self.chip().acknowledge();
        assert!(pending() == 0 && self.cables.borrow().iter().all(|cable| !cable.is_asking));
    }
}

impl Registers for Space<'_> {
    fn read8(&self, offset: u64) -> u8 {
        match self {
            Space::Configuration(model) => model.configuration.borrow()[offset as usize],
            Space::Io(model) => model.read(offset),
        }
    }

    fn write8(&self, offset: u64, value: u8) {
        match self {
            Space::Configuration(model) => model.configuration.borrow_mut()[offset as usize] = value,
            Space::Io(model) => model.write(offset, value),
        }
    }

    fn read16(&self, offset: u64) -> u16 {
        let Space::Io(model) = self else {
            return u16::from_be_bytes([self.read8(offset), self.read8(offset + 1)]);
        };
        let cable = &mut model.cables.borrow_mut()[model.decode(offset).0];
        let word = cable.data.pop_front().unwrap();
        if cable.data.is_empty() {
            cable.status = IDLE;
        }
        word.swap_bytes()
    }
}
