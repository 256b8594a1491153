//! `trace_file_drv`, which `dbg:trace_port(file, _)` and fprof open: it writes each event to a file.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use sunbeam_platform::{ByteQueue, Descriptor, Errno, OpenMode};
use sunbeam_process::MILLISECOND;
use sunbeam_term::{OrBadarg, Result, Term, atom, fallible};

use super::{Driver, close_port};
use crate::Host;
use crate::file::prepare_file_change;

const FLUSH: u32 = b'f' as u32;

/// The trace goes round `count + 1` numbered files. One is always missing, which shows a reader where it ends.
struct Wrap {
    size: u64,
    count: u64,
    /// In milliseconds. If it is not 0, it counts in place of the size.
    time: u64,
    /// Where in the name the number goes, in characters.
    place: usize,
}

struct TraceFile {
    name: String,
    wrap: Option<Wrap>,
    file: Option<Descriptor>,
    files_opened: u64,
    opened_at: u64,
    written: u64,
}

/// The command is `trace_file_drv [w SIZE COUNT TIME PLACE ]n NAME`.
pub fn start<H: Host>(vm: &mut H, command: &str) -> Result<Box<dyn Driver<H>>> {
    let (options, name) = command.split_once(" n ").or_badarg()?;
    let mut numbers = options.split(' ').skip(2).map(|word| word.parse::<u32>().ok().map(u64::from));
    let mut next = || numbers.next().flatten().or_badarg();
    let wrap = match options.contains(" w ") {
        true => Some(Wrap { size: next()?, count: next()?, time: next()?, place: next()? as usize }),
        false => None,
    };
    let mut trace = TraceFile {
        name: fallible::text(name)?,
        wrap,
        file: None,
        files_opened: 0,
        opened_at: 0,
        written: 0,
    };
    match trace.open_next(vm) {
        Ok(()) => Ok(Box::new(trace)),
        Err(errno) => Err(atom::intern(errno.name()).map(|reason| vm.context().error(reason))?),
    }
}

/// An event as both drivers frame it: a zero, its length, and its external format.
pub(crate) fn frame(event: &mut ByteQueue) -> Result<()> {
    let [a, b, c, d] = (event.len() as u32).to_be_bytes();
    Ok(event.prepend(&[0, a, b, c, d])?)
}

impl TraceFile {
    fn path(&self, number: u64) -> String {
        let Some(Wrap { count, place, .. }) = self.wrap else { return self.name.clone() };
        let end = self.name.char_indices().nth(place).map_or(self.name.len(), |(index, _)| index);
        format!("{}{}{}", &self.name[..end], number % (count + 1), &self.name[end..])
    }

    fn open_next(&mut self, vm: &mut impl Host) -> core::result::Result<(), Errno> {
        prepare_file_change(vm);
        (self.opened_at, self.written) = (vm.platform.monotonic_time(), 0);
        let files = &mut vm.io_mut().files;
        self.file.take().map(|file| files.close(file)).transpose()?;
        if let Some(oldest) = self.wrap.as_ref().and_then(|wrap| self.files_opened.checked_sub(wrap.count)) {
            _ = files.remove_file(self.path(oldest).as_bytes());
        }
        let mode = OpenMode { write: true, truncate: true, ..OpenMode::default() };
        self.file = Some(files.open(self.path(self.files_opened).as_bytes(), mode)?);
        self.files_opened += 1;
        Ok(())
    }

    fn write(&mut self, vm: &mut impl Host, event: &mut ByteQueue) -> core::result::Result<(), Errno> {
        let age = || (vm.platform.monotonic_time() - self.opened_at) / MILLISECOND;
        let is_due = |wrap: &Wrap| if wrap.time == 0 { self.written > wrap.size } else { age() >= wrap.time };
        if self.wrap.as_ref().is_some_and(is_due) {
            self.open_next(vm)?;
        }
        while !event.is_empty() {
            let piece = event.front();
            // An event cannot be put off, nor the traced process suspended.
            let file = self.file.ok_or(Errno::BadDescriptor)?;
            vm.io_mut().files.waiting(|files| files.write_at(file, self.written, piece))?;
            self.written += piece.len() as u64;
            event.drain(piece.len(), |_| ());
        }
        Ok(())
    }
}

impl<H: Host> Driver<H> for TraceFile {
    fn command(&mut self, vm: &mut H, port: Term, event: &mut ByteQueue) -> Result<()> {
        frame(event)?;
        if let Err(errno) = self.write(vm, event) {
            close_port(vm, port, atom::intern(errno.name())?);
        }
        Ok(())
    }

    /// Nothing is held back, so there is nothing to flush.
    fn control(&mut self, vm: &mut H, _: Term, operation: u32, _: &[u8]) -> Result {
        vm.heap().byte_list(&[u8::from(operation != FLUSH)], Term::NIL)
    }

    fn stop(&mut self, vm: &mut H) {
        _ = self.file.take().map(|file| vm.io_mut().files.close(file));
    }

    fn held(&self, _: &H) -> usize {
        self.name.len()
    }
}
