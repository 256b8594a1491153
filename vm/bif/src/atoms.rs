//! Atoms to and from text.

use sunbeam_term::atom::{self, MAX_LENGTH};
use sunbeam_term::{Bif, Context, Fault, OrBadarg, Result, Term, bifs};

use crate::lists::from_bytes;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "atom_to_list"/1 => |context, atom| {
            let text = atom.as_atom().or_badarg()?;
            if text.is_ascii() { from_bytes(context, text.as_bytes()) } else { context.heap.string(text) }
        },
        "atom_to_binary"/2 => atom_to_binary,
        "list_to_atom"/1 => |_, list| with_list_text(list, atom::intern_data),
        "list_to_existing_atom"/1 => |_, list| with_list_text(list, existing).or(Err(Fault::Badarg)),
        "binary_to_atom"/2 => |_, binary, encoding| with_binary_text(binary, encoding, atom::intern_data),
        "binary_to_existing_atom"/2 => |_, binary, encoding| {
            with_binary_text(binary, encoding, existing).or(Err(Fault::Badarg))
        },
    }
};

/// Room for any atom in UTF-8.
type Text = heapless::String<{ 4 * MAX_LENGTH }>;

fn existing(text: &str) -> Result {
    atom::existing(text).or_badarg()
}

fn is_latin1(encoding: Term) -> Result<bool> {
    matches!(encoding, atom::LATIN1 | atom::UTF8 | atom::UNICODE).or_badarg()?;
    Ok(encoding == atom::LATIN1)
}

fn atom_to_binary(context: &mut Context, atom: Term, encoding: Term) -> Result {
    let text = atom.as_atom().or_badarg()?;
    if !is_latin1(encoding)? {
        return context.heap.binary(text.as_bytes());
    }
    let (binary, bytes) = context.heap.zeroed_bits(8 * text.chars().count())?;
    for (byte, character) in bytes.iter_mut().zip(text.chars()) {
        *byte = character.try_into().or(Err(Fault::Badarg))?;
    }
    Ok(binary)
}

fn with_list_text(list: Term, then: fn(&str) -> Result) -> Result {
    let (mut text, mut heads) = (Text::new(), list.heads());
    for (count, head) in heads.by_ref().enumerate() {
        if count == MAX_LENGTH {
            return Err(Fault::SystemLimit);
        }
        text.push(head.as_char().or_badarg()?).or(Err(Fault::SystemLimit))?;
    }
    heads.rest.is_nil().or_badarg()?;
    then(&text)
}

fn with_binary_text(binary: Term, encoding: Term, then: fn(&str) -> Result) -> Result {
    let bits = binary.as_bits().filter(|_| binary.is_binary()).or_badarg()?;
    let mut bytes = (0..bits.size / 8).map(|index| bits.byte(index));
    if is_latin1(encoding)? {
        let mut text = Text::new();
        bytes.try_for_each(|byte| text.push(byte.into())).or(Err(Fault::SystemLimit))?;
        return then(&text);
    }
    let mut copy = heapless::Vec::<u8, { 4 * MAX_LENGTH }>::new();
    if bits.aligned().is_none() {
        bytes.try_for_each(|byte| copy.push(byte)).or(Err(Fault::SystemLimit))?;
    }
    let bytes = bits.aligned().unwrap_or(&copy);
    // That is too long for an atom already, unless it is not UTF-8.
    let bytes = &bytes[..bytes.len().min(4 * (MAX_LENGTH + 2))];
    then(str::from_utf8(bytes).map_err(|_| first_fault(bytes))?)
}

/// Text that is not UTF-8 may be too long before it goes wrong.
#[cold]
fn first_fault(bytes: &[u8]) -> Fault {
    let valid = bytes.utf8_chunks().next().map_or(0, |chunk| chunk.valid().chars().count());
    if valid > MAX_LENGTH { Fault::SystemLimit } else { Fault::Badarg }
}
