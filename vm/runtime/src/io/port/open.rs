//! `open_port/2`.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use sunbeam_platform::Errno;
use sunbeam_term::{Fault, OrBadarg, Result, Term, atom, check_headroom};

use super::fd::{FdDriver, Framing};
use super::{Driver, Port, driver_named};
use crate::io::pace::short_list;
use crate::io::text::name_text;
use crate::vm::Vm;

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
            // No program is ever started, so what these hold is not looked at.
            ("env" | "args", ..) => value.is_list().then_some(())?,
            ("cd" | "arg0", ..) => (value.is_list() || value.is_atom() || value.is_binary()).then_some(())?,
            ("busy_limits_port" | "busy_limits_msgq", ..) => {}
            _ => return None,
        }
        Some(())
    }
}

/// The port, or the reason why there is none.
pub fn open(vm: &mut Vm, target: Term, settings: Term) -> Result {
    let Some(settings) = Settings::parse(settings) else { return Ok(atom::BADOPT) };
    let text = match *target.as_tuple().or_badarg()? {
        [_, name] => vm.may_yield(|_| name_text(name))?,
        _ => String::new(),
    };
    let number = vm.reserve_port()?;
    let (name, driver): (_, Box<dyn Driver>) = match *target.as_tuple().or_badarg()? {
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
            let found = vm.io.files.metadata(text.as_bytes(), true);
            return atom::intern(found.err().unwrap_or(Errno::Access).name());
        }
        _ => return Err(Fault::Badarg),
    };

    let port = vm.add_port(name, driver, vm.process.pid(), settings.binary)?;
    if settings.input && matches!(target.as_array(), Some([atom::FD, input, _]) if input == Term::small(0)) {
        vm.io.ports.descriptors.insert(number);
        vm.poll_port(port);
    }
    Ok(port)
}

impl Vm {
    pub fn next_port_number(&self) -> u64 {
        self.io.ports.open.next_number()
    }

    /// Makes room for one more port, and tells the number that it will have.
    pub fn reserve_port(&mut self) -> Result<u64> {
        check_headroom()?;
        let ports = &mut self.io.ports;
        ports.due.try_reserve(ports.open.count() + 1)?;
        ports.open.reserve(self.options.limits.ports)
    }

    /// Room must have been made for it.
    pub fn add_port(&mut self, name: String, driver: Box<dyn Driver>, owner: Term, binary: bool) -> Result {
        let number = self.next_port_number();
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
        self.io.ports.open.add(Box::new(state));
        if !self.link(owner, port) {
            self.close_port(port, atom::ENOMEM);
            return Err(Fault::OutOfMemory);
        }
        Ok(port)
    }
}
