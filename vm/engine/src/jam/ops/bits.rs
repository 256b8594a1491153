//! Matching bitstrings. The match context lies under a segment's size.

use sunbeam_term::bits::matching::{self, Flags, Matcher};
use sunbeam_term::{Fault, Heap, Result, Term, atom};

use crate::Engine;
use crate::jam::machine::*;

/// An unsigned integer of no more bits is small.
const SMALL_BITS: usize = 56;

#[inline(always)]
fn matcher(context: Term) -> Matcher {
    // SAFETY: the code has started a match there.
    unsafe { Matcher::from_term(context) }
}

#[inline(always)]
fn flags(pc: Pc) -> Flags {
    Flags { little: pc.byte(3) & 1 != 0, signed: pc.byte(3) & 2 != 0 }
}

/// `None` if there are not so many, or the size is not one.
#[inline(always)]
fn bits_of(matcher: Matcher, size: Term, unit: usize) -> Option<usize> {
    let remaining = matcher.remaining();
    match size {
        atom::ALL => remaining.is_multiple_of(unit).then_some(remaining),
        _ => size
            .as_usize()
            .filter(|&size| size <= remaining)
            .map(|size| size * unit)
            .filter(|&bits| bits <= remaining),
    }
}

#[inline(always)]
fn matched(vm: &mut Engine, count: usize, value: Result<Option<Term>>) -> Outcome {
    match value {
        Ok(Some(value)) => vm.replace(count, value),
        Err(Fault::OutOfMemory) => vm.run_out(),
        _ => Outcome::Fail,
    }
}

#[inline(always)]
fn take(
    vm: &mut Engine,
    here: Here,
    read: impl FnOnce(Matcher, &mut Heap, usize) -> Result<Option<Term>>,
) -> Outcome {
    let matcher = matcher(vm.operand(1));
    let Some(bits) = bits_of(matcher, vm.operand(0), here.pc.short(1)) else { return Outcome::Fail };
    vm.work(|vm| read(matcher, vm.heap(), bits), |vm, value| matched(vm, 1, value))
}

ops! {
    UnpkBinary => slow(vm, _) {
        let term = vm.operand(0);
        let context = term.is_bitstring().then(|| matching::start(vm.heap(), term)).transpose();
        matched(vm, 1, context)
    };

    GetInteger
    run(m) {
        let (size, matcher) = (m.pop(), matcher(m.peek(0)));
        match size.as_usize().filter(|&size| size <= SMALL_BITS && m.pc.short(1) == 1 && m.pc.byte(3) == 0) {
            Some(bits) if bits > matcher.remaining() => Flow::Fail,
            Some(bits @ 1..) => {
                m.push(Term::small(matcher.take_u64(bits) as i64));
                Flow::Next
            }
            _ => Flow::Slow,
        }
    }
    => slow(vm, here) { take(vm, here, |matcher, heap, bits| matcher.integer(heap, bits, flags(here.pc)).map(Some)) };

    GetFloat => slow(vm, here) { take(vm, here, |matcher, heap, bits| matcher.float(heap, bits, flags(here.pc))) };
    GetBits => slow(vm, here) { take(vm, here, |matcher, heap, bits| matcher.bits(heap, bits).map(Some)) };

    SkipBits run(m) {
        let (size, matcher) = (m.pop(), matcher(m.peek(0)));
        let Some(bits) = bits_of(matcher, size, m.pc.short(1)) else { return Flow::Fail };
        matcher.skip(bits);
        Flow::Next
    };

    GetUtf => slow(vm, here) {
        let matcher = matcher(vm.operand(0));
        let character = match here.pc.short(1) {
            8 => matcher.utf8(),
            16 => matcher.utf16(flags(here.pc)),
            _ => matcher.utf32(flags(here.pc)),
        };
        matched(vm, 0, Ok(character))
    };

    EndBinary run(m) { if matcher(m.pop()).remaining() == 0 { Flow::Next } else { Flow::Fail } };
}
