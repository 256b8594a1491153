//! `sunbeam shell` at a terminal: a pseudo-terminal, with an emulator that shows what the user would see.

use crate::support::{bare_sunbeam, sunbeam};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::thread::{self, sleep};
use std::time::Duration;

const ROWS: u16 = 200;
const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

pub struct Session {
    command: Child,
    /// The user's side of the terminal.
    user: File,
    screen: vt100::Parser,
    modes_at_start: [libc::tcflag_t; 3],
}

impl Session {
    pub fn start(command: &mut Command) -> Session {
        let (user, program) = pseudo_terminal();
        resize(&user, 80);
        let modes_at_start = modes(&user);
        let copy = || program.try_clone().unwrap();
        command.env("TERM", "xterm").stdin(copy()).stdout(copy()).stderr(copy());
        // SAFETY: the closure only makes system calls.
        unsafe {
            command.pre_exec(|| {
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY, 0);
                Ok(())
            })
        };
        Session {
            command: command.spawn().unwrap(),
            user,
            screen: vt100::Parser::new(ROWS, 80, 0),
            modes_at_start,
        }
    }

    /// Types from another thread, since a long paste is echoed while it is still being sent.
    pub fn types(&mut self, keys: &str) -> &mut Self {
        let (mut user, keys) = (self.user.try_clone().unwrap(), keys.to_owned());
        thread::spawn(move || user.write_all(keys.as_bytes()));
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let mut buffer = [0; 4096];
        while !self.screen.screen().contents().contains(text) {
            let mut output = libc::pollfd { fd: self.user.as_raw_fd(), events: libc::POLLIN, revents: 0 };
            // SAFETY: the call reads and writes one `pollfd`.
            let is_ready = unsafe { libc::poll(&mut output, 1, 120_000) } == 1;
            let length = if is_ready { self.user.read(&mut buffer).unwrap_or(0) } else { 0 };
            assert!(length > 0, "{text:?} is not on the screen:\n{}", self.screen.screen().contents());
            self.screen.process(&buffer[..length]);
        }
        self
    }

    fn signal(&mut self, signal: i32) {
        // SAFETY: no pointer is passed.
        assert_eq!(unsafe { libc::kill(self.command.id() as i32, signal) }, 0);
    }

    fn is_restored(&self) -> bool {
        modes(&self.user) == self.modes_at_start
    }

    #[track_caller]
    pub fn ends_restored(&mut self) -> ExitStatus {
        let status = self.command.wait().unwrap();
        assert!(self.is_restored());
        status
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = self.command.kill().and_then(|()| self.command.wait());
    }
}

/// The user's side, and the program's.
pub fn pseudo_terminal() -> (File, File) {
    let (mut user, mut program) = (0, 0);
    // SAFETY: the call writes two descriptors, which nothing else owns.
    unsafe {
        assert_eq!(libc::openpty(&mut user, &mut program, null_mut(), null(), null()), 0);
        // The copies are not inherited by the commands of other tests.
        (File::from_raw_fd(user).try_clone().unwrap(), File::from_raw_fd(program).try_clone().unwrap())
    }
}

fn resize(terminal: &File, columns: u16) {
    let size = libc::winsize { ws_row: ROWS, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: this request reads one `winsize`.
    assert_eq!(unsafe { libc::ioctl(terminal.as_raw_fd(), libc::TIOCSWINSZ, &size) }, 0);
}

fn modes(terminal: &File) -> [libc::tcflag_t; 3] {
    // SAFETY: a `termios` is plain numbers, and the call writes one.
    unsafe {
        let mut modes = std::mem::zeroed();
        assert_eq!(libc::tcgetattr(terminal.as_raw_fd(), &mut modes), 0);
        [modes.c_iflag, modes.c_oflag, modes.c_lflag]
    }
}

fn shell() -> Session {
    let mut session = Session::start(&mut sunbeam("shell"));
    assert!(!session.sees("1> ").is_restored());
    session
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    assert!((0..1200).any(|_| {
        sleep(Duration::from_millis(50));
        holds()
    }));
}

#[test]
fn the_shell_edits_recalls_completes_and_switches_jobs() {
    let mut session = shell();
    session.types(&format!("6 * 8.{LEFT}\x7f7\r")).sees("1> 6 * 7.\n42\n2> ");
    session.types(UP).sees("2> 6 * 7.").types("\x011 + \r").sees("2> 1 + 6 * 7.\n43\n3> ");
    session.types("lists:dupl\t").sees("3> lists:duplicate(").types("2, a).\r").sees("[a,a]\n4> ");
    let wide = format!("\"é日本e\u{301}\".{LEFT}{LEFT}{LEFT}\x7fλ\r");
    session.types(&wide).sees("4> \"é日λe\u{301}\".\n[233,26085,955,101,769]\n5> ");

    session.types("{io:columns(), io:rows()}.\r").sees("{{ok,80},{ok,200}}\n6> ");
    session.types("io:write(500 + 1), fun W() -> io:columns() == {ok, 70} orelse W() end().\r").sees("501");
    resize(&session.user, 70);
    session.sees("true\n7> ");

    session.types("io:write(500 + 2), timer:sleep(infinity).\r").sees("502").types("\x07").sees("--> ");
    let said = if crate::support::release().number() < 28 {
        ""
    } else {
        "Interrupted job 1, enter 'c' to resume.\n"
    };
    session.types("i\r").sees(&format!("--> i\n\n{said} --> ")).types("c\r").sees("exception exit: killed");
    assert_eq!(session.types("halt(3).\r").ends_restored().code(), Some(3));
}

#[test]
fn the_shell_takes_a_pasted_module_whole() {
    let clauses: String =
        (1..98).map(|n| format!("f({n}) -> \"ligne numéro {n}, {}\";\n", "x".repeat(30))).collect();
    let module = format!("-module(pasted).\n-export([f/1]).\n{clauses}f(_) -> done.\n");
    let paste = format!("file:write_file(\"pasted.erl\", ~B\"\"\"\n{module}\n\"\"\").\n").replace('\n', "\r");
    let mut session = shell();
    session.types(&paste).sees("ok\n2> ");
    session.types("{c(pasted), filelib:file_size(\"pasted.erl\")}.\r");
    session.sees(&format!("{{{{ok,pasted}},{}}}", module.len()));
}

#[test]
fn the_terminal_is_restored_while_the_shell_is_suspended_and_after_ctrl_c() {
    let mut session = shell();
    session.signal(libc::SIGTSTP);
    let state = format!("/proc/{}/status", session.command.id());
    eventually(|| std::fs::read_to_string(&state).unwrap().contains("(stopped)"));
    assert!(session.is_restored());
    session.signal(libc::SIGCONT);
    eventually(|| !session.is_restored());
    assert_eq!(session.types("\x03").ends_restored().signal(), Some(libc::SIGINT));
}

#[test]
fn the_terminal_is_restored_after_the_shell_is_killed() {
    let mut session = shell();
    session.signal(libc::SIGKILL);
    eventually(|| session.is_restored());
}

#[test]
fn a_job_at_a_terminal_reads_lines_and_knows_its_width() {
    let job = r#"Name = io:get_line("name? "), io:format("~ts~w~n", [Name, io:columns()])"#;
    let mut session = Session::start(bare_sunbeam("run").args(["--eval", job]));
    assert!(session.sees("name? ").is_restored());
    session.types("Zoé\r").sees("name? Zoé\nZoé\n{ok,80}");
    assert!(session.ends_restored().success());
}
