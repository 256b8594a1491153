//! Starting other programs, and reading what they print.

use anyhow::{Context, Result, ensure};
use nix::sys::{prctl, signal::Signal};
use nix::unistd::Pid;
use std::ffi::OsStr;
use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

/// A command whose process cannot outlive the thread that starts it, however that ends.
pub fn tethered(program: impl AsRef<OsStr>) -> Command {
    let parent = Pid::this();
    let tether = move || {
        prctl::set_pdeathsig(Signal::SIGKILL)?;
        if Pid::parent() == parent { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
    };
    let mut command = Command::new(program);
    // In a group of its own it hears no Ctrl-C, and so has nothing to say about it.
    command.process_group(0);
    // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(tether) };
    command
}

/// Keeps the socket open in this one child, under the same number.
pub fn hand_down(socket: &impl AsRawFd, child: &mut Command) -> RawFd {
    let number = socket.as_raw_fd();
    // SAFETY: the closure makes one system call, which takes no pointer. If it fails, QEMU says so.
    unsafe { child.pre_exec(move || Ok(_ = libc::fcntl(number, libc::F_SETFD, 0))) };
    number
}

/// For two jobs that each wait for another program.
pub fn at_once<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    std::thread::scope(|scope| {
        let (first, second) = (scope.spawn(first), second());
        (first.join().expect("it does not panic"), second)
    })
}

/// Gives the output, if the caller has asked for it to be piped.
pub fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot start {program}"))?;
    ensure!(output.status.success(), "{program} failed");
    Ok(text(&output.stdout))
}

pub fn text(field: &[u8]) -> String {
    String::from_utf8_lossy(field).into()
}

pub fn names(field: &[u8]) -> Vec<String> {
    text(field).lines().map(String::from).collect()
}

pub fn paths(field: &[u8]) -> Vec<PathBuf> {
    text(field).lines().map(PathBuf::from).collect()
}
