//! Hashes of terms: a quick one for maps and tables, and the two that Erlang fixes bit for bit.

mod internal;
mod phash;
mod phash2;

pub use internal::{for_table, internal};
pub use phash::phash;
pub use phash2::phash2;

use core::sync::atomic::Ordering::Relaxed;

use crate::atom_facts::Facts;
use crate::external::FIRST_REFERENCE_BITS;
use crate::{Term, work};

const INSTRUCTIONS_PER_CHARACTER: usize = 16;

#[inline]
fn atom_hash(atom: Term) -> u32 {
    let Some(Facts { portable_hash, .. }) = Facts::of(atom) else { return 0 };
    if portable_hash.load(Relaxed) == 0 {
        portable_hash.store(text_hash(atom), Relaxed);
    }
    portable_hash.load(Relaxed)
}

/// PJW over the UTF-8 text, in which a Latin-1 character counts as one byte.
#[cold]
fn text_hash(atom: Term) -> u32 {
    let step = |hash: u32, byte: u8| {
        let hash = (hash << 4).wrapping_add(byte.into());
        (hash ^ (hash >> 28 << 4)) & 0x0fff_ffff
    };
    let text = atom.as_atom().unwrap_or_default();
    work::pay_if_long(text.len(), INSTRUCTIONS_PER_CHARACTER);
    text.chars().fold(0, |hash, character| match u8::try_from(character) {
        Ok(byte) => step(hash, byte),
        Err(_) => character.encode_utf8(&mut [0; 4]).bytes().fold(hash, step),
    })
}

enum Identifier {
    Pid(u32),
    Port(u64),
    Reference(u32),
}

/// The part of an identifier that is hashed. Its node never is.
fn identifier(term: Term) -> Identifier {
    let first = |external: crate::identifier::External| external.number.first().copied();
    if let Some(number) = term.as_pid().or_else(|| first(term.as_external_pid()?)) {
        Identifier::Pid(number as u32)
    } else if let Some(number) = term.as_port().or_else(|| first(term.as_external_port()?)) {
        Identifier::Port(number)
    } else {
        // The first part as other nodes see it, so that they get the same hash.
        let local = term.as_reference().map(|reference| reference.number % (1 << FIRST_REFERENCE_BITS));
        Identifier::Reference(local.or_else(|| first(term.as_external_reference()?)).unwrap_or(0) as u32)
    }
}

/// The high and low half of a float, with both zeros alike.
fn float_halves(value: f64) -> (u32, u32) {
    let bits = if value == 0.0 { 0 } else { value.to_bits() };
    ((bits >> 32) as u32, bits as u32)
}

#[inline]
fn as_byte(term: Term) -> Option<u8> {
    term.as_small()?.try_into().ok()
}
