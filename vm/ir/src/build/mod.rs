//! Turns BEAM code into an SSA graph, by abstract interpretation over types.
//!
//! One forward walk does the work of several passes: it follows registers, folds what it can, drops tests
//! whose answer it knows, and walks into callees. Whatever is rare becomes an exit to the emulator.
//!
//! A loop is first built optimistically, as if nothing in it changed. Each back edge records what did, and the
//! walk is repeated until a fixed point.

mod agreement;
mod arithmetic;
mod bifs;
mod bit_syntax;
mod calls;
mod conditions;
mod construction;
mod dynamic_calls;
mod exceptions;
mod floats;
mod flow;
mod instructions;
mod loops;
mod native_records;
mod nodes;
mod receive;
mod select;
mod shapes;
mod terms;
mod type_tests;

use crate::cost::{self, Spend};
use crate::facts::Facts;
use crate::graph::*;
use crate::nests::{self, Preheader};
use crate::source::Source;
use crate::types::Type;
use crate::{Constant, Entry, Field, FunctionId, Program, TooLarge};
use alloc::rc::Rc;
use alloc::vec::Vec;
use flow::{Incoming, Join, Pending};
use loops::{Assumptions, LoopCandidate};
use sunbeam_beam::{Body, Opcode, Operand, Site};
use sunbeam_term::Term;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether to assume what the feedback has not yet contradicted.
    pub speculate: bool,
    pub inline: bool,
    /// Whether to compile only the paths and callees that were recorded.
    pub trace: bool,
    /// Whether frequencies decide the order of tests, and multiples of a loop's counter become additions.
    /// Objects are also unboxed across loops and the returns of inlined callees.
    pub coagulate: bool,
    /// Whether a unit may have an [inner entry](Graph::inner_entry).
    pub agree: bool,
}

/// The path being built goes no further.
struct Ended;
type Flow<T = ()> = Result<T, Ended>;

const MAX_NODES: usize = 60_000;
/// After this many walks, loops assume nothing.
const OPTIMISTIC_WALKS: usize = 5;

/// One copy of a function in the graph: the unit's own, or an inlined one.
struct Instance {
    source: u8,
    /// The state of the function that it returns to, and where its results go. The unit's own has none.
    caller: Option<(StateId, Join)>,
    /// Whether the instance before it made a tail call to it.
    is_tail_called: bool,
    /// A hash of the chain of calls that leads here, which is the same on every walk.
    key: u64,
    /// The weight of its entry block.
    weight: u32,
    /// The labels that have been jumped to and not yet built.
    pending: Vec<Pending>,
    /// The site after a test that constant results have been threaded through.
    after_threaded_test: Site,
    heads: Vec<LoopCandidate>,
}

/// What is known on the path being built, apart from types.
#[derive(Clone, Copy)]
struct Path {
    has_polled: bool,
    /// Since the last loop's header.
    calls: Calls,
    is_cold: bool,
    /// See [`Block::weight`].
    weight: u32,
    /// The header that was last loaded, with its term, so that it is not loaded again.
    header: Option<(Value, Value)>,
    /// The same for a match context and its position.
    position: Option<(Value, Value)>,
}

impl Path {
    /// After a call, and at a loop's header.
    fn forget_loads(&mut self) {
        (self.header, self.position) = (None, None);
    }
}

struct Builder<'a> {
    program: &'a mut dyn Program,
    spend: Spend<'a>,
    options: Options,
    sources: &'a mut Vec<Rc<Source>>,
    assumptions: &'a mut Assumptions,
    graph: Graph,
    facts: Facts,
    /// For each join, the index in `incoming` of the last edge that has reached it.
    joins: Vec<Option<u32>>,
    incoming: Vec<Incoming>,
    instances: Vec<Instance>,
    /// How many more instructions may be inlined.
    budget: usize,
    /// The funs that the unit makes.
    funs: Vec<(Value, Entry)>,
    /// Whether any `try` or `catch` has been met.
    has_catches: bool,
    is_too_large: bool,
    /// How many list elements have been searched, for the estimate of work.
    searched: usize,
    /// The work that `spend` has been told of.
    reported: usize,

    source: Rc<Source>,
    site: Site,
    /// X and float registers, numbered as in a `RegisterSet`.
    registers: [Value; RegisterSet::BITS as usize],
    ys: Vec<Value>,
    path: Path,
    /// The state before the current instruction, once something has asked for it.
    state: Option<StateId>,
    /// The edge into the current block, while that is empty and has no other.
    sole_edge: Option<u32>,
    /// The `Reserve` that the next allocation can share, and how many words it has been asked for.
    reserve: Option<(Value, usize)>,
    floats: floats::Run,
    evidence: agreement::Evidence,
    preheaders: Vec<Preheader>,
    /// The unboxed variables of loops, as they were put together at the headers.
    reboxed: Vec<Value>,
}

