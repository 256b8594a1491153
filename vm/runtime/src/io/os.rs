//! Environment variables, and settings that ERTS takes from its host or its command line.

use alloc::collections::BTreeMap;
use alloc::string::String;

use sunbeam_term::{Bif, Fault, OrBadarg, Result, Term, WorkStack, atom, bifs};

use crate::vm::Vm;

pub type Environment = BTreeMap<String, String>;

pub static BIFS: &[Bif<Vm>] = bifs! { Vm;
    os {
        "getenv"/1 => |vm, name| match vm.io.environment.get(&variable(name)?) {
            Some(value) => vm.process.context.heap.string(value),
            None => Ok(atom::FALSE),
        },
        "putenv"/2 => |vm, name, value| {
            vm.io.environment.insert(variable(name)?, deep_text(value)?);
            Ok(atom::TRUE)
        },
        "unsetenv"/1 => |vm, name| {
            vm.io.environment.remove(&variable(name)?);
            Ok(atom::TRUE)
        },
        "env"/0 => |vm| vm.process.context.heap.list_with(&vm.io.environment, |heap, (name, value)| {
            let pair = [heap.string(name)?, heap.string(value)?];
            heap.tuple(&pair)
        }),
        // The runtime is the machine's first and only program.
        "getpid"/0 => |vm| vm.heap().string("1"),
        "set_signal"/2 => set_signal,
    }
    error_logger {
        "warning_map"/0 => |_| Ok(atom::WARNING),
    }
    net_kernel {
        "dflag_unicode_io"/1 => |_, pid| pid.is_pid().or_badarg().map(|()| atom::TRUE),
    }
    io {
        "printable_range"/0 => printable_range,
    }
};

/// The characters of a nested list, none of which may be zero.
pub fn deep_text(list: Term) -> Result<String> {
    let mut text = String::new();
    let mut lists = WorkStack::default();
    lists.push(list)?;
    while let Some(list) = lists.pop() {
        let Some((head, tail)) = list.as_cons() else {
            list.is_nil().or_badarg()?;
            continue;
        };
        lists.push(tail)?;
        match head.as_char() {
            Some('\0') => return Err(Fault::Badarg),
            Some(character) => {
                text.try_reserve(character.len_utf8())?;
                text.push(character);
            }
            None => lists.push(head)?,
        }
    }
    Ok(text)
}

fn variable(name: Term) -> Result<String> {
    Some(deep_text(name)?).filter(|name| !name.contains('=')).or_badarg()
}

/// Nothing sends signals here, so a valid request has nothing to change.
fn set_signal(vm: &mut Vm, signal: Term, action: Term) -> Result {
    if !matches!(action.as_atom(), Some("ignore" | "default" | "handle")) {
        return Err(vm.context().badarg_because(atom::BADOPT));
    }
    match signal.as_atom().and_then(|name| name.strip_prefix("sig")) {
        Some("hup" | "quit" | "abrt" | "alrm" | "term" | "usr1" | "usr2" | "chld" | "stop" | "tstp") => {
            Ok(atom::OK)
        }
        _ => Err(Fault::Badarg),
    }
}

fn printable_range(vm: &mut Vm) -> Result {
    Ok(if vm.options.printable_unicode { atom::UNICODE } else { atom::LATIN1 })
}
