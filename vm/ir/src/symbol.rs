//! Constants whose values are known only when a unit is linked.

use crate::keywords::keywords;
use crate::{Routine, Type};
use sunbeam_term::{Term, atom};

/// A [`Program`](crate::Program)'s handle for a function. The compiler only compares it and hands it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub usize);

keywords! {
    SymbolKind {
        /// An atom that is not predefined.
        Atom "atom"
        /// A term in a module's literal pool, or a big integer in its code.
        Literal "literal"
        /// The address of a byte in a module's string table.
        String "string"
        /// The address of the entry that a fun or an external call goes through.
        Entry "entry"
        /// The address of the runtime's object for a function.
        Function "function"
        /// Where a direct call of a function goes. The runtime changes this as code comes and goes.
        Code "code"
        /// The address of a BIF's implementation.
        Bif "bif"
        /// The address of one of the unit's own [plans](crate::graph::Graph::plans).
        Plan "plan"
        Routine "routine"
    }
}

/// A kind and a handle, packed so that a node stays small.
///
/// The program chooses the handles, but for plans and routines. Two symbols are equal if, and only if, they
/// stand for the same thing. Generated code never depends on a handle's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u64);

const KIND_BITS: u32 = 4;

impl Symbol {
    /// Keeps the low 60 bits of the handle.
    #[inline]
    pub fn new(kind: SymbolKind, handle: u64) -> Symbol {
        Symbol(handle << KIND_BITS | kind as u64)
    }

    /// `kind` is `Function`, `Code` or `Bif`.
    #[inline]
    pub fn of_function(kind: SymbolKind, function: FunctionId) -> Symbol {
        Symbol::new(kind, function.0 as u64)
    }

    #[inline]
    pub fn kind(self) -> SymbolKind {
        SymbolKind::ALL[self.0 as usize % (1 << KIND_BITS)]
    }

    #[inline]
    pub fn handle(self) -> u64 {
        self.0 >> KIND_BITS
    }

    /// For one that [`Symbol::of_function`] made.
    #[inline]
    pub fn function(self) -> FunctionId {
        FunctionId(self.handle() as usize)
    }

    /// For one that was made from a routine.
    #[inline]
    pub fn routine(self) -> Routine {
        Routine::ALL[self.handle() as usize]
    }
}

impl From<Routine> for Symbol {
    #[inline]
    fn from(routine: Routine) -> Symbol {
        Symbol::new(SymbolKind::Routine, routine as u64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Constant {
    /// The same in every kernel: a number, a header, a small integer, nil or a predefined atom.
    Word(u64),
    Symbol(Symbol),
}

impl Constant {
    /// A constant term and its type. `handle` is called if the term needs a symbol.
    #[inline(always)]
    pub fn of_term(term: Term, handle: impl FnOnce() -> u64) -> (Constant, Type) {
        let constant = if !term.is_immediate() {
            Constant::Symbol(Symbol::new(SymbolKind::Literal, handle()))
        } else if term.is_atom() && !atom::is_predefined(term) {
            Constant::Symbol(Symbol::new(SymbolKind::Atom, handle()))
        } else {
            Constant::Word(term.raw())
        };
        (constant, Type::of_term(term))
    }
}
