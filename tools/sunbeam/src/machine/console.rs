//! The host's end of the wire.

use crate::host::seed;
use crate::host::terminal::{self, Terminal};
use crate::machine::inbox::Inbox;
use anyhow::{Result, bail};
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;
use sunbeam_wire::{CRASH_DUMP, HOST_WINDOW, Kind, Link, MAX_PAYLOAD, Received, encode};

/// What OpenBIOS prints when a kernel traps without a trap table of its own, when the loader or the kernel
/// returns to it, and when it finds nothing to boot.
const FIRMWARE_LAST_WORDS: [&[u8]; 3] = [b"Stopping execution", b"\nEXIT", b"\n0 > "];

pub struct Streams<'a> {
    /// With none, the guest's input neither comes nor ends, so no interrupt disturbs a measurement.
    pub input: Option<Box<dyn Read + Send>>,
    pub output: &'a mut dyn Write,
    pub error: &'a mut dyn Write,
    /// Present if the guest was told that its input and output are this terminal.
    pub terminal: Option<Terminal>,
    pub inbox: Inbox,
    /// Whether a guest that reboots is started again. If not, it counts as having exited.
    pub follows_reboots: bool,
}

pub struct Exit {
    pub status: u8,
    /// If the guest resets its machine, the boot arguments that are for the next boot alone.
    pub reboot: Option<String>,
}

impl<'a> Streams<'a> {
    /// For a guest that only prints.
    pub fn new(output: &'a mut dyn Write, error: &'a mut dyn Write) -> Self {
        Streams {
            input: None,
            output,
            error,
            terminal: None,
            inbox: Inbox::default(),
            follows_reboots: false,
        }
    }

    /// Joins the guest's streams to ours.
    pub fn standard(terminal: Option<Terminal>, inbox: Inbox) -> Self {
        let (output, error) = (Box::leak(Box::new(io::stdout())), Box::leak(Box::new(io::stderr())));
        Streams { input: Some(Box::new(io::stdin())), output, error, terminal, inbox, follows_reboots: false }
    }
}

/// Shared with the thread that sends input.
struct Flow {
    link: Link,
    guest_listens: bool,
}

/// Serves a guest until it exits. It takes the input out of `streams`.
pub fn serve(
    mut from_guest: impl Read,
    mut to_guest: impl Write + Send + 'static,
    streams: &mut Streams,
) -> Result<Exit> {
    let &mut Streams { ref mut input, ref mut output, ref mut error, terminal, ref mut inbox, .. } = streams;
    let shared = Arc::new((Mutex::new(Flow { link: Link::host(), guest_listens: false }), Condvar::new()));

    // One thread does all the writing, so that reading never waits for a guest that is busy printing.
    let (outbox, queued) = mpsc::channel::<Vec<u8>>();
    thread::spawn(move || queued.iter().try_for_each(|frames| to_guest.write_all(&frames)));
    if let Some(input) = input.take() {
        let (shared, outbox) = (shared.clone(), outbox.clone());
        thread::spawn(move || send_input(input, &shared, &outbox));
    }

    let (flow, credit_came) = &*shared;
    let mut firmware_text = Some(Vec::new());
    let (mut consumed, mut wants_credit) = (0, true);
    let mut buffer = [0; 4096];
    loop {
        let length = from_guest.read(&mut buffer)?;
        let mut flow = flow.lock().unwrap();
        let Flow { link, guest_listens } = &mut *flow;
        if length == 0 {
            let last_words = [&firmware_text.unwrap_or_default(), link.unfinished()].concat();
            bail!(
                "the machine stopped without an exit status\n{}",
                String::from_utf8_lossy(&last_words).trim()
            );
        }
        for &byte in &buffer[..length] {
            match (link.receive(byte), &mut firmware_text) {
                (None, _) => {}
                (Some(Received::Stray(byte)), Some(text)) => {
                    text.push(byte);
                    if FIRMWARE_LAST_WORDS.iter().any(|words| text.ends_with(words)) {
                        bail!("the kernel failed to start\n{}", String::from_utf8_lossy(text).trim());
                    }
                }
                (Some(Received::Stray(byte)), None) => error.write_all(&[byte])?,
                (Some(Received::Damaged(bytes)), Some(text)) => text.extend(bytes),
                (Some(Received::Damaged(bytes)), None) => {
                    bail!("a frame from the guest was damaged: {}", bytes.escape_ascii())
                }
                (Some(Received::Frame(kind, payload)), _) => {
                    firmware_text = None;
                    consumed += if kind.is_metered() { payload.len() } else { 0 };
                    match (kind, payload) {
                        (Kind::Output, _) => output.write_all(payload).and_then(|()| output.flush())?,
                        (Kind::Log, _) if terminal::passes_keys() => error
                            .write_all(String::from_utf8_lossy(payload).replace('\n', "\r\n").as_bytes())?,
                        (Kind::Error | Kind::Log, _) => error.write_all(payload)?,
                        (Kind::FileStart, name) if name == CRASH_DUMP.as_bytes() => {
                            writeln!(error, "sunbeam: {}", inbox.start_crash_dump()?)?
                        }
                        (Kind::FileStart, name) => inbox.start(name)?,
                        (Kind::FileData, _) => inbox.append(payload)?,
                        (Kind::FileEnd, _) => inbox.end()?,
                        (Kind::TakeKeys, _) => terminal.map_or(Ok(()), Terminal::pass_keys)?,
                        (Kind::Seed, _) => {
                            let mut frame = Vec::new();
                            encode(Kind::Seed, &seed::fresh()?, |bytes| frame.extend(bytes));
                            _ = outbox.send(frame);
                        }
                        (Kind::Attach, _) => bail!("another command has attached to the machine"),
                        (Kind::WaiveCredit, _) => wants_credit = false,
                        (Kind::Exit, &[status]) => return Ok(Exit { status, reboot: None }),
                        (Kind::Reboot, &[status, ref arguments @ ..]) => {
                            return Ok(Exit {
                                status,
                                reboot: Some(String::from_utf8_lossy(arguments).into()),
                            });
                        }
                        (Kind::Credit, _) => {
                            if !std::mem::replace(guest_listens, true)
                                && let Some(terminal) = terminal
                            {
                                report_window(terminal, outbox.clone())?;
                            }
                            credit_came.notify_one();
                        }
                        _ => bail!("the guest sent an unexpected {kind:?} frame"),
                    }
                }
            }
        }
        if *guest_listens && wants_credit && consumed >= HOST_WINDOW / 2 {
            let mut frame = Vec::new();
            Link::grant(std::mem::take(&mut consumed) as u32, |bytes| frame.extend(bytes));
            // If the line is closed, the next read finds that out.
            _ = outbox.send(frame);
        }
    }
}

