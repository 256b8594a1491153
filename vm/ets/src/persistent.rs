//! `persistent_term`. Keys and values become literals, so reading copies nothing.
//!
//! Hashing, comparing and copying may [yield](work), so none is done while the table is borrowed.

use alloc::vec::Vec;

use hashbrown::HashTable;
use sunbeam_term::literal::LiteralArea;
use sunbeam_term::{
    Bif, Context, Global, OrBadarg, OwnedTerm, Result, Term, atom, bifs, fallible, hash, map, order, work,
};

struct Pair {
    hash: u64,
    key: LiteralArea,
    value: LiteralArea,
}

struct Terms {
    pairs: HashTable<Pair>,
    /// Counts them, so that a search can tell if it was disturbed.
    changes: u64,
    /// Pairs that have been read since the last change, by the word of the key that was given. Most keys are constants.
    recent: [[Term; 2]; RECENT],
}

const RECENT: usize = 32;
const NO_PAIR: [Term; 2] = [Term::NONE; 2];

impl Terms {
    fn note_change(&mut self) {
        (self.changes, self.recent) = (self.changes + 1, [NO_PAIR; _]);
    }
}

static TERMS: Global<Terms> =
    Global::new(Terms { pairs: HashTable::new(), changes: 0, recent: [NO_PAIR; _] });

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    persistent_term {
        "get"/1 => |_, key| get(key).or_badarg(),
        "get"/2 => |_, key, default| Ok(get(key).unwrap_or(default)),
        "get"/0 => |context| context.heap.list_with(all()?, |heap, pair| heap.tuple(&pair)),
        "put"/2 => |_, key, value| put(key, value, true).and(Ok(atom::OK)),
        "put_new"/2 since 28 => |_, key, value| put(key, value, false).and(Ok(atom::OK)),
        "erase"/1 => |_, key| erase(key).map(Term::from),
        "info"/0 => |context| {
            let (count, bytes) = (persistent_count().into(), persistent_bytes().into());
            map::from_pairs(&mut context.heap, &mut [(atom::COUNT, count), (atom::MEMORY, bytes)])
        },
    }
    erts_internal {
        "erase_persistent_terms"/0 => |_| {
            TERMS.with(|terms| {
                terms.pairs.clear();
                terms.note_change();
            });
            Ok(atom::TRUE)
        },
    }
};

pub fn persistent_count() -> usize {
    TERMS.with(|terms| terms.pairs.len())
}

pub fn persistent_bytes() -> usize {
    let bytes = |pair: &Pair| size_of::<Pair>() + pair.key.bytes() + pair.value.bytes();
    TERMS.with(|terms| terms.pairs.iter().map(bytes).sum())
}

#[expect(clippy::disallowed_methods, reason = "there is room")]
fn all() -> Result<Vec<[Term; 2]>> {
    TERMS.with(|terms| {
        let mut all = fallible::with_capacity(terms.pairs.len())?;
        all.extend(terms.pairs.iter().map(|pair| [pair.key.term(), pair.value.term()]));
        Ok(all)
    })
}

#[inline(always)]
fn get(key: Term) -> Option<Term> {
    let place = (key.raw() >> Term::SMALL_SHIFT) as usize % RECENT;
    let ([stored, value], before) = TERMS.with(|terms| (terms.recent[place], terms.changes));
    if stored == key || order::exact_equal(stored, key) && TERMS.with(|terms| terms.changes) == before {
        return Some(value);
    }
    search(key, place)
}

#[inline(never)]
fn search(key: Term, place: usize) -> Option<Term> {
    let pair = find(hash::for_table(key), key).filter(|_| !work::is_abandoned())?;
    TERMS.with(|terms| terms.recent[place] = pair);
    Some(pair[1])
}

/// The key as it is stored, and its value. The table still has both on return.
#[inline(always)]
fn find(hash: u64, key: Term) -> Option<[Term; 2]> {
    let (mut nth, mut before) = (0, TERMS.with(|terms| terms.changes));
    loop {
        let pair = TERMS.with(|terms| {
            let pair = terms.pairs.iter_hash(hash).filter(|pair| pair.hash == hash).nth(nth)?;
            Some([pair.key.term(), pair.value.term()])
        })?;
        // No literal is freed while a process has yielded.
        let is_found = order::exact_equal(pair[0], key);
        let changes = TERMS.with(|terms| terms.changes);
        if is_found && changes == before || work::is_abandoned() {
            return Some(pair);
        }
        (nth, before) = (if changes == before { nth + 1 } else { 0 }, changes);
    }
}

fn put(key: Term, value: Term, may_replace: bool) -> Result<()> {
    let hash = hash::for_table(key);
    let old = find(hash, key);
    if old.is_some_and(|[_, old]| order::exact_equal(old, value)) {
        return Ok(());
    }
    (may_replace || old.is_none()).or_badarg()?;
    let (mut new_key, value) = (None, lasting(value)?);
    let stored = loop {
        match find(hash, key) {
            None if new_key.is_none() => new_key = Some(lasting(key)?),
            found => break found,
        }
    };
    work::check()?;
    (may_replace || stored.is_none()).or_badarg()?;
    TERMS.with(|terms| {
        terms.note_change();
        if let Some(pair) =
            stored.and_then(|[stored, _]| terms.pairs.find_mut(hash, |pair| pair.key.term() == stored))
        {
            pair.value = value;
        } else if let Some(key) = new_key {
            terms.pairs.try_reserve(1, |pair| pair.hash).or(Err(sunbeam_term::Fault::OutOfMemory))?;
            terms.pairs.insert_unique(hash, Pair { hash, key, value }, |pair| pair.hash);
        }
        Ok(())
    })
}

/// No process's death would free it, so there must be memory to spare afterwards.
fn lasting(term: Term) -> Result<LiteralArea> {
    let owned = OwnedTerm::with_sharing(term)?;
    sunbeam_term::check_limit(0, 0).map(|()| LiteralArea::from(owned))
}

fn erase(key: Term) -> Result<bool> {
    let hash = hash::for_table(key);
    let Some([stored, _]) = find(hash, key) else { return Ok(false) };
    work::check()?;
    TERMS.with(|terms| {
        terms.note_change();
        Ok(terms.pairs.find_entry(hash, |pair| pair.key.term() == stored).map(|found| found.remove()).is_ok())
    })
}
