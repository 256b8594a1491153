//! Choosing the operations that build terms and look into maps.

use sunbeam_beam::Operand;
use sunbeam_term::{Header, Kind, Term};

use super::branches::same_register;
use super::table::PENDING;
use super::{Translator, bytes, scratch};
use crate::emulator::ops::data::{self, Allocate, Finish, Put, TestHeap};
use crate::emulator::ops::maps;
use crate::machine::{K, Place, Value, raw_word};

impl Translator<'_> {
    pub(super) fn boxed(&mut self, kind: Kind, first: Option<Term>, rest: &[Operand], to: Operand) {
        let size = usize::from(first.is_some()) + rest.len();
        for word in [raw_word(Header::new(kind, size).raw())].into_iter().chain(first) {
            self.out.op(Put { word: K(word) });
        }
        for &operand in rest {
            let word = self.value(operand);
            specialise!([word: Value] self.out.op(Put { word }));
        }
        self.finish(size, to);
    }

    pub(super) fn finish(&mut self, size: usize, to: Operand) {
        let (back, to) = (bytes::<u32>(size + 1) - Term::BOXED_TAG as u32, self.place(to));
        specialise!([to: Place] self.out.op(Finish { back, to }));
    }

    pub(super) fn update_record(&mut self, size: Operand, tuple: Operand, to: Operand, updates: &[Operand]) {
        let (size, tuple) = (size.index(), self.value(tuple));
        specialise!([tuple: Value] self.out.op(data::PutCopy { words: size as u32 + 1, tuple }));
        for &[position, value] in updates.as_chunks().0 {
            let (back, value) = (bytes(size + 1 - position.index()), self.value(value));
            specialise!([value: Value] self.out.op(data::Replace { back, value }));
        }
        self.finish(size, to);
    }

    pub(super) fn allocate_heap(&mut self, size: Operand, need: Operand, live: Operand) {
        self.test_heap(need, live);
        self.out.op(Allocate { bytes: bytes(size.index()) });
    }

    pub(super) fn test_heap(&mut self, need: Operand, live: Operand) {
        // A float is a header and a value; a fun is a header and an entry, besides its environment.
        if let Operand::Allocation { words, floats, funs } = need
            && let need @ 1.. = words as usize + 2 * (floats as usize + funs as usize)
        {
            self.out.op(TestHeap { bytes: bytes(need), live: live.index() as u16 });
        }
    }

    /// A key with no register is only tested for.
    pub(super) fn get_keys(
        &mut self,
        fail: Operand,
        source: Operand,
        pairs: impl Iterator<Item = (Operand, Option<Operand>)> + Clone,
    ) {
        // The map's own register is overwritten last, so that every lookup and any failure still see it.
        let overwrites_map =
            |(_, to): &(Operand, Option<Operand>)| to.is_some_and(|to| same_register(to, source));
        let (target, map) = (self.target(fail), self.in_x(source, 0));
        for (key, to) in
            pairs.clone().filter(|pair| !overwrites_map(pair)).chain(pairs.filter(overwrites_map))
        {
            let to = to.map_or(Place::X(scratch(2)), |to| self.place(to));
            match self.immediate(key) {
                Some(key) => {
                    specialise!([to: Place] self.out.branch(target, maps::GetImmediateKey { fail: PENDING, map, to, key }));
                }
                None => {
                    let key = self.in_x(key, 1);
                    specialise!([to: Place] self.out.branch(target, maps::GetKey { fail: PENDING, map, to, key }));
                }
            }
        }
    }
}
