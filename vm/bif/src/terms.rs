//! What can be asked of any term: its hash, its order and how it is stored.

use sunbeam_term::bits::Bits;
use sunbeam_term::fun::Origin;
use sunbeam_term::{
    Bif, Context, Kind, OrBadarg, Result, Term, WordMap, WorkStack, atom, bifs, hash, order, work,
};

const INSTRUCTIONS_PER_PART: usize = 128;

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    erlang {
        "phash"/2 => |_, term, range| Ok((1 + within(hash::phash(term), range)?).into()),
        "phash2"/1 => |_, term| Ok((hash::phash2(term) as usize % (1 << 27)).into()),
        "phash2"/2 => |_, term, range| Ok(within(hash::phash2(term), range)?.into()),
    }
    erts_internal {
        "cmp_term"/2 => |_, a, b| Ok(Term::small(order::compare_keys(a, b) as i64)),
        "term_type"/1 => |_, term| atom::intern(storage_type(term)),
    }
    erts_debug {
        "same"/2 => |_, a, b| Ok((a == b).into()),
        "flat_size"/1 => |_, term| Ok(size(term, |_| Ok(true))?.into()),
        "size_shared"/1 => |_, term| Ok(size_shared(term)?.into()),
        "unaligned_bitstring"/2 since 28 => unaligned_bitstring,
        "copy_shared"/2 => |context, term, literals| literals.as_bool().or_badarg().and(context.heap.copy(term)),
    }
};

fn within(hash: u32, range: Term) -> Result<usize> {
    Ok(hash as usize % range.as_usize().filter(|range| (1..=1 << 32).contains(range)).or_badarg()?)
}

/// An equal bitstring that starts so many bits into a byte.
fn unaligned_bitstring(context: &mut Context, term: Term, offset: Term) -> Result {
    let (bits, offset) = term.as_bits().zip(offset.as_usize().filter(|&offset| offset < 8)).or_badarg()?;
    let padded = context.heap.write_bits(offset + bits.size, |writer| {
        writer.bits(Bits::from(&[0][..]).part(0, offset));
        writer.bits(bits);
        Ok(())
    })?;
    context.heap.sub_bits(padded, offset, bits.size)
}

fn storage_type(term: Term) -> &'static str {
    match term.kind() {
        None if term.is_cons() => "list",
        None if term.is_small() => "fixnum",
        None if term.is_atom() => "atom",
        None if term.is_pid() => "pid",
        None if term.is_port() => "port",
        None => "nil",
        Some(Kind::Tuple) => "tuple",
        Some(Kind::Fun) if term.as_fun().is_some_and(|fun| matches!(fun.entry.origin, Origin::Lambda(_))) => {
            "fun"
        }
        Some(Kind::Fun) => "export",
        Some(Kind::FlatMap) => "flatmap",
        Some(Kind::HashMap) => "hashmap",
        Some(Kind::Record) => "record",
        Some(Kind::Slice | Kind::Matcher) => "sub_binary",
        Some(Kind::HeapBits) => "heap_binary",
        Some(Kind::BufferHandle) => "refc_binary",
        Some(Kind::PositiveBig | Kind::NegativeBig) => "bignum",
        Some(Kind::Float) => "hfloat",
        Some(Kind::Reference | Kind::Resource) => "reference",
        Some(Kind::ExternalReference) => "external_reference",
        Some(Kind::ExternalProcess) if term.is_pid() => "external_pid",
        Some(Kind::ExternalProcess) => "external_port",
    }
}

/// Counts a shared part once, and a literal not at all.
fn size_shared(term: Term) -> Result<usize> {
    let mut seen = WordMap::default();
    size(term, |part| {
        seen.try_reserve(1)?;
        Ok(!part.is_literal() && seen.insert(part, ()).is_none())
    })
}

/// The words of the parts that `counts` accepts.
fn size(term: Term, mut counts: impl FnMut(Term) -> Result<bool>) -> Result<usize> {
    let (mut waiting, mut words) = (WorkStack::default(), 0);
    waiting.push(term)?;
    while let Some(term) = waiting.pop() {
        work::step(INSTRUCTIONS_PER_PART)?;
        if term.is_immediate() || !counts(term)? {
            continue;
        }
        words += term.header().map_or(2, |header| 1 + header.size());
        work::paying::<16, _>(term.children().iter().rev()).try_for_each(|&child| waiting.push(child))?;
        if let Some(slice) = term.as_slice().filter(|slice| slice.owner != term) {
            waiting.push(slice.owner)?;
        }
    }
    Ok(words)
}
