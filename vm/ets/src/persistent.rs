//! `persistent_term`. Keys and values become literals, so reading copies nothing.

use hashbrown::HashTable;
use sunbeam_term::{
    Bif, Context, Fault, Global, OrBadarg, OwnedTerm, Result, Term, atom, bifs, hash, map, order,
};

struct Terms {
    pairs: HashTable<(Term, Term)>,
    /// Of all that were ever stored, as none is freed.
    words: usize,
}

static TERMS: Global<Terms> = Global::new(Terms { pairs: HashTable::new(), words: 0 });

pub static BIFS: &[Bif<Context>] = bifs! { Context;
    persistent_term {
        "get"/1 => |_, key| get(key).or_badarg(),
        "get"/2 => |_, key, default| Ok(get(key).unwrap_or(default)),
        "get"/0 => |context| TERMS.with(|terms| {
            context.heap.list_with(&terms.pairs, |heap, &(key, value)| heap.tuple(&[key, value]))
        }),
        "put"/2 => |_, key, value| TERMS.with(|terms| terms.put(key, value)),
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
    TERMS.with(|terms| terms.words * size_of::<Term>())
}

#[inline(always)]
fn has_key(key: Term) -> impl Fn(&(Term, Term)) -> bool {
    move |pair| order::exact_equal(pair.0, key)
}

#[inline(always)]
fn get(key: Term) -> Option<Term> {
    let hash = hash::internal(key);
    TERMS.with(|terms| terms.pairs.find(hash, has_key(key)).map(|pair| pair.1))
}

impl Terms {
    fn put(&mut self, key: Term, value: Term) -> Result {
        let mut keep = |term| {
            let owned = OwnedTerm::new(term)?;
            self.words += owned.words();
            Ok::<_, Fault>(owned.into_literal())
        };
        let (hash, rehash) = (hash::internal(key), |pair: &(Term, Term)| hash::internal(pair.0));
        match self.pairs.find_mut(hash, has_key(key)) {
            Some(pair) if order::exact_equal(pair.1, value) => {}
            Some(pair) => pair.1 = keep(value)?,
            None => {
                self.pairs.try_reserve(1, rehash)?;
                self.pairs.insert_unique(hash, (keep(key)?, keep(value)?), rehash);
            }
        }
        Ok(atom::OK)
    }
}
