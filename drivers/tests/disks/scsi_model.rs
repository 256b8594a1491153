//! An ESP or a FAS366 with its channel and one disk. The chip does what it was told only while the driver waits.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use sunbeam_drivers::Registers;
use sunbeam_drivers::disk::Clock;

use crate::{Platter, Ram, SECOND};

pub const SECTORS: u64 = 1 << 32;

/// What befalls the next transfer or flush.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    Hang,
    Parity,
    DmaError,
    Leaves,
    StopsShort,
    WrongWay,
    Busy,
    /// The response code, the key, the additional code and its qualifier.
    Sense([u8; 4]),
}

#[derive(Default)]
pub struct Target {
    pub id: u8,
    pub platter: Platter,
    pub mishaps: VecDeque<Mishap>,
    /// `None` until it is started.
    pub ready_at: Option<u64>,
    /// After each reset it asks for synchronous transfers.
    pub negotiates: bool,
    pub resets: usize,
    wants_to_negotiate: bool,
    attention: bool,
    sense: [u8; 4],
}

/// What the target will do on the bus.
#[derive(Debug)]
enum Phase {
    DataOut(u64, usize),
    DataIn(Vec<u8>),
    Command,
    Status(u8),
    MessageOut,
    MessageIn(u8),
    Hang,
}

#[derive(Default)]
struct Chip {
    written: [u8; 16],
    fifo: VecDeque<u8>,
    /// The first byte of a word has been read from it.
    is_in_word: bool,
    command: Option<u8>,
    status: u8,
    cause: u8,
    has_attention: bool,
    phases: VecDeque<Phase>,
    /// The control register, the address and the FAS366's length.
    channel: [u32; 3],
    /// What the channel has taken in and not yet stored, and where it is to go.
    undrained: Option<(u32, Vec<u8>)>,
    is_channel_used: bool,
    reset_at: Option<u64>,
}

pub struct Model {
    pub is_fas: bool,
    pub ram: Ram,
    pub now: Cell<u64>,
    pub target: RefCell<Target>,
    chip: RefCell<Chip>,
}

impl Target {
    fn respond(&mut self, command: &[u8], now: u64, chip: &mut Chip) {
        let sector = u32::from_be_bytes(*command[2..].first_chunk().unwrap()).into();
        let count = command.get(7..9).map_or(0, |count| usize::from(count[0]) << 8 | usize::from(count[1]));
        assert_eq!(command.len(), if command[0] < 0x20 { 6 } else { 10 });
        let refusal = match self.ready_at {
            _ if [3, 0x12].contains(&command[0]) => None,
            _ if std::mem::take(&mut self.attention) => Some([0x70, 6, 0x29, 0]),
            None if command[0] != 0x1b => Some([0x70, 2, 4, 2]),
            Some(ready) if now < ready => Some([0x70, 2, 4, 1]),
            _ => None,
        };
        let mishap = refusal.map(Mishap::Sense).or_else(|| self.mishaps.pop_front_if(|_| command[0] > 0x25));
        let (mut data, mut status) = (None, 0);
        match (mishap, command[0]) {
            (Some(Mishap::Sense(sense)), _) => (self.sense, status) = (sense, 2),
            (Some(Mishap::Busy), _) => status = 8,
            (Some(Mishap::Leaves), _) => return,
            (Some(Mishap::Hang), _) => data = Some(Phase::Hang),
            (Some(Mishap::Parity), _) => chip.status = 0x20,
            (Some(Mishap::DmaError), _) => chip.channel[0] |= 2,
            (Some(Mishap::StopsShort), 0x2a) => data = Some(Phase::DataOut(sector, 512)),
            (Some(Mishap::StopsShort), _) | (Some(Mishap::WrongWay), 0x2a) => {
                data = Some(Phase::DataIn(vec![1; 512]))
            }
            (Some(Mishap::WrongWay), _) | (_, 0x2a) => data = Some(Phase::DataOut(sector, count * 512)),
            (_, 0x28) => data = Some(Phase::DataIn(self.platter.read(sector, count))),
            (_, 3) => {
                let ([code, key, additional, qualifier], mut sense) = (self.sense, vec![0; 14]);
                [sense[0], sense[2], sense[12], sense[13]] = [code, key, additional, qualifier];
                data = Some(Phase::DataIn(sense));
            }
            (_, 0x12) => {
                data = Some(Phase::DataIn(b"\0\0\x02\x02\x1f\0\0\0MAKER   MODEL 9         0001".into()))
            }
            (_, 0x25) => data = Some(Phase::DataIn(vec![0xff, 0xff, 0xff, 0xff, 0, 0, 2, 0])),
            (_, 0x1b) => self.ready_at = Some(now + 20 * SECOND),
            (_, 0x35) => self.platter.flush(),
            (_, code) => panic!("command {code:#x}"),
        }
        chip.phases.extend(data.into_iter().chain([Phase::Status(status), Phase::MessageIn(0)]));
    }
}

