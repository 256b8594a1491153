//! The native records that a module defines. Their templates follow its own literals.

use alloc::vec::Vec;

use sunbeam_beam::{File, Operand, RecordDefinition};
use sunbeam_term::record::{Definition, Template};
use sunbeam_term::{Heap, OrBadarg, Result, Term, TryVec, fallible, work};

use crate::module::integer_from_digits;
use crate::{Code, EngineState, LoadError};

/// Appends a template of each record to `literals`. `atoms` are the file's.
#[cold]
pub fn add_record_templates(
    heap: &mut Heap,
    file: &File,
    atoms: &[Term],
    literals: &mut Vec<Term>,
) -> core::result::Result<(), LoadError> {
    let (records, own_literals) = (file.decode_records(work::pay)?, literals.len());
    for definition in records.definitions() {
        let RecordDefinition { name, is_exported, fields } = definition?;
        let atom = |operand| match operand {
            Operand::Atom(index) => atoms.get(index as usize).copied().or_badarg(),
            _ => None.or_badarg(),
        };
        let default = |heap: &mut Heap, operand| -> Result {
            let value = match operand {
                Operand::Unsigned(_) => return Ok(Term::NIL),
                Operand::Nil => Term::NIL,
                Operand::Integer(value) => heap.integer(value)?,
                Operand::BigInteger { .. } => integer_from_digits(heap, records.digits(operand))?,
                Operand::Literal(index) => *literals[..own_literals].get(index as usize).or_badarg()?,
                _ => atom(operand)?,
            };
            heap.cons(value, Term::NIL)
        };
        let names = fallible::try_collected(fields.iter().map(|&[name, _]| atom(name)))?;
        let defaults = fallible::try_collected(fields.iter().map(|&[_, value]| default(heap, value)))?;
        let is_exported = atom(is_exported)?.as_bool().or_badarg()?;
        let parts =
            [Definition::new(heap, atoms[1], atom(name)?, is_exported, &names)?.term, heap.tuple(&defaults)?];
        literals.try_push(heap.tuple(&parts)?)?;
    }
    Ok(())
}

/// The index of a record's template among all the literals of its module.
pub fn find_record_template(file: &File, literals: &[Term], name: Term) -> Option<usize> {
    let is_it = |&index: &usize| Template::of(literals[index]).is_some_and(|it| it.definition.name == name);
    (literals.len().checked_sub(file.record_count())?..literals.len()).find(is_it)
}

impl<E: EngineState> Code<E> {
    /// The template in the current version of a module.
    pub fn record_template(&self, module: Term, name: Term) -> Option<Term> {
        self.current(module)?.record_template(name)
    }

    /// The same for `{Module, Name}`, if other modules may make such records.
    pub fn exported_record_template(&self, id: Term) -> Option<Term> {
        let [module, name] = id.as_array()?;
        self.record_template(module, name)
            .filter(|&found| Template::of(found).is_some_and(|it| it.definition.is_exported))
    }
}
