//! Integers to and from text.

use sunbeam_term::{Bif, Big, Context, OrBadarg, Result, Term, atom, bifs, work};

use crate::lists::from_bytes;

const DECIMAL: Term = Term::small(10);

/// Printing an integer of more words than this outlasts a time slice.
const LONG: usize = 128;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "integer_to_list"/1 => |context, integer| print(context, integer, DECIMAL, from_bytes),
        "integer_to_list"/2 => |context, integer, base| print(context, integer, base, from_bytes),
        "integer_to_binary"/1 => |context, integer| print(context, integer, DECIMAL, to_binary),
        "integer_to_binary"/2 => |context, integer, base| print(context, integer, base, to_binary),
    }
    erts_internal {
        "list_to_integer"/2 => list_to_integer,
        "binary_to_integer"/2 => binary_to_integer,
    }
};

type Wrap = fn(&mut Context, &[u8]) -> Result;

#[inline(always)]
pub fn to_binary(context: &mut Context, bytes: &[u8]) -> Result {
    context.heap.binary(bytes)
}

#[inline(always)]
fn as_base(base: Term) -> Option<u32> {
    base.as_small().filter(|base| (2..=36).contains(base)).map(|base| base as u32)
}

#[inline(always)]
fn print(context: &mut Context, integer: Term, base: Term, wrap: Wrap) -> Result {
    let base = as_base(base).or_badarg()?;
    let Some(value) = integer.as_small() else {
        return print_big(context, integer.as_big().or_badarg()?, base, wrap);
    };
    let mut text = [0; 64];
    let (mut rest, mut start) = (value.unsigned_abs(), text.len());
    for slot in text.iter_mut().rev() {
        let digit = (rest % u64::from(base)) as u8;
        *slot = digit + if digit < 10 { b'0' } else { b'A' - 10 };
        (rest, start) = (rest / u64::from(base), start - 1);
        if rest == 0 {
            break;
        }
    }
    if value < 0 {
        start -= 1;
        text[start] = b'-';
    }
    wrap(context, &text[start..])
}

fn print_big(context: &mut Context, big: Big, base: u32, wrap: Wrap) -> Result {
    let value = big.to_owned()?;
    let job = move || {
        let mut text = value.to_library().to_str_radix(base);
        text.make_ascii_uppercase();
        text
    };
    if big.magnitude.len() > LONG {
        return Err(context.long_call(job, move |context, text| wrap(context, text.as_bytes())));
    }
    context.spend(big.magnitude.len() * big.magnitude.len() / 4);
    wrap(context, job().as_bytes())
}

/// Reads a sign and digits from the front of `text`, where `split` takes one character.
/// The error is `no_integer`, or `big`, for which `erlang.erl` comes back with shorter pieces.
#[inline(always)]
fn parse<T: Copy>(
    mut text: T,
    base: u32,
    split: impl Fn(T) -> Option<(u8, T)>,
) -> core::result::Result<(i64, T), Term> {
    let mut negative = false;
    if let Some((sign @ (b'+' | b'-'), rest)) = split(text) {
        (negative, text) = (sign == b'-', rest);
    }
    let mut value = None;
    // There may be any number of leading zeros.
    let mut meter = work::Meter::<32>::default();
    while let Some((character, rest)) = split(text)
        && let Some(digit) = char::from(character).to_digit(base)
    {
        meter.pay();
        let before: u64 = value.unwrap_or(0);
        // Under 2^58 a further digit cannot overflow, and every piece from `erlang.erl` fits.
        if before >> 58 != 0 {
            return Err(atom::BIG);
        }
        (value, text) = (Some(before * u64::from(base) + u64::from(digit)), rest);
    }
    let value = i64::try_from(value.ok_or(atom::NO_INTEGER)?).or(Err(atom::BIG))?;
    Ok((if negative { -value } else { value }, text))
}

fn list_to_integer(context: &mut Context, list: Term, base: Term) -> Result {
    if !list.is_cons() {
        return Ok(if list.is_nil() { atom::NO_INTEGER } else { atom::NOT_A_LIST });
    }
    let Some(base) = as_base(base) else { return Ok(atom::BADARG) };
    match parse(list, base, split_byte) {
        Ok((value, rest)) => {
            let integer = context.heap.integer(value)?;
            context.heap.tuple(&[integer, rest])
        }
        Err(reason) => Ok(reason),
    }
}

/// The head of a list, if it is a byte, and the tail.
#[inline(always)]
pub fn split_byte(list: Term) -> Option<(u8, Term)> {
    let (head, tail) = list.as_cons()?;
    Some((head.as_small()?.try_into().ok()?, tail))
}

fn binary_to_integer(context: &mut Context, binary: Term, base: Term) -> Result {
    let (Some(bits), Some(base)) = (binary.as_bits().filter(|_| binary.is_binary()), as_base(base)) else {
        return Ok(atom::BADARG);
    };
    let length = bits.size / 8;
    match parse(0, base, |index| (index < length).then(|| (bits.byte(index), index + 1))) {
        Ok((value, end)) if end == length => context.heap.integer(value),
        Err(atom::BIG) => Ok(atom::BIG),
        _ => Ok(atom::BADARG),
    }
}
