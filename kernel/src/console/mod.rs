//! The one serial line, as the rest of the kernel sees it.

mod line;
pub mod port;
mod visit;

use core::fmt;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use line::{HAS_BREAK, INPUT_SIZE, Line};
use port::AnyPort;
use spin::Once;
use sunbeam_boot::lock::InterruptLock;
use sunbeam_boot::plugin;
use sunbeam_drivers::uart::Port;
use sunbeam_platform::{Errno, Input, Seed, WindowSize};
use sunbeam_wire::{Kind, Link, MAX_PAYLOAD, NO_INPUT_ARGUMENT};
pub use visit::OnTheLine;

use crate::firmware::MACHINE;

pub static PORT: Once<port::Choice> = Once::new();
static HAS_WRITTEN: AtomicBool = AtomicBool::new(false);
static LINE: InterruptLock<Option<Line>> = InterruptLock::new(None);

/// Writing serves the UART as its interrupt would, so whatever came in meanwhile is taken up after it.
fn with_line<R: Default>(action: impl FnOnce(&mut Line) -> R) -> R {
    LINE.with(|line| {
        let Some(line) = line else { return R::default() };
        let result = action(line);
        if line.uart.has_input() {
            line.receive();
        }
        result
    })
}

pub fn start(port: AnyPort, framed: bool) {
    LINE.with(|line| *line = Some(Line::new(port, framed)));
    with_line(|line| {
        // While the plugin counts, it stops the whole machine for a slow host, and no time passes.
        if plugin::mode().is_some() {
            line.link = Link::unmetered();
            line.send(Kind::WaiveCredit, &[]);
        }
        line.input_ended = MACHINE.wait().has_argument(NO_INPUT_ARGUMENT);
        line.grant(INPUT_SIZE);
    });
}

/// The UART's interrupt handler.
pub fn poll() {
    with_line(|line| line.uart.serve());
}

/// Waits for credit if need be. Interrupts get their turn between frames.
pub fn write(kind: Kind, bytes: &[u8]) {
    for mut rest in bytes.chunks(MAX_PAYLOAD) {
        loop {
            rest = with_line(|line| line.send(kind, rest));
            HAS_WRITTEN.store(true, Relaxed);
            if rest.is_empty() {
                break;
            }
            plugin::idle();
            // Interrupts are off during the report of a failure.
            poll();
        }
    }
}

/// Whether anything has written, or waited to, since the last call.
pub fn take_has_written() -> bool {
    HAS_WRITTEN.swap(false, Relaxed)
}

/// A visiting host's input is for its own job, and its end is not the end of the machine's.
pub fn read(buffer: &mut [u8]) -> Input {
    let mut read = |line: &mut Line| match &line.visit {
        Some(visit) if !visit.has_console || line.input.is_empty() => Input::Bytes(0),
        _ => line.read(buffer),
    };
    with_line(|line| Some(read(line))).unwrap_or(Input::End)
}

pub fn take_keys() {
    with_line(|line| {
        line.takes_keys = true;
        if line.visit.as_ref().is_none_or(|visit| visit.has_console) {
            line.send(Kind::TakeKeys, &[]);
        }
    });
}

pub fn take_break() -> bool {
    HAS_BREAK.load(Relaxed) && HAS_BREAK.swap(false, Relaxed)
}

/// For the self-test.
pub fn ask_for_interrupt() {
    with_line(|line| line.uart.port.ask_for_interrupt());
}

pub fn window_size() -> WindowSize {
    with_line(|line| line.window)
}

pub fn send_file(name: &str, contents: &[u8]) -> Result<(), Errno> {
    send_as_file(name, || write(Kind::FileData, contents))
}

/// It is lost if no host listens.
pub fn send_text_file(name: &str, contents: &dyn fmt::Display) {
    _ = send_as_file(name, || write_text::<MAX_PAYLOAD>(Kind::FileData, format_args!("{contents}")));
}

fn send_as_file(name: &str, send_contents: impl FnOnce()) -> Result<(), Errno> {
    if with_line(|line| !line.is_framed) {
        return Err(Errno::NotSupported);
    }
    if name.len() > MAX_PAYLOAD {
        return Err(Errno::NameTooLong);
    }
    with_line(|line| _ = line.send(Kind::FileStart, name.as_bytes()));
    send_contents();
    with_line(|line| _ = line.send(Kind::FileEnd, &[]));
    Ok(())
}

/// A plain line has none. Nor does a visitor count, since it may have left.
pub fn has_host() -> bool {
    with_line(|line| line.is_framed && line.visit.is_none())
}

/// There must be [a host](has_host).
pub fn ask_for_seed() -> Seed {
    with_line(|line| _ = line.send(Kind::Seed, &[]));
    loop {
        if let Some(seed) = with_line(|line| line.seed.take()) {
            return seed;
        }
        plugin::idle();
    }
}

/// Tells the exit status, and the arguments of a reboot if one follows. Waits until everything has been sent.
pub fn close(status: u8, reboot: Option<&str>) {
    if with_line(|line| line.is_framed) {
        let payload = [status].into_iter().chain(reboot.unwrap_or_default().bytes());
        write(
            if reboot.is_some() { Kind::Reboot } else { Kind::Exit },
            &heapless::Vec::<u8, 64>::from_iter(payload),
        );
    } else if status != 0 {
        log(format_args!("exit status {status}"));
    }
    with_line(|line| line.uart.flush());
}

/// Writes a line on the log channel. It needs neither credit, nor interrupts, nor the allocator.
pub fn log(line: impl fmt::Display) {
    write_text::<128>(Kind::Log, format_args!("{line}\n"));
}

fn write_text<const PIECE: usize>(kind: Kind, text: fmt::Arguments) {
    struct Pieces<const PIECE: usize>(Kind, heapless::Vec<u8, PIECE>);

    impl<const PIECE: usize> fmt::Write for Pieces<PIECE> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for byte in text.bytes() {
                _ = self.1.push(byte);
                if self.1.is_full() || byte == b'\n' && self.0 == Kind::Log {
                    write(self.0, &self.1);
                    self.1.clear();
                }
            }
            Ok(())
        }
    }

    let mut pieces = Pieces::<PIECE>(kind, heapless::Vec::new());
    _ = fmt::write(&mut pieces, text);
    write(kind, &pieces.1);
}

/// # Safety
/// Whatever was using the console must never run again.
pub unsafe fn seize() {
    // SAFETY: the same contract.
    unsafe { LINE.break_open() }
}
