//! Turns a unit's symbols into references, which its kernel can follow.

use crate::files::Meaning;
use crate::{Files, Module};
use std::rc::Rc;
use sunbeam_compiler::Unit;
use sunbeam_compiler::stored::{self, Atom, Name, Reference, Slot};
use sunbeam_ir::{FunctionId, Symbol, SymbolKind};
use sunbeam_term::atom::PREDEFINED;

impl Files<'_> {
    pub(crate) fn store(&self, unit: &Unit) -> Option<Vec<u8>> {
        let assumed = Assumed(self.assumed_by(unit));
        let stamps = Vec::from_iter(assumed.0.iter().map(|module| module.stamp));
        stored::unit(unit, &stamps, |symbol| self.reference(&assumed, symbol))
    }

    /// Its own module is first.
    fn assumed_by(&self, unit: &Unit) -> Vec<&Rc<Module>> {
        let is_function = |symbol: &Symbol| {
            matches!(symbol.kind(), SymbolKind::Function | SymbolKind::Code | SymbolKind::Bif)
        };
        let named = unit.symbols().filter(is_function).map(Symbol::function);
        let owners = unit.points.functions.iter().copied().chain(named).filter_map(|id| self.owner(id));
        let of_funs = unit.symbols().filter_map(|symbol| match self.meanings.get(&symbol)? {
            Meaning::Lambda(module, _) => Some(module),
            _ => None,
        });
        let mut modules = Vec::<&Rc<Module>>::new();
        for module in owners.chain(of_funs) {
            if !modules.iter().any(|known| Rc::ptr_eq(known, module)) {
                modules.push(module);
            }
        }
        modules
    }

    fn owner(&self, function: FunctionId) -> Option<&Rc<Module>> {
        self.functions[&function].code.as_ref().map(|(module, _)| module)
    }

    fn reference(&self, assumed: &Assumed, symbol: Symbol) -> Option<Reference<'_>> {
        Some(match symbol.kind() {
            SymbolKind::Plan => Reference::Plan(symbol.handle() as usize),
            SymbolKind::Routine => Reference::Routine(symbol.routine()),
            SymbolKind::Function | SymbolKind::Code | SymbolKind::Bif => {
                let function = &self.functions[&symbol.function()];
                match &function.code {
                    Some((module, index)) => Reference::Function(assumed.slot(module)?, *index),
                    None => {
                        Reference::Builtin(assumed.name(&function.module, &function.name, function.arity)?)
                    }
                }
            }
            _ => match self.meanings.get(&symbol)? {
                Meaning::Atom(text) => Reference::Atom(assumed.atom(text)?),
                Meaning::Literal(module, index) => Reference::Literal(assumed.slot(module)?, *index),
                Meaning::BigInteger(module, digits) => Reference::BigInteger(assumed.slot(module)?, digits),
                Meaning::String(module, offset) => Reference::String(assumed.slot(module)?, *offset),
                Meaning::Export(module, function, arity) => {
                    Reference::Export(assumed.name(module, function, *arity)?)
                }
                Meaning::Lambda(module, place) => Reference::Lambda(assumed.slot(module)?, *place),
            },
        })
    }
}

struct Assumed<'a>(Vec<&'a Rc<Module>>);

impl Assumed<'_> {
    fn slot(&self, module: &Rc<Module>) -> Option<Slot> {
        self.0.iter().position(|known| Rc::ptr_eq(known, module))
    }

    fn atom(&self, text: &str) -> Option<Atom> {
        let index_in = |texts: &[&str]| texts.iter().rposition(|&known| known == text);
        let in_a_module = || {
            let mut tables = self.0.iter().map(|module| &module.file.atoms[1..]).enumerate();
            tables.find_map(|(slot, texts)| Some(Atom::In(slot, 1 + index_in(texts)?)))
        };
        index_in(&PREDEFINED[..]).map(Atom::Predefined).or_else(in_a_module)
    }

    fn name(&self, module: &str, function: &str, arity: u8) -> Option<Name> {
        Some(Name { module: self.atom(module)?, function: self.atom(function)?, arity })
    }
}
