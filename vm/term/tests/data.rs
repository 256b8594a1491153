//! Seeded properties of arithmetic, order, hashes and maps, against simple models.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use sunbeam_term::order::{compare, compare_keys, equal, exact_equal};
use sunbeam_term::{Big, Fault, Heap, Result, Term, atom, hash, map, number};

struct Random(u64);

impl Random {
    fn word(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.word() >> 8) as usize % limit
    }

    /// Carries and estimates go wrong at the edges of words and halves.
    fn integer(&mut self, heap: &mut Heap) -> Term {
        const EDGES: [u64; 8] = [0, 1, u64::MAX, 1 << 63, 1 << 59, (1 << 59) - 1, 1 << 32, (1 << 32) - 1];
        let magnitude: Vec<u64> = (0..self.below(6))
            .map(|_| match self.below(3) {
                0 => self.word(),
                1 => self.word() >> self.below(64),
                _ => EDGES[self.below(EDGES.len())],
            })
            .collect();
        heap.big(Big { negative: self.below(2) == 0, magnitude: &magnitude }).unwrap()
    }
}

fn model(integer: Term) -> BigInt {
    number::view(integer, &mut 0).unwrap().to_owned().unwrap().to_library()
}

fn small(value: usize) -> Term {
    value.into()
}

#[test]
fn integer_arithmetic_agrees_with_num_bigint() {
    type Operation = fn(&mut Heap, Term, Term) -> Result;
    let mut random = Random(1);
    for _ in 0..40_000 {
        let heap = &mut Heap::default();
        let (a, b, count) = (random.integer(heap), random.integer(heap), random.below(200));
        let (x, y) = (&model(a), &model(b));
        let cases: [(Operation, Term, Option<BigInt>); 10] = [
            (number::add, b, Some(x + y)),
            (number::subtract, b, Some(x - y)),
            (number::multiply, b, Some(x * y)),
            (number::quotient, b, x.checked_div(y)),
            (number::remainder, b, x.checked_div(y).map(|_| x % y)),
            (number::and, b, Some(x & y)),
            (number::or, b, Some(x | y)),
            (number::xor, b, Some(x ^ y)),
            (number::shift_left, small(count), Some(x << count)),
            (number::shift_right, small(count), Some(x >> count)),
        ];
        for (index, (operation, b, expected)) in cases.into_iter().enumerate() {
            let result = operation(heap, a, b);
            assert_eq!(result.map(model), expected.ok_or(Fault::Badarith), "case {index} of {a} and {b}");
            let fits = |term| i64::try_from(model(term)).ok().and_then(Term::checked_small).is_some();
            assert!(result.ok().is_none_or(|term| term.is_small() == fits(term)));
        }
        assert_eq!(compare(a, b), x.cmp(y));
        assert_eq!((a.as_i64(), a.as_u64()), (x.try_into().ok(), x.try_into().ok()));
    }
}

#[test]
fn integers_end_at_the_system_limit() {
    let heap = &mut Heap::default();
    let largest = number::shift_left(heap, small(1), small(64 * number::MAX_WORDS - 1)).unwrap();
    assert_eq!(number::add(heap, largest, largest).err(), Some(Fault::SystemLimit));
    assert_eq!(number::multiply(heap, largest, largest).err(), Some(Fault::SystemLimit));
    assert_eq!(number::shift_left(heap, small(1), largest).err(), Some(Fault::SystemLimit));
}

#[test]
fn the_shape_of_a_map_depends_on_its_keys_alone() {
    let mut random = Random(2);
    for range in [8, 64, 70, 600] {
        let heap = &mut Heap::default();
        let (mut subject, mut expected) = (map::empty(heap).unwrap(), BTreeMap::new());
        for step in 0..1500 {
            let (key, other) = (random.below(range), random.below(range));
            subject = match random.below(5) {
                0 => {
                    expected.insert(key, step);
                    map::put(heap, subject, small(key), small(step))
                }
                1 => {
                    expected.extend([(key, step), (other, 0)]);
                    map::put_all(heap, subject, &[key, step, other, 0].map(small))
                }
                _ => {
                    expected.remove(&key);
                    map::remove(heap, subject, small(key))
                }
            }
            .unwrap();
            assert_eq!(map::get(subject, small(other)), expected.get(&other).copied().map(small));
            let updated = map::update_all(heap, subject, &[small(other), Term::NIL]).unwrap();
            assert_eq!(updated.is_ok(), expected.contains_key(&other));
            let mut pairs: Vec<_> =
                expected.iter().map(|(&key, &value)| (small(key), small(value))).collect();
            assert_eq!(map::sorted_pairs(subject).unwrap(), pairs);
            let rebuilt = map::from_pairs(heap, &mut pairs).unwrap();
            assert!(exact_equal(subject, rebuilt));
            assert_eq!(hash::internal(subject), hash::internal(rebuilt));
        }
    }
}

