//! Checks building and matching against a model that keeps one `bool` for each bit.

use sunbeam_term::bits::construct::{Segment, SegmentKind, Size, build, init_writable};
use sunbeam_term::bits::matching::{self, Flags, Matcher};
use sunbeam_term::order::exact_equal;
use sunbeam_term::{Heap, Term, atom, external};

/// Numbers below a bound, the same in each run.
fn seeded() -> impl FnMut(usize) -> usize {
    let mut state = 1_u64;
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    }
}

fn segment(kind: SegmentKind, size: Size, little: bool) -> Segment {
    Segment { kind, unit: 1, little, size, number: 1 }
}

fn model(term: Term) -> Vec<bool> {
    let bits = term.as_bits().unwrap();
    (bits.offset..bits.offset + bits.size).map(|bit| bits.bytes[bit / 8] << (bit % 8) >= 0x80).collect()
}

fn matcher(heap: &mut Heap, bitstring: Term) -> Matcher {
    // SAFETY: these tests never collect, and read only what they wrote.
    unsafe { Matcher::from_term(matching::start(heap, bitstring).unwrap()) }
}

#[test]
fn integers_of_any_width_and_order_come_back() {
    let (mut heap, mut random) = (Heap::default(), seeded());
    for _ in 0..5000 {
        let (lead, width, little) = (random(9), 1 + random(127), random(2) == 0);
        let value = (0..8).fold(0_i128, |value, _| value << 16 | random(1 << 16) as i128) >> random(128)
            << random(70);
        let segments = [lead, width].map(|bits| segment(SegmentKind::Integer, Size::Bits(bits), little));
        let operands = [Term::small(-1), heap.integer(value).unwrap()];
        let built = build(&mut heap, &segments, &operands).unwrap();
        let places: Vec<usize> = (0..width).collect();
        let groups = places.chunks(if little { 8 } else { width });
        let expected = groups.flat_map(|group| group.iter().rev().map(|place| value >> place & 1 == 1));
        assert_eq!(model(built), std::iter::repeat_n(true, lead).chain(expected).collect::<Vec<_>>());
        for (signed, read) in
            [(false, value & i128::MAX >> (127 - width)), (true, value << (128 - width) >> (128 - width))]
        {
            let matcher = matcher(&mut heap, built);
            matcher.skip(lead);
            let found = matcher.integer(&mut heap, width, Flags { little, signed }).unwrap();
            assert!(exact_equal(found, heap.integer(read).unwrap()));
            assert_eq!(matcher.remaining(), 0);
        }
    }
}

#[test]
fn appending_leaves_earlier_versions_alone() {
    let (mut heap, mut random) = (Heap::default(), seeded());
    let noise = heap.binary(&(0..300).map(|_| random(256) as u8).collect::<Vec<_>>()).unwrap();
    let mut versions = vec![(init_writable(&mut heap, 16.into()).unwrap(), Vec::new())];
    for _ in 0..300 {
        let (old, old_model) = versions[versions.len().saturating_sub(1 + random(5) / 4)].clone();
        let part = heap.sub_bits(noise, random(999), random(999)).unwrap();
        let segments = [SegmentKind::Append, SegmentKind::Binary].map(|kind| segment(kind, Size::All, false));
        versions
            .push((build(&mut heap, &segments, &[old, part]).unwrap(), [old_model, model(part)].concat()));
    }
    for [(left, left_model), (right, right_model)] in versions.array_windows() {
        assert_eq!(&model(*right), right_model);
        assert_eq!(left.as_bits().unwrap().compare(right.as_bits().unwrap()), left_model.cmp(right_model));
    }
    let buffers: std::collections::HashSet<_> =
        versions.iter().map(|(term, _)| term.as_slice().unwrap().base).collect();
    assert!(buffers.len() < versions.len() / 2, "most appends are in place");
}

#[test]
fn characters_and_half_floats_come_back() {
    let mut heap = Heap::default();
    let flags = Flags { little: true, signed: false };
    for code in (0..0x11_0100_usize).step_by(97) {
        let segments = [SegmentKind::Utf8, SegmentKind::Utf16, SegmentKind::Utf32]
            .map(|kind| segment(kind, Size::All, true));
        let built = build(&mut heap, &segments, &[code.into(); 3]);
        assert_eq!(built.is_ok(), char::from_u32(code as u32).is_some());
        if let Ok(built) = built {
            let matcher = matcher(&mut heap, built);
            assert_eq!([matcher.utf8(), matcher.utf16(flags), matcher.utf32(flags)], [Some(code.into()); 3]);
        }
    }
    for half in 0..=u16::MAX {
        let bytes = heap.binary(&half.to_le_bytes()).unwrap();
        let float = matcher(&mut heap, bytes).float(&mut heap, 16, flags).unwrap();
        assert_eq!(float.is_none(), half & 0x7c00 == 0x7c00);
        if let Some(float) = float {
            let built = build(&mut heap, &[segment(SegmentKind::Float, Size::Bits(16), true)], &[float]);
            assert!(exact_equal(built.unwrap(), bytes));
        }
    }
}

#[test]
fn deep_and_damaged_encodings_do_no_harm() {
    let (mut heap, mut random) = (Heap::default(), seeded());
    let deep = (0..200_000).fold(Term::NIL, |inner, _| heap.tuple(&[inner, atom::OK]).unwrap());
    let bytes = external::encode(deep).unwrap();
    assert!(exact_equal(external::decode(&mut heap, &bytes).unwrap().0, deep));

    let leaves = [
        heap.new_reference(),
        heap.binary(b"ab"),
        heap.integer(i128::MIN),
        heap.float(0.5),
        heap.string("é€"),
    ];
    let mut pairs = leaves.map(|leaf| (leaf.unwrap(), Term::pid(7)));
    let sound = external::encode(sunbeam_term::map::from_pairs(&mut heap, &mut pairs).unwrap()).unwrap();
    assert!((0..sound.len()).all(|length| external::decode(&mut heap, &sound[..length]).is_err()));
    for _ in 0..50_000 {
        let (mut heap, mut damaged) = (Heap::default(), sound.clone());
        (0..2).for_each(|_| damaged[random(sound.len())] = random(140) as u8);
        if let Ok((term, _)) = external::decode(&mut heap, &damaged) {
            assert!(exact_equal(
                external::decode(&mut heap, &external::encode(term).unwrap()).unwrap().0,
                term
            ));
        }
    }
}