impl Model {
    pub fn new(is_fas: bool, id: u8) -> Self {
        let target = RefCell::new(Target { id, ready_at: Some(0), ..Target::default() });
        let ram = Ram::new(sunbeam_drivers::scsi::MEMORY_SIZE);
        Model { is_fas, ram, now: Cell::new(0), target, chip: RefCell::default() }
    }

    /// Checks the channel, and gives the address and the chip's count.
    fn dma(&self, chip: &mut Chip, is_to_memory: bool) -> (u32, usize) {
        let ([control, address, length], count) = (chip.channel, chip.written.map(usize::from));
        assert_eq!(control & 0x300, 0x200 | u32::from(is_to_memory) << 8);
        assert!(!std::mem::replace(&mut chip.is_channel_used, true), "the channel holds old bytes");
        let low = count[0] | count[1] << 8;
        let count =
            if self.is_fas { low | count[14] << 16 | count[15] << 24 } else { (low + 0xffff) % 0x10000 + 1 };
        assert!(!self.is_fas || length as usize >= count);
        (address, count)
    }

    fn select(&self, chip: &mut Chip, target: &mut Target) {
        let (written, now) = (chip.written, self.now.get());
        assert!(chip.phases.is_empty() && chip.fifo.is_empty());
        assert_eq!([written[7], written[8], written[9]], [0, 0x17, 0]);
        let expected = if self.is_fas { [0x50, 0x90, 0x81] } else { [0, 0, 1] };
        assert_eq!([written[4] & 0xf0, written[11], written[12]], expected);
        assert_ne!(written[4] & 0xf, 7);
        let (address, count) = self.dma(chip, false);
        if written[4] & 0xf != target.id || now < chip.reset_at.expect("the bus has been reset") + SECOND {
            return self.now.set(now + u64::from(written[5]) * 8192 * 8 * 25);
        }
        let order = self.ram.fetch(address, count);
        assert_eq!(order[0], 0x80);
        if std::mem::take(&mut target.wants_to_negotiate) {
            chip.phases.extend(
                [1, 3, 1, 25, 15]
                    .map(Phase::MessageIn)
                    .into_iter()
                    .chain([Phase::MessageOut, Phase::Command]),
            );
        } else {
            target.respond(&order[1..], now, chip);
            chip.cause = if chip.phases.is_empty() { 0x38 } else { 0 };
        }
    }

    fn advance(&self, chip: &mut Chip, target: &mut Target) {
        if let Some((address, bytes)) = chip.undrained.take() {
            self.ram.deliver(address, &bytes);
        }
        let Some(command) = chip.command.take() else { return };
        let mut cause = 0x10;
        match (command, chip.phases.pop_front()) {
            (0xc2, None) => {
                self.select(chip, target);
                cause = 0x18;
            }
            (0x90, Some(Phase::Command)) => {
                let (address, count) = self.dma(chip, false);
                target.respond(&self.ram.fetch(address, count), self.now.get(), chip);
            }
            (0x90, Some(Phase::DataIn(bytes))) => {
                let (address, count) = self.dma(chip, true);
                assert!(bytes.len() <= count);
                chip.status |= u8::from(bytes.len() == count) << 4;
                match self.is_fas {
                    true => self.ram.deliver(address, &bytes),
                    false => chip.undrained = Some((address, bytes)),
                }
            }
            (0x90, Some(Phase::DataOut(sector, length))) => {
                let (address, count) = self.dma(chip, false);
                chip.status |= u8::from(length == count) << 4;
                target.platter.write(sector, &self.ram.fetch(address, length));
            }
            (0x11, Some(Phase::Status(status))) => {
                chip.fifo.extend([status, 0]);
                cause = 8;
            }
            (0x10, Some(Phase::MessageIn(byte))) => {
                chip.fifo.push_back(byte);
                chip.phases.push_front(Phase::MessageIn(byte));
                cause = 8;
            }
            (0x12, Some(Phase::MessageIn(_))) => {}
            (0x10, Some(Phase::MessageOut)) => {
                assert!(std::mem::take(&mut chip.has_attention));
                assert_eq!(Vec::from_iter(chip.fifo.drain(..)), [7, 0][..1 + usize::from(self.is_fas)]);
            }
            (command, phase) => panic!("command {command:#x} in {phase:?}"),
        }
        let (phase, cause) = match chip.phases.front() {
            None => (0, 0x20),
            Some(Phase::Hang) => return,
            Some(Phase::DataOut(..)) => (0, cause),
            Some(Phase::DataIn(_)) => (1, cause),
            Some(Phase::Command) => (2, cause),
            Some(Phase::Status(_)) => (3, cause),
            Some(Phase::MessageOut) => (6, cause),
            Some(Phase::MessageIn(_)) => (7, cause),
        };
        (chip.status, chip.cause) = (chip.status | phase, chip.cause | cause);
    }
}

