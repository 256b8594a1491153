//! Small maps: a sorted tuple of keys, which versions of a map share, and the values.

use super::{FLAT_LIMIT, build, shape};
use crate::order::search_keys;
use crate::{Heap, Kind, Result, Term};

/// The keys and the values of a flat map. Of any other term, none.
#[inline(always)]
pub fn flat_parts<'heap>(map: Term) -> (&'heap [Term], &'heap [Term]) {
    let Some([keys, values @ ..]) = map.fields(Kind::FlatMap) else { return (&[], &[]) };
    // SAFETY: the first field is a tuple with a key for each value.
    (unsafe { core::slice::from_raw_parts(keys.boxed_address().add(1), values.len()) }, values)
}

#[inline(always)]
pub fn position(keys: &[Term], key: Term) -> Option<usize> {
    if key.is_immediate() { keys.iter().position(|&known| known == key) } else { search_keys(keys, key).ok() }
}

#[inline(always)]
pub fn get(map: Term, key: Term) -> Option<Term> {
    let (keys, values) = flat_parts(map);
    values.get(position(keys, key)?).copied()
}

#[inline(always)]
pub fn replace(heap: &mut Heap, map: Term, index: usize, value: Term) -> Result {
    let fields = map.children();
    if fields[1 + index] == value {
        return Ok(map);
    }
    let (copy, fields) = heap.join(Kind::FlatMap, [fields])?;
    fields[1 + index] = value;
    Ok(copy)
}

pub fn put(heap: &mut Heap, map: Term, key: Term, value: Term) -> Result {
    let (keys, values) = flat_parts(map);
    let found = if key.is_atom() { position(keys, key) } else { None };
    let at = match found.map_or_else(|| search_keys(keys, key), Ok) {
        Ok(index) => return replace(heap, map, index, value),
        Err(at) => at,
    };
    if keys.len() == FLAT_LIMIT {
        return build::merged(heap, map, &[[key, value]]);
    }
    let (keys, _) = heap.join(Kind::Tuple, [&keys[..at], &[key], &keys[at..]])?;
    Ok(heap.join(Kind::FlatMap, [&[keys], &values[..at], &[value], &values[at..]])?.0)
}

pub fn remove(heap: &mut Heap, map: Term, key: Term) -> Result {
    let (keys, values) = flat_parts(map);
    let Some(at) = position(keys, key) else { return Ok(map) };
    let (keys, _) = heap.join(Kind::Tuple, [&keys[..at], &keys[at + 1..]])?;
    Ok(heap.join(Kind::FlatMap, [&[keys], &values[..at], &values[at + 1..]])?.0)
}

#[inline(always)]
pub fn update_all(
    heap: &mut Heap,
    map: Term,
    changes: &[[Term; 2]],
) -> Result<core::result::Result<Term, Term>> {
    let (keys, _) = flat_parts(map);
    let (copy, fields) = heap.join(Kind::FlatMap, [map.children()])?;
    let mut changed = false;
    for &[key, value] in changes {
        let Some(index) = position(keys, key) else { return Ok(Err(key)) };
        changed |= core::mem::replace(&mut fields[1 + index], value) != value;
    }
    Ok(Ok(if changed { copy } else { map }))
}

pub fn put_all(heap: &mut Heap, map: Term, changes: &[[Term; 2]]) -> Result {
    let (keys, _) = flat_parts(map);
    if keys.is_empty() && !changes.is_empty() {
        return shape::fill_empty(heap, map, changes);
    }
    if changes.first().is_none_or(|&[key, _]| position(keys, key).is_some())
        && let Ok(updated) = update_all(heap, map, changes)?
    {
        return Ok(updated);
    }
    build::merged(heap, map, changes)
}

/// Both are flat. Where both have a key, the value is the new one's.
pub fn merge(heap: &mut Heap, old: Term, new: Term) -> Result {
    let ((mut old_keys, mut old_values), (keys, values)) = (flat_parts(old), flat_parts(new));
    let mut pairs = heapless::Vec::<_, { 2 * FLAT_LIMIT }>::new();
    for (&key, &value) in keys.iter().zip(values) {
        let search = if old_keys.first() == Some(&key) { Ok(0) } else { search_keys(old_keys, key) };
        let (before, passed) = search.map_or_else(|at| (at, at), |at| (at, at + 1));
        pairs.extend(old_keys[..before].iter().copied().zip(old_values.iter().copied()));
        pairs.extend([(key, value)]);
        (old_keys, old_values) = (&old_keys[passed..], &old_values[passed..]);
    }
    pairs.extend(old_keys.iter().copied().zip(old_values.iter().copied()));
    match pairs.len() {
        count if count == keys.len() => Ok(new),
        count if count == flat_parts(old).0.len() => build::flat_with_keys(heap, old.children()[0], &pairs),
        ..=FLAT_LIMIT => build::flat_from_sorted(heap, &pairs),
        _ => build::from_pairs(heap, &mut pairs),
    }
}