/// Gives `on_source` the BEAM code of each function in the graph.
pub fn build(
    program: &mut dyn Program,
    spend: Spend,
    function: FunctionId,
    mut options: Options,
    on_source: &mut dyn FnMut(&Body),
) -> Result<Graph, TooLarge> {
    let counts = program.block_counts(function);
    let root = Rc::new(Source::read(program, spend, function, counts)?);
    let mut sources = alloc::vec![root.clone()];
    let mut assumptions = Assumptions::default();
    let mut walk = 1;
    while walk < 2 * OPTIMISTIC_WALKS {
        if walk > OPTIMISTIC_WALKS {
            (assumptions.are_pessimistic, options.inline) = (true, false);
        }
        let mut builder = Builder::new(program, spend, options, &mut sources, &mut assumptions);
        builder.build_unit();
        builder.report_work();
        let has_new_agreement = !builder.is_too_large && builder.reconsider_agreement();
        let Builder { mut graph, is_too_large, preheaders, .. } = builder;
        if is_too_large {
            break;
        } else if has_new_agreement {
            assumptions.forget_types();
        } else if core::mem::take(&mut assumptions.were_wrong) {
            walk += 1;
        } else {
            nests::optimise(spend, &mut graph, &preheaders)?;
            graph.functions = sources.iter().map(|source| source.function).collect();
            graph.signature = Signature {
                arity: root.info.arity,
                free_count: root.info.free_count,
                x_count: sources.iter().map(|source| source.x_count).max().unwrap_or(0),
                heap_need: sources.iter().map(|source| source.heap_need).max().unwrap_or(0),
            };
            sources.iter().for_each(|source| on_source(&source.body));
            return Ok(graph);
        }
    }
    Err(TooLarge)
}

impl<'a> Builder<'a> {
    fn new(
        program: &'a mut dyn Program,
        spend: Spend<'a>,
        options: Options,
        sources: &'a mut Vec<Rc<Source>>,
        assumptions: &'a mut Assumptions,
    ) -> Self {
        let source = sources[0].clone();
        let expected = (128 + 6 * source.counts.executed_size().unwrap_or(source.info.size)).min(MAX_NODES);

        Builder {
            program,
            spend,
            options,
            sources,
            assumptions,
            graph: Graph::with_capacity(expected),
            facts: Facts::with_capacity(expected),
            joins: Vec::with_capacity(expected / 4),
            incoming: Vec::with_capacity(expected / 4),
            instances: Vec::new(),
            budget: calls::INLINING_BUDGET,
            funs: Vec::new(),
            has_catches: false,
            is_too_large: false,
            searched: 0,
            reported: 0,
            site: source.body.entry_site(),
            source,
            registers: [Value::NIL; _],
            ys: Vec::with_capacity(16),
            path: Path {
                has_polled: false,
                calls: Calls::None,
                is_cold: false,
                weight: UNIT_WEIGHT,
                header: None,
                position: None,
            },
            state: None,
            sole_edge: None,
            reserve: None,
            floats: floats::Run::default(),
            evidence: agreement::Evidence::default(),
            preheaders: Vec::new(),
            reboxed: Vec::new(),
        }
    }

