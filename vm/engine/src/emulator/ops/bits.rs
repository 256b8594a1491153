//! The bit syntax. Matching never collects; the next `test_heap` or time slice sees to that.

use sunbeam_term::bits::construct::{self, BuildError, Segment};
use sunbeam_term::bits::matching::{self, Flags};
use sunbeam_term::{Class, Exception, Fault, Kind, Result, Term, atom, work};

use super::{Live, unless};
use crate::Engine;
use crate::machine::*;
use crate::shortage::Shortage;
use crate::yielding::Within;

/// What a segment of a pattern reads.
#[derive(Clone, Copy)]
pub enum Read {
    Integer(Flags),
    Float(Flags),
    Bits,
    Nothing,
}

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16(Flags),
    Utf32(Flags),
}

impl Engine {
    #[inline(always)]
    fn store_matched(&mut self, to: X, value: Result<Option<Term>>, fail: Label) -> Flow {
        match value {
            Ok(Some(value)) => {
                self.set(to, value);
                Flow::Next
            }
            Err(Fault::OutOfMemory) => Flow::Jump(self.out_of_memory()),
            _ => Flow::Branch(fail),
        }
    }
}

ops! {
    StartMatch { fail: Label, from: X, to: X }
    run(op, m) {
        let term = m.get(op.from);
        if !term.is(Kind::Matcher) {
            return Flow::Slow;
        }
        m.set(op.to, term);
        Flow::Next
    }
    slow(op, vm, _) {
        let term = vm.get(op.from);
        let matcher = term.is_bitstring().then(|| matching::start(vm.heap(), term)).transpose();
        vm.store_matched(op.to, matcher, op.fail)
    };

    EnsureAtLeast { fail: Label, matcher: X, bits: usize }
    run(op, m) { unless(m.matcher(op.matcher).remaining() >= op.bits, op.fail) };

    EnsureExactly { fail: Label, matcher: X, bits: usize }
    run(op, m) { unless(m.matcher(op.matcher).remaining() == op.bits, op.fail) };

    /// What remains after `bits`, which are there, is a multiple of `unit`.
    EnsureUnit { fail: Label, matcher: X, bits: usize, unit: usize }
    run(op, m) { unless((m.matcher(op.matcher).remaining() - op.bits).checked_rem(op.unit) == Some(0), op.fail) };

    /// `EnsureAtLeast` and `EnsureUnit` in one, for a unit of 8 and a whole number of bytes.
    EnsureBytes { fail: Label, matcher: X, bits: usize }
    run(op, m) {
        let remaining = m.matcher(op.matcher).remaining();
        unless(remaining >= op.bits && remaining.is_multiple_of(8), op.fail)
    };

    Advance { matcher: X, bits: usize }
    run(op, m) {
        m.matcher(op.matcher).skip(op.bits);
        Flow::Next
    };

    /// An unsigned big-endian integer that is sure to be there and to be small.
    TakeSmall { matcher: X, to: X, bits: u8 }
    run(op, m) {
        let value = m.matcher(op.matcher).take_u64(op.bits.into());
        m.set(op.to, Term::small(value as i64));
        Flow::Next
    };

    /// `TakeSmall` for 8 bits, the commonest size.
    TakeByte { matcher: X, to: X }
    run(op, m) {
        let value = m.matcher(op.matcher).take_u64(8);
        m.set(op.to, Term::small(value as i64));
        Flow::Next
    };

    /// A failure goes back `rewind` bits, to where its `bs_match` began.
    TakeEqual { fail: Label, matcher: X, bits: u8, value: u64, rewind: usize }
    run(op, m) {
        let matcher = m.matcher(op.matcher);
        if matcher.take_u64(op.bits.into()) == op.value {
            return Flow::Next;
        }
        matcher.set_position(matcher.position() - op.rewind);
        Flow::Branch(op.fail)
    };

    /// Any segment with a size, which may be `all`.
    Take { fail: Label, matcher: X, to: X, unit: u16, read: Read, size: Value }
    slow(op, vm, here) {
        let (matcher, size) = (Machine::load(vm, here).matcher(op.matcher), vm.get(op.size));
        let (unit, remaining) = (usize::from(op.unit), matcher.remaining());
        let bits = match size {
            atom::ALL => remaining.is_multiple_of(unit).then_some(remaining),
            _ => size.as_usize().filter(|&size| size <= remaining).map(|size| size * unit),
        };
        let Some(bits) = bits.filter(|&bits| bits <= remaining) else { return Flow::Branch(op.fail) };
        let value = match op.read {
            Read::Integer(flags) if bits > 64 => {
                let read = |vm: &mut Engine| matcher.integer(vm.heap(), bits, flags).map(Some);
                return vm.operate(here, read, |vm, mut value| {
                    let mut shortage = Shortage::default();
                    while value == Err(Fault::OutOfMemory) && vm.make_room(&mut shortage, None) {
                        let Some(again) = vm.at_site(Within::instruction(here), read) else { break };
                        value = again;
                    }
                    vm.store_matched(op.to, value, op.fail)
                });
            }
            Read::Integer(flags) => matcher.integer(vm.heap(), bits, flags).map(Some),
            Read::Float(flags) => matcher.float(vm.heap(), bits, flags),
            Read::Bits => matcher.bits(vm.heap(), bits).map(Some),
            Read::Nothing => {
                matcher.skip(bits);
                return Flow::Next;
            }
        };
        vm.store_matched(op.to, value, op.fail)
    };

    TakeCharacter { fail: Label, matcher: X, to: X, encoding: Encoding }
    slow(op, vm, here) {
        let matcher = Machine::load(vm, here).matcher(op.matcher);
        let character = match op.encoding {
            Encoding::Utf8 => matcher.utf8(),
            Encoding::Utf16(flags) => matcher.utf16(flags),
            Encoding::Utf32(flags) => matcher.utf32(flags),
        };
        vm.store_matched(op.to, Ok(character), op.fail)
    };

    TakeString { fail: Label, matcher: X, bits: usize, bytes: &'static [u8] }
    slow(op, vm, here) { unless(Machine::load(vm, here).matcher(op.matcher).match_bytes(op.bytes, op.bits), op.fail) };

    GetRest { matcher: X, to: X }
    slow(op, vm, here) {
        let rest = Machine::load(vm, here).matcher(op.matcher).tail(vm.heap());
        vm.store_matched(op.to, rest.map(Some), Label(0))
    };

    GetPosition<D: Register> { matcher: X, to: D }
    run(op, m) {
        m.set(op.to, m.matcher(op.matcher).position().into());
        Flow::Next
    };

    SetPosition<S: Source> { matcher: X, position: S }
    run(op, m) {
        m.matcher(op.matcher).set_position((m.get(op.position).raw() >> Term::SMALL_SHIFT) as usize);
        Flow::Next
    };

    InitWritable {}
    slow(_, vm, here) {
        match construct::init_writable(vm.scheduler.heap(), vm.x[0]) {
            Ok(binary) => vm.store_built(X::numbered(0), binary, 0),
            Err(fault) => vm.fault_at(here, fault, None),
        }
    };

    Construct { fail: Label, live: Live, to: Place, segments: &'static [Segment], operands: &'static [Value] }
    slow(op, vm, here) {
        let build = |vm: &mut Engine| {
            let Ok((heap, operands)) = vm.gather(op.operands) else {
                work::abandon();
                return Ok(Term::NIL);
            };
            construct::build(heap, op.segments, operands)
        };
        vm.operate(here, build, |vm, built| match built {
            Ok(bitstring) => vm.store_built(op.to, bitstring, op.live),
            Err(error) => op.failed(vm, here, error),
        })
    };
}

impl Construct {
    #[cold]
    fn failed(&self, vm: &mut Engine, here: Ip, mut error: BuildError) -> Flow {
        let (mut shortage, live) = (Shortage::default(), usize::from(self.live));
        // The operands are kept above the live registers, where a collection can see them.
        let kept = live..live + self.operands.len();
        if error.is_refusal
            && let Some(registers) = vm.x.get_mut(kept.clone())
        {
            registers.copy_from_slice(&vm.emulator.operands.gathered);
            while error.is_refusal && vm.make_room(&mut shortage, Some(kept.end)) {
                let build = |vm: &mut Engine| {
                    construct::build(vm.scheduler.heap(), self.segments, &vm.x[kept.clone()])
                };
                match vm.at_site(Within::instruction(here), build) {
                    Some(Ok(bitstring)) => return vm.store_built(self.to, bitstring, self.live),
                    Some(Err(again)) => error = again,
                    None => break,
                }
            }
        }
        // A guard must not fail for lack of memory.
        if work::is_abandoned() || error.is_refusal && self.fail.0 != 0 {
            return Flow::Jump(vm.out_of_memory());
        }
        if self.fail.0 != 0 {
            return Flow::Branch(self.fail);
        }
        let (reason, error_info) = (error.reason(), error.error_info(vm.heap()).ok());
        vm.raise_at(here, Exception::InCaller { class: Class::Error, reason, arguments: None, error_info })
    }
}
