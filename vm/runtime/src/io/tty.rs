//! The native half of `prim_tty`. The console is not a terminal, so the shell reads whole lines.

use sunbeam_platform::Stream;
use sunbeam_term::{Bif, Fault, OrBadarg, OwnedTerm, Resource, Result, Term, atom, bifs};

use super::{error, ok};
use crate::vm::Vm;

pub static NIFS: &[Bif<Vm>] = bifs! { Vm;
    prim_tty {
        "isatty"/1 => |_, stream| match stream.as_atom() {
            Some("stdin" | "stdout" | "stderr") => Ok(atom::FALSE),
            _ => Err(Fault::Badarg),
        },
        "tty_create"/0 => |vm| ok(vm.heap(), |heap| heap.resource(Resource::new(Tty))),
        "setlocale"/1 => |_, _| Ok(atom::TRUE),
        "tty_encoding"/1 => |_, _| Ok(atom::UTF8),
        "tty_select"/3 => |vm, tty, _signals, reference| select(vm, tty, reference),
        "read_nif"/2 => read,
        "write_nif"/2 => write,
        "isprint"/1 => |_, code| Ok(matches!(code.as_small().or_badarg()?, 0x20..0x7f).into()),
        "sizeof_wchar"/0 => |_| Ok(size_of::<char>().into()),
        // Given this answer, `prim_tty` takes widths from `unicode_util`.
        "wcwidth"/1 => |vm, _| unsupported(vm),
        "wcswidth"/1 => |vm, _| unsupported(vm),
        "tty_init"/3 => |vm, _, _, _| unsupported(vm),
        "tty_set"/1 => |vm, _| unsupported(vm),
        "tty_window_size"/1 => |vm, _| unsupported(vm),
        "tty_read_signal"/2 => |vm, _, _| unsupported(vm),
        "tgetent_nif"/1 => |vm, _| unsupported(vm),
        "tgetnum_nif"/1 => |vm, _| unsupported(vm),
        "tgetflag_nif"/1 => |vm, _| unsupported(vm),
        "tgetstr_nif"/1 => |vm, _| unsupported(vm),
        "tgoto_nif"/1 => |vm, _| unsupported(vm),
        "tgoto_nif"/2 => |vm, _, _| unsupported(vm),
        "tgoto_nif"/3 => |vm, _, _, _| unsupported(vm),
    }
};

struct Tty;

fn unsupported(vm: &mut Vm) -> Result {
    error(vm.heap(), atom::ENOTSUP)
}

/// Asks for one message when there is input.
fn select(vm: &mut Vm, tty: Term, reference: Term) -> Result {
    tty.as_resource::<Tty>().or_badarg()?;
    let message = vm.heap().tuple(&[atom::SELECT, tty, reference, atom::READY_INPUT])?;
    vm.io.console.listener = Some((vm.context().pid, OwnedTerm::new(message)?));
    vm.announce_input();
    Ok(atom::OK)
}

fn read(vm: &mut Vm, tty: Term, reference: Term) -> Result {
    let Some(bytes) = vm.io.console.read(vm.platform) else { return error(vm.heap(), atom::CLOSED) };
    select(vm, tty, reference)?;
    ok(vm.heap(), |heap| heap.binary(&bytes))
}

fn write(vm: &mut Vm, tty: Term, binaries: Term) -> Result {
    tty.as_resource::<Tty>().or_badarg()?;
    for binary in binaries.elements()? {
        vm.platform.write(Stream::Output, &binary.to_bytes()?);
    }
    Ok(atom::OK)
}
