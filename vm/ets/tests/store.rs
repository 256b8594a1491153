//! The storage of tables, beside a map that is too simple to be wrong.

use std::collections::{BTreeMap, BTreeSet};

use sunbeam_ets::store::{Direction, Kind, Slot, Store};
use sunbeam_term::{Heap, Term};

const KINDS: [Kind; 4] = [Kind::Set, Kind::OrderedSet, Kind::Bag, Kind::DuplicateBag];

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// Rows are `{List, {Key}}`, and the length of the list is the value.
struct Pair {
    store: Store,
    model: BTreeMap<usize, Vec<usize>>,
    heap: Heap,
}

fn value_of(row: Term) -> usize {
    row.as_tuple().unwrap()[0].list_length().unwrap()
}

impl Pair {
    fn new(kind: Kind) -> Pair {
        Pair { store: Store::new(kind, 1), model: BTreeMap::new(), heap: Heap::default() }
    }

    fn key(&mut self, key: usize) -> Term {
        self.heap.tuple(&[key.into()]).unwrap()
    }

    fn key_at(&self, slot: Slot) -> usize {
        self.store.entry(slot).key.as_tuple().unwrap()[0].as_usize().unwrap()
    }

    fn find(&mut self, key: usize) -> Option<Slot> {
        let key = self.key(key);
        self.store.find(self.store.layout().key(key)).unwrap()
    }

    fn insert(&mut self, key: usize, value: usize) {
        let elements = [self.heap.list((0..value).map(Term::from)).unwrap(), self.key(key)];
        self.store.insert(self.store.layout().key(elements[1]), self.heap.tuple(&elements).unwrap()).unwrap();
        let values = self.model.entry(key).or_default();
        match self.store.kind {
            Kind::Set | Kind::OrderedSet => *values = vec![value],
            Kind::Bag if values.contains(&value) => {}
            _ => values.push(value),
        }
    }

    fn remove(&mut self, key: usize) {
        let slot = self.find(key);
        assert_eq!(slot.is_some(), self.model.remove(&key).is_some());
        slot.inspect(|&slot| self.store.remove(slot));
        self.store.tidy();
    }

    fn remove_value(&mut self, key: usize, value: usize) {
        let Some(slot) = self.find(key) else { return };
        let values = self.model.get_mut(&key).unwrap();
        let expected = values.extract_if(.., |other| *other == value).count();
        if values.is_empty() {
            self.model.remove(&key);
        }
        assert_eq!(self.store.remove_rows(slot, |row| value_of(row) == value), expected);
    }

    /// The keys in the order of `next`, with `meanwhile` done after each.
    fn traverse(&mut self, direction: Direction, mut meanwhile: impl FnMut(&mut Pair, usize)) -> Vec<usize> {
        let mut keys = Vec::new();
        let mut next = self.store.first(direction);
        while let Some(key) = next.map(|slot| self.key_at(slot)) {
            keys.push(key);
            meanwhile(self, key);
            let key = self.key(key);
            next = self.store.next(direction, self.store.layout().key(key)).unwrap();
        }
        keys
    }

    fn check(&mut self) {
        assert_eq!(self.store.size(), self.model.values().map(Vec::len).sum::<usize>());
        for direction in [Direction::Forward, Direction::Backward] {
            let mut keys = self.traverse(direction, |pair, key| {
                let slot = pair.find(key).unwrap();
                let values = pair.store.entry(slot).rows().map(|row| value_of(row.term()));
                assert_eq!(values.collect::<Vec<_>>(), pair.model[&key]);
            });
            if !self.store.is_ordered() {
                keys.sort();
            } else if direction == Direction::Backward {
                keys.reverse();
            }
            assert!(keys.iter().eq(self.model.keys()));
        }
    }
}

#[test]
fn random_changes_agree_with_the_model() {
    for (kind, seed) in KINDS.into_iter().zip(1..) {
        let (mut pair, mut random) = (Pair::new(kind), Random(seed));
        let phases = [(20, 5, false), (3000, 9, false), (3000, 4, true), (3000, 0, false), (300, 6, true)];
        for (keys, inserts_in_ten, fixed) in phases {
            pair.store.set_fixed(fixed);
            for _ in 0..12_000 {
                let (key, value) = (random.below(keys), random.below(6));
                match random.below(10) {
                    choice if choice < inserts_in_ten => pair.insert(key, value),
                    9 => pair.remove_value(key, value),
                    _ => pair.remove(key),
                }
            }
            pair.check();
        }
        pair.store.clear();
        pair.model.clear();
        pair.check();
    }
}

#[test]
fn a_fixed_traversal_sees_each_lasting_key_once() {
    for kind in KINDS {
        let (mut pair, mut random) = (Pair::new(kind), Random(7));
        (0..2000).for_each(|key| pair.insert(key, 1));
        let mut lasting: BTreeSet<usize> = (0..2000).collect();
        pair.store.set_fixed(true);
        let seen = pair.traverse(Direction::Forward, |pair, key| {
            let victim = random.below(2000);
            lasting.remove(&victim);
            pair.remove(victim);
            pair.remove(key);
            pair.insert(random.below(4000), 2);
        });
        let distinct: BTreeSet<usize> = seen.iter().copied().collect();
        assert_eq!(distinct.len(), seen.len());
        assert!(lasting.is_subset(&distinct));
        pair.store.set_fixed(false);
        assert_eq!(pair.store.buried_count(), 0);
        pair.check();
    }
}

#[test]
fn memory_comes_back_once_nothing_pins_the_slots() {
    for kind in KINDS {
        let mut pair = Pair::new(kind);
        (0..10_000).for_each(|key| pair.insert(key, 0));
        let (full, pin, last) = (pair.store.bytes(), pair.store.pin(), pair.find(9999));
        (0..9900).for_each(|key| pair.remove(key));
        assert_eq!(pair.find(9999), last);
        drop(pin);
        pair.store.tidy();
        assert!(pair.store.bytes() < full / 50);
        pair.check();
    }
}
