//! Building bitstrings as compilers before OTP 25 did: one instruction makes room, and each of the next
//! fills in a segment. The compiler puts no collection between them.

use sunbeam_term::bits::construct::{self, Segment, SegmentKind, Size};
use sunbeam_term::{Fault, Kind, Result, Term};

use super::Live;
use crate::Engine;
use crate::machine::*;
use crate::yielding::Within;

impl Engine {
    fn refuse(&mut self, here: Ip, fail: Label, reason: Term) -> Flow {
        if fail.0 == 0 { self.error_at(here, Ok(reason)) } else { Flow::Branch(fail) }
    }
}

fn size(term: Term) -> Result<u128> {
    let size = term.as_usize().map(|size| size as u128);
    size.ok_or(if term.is(Kind::PositiveBig) { Fault::SystemLimit } else { Fault::Badarg })
}

ops! {
    /// Makes `size` units of room, after a `prefix` if there is one. Without `live` it does not collect.
    MakeRoom { fail: Label, unit: u16, live: Option<Live>, to: Place, size: Value, prefix: Option<(Segment, Value)> }
    slow(op, vm, here) {
        let room = Segment { kind: SegmentKind::Integer, unit: op.unit, little: false, size: Size::Dynamic, number: 0 };
        let (zero, size) = (Term::small(0), vm.get(op.size));
        let prefix = op.prefix.map(|(segment, value)| (segment, vm.get(value)));
        let position = prefix.and_then(|(_, value)| value.as_bits()).map_or(0, |bits| bits.size);
        let build = |vm: &mut Engine| match prefix {
            Some((segment, value)) => construct::build(vm.heap(), &[segment, room], &[value, zero, size]),
            None => construct::build(vm.heap(), &[room], &[zero, size]),
        };
        let Some(built) = vm.at_site(Within::instruction(here), build) else { return Flow::Jump(vm.out_of_memory()) };
        let flow = match (built, op.live) {
            (Err(error), _) if error.is_refusal && op.fail.0 != 0 => return Flow::Jump(vm.out_of_memory()),
            (Err(error), _) => return vm.refuse(here, op.fail, error.reason()),
            (Ok(bitstring), Some(live)) => vm.store_built(op.to, bitstring, live),
            (Ok(bitstring), None) => {
                vm.set(op.to, bitstring);
                Flow::Next
            }
        };
        vm.emulator.operands.unfilled = (vm.get(op.to), position);
        flow
    };

    Fill { fail: Label, segment: Segment, value: Value, size: Value }
    slow(op, vm, here) {
        let (value, size) = (vm.get(op.value), vm.get(op.size));
        let (bitstring, mut position) = vm.emulator.operands.unfilled;
        // SAFETY: `MakeRoom` has just made it.
        let fill = |_: &mut Engine| unsafe { construct::fill(bitstring, &mut position, &op.segment, value, size) };
        let flow = vm.operate(here, fill, |vm, filled| match filled {
            Ok(()) => Flow::Next,
            Err(error) => vm.refuse(here, op.fail, error.reason()),
        });
        vm.emulator.operands.unfilled.1 = position;
        flow
    };

    /// `bits + units * unit`.
    AddSizes { fail: Label, unit: u16, to: Place, bits: Value, units: Value }
    slow(op, vm, here) {
        let (bits, units) = (vm.get(op.bits), vm.get(op.units));
        let sum = size(bits).and_then(|bits| {
            let sum = i64::try_from(bits + size(units)? * u128::from(op.unit)).ok();
            sum.and_then(Term::checked_small).ok_or(Fault::SystemLimit)
        });
        match sum {
            Ok(sum) => vm.set(op.to, sum),
            Err(_) if op.fail.0 != 0 => return Flow::Branch(op.fail),
            Err(fault) => return vm.fault_at(here, fault, None),
        }
        Flow::Next
    };

    /// In bytes. What is not a character is left for `Fill` to refuse.
    CharacterSize { utf16: bool, to: Place, character: Value }
    slow(op, vm, _) {
        let character = vm.get(op.character).as_char().unwrap_or_default();
        vm.set(op.to, if op.utf16 { 2 * character.len_utf16() } else { character.len_utf8() }.into());
        Flow::Next
    };
}
