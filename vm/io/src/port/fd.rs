//! The driver behind `{fd, In, Out}`. The descriptors that it knows are the console's three.

use alloc::vec::Vec;

use sunbeam_platform::{ATTENTION, ByteQueue, Errno, Stream};
use sunbeam_process as process;
use sunbeam_term::{OrBadarg, Reserved, Result, Term, atom};

use super::open::Settings;
use super::{Driver, close_port, port_input, set_port_busy};
use crate::Host;
use crate::console::print_some;

/// How many bytes a socket moves for the work of printing one.
const PRINTING_WEIGHT: usize = 8;

#[derive(Clone, Copy, Default)]
pub enum Framing {
    #[default]
    Stream,
    /// Each packet follows its length, which takes this many bytes.
    Packet(usize),
    /// Lines, in pieces of at most this many bytes.
    Line(usize),
}

/// A message's worth of input.
struct Frame<'a> {
    tag: Option<Term>,
    data: &'a [u8],
    rest: &'a [u8],
}

impl Framing {
    fn first_frame(self, input: &[u8]) -> Option<Frame<'_>> {
        let (tag, (data, rest)) = match self {
            Framing::Stream => (None, (!input.is_empty()).then_some((input, &[][..]))?),
            Framing::Packet(size) => {
                let (header, body) = input.split_at_checked(size)?;
                let length = header.iter().fold(0, |length, &byte| length << 8 | usize::from(byte));
                (None, body.split_at_checked(length)?)
            }
            Framing::Line(longest) => match input.iter().take(longest + 1).position(|&byte| byte == b'\n') {
                Some(end) => {
                    let line = &input[..end];
                    (Some(atom::EOL), (line.strip_suffix(b"\r").unwrap_or(line), &input[end + 1..]))
                }
                None => (Some(atom::NOEOL), (input.len() > longest).then(|| input.split_at(longest))?),
            },
        };
        Some(Frame { tag, data, rest })
    }
}

pub struct FdDriver {
    reading: bool,
    output: Option<Stream>,
    settings: Settings,
    /// Input that does not yet make a frame.
    partial: Vec<u8>,
    /// Output that is left for later polls. The port is busy meanwhile.
    unwritten: ByteQueue,
}

impl FdDriver {
    pub fn new(input: usize, output: usize, settings: Settings) -> FdDriver {
        let output = match output {
            1 if settings.output => Some(Stream::Output),
            2 if settings.output => Some(Stream::Error),
            _ => None,
        };
        FdDriver {
            reading: settings.input && input == 0,
            output,
            settings,
            partial: Vec::new(),
            unwritten: ByteQueue::default(),
        }
    }

    fn write_some(&mut self, vm: &mut impl Host, port: Term) -> Result<()> {
        let before = self.unwritten.len();
        print_some(vm, self.output.or_badarg()?, &mut self.unwritten);
        vm.io_mut().note_port_work((before - self.unwritten.len()) * PRINTING_WEIGHT);
        set_port_busy(vm, port, !self.unwritten.is_empty());
        if !self.unwritten.is_empty() {
            vm.io_mut().poll_again(port.as_port().or_badarg()?);
        }
        Ok(())
    }

    fn end_input(&mut self, vm: &mut impl Host, port: Term) -> Result<()> {
        self.reading = false;
        if matches!(self.settings.framing, Framing::Line(_)) && !self.partial.is_empty() {
            port_input(vm, port, Some(atom::NOEOL), &self.partial)?;
        }
        if self.settings.eof {
            let owner = vm.io_mut().ports.get(port)?.owner;
            process::deliver_with(vm, owner, |heap| heap.tuple(&[port, atom::EOF]));
        } else {
            close_port(vm, port, atom::NORMAL);
        }
        Ok(())
    }
}

impl<H: Host> Driver<H> for FdDriver {
    fn command(&mut self, vm: &mut H, port: Term, data: &mut ByteQueue) -> Result<()> {
        let header = if let Framing::Packet(size) = self.settings.framing { size } else { 0 };
        let errno = match self.output {
            None => Errno::BadDescriptor,
            Some(_) if header > 0 && data.len() >> (8 * header) != 0 => Errno::Invalid,
            Some(_) => {
                data.prepend(&(data.len() as u32).to_be_bytes()[4 - header..])?;
                self.unwritten.append(data)?;
                return self.write_some(vm, port);
            }
        };
        close_port(vm, port, atom::intern(errno.name())?);
        Ok(())
    }

    fn keeps_sender(&self) -> bool {
        true
    }

    fn queued(&self) -> usize {
        self.unwritten.len()
    }

    fn held(&self, _: &H) -> usize {
        self.partial.capacity() + self.unwritten.held()
    }

    fn poll(&mut self, vm: &mut H, port: Term) -> Result<()> {
        if !self.unwritten.is_empty() {
            self.write_some(vm, port)?;
        }
        if !self.reading {
            return Ok(());
        }
        let platform = vm.platform;
        let Some(bytes) = vm.io_mut().console.read(platform) else { return self.end_input(vm, port) };
        if !bytes.is_empty() {
            // There may be more, but processes run first.
            ATTENTION.store(true, core::sync::atomic::Ordering::Relaxed);
        }
        self.partial.try_reserve(bytes.len())?;
        self.partial.append_reserved(&bytes);
        let mut input = &self.partial[..];
        while let Some(Frame { tag, data, rest }) = self.settings.framing.first_frame(input) {
            port_input(vm, port, tag, data)?;
            input = rest;
        }
        self.partial.drain(..self.partial.len() - input.len());
        Ok(())
    }
}
