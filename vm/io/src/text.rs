//! Names and commands that are given as text. Like an operating system's, they have a longest length.

use alloc::string::String;

use sunbeam_term::{Fault, OrBadarg, Result, Term, WorkStack, work};

/// In bytes.
pub const LONGEST_TEXT: usize = 128 << 10;
const INSTRUCTIONS_PER_LEAF: usize = 96;

fn extend(text: &mut String, more: &str) -> Result<()> {
    if text.len() + more.len() > LONGEST_TEXT {
        return Err(Fault::SystemLimit);
    }
    text.try_reserve(more.len())?;
    text.push_str(more);
    Ok(())
}

/// Shows `visit` what is not a list in a nested list, and whether that stands in the place of a tail.
fn each_leaf(mut next: Term, mut visit: impl FnMut(Term, bool) -> Result<()>) -> Result<()> {
    let mut tails = WorkStack::default();
    // Lists that are shared can be endless without holding a single character.
    for _ in work::paying::<INSTRUCTIONS_PER_LEAF, _>(0..2 * LONGEST_TEXT) {
        if let Some((head, tail)) = next.as_cons() {
            next = if head.is_list() {
                tails.push(tail).map(|()| head)
            } else {
                visit(head, false).map(|()| tail)
            }?;
            continue;
        } else if !next.is_nil() {
            visit(next, true)?;
        }
        let Some(tail) = tails.pop() else { return Ok(()) };
        next = tail;
    }
    Err(Fault::SystemLimit)
}

/// The characters of a nested list, none of which may be zero.
pub fn deep_text(list: Term) -> Result<String> {
    let mut text = String::new();
    each_leaf(list, |leaf, is_tail| {
        let character = leaf.as_char().filter(|&character| character != '\0' && !is_tail).or_badarg()?;
        extend(&mut text, character.encode_utf8(&mut [0; 4]))
    })?;
    Ok(text)
}

fn extend_with_binary(text: &mut String, binary: Term) -> Result<()> {
    if binary.binary_bits()?.size > LONGEST_TEXT * 8 {
        return Err(Fault::SystemLimit);
    }
    binary.to_bytes()?.utf8_chunks().try_for_each(|chunk| {
        extend(text, chunk.valid())?;
        extend(text, if chunk.invalid().is_empty() { "" } else { "\u{fffd}" })
    })
}

/// The text of an atom, a nested list or a binary.
pub fn name_text(name: Term) -> Result<String> {
    if name.is_list() { deep_text(name) } else { iodata_text(name) }
}

/// The text of an atom or of iodata.
pub fn iodata_text(name: Term) -> Result<String> {
    let mut text = String::new();
    match name.as_atom() {
        Some(atom) => extend(&mut text, atom)?,
        None => {
            each_leaf(name, |leaf, is_tail| match leaf.as_usize().and_then(|byte| u8::try_from(byte).ok()) {
                Some(byte) if !is_tail => extend(&mut text, char::from(byte).encode_utf8(&mut [0; 4])),
                _ => extend_with_binary(&mut text, leaf),
            })?
        }
    }
    Ok(text)
}
