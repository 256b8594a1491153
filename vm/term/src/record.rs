//! Native records.
//!
//! ```text
//! record      definition, values...                in the order in which the fields were declared
//! definition  {Module, Name, IsExported, {Field...}}
//! template    {Definition, {Default...}}           a default is [Value], or [] if there is none
//! ```
//!
//! A record carries its own definition, so it outlives the module that made it. Records are ordered as the terms inside
//! them are. A module keeps a template of each record that it defines, among its literals.

use crate::order::sort_by;
use crate::{Heap, Kind, OrBadarg, Result, Term, atom, fallible, work};

const INSTRUCTIONS_PER_FIELD: usize = 8;

/// Where machine code finds things, in words from a header.
pub mod word {
    /// In a record.
    pub const DEFINITION: usize = 1;
    /// These are in a definition.
    pub const MODULE: usize = 1;
    pub const NAME: usize = 2;
    pub const IS_EXPORTED: usize = 3;
}

#[derive(Clone, Copy)]
pub struct Definition<'heap> {
    pub term: Term,
    pub module: Term,
    pub name: Term,
    pub is_exported: bool,
    pub fields: &'heap [Term],
}

#[derive(Clone, Copy)]
pub struct Record<'heap> {
    pub definition: Definition<'heap>,
    pub values: &'heap [Term],
}

#[derive(Clone, Copy)]
pub struct Template<'heap> {
    pub definition: Definition<'heap>,
    pub defaults: &'heap [Term],
}

/// The reason of the error that an operation raises.
#[derive(Clone, Copy)]
pub enum Misfit {
    BadRecord(Term),
    /// Each has a definition, and a field's name.
    BadField(Term, Term),
    NoValue(Term, Term),
}

pub type Outcome = core::result::Result<Term, Misfit>;

impl Misfit {
    pub fn reason(self, heap: &mut Heap) -> Result {
        let (tag, definition, field) = match self {
            Misfit::BadRecord(term) => return heap.tuple(&[atom::BADRECORD, term]),
            Misfit::BadField(definition, field) => (atom::BADFIELD, definition, field),
            Misfit::NoValue(definition, field) => (atom::NOVALUE, definition, field),
        };
        let name = heap.tuple(definition.children().get(..2).or_badarg()?)?;
        let detail = heap.tuple(&[name, field])?;
        heap.tuple(&[tag, detail])
    }
}

impl<'heap> Definition<'heap> {
    /// All the names must be atoms, and the fields distinct.
    pub fn new(
        heap: &mut Heap,
        module: Term,
        name: Term,
        is_exported: bool,
        fields: &[Term],
    ) -> Result<Self> {
        let mut sorted = fallible::copied(fields)?;
        sort_by(&mut sorted, |a, b| a.raw().cmp(&b.raw()))?;
        work::pay_if_long(fields.len(), INSTRUCTIONS_PER_FIELD);
        let are_atoms = [module, name].iter().chain(fields).all(|name| name.is_atom());
        (are_atoms && sorted.windows(2).all(|pair| pair[0] != pair[1])).or_badarg()?;
        let fields = heap.tuple(fields)?;
        Definition::of(heap.tuple(&[module, name, is_exported.into(), fields])?).or_badarg()
    }

    #[inline(always)]
    fn of(term: Term) -> Option<Self> {
        let [module, name, is_exported, fields] = term.as_array()?;
        Some(Definition {
            term,
            module,
            name,
            is_exported: is_exported == atom::TRUE,
            fields: fields.children(),
        })
    }

    #[inline(always)]
    fn position(&self, field: Term) -> Option<usize> {
        work::pay_if_long(self.fields.len(), INSTRUCTIONS_PER_FIELD);
        self.fields.iter().position(|&known| known == field)
    }

    /// `values` has one for each field.
    pub fn record(&self, heap: &mut Heap, values: &[Term]) -> Result {
        assert_eq!(values.len(), self.fields.len());
        Ok(heap.join(Kind::Record, [&[self.term], values])?.0)
    }

    /// `pairs` has names and values in turn.
    #[inline(always)]
    fn assign(&self, values: &mut [Term], pairs: &[Term]) -> core::result::Result<(), Misfit> {
        pairs.as_chunks().0.iter().try_for_each(|&[field, value]| {
            values[self.position(field).ok_or(Misfit::BadField(self.term, field))?] = value;
            Ok(())
        })
    }
}

impl Term {
    #[inline(always)]
    pub fn as_record<'heap>(self) -> Option<Record<'heap>> {
        let (&definition, values) = self.fields(Kind::Record)?.split_first()?;
        Some(Record { definition: Definition::of(definition)?, values })
    }
}

impl Record<'_> {
    #[inline(always)]
    pub fn get(&self, field: Term) -> Option<Term> {
        self.values.get(self.definition.position(field)?).copied()
    }

    #[inline(always)]
    pub fn is(&self, module: Term, name: Term) -> bool {
        (self.definition.module, self.definition.name) == (module, name)
    }
}

impl Template<'_> {
    #[inline(always)]
    pub fn of(term: Term) -> Option<Self> {
        let [definition, defaults] = term.as_array()?;
        Some(Template { definition: Definition::of(definition)?, defaults: defaults.children() })
    }
}

/// `#name{Field = Value}`. `pairs` has names and values in turn.
pub fn create(heap: &mut Heap, template: Term, pairs: &[Term]) -> Result<Outcome> {
    let Template { definition, defaults } = Template::of(template).or_badarg()?;
    let (record, words) = heap.join(Kind::Record, [&[definition.term], defaults])?;
    let values = &mut words[1..];
    values.iter_mut().for_each(|value| *value = value.as_cons().map_or(Term::NONE, |(default, _)| default));
    Ok(definition.assign(values, pairs).and_then(|()| {
        match values.iter().position(|value| value.is_none()) {
            Some(missing) => Err(Misfit::NoValue(definition.term, definition.fields[missing])),
            None => Ok(record),
        }
    }))
}

/// `Record#name{Field = Value}`.
pub fn update(heap: &mut Heap, term: Term, pairs: &[Term]) -> Result<Outcome> {
    let Some(Record { definition, .. }) = term.as_record() else { return Ok(Err(Misfit::BadRecord(term))) };
    let (record, words) = heap.join(Kind::Record, [term.children()])?;
    Ok(definition.assign(&mut words[1..], pairs).map(|()| record))
}

/// `Record#name.field`. `id` is `_` for any record, a name, or `{Module, Name}` for one that must be exported.
#[inline]
pub fn field(term: Term, id: Term, field: Term) -> Outcome {
    let is_meant = |record: &Record| match id.as_array() {
        Some([module, name]) => record.is(module, name) && record.definition.is_exported,
        None => id == atom::UNDERSCORE || id == record.definition.name,
    };
    let record = term.as_record().filter(is_meant).ok_or(Misfit::BadRecord(term))?;
    record.get(field).ok_or(Misfit::BadField(record.definition.term, field))
}
