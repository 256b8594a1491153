//! Matching and updating maps.

use sunbeam_term::{Kind, Term, atom, map};

use super::Live;
use crate::emulator::machine::*;
use crate::vm::Vm;

ops! {
    /// Looks for an immediate key, which in a small map takes only a scan for the same word.
    GetImmediateKey<D: Register> { fail: Label, map: X, to: D, key: Term }
    run(op, m) {
        let Some(&[keys, ref values @ ..]) = m.get(op.map).fields(Kind::FlatMap) else { return Flow::Slow };
        for (index, &value) in values.iter().enumerate() {
            if field(keys, (index + 1) * size_of::<Term>()) == op.key {
                m.set(op.to, value);
                return Flow::Next;
            }
        }
        Flow::Branch(op.fail)
    }
    slow(op, vm, _) { vm.get_key(op.map, op.key, op.to, op.fail) };

    GetKey<D: Register> { fail: Label, map: X, to: D, key: X }
    slow(op, vm, _) {
        let key = vm.get(op.key);
        vm.get_key(op.map, key, op.to, op.fail)
    };

    /// `exact` requires the keys to be there already.
    PutMap { fail: Label, exact: bool, live: Live, to: Place, map: Value, pairs: &'static [Value] }
    slow(op, vm, here) {
        let old = vm.get(op.map);
        let (heap, pairs) = vm.gather(op.pairs);
        let updated = if op.exact { map::update_all(heap, old, pairs) } else { map::put_all(heap, old, pairs).map(Ok) };
        match updated {
            Ok(Ok(new)) => vm.store_built(op.to, new, op.live),
            Ok(Err(_)) if op.fail.0 != 0 => Flow::Branch(op.fail),
            Ok(Err(key)) => {
                let reason = vm.heap().tuple(&[atom::BADKEY, key]);
                vm.error_at(here, reason)
            }
            Err(fault) => vm.fault_at(here, fault, None),
        }
    };
}

impl Vm {
    #[inline(always)]
    fn get_key(&mut self, map: X, key: Term, to: impl Register, fail: Label) -> Flow {
        let Some(value) = map::get(self.get(map), key) else { return Flow::Branch(fail) };
        self.set(to, value);
        Flow::Next
    }

    /// The values of a list of operands, and the heap to build from them on.
    #[inline(always)]
    pub(super) fn gather(&mut self, operands: &[Value]) -> (&mut sunbeam_term::Heap, &[Term]) {
        let machine = Machine::load(self, Ip::NOWHERE);
        let gathered = &mut self.engine.gathered;
        gathered.clear();
        gathered.extend(operands.iter().map(|&operand| machine.get(operand)));
        (&mut self.process.context.heap, gathered)
    }
}
