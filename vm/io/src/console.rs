//! The console: who waits for its input, and the BIFs that write straight to it.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::fmt::{self, Write};

use sunbeam_platform::{ByteQueue, Input, Platform, Stream, WindowSize};
use sunbeam_process as process;
use sunbeam_term::{Bif, Fault, OrBadarg, OwnedTerm, Reserved, Resource, Result, Term, atom, bifs, work};

use super::pace::{CELLS_PER_REDUCTION, PRINTED_AT_ONCE};
use super::text::name_text;
use crate::{Host, gather_iodata};

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        erlang {
            "display"/1 => |vm, term| {
                let printer = printer(vm);
                vm.may_yield(|_| printer.display(term))
            },
            "display_string"/2 => display_string,
        }
        sunbeam_vm {
            "send_file"/2 => send_file,
        }
    }
}

const CHUNK: usize = 1024;
const INSTRUCTIONS_PER_PRINTED_BYTE: usize = 128;

#[derive(Default)]
pub struct Console {
    /// Input that was read to learn that there is some.
    waiting: Vec<u8>,
    ended: bool,
    /// A process, and the message that it wants once there is input.
    pub listener: Option<(Term, OwnedTerm)>,
    /// The same, but by pid or name, for each time that the window is no longer this size.
    pub window_listener: Option<(Term, OwnedTerm)>,
    window: WindowSize,
    pub takes_keys: bool,
}

impl Console {
    fn is_ready(&mut self, platform: &dyn Platform) -> bool {
        if self.waiting.is_empty() && !self.ended && self.waiting.try_reserve(CHUNK).is_ok() {
            let mut chunk = [0; CHUNK];
            match platform.read(&mut chunk) {
                Input::Bytes(count) => self.waiting.append_reserved(&chunk[..count]),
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

pub(super) fn announce_window(vm: &mut impl Host) {
    if vm.io().console.takes_keys
        && let size = vm.platform.window_size()
        && size != core::mem::replace(&mut vm.io_mut().console.window, size)
        && let Some((who, message)) = vm.io_mut().console.window_listener.take()
    {
        process::deliver_with(vm, vm.whereis(who).unwrap_or(who), |heap| message.copy_to(heap));
        vm.io_mut().console.window_listener = Some((who, message));
    }
}

pub(super) fn announce_input(vm: &mut impl Host) {
    let (platform, console) = (vm.platform, &mut vm.io_mut().console);
    if console.listener.is_some()
        && console.is_ready(platform)
        && let Some((pid, message)) = console.listener.take()
    {
        process::deliver_with(vm, pid, |heap| message.copy_to(heap));
    }
}

/// Gathers text, so that a term of any size is written in few pieces and with little memory.
pub struct Printer {
    line_end: &'static str,
    platform: &'static dyn Platform,
    pending: [u8; CHUNK],
    /// The bytes printed so far. All but the last part of a chunk have been written.
    count: usize,
}

impl Write for Printer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            self.pending[self.count % CHUNK] = byte;
            self.count += 1;
            if self.count.is_multiple_of(CHUNK) {
                self.platform.write(Stream::Output, &self.pending);
                work::step(CHUNK * INSTRUCTIONS_PER_PRINTED_BYTE).or(Err(fmt::Error))?;
            }
        }
        Ok(())
    }
}

impl Printer {
    pub fn display(mut self, term: Term) -> Result {
        let line_end = self.line_end;
        let outcome = write!(self, "{term}{line_end}");
        self.platform.write(Stream::Output, &self.pending[..self.count % CHUNK]);
        outcome.map(|()| atom::TRUE).map_err(|_| Fault::OutOfMemory)
    }
}

pub fn printer(vm: &impl Host) -> Printer {
    let line_end = if vm.io().console.takes_keys { "\r\n" } else { "\n" };
    Printer { platform: vm.platform, line_end, pending: [0; CHUNK], count: 0 }
}

/// Writes as much as may be written without a pause.
pub(super) fn print_some(vm: &mut impl Host, stream: Stream, bytes: &mut ByteQueue) {
    bytes.drain(PRINTED_AT_ONCE, |bytes| vm.platform.write(stream, bytes));
}

fn stream_named(is_error: Term) -> Stream {
    if is_error == atom::TRUE { Stream::Error } else { Stream::Output }
}

/// Writes iodata with pauses, and then gives `result`.
pub(super) fn print(vm: &mut impl Host, stream: Stream, iodata: Term, result: Term) -> Result {
    gather_and_print(vm, &[iodata, (stream == Stream::Error).into(), result])
}

fn gather_and_print(vm: &mut impl Host, state: &[Term]) -> Result {
    let state = *state.first_chunk().or_badarg()?;
    let mut bytes = ByteQueue::default();
    gather_iodata(vm, &mut bytes, gather_and_print, state)?;
    print_gathered(vm, bytes, state)
}

fn print_gathered<H: Host>(vm: &mut H, mut bytes: ByteQueue, [_, is_error, result]: [Term; 3]) -> Result {
    vm.context().spend(bytes.len().min(PRINTED_AT_ONCE) / CELLS_PER_REDUCTION);
    print_some(vm, stream_named(is_error), &mut bytes);
    if bytes.is_empty() {
        return Ok(result);
    }
    let kept = vm.heap().resource(Resource::new(RefCell::new(bytes)))?;
    let resume = |vm: &mut H, state: &[Term]| {
        let bytes = state[0].as_resource::<RefCell<ByteQueue>>().or_badarg()?.take();
        print_gathered(vm, bytes, *state.first_chunk().or_badarg()?)
    };
    Err(vm.pause_bif(resume, &[kept, is_error, result]))
}

fn display_string(vm: &mut impl Host, device: Term, text: Term) -> Result {
    let stream = match device.as_atom() {
        Some("stdout") => Stream::Output,
        Some("stderr") => Stream::Error,
        Some("stdin") => return Err(vm.context().badarg_because(atom::ENOTSUP)),
        _ => return Err(Fault::Badarg),
    };
    match text.is_list() {
        true => print_characters(vm, &[text, (stream == Stream::Error).into()]),
        false => text.binary_bits().and_then(|_| print(vm, stream, text, atom::TRUE)),
    }
}

fn print_characters(vm: &mut impl Host, state: &[Term]) -> Result {
    let [list, is_error] = *state.first_chunk().or_badarg()?;
    let (mut characters, mut bytes) = (list.heads(), ByteQueue::default());
    for character in characters.by_ref().take(PRINTED_AT_ONCE / char::MAX_LEN_UTF8) {
        bytes.push(character.as_char().or_badarg()?.encode_utf8(&mut [0; 4]).as_bytes())?;
    }
    characters.rest.is_list().or_badarg()?;
    vm.context().spend(bytes.len() / CELLS_PER_REDUCTION);
    print_some(vm, stream_named(is_error), &mut bytes);
    match characters.rest {
        Term::NIL => Ok(atom::TRUE),
        rest => Err(vm.pause_bif(print_characters, &[rest, is_error])),
    }
}

fn send_file(vm: &mut impl Host, name: Term, contents: Term) -> Result {
    let contents = contents.to_bytes()?;
    vm.context().spend(contents.len() / CELLS_PER_REDUCTION);
    match vm.platform.send_file(&name_text(name)?, &contents) {
        Ok(()) => Ok(atom::OK),
        Err(errno) => super::error(vm.heap(), atom::intern(errno.name())?),
    }
}
