//! Small maps: a sorted tuple of keys, which versions of a map share, and the values.

use core::sync::atomic::Ordering::Relaxed;

use super::{FLAT_LIMIT, build, shape};
use crate::atom_facts::Facts;
use crate::order::{quick_sign, search_keys};
use crate::{Header, Heap, Kind, Result, Term};

/// The keys and the values of a flat map. Of any other term, none.
#[inline(always)]
pub fn flat_parts<'heap>(map: Term) -> (&'heap [Term], &'heap [Term]) {
    let Some([keys, values @ ..]) = map.fields(Kind::FlatMap) else { return (&[], &[]) };
    // SAFETY: the first field is a tuple with a key for each value.
    (unsafe { core::slice::from_raw_parts(keys.boxed_address().add(1), values.len()) }, values)
}

#[inline(always)]
fn position(keys: &[Term], key: Term) -> Option<usize> {
    if key.is_immediate() { position_of_immediate(keys, key) } else { search_keys(keys, key).ok() }
}

/// An atom is first looked for where it was last found, since most maps that have it are of one shape.
#[inline(always)]
fn position_of_immediate(keys: &[Term], key: Term) -> Option<usize> {
    let Some(Facts { place_in_map, .. }) = Facts::of(key) else { return scan(keys, key) };
    let last = usize::from(place_in_map.load(Relaxed));
    if keys.get(last) == Some(&key) {
        return Some(last);
    }
    scan(keys, key).inspect(|&place| place_in_map.store(place as u8, Relaxed))
}

/// `keys` are all of a tuple's.
#[inline(always)]
fn scan(keys: &[Term], key: Term) -> Option<usize> {
    // Two a turn. Of an odd number, the last turn also tries the tuple's header, which is no key.
    let mut bytes = size_of_val(keys) as isize;
    while bytes > 0 {
        // SAFETY: that word lies in the tuple. Volatile, or the loop gets a second counter.
        let [earlier, later] =
            [2, 1].map(|back| move || unsafe { keys.as_ptr().byte_offset(bytes).sub(back).read_volatile() });
        if later() == key {
            return Some(bytes as usize / size_of::<Term>() - 1);
        } else if earlier() == key {
            return Some(bytes as usize / size_of::<Term>() - 2);
        }
        bytes -= 2 * size_of::<Term>() as isize;
    }
    None
}

/// Finds only an atom in a flat map, and only where it was last found. It calls nothing.
///
/// # Safety
/// `map` must be a map.
#[inline(always)]
pub unsafe fn get_where_last_found(map: Term, key: Term) -> Option<Term> {
    let (place, object) = (usize::from(Facts::of(key)?.place_in_map.load(Relaxed)), map.boxed_address());
    // SAFETY: a flat map is a header, a tuple of keys, and a value for each.
    unsafe {
        let header = *object.cast::<Header>();
        let is_there = header.is(Kind::FlatMap)
            && place + 1 < header.size()
            && *(*object.add(1)).boxed_address().add(1 + place) == key;
        is_there.then(|| *object.add(2 + place))
    }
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

#[inline]
pub fn update(heap: &mut Heap, map: Term, key: Term, value: Term) -> Result<Option<Term>> {
    position(flat_parts(map).0, key).map(|index| replace(heap, map, index, value)).transpose()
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
    merge_sorted(heap, map, changes)?.map_or_else(|| build::merged(heap, map, changes), Ok)
}

/// The usual case of new keys: they are atoms, and come in order. `None` for any other.
fn merge_sorted(heap: &mut Heap, map: Term, changes: &[[Term; 2]]) -> Result<Option<Term>> {
    let (keys, values) = flat_parts(map);
    // Bit n is set if the result's nth key is a change, and in `replaces` if that takes the place of an old key.
    let (mut is_changed, mut replaces, mut count, mut old) = (0_u64, 0_u64, 0, 0);
    let mut previous = Term::small(0);
    if keys.len() + changes.len() > FLAT_LIMIT {
        return Ok(None);
    }
    for &[key, _] in changes {
        let Some(facts) = Facts::of(key) else { return Ok(None) };
        if Facts::of(core::mem::replace(&mut previous, key)).is_some_and(|it| it.prefix >= facts.prefix) {
            return Ok(None);
        }
        while let Some(&known) = keys.get(old) {
            match if known == key { Some(0) } else { quick_sign(known, key) } {
                None => return Ok(None),
                Some(..0) => (old, count) = (old + 1, count + 1),
                Some(1..) => break,
                Some(0) => {
                    (replaces, old) = (replaces | 1 << count, old + 1);
                    break;
                }
            }
        }
        (is_changed, count) = (is_changed | 1 << count, count + 1);
    }
    count += keys.len() - old;
    let (tuple, new_keys) = heap.object_mut(Kind::Tuple, count, |_| Term::NIL)?;
    let (merged, fields) = heap.object_mut(Kind::FlatMap, 1 + count, |_| tuple)?;
    let (mut change, mut old) = (0, 0);
    for (place, (key, value)) in new_keys.iter_mut().zip(&mut fields[1..]).enumerate() {
        if is_changed >> place & 1 != 0 {
            [*key, *value] = changes[change];
            (change, old) = (change + 1, old + (replaces >> place & 1) as usize);
        } else {
            (*key, *value, old) = (keys[old], values[old], old + 1);
        }
    }
    Ok(Some(merged))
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
