//! The same checks for each driver, against a model of its chip. The models spell out their numbers, so as to
//! check the drivers'.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::iter::from_fn;
use std::mem::take;

use super::*;
use crate::model::Model;

/// The accesses to registers that a byte's time on the line lasts.
const BYTE_TIME: usize = 60;

#[derive(Default)]
struct Line {
    incoming: VecDeque<u8>,
    sent: Vec<u8>,
}

trait Chip: Model + Default {
    /// One byte's time passes. The line brings a byte only if the chip has room.
    fn step(&mut self, line: &mut Line);
    fn interrupts(&self) -> bool;
}

#[derive(Default)]
struct Wired<C> {
    chip: C,
    line: Line,
    accesses: usize,
}

impl<C: Chip> Wired<C> {
    fn pass_time(&mut self) {
        self.accesses += 1;
        if self.accesses.is_multiple_of(BYTE_TIME) {
            self.chip.step(&mut self.line);
        }
    }
}

impl<C: Chip> Model for Wired<C> {
    fn read(&mut self, offset: u64) -> u8 {
        self.pass_time();
        self.chip.read(offset)
    }

    fn write(&mut self, offset: u64, value: u8) {
        self.pass_time();
        self.chip.write(offset, value);
    }
}

#[derive(Default)]
struct National {
    received: VecDeque<u8>,
    unsent: VecDeque<u8>,
    enabled: u8,
}

impl Chip for National {
    fn step(&mut self, line: &mut Line) {
        line.sent.extend(self.unsent.pop_front());
        self.received.extend(line.incoming.pop_front_if(|_| self.received.len() < 16));
    }

    fn interrupts(&self) -> bool {
        self.enabled & 1 != 0 && !self.received.is_empty() || self.enabled & 2 != 0 && self.unsent.is_empty()
    }
}

impl Model for National {
    fn read(&mut self, offset: u64) -> u8 {
        match offset {
            0 => self.received.pop_front().unwrap(),
            _ => u8::from(!self.received.is_empty()) | if self.unsent.is_empty() { 0x60 } else { 0 },
        }
    }

    fn write(&mut self, offset: u64, value: u8) {
        match offset {
            0 => self.unsent.push_back(value),
            1 => self.enabled = value,
            _ => {}
        }
        assert!(self.unsent.len() <= 16);
    }
}

/// Unlike QEMU's, it takes time to send, has a master enable, and now and then sees a framing error.
#[derive(Default)]
struct Z8530 {
    written: [u8; 16],
    selected: usize,
    received: VecDeque<u8>,
    buffer: Option<u8>,
    shifter: Option<u8>,
    will_interrupt: bool,
    has_emptied: bool,
    has_error: bool,
}

impl Chip for Z8530 {
    fn step(&mut self, line: &mut Line) {
        if [3, 4, 5, 11, 12, 13, 14].map(|at| self.written[at]) != [0xc1, 0x44, 0xea, 0x50, 14, 0, 3] {
            return;
        }
        line.sent.extend(self.shifter.take());
        self.shifter = self.buffer.take();
        self.has_emptied |= take(&mut self.will_interrupt) && self.written[1] & 2 != 0;
        if let Some(byte) = line.incoming.pop_front_if(|_| self.received.len() < 3) {
            self.received.push_back(byte);
            self.has_error |= byte == 7;
        }
    }

    fn interrupts(&self) -> bool {
        let receives = self.written[1] & 0x18 == 0x10 && (self.has_error || !self.received.is_empty());
        self.written[9] & 8 != 0 && (receives || self.has_emptied)
    }
}

impl Model for Z8530 {
    fn read(&mut self, offset: u64) -> u8 {
        match (offset, take(&mut self.selected)) {
            (0, _) => 0,
            (4, 0) => u8::from(!self.received.is_empty()) | u8::from(self.buffer.is_none()) << 2,
            (4, 1) => u8::from(self.buffer.or(self.shifter).is_none()) | u8::from(self.has_error) << 6,
            (6, 0) => self.received.pop_front().unwrap(),
            other => panic!("{other:?}"),
        }
    }

    fn write(&mut self, offset: u64, value: u8) {
        match (offset, take(&mut self.selected), value) {
            (0, ..) | (4, 0, 0x38) => {}
            (4, 0, 0..16) => self.selected = value.into(),
            (4, 0, 0x28) => (self.will_interrupt, self.has_emptied) = (false, false),
            (4, 0, 0x30) => self.has_error = false,
            (4, register @ 1.., _) => self.written[register] = value,
            (6, 0, _) if self.buffer.is_none() => {
                (self.buffer, self.will_interrupt, self.has_emptied) = (Some(value), true, false)
            }
            other => panic!("{other:?}"),
        }
    }
}

/// Each direction has two pools, of which the processor reaches one. Commands take time.
struct Sab82532 {
    written: [u8; 0x80],
    events: [u8; 2],
    busy: u8,
    arriving: Vec<u8>,
    silence: usize,
    /// The received pool, until it is released.
    offered: Option<VecDeque<u8>>,
    filling: Vec<u8>,
    is_filled: bool,
    leaving: VecDeque<u8>,
}

impl Default for Sab82532 {
    fn default() -> Self {
        let (arriving, filling, leaving) = Default::default();
        let (written, events) = ([0; _], [0; _]);
        Self {
            written,
            events,
            busy: 0,
            arriving,
            silence: 0,
            offered: None,
            filling,
            is_filled: false,
            leaving,
        }
    }
}

impl Sab82532 {
    fn raise(&mut self, register: usize, event: u8) {
        self.events[register] |= event & !self.written[0x3a + register];
    }

