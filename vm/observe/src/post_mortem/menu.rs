//! ERTS's break menu. No process runs while it is up.

use core::fmt::{self, Display};
use core::sync::atomic::Ordering;

use sunbeam_platform::{ATTENTION, Input, Stream};
use sunbeam_process as process;
use sunbeam_term::atom;

use super::{dump, halt, halt_with_dump};
use crate::Host;

const MENU: &str = "\nBREAK: (a)bort (A)bort with dump (c)ontinue (p)roc info (i)nfo\n       \
    (l)oaded (v)ersion (k)ill (D)b-tables (d)istribution\n";
/// In nanoseconds. Pulling a cable makes a break too, and that must not stop a node for good.
const PATIENCE: u64 = 30_000_000_000;

#[cold]
pub fn show_break_menu<H: Host>(vm: &mut H) {
    loop {
        say(vm, MENU);
        let section = match next_key(vm) {
            None | Some(b'c') => break,
            Some(b'a' | b'q') => halt(vm, 0),
            Some(b'A') => halt_with_dump(vm, "Crash dump requested by user"),
            Some(b'k') => break offer_to_kill(vm),
            Some(b'p') => dump::processes,
            Some(b'i') => dump::memory,
            Some(b'l') => dump::modules,
            Some(b'D') => dump::tables,
            Some(b'd') => dump::nodes,
            Some(b'v') => |vm: &H, out: &mut fmt::Formatter| out.write_str(&vm.system_version()),
            Some(_) => |_: &H, out: &mut fmt::Formatter| out.write_str("Eh?\n"),
        };
        say(vm, fmt::from_fn(|out| section(vm, out)));
    }
    // The timers must have their alarm back.
    ATTENTION.store(true, Ordering::Relaxed);
}

/// The newest come first.
fn offer_to_kill(vm: &mut impl Host) {
    for pid in vm.process_ids().unwrap_or_default().into_iter().rev() {
        let Some(process) = vm.processes().find(|process| process.pid() == pid) else { continue };
        say(vm, fmt::from_fn(|out| dump::one_process(vm, process, out)));
        say(vm, "(k)ill (n)ext (r)eturn:\n");
        match next_key(vm) {
            Some(b'k') => process::kill(vm, pid, atom::KILLED),
            Some(b'n') => {}
            _ => return,
        }
    }
}

fn say(vm: &impl Host, text: impl Display) {
    _ = fmt::write(&mut Terminal(vm), format_args!("{text}"));
}

fn next_key(vm: &impl Host) -> Option<u8> {
    let (deadline, mut key) = (vm.platform.monotonic_time() + PATIENCE, [0]);
    while vm.platform.monotonic_time() < deadline {
        ATTENTION.store(false, Ordering::Relaxed);
        vm.platform.heartbeat();
        match vm.platform.read(&mut key) {
            Input::End => break,
            Input::Bytes(0) => {
                vm.platform.set_alarm(Some(deadline));
                vm.platform.idle();
            }
            Input::Bytes(_) if key[0].is_ascii_graphic() => return Some(key[0]),
            Input::Bytes(_) => {}
        }
    }
    None
}

/// A console that passes keys leaves line ends to the program.
struct Terminal<'a, H>(&'a H);

impl<H: Host> fmt::Write for Terminal<'_, H> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let line_end = if self.0.io().takes_keys() { "\r\n" } else { "\n" };
        self.0.platform.write(Stream::Error, text.replace('\n', line_end).as_bytes());
        Ok(())
    }
}
