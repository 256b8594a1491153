//! The SSA graph.

pub use crate::op::*;

use crate::keywords::keywords;
use crate::{Constant, FunctionId};
use alloc::vec::Vec;
use core::ops::Range;
use sunbeam_term::bits::construct::Segment;

/// A node, and what it computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(pub u32);

impl Value {
    /// Every graph starts with these.
    pub const NIL: Value = Value(0);
    pub const VM: Value = Value(1);
    pub const PROCESS: Value = Value(2);
    pub const RETURN_ADDRESS: Value = Value(3);

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A run of items in one of the graph's pools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    #[inline]
    pub fn new(start: usize, end: usize) -> Span {
        Span { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline]
    pub fn values(self) -> impl DoubleEndedIterator<Item = Value> {
        (self.start..self.end).map(Value)
    }
}

keywords! {
    Class {
        /// A term that the collector must see.
        Pointer "pointer"
        /// An immediate, or not a term.
        Word "word"
        Float "float"
    }

    /// The costliest kind of call on a path.
    Calls {
        None "none"
        Helper "helper"
        Erlang "erlang"
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub op: Op,
    pub class: Class,
    pub inputs: Span,
    pub state: Option<StateId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateId(pub u32);

/// A set of BEAM registers: X registers in the low bits, and float registers from [`FIRST_FLOAT`].
pub type RegisterSet = u128;
pub const FIRST_FLOAT: usize = 96;

/// A frame state: what the emulator would hold at a site.
#[derive(Clone, Copy, Debug)]
pub struct State {
    /// An index in [`Graph::functions`].
    pub source: u8,
    pub site: u32,
    /// The site that gets the feedback. It is later than `site` if the emulator must repeat some work.
    pub feedback_site: u32,
    /// The function has made a tail call to a BIF, and is left only for stack traces to show.
    pub is_finished: bool,
    /// Of a call: the code after it takes no term for an exception, and then goes on at the handler.
    pub lands: bool,
    pub live: RegisterSet,
    /// The live registers, then all Y registers.
    pub values: Span,
    /// The caller, if this function is inlined.
    pub parent: Option<StateId>,
}

#[derive(Clone, Copy, Debug)]
pub struct LoopHeader {
    pub state: StateId,
    /// The calls that every iteration makes.
    pub calls: Calls,
}

pub const UNIT_WEIGHT: u32 = 1 << 10;

#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// Phis come first.
    pub nodes: Span,
    pub edges: Span,
    pub is_cold: bool,
    /// How often it runs, where a call of the unit counts [`UNIT_WEIGHT`].
    pub weight: u32,
    pub loop_header: Option<LoopHeader>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Edge {
    pub target: u32,
    /// One for each of the target's phis.
    pub arguments: Span,
}

/// What a back end must know of the BEAM code, besides the nodes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Signature {
    /// Includes a lambda's free variables, which come last.
    pub arity: usize,
    pub free_count: usize,
    /// How many X registers the functions mention.
    pub x_count: usize,
    /// The most heap words that one of their `test_heap` instructions promises.
    pub heap_need: usize,
}

/// A function, with all that it inlines. The first block is the entry.
#[derive(Default)]
pub struct Graph {
    pub signature: Signature,
    /// The unit's own function, then those that it inlines.
    pub functions: Vec<FunctionId>,
    /// The segments of each bitstring that [`Routine::BuildBinary`](crate::Routine::BuildBinary) builds.
    pub plans: Vec<Vec<Segment>>,
    /// The keys of each binary search over symbols. The code is right only if they ascend, as signed words.
    pub sorted: Vec<Vec<Constant>>,
    /// The block at which the unit calls itself. Its phis are the arguments, and no other value is live there.
    pub inner_entry: Option<u32>,
    pub nodes: Vec<Node>,
    pub blocks: Vec<Block>,
    pub edges: Vec<Edge>,
    pub states: Vec<State>,
    pub values: Vec<Value>,
    pub tables: Vec<u32>,
}

/// An element of a tuple that [`Op::Allocate`] leaves for an [`Op::Store`] to fill, before anything can collect.
pub const UNWRITTEN: u64 = sunbeam_term::Term::NONE.raw();

impl Graph {
    pub fn with_capacity(nodes: usize) -> Graph {
        Graph {
            nodes: Vec::with_capacity(nodes),
            blocks: Vec::with_capacity(nodes / 4),
            edges: Vec::with_capacity(nodes / 4),
            states: Vec::with_capacity(nodes / 4),
            values: Vec::with_capacity(2 * nodes),
            ..Graph::default()
        }
    }

    #[inline]
    pub fn node(&self, value: Value) -> &Node {
        &self.nodes[value.index()]
    }

    #[inline]
    pub fn list(&self, span: Span) -> &[Value] {
        &self.values[span.range()]
    }

    #[inline]
    pub fn inputs(&self, value: Value) -> &[Value] {
        self.list(self.node(value).inputs)
    }

    #[inline]
    pub fn add_list(&mut self, values: &[Value]) -> Span {
        let start = self.values.len();
        // Most lists are too short for `memcpy` to pay.
        values.iter().for_each(|&value| self.values.push(value));
        Span::new(start, self.values.len())
    }

    /// The value of a constant that is not a symbol.
    #[inline]
    pub fn word(&self, value: Value) -> Option<u64> {
        if let Op::Constant(word) = self.node(value).op { Some(word) } else { None }
    }

    #[inline]
    pub fn constant(&self, value: Value) -> Option<Constant> {
        match self.node(value).op {
            Op::Constant(word) => Some(Constant::Word(word)),
            Op::Symbol(symbol) => Some(Constant::Symbol(symbol)),
            _ => None,
        }
    }

    /// Whether it takes a register or a slot.
    #[inline]
    pub fn needs_place(&self, value: Value) -> bool {
        !matches!(
            self.node(value).op,
            Op::Constant(_) | Op::Symbol(_) | Op::Catch { .. } | Op::Vm | Op::Process
        )
    }

    #[inline]
    pub fn same(&self, a: Value, b: Value) -> bool {
        a == b || (!self.needs_place(a) && self.node(a).op == self.node(b).op)
    }

    /// A state, then those of its callers.
    #[inline]
    pub fn frames(&self, state: StateId) -> impl Iterator<Item = &State> {
        let get = |state: StateId| &self.states[state.0 as usize];
        core::iter::successors(Some(get(state)), move |state| state.parent.map(get))
    }

    /// The frame that an exception from a call would be caught in, and its [`Op::Catch`]'s handler.
    pub fn catcher(&self, mut state: StateId) -> Option<(StateId, u32)> {
        loop {
            let frame = &self.states[state.0 as usize];
            let handler = self.list(frame.values).iter().rev().find_map(|&value| match self.node(value).op {
                Op::Catch { handler } => Some(handler),
                _ => None,
            });
            match handler {
                Some(handler) => return Some((state, handler)),
                None => state = frame.parent?,
            }
        }
    }

    /// Whether one of an object's words is [`UNWRITTEN`]. In any object but a tuple, that may be data.
    #[inline]
    pub fn is_unwritten(&self, words: &[Value], word: Value) -> bool {
        let header = sunbeam_term::Header::new(sunbeam_term::Kind::Tuple, words.len() - 1);
        self.word(word) == Some(UNWRITTEN) && self.word(words[0]) == Some(header.raw())
    }

    pub fn inner_phis(&self) -> impl Iterator<Item = Value> {
        let nodes = self.inner_entry.map_or(Span::default(), |block| self.blocks[block as usize].nodes);
        nodes.values().take_while(|&node| self.node(node).op == Op::Phi)
    }

    /// Pairs each phi of an edge's target with its value on that edge.
    #[inline]
    pub fn phis(&self, edge: &Edge) -> impl Iterator<Item = (Value, Value)> {
        self.blocks[edge.target as usize].nodes.values().zip(self.list(edge.arguments).iter().copied())
    }
}

/// The members of a set, lowest first. These sets are dense, so shifting is cheaper than counting zeros.
#[inline]
pub fn members(set: RegisterSet) -> impl Iterator<Item = usize> {
    let (mut rest, mut next) = (set, 0);
    core::iter::from_fn(move || {
        while rest != 0 {
            let is_member = rest & 1 != 0;
            (rest, next) = (rest >> 1, next + 1);
            if is_member {
                return Some(next - 1);
            }
        }
        None
    })
}
