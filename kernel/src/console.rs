//! The one serial line: frames for a host program, or plain text for a terminal.

use core::fmt;
use core::sync::atomic::Ordering;

use heapless::Deque;
use sunbeam_boot::lock::InterruptLock;
use sunbeam_boot::plugin;
use sunbeam_drivers::uart::Uart;
use sunbeam_platform::{ATTENTION, Errno, Input, Seed, WindowSize};
use sunbeam_wire::{Kind, Link, MAX_PAYLOAD, Received, encode};

use crate::port::AnyPort;

const INPUT_SIZE: usize = 4096;

static CONSOLE: InterruptLock<Option<Console>> = InterruptLock::new(None);

struct Console {
    uart: Uart<AnyPort>,
    /// Absent when the line is plain text.
    link: Option<Link>,
    input: Deque<u8, INPUT_SIZE>,
    input_ended: bool,
    /// On a plain line: the program sees to line ends itself.
    takes_keys: bool,
    window: WindowSize,
    /// The host's answer, until it is taken.
    seed: Option<Seed>,
}

impl Console {
    /// Returns what must wait for credit.
    fn send<'a>(&mut self, kind: Kind, bytes: &'a [u8]) -> &'a [u8] {
        if let Some(link) = &mut self.link {
            return link.send(kind, bytes, |piece| self.uart.write(piece));
        }
        if self.takes_keys && kind != Kind::Log {
            self.uart.write(bytes);
            return &[];
        }
        for (index, line) in bytes.split(|&byte| byte == b'\n').enumerate() {
            if index > 0 {
                self.uart.write(b"\r\n");
            }
            self.uart.write(line);
        }
        &[]
    }

    fn grant(&mut self, bytes: usize) {
        if self.link.is_some() && bytes > 0 {
            Link::grant(bytes as u32, |piece| self.uart.write(piece));
        }
    }

    /// Turns what the UART has received into input and credit.
    fn receive(&mut self) {
        let before = (self.input.len(), self.input_ended);
        if let Some(link) = &mut self.link {
            while let Some(byte) = self.uart.read() {
                match link.receive(byte) {
                    // Credit ensures that there is room.
                    Some(Received::Frame(Kind::Input, bytes)) => {
                        bytes.iter().for_each(|&byte| _ = self.input.push_back(byte))
                    }
                    Some(Received::Frame(Kind::InputEnd, _)) => self.input_ended = true,
                    Some(Received::Frame(Kind::Window, &[a, b, c, d])) => {
                        let (columns, rows) = (u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d]));
                        self.window = WindowSize { columns, rows };
                        ATTENTION.store(true, Ordering::Relaxed);
                    }
                    Some(Received::Frame(Kind::Seed, bytes)) => self.seed = bytes.try_into().ok(),
                    Some(Received::Damaged(_)) => {
                        encode(Kind::Log, b"a damaged frame was dropped\n", |piece| self.uart.write(piece))
                    }
                    _ => {}
                }
            }
        } else {
            while !self.input.is_full()
                && let Some(byte) = self.uart.read()
            {
                // A terminal's Enter key sends a carriage return.
                let _ = self.input.push_back(if byte == b'\r' && !self.takes_keys { b'\n' } else { byte });
            }
        }
        if (self.input.len(), self.input_ended) != before {
            ATTENTION.store(true, Ordering::Relaxed);
        }
    }

    fn read(&mut self, buffer: &mut [u8]) -> Input {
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

/// Writing serves the UART as its interrupt would, so whatever came in meanwhile is taken up after it.
fn with_console<R: Default>(action: impl FnOnce(&mut Console) -> R) -> R {
    CONSOLE.with(|console| {
        let Some(console) = console else { return R::default() };
        let result = action(console);
        if console.uart.has_input() {
            console.receive();
        }
        result
    })
}

pub fn start(port: AnyPort, framed: bool) {
    let link = framed.then(Link::guest);
    CONSOLE.with(|console| {
        *console = Some(Console {
            uart: Uart::new(port),
            link,
            input: Deque::new(),
            input_ended: false,
            takes_keys: false,
            window: WindowSize::default(),
            seed: None,
        })
    });
    with_console(|console| console.grant(INPUT_SIZE));
}

/// The UART's interrupt handler.
pub fn poll() {
    with_console(|console| console.uart.serve());
}

/// Waits for credit if need be. Interrupts get their turn between frames.
pub fn write(kind: Kind, bytes: &[u8]) {
    for mut rest in bytes.chunks(MAX_PAYLOAD) {
        loop {
            rest = with_console(|console| console.send(kind, rest));
            if rest.is_empty() {
                break;
            }
            plugin::idle();
        }
    }
}

pub fn read(buffer: &mut [u8]) -> Input {
    with_console(|console| Some(console.read(buffer))).unwrap_or(Input::End)
}

pub fn take_keys() {
    with_console(|console| {
        console.takes_keys = true;
        console.send(Kind::TakeKeys, &[]);
    });
}

pub fn window_size() -> WindowSize {
    with_console(|console| console.window)
}

pub fn send_file(name: &str, contents: &[u8]) -> Result<(), Errno> {
    if with_console(|console| console.link.is_none()) {
        return Err(Errno::NotSupported);
    }
    if name.len() > MAX_PAYLOAD {
        return Err(Errno::NameTooLong);
    }
    with_console(|console| _ = console.send(Kind::FileStart, name.as_bytes()));
    write(Kind::FileData, contents);
    with_console(|console| _ = console.send(Kind::FileEnd, &[]));
    Ok(())
}

/// `None` on a plain line, which has no host to ask.
pub fn ask_for_seed() -> Option<Seed> {
    if with_console(|console| console.link.is_none()) {
        return None;
    }
    with_console(|console| _ = console.send(Kind::Seed, &[]));
    loop {
        if let Some(seed) = with_console(|console| console.seed.take()) {
            return Some(seed);
        }
        plugin::idle();
    }
}

/// Tells the exit status, and waits until everything has been sent.
pub fn close(status: u8) {
    if with_console(|console| console.link.is_some()) {
        write(Kind::Exit, &[status]);
    } else if status != 0 {
        log(format_args!("exit status {status}"));
    }
    with_console(|console| console.uart.flush());
}

/// Writes a line on the log channel. It needs neither credit, nor interrupts, nor the allocator.
pub fn log(line: impl fmt::Display) {
    struct Log(heapless::Vec<u8, 128>);

    impl fmt::Write for Log {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for byte in text.bytes() {
                let _ = self.0.push(byte);
                if byte == b'\n' || self.0.is_full() {
                    write(Kind::Log, &self.0);
                    self.0.clear();
                }
            }
            Ok(())
        }
    }

    let _ = fmt::write(&mut Log(heapless::Vec::new()), format_args!("{line}\n"));
}

/// # Safety
/// Whatever was using the console must never run again.
pub unsafe fn seize() {
    // SAFETY: the same contract.
    unsafe { CONSOLE.break_open() }
}
