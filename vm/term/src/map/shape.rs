//! The maps that one `#{a => X, b => Y}` builds share a literal tuple of keys. That saves sorting the
//! keys, and copying them in a collection or a send.

use super::{build, flat_parts};
use crate::heap::literal::LiteralArea;
use crate::{Global, Heap, Kind, Result, Term, WordMap};

/// Shapes are never freed. Code has only so many, but a match specification can make any.
const MOST_SHAPES: usize = 4096;

/// The tuples of keys that maps share, by the digest of those keys.
static SHAPES: Global<WordMap<u64, LiteralArea>> = Global::new(WordMap::new());

#[inline(always)]
fn has_keys(keys: &[Term], pairs: &[[Term; 2]]) -> bool {
    keys.len() == pairs.len() && keys.iter().zip(pairs).all(|(&key, pair)| key == pair[0])
}

#[inline(always)]
fn with_keys(heap: &mut Heap, keys: Term, pairs: &[[Term; 2]]) -> Result {
    heap.object_with(
        Kind::FlatMap,
        1 + pairs.len(),
        |index| if index == 0 { keys } else { pairs[index - 1][1] },
    )
}

pub fn fill_empty(heap: &mut Heap, empty: Term, pairs: &[[Term; 2]]) -> Result {
    let digest = pairs.iter().fold(0, |digest: u64, pair| digest.rotate_left(11) ^ pair[0].raw());
    match SHAPES.with(|shapes| shapes.get(&digest).map(LiteralArea::term)) {
        Some(keys) if has_keys(keys.children(), pairs) => with_keys(heap, keys, pairs),
        Some(_) => build::merged(heap, empty, pairs),
        None => first_of_its_shape(heap, empty, pairs, digest),
    }
}

/// Keeps the keys if they are immediates that came in order, as the compiler gives them.
#[inline(never)]
fn first_of_its_shape(heap: &mut Heap, empty: Term, pairs: &[[Term; 2]], digest: u64) -> Result {
    let map = build::merged(heap, empty, pairs)?;
    let is_shape = pairs.iter().all(|pair| pair[0].is_immediate()) && has_keys(flat_parts(map).0, pairs);
    if !is_shape || !SHAPES.with(|shapes| shapes.len() < MOST_SHAPES && shapes.try_reserve(1).is_ok()) {
        return Ok(map);
    }
    let shape = LiteralArea::new(map.children()[0])?;
    with_keys(heap, SHAPES.with(|shapes| shapes.get_or_insert_with(digest, || shape).term()), pairs)
}
