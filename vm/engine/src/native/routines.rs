//! The Rust functions that native code calls. [`Routine`] says what each one takes and gives.

use sunbeam_code::numbered_flags;
use sunbeam_ir::Routine;
use sunbeam_term::bits::construct;
use sunbeam_term::bits::matching::{Flags, Matcher};
use sunbeam_term::fun::FunEntry;
use sunbeam_term::{
    Context, Header, Kind, SHORT_COPY_WORDS, SHORT_LIST, Term, copy_words, map, number, order, record,
};

use super::crossings::Crossing;
use super::program::Plan;
use crate::function::Function;
use crate::{Engine, FunctionRef};

/// The address of an `extern "C"` function with this name, signature and body.
macro_rules! routine {
    ($routine:ident, |$($name:ident: $type:ty),*| $(-> $result:ty)? $body:block) => {{
        extern "C" fn $routine($($name: $type),*) $(-> $result)? $body
        $routine as *const ()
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

#[inline(never)]
extern "C" fn search_map(map: Term, key: Term) -> Term {
    map::get(map, key).unwrap_or(Term::NONE)
}

/// This and the next call nothing on their common path, and so need no register window.
extern "C" fn map_get(map: Term, key: Term) -> Term {
    // SAFETY: the code has tested that it is a map.
    match unsafe { map::get_where_last_found(map, key) } {
        Some(value) => value,
        None => become search_map(map, key),
    }
}

/// What the shortcut in `order.s` leaves.
pub extern "C" fn compare(a: Term, b: Term) -> i64 {
    #[inline(never)]
    extern "C" fn compare_deeply(a: Term, b: Term) -> i64 {
        order::walked_sign(a, b)
    }

    match order::quick_sign(a, b) {
        Some(sign) => sign,
        None => become compare_deeply(a, b),
    }
}

/// The terms are not the same word.
extern "C" fn equal(a: Term, b: Term) -> u64 {
    #[inline(never)]
    extern "C" fn equal_deeply(a: Term, b: Term) -> u64 {
        order::compare(a, b).is_eq().into()
    }

    if order::plainly_differ(a, b) {
        return 0;
    }
    become equal_deeply(a, b)
}

extern "C" fn length(list: Term) -> Term {
    #[inline(never)]
    extern "C" fn long_length(list: Term) -> Term {
        list.rest_of_length(SHORT_LIST).map_or(Term::NONE, Term::from)
    }

    match list.skip_cells(SHORT_LIST) {
        (Term::NIL, count) => count.into(),
        (rest, _) => become long_length(rest),
    }
}

#[inline(never)]
extern "C" fn set_element_of_long(context: &mut Context, position: Term, tuple: Term, value: Term) -> Term {
    let Ok((copy, elements)) = context.heap.join(Kind::Tuple, [tuple.children()]) else { return Term::NONE };
    elements[(position.raw() >> Term::SMALL_SHIFT) as usize - 1] = value;
    copy
}

extern "C" fn set_element(context: &mut Context, position: Term, tuple: Term, value: Term) -> Term {
    let (heap, original) = (&mut context.heap, tuple.boxed_address());
    // SAFETY: the code has tested the tuple and the position, and this tests the room.
    unsafe {
        let (copy, header) = (heap.top, *original.cast::<Header>());
        let end = copy.wrapping_add(1 + header.size());
        if end > heap.limit {
            return Term::NONE;
        }
        if header.size() >= SHORT_COPY_WORDS {
            become set_element_of_long(context, position, tuple, value);
        }
        heap.top = end;
        copy_words(original, copy, 1 + header.size());
        *copy.add((position.raw() >> Term::SMALL_SHIFT) as usize) = value;
        Term::from_boxed_address(copy)
    }
}

pub const fn address(routine: Routine) -> *const () {
    const NONE: Term = Term::NONE;
    match routine {
        Routine::Exit => Crossing::Exit.pointer(),
        Routine::ExitWithFloats => Crossing::ExitWithFloats.pointer(),
        Routine::CallLocalBif => Crossing::CallLocalBif.pointer(),
        Routine::CallSystemBif => Crossing::CallSystemBif.pointer(),
        Routine::Reverse => Crossing::Reverse.pointer(),
        Routine::Member => Crossing::Member.pointer(),
        Routine::Keyfind => Crossing::Keyfind.pointer(),
        Routine::Wait => Crossing::Wait.pointer(),

        Routine::Compare => Crossing::Compare.pointer(),
        Routine::ExactlyEqual => {
            routine!(exactly_equal, |a: Term, b: Term| -> u64 { order::exact_equal(a, b).into() })
        }
        Routine::Equal => equal as *const (),
        Routine::Length => length as *const (),
        Routine::ToFloat => routine!(to_float, |context: &mut Context, term: Term| -> Term {
            number::to_float(term).and_then(|float| context.heap.float(float).ok()).unwrap_or(NONE)
        }),
        Routine::FindFunction => {
            routine!(find_function, |module: Term, name: Term, arity: Term| -> Option<FunctionRef> {
                FunEntry::existing_export(module, name, arity.as_usize()?).and_then(Function::bound_to)
            })
        }

        Routine::MapGet => map_get as *const (),
        Routine::SetElement => set_element as *const (),
        Routine::MapSize => routine!(map_size, |map: Term| -> Term { map::size(map).into() }),
        Routine::MapPut => {
            routine!(map_put, |context: &mut Context, map: Term, pairs: Array<Term>, count: usize| -> Term {
                map::put_all(&mut context.heap, map, pairs.first(2 * count)).unwrap_or(NONE)
            })
        }
        Routine::MapUpdate => {
            routine!(map_update, |context: &mut Context,
                                  map: Term,
                                  pairs: Array<Term>,
                                  count: usize|
             -> Term {
                map::update_all(&mut context.heap, map, pairs.first(2 * count))
                    .map_or(NONE, |updated| updated.unwrap_or(NONE))
            })
        }

        Routine::RecordField => routine!(record_field, |term: Term, id: Term, field: Term| -> Term {
            record::field(term, id, field).unwrap_or(NONE)
        }),
        Routine::FindRecord => routine!(find_record, |vm: &mut Engine, id: Term| -> Term {
            vm.code.exported_record_template(id).unwrap_or(NONE)
        }),
        Routine::RecordCreate => {
            routine!(record_create, |context: &mut Context,
                                     template: Term,
                                     pairs: Array<Term>,
                                     count: usize|
             -> Term {
                record::create(&mut context.heap, template, pairs.first(2 * count))
                    .map_or(NONE, |new| new.unwrap_or(NONE))
            })
        }
        Routine::RecordUpdate => {
            routine!(record_update, |context: &mut Context,
                                     old: Term,
                                     pairs: Array<Term>,
                                     count: usize|
             -> Term {
                record::update(&mut context.heap, old, pairs.first(2 * count))
                    .map_or(NONE, |new| new.unwrap_or(NONE))
            })
        }

        Routine::ReadInteger => {
            routine!(read_integer, |context: &mut Context,
                                    bits: Match,
                                    position: usize,
                                    size: usize,
                                    how: u64|
             -> Term {
                bits.read_at(position, |matcher| matcher.integer(&mut context.heap, size, flags(how)).ok())
            })
        }
        Routine::ReadFloat => {
            routine!(read_float, |context: &mut Context,
                                  bits: Match,
                                  position: usize,
                                  size: usize,
                                  how: u64|
             -> Term {
                bits.read_at(position, |matcher| matcher.float(&mut context.heap, size, flags(how)).ok()?)
            })
        }
        Routine::ReadUtf => routine!(read_utf, |bits: Match, width: u64, how: u64| -> Term {
            let character = match width {
                8 => bits.matcher().utf8(),
                16 => bits.matcher().utf16(flags(how)),
                _ => bits.matcher().utf32(flags(how)),
            };
            character.unwrap_or(NONE)
        }),
        Routine::StartsWith => routine!(starts_with, |bits: Match, string: Array<u8>, size: usize| -> u64 {
            let string = string.first(size.div_ceil(8));
            let found = bits.read_at(bits.matcher().position(), |matcher| {
                matcher.match_bytes(string, size).then_some(Term::NIL)
            });
            (found != NONE).into()
        }),
        Routine::BuildBinary => {
            routine!(build_binary, |context: &mut Context,
                                    plan: &Plan,
                                    operands: Array<Term>,
                                    count: usize|
             -> Term {
                construct::build(&mut context.heap, &plan.0, operands.first(count)).unwrap_or(NONE)
            })
        }
        Routine::WritableBinary => routine!(writable_binary, |context: &mut Context, size: Term| -> Term {
            construct::init_writable(&mut context.heap, size).unwrap_or(NONE)
        }),

        Routine::RemoveMessage => routine!(remove_message, |vm: &mut Engine| { vm.remove_message() }),
        Routine::Timeout => routine!(timeout, |vm: &mut Engine| { vm.end_timed_out_receive() }),
        Routine::AwaitTimeout => routine!(await_timeout, |vm: &mut Engine, time: Term| -> Term {
            vm.receive_has_timed_out(time).map_or(NONE, Term::from)
        }),
        Routine::ReserveMarker => {
            routine!(reserve_marker, |vm: &mut Engine| -> Term { vm.process_mut().mailbox.reserve_marker() })
        }
        Routine::BindMarker => routine!(bind_marker, |vm: &mut Engine, marker: Term, reference: Term| {
            vm.process_mut().mailbox.bind_marker(marker, reference)
        }),
        Routine::ClearMarker => {
            routine!(clear_marker, |vm: &mut Engine, reference: Term| {
                vm.process_mut().mailbox.clear_marker(reference)
            })
        }
        Routine::UseMarker => {
            routine!(use_marker, |vm: &mut Engine, reference: Term| {
                vm.process_mut().mailbox.use_marker(reference)
            })
        }
    }
}

/// What takes a routine's place while receipts are traced.
pub fn traced(routine: Routine) -> Option<*const ()> {
    match routine {
        Routine::RemoveMessage => Some(routine!(receive_message, |vm: &mut Engine| { vm.receive_message() })),
        Routine::Timeout => Some(routine!(time_out_receive, |vm: &mut Engine| { vm.time_out_receive() })),
        _ => None,
    }
}
