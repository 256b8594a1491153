//! The host's half. `read.rs` takes the same fields in the same order.

use super::{Atom, INDEX_ENTRY_BYTES, Name, RELOCATIONS, Reference, SEGMENTS};
use crate::Unit;
use alloc::collections::BTreeMap;
use alloc::{vec, vec::Vec};
use core::mem::discriminant;
use sunbeam_beam::Stamp;
use sunbeam_ir::{Constant, Symbol, SymbolKind};
use sunbeam_sparc::RelocationTarget;
use sunbeam_term::bits::construct::{Segment, SegmentKind, Size};

/// Joins a module's units, given by the indices of their functions.
pub fn file(units: &BTreeMap<u32, Vec<u8>>) -> Vec<u8> {
    let mut bytes = Vec::from((units.len() as u32).to_be_bytes());
    let mut start = bytes.len() + units.len() * INDEX_ENTRY_BYTES;
    for (&function, unit) in units {
        bytes.extend([function, start as u32].into_iter().flat_map(u32::to_be_bytes));
        start += unit.len();
    }
    bytes.extend(units.values().flatten());
    bytes
}

/// `unit` must not have been linked. `None` if a symbol has no reference.
pub fn unit<'a>(
    unit: &Unit,
    stamps: &[Stamp],
    reference: impl Fn(Symbol) -> Option<Reference<'a>>,
) -> Option<Vec<u8>> {
    // Code names a symbol anew at each use. Here each is listed once, so that it is looked up once.
    let (mut fields, mut symbols) = (Writer::default(), Vec::new());
    fields.unit(unit, &mut |symbol| {
        symbols.iter().position(|&known| known == symbol).unwrap_or_else(|| {
            symbols.push(symbol);
            symbols.len() - 1
        })
    });
    let mut out = Writer::default();
    out.bytes(&Vec::from_iter(stamps.iter().flat_map(|stamp| stamp.0.to_be_bytes())));
    out.number(symbols.len());
    for (symbol, addend) in symbols {
        out.reference(reference(symbol)?);
        out.numbers([symbol.kind() as usize, addend as u32 as usize]);
    }
    Some([out.0, fields.0].concat())
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn numbers<const N: usize>(&mut self, numbers: [usize; N]) {
        numbers.into_iter().for_each(|number| self.number(number));
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len());
        self.0.extend(bytes);
    }

    fn list<T>(&mut self, items: &[T], mut put: impl FnMut(&mut Writer, &T)) {
        self.number(items.len());
        items.iter().for_each(|item| put(self, item));
    }

    fn atom(&mut self, atom: Atom) {
        self.numbers(match atom {
            Atom::Predefined(index) => [0, index],
            Atom::In(slot, index) => [1 + slot, index],
        });
    }

    fn name(&mut self, tag: usize, Name { module, function, arity }: Name) {
        self.number(tag);
        [module, function].into_iter().for_each(|atom| self.atom(atom));
        self.number(arity.into());
    }

    fn reference(&mut self, reference: Reference) {
        match reference {
            Reference::Atom(atom) => {
                self.number(0);
                self.atom(atom);
            }
            Reference::Literal(slot, index) => self.numbers([1, slot, index]),
            Reference::BigInteger(slot, digits) => {
                self.numbers([2, slot]);
                self.bytes(digits);
            }
            Reference::String(slot, offset) => self.numbers([3, slot, offset]),
            Reference::Export(name) => self.name(4, name),
            Reference::Lambda(slot, index) => self.numbers([5, slot, index]),
            Reference::Function(slot, index) => self.numbers([6, slot, index]),
            Reference::Builtin(name) => self.name(7, name),
            Reference::Plan(index) => self.numbers([8, index]),
            Reference::Routine(routine) => self.numbers([9, routine as usize]),
        }
    }

    fn segment(&mut self, &Segment { kind, unit, little, size, number }: &Segment) {
        let code = SEGMENTS.iter().position(|listed| discriminant(listed) == discriminant(&kind));
        let size = match size {
            Size::All => 0,
            Size::Dynamic => 1,
            Size::Bits(bits) => 2 + bits,
        };
        self.numbers([
            code.expect("every kind is listed"),
            unit.into(),
            little.into(),
            size,
            number as usize,
        ]);
        if let SegmentKind::String(text) = kind {
            self.bytes(text);
        }
    }

    /// `index_of` gives the place of a symbol and its addend in the list of references.
    fn unit(&mut self, unit: &Unit, index_of: &mut dyn FnMut((Symbol, i32)) -> usize) {
        let mut words = vec![0; unit.word_count()];
        unit.words.copy_to(&mut words);
        self.bytes(&Vec::from_iter(words.into_iter().flat_map(u32::to_be_bytes)));
        let mut previous = 0;
        self.list(&unit.relocations, |out, relocation| {
            let (way, target) = match relocation.target {
                RelocationTarget::Symbol(index) => (0, index_of(unit.symbols[usize::from(index)])),
                RelocationTarget::Offset(offset) => (1, offset as usize),
                RelocationTarget::Address(address) => (2, address as usize),
            };
            let kind =
                RELOCATIONS.iter().position(|&kind| kind == relocation.kind).expect("every kind is listed");
            let distance = relocation.offset - core::mem::replace(&mut previous, relocation.offset);
            out.numbers([distance as usize / 4, way * RELOCATIONS.len() + kind, target]);
        });
        self.list(&unit.point_symbols, |out, &(constant, symbol)| {
            out.numbers([constant.into(), index_of((symbol, 0))])
        });
        self.list(&unit.sorted, |out, keys| {
            out.list(keys, |out, &key| match key {
                Constant::Word(word) => out.numbers([0, word as usize]),
                Constant::Symbol(symbol) => out.numbers([1, index_of((symbol, 0))]),
            });
        });
        self.list(&unit.plans, |out, plan| out.list(plan, Writer::segment));
        self.list(&unit.returns, |out, &(after, point)| out.numbers([after as usize, point as usize]));
        self.list(&unit.helper_calls, |out, &(after, call)| {
            out.numbers([
                after as usize,
                call.depth.into(),
                call.return_address.map_or(0, |held| 1 + usize::from(held.0)),
            ]);
        });
        self.numbers([
            unit.entry as usize,
            unit.invalidated as usize,
            unit.after_exit as usize,
            unit.node_count,
        ]);

        let points = &unit.points;
        self.bytes(&points.packed);
        self.list(&points.functions, |out, &id| {
            out.number(index_of((Symbol::of_function(SymbolKind::Function, id), 0)))
        });
        self.list(&points.constants, |out, &word| out.number(word as usize));
        self.numbers([points.x_count, points.heap_need, points.slot_count]);
    }
}
