//! The Rust functions that native code calls. [`Routine`] says what each one takes and gives.

use sunbeam_compiler::Routine;
use sunbeam_term::bits::construct;
use sunbeam_term::bits::matching::{Flags, Matcher};
use sunbeam_term::fun::FunEntry;
use sunbeam_term::{Context, Term, map, number, order};

use super::crossings::Crossing;
use super::program::Plan;
use crate::code::{Function, numbered_flags};
use crate::vm::Vm;

/// The address of an `extern "C"` function with this signature and body.
macro_rules! routine {
    (|$($name:ident: $type:ty),*| $(-> $result:ty)? $body:block) => {{
        extern "C" fn routine($($name: $type),*) $(-> $result)? $body
        routine as *const () as u32
    }};
}

/// An array that native code has filled.
#[repr(transparent)]
struct Array<T>(*const T);

impl<T> Array<T> {
    #[inline(always)]
    fn first<'a>(self, count: usize) -> &'a [T] {
        // SAFETY: native code passes the count along with the array.
        unsafe { core::slice::from_raw_parts(self.0, count) }
    }
}

/// A term on which the code has started a match.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Match(Term);

impl Match {
    #[inline(always)]
    fn matcher(self) -> Matcher {
        // SAFETY: that is what the type stands for.
        unsafe { Matcher::from_term(self.0) }
    }

    /// Reads at `position`, and leaves the matcher where it was.
    #[inline(always)]
    fn read_at(self, position: usize, read: impl FnOnce(Matcher) -> Option<Term>) -> Term {
        let (matcher, before) = (self.matcher(), self.matcher().position());
        matcher.set_position(position);
        let value = read(matcher);
        matcher.set_position(before);
        value.unwrap_or(Term::NONE)
    }
}

fn flags(bits: u64) -> Flags {
    numbered_flags(sunbeam_beam::Operand::Unsigned(bits))
}

pub fn address(routine: Routine) -> u32 {
    const NONE: Term = Term::NONE;
    match routine {
        Routine::Exit => Crossing::Exit.address(),
        Routine::ExitWithFloats => Crossing::ExitWithFloats.address(),
        Routine::CallLocalBif => Crossing::CallLocalBif.address(),
        Routine::CallSystemBif => Crossing::CallSystemBif.address(),
        Routine::Wait => Crossing::Wait.address(),

        Routine::Compare => routine!(|a: Term, b: Term| -> i64 { order::compare(a, b) as i64 }),
        Routine::ExactlyEqual => routine!(|a: Term, b: Term| -> u64 { order::exact_equal(a, b).into() }),
        Routine::Length => routine!(|list: Term| -> Term { list.list_length().map_or(NONE, Term::from) }),
        Routine::ToFloat => routine!(|context: &mut Context, term: Term| -> Term {
            number::to_float(term).and_then(|float| context.heap.float(float).ok()).unwrap_or(NONE)
        }),
        Routine::FindFunction => {
            routine!(|module: Term, name: Term, arity: Term| -> Option<&'static Function> {
                FunEntry::existing_export(module, name, arity.as_usize()?).and_then(Function::bound_to)
            })
        }

        Routine::MapGet => routine!(|map: Term, key: Term| -> Term { map::get(map, key).unwrap_or(NONE) }),
        Routine::MapSize => routine!(|map: Term| -> Term { map::size(map).into() }),
        Routine::MapPut => {
            routine!(|context: &mut Context, map: Term, pairs: Array<Term>, count: usize| -> Term {
                map::put_all(&mut context.heap, map, pairs.first(2 * count)).unwrap_or(NONE)
            })
        }
        Routine::MapUpdate => {
            routine!(|context: &mut Context, map: Term, pairs: Array<Term>, count: usize| -> Term {
                map::update_all(&mut context.heap, map, pairs.first(2 * count))
                    .map_or(NONE, |updated| updated.unwrap_or(NONE))
            })
        }

        Routine::ReadInteger => {
            routine!(|context: &mut Context, bits: Match, position: usize, size: usize, how: u64| -> Term {
                bits.read_at(position, |matcher| matcher.integer(&mut context.heap, size, flags(how)).ok())
            })
        }
        Routine::ReadFloat => {
            routine!(|context: &mut Context, bits: Match, position: usize, size: usize, how: u64| -> Term {
                bits.read_at(position, |matcher| matcher.float(&mut context.heap, size, flags(how)).ok()?)
            })
        }
        Routine::ReadUtf => routine!(|bits: Match, width: u64, how: u64| -> Term {
            let character = match width {
                8 => bits.matcher().utf8(),
                16 => bits.matcher().utf16(flags(how)),
                _ => bits.matcher().utf32(flags(how)),
            };
            character.unwrap_or(NONE)
        }),
        Routine::StartsWith => routine!(|bits: Match, string: Array<u8>, size: usize| -> u64 {
            let string = string.first(size.div_ceil(8));
            let found = bits.read_at(bits.matcher().position(), |matcher| {
                matcher.match_bytes(string, size).then_some(Term::NIL)
            });
            (found != NONE).into()
        }),
        Routine::BuildBinary => {
            routine!(|context: &mut Context, plan: &Plan, operands: Array<Term>, count: usize| -> Term {
                construct::build(&mut context.heap, &plan.0, operands.first(count)).unwrap_or(NONE)
            })
        }
        Routine::WritableBinary => routine!(|context: &mut Context, size: Term| -> Term {
            construct::init_writable(&mut context.heap, size).unwrap_or(NONE)
        }),

        Routine::PeekMessage => routine!(|vm: &mut Vm| -> Term { vm.process.mailbox.peek().unwrap_or(NONE) }),
        Routine::NextMessage => routine!(|vm: &mut Vm| { vm.process.mailbox.advance() }),
        Routine::RemoveMessage => routine!(|vm: &mut Vm| { vm.remove_message() }),
        Routine::Timeout => routine!(|vm: &mut Vm| { vm.end_timed_out_receive() }),
        Routine::AwaitTimeout => routine!(|vm: &mut Vm, time: Term| -> Term {
            vm.receive_has_timed_out(time).map_or(NONE, Term::from)
        }),
        Routine::ReserveMarker => routine!(|vm: &mut Vm| -> Term { vm.process.mailbox.reserve_marker() }),
        Routine::BindMarker => routine!(|vm: &mut Vm, marker: Term, reference: Term| {
            vm.process.mailbox.bind_marker(marker, reference)
        }),
        Routine::ClearMarker => {
            routine!(|vm: &mut Vm, reference: Term| { vm.process.mailbox.clear_marker(reference) })
        }
        Routine::UseMarker => {
            routine!(|vm: &mut Vm, reference: Term| { vm.process.mailbox.use_marker(reference) })
        }
    }
}
