//! Choosing the operations for native records.

use sunbeam_beam::Operand;
use sunbeam_term::{Term, atom};

use super::Translator;
use super::branches::same_register;
use super::table::PENDING;
use crate::emulator::ops::native_records::*;

impl Translator<'_> {
    pub(super) fn is_named_record(&mut self, fail: Operand, term: Operand, module: Operand, name: Operand) {
        let (term, module, name) = (self.place(term), self.constant(module), self.constant(name));
        self.out.branch(self.target(fail), IsNamed { fail: PENDING, term, module, name });
    }

    pub(super) fn is_accessible_record(&mut self, fail: Operand, term: Operand, scope: Operand) {
        let module = if self.constant(scope) == atom::EXTERNAL { Term::NIL } else { self.module.name };
        let term = self.place(term);
        self.out.branch(self.target(fail), IsAccessible { fail: PENDING, term, module });
    }

    pub(super) fn get_field(&mut self, fail: Operand, term: Operand, id: Term, field: Operand, to: Operand) {
        let (term, field, to) = (self.value(term), self.constant(field), self.place(to));
        self.out.branch(self.target(fail), GetField { fail: PENDING, to, term, id, field });
    }

    pub(super) fn get_fields(&mut self, fail: Operand, term: Operand, pairs: &[[Operand; 2]]) {
        // The record's own register is overwritten last, so that every lookup and any failure still see it.
        for is_last in [false, true] {
            for &[field, to] in pairs.iter().filter(|&&[_, to]| same_register(to, term) == is_last) {
                self.get_field(fail, term, GetField::ANY, field, to);
            }
        }
    }

    pub(super) fn put_record(
        &mut self,
        id: Operand,
        old: Operand,
        to: Operand,
        live: Operand,
        pairs: &[Operand],
    ) {
        let id = self.constant(id);
        let basis = match old {
            Operand::Nil => self.module.record_template(id).map_or(Basis::Exported(id), Basis::Template),
            _ => Basis::Record(self.value(old)),
        };
        let pairs = pairs.iter().map(|&operand| self.value(operand)).collect();
        let (pairs, to) = (self.keep(pairs), self.place(to));
        self.out.op(PutRecord { live: live.index() as u16, to, basis, pairs });
    }
}
