//! The hash of map keys and table keys. It holds for one run of the VM.

use crate::bits::{Bits, INSTRUCTIONS_PER_UNALIGNED_BYTE};
use crate::fun::Origin;
use crate::{Kind, Term, WorkStack, work};

const INSTRUCTIONS_PER_WORD: usize = 16;
const INSTRUCTIONS_PER_BYTE: usize = 8;
/// A longer tuple is left to the walk, which pays.
const SHORT_TUPLE: usize = 64;

/// 2^64 over the golden ratio.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(MULTIPLIER);
    product ^ (product >> 32)
}

/// For a table that is indexed by the low bits. The high bits of a key reach only the high bits of a product.
#[inline(always)]
pub fn for_table(term: Term) -> u64 {
    let hash = internal(term);
    hash ^ hash >> 16
}

/// Exactly equal terms hash alike, wherever they lie. The high bits are the best mixed.
#[inline(always)]
pub fn internal(term: Term) -> u64 {
    if term.is_immediate() { mix(0, term.raw() >> 4 | term.raw() << 60) } else { of_pointer(term) }
}

/// Most keys are tuples of immediates, for which this needs no register window.
#[inline(never)]
fn of_pointer(term: Term) -> u64 {
    let Some(fields) = term.as_tuple().filter(|fields| fields.len() < SHORT_TUPLE) else {
        become nested(term)
    };
    let mut hash = fields.len() as u64;
    for field in fields {
        if !field.is_immediate() {
            become nested(term);
        }
        hash = mix(hash, field.raw());
    }
    hash
}

#[inline(never)]
fn nested(term: Term) -> u64 {
    const FEW_LEVELS: usize = 3;
    by_recursion(term, FEW_LEVELS)
}

/// A key is seldom more than a binary or a few short tuples, which are quicker to recurse into than to walk.
fn by_recursion(pointer: Term, levels: usize) -> u64 {
    const FEW_FIELDS: usize = 7;
    match (pointer.as_tuple(), pointer.header()) {
        (Some(fields), _) if fields.len() <= FEW_FIELDS && levels > 0 => {
            let word = |field: Term| {
                if field.is_immediate() { field.raw() } else { by_recursion(field, levels - 1) }
            };
            fields.iter().fold(fields.len() as u64, |hash, &field| mix(hash, word(field)))
        }
        (_, Some(header)) if !header.holds_terms() => leaf(0, pointer, header.kind()),
        _ => walk(pointer),
    }
}

#[inline(never)]
fn walk(mut term: Term) -> u64 {
    let mut later = WorkStack::<&[Term]>::default();
    let (mut hash, mut meter) = (0, work::Meter::<{ 2 * INSTRUCTIONS_PER_WORD }>::default());
    loop {
        let mut run: &[Term] = &[];
        while let Some((head, tail)) = term.as_cons() {
            if meter.step().is_err() {
                return 0;
            }
            if head.is_immediate() {
                hash = mix(hash, head.raw() | Term::CONS_TAG);
                term = tail;
            } else {
                hash = mix(hash, Term::BOXED_TAG);
                later.push_or_abandon(&term.children()[1..]);
                term = head;
            }
        }
        match term.header() {
            None => hash = mix(hash, term.raw()),
            Some(header) if header.holds_terms() && !header.is(Kind::Fun) => {
                hash = mix(hash, header.raw());
                run = term.children();
            }
            Some(header) => {
                hash = leaf(hash, term, header.kind());
                run = term.as_fun().map_or(run, |fun| fun.environment);
            }
        }
        loop {
            if meter.step().is_err() {
                return 0;
            }
            if let Some((&first, rest)) = run.split_first() {
                (term, run) = (first, rest);
                if !term.is_immediate() {
                    break;
                }
                hash = mix(hash, term.raw());
            } else {
                let Some(next) = later.pop() else { return hash };
                run = next;
            }
        }
        if !run.is_empty() {
            later.push_or_abandon(run);
        }
    }
}

#[inline(never)]
fn leaf(hash: u64, term: Term, kind: Kind) -> u64 {
    if let Some(bits) = term.as_bits() {
        if bits.is_short() { bitstring(hash, bits) } else { long_bitstring(hash, bits) }
    } else if let Some(reference) = term.as_reference() {
        mix(hash, reference.number)
    } else if let Some(fun) = term.as_fun() {
        let name = match &fun.entry.origin {
            Origin::Export { function } => function.raw(),
            Origin::Lambda(lambda) => lambda.id.index.into(),
        };
        mix(mix(hash, fun.entry.module.raw() << 8 | u64::from(fun.entry.arity)), name)
    } else {
        // A float differs from its neighbours in high bits only, which one round does not spread.
        let words = term.words(kind).unwrap_or_default();
        work::pay_if_long(words.len(), INSTRUCTIONS_PER_WORD);
        mix(words.iter().fold(hash, |hash, &word| mix(hash, word)), kind as u64)
    }
}

#[inline(never)]
fn long_bitstring(hash: u64, bits: Bits) -> u64 {
    // The pieces must be the same whether or not it is aligned.
    bits.pieces(INSTRUCTIONS_PER_BYTE).fold(hash, |hash, piece| {
        if piece.aligned().is_none() {
            work::pay(piece.size / 8 * INSTRUCTIONS_PER_UNALIGNED_BYTE);
        }
        bitstring(hash, piece)
    })
}

/// Mixes in big-endian words, then the bytes that are left as one more.
#[inline(always)]
fn bitstring(hash: u64, bits: Bits) -> u64 {
    let mut hash = mix(hash, bits.size as u64);
    let append = |word: u64, byte: u8| word << 8 | u64::from(byte);
    let Some(mut bytes) = bits.aligned() else {
        let length = bits.size.div_ceil(8);
        for start in (0..=length).step_by(8) {
            hash = mix(hash, (start..length.min(start + 8)).map(|index| bits.byte(index)).fold(0, append));
        }
        return hash;
    };
    // SAFETY: any eight bytes are a word.
    if let ([], words, rest) = unsafe { bytes.align_to::<u64>() } {
        hash = words.iter().fold(hash, |hash, &word| mix(hash, u64::from_be(word)));
        bytes = rest;
    }
    let (words, rest) = bytes.as_chunks();
    hash = words.iter().fold(hash, |hash, &word| mix(hash, u64::from_be_bytes(word)));
    mix(hash, rest.iter().copied().fold(0, append))
}
