//! The SSA graph. Its operations are those of the machine, plus allocation, calls and exits.

use crate::FunctionId;
use alloc::vec::Vec;
use core::ops::Range;
use sunbeam_sparc::{Access, Alu, Comparison, FloatComparison, FloatOp, Register};

/// A node, and what it computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// A question about two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Compare(Comparison),
    /// Compares their bitwise and with zero.
    Mask(Comparison),
    /// Looks at the overflow flag after an operation that sets it.
    Arithmetic(Alu, Comparison),
    Float(FloatComparison),
}

impl core::ops::Not for Test {
    type Output = Test;

    fn not(self) -> Test {
        match self {
            Test::Compare(comparison) => Test::Compare(!comparison),
            Test::Mask(comparison) => Test::Mask(!comparison),
            Test::Arithmetic(op, comparison) => Test::Arithmetic(op, !comparison),
            Test::Float(comparison) => Test::Float(!comparison),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Direct(FunctionId),
    /// The last inputs are a fun, a function's object and its entry for funs.
    Indirect,
    /// A routine that is called like a function. Its last input, if any, goes in `CALLEE`.
    Routine(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    // These three belong to no block, and take no register.
    Constant(u64),
    /// The mark that `try` or `catch` leaves in a Y register. Only exits need it.
    /// `handler` is twice the handler's site, plus one for `catch`.
    Catch {
        handler: u32,
    },
    Pinned(Register),

    /// A constant that a loop keeps in a register.
    Held(u64),
    ReturnAddress,
    Argument(u8),
    Phi,
    Alu(Alu),
    Load(Access, i32),
    Float(FloatOp),
    /// From a plain integer.
    ToFloat,
    /// Builds an object from its words, in the room that `reserve` made. An object that only exits need
    /// is *virtual*: they build it themselves, if its `weight` in words is low.
    Allocate {
        tag: u8,
        weight: u8,
        reserve: Value,
    },
    /// Takes this many words from the heap, or exits.
    Reserve(u32),

    /// Takes the base, then the value.
    Store(Access, i32),
    /// Adds or subtracts, or exits on overflow. Here and below, the number is the feedback to leave.
    Checked(Alu, u8),
    /// Exits unless the test holds.
    Guard(Test, u8),
    /// Exits unless the stack has room for this unit's frame.
    CheckFrame,
    /// Spends a reduction or exits, and perhaps makes sure that a callee will have stack.
    Poll {
        stack: bool,
    },
    /// Calls Rust. Nothing moves, and nothing looks at the stack.
    Helper {
        address: u32,
        allocates: bool,
    },
    Call(Target),

    // One of the rest ends each block.
    Jump,
    /// Spends a reduction and jumps back to a loop's head, or exits from there.
    Loop,
    /// Takes the first edge if the test holds.
    Branch(Test),
    /// Takes a byte offset into a table of 32-bit entries. `Graph::tables` says which edge each is.
    Switch(Span),
    Return,
    TailCall(Target),
    Exit(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A term that the collector must see.
    Pointer,
    /// An immediate, or not a term.
    Word,
    Float,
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

/// What the emulator would hold at a site.
#[derive(Clone, Copy, Debug)]
pub struct State {
    /// An index in the unit's sources.
    pub source: u8,
    pub site: u32,
    /// The site that gets the feedback. It is later than `site` if the emulator must repeat some work.
    pub blamed: u32,
    /// The function has made a tail call to a BIF, and is left only for stack traces to show.
    pub is_finished: bool,
    pub live: RegisterSet,
    /// The live registers, then all Y registers.
    pub values: Span,
    /// The caller, if this function is inlined.
    pub parent: Option<StateId>,
}

/// The most that a path does between two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    Inline,
    Helper,
    Call,
}

#[derive(Clone, Copy, Debug)]
pub struct LoopHead {
    pub state: StateId,
    /// That of the lightest way round.
    pub effort: Effort,
    /// Nodes just before the loop that may become the constants that it holds.
    pub spares: Span,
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
    pub loop_head: Option<LoopHead>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Edge {
    pub target: u32,
    /// One for each of the target's phis.
    pub arguments: Span,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    pub blocks: Vec<Block>,
    pub edges: Vec<Edge>,
    pub states: Vec<State>,
    pub values: Vec<Value>,
    pub tables: Vec<u32>,
}

impl Graph {
    pub fn with_capacity(nodes: usize) -> Graph {
        Graph {
            nodes: Vec::with_capacity(nodes),
            blocks: Vec::with_capacity(nodes / 4),
            edges: Vec::with_capacity(nodes / 4),
            states: Vec::with_capacity(nodes / 4),
            values: Vec::with_capacity(2 * nodes),
            tables: Vec::new(),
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

    #[inline]
    pub fn constant(&self, value: Value) -> Option<u64> {
        if let Op::Constant(word) = self.node(value).op { Some(word) } else { None }
    }

    #[inline]
    pub fn needs_place(&self, value: Value) -> bool {
        !matches!(self.node(value).op, Op::Constant(_) | Op::Catch { .. } | Op::Pinned(_))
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

    /// Pairs each phi of an edge's target with its value on that edge.
    #[inline]
    pub fn phis(&self, edge: &Edge) -> impl Iterator<Item = (Value, Value)> {
        self.blocks[edge.target as usize].nodes.values().zip(self.list(edge.arguments).iter().copied())
    }
}

/// The members of a set, lowest first. SPARC cannot count zeros, and these sets are dense.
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
