//! Walking native frames.
//!
//! Under a bridge is a *run* of them: a return address, the frame that it returns to, whose last word
//! is the next return address, and so on until the address that returns to the emulator.

use alloc::rc::Rc;
use core::cell::Cell;

use sunbeam_compiler::{Handler, Header};
use sunbeam_term::{Term, WordMap};

use super::Native;
use super::crossings::Crossing;
use super::unit::Unit;
use crate::machine::bridge;

/// What the collector and an exception need to know of a frame.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub return_address: u32,
    pub depth: u16,
    pub handler: Option<Handler>,
    /// Bit 0 is the frame's newest word.
    pub roots: u64,
}

const REMEMBERED_SHAPES: usize = 512;

/// The point of each return address.
pub struct Returns {
    points: WordMap<u32, (Rc<Unit>, u32)>,
    recent: [Cell<Shape>; REMEMBERED_SHAPES],
}

impl Default for Returns {
    fn default() -> Returns {
        Returns { points: WordMap::default(), recent: core::array::from_fn(|_| Cell::default()) }
    }
}

impl Returns {
    /// Tells whether so many more can be inserted.
    pub fn make_room(&mut self, count: usize) -> bool {
        self.points.try_reserve(count).is_ok()
    }

    pub fn insert(&mut self, address: u32, unit: &Rc<Unit>, point: u32) {
        self.points.insert(address, (unit.clone(), point));
    }

    pub fn remove(&mut self, address: u32) {
        self.points.remove(&address);
        self.recent(address).take();
    }

    /// The unit of a return address, and the number of its point.
    pub fn get(&self, address: u32) -> Option<&(Rc<Unit>, u32)> {
        self.points.get(&address)
    }

    /// The same for one that is on a stack.
    pub fn at(&self, address: u32) -> &(Rc<Unit>, u32) {
        self.get(address).expect("code is freed only when no stack returns to it")
    }

    #[inline(always)]
    fn recent(&self, address: u32) -> &Cell<Shape> {
        &self.recent[(address / 4) as usize % REMEMBERED_SHAPES]
    }

    #[inline(always)]
    pub fn shape(&self, address: u32) -> Shape {
        Some(self.recent(address).get())
            .filter(|shape| shape.return_address == address)
            .unwrap_or_else(|| self.learn_shape(address))
    }

    #[cold]
    fn learn_shape(&self, return_address: u32) -> Shape {
        let (unit, point) = self.at(return_address);
        let Header { mask, depth, handler, .. } = unit.points.at(*point).header;
        let shape = Shape {
            return_address,
            depth: depth.into(),
            handler,
            roots: (mask as u64).reverse_bits() >> (64 - depth),
        };
        self.recent(return_address).set(shape);
        shape
    }
}

/// The word as a return address, unless it ends the run.
#[inline(always)]
pub fn native_address(word: Term) -> Option<u32> {
    Some(word.raw() as u32).filter(|&address| address != Crossing::ReturnToEmulator.address())
}

impl Native {
    /// Gives `visit` each return address of a run, newest first, until it answers false. Returns how
    /// many words it has passed.
    fn return_addresses(&self, words: &[Term], visit: &mut dyn FnMut(usize) -> bool) -> usize {
        let mut position = 0;
        while let Some(address) = native_address(words[position]).filter(|&address| visit(address as usize)) {
            position += self.tables.returns.shape(address).depth as usize;
        }
        position + 1
    }

    /// Visits the units of a stack's newest native frames, up to `limit` of them.
    pub(super) fn each_unit(&self, mut words: &[Term], mut limit: usize, mut visit: impl FnMut(&Rc<Unit>)) {
        while limit > 0
            && let Some(bridge) = words.iter().position(|&word| word == bridge())
        {
            words = &words[bridge + 1..];
            let passed = self.return_addresses(words, &mut |address| {
                visit(&self.tables.returns.at(address as u32).0);
                limit -= 1;
                limit > 0
            });
            words = &words[passed..];
        }
    }
}
