//! `erlang:phash`: a polynomial whose multiplier depends on the kind of term.

use super::{Identifier, as_byte, atom_hash, float_halves, identifier, phash2};
use crate::fun::{FunEntry, Origin};
use crate::{Kind, Term, WorkStack, number, work};

const INSTRUCTIONS_PER_BYTE: usize = 16;
const INSTRUCTIONS_PER_TASK: usize = 96;

/// The multipliers, each named after one of its uses.
const TEXT: u32 = 268_440_163;
const DIGIT: u32 = 268_439_161;
const POSITIVE: u32 = 268_435_459;
const NEGATIVE: u32 = 268_436_141;
const PID: u32 = 268_438_633;
const FLOAT: u32 = 268_437_017;
const LIST: u32 = 268_437_511;
const TUPLE: u32 = 268_439_627;
const LAMBDA: u32 = 268_440_479;
const EXPORT: u32 = 268_440_577;
const LAST_BITS: u32 = 268_440_581;
const MAP: u32 = 268_440_593;
const RECORD: u32 = 268_440_629;
const MAP_OFFSET: u32 = 268_440_611;

#[derive(Clone, Copy)]
struct Polynomial(u32);

impl Polynomial {
    fn step(self, multiplier: u32, addend: u32) -> Polynomial {
        Polynomial(self.0.wrapping_mul(multiplier).wrapping_add(addend))
    }

    fn bytes(self, multiplier: u32, bytes: impl IntoIterator<Item = u8>) -> Polynomial {
        let bytes = work::paying::<INSTRUCTIONS_PER_BYTE, _>(bytes);
        bytes.fold(self, |hash, byte| hash.step(multiplier, byte.into()))
    }

    fn word(self, multiplier: u32, word: u32) -> Polynomial {
        self.bytes(multiplier, word.to_le_bytes())
    }

    fn entry(self, entry: &FunEntry) -> Polynomial {
        let module = atom_hash(entry.module);
        match &entry.origin {
            Origin::Export { function } => {
                self.step(EXPORT, entry.arity.into()).step(TEXT, module).step(TEXT, atom_hash(*function))
            }
            Origin::Lambda(lambda) => {
                let id = lambda.id;
                self.step(LAMBDA, id.free_count.into())
                    .step(TEXT, module)
                    .step(DIGIT, id.index)
                    .step(DIGIT, id.uniq)
            }
        }
    }

    fn leaf(self, term: Term) -> Polynomial {
        if term.is_nil() {
            self.step(POSITIVE, 1)
        } else if term.is_atom() {
            self.step(TEXT, atom_hash(term))
        } else if let Some(integer) = number::view(term, &mut 0) {
            let (&top, rest) = integer.magnitude.split_last().unwrap_or((&0, &[]));
            let hash =
                self.bytes(DIGIT, rest.iter().flat_map(|word| word.to_le_bytes())).word(DIGIT, top as u32);
            let hash = if top >> 32 == 0 { hash } else { hash.word(DIGIT, (top >> 32) as u32) };
            hash.step(if integer.negative { NEGATIVE } else { POSITIVE }, 0)
        } else if let Some(bits) = term.as_bits() {
            let (length, spare) = (bits.size / 8, bits.size as u32 % 8);
            let mut hash = self.bytes(TEXT, (0..length).map(|index| bits.byte(index)));
            if spare != 0 {
                hash = hash.step(TEXT, u32::from(bits.byte(length)) >> (8 - spare)).step(LAST_BITS, spare);
            }
            hash.step(NEGATIVE, length as u32)
        } else if let Some((high, low)) = term.as_float().map(float_halves) {
            self.step(FLOAT, high ^ low)
        } else if term.is_map() {
            self.step(MAP, MAP_OFFSET.wrapping_add(phash2(term)))
        } else {
            match identifier(term) {
                Identifier::Pid(number) => self.word(PID, number).step(FLOAT, 0),
                Identifier::Port(number) => {
                    let hash =
                        if number >> 32 == 0 { self } else { self.word(EXPORT, (number >> 32) as u32) };
                    hash.word(TUPLE, number as u32).step(LAMBDA, 0)
                }
                Identifier::Reference(number) => self.word(TUPLE, number).step(LAMBDA, 0),
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Task<'heap> {
    Terms(&'heap [Term]),
    Tail(Term),
    Step(u32, u32),
}

pub fn phash(term: Term) -> u32 {
    let mut hash = Polynomial(0);
    let (mut later, mut meter) = (WorkStack::default(), work::Meter::<INSTRUCTIONS_PER_TASK>::default());
    later.push_or_abandon(Task::Terms(core::slice::from_ref(&term)));
    while let Some(task) = later.pop().filter(|_| meter.step().is_ok()) {
        let term = match task {
            Task::Terms([]) => continue,
            Task::Terms([first, rest @ ..]) => {
                later.push_or_abandon(Task::Terms(rest));
                *first
            }
            Task::Tail(tail) => {
                if !tail.is_cons() {
                    later.push_or_abandon(Task::Step(LIST, 0));
                }
                tail
            }
            Task::Step(multiplier, addend) => {
                hash = hash.step(multiplier, addend);
                continue;
            }
        };
        if let Some((head, tail)) = term.as_cons() {
            later.push_or_abandon(Task::Tail(tail));
            match as_byte(head) {
                Some(byte) => hash = hash.step(DIGIT, byte.into()),
                None => later.push_or_abandon(Task::Terms(&term.children()[..1])),
            }
        } else if let Some(elements) = term.as_tuple() {
            later.push_or_abandon(Task::Step(TUPLE, elements.len() as u32));
            later.push_or_abandon(Task::Terms(elements));
        } else if let Some(fun) = term.as_fun() {
            hash = hash.entry(fun.entry);
            later.push_or_abandon(Task::Terms(fun.environment));
        } else if let Some(parts) = term.fields(Kind::Record) {
            later.push_or_abandon(Task::Step(RECORD, parts.len() as u32));
            later.push_or_abandon(Task::Terms(parts));
        } else {
            hash = hash.leaf(term);
        }
    }
    hash.0
}