    fn build_unit(&mut self) {
        self.start_block();
        self.term(Term::NIL);
        self.raw(Op::Vm, &[]);
        self.raw(Op::Process, &[]);
        self.raw(Op::ReturnAddress, &[]);
        for index in 0..self.source.info.arity {
            self.registers[index] = match index {
                ..DIRECT_ARGUMENTS => self.typed(Op::Argument(index as u8), &[], Type::ANY),
                _ => self.typed(Op::LoadField(Field::XRegisters, index as u16), &[Value::VM], Type::ANY),
            };
        }
        self.instances.push(Instance::new(0, None, false, 0));
        match self.open_inner_entry() {
            Ok(()) => self.build_instance(),
            Err(Ended) => self.is_too_large = true,
        }
    }

    /// Is called wherever work can pile up. Erlang code may run meanwhile, and change the feedback.
    fn report_work(&mut self) {
        let items = self.graph.values.len() + 2 * self.facts.toggles + self.searched;
        let work = self.graph.nodes.len() * cost::BUILDING_NODE + items * cost::ITEM;
        if work >= self.reported + cost::LEAST_REPORTED {
            self.is_too_large |= (self.spend)(work - self.reported).is_err();
            self.reported = work;
        }
    }

    fn note_items(&mut self, count: usize) {
        self.searched += count;
        self.report_work();
    }

    fn instance(&mut self) -> &mut Instance {
        self.instances.last_mut().expect("the unit's own instance is never popped")
    }

    /// Builds all of the newest instance, whose arguments are in the X registers.
    fn build_instance(&mut self) {
        let entry = self.source.body.entry_site();
        self.ys.clear();
        self.go_to(entry);
        self.instance().weight = self.path.weight.saturating_mul(self.source.iterations);
        self.open_loop(loops::FUNCTION_HEAD);
        let weight = self.instance().weight;
        self.set_weight(weight);
        let Err(Ended) = self.run(entry);
        while let Some(site) = self.open_next_label() {
            let Err(Ended) = self.run(site);
        }
    }

    fn go_to(&mut self, site: Site) {
        (self.site, self.state) = (site, None);
    }

    /// Builds from `start` until the path ends.
    fn run(&mut self, start: Site) -> Flow<core::convert::Infallible> {
        let source = self.source.clone();
        for site in start..source.body.sites().end {
            self.go_to(site);
            let (opcode, operands) = source.body.instruction(site);
            if !floats::extends_run(opcode, operands) {
                self.end_float_run();
            }
            self.report_work();
            if self.is_too_large || self.graph.nodes.len() > MAX_NODES {
                return self.give_up();
            } else if site != start && self.is_jump_target(site, opcode) {
                return self.jump_to_site(site);
            } else if source.counts.count(site).is_some() {
                self.enter_recorded_block()?;
            }
            if opcode != Opcode::Label {
                self.instruction(opcode, operands)?;
            } else if source.receive_loops.contains(&site) {
                self.open_loop(site);
            }
        }
        self.give_up()
    }

    fn enter_recorded_block(&mut self) -> Flow {
        if self.is_left_out(self.site) {
            return self.go(flow::Fail::Exit(crate::feedback::UNRECORDED));
        }
        let weight = self.weight_of(self.site).unwrap_or(self.path.weight);
        self.set_weight(weight);
        Ok(())
    }

    fn is_left_out(&self, site: Site) -> bool {
        self.options.trace && self.source.is_worth_leaving_out(site)
    }

    fn weight_of(&self, site: Site) -> Option<u32> {
        self.source.counts.share(site, self.instances.last()?.weight)
    }

    fn set_weight(&mut self, weight: u32) {
        self.path.weight = weight;
        self.graph.blocks.last_mut().expect("a block is open").weight = weight;
    }

    /// Whether other paths have jumped here. Only labels and threaded jumps have targets.
    fn is_jump_target(&mut self, site: Site, opcode: Opcode) -> bool {
        (opcode == Opcode::Label || site == self.instance().after_threaded_test)
            && self.search_pending().iter().any(|pending| pending.site == site)
    }

    fn search_pending(&mut self) -> &mut Vec<Pending> {
        self.searched += self.instance().pending.len();
        &mut self.instance().pending
    }

    fn give_up<T>(&mut self) -> Flow<T> {
        self.is_too_large = true;
        Err(Ended)
    }

