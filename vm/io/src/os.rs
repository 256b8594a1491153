//! Environment variables, and settings that ERTS takes from its host or its command line.

use alloc::collections::BTreeMap;
use alloc::string::String;

use sunbeam_flags::Severity;
use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, atom, bifs, check_headroom, fallible};

use super::pace::CELLS_PER_REDUCTION;
use super::text::deep_text;
use crate::{Host, Io};

/// No process holds the environment, so no process's death would free it. In bytes.
const LARGEST_ENVIRONMENT: usize = 512 << 10;
/// About what a variable takes besides its text.
const VARIABLE_OVERHEAD: usize = 128;

pub struct Environment {
    variables: BTreeMap<String, String>,
    /// The bytes that the variables count for against the limit.
    size: usize,
}

pub const fn bifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        os {
            "getenv"/1 => |vm, name| {
                let name = variable(vm, name)?;
                let Some(value) = vm.io().environment.variables.get(&name) else { return Ok(atom::FALSE) };
                let value = fallible::text(value)?;
                vm.may_yield(|process| process.context.heap.string(&value))
            },
            "putenv"/2 => |vm, name, value| {
                let (name, value) = (variable(vm, name)?, text(vm, value)?);
                vm.io_mut().environment.set(name, value).map(|()| atom::TRUE)
            },
            "unsetenv"/1 => |vm, name| variable(vm, name).map(|name| {
                vm.io_mut().environment.unset(&name);
                atom::TRUE
            }),
            "env"/0 => |vm| {
                let (Io { environment, .. }, context) = vm.io_and_context();
                context.spend(environment.size / CELLS_PER_REDUCTION);
                context.heap.list_with(&environment.variables, |heap, (name, value)| {
                    let pair = [heap.string(name)?, heap.string(value)?];
                    heap.tuple(&pair)
                })
            },
            // The runtime is the machine's first and only program.
            "getpid"/0 => |vm| vm.heap().string("1"),
            "set_signal"/2 => set_signal,
        }
        error_logger {
            "warning_map"/0 => |vm| match vm.options.warnings {
                Severity::Least => atom::intern("info"),
                Severity::Warning => Ok(atom::WARNING),
                Severity::Error => Ok(atom::ERROR),
            },
        }
        net_kernel {
            "dflag_unicode_io"/1 => |_, pid| pid.is_pid().or_badarg().map(|()| atom::TRUE),
        }
        io {
            "printable_range"/0 => printable_range,
        }
    }
}

fn variable_size(name: &str, value: &str) -> usize {
    VARIABLE_OVERHEAD + name.len() + value.len()
}

impl Environment {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(String::as_str)
    }

    #[expect(clippy::disallowed_methods, reason = "at boot")]
    pub fn new(given: &[(&str, &str)]) -> Environment {
        let variables: BTreeMap<String, String> =
            given.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        Environment {
            size: variables.iter().map(|(name, value)| variable_size(name, value)).sum(),
            variables,
        }
    }

    fn set(&mut self, name: String, value: String) -> Result<()> {
        let replaced = self.variables.get(&name).map_or(0, |old| variable_size(&name, old));
        let size = self.size - replaced + variable_size(&name, &value);
        if size > LARGEST_ENVIRONMENT.max(self.size) {
            return Err(Fault::SystemLimit);
        }
        check_headroom()?;
        self.size = size;
        self.variables.insert(name, value);
        Ok(())
    }

    fn unset(&mut self, name: &str) {
        self.size -= self.variables.remove(name).map_or(0, |value| variable_size(name, &value));
    }
}

fn text(vm: &mut impl Host, list: Term) -> Result<String> {
    vm.may_yield(|_| deep_text(list))
}

fn variable(vm: &mut impl Host, name: Term) -> Result<String> {
    Some(text(vm, name)?).filter(|name| !name.contains('=')).or_badarg()
}

/// Nothing sends signals here, so a valid request has nothing to change.
fn set_signal(vm: &mut impl Host, signal: Term, action: Term) -> Result {
    if !matches!(action.as_atom(), Some("ignore" | "default" | "handle")) {
        return Err(vm.context().badarg_because(atom::BADOPT));
    }
    match signal.as_atom().and_then(|name| name.strip_prefix("sig")) {
        Some("hup" | "quit" | "abrt" | "alrm" | "term" | "usr1" | "usr2" | "chld" | "stop" | "tstp") => {
            Ok(atom::OK)
        }
        Some("cont" | "winch" | "info") if release::has(Feature::TerminalSignals) => Ok(atom::OK),
        _ => Err(Fault::Badarg),
    }
}

fn printable_range(vm: &mut impl Host) -> Result {
    Ok(if vm.options.printable_unicode { atom::UNICODE } else { atom::LATIN1 })
}
