//! `persistent_term`. Keys and values become literals, so reading copies nothing.

use hashbrown::HashTable;
use sunbeam_term::literal::LiteralArea;
use sunbeam_term::{Bif, Context, Global, OrBadarg, Result, Term, atom, bifs, hash, map, order};

type Pair = (LiteralArea, LiteralArea);

struct Terms {
    pairs: HashTable<Pair>,
}

const BYTES_PER_REDUCTION: usize = 64;

static TERMS: Global<Terms> = Global::new(Terms { pairs: HashTable::new() });

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    persistent_term {
        "get"/1 => |_, key| get(key).or_badarg(),
        "get"/2 => |_, key, default| Ok(get(key).unwrap_or(default)),
        "get"/0 => |context| TERMS.with(|terms| {
            context.heap.list_with(&terms.pairs, |heap, (key, value)| heap.tuple(&[key.term(), value.term()]))
        }),
        "put"/2 => |context, key, value| {
            let bytes = TERMS.with(|terms| terms.put(key, value))?;
            context.spend(bytes / BYTES_PER_REDUCTION);
            Ok(atom::OK)
        },
        "erase"/1 => |_, key| TERMS.with(|terms| {
            let found = terms.pairs.find_entry(hash::internal(key), has_key(key));
            Ok(found.map(|found| found.remove()).is_ok().into())
        }),
        "info"/0 => |context| {
            let (count, bytes) = (TERMS.with(|terms| terms.pairs.len()).into(), persistent_bytes().into());
            map::from_pairs(&mut context.heap, &mut [(atom::COUNT, count), (atom::MEMORY, bytes)])
        },
    }
    erts_internal {
        "erase_persistent_terms"/0 => |_| {
            TERMS.with(|terms| terms.pairs.clear());
            Ok(atom::TRUE)
        },
    }
};

pub fn persistent_bytes() -> usize {
    TERMS.with(|terms| {
        terms.pairs.iter().map(|(key, value)| size_of::<Pair>() + key.bytes() + value.bytes()).sum()
    })
}

#[inline(always)]
fn has_key(key: Term) -> impl Fn(&Pair) -> bool {
    move |pair| order::exact_equal(pair.0.term(), key)
}

#[inline(always)]
fn get(key: Term) -> Option<Term> {
    let hash = hash::internal(key);
    TERMS.with(|terms| terms.pairs.find(hash, has_key(key)).map(|pair| pair.1.term()))
}

impl Terms {
    /// Returns how many bytes it copied.
    fn put(&mut self, key: Term, value: Term) -> Result<usize> {
        let (hash, rehash) = (hash::internal(key), |pair: &Pair| hash::internal(pair.0.term()));
        let pair = self.pairs.find_mut(hash, has_key(key));
        if pair.as_ref().is_some_and(|pair| order::exact_equal(pair.1.term(), value)) {
            return Ok(0);
        }
        let value = LiteralArea::new(value)?;
        let bytes = value.bytes();
        // Even the first of them can be large.
        sunbeam_term::check_limit(0, 0)?;
        if let Some(pair) = pair {
            pair.1 = value;
        } else {
            self.pairs.try_reserve(1, rehash)?;
            self.pairs.insert_unique(hash, (LiteralArea::new(key)?, value), rehash);
        }
        Ok(bytes)
    }
}