    fn offer(&mut self, event: u8) {
        if self.offered.is_none() {
            self.offered = Some(take(&mut self.arriving).into());
            self.raise(0, event);
        }
    }

    fn baud(&self) -> u32 {
        let code = u32::from(self.written[0x34]) | u32::from(self.written[0x2e] & 0xc0) << 2;
        29_491_200 / 16 / (((code & 63) + 1) << (code >> 6))
    }
}

impl Chip for Sab82532 {
    fn step(&mut self, line: &mut Line) {
        if self.written[0x2c] != 0xc3 || self.written[0x22] & 0x28 != 0x28 || self.baud() != 9600 {
            return;
        }
        let was_sending = self.leaving.pop_front().inspect(|&byte| line.sent.push(byte)).is_some();
        if self.leaving.is_empty() && take(&mut self.is_filled) {
            self.leaving = take(&mut self.filling).into();
            self.raise(1, 0x01);
        } else if self.leaving.is_empty() && was_sending {
            self.raise(1, 0x20);
        }

        let byte = line.incoming.pop_front_if(|_| self.arriving.len() < 32);
        self.arriving.extend(byte);
        self.silence = if byte.is_some() { 0 } else { self.silence + 1 };
        if self.arriving.len() == 32 {
            self.offer(0x01);
        } else if self.silence == 4 && !self.arriving.is_empty() {
            self.raise(0, 0x40);
        }
    }

    fn interrupts(&self) -> bool {
        // Channel B has news, unless it is masked.
        self.events != [0; 2] || self.written[0x7a..0x7c] != [0xff; 2]
    }
}

impl Model for Sab82532 {
    fn read(&mut self, offset: u64) -> u8 {
        self.busy = self.busy.saturating_sub(1);
        match offset {
            0..0x20 => self.offered.as_mut().unwrap().pop_front().unwrap(),
            0x20 => u8::from(!self.is_filled) << 6 | u8::from(self.busy > 0) << 2,
            0x2a => self.offered.as_ref().unwrap().len() as u8,
            _ => take(&mut self.events[offset as usize - 0x3a]),
        }
    }

    fn write(&mut self, offset: u64, value: u8) {
        assert_eq!(self.busy, 0, "a command is under way");
        self.busy = if offset == 0x20 { 3 } else { 0 };
        match (offset, value) {
            (0..0x20, _) => {
                assert!(!self.is_filled && self.filling.len() < 32);
                self.filling.push(value);
            }
            (0x20, 0x08) => self.is_filled = true,
            (0x20, 0x20) if (1..32).contains(&self.arriving.len()) => self.offer(0x80),
            (0x20, 0x20) => {}
            (0x20, 0x41) => self.raise(1, 0x01),
            (0x20, 0x80) => assert_eq!(self.offered.take(), Some(VecDeque::new())),
            (0x20, _) => panic!("{value:x}"),
            _ => self.written[offset as usize] = value,
        }
    }
}

/// Lets time pass, and serves the chip only when it interrupts.
fn run<C: Chip>(wired: &RefCell<Wired<C>>, uart: &mut Uart<impl Port>, bytes: usize) {
    for _ in 0..bytes * BYTE_TIME {
        wired.borrow_mut().pass_time();
        if wired.borrow().chip.interrupts() {
            uart.serve();
        }
    }
    assert!(!wired.borrow().chip.interrupts());
}

fn text(length: usize) -> Vec<u8> {
    (0..=250).cycle().take(length).collect()
}

fn check<C: Chip>(wired: &RefCell<Wired<C>>, port: impl Port) {
    let mut uart = Uart::new(port);
    let sent = || take(&mut wired.borrow_mut().line.sent);

    // Interrupts alone carry bytes both ways, however the writes fall.
    for length in 1..=70 {
        wired.borrow_mut().line.incoming = text(length).into();
        text(length).chunks(1 + length % 5).for_each(|piece| uart.write(piece));
        run(wired, &mut uart, length + 10);
        assert_eq!((sent(), from_fn(|| uart.read()).collect()), (text(length), text(length)));
    }

    uart.write(&text(3 * QUEUE_SIZE));
    uart.flush();
    assert_eq!(sent(), text(3 * QUEUE_SIZE));

    // A full queue holds input back, and the chip does not go on interrupting.
    for length in [QUEUE_SIZE + 5, QUEUE_SIZE + 40, 3 * QUEUE_SIZE] {
        wired.borrow_mut().line.incoming = text(length).into();
        let mut received = Vec::new();
        for _ in 0..4 {
            run(wired, &mut uart, QUEUE_SIZE + 100);
            received.extend(from_fn(|| uart.read()));
        }
        assert_eq!(received, text(length));
    }
}

#[test]
fn the_16550_carries_bytes() {
    let wired = RefCell::<Wired<National>>::default();
    check(&wired, Ns16550::new(&wired));
}

#[test]
fn the_zilog_carries_bytes() {
    let wired = RefCell::<Wired<Z8530>>::default();
    check(&wired, Zilog::new(&wired, 9600));
}

#[test]
fn the_siemens_carries_bytes() {
    let wired = RefCell::<Wired<Sab82532>>::default();
    check(&wired, Siemens::new(&wired, 9600));
}

#[test]
fn the_usual_speeds_are_exact() {
    for baud in [300, 1200, 9600, 19200, 38400] {
        let (zilog, siemens) = (RefCell::<Z8530>::default(), RefCell::<Sab82532>::default());
        let _ = (Zilog::new(&zilog, baud), Siemens::new(&siemens, baud));
        let constant = u16::from_le_bytes([12, 13].map(|at| zilog.borrow().written[at]));
        assert_eq!((4_915_200 / 32 / (u32::from(constant) + 2), siemens.borrow().baud()), (baud, baud));
    }
}
