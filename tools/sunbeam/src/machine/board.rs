//! `--serial`: running a job on a machine that is already up, over its serial line. `sunbeam_visit` is the other end.

use crate::guest::{HOME, OTP_ROOT};
use crate::host::{self, seed, terminal};
use crate::machine::console::{self, Streams};
use crate::options::{Common, erl_flags};
use crate::status::TimedOut;
use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serial2::SerialPort;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::time::{Duration, Instant};
use sunbeam_image::{Archive, bootable};
use sunbeam_wire::{Decoder, Kind, MAX_PAYLOAD, Received, encode};

const VERSION: &str = "2";
/// A file that lists the unusual modes of the others.
const MODES: &str = "/etc/modes";
const ATTEMPTS: usize = 8;
const ANSWER_TIME: Duration = Duration::from_secs(4);
/// Completes a frame that an earlier host left half sent.
const PADDING: [u8; MAX_PAYLOAD + 16] = [sunbeam_wire::PADDING; _];

/// Sends the payload's files, but for the applications that the machine has, and runs its job.
pub fn run(device: &Path, payload: &[u8], options: &Common, streams: Streams) -> Result<u8> {
    let archive = Archive::parse(payload)?;
    let mut calls = calls(&archive.arguments)?;
    let folder = archive.environment.iter().find(|&&(name, folder)| name == "PWD" && folder != HOME);
    calls.splice(..0, folder.map(|&(_, folder)| vec!["file", "set_cwd", folder]));
    let board = Board::open(device, options).with_context(|| device.display().to_string())?;

    let mut present = Vec::new();
    let question = request(&[vec!["sunbeam_visit", "applications"]], Vec::new());
    let status = board.visit(question, Streams::new(&mut present, &mut io::stderr()))?;
    ensure!(status == 0, "the machine cannot run jobs");
    let present = Vec::from_iter(host::names(&present).into_iter().map(|folder| folder + "/"));
    let is_wanted = |path: &str| match path.strip_prefix(OTP_ROOT) {
        Some(rest) => rest.starts_with("/lib/") && !present.iter().any(|folder| path.starts_with(folder)),
        None => true,
    };

    let (mut files, mut modes) = (Vec::new(), String::new());
    for entry in archive.entries.iter().filter(|entry| is_wanted(entry.path)) {
        if !entry.is_directory() {
            files.extend([entry.path.into(), entry.read()?.into_owned()]);
        }
        if entry.permissions != if entry.is_directory() { 0o755 } else { 0o644 } {
            modes += &format!("{:03o}{}\0", entry.permissions, entry.path);
        }
    }
    files.extend([MODES.into(), modes.into()]);
    board.visit(request(&calls, files), streams)
}

/// What `erl`'s flags would have had `init` do.
fn calls<'a>(arguments: &[&'a str]) -> Result<Vec<Vec<&'a str>>> {
    let (mut settings, mut calls) = (Vec::new(), Vec::new());
    for flag in erl_flags::groups(arguments) {
        match flag {
            ["-config", file] => settings.push(vec!["sunbeam_visit", "configure", file]),
            ["-run", call @ ..] => calls.push(call.to_vec()),
            ["-s" | "-user" | "-boot", ..] => {
                bail!("a release, a .exs file or IEx has to start with the machine: use `sunbeam build`")
            }
            _ => {}
        }
    }
    if !arguments.contains(&"-noshell") {
        calls.push(vec!["sunbeam_visit", if arguments.contains(&"+terminal") { "console" } else { "shell" }]);
    }
    Ok([settings, calls].concat())
}

fn request(calls: &[Vec<&str>], files: Vec<Vec<u8>>) -> Vec<u8> {
    let calls = Vec::from_iter(calls.iter().map(|words| words.join("\0"))).join("\n");
    let fields = [VERSION.into(), calls.into()].into_iter().chain(files);
    host::sized(bootable::deflate(&Vec::from_iter(fields.flat_map(host::sized))))
}

struct Board {
    port: SerialPort,
    name: String,
    limit: Option<(Duration, Instant)>,
}

impl Board {
    fn open(device: &Path, options: &Common) -> Result<Board> {
        let mut port = SerialPort::open(device, options.baud)?;
        port.set_read_timeout(Duration::from_millis(100))?;
        port.set_write_timeout(Duration::from_secs(3600))?;
        let limit = options.timeout.and_then(|limit| Some((limit, Instant::now().checked_add(limit)?)));
        Ok(Board { port, name: device.display().to_string(), limit })
    }

    fn visit(&self, request: Vec<u8>, mut streams: Streams) -> Result<u8> {
        let status = self.attach().and_then(|()| {
            let request = progress(request.len()).wrap_read(Cursor::new(request));
            streams.input = Some(Box::new(request.chain(streams.input.unwrap_or(Box::new(io::empty())))));
            console::serve(self.until(None), self.port.try_clone()?, &mut streams).map(|exit| exit.status)
        });
        terminal::restore();
        match self.limit {
            Some((limit, end)) if status.is_err() && Instant::now() >= end => Err(TimedOut(limit).into()),
            _ => status,
        }
    }

    /// Reads up to the machine's answer, and no further.
    fn attach(&self) -> Result<()> {
        let (name, mut frame) = (&seed::fresh()?[..8], Vec::new());
        encode(Kind::Attach, name, |bytes| frame.extend(bytes));
        for attempt in 0..ATTEMPTS {
            self.port.write_all(&[if attempt == 1 { &PADDING[..] } else { &[] }, &frame].concat())?;
            let (mut decoder, mut line, mut byte) = (Decoder::new(), self.until(Some(ANSWER_TIME)), [0]);
            while line.read(&mut byte)? == 1 {
                if decoder.push(byte[0]) == Some(Received::Frame(Kind::Attach, name)) {
                    return Ok(());
                }
            }
        }
        bail!(
            "{}: no answer. Is an image running there, with its console on this line and at this --baud?",
            self.name
        )
    }

    fn until(&self, patience: Option<Duration>) -> Line<'_> {
        let ends = patience.map(|patience| Instant::now() + patience).into_iter();
        Line { port: &self.port, end: ends.chain(self.limit.map(|(_, end)| end)).min() }
    }
}

/// The port, as a stream that ends at a given time.
struct Line<'a> {
    port: &'a SerialPort,
    end: Option<Instant>,
}

impl Read for Line<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.end.is_none_or(|end| Instant::now() < end) {
            match self.port.read(buffer) {
                Err(error)
                    if matches!(error.kind(), io::ErrorKind::TimedOut | io::ErrorKind::Interrupted) => {}
                outcome => return outcome,
            }
        }
        Ok(0)
    }
}

/// What fits the machine's queue is handed over at once, and needs no bar.
fn progress(bytes: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("sending {bytes}/{total_bytes} {wide_bar} {eta}");
    let bar = if bytes > 8 * MAX_PAYLOAD { ProgressBar::new(bytes as u64) } else { ProgressBar::hidden() };
    bar.with_style(style.expect("the template is right")).with_finish(ProgressFinish::AndClear)
}
