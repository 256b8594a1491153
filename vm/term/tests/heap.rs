//! Collecting and copying keep every term's value, and release what nothing holds.

use std::rc::Rc;

use sunbeam_term::literal::{self, LiteralArea};
use sunbeam_term::order::exact_equal;
use sunbeam_term::{Collection, Heap, OwnedTerm, Parcel, Resource, Term, flat_size, map};

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}

/// A term of any boxed kind, which may share `parts`.
fn build(heap: &mut Heap, random: &mut Random, parts: &[Term]) -> Term {
    let small = |part: Term| if flat_size(part).unwrap() < 200 { part } else { Term::NIL };
    let [a, b] = [(); 2].map(|()| small(parts[random.below(parts.len())]));
    let bytes: Vec<u8> = (0..4 + random.below(120)).map(|_| random.below(256) as u8).collect();
    match random.below(7) {
        0 => heap.cons(a, b),
        1 => heap.tuple(&[a, b, Term::small(7)]),
        2 => heap.float(random.below(1000) as f64),
        3 => heap.integer(i128::MAX - random.below(1000) as i128),
        4 => map::from_pairs(heap, &mut [(a, b)]),
        5 => heap.binary(&bytes).and_then(|whole| heap.sub_bits(whole, 3, bytes.len() * 8 - 9)),
        _ => heap.binary(&bytes),
    }
    .unwrap()
}

fn collect(heap: &mut Heap, collection: Collection, roots: &mut [Term]) {
    // SAFETY: the tests go on with their roots only.
    unsafe { heap.collect(collection, 0, &mut |collector| collector.roots(roots)) }.unwrap();
}

#[test]
fn terms_survive_any_mix_of_collections_and_copies() {
    let (mut heap, mut random) = (Heap::default(), Random(1));
    let mut roots = [Term::NIL; 16];
    let mut expected: [OwnedTerm; 16] = Default::default();
    for _ in 0..5_000 {
        let (to, from) = (random.below(16), random.below(16));
        roots[to] = match random.below(8) {
            0 => heap.copy(expected[from].term()).unwrap(),
            1 => expected[from].copy_to(&mut heap).unwrap(),
            // The area is retired at once, and lasts until it is evicted.
            2 => LiteralArea::new(roots[from]).unwrap().term(),
            _ => build(&mut heap, &mut random, &roots),
        };
        expected[to] = OwnedTerm::new(roots[to]).unwrap();
        match random.below(40) {
            0 => collect(&mut heap, Collection::Major, &mut roots),
            1 => collect(&mut heap, Collection::Compacting, &mut roots),
            2..10 => collect(&mut heap, Collection::Routine, &mut roots),
            10 => {
                collect(&mut heap, Collection::Evicting, &mut roots);
                assert!(roots.iter().all(|root| root.is_immediate() || !root.is_literal()));
                // SAFETY: this is the only heap that has had literals.
                unsafe { literal::free_retired() };
            }
            _ => continue,
        }
        assert!(roots.iter().zip(&expected).all(|(&root, expected)| exact_equal(root, expected.term())));
    }
}

#[test]
fn a_resource_lives_as_long_as_some_heap_holds_it() {
    let witness = Rc::new(());
    let (mut first, mut second) = (Heap::default(), Heap::default());
    let mut roots = [first.resource(Resource::new(witness.clone())).unwrap()];
    collect(&mut first, Collection::Routine, &mut roots);
    second.copy(roots[0]).unwrap();
    collect(&mut first, Collection::Major, &mut []);
    assert_eq!(Rc::strong_count(&witness), 2);
    drop(second);
    assert_eq!(Rc::strong_count(&witness), 1);
}

#[test]
fn a_term_nested_a_million_deep_is_copied_and_collected() {
    let mut heap = Heap::default();
    let mut roots = [(0..1_000_000).fold(Term::NIL, |inner, _| heap.tuple(&[inner]).unwrap())];
    let copy = OwnedTerm::new(roots[0]).unwrap();
    collect(&mut heap, Collection::Major, &mut roots);
    assert_eq!((heap.usage().old_used, copy.words()), (2_000_000, 2_000_000));
}

#[test]
fn a_parcel_of_many_pieces_arrives_whole() {
    let (mut sender, mut random) = (Heap::default(), Random(2));
    let mut parts = vec![Term::NIL];
    while parts.len() < 40_000 {
        parts.push(build(&mut sender, &mut random, &parts[parts.len().saturating_sub(16)..]));
    }
    let string = (0..100_000).fold(Term::NIL, |tail, head| sender.cons(Term::small(head), tail).unwrap());
    let wide = sender.tuple(&parts).unwrap();
    let message = sender.tuple(&[string, wide]).unwrap();
    let (expected, mut receiver) = (OwnedTerm::new(message).unwrap(), Heap::default());
    let parcel = Parcel::in_pieces(message, flat_size(message).unwrap()).unwrap();
    let mut roots = [parcel.deliver(&mut receiver).unwrap()];
    drop(sender);
    assert!(exact_equal(roots[0], expected.term()));
    collect(&mut receiver, Collection::Major, &mut roots);
    assert!(exact_equal(roots[0], expected.term()));
}
