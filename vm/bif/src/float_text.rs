//! Floats to and from text.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use sunbeam_term::number::Shortest;
use sunbeam_term::{Bif, Context, Fault, OrBadarg, Result, Term, TryVec, atom, bifs, long_call, work};

use crate::integer_text::{split_byte, to_binary};
use crate::lists::from_bytes;

/// Longer text is refused, as in ERTS.
const MAX_LENGTH: usize = 255;
const CONVERTED_AT_ONCE: usize = 4096;
const INSTRUCTIONS_PER_CHARACTER: usize = 48;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "float_to_list"/1 => |context, float| from_bytes(context, print(float, Term::NIL)?.as_bytes()),
        "float_to_list"/2 => |context, float, options| from_bytes(context, print(float, options)?.as_bytes()),
        "float_to_binary"/1 => |context, float| to_binary(context, print(float, Term::NIL)?.as_bytes()),
        "float_to_binary"/2 => |context, float, options| to_binary(context, print(float, options)?.as_bytes()),
        "list_to_float"/1 => |context, list| match parse(list, split_byte)? {
            Some((value, rest)) if rest.is_nil() || matches!(split_byte(rest), Some((0, _))) => context.heap.float(value),
            _ => Err(Fault::Badarg),
        },
        "binary_to_float"/1 => binary_to_float,
    }
    string {
        "list_to_float"/1 => |context, list| {
            let Some((value, rest)) = parse(list, split_byte)? else {
                return context.heap.tuple(&[atom::ERROR, if list.is_list() { atom::NO_FLOAT } else { atom::NOT_A_LIST }]);
            };
            let float = context.heap.float(value)?;
            context.heap.tuple(&[float, rest])
        },
    }
};

fn print(float: Term, options: Term) -> Result<String> {
    let value = float.as_float().or_badarg()?;
    let (mut style, mut decimals, mut compact) = (atom::SCIENTIFIC, 20, false);
    for option in options.elements()? {
        match (option, option.as_array()) {
            (atom::COMPACT, _) => compact = true,
            (atom::SHORT, _) => style = option,
            (_, Some([name @ (atom::DECIMALS | atom::SCIENTIFIC), count])) => {
                (style, decimals) = (name, count.as_small().or_badarg()?);
            }
            _ => return Err(Fault::Badarg),
        }
    }
    let decimals = usize::try_from(decimals.min(MAX_LENGTH as i64)).ok();
    let mut text = match style {
        atom::SHORT => Shortest(value).to_string(),
        atom::DECIMALS => fixed(value, decimals.or_badarg()?),
        _ => scientific(value, decimals.unwrap_or(6)),
    };
    (text.len() <= MAX_LENGTH).or_badarg()?;
    if compact
        && style == atom::DECIMALS
        && let Some(point) = text.find('.')
    {
        text.truncate(text.trim_end_matches('0').len().max(point + 2));
    }
    Ok(text)
}

/// As C's `%e`: the exponent has a sign and two digits at least.
fn scientific(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    format!("{mantissa}e{:+03}", exponent.parse::<i32>().unwrap_or(0))
}

/// Where the parts fit machine integers, OTP scales the fraction and rounds halves away from zero.
fn fixed(value: f64, decimals: usize) -> String {
    let size = value.abs();
    if size > (1u64 << f64::MANTISSA_DIGITS) as f64 || decimals > 18 {
        return format!("{value:.decimals$}");
    }
    let sign = if value.is_sign_negative() { "-" } else { "" };
    let (whole, scale) = (size as u64, 10u64.pow(decimals as u32));
    let fraction = libm::round((size - whole as f64) * scale as f64) as u64;
    let (whole, fraction) = (whole + fraction / scale, fraction % scale);
    if decimals == 0 { format!("{sign}{whole}") } else { format!("{sign}{whole}.{fraction:0decimals$}") }
}

fn binary_to_float(context: &mut Context, binary: Term) -> Result {
    let bits = binary.as_bits().filter(|_| binary.is_binary()).or_badarg()?;
    let length = bits.size / 8;
    let parsed = parse(0, |index| (index < length).then(|| (bits.byte(index), index + 1)))?;
    // The external format's old floats are padded with zeros.
    context.heap.float(parsed.filter(|&(_, end)| end == length || bits.byte(end) == 0).or_badarg()?.0)
}

/// How much of a float's syntax has been read.
#[derive(Clone, Copy)]
enum Seen {
    Nothing,
    Sign,
    Whole,
    Point,
    Fraction,
    Mark,
    ExponentSign,
    Exponent,
}

/// The longest float at the front of `text`, where `split` takes one character, and what follows it.
fn parse<T: Copy>(mut text: T, split: impl Fn(T) -> Option<(u8, T)>) -> Result<Option<(f64, T)>> {
    let (mut seen, mut taken, mut longest) = (Seen::Nothing, Vec::new(), None);
    let mut meter = work::Meter::<INSTRUCTIONS_PER_CHARACTER>::default();
    while let Some((character, rest)) = split(text) {
        seen = match (seen, character) {
            (Seen::Nothing, b'+' | b'-') => Seen::Sign,
            (Seen::Nothing | Seen::Sign | Seen::Whole, b'0'..=b'9') => Seen::Whole,
            (Seen::Whole, b'.' | b',') => Seen::Point,
            (Seen::Point | Seen::Fraction, b'0'..=b'9') => Seen::Fraction,
            (Seen::Fraction, b'e' | b'E') => Seen::Mark,
            (Seen::Mark, b'+' | b'-') => Seen::ExponentSign,
            (Seen::Mark | Seen::ExponentSign | Seen::Exponent, b'0'..=b'9') => Seen::Exponent,
            _ => break,
        };
        meter.pay();
        taken.try_push(if character == b',' { b'.' } else { character })?;
        text = rest;
        if matches!(seen, Seen::Fraction | Seen::Exponent) {
            longest = Some((taken.len(), rest));
        }
    }
    let Some((length, rest)) = longest else { return Ok(None) };
    let convert = move || str::from_utf8(&taken[..length]).ok()?.parse::<f64>().ok();
    let value = if length <= CONVERTED_AT_ONCE { convert() } else { long_call::in_place(convert)? };
    Ok(value.filter(|value| value.is_finite()).map(|value| (value, rest)))
}
