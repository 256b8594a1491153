//! What the bytes on the line mean: frames for a host program, or plain text for a terminal.

use core::sync::atomic::{AtomicBool, Ordering};

use heapless::Deque;
use sunbeam_drivers::uart::Uart;
use sunbeam_platform::{ATTENTION, Input, Seed, WindowSize};
use sunbeam_wire::{Kind, Link, PADDING, Received, encode};

use super::port::AnyPort;
use super::visit::Visit;

pub const INPUT_SIZE: usize = 4096;

pub static HAS_BREAK: AtomicBool = AtomicBool::new(false);

pub struct Line {
    pub uart: Uart<AnyPort>,
    pub link: Link,
    pub is_framed: bool,
    pub visit: Option<Visit>,
    pub input: Deque<u8, INPUT_SIZE>,
    pub input_ended: bool,
    /// On a plain line: the program sees to line ends itself.
    pub takes_keys: bool,
    pub window: WindowSize,
    /// The host's answer, until it is taken.
    pub seed: Option<Seed>,
}

impl Line {
    pub fn new(port: AnyPort, is_framed: bool) -> Line {
        Line {
            uart: Uart::new(port),
            link: Link::guest(),
            is_framed,
            visit: None,
            input: Deque::new(),
            input_ended: false,
            takes_keys: false,
            window: WindowSize::default(),
            seed: None,
        }
    }

    /// Returns what must wait for credit.
    pub fn send<'a>(&mut self, kind: Kind, bytes: &'a [u8]) -> &'a [u8] {
        match kind {
            _ if self.is_framed => return self.link.send(kind, bytes, |piece| self.uart.write(piece)),
            Kind::Output | Kind::Error if self.takes_keys => self.uart.write(bytes),
            Kind::Output | Kind::Error | Kind::Log => {
                for (index, line) in bytes.split(|&byte| byte == b'\n').enumerate() {
                    if index > 0 {
                        self.uart.write(b"\r\n");
                    }
                    self.uart.write(line);
                }
            }
            _ => {}
        }
        &[]
    }

    pub fn grant(&mut self, bytes: usize) {
        if self.is_framed && bytes > 0 {
            Link::grant(bytes as u32, |piece| self.uart.write(piece));
        }
    }

    /// Turns what the UART has received into input and credit.
    pub fn receive(&mut self) {
        let before = (self.input.len(), self.input_ended);
        while (self.is_framed || !self.input.is_full())
            && let Some(byte) = self.uart.read()
        {
            self.receive_byte(byte);
        }
        if (self.input.len(), self.input_ended) != before {
            ATTENTION.store(true, Ordering::Relaxed);
        }
    }

    #[inline]
    fn receive_byte(&mut self, byte: u8) {
        // A terminal's Enter key sends a carriage return.
        let mut typed = |bytes: &[u8]| {
            for &byte in bytes.iter().filter(|&&byte| byte != PADDING) {
                _ = self.input.push_back(if byte == b'\r' && !self.takes_keys { b'\n' } else { byte });
            }
        };
        match self.link.receive(byte) {
            Some(Received::Frame(Kind::Attach, name)) if let Ok(name) = name.try_into() => self.admit(name),
            // A break holds the line low, which every chip reads as this byte.
            Some(Received::Stray(0)) if !self.is_framed => {
                HAS_BREAK.store(true, Ordering::Relaxed);
                ATTENTION.store(true, Ordering::Relaxed);
            }
            Some(Received::Stray(byte)) if !self.is_framed => typed(&[byte]),
            Some(Received::Damaged(bytes)) if !self.is_framed => typed(bytes),
            _ if !self.is_framed => {}
            Some(Received::Stray(byte)) => self.notice_stray(byte),
            // Credit ensures that there is room.
            Some(Received::Frame(Kind::Input, bytes)) => {
                bytes.iter().for_each(|&byte| _ = self.input.push_back(byte))
            }
            Some(Received::Frame(Kind::InputEnd, _)) => self.input_ended = true,
            Some(Received::Frame(Kind::Window, &[a, b, c, d])) => {
                self.window =
                    WindowSize { columns: u16::from_be_bytes([a, b]), rows: u16::from_be_bytes([c, d]) };
                ATTENTION.store(true, Ordering::Relaxed);
            }
            Some(Received::Frame(Kind::Seed, bytes)) => self.seed = bytes.try_into().ok(),
            Some(Received::Damaged(_)) => {
                encode(Kind::Log, b"a damaged frame was dropped\n", |piece| self.uart.write(piece))
            }
            _ => {}
        }
    }

    pub fn read(&mut self, buffer: &mut [u8]) -> Input {
        if self.input.is_empty() {
            return if self.input_ended { Input::End } else { Input::Bytes(0) };
        }
        let count = buffer.len().min(self.input.len());
        buffer[..count].fill_with(|| self.input.pop_front().unwrap_or_default());
        self.grant(count);
        self.receive();
        Input::Bytes(count)
    }
}
