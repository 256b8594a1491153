//! Matching, making and updating native records.

use sunbeam_term::record::{self, Misfit, Outcome};
use sunbeam_term::{Fault, Result, Term, atom};

use super::{Live, unless};
use crate::Engine;
use crate::machine::*;
use crate::shortage::Shortage;
use crate::yielding::Within;

/// What a record is made from.
#[derive(Clone, Copy)]
pub enum Basis {
    /// A template of the instruction's own module.
    Template(Term),
    /// `{Module, Name}`, which is looked up each time.
    Exported(Term),
    Record(Value),
}

ops! {
    IsNamed { fail: Label, term: Place, module: Term, name: Term }
    run(op, m) { unless(m.get(op.term).as_record().is_some_and(|it| it.is(op.module, op.name)), op.fail) };

    /// Passes a record that is exported, or else of this module.
    IsAccessible { fail: Label, term: Place, module: Term }
    run(op, m) {
        let definition = m.get(op.term).as_record().map(|it| it.definition);
        unless(definition.is_some_and(|it| it.is_exported || it.module == op.module), op.fail)
    };

    /// See [`record::field`].
    GetField { fail: Label, to: Place, term: Value, id: Term, field: Term }
    slow(op, vm, here) {
        let term = vm.get(op.term);
        vm.operate(here, |_| record::field(term, op.id, op.field), |vm, found| match found {
            Ok(value) => {
                vm.set(op.to, value);
                Flow::Next
            }
            Err(_) if op.fail.0 != 0 => Flow::Branch(op.fail),
            Err(misfit) => vm.misfit_at(here, misfit),
        })
    };

    PutRecord { live: Live, to: Place, basis: Basis, pairs: &'static [Value] }
    slow(op, vm, here) {
        let mut shortage = Shortage::default();
        loop {
            return match vm.at_site(Within::instruction(here), |vm| op.build(vm)) {
                None => Flow::Jump(vm.out_of_memory()),
                Some(Ok(Ok(new))) => vm.store_built(op.to, new, op.live),
                Some(Ok(Err(misfit))) => vm.misfit_at(here, misfit),
                Some(Err(Fault::OutOfMemory)) if vm.make_room(&mut shortage, None) => continue,
                Some(Err(fault)) => vm.fault_at(here, fault, None),
            };
        }
    };
}

impl GetField {
    /// The `id` of a record whose name has been tested already.
    pub const ANY: Term = atom::UNDERSCORE;
}

impl PutRecord {
    fn build(&self, vm: &mut Engine) -> Result<Outcome> {
        let (make, basis): (fn(&mut _, _, &_) -> _, _) = match self.basis {
            Basis::Template(template) => (record::create, template),
            Basis::Exported(id) => match vm.code.exported_record_template(id) {
                Some(template) => (record::create, template),
                None => return Ok(Err(Misfit::BadRecord(id))),
            },
            Basis::Record(old) => (record::update, vm.get(old)),
        };
        let (heap, pairs) = vm.gather(self.pairs)?;
        make(heap, basis, pairs)
    }
}

impl Engine {
    #[cold]
    fn misfit_at(&mut self, here: Ip, misfit: Misfit) -> Flow {
        let reason = misfit.reason(self.heap());
        self.error_at(here, reason)
    }
}
