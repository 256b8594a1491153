//! The native half of `prim_tty`. Under `+terminal` the console is an ANSI terminal, and the shell edits lines.

use sunbeam_platform::{Stream, WindowSize};
use sunbeam_term::build::{Build, Map, name};
use sunbeam_term::{Bif, Fault, Footprint, OrBadarg, OwnedTerm, Resource, Result, Term, atom, bifs, map};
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
            "tty_create"/0 until 27 => |vm| create(vm, Stream::Output),
            "tty_create"/1 since 28 => |vm, stream| match name(stream) {
                "stdout" => create(vm, Stream::Output),
                "stderr" => create(vm, Stream::Error),
                _ => Err(Fault::Badarg),
            },
            "tty_is_open"/2 since 28 => |_, tty, _| tty.as_resource::<Tty>().map(|_| atom::TRUE).or_badarg(),
            "setlocale"/1 => |_, _| Ok(atom::TRUE),
            "tty_encoding"/1 => |_, _| Ok(atom::UTF8),
            "tty_select"/3 until 27 => |vm, tty, signals, input| {
                vm.io_mut().console.window_listener = Some(listener(vm, tty, signals)?);
                select(vm, tty, input)
            },
            "tty_select"/2 since 28 => |vm, tty, input| {
                let signal = OwnedTerm::new(("notify", "sigwinch").build(vm.heap())?)?;
                vm.io_mut().console.window_listener = Some((atom::intern("erl_signal_server")?, signal));
                select(vm, tty, input)
            },
            "read_nif"/2 until 27 => read,
            // The caller keeps what it did not ask for, and no other program could have read that.
            "read_nif"/3 since 28 => |vm, tty, reference, _| read(vm, tty, reference),
            "write_nif"/2 => write,
            "isprint"/1 => |_, code| Ok(matches!(code.as_small().or_badarg()?, 0x20..0x7f).into()),
            "sizeof_wchar"/0 => |_| Ok(size_of::<char>().into()),
            "wcwidth"/1 => width,
            "wcswidth"/1 => |vm, _| unsupported(vm),
            "tty_init"/3 until 27 => |vm, _, _, _| if vm.options.terminal { Ok(atom::OK) } else { unsupported(vm) },
            "tty_set"/1 until 27 => |vm, _| take_keys(vm),
            "tty_init"/2 since 28 => |vm, _, options| match options.is_map().then(|| map::get(options, atom::INPUT)) {
                Some(Some(atom::RAW)) if vm.options.terminal => take_keys(vm),
                Some(Some(atom::RAW)) => unsupported(vm),
                Some(Some(_)) => Ok(atom::OK),
                _ => Err(Fault::Badarg),
            },
            "tty_window_size"/1 => |vm, _| match vm.platform.window_size() {
                WindowSize { columns: 0, .. } | WindowSize { rows: 0, .. } => unsupported(vm),
                WindowSize { columns, rows } => {
                    ok(vm.heap(), |heap| heap.tuple(&[columns, rows].map(|count| usize::from(count).into())))
                }
            },
            "tty_read_signal"/2 until 27 => |vm, _, _| ok(vm.heap(), |_| atom::intern("winch")),
            "tgetent_nif"/1 until 28 => |vm, name| match &*termcap_name(name)? {
                "" | "dumb" => unsupported(vm),
                _ => Ok(atom::OK),
            },
            "tgetnum_nif"/1 until 28 => |_, _| Ok(atom::FALSE),
            "tgetflag_nif"/1 until 28 => has_flag,
            "tgetstr_nif"/1 until 28 => control_sequence,
            "tgoto_nif"/1 until 28 => |vm, _| unsupported(vm),
            "tgoto_nif"/2 until 28 => |vm, _, _| unsupported(vm),
            "tgoto_nif"/3 until 28 => |vm, _, _, _| unsupported(vm),

            "setupterm_nif"/0 since 29 => |vm| if has_terminfo(vm) { Ok(atom::OK) } else { unsupported(vm) },
            "tigetnum_nif"/1 since 29 => |_, _| Ok(Term::small(-1)),
            "tigetflag_nif"/1 since 29 => has_flag,
            "tigetstr_nif"/1 since 29 => |vm, name| {
                let name = termcap_name(name)?;
                match TERMINFO.iter().find(|it| it.0 == name).filter(|_| has_terminfo(vm)) {
                    Some((.., sequence)) => ok(vm.heap(), |heap| heap.binary(sequence.as_bytes())),
                    None => Ok(atom::FALSE),
                }
            },
            // None of them has parameters or delays.
            "tputs_nif"/2 since 29 => |vm, sequence, _| ok(vm.heap(), |_| Ok(sequence.as_cons().or_badarg()?.0)),
            "tinfo_nif"/0 since 29 => capabilities,
        }
    }
}

struct Tty(Stream);

/// Each with its names in terminfo, in termcap and in full. For those that are left out, `io_ansi` assumes ANSI's.
const TERMINFO: [(&str, &str, &str, &str); 6] = [
    ("clear", "cl", "clear_screen", "\x1b[H\x1b[2J"),
    ("cuf1", "nd", "cursor_right", "\x1b[C"),
    ("cuu1", "up", "cursor_up", "\x1b[A"),
    ("home", "ho", "cursor_home", "\x1b[H"),
    ("ht", "ta", "tab", "\t"),
    ("sgr0", "me", "exit_attribute_mode", "\x1b[0m"),
];

fn create(vm: &mut impl Host, stream: Stream) -> Result {
    ok(vm.heap(), |heap| heap.resource(Resource::new(Tty(stream))))
}

fn take_keys(vm: &mut impl Host) -> Result {
    if !core::mem::replace(&mut vm.io_mut().console.takes_keys, true) {
        vm.platform.take_keys();
    }
    Ok(atom::OK)
}

fn has_terminfo(vm: &impl Host) -> bool {
    !matches!(vm.io().environment.get("TERM"), None | Some("" | "dumb"))
}

/// Backspace moves left, and the cursor lingers in the last column.
fn has_flag(_: &mut impl Host, name: Term) -> Result {
    Ok(matches!(&*termcap_name(name)?, "bs" | "xn").into())
}

fn capabilities(vm: &mut impl Host) -> Result {
    let strings = vm.heap().list_with(TERMINFO, |heap, (name, code, full_name, _)| {
        let [name, code, full_name] = [heap.string(name)?, heap.string(code)?, heap.string(full_name)?];
        Map(&[("name", name), ("code", code), ("full_name", full_name)]).build(heap)
    })?;
    Map(&[("bool", Term::NIL), ("num", Term::NIL), ("str", strings)]).build(vm.heap())
}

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
    let &Tty(stream) = tty.as_resource().filter(|_| binaries.is_list()).or_badarg()?;
    print(vm, stream, binaries, atom::OK)
}

impl Footprint for Tty {
    fn footprint(&self) -> usize {
        0
    }
}
