//! `erlang:phash2`: Bob Jenkins's 1996 mix, applied in the order and with the seeds that Erlang fixes.

use super::{Identifier, as_byte, atom_hash, float_halves, identifier};
use crate::bits::Bits;
use crate::fun::{FunEntry, Origin};
use crate::record::Definition;
use crate::{Term, WorkStack, map, number, work};

/// Pays for each mix, with the fetching of its input.
type Meter = work::Meter<128>;

const GOLDEN: u32 = 0x9e37_79b9;

/// Each kind of term is seeded with its own multiple of the golden ratio.
#[derive(Clone, Copy)]
enum Seed {
    Plain = 1,
    Nil = 2,
    Atom = 3,
    Bytes = 4,
    Pid = 5,
    Port = 6,
    Reference = 7,
    Tuple = 9,
    Negative = 10,
    Positive = 11,
    Float = 12,
    Binary = 13,
    Export = 14,
    LastBits = 15,
    Map = 16,
    Pairs = 19,
    Record = 23,
}

impl Seed {
    const fn value(self) -> u32 {
        GOLDEN.wrapping_mul(self as u32)
    }
}

#[inline(always)]
fn scramble([mut a, mut b, mut c]: [u32; 3]) -> [u32; 3] {
    for (first, second, third) in [(13, 8, 13), (12, 16, 5), (3, 10, 15)] {
        a = a.wrapping_sub(b).wrapping_sub(c) ^ (c >> first);
        b = b.wrapping_sub(c).wrapping_sub(a) ^ (a << second);
        c = c.wrapping_sub(a).wrapping_sub(b) ^ (b >> third);
    }
    [a, b, c]
}

fn mix(hash: u32, seed: Seed, first: u32, second: u32) -> u32 {
    scramble([seed.value().wrapping_add(first), seed.value().wrapping_add(second), hash])[2]
}

#[derive(Clone, Copy)]
enum Task<'heap> {
    Terms(&'heap [Term]),
    /// Pairs are hashed apart and joined by xor, so that their order does not matter.
    Pair(Term, Term),
    Value(Term),
    EndPair,
    EndMap {
        hash: u32,
        pairs: u32,
    },
}

/// All 32 bits; `erlang:phash2/1` keeps the low 27.
pub fn phash2(mut term: Term) -> u32 {
    let mut later = WorkStack::default();
    let (mut hash, mut pairs, mut meter) = (0, 0, Meter::default());
    loop {
        if meter.step().is_err() {
            return 0;
        }
        let mut next: &[Term] = &[];
        if term.is_cons() {
            (hash, term) = leading_bytes(hash, term, &mut meter);
            if let Some((head, tail)) = term.as_cons() {
                later.push_or_abandon(Task::Value(tail));
                term = head;
            }
            continue;
        } else if let Some(elements) = term.as_tuple() {
            hash = mix(hash, Seed::Tuple, elements.len() as u32, 0);
            next = elements;
        } else if term.is_map() {
            hash = mix(hash, Seed::Map, map::size(term) as u32, 0);
            if map::size(term) != 0 {
                later.push_or_abandon(Task::EndMap { hash, pairs });
                map::pairs(term).for_each(|(key, value)| later.push_or_abandon(Task::Pair(key, value)));
                (hash, pairs) = (0, 0);
            }
        } else if let Some(fun) = term.as_fun() {
            hash = entry(hash, fun.entry);
            next = fun.environment;
        } else if let Some(record) = term.as_record() {
            hash = mix(hash, Seed::Record, record.values.len() as u32, definition(record.definition));
            next = record.values;
        } else {
            hash = leaf(hash, term);
        }
        term = loop {
            meter.pay();
            if let Some((&first, rest)) = next.split_first() {
                next = rest;
                if first.is_immediate() {
                    hash = leaf(hash, first);
                    continue;
                } else if !rest.is_empty() {
                    later.push_or_abandon(Task::Terms(rest));
                }
                break first;
            }
            match later.pop() {
                None => return hash,
                Some(Task::Terms(terms)) => next = terms,
                Some(Task::Pair(key, value)) => {
                    later.push_or_abandon(Task::EndPair);
                    later.push_or_abandon(Task::Value(value));
                    break key;
                }
                Some(Task::Value(value)) => break value,
                Some(Task::EndPair) => (hash, pairs) = (0, pairs ^ hash),
                Some(Task::EndMap { hash: before, pairs: outer }) => {
                    (hash, pairs) = (mix(before, Seed::Pairs, pairs, 0), outer);
                }
            }
        };
    }
}

