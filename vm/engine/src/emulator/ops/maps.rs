//! Matching and updating maps.

use sunbeam_term::{Fault, Kind, Reserved, Result, Term, TryVec, atom, map};

use super::Live;
use crate::Engine;
use crate::machine::*;
use crate::shortage::Shortage;
use crate::yielding::Within;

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
    slow(op, vm, _) {
        let value = map::get(vm.get(op.map), op.key);
        vm.store_found(op.to, value, op.fail)
    };

    GetKey<D: Register> { fail: Label, map: X, to: D, key: X }
    slow(op, vm, here) {
        let (map, key) = (vm.get(op.map), vm.get(op.key));
        vm.operate(here, |_| map::get(map, key), |vm, value| vm.store_found(op.to, value, op.fail))
    };

    /// `exact` requires the keys to be there already.
    PutMap { fail: Label, exact: bool, live: Live, to: Place, map: Value, pairs: &'static [Value] }
    slow(op, vm, here) {
        let mut shortage = Shortage::default();
        loop {
            let Some(updated) = vm.at_site(Within::instruction(here), |vm| op.update(vm)) else {
                return Flow::Jump(vm.out_of_memory());
            };
            return match updated {
                Ok(Ok(new)) => vm.store_built(op.to, new, op.live),
                Ok(Err(_)) if op.fail.0 != 0 => Flow::Branch(op.fail),
                Ok(Err(key)) => {
                    let reason = vm.heap().tuple(&[atom::BADKEY, key]);
                    vm.error_at(here, reason)
                }
                Err(Fault::OutOfMemory) if vm.make_room(&mut shortage, None) => continue,
                Err(fault) => vm.fault_at(here, fault, None),
            };
        }
    };
}

impl PutMap {
    /// The inner error is a missing key.
    #[inline(always)]
    fn update(&self, vm: &mut Engine) -> Result<core::result::Result<Term, Term>> {
        let old = vm.get(self.map);
        let (heap, pairs) = vm.gather(self.pairs)?;
        if self.exact { map::update_all(heap, old, pairs) } else { map::put_all(heap, old, pairs).map(Ok) }
    }
}

impl Engine {
    #[inline(always)]
    fn store_found(&mut self, to: impl Register, value: Option<Term>, fail: Label) -> Flow {
        let Some(value) = value else { return Flow::Branch(fail) };
        self.set(to, value);
        Flow::Next
    }

    /// The values of a list of operands, and the heap to build from them on.
    #[inline(always)]
    pub(super) fn gather(&mut self, operands: &[Value]) -> Result<(&mut sunbeam_term::Heap, &[Term])> {
        let machine = Machine::load(self, Ip::NOWHERE);
        let gathered = &mut self.emulator.operands.gathered;
        gathered.clear();
        gathered.try_grow(operands.len())?;
        gathered.extend_reserved(operands.iter().map(|&operand| machine.get(operand)));
        Ok((self.scheduler.heap(), gathered))
    }
}