impl Clock for Model {
    fn now(&self) -> u64 {
        self.now.get()
    }

    fn wait(&self, deadline: u64) {
        let chip = &mut self.chip.borrow_mut();
        let was_draining = chip.undrained.is_some();
        self.advance(chip, &mut self.target.borrow_mut());
        if !was_draining && (chip.cause == 0 || chip.channel[0] & 0x10 == 0) {
            self.now.set(deadline);
        }
    }
}

/// The chip's registers are bytes, and the channel's are words.
impl Registers for &Model {
    fn read8(&self, offset: u64) -> u8 {
        let chip = &mut *self.chip.borrow_mut();
        match offset / 4 {
            2 => {
                // Of a word that is not whole, the FAS366 gives nothing.
                let is_half = self.is_fas && chip.fifo.len() == 1 && !chip.is_in_word;
                chip.is_in_word = !chip.is_in_word;
                chip.fifo.pop_front().filter(|_| !is_half).unwrap_or(0xee)
            }
            4 => chip.status,
            5 => {
                chip.status = 0;
                std::mem::take(&mut chip.cause)
            }
            7 => chip.fifo.len() as u8 >> u8::from(self.is_fas),
            9 if self.is_fas => u8::from(chip.fifo.len() % 2 == 1 && !chip.is_in_word) << 5,
            register => panic!("register {register} was read"),
        }
    }

    fn write8(&self, offset: u64, value: u8) {
        let (chip, target) = (&mut *self.chip.borrow_mut(), &mut *self.target.borrow_mut());
        match (offset / 4, value) {
            (2, _) => chip.fifo.push_back(value),
            (3, 0x80) => {}
            (3, 1) => (chip.fifo, chip.is_in_word) = Default::default(),
            (3, 2) => *chip = Chip { channel: chip.channel, written: [0xff; 16], ..Chip::default() },
            (3, 3) => {
                chip.reset_at = Some(self.now.get());
                (target.attention, target.wants_to_negotiate) = (true, target.negotiates);
                target.resets += 1;
            }
            (3, 0x1a) => chip.has_attention = true,
            (3, _) => {
                assert!(chip.cause == 0 && chip.command.replace(value).is_none());
                // The ESP's channel must run before the command, and the FAS366's only after it.
                assert!(value & 0x80 == 0 || (chip.channel[0] & 0x200 == 0) == self.is_fas);
            }
            (register, _) => chip.written[register as usize] = value,
        }
    }

    fn read32(&self, offset: u64) -> u32 {
        let chip = self.chip.borrow();
        assert_eq!(offset, 0);
        chip.channel[0] | u32::from(chip.cause != 0) | u32::from(chip.undrained.is_some()) << 2
    }

    fn write32(&self, offset: u64, value: u32) {
        let chip = &mut *self.chip.borrow_mut();
        chip.channel[offset as usize / 4] = value;
        if offset == 0 && value & if self.is_fas { 0x80 } else { 0xa0 } != 0 {
            (chip.is_channel_used, chip.undrained) = (false, None);
        }
    }
}
