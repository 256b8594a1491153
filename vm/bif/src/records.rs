//! The `records` module, which reflects on native records.

use alloc::vec::Vec;

use sunbeam_term::record::{self, Definition, Misfit, Record};
use sunbeam_term::{
    Bif, Context, Fault, OrBadarg, Result, Term, TryVec, atom, bifs, fallible, map, order, work,
};

const INSTRUCTIONS_PER_FIELD: usize = 32;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    records {
        "get"/2 since 29 => |_, field, term| term.as_record().and_then(|record| record.get(field)).or_badarg(),
        "get_module"/1 since 29 => |_, term| Ok(term.as_record().or_badarg()?.definition.module),
        "get_name"/1 since 29 => |_, term| Ok(term.as_record().or_badarg()?.definition.name),
        "get_field_names"/1 since 29 => |context, term| {
            let fields = checked(context, term)?.definition.fields;
            context.heap.list(fields.iter().copied())
        },
        "is_exported"/1 since 29 => |context, term| Ok(checked(context, term)?.definition.is_exported.into()),
        "create"/4 since 29 => create,
        "update"/4 since 29 => update,
    }
};

fn raise(context: &mut Context, misfit: Misfit) -> Fault {
    misfit.reason(&mut context.heap).map_or_else(|fault| fault, |reason| context.error(reason))
}

fn checked<'heap>(context: &mut Context, term: Term) -> Result<Record<'heap>> {
    term.as_record().ok_or_else(|| raise(context, Misfit::BadRecord(term)))
}

fn require_map(context: &mut Context, term: Term) -> Result<()> {
    if term.is_map() { Ok(()) } else { Err(context.tagged_error(atom::BADMAP, term)) }
}

fn create(context: &mut Context, module: Term, name: Term, pairs: Term, options: Term) -> Result {
    if !(module.is_atom() && name.is_atom()) {
        return Err(raise(context, Misfit::BadRecord(name)));
    }
    require_map(context, options)?;
    let is_exported = map::get(options, atom::intern("is_exported")?).filter(|_| map::size(options) == 1);
    let is_exported = is_exported.and_then(Term::as_bool).or_badarg()?;
    let (mut fields, mut values) = (Vec::new(), Vec::new());
    for pair in pairs.elements()? {
        let [field, value] = pair.as_array().or_badarg()?;
        if !field.is_atom() {
            let id = context.heap.tuple(&[module, name])?;
            return Err(raise(context, Misfit::BadField(id, field)));
        }
        fields.try_push(field)?;
        values.try_push(value)?;
    }
    Definition::new(&mut context.heap, module, name, is_exported, &fields)?.record(&mut context.heap, &values)
}

fn update(context: &mut Context, term: Term, module: Term, name: Term, changes: Term) -> Result {
    if !checked(context, term)?.is(module, name) && name != atom::UNDERSCORE {
        return Err(raise(context, Misfit::BadRecord(name)));
    }
    require_map(context, changes)?;
    let pairs = work::paying::<INSTRUCTIONS_PER_FIELD, _>(map::pairs(changes));
    let mut pairs = fallible::collected(pairs.map(<[Term; 2]>::from))?;
    // Of several unknown fields, ERTS names the oldest atom.
    order::sort_by(&mut pairs, |a, b| a[0].raw().cmp(&b[0].raw()))?;
    record::update(&mut context.heap, term, pairs.as_flattened())?.map_err(|misfit| raise(context, misfit))
}
