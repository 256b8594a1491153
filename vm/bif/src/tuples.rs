//! Tuples.

use sunbeam_term::{Bif, Context, Kind, OrBadarg, Result, Term, bifs};

use crate::lists::prepend_all;

const MAX_ARITY: usize = (1 << 24) - 1;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "tuple_size"/1 => |_, tuple| Ok(elements(tuple)?.len().into()),
        "size"/1 => |_, term| {
            let size = term.as_tuple().map(<[Term]>::len).or_else(|| Some(term.as_bits()?.size / 8));
            Ok(size.or_badarg()?.into())
        },
        "element"/2 => |_, position, tuple| {
            let elements = elements(tuple)?;
            Ok(elements[index(position, elements.len())?])
        },
        "setelement"/3 => |context, position, tuple, value| {
            let elements = elements(tuple)?;
            let at = index(position, elements.len())?;
            let (copy, fields) = context.heap.join(Kind::Tuple, [elements])?;
            fields[at] = value;
            Ok(copy)
        },
        "append_element"/2 => |context, tuple, value| join(context, [elements(tuple)?, &[value], &[]]),
        "insert_element"/3 => |context, position, tuple, value| {
            let elements = elements(tuple)?;
            let (before, after) = elements.split_at(index(position, elements.len() + 1)?);
            join(context, [before, &[value], after])
        },
        "delete_element"/2 => |context, position, tuple| {
            let elements = elements(tuple)?;
            let at = index(position, elements.len())?;
            join(context, [&elements[..at], &[], &elements[at + 1..]])
        },
        "make_tuple"/2 => |context, arity, value| make_tuple(context, arity, value, Term::NIL),
        "make_tuple"/3 => make_tuple,
        "tuple_to_list"/1 => |context, tuple| prepend_all(context, elements(tuple)?, Term::NIL),
        "list_to_tuple"/1 => list_to_tuple,
    }
};

#[inline(always)]
fn elements<'heap>(tuple: Term) -> Result<&'heap [Term]> {
    tuple.as_tuple().or_badarg()
}

/// The index of a position in `1..=count`.
#[inline(always)]
fn index(position: Term, count: usize) -> Result<usize> {
    let index = (position.as_small().or_badarg()? as usize).wrapping_sub(1);
    (index < count).then_some(index).or_badarg()
}

fn join(context: &mut Context, pieces: [&[Term]; 3]) -> Result {
    (pieces.iter().map(|piece| piece.len()).sum::<usize>() <= MAX_ARITY).or_badarg()?;
    Ok(context.heap.join(Kind::Tuple, pieces)?.0)
}

fn make_tuple(context: &mut Context, arity: Term, default: Term, settings: Term) -> Result {
    let arity = arity.as_usize().filter(|&arity| arity <= MAX_ARITY).or_badarg()?;
    let (tuple, fields) = context.heap.long_tuple(arity, core::iter::repeat(default))?;
    for setting in settings.elements()? {
        let [position, value] = setting.as_array().or_badarg()?;
        fields[index(position, arity)?] = value;
    }
    Ok(tuple)
}

fn list_to_tuple(context: &mut Context, list: Term) -> Result {
    let arity = list.list_length().filter(|&arity| arity <= MAX_ARITY).or_badarg()?;
    Ok(context.heap.long_tuple(arity, list.heads())?.0)
}
