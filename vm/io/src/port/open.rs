//! `open_port/2`.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use sunbeam_platform::Errno;
use sunbeam_process as process;
use sunbeam_term::{Fault, OrBadarg, Result, Term, atom, check_headroom};

use super::fd::{FdDriver, Framing};
use super::polling::poll_port;
use super::{Driver, Port, close_port, driver_named};
use crate::pace::short_list;
use crate::text::name_text;
use crate::{Host, Io};

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub input: bool,
    pub output: bool,
    /// Tell the owner of the end of input, and stay open.
    pub eof: bool,
    pub framing: Framing,
    binary: bool,
}

impl Settings {
    fn parse(list: Term) -> Option<Settings> {
        let mut settings = Settings::default();
        for option in short_list(list).ok()? {
            match option.as_array() {
                Some([name, value]) => settings.set(name.as_atom()?, value)?,
                None => settings.enable(option.as_atom()?)?,
            }
        }
        if !settings.input && !settings.output {
            (settings.input, settings.output) = (true, true);
        }
        Some(settings)
    }

    fn enable(&mut self, flag: &str) -> Option<()> {
        match flag {
            "in" => self.input = true,
            "out" => self.output = true,
            "eof" => self.eof = true,
            "binary" => self.binary = true,
            "stream" if matches!(self.framing, Framing::Packet(_)) => self.framing = Framing::Stream,
            "stream" | "use_stdio" | "nouse_stdio" | "stderr_to_stdout" | "exit_status" | "hide"
            | "overlapped_io" => {}
            _ => return None,
        }
        Some(())
    }

    fn set(&mut self, name: &str, value: Term) -> Option<()> {
        match (name, value.as_usize(), self.framing) {
            ("packet", Some(size @ (1 | 2 | 4)), Framing::Stream | Framing::Packet(_)) => {
                self.framing = Framing::Packet(size)
            }
            ("line", Some(length @ 1..), Framing::Stream | Framing::Line(_)) => {
                self.framing = Framing::Line(length)
            }
            ("parallelism", ..) => _ = value.as_bool()?,
            // No program is ever started, so only the shape of these is looked at.
            ("env", ..) => short_list(value).ok()?.all(is_variable).then_some(())?,
            ("args", ..) => short_list(value).ok()?.all(is_text).then_some(())?,
            ("cd" | "arg0", ..) => (value.is_list() || value.is_atom() || value.is_binary()).then_some(())?,
            ("busy_limits_port" | "busy_limits_msgq", ..) => {}
            _ => return None,
        }
        Some(())
    }
}

fn is_text(term: Term) -> bool {
    term.is_binary()
        || term.is_atom()
        || term.is_nil()
        || term.as_cons().is_some_and(|(head, _)| !head.is_atom())
}

fn is_variable(pair: Term) -> bool {
    pair.as_array().is_some_and(|[name, value]| {
        name.is_cons() && (value == atom::FALSE || !value.is_atom() && is_text(value))
    })
}

/// The port, or the reason why there is none.
pub fn open<H: Host>(vm: &mut H, target: Term, settings: Term) -> Result {
    let Some(settings) = Settings::parse(settings) else { return Ok(atom::BADOPT) };
    let text = match *target.as_tuple().or_badarg()? {
        [_, name] => vm.may_yield(|_| name_text(name))?,
        _ => String::new(),
    };
    let number = reserve_port(vm)?;
    let (name, driver): (_, Box<dyn Driver<H>>) = match *target.as_tuple().or_badarg()? {
        [atom::FD, input, output] => {
            let (input, output) = input.as_usize().zip(output.as_usize()).or_badarg()?;
            (format!("{input}/{output}"), Box::new(FdDriver::new(input, output, settings)))
        }
        [kind @ (atom::SPAWN | atom::SPAWN_DRIVER), _] => {
            let driver = match text.split(' ').next().and_then(driver_named) {
                Some(start) => start(vm, &text)?,
                // A command would be run by `/bin/sh`.
                None if kind == atom::SPAWN => return atom::intern(Errno::NoEntry.name()),
                None => return Err(Fault::Badarg),
            };
            (text, driver)
        }
        [atom::SPAWN_EXECUTABLE, _] => {
            let found = vm.io().files.metadata(text.as_bytes(), true);
            return atom::intern(found.err().unwrap_or(Errno::Access).name());
        }
        _ => return Err(Fault::Badarg),
    };

    let port = add_port(vm, name, driver, vm.pid(), settings.binary)?;
    if settings.input && matches!(target.as_array(), Some([atom::FD, input, _]) if input == Term::small(0)) {
        vm.io_mut().ports.descriptors.insert(number);
        poll_port(vm, port);
    }
    Ok(port)
}

impl<H: Host> Io<H> {
    pub fn next_port_number(&self) -> u64 {
        self.ports.open.next_number()
    }
}

/// Makes room for one more port, and tells the number that it will have.
pub fn reserve_port(vm: &mut impl Host) -> Result<u64> {
    check_headroom()?;
    let (limit, ports) = (vm.options.limits.ports, &mut vm.io_mut().ports);
    ports.due.try_reserve(ports.open.count() + 1)?;
    ports.open.reserve(limit)
}

/// Room must have been made for it.
pub fn add_port<H: Host>(
    vm: &mut H,
    name: String,
    driver: Box<dyn Driver<H>>,
    owner: Term,
    binary: bool,
) -> Result {
    let number = vm.io().next_port_number();
    let port = Term::port(number);
    let state = Port {
        number,
        name,
        driver: Some(driver),
        owner,
        relations: Default::default(),
        binary,
        data: None,
        bytes_in: 0,
        bytes_out: 0,
        suspended: None,
        is_due: false,
    };
    vm.io_mut().ports.open.add(Box::new(state));
    if !process::link(vm, owner, port) {
        close_port(vm, port, atom::ENOMEM);
        return Err(Fault::OutOfMemory);
    }
    Ok(port)
}
