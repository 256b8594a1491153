//! ERTS's break menu. No process runs while it is up.

use core::fmt::{self, Display};
use core::sync::atomic::Ordering;

use sunbeam_platform::{ATTENTION, Input, Stream};
use sunbeam_term::atom;

use super::dump;
use crate::process;
use crate::vm::Vm;

const MENU: &str = "\nBREAK: (a)bort (A)bort with dump (c)ontinue (p)roc info (i)nfo\n       \
    (l)oaded (v)ersion (k)ill (D)b-tables (d)istribution\n";
/// In nanoseconds. Pulling a cable makes a break too, and that must not stop a node for good.
const PATIENCE: u64 = 30_000_000_000;

impl Vm {
    #[cold]
    pub fn show_break_menu(&mut self) {
        loop {
            self.say(MENU);
            let section = match self.next_key() {
                None | Some(b'c') => break,
                Some(b'a' | b'q') => self.platform.exit(0),
                Some(b'A') => self.halt_with_dump("Crash dump requested by user"),
                Some(b'k') => break self.offer_to_kill(),
                Some(b'p') => dump::processes,
                Some(b'i') => dump::memory,
                Some(b'l') => dump::modules,
                Some(b'D') => dump::tables,
                Some(b'd') => dump::nodes,
                Some(b'v') => |_: &Vm, out: &mut fmt::Formatter| out.write_str(&process::system_version()),
                Some(_) => |_: &Vm, out: &mut fmt::Formatter| out.write_str("Eh?\n"),
            };
            self.say(fmt::from_fn(|out| section(self, out)));
        }
        // The timers must have their alarm back.
        ATTENTION.store(true, Ordering::Relaxed);
    }

    /// The newest come first.
    fn offer_to_kill(&mut self) {
        for pid in self.process_ids().unwrap_or_default().into_iter().rev() {
            let Some(process) = self.processes().find(|process| process.pid() == pid) else { continue };
            self.say(fmt::from_fn(|out| dump::one_process(self, process, out)));
            self.say("(k)ill (n)ext (r)eturn:\n");
            match self.next_key() {
                Some(b'k') => self.kill(pid, atom::KILLED),
                Some(b'n') => {}
                _ => return,
            }
        }
    }

    fn say(&self, text: impl Display) {
        _ = fmt::write(&mut Terminal(self), format_args!("{text}"));
    }

    fn next_key(&self) -> Option<u8> {
        let (deadline, mut key) = (self.platform.monotonic_time() + PATIENCE, [0]);
        while self.platform.monotonic_time() < deadline {
            ATTENTION.store(false, Ordering::Relaxed);
            self.platform.heartbeat();
            match self.platform.read(&mut key) {
                Input::End => break,
                Input::Bytes(0) => {
                    self.platform.set_alarm(Some(deadline));
                    self.platform.idle();
                }
                Input::Bytes(_) if key[0].is_ascii_graphic() => return Some(key[0]),
                Input::Bytes(_) => {}
            }
        }
        None
    }
}

/// A console that passes keys leaves line ends to the program.
struct Terminal<'a>(&'a Vm);

impl fmt::Write for Terminal<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let line_end = if self.0.io.takes_keys() { "\r\n" } else { "\n" };
        self.0.platform.write(Stream::Error, text.replace('\n', line_end).as_bytes());
        Ok(())
    }
}