/// Hashes the bytes at the front of a list four at a time, and returns what follows them.
fn leading_bytes(mut hash: u32, mut list: Term, meter: &mut Meter) -> (u32, Term) {
    loop {
        let (mut packed, mut count) = (0, 0);
        while count < 4
            && let Some((head, tail)) = list.as_cons()
            && let Some(byte) = as_byte(head)
        {
            (packed, count, list) = (packed << 8 | u32::from(byte), count + 1, tail);
        }
        if count == 0 {
            return (hash, list);
        }
        hash = mix(hash, Seed::Bytes, packed, 0);
        meter.pay();
    }
}

/// As of one tuple with all its parts.
#[cold]
fn definition(Definition { module, name, is_exported, fields, .. }: Definition) -> u32 {
    let names = [module, name, is_exported.into()];
    let start = mix(0, Seed::Tuple, (names.len() + fields.len()) as u32, 0);
    work::paying::<128, _>(names.iter().chain(fields)).fold(start, |hash, &name| leaf(hash, name))
}

fn entry(hash: u32, entry: &FunEntry) -> u32 {
    let module = atom_hash(entry.module);
    match &entry.origin {
        Origin::Export { function } => {
            mix(mix(hash, Seed::Plain, entry.arity.into(), module), Seed::Export, atom_hash(*function), 0)
        }
        Origin::Lambda(lambda) => {
            let id = lambda.id;
            mix(mix(hash, Seed::Plain, id.free_count.into(), module), Seed::Plain, id.index, id.uniq)
        }
    }
}

fn leaf(hash: u32, term: Term) -> u32 {
    if let Some(value @ -0x800_0000..0x800_0000) = term.as_small() {
        let hash = if value < 0 { mix(hash, Seed::Plain, -value as u32, 0) } else { hash };
        mix(hash, Seed::Plain, value as u32, 0)
    } else if term.is_atom() {
        if hash == 0 { atom_hash(term) } else { mix(hash, Seed::Atom, atom_hash(term), 0) }
    } else if term.is_nil() {
        if hash == 0 { 3_468_870_702 } else { mix(hash, Seed::Nil, 2, 0) }
    } else if let Some(integer) = number::view(term, &mut 0) {
        let seed = if integer.negative { Seed::Negative } else { Seed::Positive };
        let mut meter = Meter::default();
        let words = integer.magnitude.iter().inspect(|_| meter.pay());
        words.fold(hash, |hash, &word| mix(hash, seed, word as u32, (word >> 32) as u32))
    } else if let Some(bits) = term.as_bits() {
        bitstring(hash, bits)
    } else if let Some((high, low)) = term.as_float().map(float_halves) {
        mix(hash, Seed::Float, high, low)
    } else {
        match identifier(term) {
            Identifier::Pid(number) => mix(hash, Seed::Pid, number, 0),
            Identifier::Port(number) => mix(hash, Seed::Port, number as u32, (number >> 32) as u32),
            Identifier::Reference(number) => mix(hash, Seed::Reference, number, 0),
        }
    }
}

fn bitstring(hash: u32, bits: Bits) -> u32 {
    let hash = hash.wrapping_add(Seed::Binary.value());
    if bits.size == 0 {
        return hash;
    }
    let (length, spare) = (bits.size / 8, bits.size as u32 % 8);
    let hash = match bits.aligned() {
        Some(bytes) => blocks(hash, length, |index| bytes[index]),
        None => blocks(hash, length, |index| bits.byte(index)),
    };
    if spare == 0 {
        hash
    } else {
        mix(hash, Seed::LastBits, spare, u32::from(bits.byte(length)) >> (8 - spare))
    }
}

/// Twelve bytes a round. In the last, the length takes the place of the ninth.
#[inline(always)]
fn blocks(hash: u32, length: usize, byte: impl Fn(usize) -> u8) -> u32 {
    let word =
        |at: usize, end: usize| (at..end).rev().fold(0, |word, index| word << 8 | u32::from(byte(index)));
    let round = |[a, b, c]: [u32; 3], [x, y, z]: [u32; 3]| {
        scramble([a.wrapping_add(x), b.wrapping_add(y), c.wrapping_add(z)])
    };
    let (mut state, mut at, mut meter) = ([GOLDEN, GOLDEN, hash], 0, Meter::default());
    while at + 12 <= length && meter.step().is_ok() {
        state = round(state, [word(at, at + 4), word(at + 4, at + 8), word(at + 8, at + 12)]);
        at += 12;
    }
    let [x, y, z] = [at, at + 4, at + 8].map(|at| word(at, length.min(at + 4)));
    round(state, [x, y, (z << 8).wrapping_add(length as u32)])[2]
}
