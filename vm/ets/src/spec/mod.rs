//! Match specifications, compiled to a short program for each clause.
//!
//! A head becomes tests that take the object apart into registers, so a variable is just a register.
//! Guards and the body become code for a stack machine.

mod compile;
mod functions;
mod keys;
mod pattern;
mod run;

use alloc::vec::Vec;
use core::cell::Cell;

pub use compile::Rejection;
pub use functions::take_guards_from;
pub use keys::{compare_with_pattern, is_bound};
pub use pattern::Pattern;
pub use run::Machine;
use sunbeam_term::atom_facts::Facts;
use sunbeam_term::{BifEntry, Context, Footprint, OwnedTerm, Result, Term, atom, work};

use crate::store::Pin;

type Register = usize;

/// Holds the object.
const OBJECT: Register = 0;

#[derive(Clone, Copy)]
enum Test {
    Tuple {
        at: Register,
        arity: usize,
    },
    Element {
        of: Register,
        index: usize,
        to: Register,
    },
    /// The head goes to `to`, and the tail to the register after it.
    Cons {
        at: Register,
        to: Register,
    },
    Map {
        at: Register,
    },
    Value {
        of: Register,
        key: Term,
        to: Register,
    },
    Constant {
        at: Register,
        term: Term,
    },
    Same {
        at: Register,
        earlier: Register,
    },
}

#[derive(Clone, Copy)]
enum Step {
    Constant(Term),
    Load(Register),
    Cons,
    Tuple(usize),
    Map(usize),
    Call {
        entry: BifEntry<Context>,
        arity: usize,
    },
    /// `and` is decided by any `false`, and `or` by any `true`.
    Junction {
        decider: bool,
        arity: usize,
    },
    /// After an operand of `andalso` or `orelse` other than the last.
    ShortCircuit {
        decider: bool,
        end: usize,
    },
    /// Ends a guard, which must have given `true`.
    Require,
    /// In the trace dialect, a function that the runtime carries out.
    Action {
        name: Term,
        arity: usize,
    },
    /// Ends an expression of a body in that dialect.
    Discard,
}

struct Clause {
    head: Term,
    guards: Term,
    body: Term,
    tests: Vec<Test>,
    steps: Vec<Step>,
    /// A call that fails before this step fails the clause; from it on, it gives `'EXIT'`.
    body_start: usize,
}

pub struct Program {
    clauses: Vec<Clause>,
    registers: usize,
    code_bytes: usize,
    /// Held from the start of a traversal with this program to its end, or until it is forgotten.
    pub pin: Cell<Option<Pin>>,
    /// The clauses' terms point into it.
    source: OwnedTerm,
}

/// The number of `'$0'`, `'$1'` and so on.
#[inline(always)]
fn variable(term: Term) -> Option<u32> {
    let facts = Facts::of(term).filter(|facts| facts.byte(0) == b'$')?;
    let first = char::from(facts.byte(1)).to_digit(10)?;
    if facts.has_length(2) { Some(first) } else { number_after_dollar(term) }
}

#[inline(never)]
fn number_after_dollar(term: Term) -> Option<u32> {
    let digits = term.as_atom()?.strip_prefix('$')?;
    let canonical = digits == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
    digits.parse().ok().filter(|_| canonical)
}

#[inline(always)]
fn is_wildcard_or_variable(term: Term) -> bool {
    term == atom::UNDERSCORE || variable(term).is_some()
}

/// `None` if the head can match no row.
fn key_pattern(head: Term, key_index: usize) -> Option<Term> {
    if is_wildcard_or_variable(head) {
        return Some(atom::UNDERSCORE);
    }
    head.as_tuple()?.get(key_index).copied()
}

/// What a scan runs on each row.
pub enum Matcher<'program> {
    Pattern(Pattern),
    Compiled(Machine<'program>),
}

impl Matcher<'_> {
    /// The key pattern of each clause that can match a row.
    pub fn key_patterns(&self, key_index: usize) -> impl Iterator<Item = Term> {
        let (sole, clauses) = match self {
            Matcher::Pattern(pattern) => (pattern.key(key_index), &[][..]),
            Matcher::Compiled(machine) => (None, &machine.program.clauses[..]),
        };
        let clauses = work::paying::<64, _>(clauses);
        sole.into_iter().chain(clauses.filter_map(move |clause| key_pattern(clause.head, key_index)))
    }

    #[inline(always)]
    pub fn run(&mut self, context: &mut Context, object: Term) -> Result<Option<Term>> {
        match self {
            Matcher::Pattern(pattern) => pattern.run(&mut context.heap, object),
            Matcher::Compiled(machine) => machine.run(context, object),
        }
    }
}

impl Footprint for Program {
    fn footprint(&self) -> usize {
        self.source.bytes() + self.code_bytes
    }
}

impl Program {
    /// The names of those that it may ask the runtime to carry out.
    pub fn actions(&self) -> impl Iterator<Item = Term> {
        let steps = self.clauses.iter().flat_map(|clause| &clause.steps);
        steps.filter_map(|step| if let Step::Action { name, .. } = *step { Some(name) } else { None })
    }
}
