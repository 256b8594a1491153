//! Making a map from many pairs at once.

use alloc::vec::Vec;

use super::trie::{self, LEVELS};
use super::{FLAT_LIMIT, flat_parts};
use crate::order::{compare_keys, exact_equal, sort_by};
use crate::{Heap, Kind, Result, Term, TryVec, fallible, hash, work};

const INSTRUCTIONS_PER_PAIR: usize = 64;
const INSTRUCTIONS_PER_COMPARISON: usize = 16;

pub fn empty(heap: &mut Heap) -> Result {
    flat_from_sorted(heap, &[])
}

/// Of pairs with the same key, the last wins. The slice is left in no useful order.
pub fn from_pairs(heap: &mut Heap, pairs: &mut [(Term, Term)]) -> Result {
    if pairs.len() > FLAT_LIMIT {
        return from_many(heap, pairs);
    }
    // An accumulator of sorted pairs has them backwards.
    let count = if pairs.is_sorted_by(|a, b| compare_keys(a.0, b.0).is_gt()) {
        pairs.reverse();
        pairs.len()
    } else {
        sort_few(pairs, 0)
    };
    flat_from_sorted(heap, &pairs[..count])
}

/// A flat map with changes, some of which bring new keys.
pub fn merged(heap: &mut Heap, map: Term, changes: &[[Term; 2]]) -> Result {
    let (keys, values) = flat_parts(map);
    let count = keys.len() + changes.len();
    let all = keys.iter().copied().zip(values.iter().copied()).chain(changes.iter().map(|&pair| pair.into()));
    if count > FLAT_LIMIT {
        return from_many(heap, &mut fallible::collected(all)?);
    }
    let mut room = [const { core::mem::MaybeUninit::uninit() }; FLAT_LIMIT];
    room.iter_mut().zip(all).for_each(|(slot, pair)| _ = slot.write(pair));
    // SAFETY: `all` had `count` pairs.
    let pairs = unsafe { room[..count].assume_init_mut() };
    let count = sort_few(pairs, keys.len());
    flat_from_sorted(heap, &pairs[..count])
}

/// Inserts each later pair among the first `sorted`, and returns how many keys are distinct.
fn sort_few(pairs: &mut [(Term, Term)], mut sorted: usize) -> usize {
    let unsorted = sorted..pairs.len();
    for next in unsorted {
        let mut pair = pairs[next];
        let search = match pairs[..sorted].last() {
            Some(last) if compare_keys(last.0, pair.0).is_lt() => Err(sorted),
            _ => pairs[..sorted].binary_search_by(|known| compare_keys(known.0, pair.0)),
        };
        match search {
            Ok(at) => pairs[at] = pair,
            Err(at) => {
                pairs[at..=sorted].iter_mut().for_each(|slot| core::mem::swap(slot, &mut pair));
                sorted += 1;
            }
        }
    }
    sorted
}

pub fn flat_from_sorted(heap: &mut Heap, pairs: &[(Term, Term)]) -> Result {
    let keys = heap.object_with(Kind::Tuple, pairs.len(), |index| pairs[index].0)?;
    flat_with_keys(heap, keys, pairs)
}

#[inline]
pub fn flat_with_keys(heap: &mut Heap, keys: Term, pairs: &[(Term, Term)]) -> Result {
    heap.object_with(
        Kind::FlatMap,
        1 + pairs.len(),
        |index| if index == 0 { keys } else { pairs[index - 1].1 },
    )
}

/// A key's hash, and where its pair is.
type Entry = (u64, usize);

fn from_many(heap: &mut Heap, pairs: &mut [(Term, Term)]) -> Result {
    let mut entries: Vec<Entry> = fallible::with_capacity(pairs.len())?;
    let numbered = work::paying::<INSTRUCTIONS_PER_PAIR, _>(pairs.iter().enumerate());
    entries.try_extend(numbered.map(|(index, pair)| (hash::internal(pair.0), index)))?;
    let mut meter = work::Meter::<INSTRUCTIONS_PER_COMPARISON>::default();
    let mut order = |a: &Entry, b: &Entry| {
        meter.pay();
        a.0.cmp(&b.0)
    };
    entries.sort_unstable_by(&mut order);
    for alike in entries.chunk_by_mut(|a, b| order(a, b).is_eq()).filter(|alike| alike.len() > 1) {
        sort_by(alike, |a, b| compare_keys(pairs[a.1].0, pairs[b.1].0).then(b.1.cmp(&a.1)))?;
    }
    entries.dedup_by(|a, b| order(a, b).is_eq() && exact_equal(pairs[a.1].0, pairs[b.1].0));
    work::check()?;
    if entries.len() > FLAT_LIMIT {
        return node(heap, pairs, &entries, 0);
    }
    entries.sort_unstable_by_key(|entry| entry.1);
    entries.iter().enumerate().for_each(|(index, entry)| pairs[index] = pairs[entry.1]);
    from_pairs(heap, &mut pairs[..entries.len()])
}

/// Recurses once for each of the trie's few levels.
fn node(heap: &mut Heap, pairs: &[(Term, Term)], entries: &[Entry], level: u32) -> Result {
    let leaf = |heap: &mut Heap, entry: &Entry| heap.cons(pairs[entry.1].0, pairs[entry.1].1);
    if level == LEVELS {
        let (bucket, fields) = heap.object_mut(Kind::Tuple, 1 + entries.len(), |_| Term::small(0))?;
        for (field, entry) in fields[1..].iter_mut().zip(entries) {
            *field = leaf(heap, entry)?;
        }
        return Ok(bucket);
    }
    let branch = |entry: &Entry| trie::branch_bit(entry.0 << (trie::BITS * level));
    let (mut children, mut count, mut bitmap) = ([Term::NIL; 1 << trie::BITS], 0, 0);
    work::pay(INSTRUCTIONS_PER_PAIR << 2);
    let mut rest = entries;
    while let Some(first) = rest.first() {
        let group;
        (group, rest) = rest.split_at(rest.partition_point(|entry| branch(entry) == branch(first)));
        children[count] = match group {
            [entry] => leaf(heap, entry),
            _ => node(heap, pairs, group, level + 1),
        }?;
        count += 1;
        bitmap |= branch(&group[0]);
    }
    let (kind, size) =
        if level == 0 { (Kind::HashMap, Some(entries.len().into())) } else { (Kind::Tuple, None) };
    Ok(heap.join(kind, [size.as_slice(), &[bitmap.into()], &children[..count]])?.0)
}