/// Pairs whose second element cancels the state of the hash after the first.
fn colliding_keys(heap: &mut Heap, count: usize) -> Vec<Term> {
    let mix = |hash: u64, word: u64| {
        let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ (product >> 32)
    };

    let states = (0..).map(|first| (first, mix(2, small(first).raw())));
    let usable = states.filter(|(_, state)| state & Term::IMMEDIATE_MASK == 0).take(count);
    usable
        .map(|(first, state)| heap.tuple(&[small(first), Term::small(state as i64 >> 4)]).unwrap())
        .collect()
}

#[test]
fn keys_of_one_hash_are_kept_apart() {
    let heap = &mut Heap::default();
    let keys = colliding_keys(heap, 5);
    assert!(keys.iter().all(|&key| hash::internal(key) == hash::internal(keys[0])));
    let mut pairs: Vec<_> = (0..40).map(|key| (small(key), Term::NIL)).collect();
    let base = map::from_pairs(heap, &mut pairs.clone()).unwrap();
    let full = keys.iter().rfold(base, |map, &key| map::put(heap, map, key, key).unwrap());
    assert!(keys.iter().all(|&key| map::get(full, key) == Some(key)));
    pairs.extend(keys.iter().map(|&key| (key, key)));
    assert!(equal(full, map::from_pairs(heap, &mut pairs).unwrap()));
    assert!(exact_equal(base, keys.iter().fold(full, |map, &key| map::remove(heap, map, key).unwrap())));
}

#[test]
fn large_maps_are_ordered_by_sorted_keys_then_values() {
    let mut random = Random(3);
    for _ in 0..2000 {
        let heap = &mut Heap::default();
        let [(a, left), (b, right)] = [(); 2].map(|()| {
            let mut pairs: Vec<_> =
                (0..40).map(|key| (small(2 * key), small(usize::from(random.below(30) == 0)))).collect();
            for _ in 0..random.below(3) {
                let at = random.below(40);
                pairs[at].0 = small(2 * at + 1);
            }
            let lists: (Vec<_>, Vec<_>) = pairs.iter().map(|pair| (pair.0.raw(), pair.1.raw())).unzip();
            let (map, last) = (map::from_pairs(heap, &mut pairs).unwrap(), random.below(2));
            (heap.tuple(&[map, small(last)]).unwrap(), (lists, last))
        });
        assert_eq!(compare(a, b), left.cmp(&right));
    }
}

#[test]
fn deep_terms_need_no_stack() {
    let heap = &mut Heap::default();
    let [a, b, c] = [1, 1, 2].map(|innermost| {
        (0..30_000).fold(small(innermost), |inner, depth| {
            let keys = if depth % 10 == 0 { 33 } else { 1 };
            let mut pairs: Vec<_> =
                (0..keys).map(|key| (small(key), if key == 0 { inner } else { atom::OK })).collect();
            let map = map::from_pairs(heap, &mut pairs).unwrap();
            let list = heap.list([map, atom::OK]).unwrap();
            heap.tuple(&[list, atom::OK]).unwrap()
        })
    });
    assert!(exact_equal(a, b) && equal(a, b) && !exact_equal(a, c) && compare_keys(a, c).is_lt());
    assert_eq!(
        (hash::internal(a), hash::phash2(a), hash::phash(a)),
        (hash::internal(b), hash::phash2(b), hash::phash(b))
    );
    assert!(a.to_string().starts_with("{[#{0=>{[#{0=>"));
}

#[test]
fn terms_are_shown_in_erlang_syntax() {
    let heap = &mut Heap::default();
    let elements = [
        heap.string("a\"\n"),
        heap.cons(small(1), atom::EXIT_TAG),
        heap.binary(&[1, 2]),
        heap.float(1.0e21),
        heap.float(-0.001),
        heap.integer(i128::MIN),
    ];
    assert_eq!(
        heap.tuple(&elements.map(Result::unwrap)).unwrap().to_string(),
        r#"{"a\"\n",[1|'EXIT'],<<1,2>>,1.0e21,-0.001,-170141183460469231731687303715884105728}"#
    );
}