/// Tells the guest the window's size, now and whenever it changes.
fn report_window(terminal: Terminal, outbox: Sender<Vec<u8>>) -> Result<()> {
    let report = move || {
        let ((columns, rows), mut frame) = (terminal.size(), Vec::new());
        encode(Kind::Window, [columns, rows].map(u16::to_be_bytes).as_flattened(), |bytes| {
            frame.extend(bytes)
        });
        _ = outbox.send(frame);
    };
    terminal.on_resize(report.clone())?;
    report();
    Ok(())
}

fn send_input(mut input: impl Read, (flow, credit_came): &(Mutex<Flow>, Condvar), outbox: &Sender<Vec<u8>>) {
    let mut buffer = [0; MAX_PAYLOAD];
    loop {
        let (kind, mut unsent) = match input.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => (Kind::InputEnd, &[][..]),
            Ok(length) => (Kind::Input, &buffer[..length]),
        };
        let mut flow = credit_came.wait_while(flow.lock().unwrap(), |flow| !flow.guest_listens).unwrap();
        loop {
            let mut frames = Vec::new();
            unsent = flow.link.send(kind, unsent, |bytes| frames.extend(bytes));
            if outbox.send(frames).is_err() || kind == Kind::InputEnd {
                return;
            }
            if unsent.is_empty() {
                break;
            }
            flow = credit_came.wait(flow).unwrap();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn serve_recording(line: &[u8]) -> (Result<u8>, Vec<u8>, Vec<u8>) {
        let (mut output, mut error) = (Vec::new(), Vec::new());
        let status =
            serve(line, io::sink(), &mut Streams::new(&mut output, &mut error)).map(|exit| exit.status);
        (status, output, error)
    }

    #[test]
    fn streams_are_kept_apart_and_the_firmware_is_silent() {
        let mut line = b"OpenBIOS\r\n".to_vec();
        for (kind, payload) in
            [(Kind::Log, "log "), (Kind::Output, "out"), (Kind::Error, "err"), (Kind::Exit, "\x03")]
        {
            encode(kind, payload.as_bytes(), |bytes| line.extend(bytes));
        }
        let (status, output, error) = serve_recording(&line);
        assert_eq!((status.unwrap(), &*output, &*error), (3, &b"out"[..], &b"log err"[..]));
    }

    #[test]
    fn a_machine_that_just_stops_is_a_failure_with_its_last_words() {
        let (status, output, _) = serve_recording(b"no memory\r\n");
        assert!(status.unwrap_err().to_string().ends_with("\nno memory"));
        assert_eq!(output, b"");
    }

    #[test]
    fn a_guest_with_a_tiny_queue_echoes_more_than_either_window() {
        const QUEUE: u32 = 100;
        let ((from_guest, mut guest_out), (guest_in, to_guest)) = (io::pipe().unwrap(), io::pipe().unwrap());
        thread::spawn(move || {
            let (mut link, mut queue, mut ended) = (Link::guest(), Vec::new(), false);
            let mut put = |bytes: &[u8]| guest_out.write_all(bytes).unwrap();
            Link::grant(QUEUE, &mut put);
            for byte in io::BufReader::new(guest_in).bytes() {
                match link.receive(byte.unwrap()) {
                    Some(Received::Frame(Kind::Input, payload)) => queue.extend(payload),
                    Some(Received::Frame(kind, _)) => ended |= kind == Kind::InputEnd,
                    _ => continue,
                }
                assert!(queue.len() <= QUEUE as usize);
                let sent = queue.len() - link.send(Kind::Output, &queue, &mut put).len();
                queue.drain(..sent);
                if ended && queue.is_empty() {
                    return encode(Kind::Exit, &[0], put);
                }
                Link::grant(sent as u32, &mut put);
            }
        });
        let text: Vec<u8> = (0..3 * HOST_WINDOW).map(|n| (n % 251) as u8).collect();
        let (input, mut output) = (Box::new(io::Cursor::new(text.clone())), Vec::new());
        let mut error = io::sink();
        let streams = &mut Streams { input: Some(input), ..Streams::new(&mut output, &mut error) };
        assert_eq!(serve(from_guest, to_guest, streams).unwrap().status, 0);
        assert!(output == text);
    }
}
