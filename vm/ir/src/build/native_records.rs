//! Native records. Their names are tested in line, and routines do the rest.

use super::flow::Fail;
use super::type_tests::Relation;
use super::{Builder, Flow};
use crate::Routine;
use crate::graph::*;
use crate::types::*;
use sunbeam_beam::Operand;
use sunbeam_term::atom;
use sunbeam_term::record::word;

/// The name of the module that is being compiled.
const OWN_MODULE: Operand = Operand::Atom(1);

impl Builder<'_> {
    fn definition(&mut self, record: Value, fail: Fail) -> Flow<Value> {
        self.require_kinds(record, RECORD, fail)?;
        Ok(self.field(record, word::DEFINITION))
    }

    fn require_part(&mut self, definition: Value, word: usize, expected: Operand, fail: Fail) -> Flow {
        let (found, expected) = (self.field(definition, word), self.read(expected));
        self.require_relation(Relation::Exactly, found, expected, fail)
    }

    pub(super) fn require_named_record(
        &mut self,
        term: Value,
        module: Operand,
        name: Operand,
        fail: Fail,
    ) -> Flow {
        let definition = self.definition(term, fail)?;
        self.require_part(definition, word::NAME, name, fail)?;
        self.require_part(definition, word::MODULE, module, fail)
    }

    pub(super) fn require_accessible_record(&mut self, term: Value, scope: Operand, fail: Fail) -> Flow {
        let definition = self.definition(term, fail)?;
        let require_exported = |this: &mut Self, fail| {
            let is_exported = this.field(definition, word::IS_EXPORTED);
            this.require_constant(is_exported, atom::TRUE, fail)
        };
        if self.program.atom_name(self.source.function, scope.index() as u32) == "external" {
            return require_exported(self, fail);
        }
        self.either_way(false, require_exported, |this| {
            this.require_part(definition, word::MODULE, OWN_MODULE, fail)
        })
    }

    pub(super) fn record_field(&mut self, term: Value, id: Value, field: Operand, fail: Fail) -> Flow<Value> {
        let inputs = [term, id, self.read(field)];
        let value = self.routine(Routine::RecordField, &inputs, Type::ANY);
        self.require_term(value, fail)
    }

    pub(super) fn put_record(&mut self, id: Operand, old: Operand, pairs: &[Operand]) -> Flow<Value> {
        let (routine, basis) = match (old, id) {
            (Operand::Nil, Operand::Atom(name)) => {
                match self.program.record_template(self.source.function, name) {
                    Some(literal) => (Routine::RecordCreate, self.read(Operand::Literal(literal))),
                    None => return self.go(Fail::RARE),
                }
            }
            (Operand::Nil, _) => {
                let inputs = [Value::VM, self.read(id)];
                let template = self.routine(Routine::FindRecord, &inputs, Type::ANY);
                (Routine::RecordCreate, self.require_term(template, Fail::RARE)?)
            }
            _ => (Routine::RecordUpdate, self.read(old)),
        };
        let pairs = self.read_all(pairs);
        let inputs = [Value::PROCESS, basis, self.array(&pairs), self.word(pairs.len() as u64 / 2)];
        self.allocating_routine(routine, &inputs, Type::of(RECORD))
    }
}
