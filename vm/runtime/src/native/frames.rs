//! Walking native frames.
//!
//! Under a bridge is a *run* of them: a return address, the frame that it returns to, whose last word
//! is the next return address, and so on until the address that returns to the emulator.

use alloc::rc::Rc;
use core::cell::Cell;

use sunbeam_compiler::Point;
use sunbeam_term::{Collector, Term, WordMap};

use super::Native;
use super::crossings::Crossing;
use super::program::function_at;
use super::unit::Unit;
use crate::code::Position;

/// What the collector needs to know of a frame.
#[derive(Clone, Copy, Default)]
struct Shape {
    return_address: u32,
    depth: u32,
    /// Bit 0 is the frame's newest word.
    roots: u64,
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

    pub fn get(&self, address: u32) -> Option<(&Rc<Unit>, &Point)> {
        self.points.get(&address).map(|(unit, point)| (unit, &unit.points.list[*point as usize]))
    }

    /// For an address that a frame holds.
    pub fn at(&self, address: u32) -> (&Rc<Unit>, &Point) {
        self.get(address).expect("code is freed only when no stack returns to it")
    }

    #[inline(always)]
    fn recent(&self, address: u32) -> &Cell<Shape> {
        &self.recent[(address / 4) as usize % REMEMBERED_SHAPES]
    }

    #[inline(always)]
    fn shape(&self, address: u32) -> Shape {
        Some(self.recent(address).get())
            .filter(|shape| shape.return_address == address)
            .unwrap_or_else(|| self.learn_shape(address))
    }

    #[cold]
    fn learn_shape(&self, return_address: u32) -> Shape {
        let point = self.at(return_address).1;
        let roots = point.mask.reverse_bits() >> (64 - point.depth);
        let shape = Shape { return_address, depth: point.depth.into(), roots };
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
    /// Shows the roots of a run, and returns how many words it takes.
    pub fn show_roots(&self, words: &mut [Term], shown: &mut Collector) -> usize {
        // A copy whose address has not escaped can live in registers.
        let (mut collector, mut position, mut shape) = (*shown, 0, Shape::default());
        while let Some(address) = native_address(words[position]) {
            if address != shape.return_address {
                shape = self.tables.returns.shape(address);
            }
            let (mut roots, mut slot) = (shape.roots, position);
            while roots != 0 {
                slot += 1;
                if roots & 1 != 0 {
                    collector.root(&mut words[slot]);
                }
                roots >>= 1;
            }
            position += shape.depth as usize;
        }
        *shown = collector;
        position + 1
    }

    /// Gives `visit` each return address of a run, newest first, until it answers false. Returns how
    /// many words it has passed.
    pub fn return_addresses(&self, words: &[Term], visit: &mut dyn FnMut(usize) -> bool) -> usize {
        let mut position = 0;
        while let Some(address) = native_address(words[position]).filter(|&address| visit(address as usize)) {
            position += self.tables.returns.shape(address).depth as usize;
        }
        position + 1
    }

    /// How many words lie between this return address of a run and the next.
    #[inline(always)]
    pub fn frame_size(&self, return_address: u32) -> usize {
        self.tables.returns.shape(return_address).depth as usize
    }

    /// The BEAM frames that a return address stands for, innermost first. It has none if its code is gone.
    pub fn positions(&self, return_address: usize, visit: &mut dyn FnMut(Position)) {
        let Some((unit, point)) = self.tables.returns.get(return_address as u32) else { return };
        for frame in unit.points.frames(point) {
            let function = function_at(unit.points.functions[usize::from(frame.function)]);
            visit(Position { function, site: frame.site as usize - 1 });
        }
    }

    /// Visits the units of a stack's newest native frames, up to `limit` of them.
    pub(super) fn each_unit(&self, mut words: &[Term], mut limit: usize, mut visit: impl FnMut(&Rc<Unit>)) {
        while limit > 0
            && let Some(bridge) = words.iter().position(|&word| word == self.bridge())
        {
            words = &words[bridge + 1..];
            let passed = self.return_addresses(words, &mut |address| {
                visit(self.tables.returns.at(address as u32).0);
                limit -= 1;
                limit > 0
            });
            words = &words[passed..];
        }
    }
}
