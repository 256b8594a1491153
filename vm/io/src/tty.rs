//! The native half of `prim_tty`. Under `+terminal` the console is an ANSI terminal, and the shell edits lines.

use sunbeam_platform::{Stream, WindowSize};
use sunbeam_term::{Bif, Footprint, OrBadarg, OwnedTerm, Resource, Result, Term, atom, bifs};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::console::print;
use super::text::deep_text;
use super::{error, ok};
use crate::Host;
use crate::console::announce_input;

pub const fn nifs<H: Host>() -> &'static [Bif<H>] {
    bifs! { H: Host;
        prim_tty {
            "isatty"/1 => |vm, stream| match stream.as_atom() {
                Some("stdin" | "stdout" | "stderr") => Ok(vm.options.terminal.into()),
                _ => stream.as_resource::<Tty>().or_badarg().map(|_| vm.io().console.takes_keys.into()),
            },
            "tty_create"/0 => |vm| ok(vm.heap(), |heap| heap.resource(Resource::new(Tty))),
            "setlocale"/1 => |_, _| Ok(atom::TRUE),
            "tty_encoding"/1 => |_, _| Ok(atom::UTF8),
            "tty_select"/3 => |vm, tty, signals, input| {
                vm.io_mut().console.window_listener = Some(listener(vm, tty, signals)?);
                select(vm, tty, input)
            },
            "read_nif"/2 => read,
            "write_nif"/2 => write,
            "isprint"/1 => |_, code| Ok(matches!(code.as_small().or_badarg()?, 0x20..0x7f).into()),
            "sizeof_wchar"/0 => |_| Ok(size_of::<char>().into()),
            "wcwidth"/1 => width,
            "wcswidth"/1 => |vm, _| unsupported(vm),
            "tty_init"/3 => |vm, _, _, _| if vm.options.terminal { Ok(atom::OK) } else { unsupported(vm) },
            "tty_set"/1 => |vm, _| {
                vm.io_mut().console.takes_keys = true;
                vm.platform.take_keys();
                Ok(atom::OK)
            },
            "tty_window_size"/1 => |vm, _| match vm.platform.window_size() {
                WindowSize { columns: 0, .. } | WindowSize { rows: 0, .. } => unsupported(vm),
                WindowSize { columns, rows } => {
                    ok(vm.heap(), |heap| heap.tuple(&[columns, rows].map(|count| usize::from(count).into())))
                }
            },
            "tty_read_signal"/2 => |vm, _, _| ok(vm.heap(), |_| atom::intern("winch")),
            "tgetent_nif"/1 => |vm, name| match &*termcap_name(name)? {
                "" | "dumb" => unsupported(vm),
                _ => Ok(atom::OK),
            },
            "tgetnum_nif"/1 => |_, _| Ok(atom::FALSE),
            // Backspace moves left, and the cursor lingers in the last column.
            "tgetflag_nif"/1 => |_, name| Ok(matches!(&*termcap_name(name)?, "bs" | "xn").into()),
            "tgetstr_nif"/1 => control_sequence,
            "tgoto_nif"/1 => |vm, _| unsupported(vm),
            "tgoto_nif"/2 => |vm, _, _| unsupported(vm),
            "tgoto_nif"/3 => |vm, _, _, _| unsupported(vm),
        }
    }
}

struct Tty;

fn unsupported(vm: &mut impl Host) -> Result {
    error(vm.heap(), atom::ENOTSUP)
}

/// The name in `[Name, 0]`.
fn termcap_name(terminated: Term) -> Result<alloc::string::String> {
    deep_text(terminated.as_cons().or_badarg()?.0)
}

/// For the capabilities that are left out, `prim_tty` assumes ANSI's.
fn control_sequence(vm: &mut impl Host, name: Term) -> Result {
    let sequence = match &*termcap_name(name)? {
        "up" => "\x1b[A",
        "nd" => "\x1b[C",
        "ta" => "\t",
        _ => return Ok(atom::FALSE),
    };
    ok(vm.heap(), |heap| heap.binary(sequence.as_bytes()))
}

/// Knows what takes no room. For the rest, `prim_tty` then tells narrow from wide with `unicode_util`.
fn width(vm: &mut impl Host, code: Term) -> Result {
    use GeneralCategory::{EnclosingMark, Format, NonspacingMark};
    match code.as_char().or_badarg()? {
        ' '..='\u{2ff}' => Ok(1usize.into()),
        mark if matches!(mark.general_category(), NonspacingMark | EnclosingMark | Format) => {
            Ok(0usize.into())
        }
        _ => unsupported(vm),
    }
}

/// The caller, and the message that tells it to read.
fn listener(vm: &mut impl Host, tty: Term, reference: Term) -> Result<(Term, OwnedTerm)> {
    tty.as_resource::<Tty>().or_badarg()?;
    let message = vm.heap().tuple(&[atom::SELECT, tty, reference, atom::READY_INPUT])?;
    Ok((vm.context().pid, OwnedTerm::new(message)?))
}

/// Asks for one message when there is input.
fn select(vm: &mut impl Host, tty: Term, reference: Term) -> Result {
    vm.io_mut().console.listener = Some(listener(vm, tty, reference)?);
    announce_input(vm);
    Ok(atom::OK)
}

fn read(vm: &mut impl Host, tty: Term, reference: Term) -> Result {
    let platform = vm.platform;
    let Some(bytes) = vm.io_mut().console.read(platform) else { return error(vm.heap(), atom::CLOSED) };
    select(vm, tty, reference)?;
    ok(vm.heap(), |heap| heap.binary(&bytes))
}

fn write(vm: &mut impl Host, tty: Term, binaries: Term) -> Result {
    tty.as_resource::<Tty>().filter(|_| binaries.is_list()).or_badarg()?;
    print(vm, Stream::Output, binaries, atom::OK)
}

impl Footprint for Tty {
    fn footprint(&self) -> usize {
        0
    }
}
