//! Maps: flat and sorted up to [`FLAT_LIMIT`] keys, a hash trie beyond.
//!
//! The keys alone decide a map's shape, so equality and hashing can treat it as plain structure.
//! Every function takes a term that is known to be a map.

mod build;
mod flat;
mod pairs;
mod shape;
mod trie;

use alloc::vec::Vec;

pub use build::{empty, from_pairs};
pub use flat::{flat_parts, get_where_last_found, merge as merge_flat};
pub use pairs::{Pairs, pairs};

use crate::{Heap, Kind, Result, Term, TryVec, fallible, order};

pub const FLAT_LIMIT: usize = 32;

#[inline(always)]
pub fn size(map: Term) -> usize {
    match map.fields(Kind::FlatMap) {
        Some(fields) => fields.len() - 1,
        None => trie::size(map),
    }
}

#[inline(always)]
pub fn get(map: Term, key: Term) -> Option<Term> {
    if map.is(Kind::FlatMap) { flat::get(map, key) } else { trie::get(map, key) }
}

#[inline]
pub fn put(heap: &mut Heap, map: Term, key: Term, value: Term) -> Result {
    if map.is(Kind::FlatMap) { flat::put(heap, map, key, value) } else { trie::put(heap, map, key, value) }
}

/// Nothing if the key is missing.
#[inline]
pub fn update(heap: &mut Heap, map: Term, key: Term, value: Term) -> Result<Option<Term>> {
    if map.is(Kind::FlatMap) {
        return flat::update(heap, map, key, value);
    }
    let updated = trie::put(heap, map, key, value)?;
    Ok((trie::size(updated) == trie::size(map)).then_some(updated))
}

#[inline]
pub fn remove(heap: &mut Heap, map: Term, key: Term) -> Result {
    if map.is(Kind::FlatMap) { flat::remove(heap, map, key) } else { trie::remove(heap, map, key) }
}

/// `Map#{K => V, ...}`, from keys and values in turn.
pub fn put_all(heap: &mut Heap, map: Term, keys_and_values: &[Term]) -> Result {
    match keys_and_values.as_chunks().0 {
        &[[key, value]] => put(heap, map, key, value),
        changes if map.is(Kind::FlatMap) => flat::put_all(heap, map, changes),
        changes => changes.iter().try_fold(map, |map, &[key, value]| trie::put(heap, map, key, value)),
    }
}

/// `Map#{K := V, ...}`, from keys and values in turn. The inner error is the least key that is missing.
pub fn update_all(
    heap: &mut Heap,
    mut map: Term,
    keys_and_values: &[Term],
) -> Result<core::result::Result<Term, Term>> {
    let changes = keys_and_values.as_chunks().0;
    if map.is(Kind::FlatMap) {
        return Ok(flat::update_all(heap, map, changes)?.map_err(|_| least_missing(map, changes)));
    }
    for &[key, value] in changes {
        let Some(updated) = update(heap, map, key, value)? else {
            return Ok(Err(least_missing(map, changes)));
        };
        map = updated;
    }
    Ok(Ok(map))
}

#[cold]
fn least_missing(map: Term, changes: &[[Term; 2]]) -> Term {
    let missing = changes.iter().map(|&[key, _]| key).filter(|&key| get(map, key).is_none());
    missing.min_by(|&a, &b| order::compare_keys(a, b)).unwrap_or(Term::NIL)
}

/// In the order of [`order::compare_keys`].
pub fn sorted_pairs(map: Term) -> Result<Vec<(Term, Term)>> {
    let mut all = fallible::with_capacity(size(map))?;
    all.try_extend(pairs(map))?;
    if map.is(Kind::HashMap) {
        order::sort_by(&mut all, |a, b| order::compare_keys(a.0, b.0))?;
    }
    Ok(all)
}
