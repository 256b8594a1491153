//! Operators, type tests and numeric guards as functions.

use sunbeam_term::order::{compare, equal, exact_equal};
use sunbeam_term::{Bif, Context, Fault, Kind, OrBadarg, Result, Term, bifs, number};

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "+"/1 => |_, a| if a.is_number() { Ok(a) } else { Err(Fault::Badarith) },
        "-"/1 => |context, a| number::negate(&mut context.heap, a),
        "+"/2 => |context, a, b| number::add(&mut context.heap, a, b),
        "-"/2 => |context, a, b| number::subtract(&mut context.heap, a, b),
        "*"/2 => |context, a, b| number::multiply(&mut context.heap, a, b),
        "/"/2 => |context, a, b| number::divide(&mut context.heap, a, b),
        "div"/2 => |context, a, b| number::quotient(&mut context.heap, a, b),
        "rem"/2 => |context, a, b| number::remainder(&mut context.heap, a, b),
        "band"/2 => |context, a, b| number::and(&mut context.heap, a, b),
        "bor"/2 => |context, a, b| number::or(&mut context.heap, a, b),
        "bxor"/2 => |context, a, b| number::xor(&mut context.heap, a, b),
        "bsl"/2 => |context, a, b| number::shift_left(&mut context.heap, a, b),
        "bsr"/2 => |context, a, b| number::shift_right(&mut context.heap, a, b),
        "bnot"/1 => |context, a| number::not(&mut context.heap, a),

        "and"/2 => |_, a, b| Ok((truth(a)? & truth(b)?).into()),
        "or"/2 => |_, a, b| Ok((truth(a)? | truth(b)?).into()),
        "xor"/2 => |_, a, b| Ok((truth(a)? ^ truth(b)?).into()),
        "not"/1 => |_, a| Ok((!truth(a)?).into()),

        "=:="/2 => |_, a, b| Ok(exact_equal(a, b).into()),
        "=/="/2 => |_, a, b| Ok((!exact_equal(a, b)).into()),
        "=="/2 => |_, a, b| Ok(equal(a, b).into()),
        "/="/2 => |_, a, b| Ok((!equal(a, b)).into()),
        "<"/2 => |_, a, b| Ok(compare(a, b).is_lt().into()),
        "=<"/2 => |_, a, b| Ok(compare(a, b).is_le().into()),
        ">"/2 => |_, a, b| Ok(compare(a, b).is_gt().into()),
        ">="/2 => |_, a, b| Ok(compare(a, b).is_ge().into()),
        "min"/2 => |_, a, b| Ok(if compare(a, b).is_le() { a } else { b }),
        "max"/2 => |_, a, b| Ok(if compare(a, b).is_ge() { a } else { b }),

        "is_atom"/1 => |_, term| Ok(term.is_atom().into()),
        "is_binary"/1 => |_, term| Ok(term.is_binary().into()),
        "is_bitstring"/1 => |_, term| Ok(term.is_bitstring().into()),
        "is_boolean"/1 => |_, term| Ok(term.as_bool().is_some().into()),
        "is_float"/1 => |_, term| Ok(term.is(Kind::Float).into()),
        "is_function"/1 => |_, term| Ok(term.is(Kind::Fun).into()),
        "is_function"/2 => is_function,
        "is_integer"/1 => |_, term| Ok(term.is_integer().into()),
        "is_integer"/3 since 29 => |_, term, low, high| {
            (low.is_integer() && high.is_integer()).or_badarg()?;
            Ok((term.is_integer() && compare(low, term).is_le() && compare(term, high).is_le()).into())
        },
        "is_list"/1 => |_, term| Ok(term.is_list().into()),
        "is_map"/1 => |_, term| Ok(term.is_map().into()),
        "is_number"/1 => |_, term| Ok(term.is_number().into()),
        "is_pid"/1 => |_, term| Ok(term.is_pid().into()),
        "is_port"/1 => |_, term| Ok(term.is_port().into()),
        "is_record"/1 since 29 => |_, term| Ok(term.is(Kind::Record).into()),
        "is_record"/2 => |_, term, tag| {
            let is_native = || term.as_record().is_some_and(|record| record.definition.name == tag);
            Ok((record_size(term, tag)?.is_some() || is_native()).into())
        },
        "is_record"/3 until 28 => is_tuple_record,
        "is_record"/3 since 29 => |context, term, module, name| match module.is_atom() && name.is_atom() {
            true => Ok(term.as_record().is_some_and(|record| record.is(module, name)).into()),
            false => is_tuple_record(context, term, module, name),
        },
        "is_reference"/1 => |_, term| Ok(term.is_reference().into()),
        "is_tuple"/1 => |_, term| Ok(term.is(Kind::Tuple).into()),

        "abs"/1 => |context, a| number::abs(&mut context.heap, a),
        "float"/1 => |context, a| context.heap.float(number::to_float(a).or_badarg()?),
        "trunc"/1 => |context, a| to_integer(context, a, |value| value),
        "round"/1 => |context, a| to_integer(context, a, libm::round),
        "floor"/1 => |context, a| to_integer(context, a, libm::floor),
        "ceil"/1 => |context, a| to_integer(context, a, libm::ceil),
    }
};

#[inline(always)]
fn truth(term: Term) -> Result<bool> {
    term.as_bool().or_badarg()
}

fn is_function(_: &mut Context, term: Term, arity: Term) -> Result {
    (arity.as_usize().is_some() || arity.is(Kind::PositiveBig)).or_badarg()?;
    Ok(term.as_fun().is_some_and(|fun| Term::small(fun.entry.arity.into()) == arity).into())
}

#[inline(always)]
fn is_tuple_record(_: &mut Context, term: Term, tag: Term, size: Term) -> Result {
    size.is_small().or_badarg()?;
    Ok((record_size(term, tag)? == Some(size)).into())
}

/// The size of a tuple that starts with `tag`.
#[inline(always)]
fn record_size(term: Term, tag: Term) -> Result<Option<Term>> {
    tag.is_atom().or_badarg()?;
    Ok(term.as_tuple().filter(|fields| fields.first() == Some(&tag)).map(|fields| fields.len().into()))
}

#[inline(always)]
fn to_integer(context: &mut Context, a: Term, round: impl FnOnce(f64) -> f64) -> Result {
    match a.as_float() {
        Some(value) => number::from_whole_float(&mut context.heap, round(value)),
        None => a.is_integer().then_some(a).or_badarg(),
    }
}