    /// The value of a source operand, with its type hint applied.
    fn read(&mut self, operand: Operand) -> Value {
        let (value, hint) = match operand {
            Operand::X(index, hint) => (self.registers[index as usize], hint),
            Operand::Y(index, hint) => (*self.y(index), hint),
            Operand::Float(index) => return self.registers[FIRST_FLOAT + index as usize],
            Operand::Nil => return Value::NIL,
            _ => {
                let constant = self.constant_of(operand);
                return self.constant(constant);
            }
        };
        if hint != 0 {
            let hint = self.program.type_hint(self.source.function, hint);
            self.facts.learn(value, Type::of_hint(hint));
        }
        value
    }

    fn read_all(&mut self, operands: &[Operand]) -> Vec<Value> {
        operands.iter().map(|&operand| self.read(operand)).collect()
    }

    #[inline(always)]
    fn constant_of(&mut self, operand: Operand) -> (Constant, Type) {
        let constant = self.program.constant(self.source.function, &self.source.body, operand);
        self.is_too_large |= constant.is_none();
        constant.unwrap_or((Constant::Word(Term::NIL.raw()), Type::of(crate::types::NIL)))
    }

    /// An instruction must write only after its last chance to exit or fail.
    fn write(&mut self, operand: Operand, value: Value) {
        match operand {
            Operand::Y(index, _) => *self.y(index) = value,
            Operand::Float(index) => self.registers[FIRST_FLOAT + index as usize] = value,
            _ => self.registers[operand.index()] = value,
        }
    }

    /// Y registers are kept with `y0` last, so that `trim` is a truncation.
    fn y(&mut self, index: u32) -> &mut Value {
        match self.ys.len().checked_sub(index as usize + 1) {
            Some(position) => &mut self.ys[position],
            None => {
                self.is_too_large = true;
                &mut self.registers[0]
            }
        }
    }

    /// The live registers and the Y registers.
    fn snapshot(&mut self, live: RegisterSet) -> Span {
        let start = self.graph.values.len();
        members(live).for_each(|index| self.graph.values.push(self.registers[index]));
        self.ys.iter().for_each(|&value| self.graph.values.push(value));
        Span::new(start, self.graph.values.len())
    }

    fn restore(&mut self, live: RegisterSet, snapshot: Span) {
        let mut values = self.graph.list(snapshot).iter().copied();
        members(live).zip(&mut values).for_each(|(index, value)| self.registers[index] = value);
        self.ys.clear();
        self.ys.extend(values);
    }

    fn add_state(&mut self, state: State) -> StateId {
        self.graph.states.push(state);
        StateId(self.graph.states.len() as u32 - 1)
    }

    fn state_at(&mut self, site: Site, live: RegisterSet) -> StateId {
        let values = self.snapshot(live);
        let Instance { source, caller, .. } = *self.instance();
        let parent = caller.map(|(state, _)| state);
        self.add_state(State {
            source,
            site: site as u32,
            feedback_site: self.site as u32,
            is_finished: false,
            lands: false,
            live,
            values,
            parent,
        })
    }

    /// The state in which the emulator would run the current instruction.
    fn state(&mut self) -> StateId {
        let state = self.state.unwrap_or_else(|| match self.floats.start {
            Some(start) => self
                .add_state(State { feedback_site: self.site as u32, ..self.graph.states[start.0 as usize] }),
            None => self.state_at(self.site, self.source.live[self.site]),
        });
        *self.state.insert(state)
    }

    /// Whether the current site's feedback has none of these bits.
    fn may_speculate(&self, against: u8) -> bool {
        self.options.speculate && !self.has_feedback(against)
    }

    fn has_feedback(&self, bits: u8) -> bool {
        self.program.feedback(self.source.function, self.site) & bits != 0
    }
}

impl Instance {
    fn new(source: u8, caller: Option<(StateId, Join)>, is_tail_called: bool, key: u64) -> Instance {
        Instance {
            source,
            caller,
            is_tail_called,
            key,
            weight: 0,
            pending: Vec::new(),
            after_threaded_test: 0,
            heads: Vec::new(),
        }
    }
}
