//! The console: who waits for its input, and the BIFs that write straight to it.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use sunbeam_platform::{Input, Platform, Stream, WindowSize};
use sunbeam_term::{Bif, Fault, OwnedTerm, Result, Term, atom, bifs};

use crate::vm::Vm;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    erlang {
        "display"/1 => Vm::display_term,
        "display_string"/2 => display_string,
    }
    sunbeam_vm {
        "send_file"/2 => |vm, name, contents| match vm.platform.send_file(&name.to_text()?, &contents.to_bytes()?) {
            Ok(()) => Ok(atom::OK),
            Err(errno) => super::error(vm.heap(), atom::intern(errno.name())?),
        },
    }
};

const CHUNK: usize = 1024;

#[derive(Default)]
pub struct Console {
    /// Input that was read to learn that there is some.
    waiting: Vec<u8>,
    ended: bool,
    /// A process, and the message that it wants once there is input.
    pub listener: Option<(Term, OwnedTerm)>,
    /// The same, for each time that the window is no longer this size.
    pub window_listener: Option<(Term, OwnedTerm)>,
    window: WindowSize,
    pub takes_keys: bool,
}

impl Console {
    fn is_ready(&mut self, platform: &dyn Platform) -> bool {
        if self.waiting.is_empty() && !self.ended {
            let mut chunk = [0; CHUNK];
            match platform.read(&mut chunk) {
                Input::Bytes(count) => self.waiting.extend_from_slice(&chunk[..count]),
                Input::End => self.ended = true,
            }
        }
        self.ended || !self.waiting.is_empty()
    }

    /// What has come, which may be nothing. `None` at the end of input.
    pub fn read(&mut self, platform: &dyn Platform) -> Option<Vec<u8>> {
        self.is_ready(platform);
        (!self.ended).then(|| core::mem::take(&mut self.waiting))
    }
}

impl Vm {
    pub(super) fn announce_window(&mut self) {
        if self.io.console.takes_keys
            && let size = self.platform.window_size()
            && size != core::mem::replace(&mut self.io.console.window, size)
            && let Some((pid, message)) = self.io.console.window_listener.take()
        {
            self.deliver_with(pid, |heap| message.copy_to(heap));
            self.io.console.window_listener = Some((pid, message));
        }
    }

    pub(super) fn announce_input(&mut self) {
        let console = &mut self.io.console;
        if console.listener.is_some()
            && console.is_ready(self.platform)
            && let Some((pid, message)) = console.listener.take()
        {
            self.deliver_with(pid, |heap| message.copy_to(heap));
        }
    }
}

/// Gathers text, so that a term of any size is written in few pieces and with little memory.
struct Printer {
    platform: &'static dyn Platform,
    pending: Vec<u8>,
}

impl Printer {
    fn flush(&mut self) {
        self.platform.write(Stream::Output, &self.pending);
        self.pending.clear();
    }
}

impl Write for Printer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.pending.extend_from_slice(text.as_bytes());
        if self.pending.len() >= CHUNK {
            self.flush();
        }
        Ok(())
    }
}

impl Vm {
    pub fn display_term(&mut self, term: Term) -> Result {
        let mut printer = Printer { platform: self.platform, pending: Vec::new() };
        let outcome = write!(printer, "{term}{}", if self.io.console.takes_keys { "\r\n" } else { "\n" });
        printer.flush();
        outcome.map(|()| atom::TRUE).map_err(|_| Fault::OutOfMemory)
    }
}

fn display_string(vm: &mut Vm, device: Term, text: Term) -> Result {
    let stream = match device.as_atom() {
        Some("stdout") => Stream::Output,
        Some("stderr") => Stream::Error,
        Some("stdin") => return Err(vm.context().badarg_because(atom::ENOTSUP)),
        _ => return Err(Fault::Badarg),
    };
    let bytes = if text.is_list() { text.to_text()?.into_bytes().into() } else { text.to_bytes()? };
    vm.platform.write(stream, &bytes);
    Ok(atom::TRUE)
}
