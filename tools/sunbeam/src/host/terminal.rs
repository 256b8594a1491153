//! The user's terminal, lent to the guest.
//!
//! It stays in line mode until the guest's shell asks for keys. From then on its modes are put back
//! whenever the command ends or is suspended.

use anyhow::Result;
use libc::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, STDIN_FILENO, VMIN, VTIME};
use nix::sys::termios::{self, InputFlags, LocalFlags, OutputFlags, SetArg, Termios};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::io::{self, IsTerminal, PipeWriter, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, thread};

/// Present while the guest takes keys.
static LOAN: Mutex<Option<Loan>> = Mutex::new(None);

struct Loan {
    lines: Termios,
    keys: Termios,
    _keeper: PipeWriter,
}

/// Proof that standard input and output are a terminal.
#[derive(Clone, Copy)]
pub struct Terminal(());

impl Terminal {
    pub fn find() -> Option<Terminal> {
        (io::stdin().is_terminal() && io::stdout().is_terminal()).then_some(Terminal(()))
    }

    /// What tells the guest about it.
    pub fn erl_flags(self) -> [String; 4] {
        let kind = env::var("TERM").unwrap_or_default();
        ["+terminal", "-env", "TERM", &kind].map(String::from)
    }

    /// Columns and rows, or zeros if the terminal does not know.
    pub fn size(self) -> (u16, u16) {
        let mut size = libc::winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
        // SAFETY: this request writes one `winsize`.
        unsafe { libc::ioctl(STDIN_FILENO, libc::TIOCGWINSZ, &mut size) };
        (size.ws_col, size.ws_row)
    }

    /// Calls `resized` on another thread each time that the size may have changed.
    pub fn on_resize(self, mut resized: impl FnMut() + Send + 'static) -> Result<()> {
        let mut signals = Signals::new([SIGWINCH, SIGCONT])?;
        thread::spawn(move || signals.forever().for_each(|_| resized()));
        Ok(())
    }

    /// Turns off the terminal's own editing, echo and translation. Ctrl-C and Ctrl-Z keep their meaning.
    pub fn pass_keys(self) -> Result<()> {
        let mut loan = loan();
        if loan.is_some() {
            return Ok(());
        }
        let lines = modes()?;
        let mut keys = lines.clone();
        keys.input_flags -= InputFlags::ICRNL | InputFlags::ISTRIP;
        keys.output_flags -= OutputFlags::OPOST;
        keys.local_flags -= LocalFlags::ICANON | LocalFlags::ECHO;
        (keys.control_chars[VMIN], keys.control_chars[VTIME]) = (1, 0);

        let _keeper = start_keeper(&lines, &keys)?;
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        thread::spawn(move || signals.forever().for_each(obey));
        set_modes(&keys);
        *loan = Some(Loan { lines, keys, _keeper });
        Ok(())
    }
}

/// Whether a line feed needs a carriage return to go with it.
pub fn passes_keys() -> bool {
    loan().is_some()
}

pub fn restore() {
    if let Some(loan) = loan().take() {
        set_modes(&loan.lines);
    }
}

fn loan() -> MutexGuard<'static, Option<Loan>> {
    LOAN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends or suspends the command, with the terminal as it was found.
fn obey(signal: i32) {
    let loan = loan();
    loan.iter().for_each(|loan| set_modes(&loan.lines));
    _ = emulate_default_handler(signal);
    loan.iter().for_each(|loan| set_modes(&loan.keys));
}

/// Starts a process that restores the terminal if we are killed outright. It wakes when the pipe closes.
fn start_keeper(lines: &Termios, keys: &Termios) -> io::Result<PipeWriter> {
    let (mut wake, lifeline) = io::pipe()?;
    // SAFETY: the child makes only system calls, and leaves by `_exit`.
    unsafe {
        match libc::fork() {
            -1 => Err(io::Error::last_os_error()),
            0 => {
                drop(lifeline);
                libc::setsid();
                _ = wake.read_exact(&mut [0]);
                // The user's shell may already have set modes of its own.
                let flags = |modes: &Termios| (modes.input_flags, modes.output_flags, modes.local_flags);
                if modes().is_ok_and(|now| flags(&now) == flags(keys)) {
                    set_modes(lines);
                }
                libc::_exit(0)
            }
            _ => Ok(lifeline),
        }
    }
}

fn modes() -> io::Result<Termios> {
    Ok(termios::tcgetattr(io::stdin())?)
}

/// Fails only if the terminal is gone, and then there is nothing to set.
fn set_modes(modes: &Termios) {
    _ = termios::tcsetattr(io::stdin(), SetArg::TCSANOW, modes);
}
