//! Printing a graph. Values and frame states are numbered in the order in which they appear.

use super::operations::{print_constant, print_op};
use super::{HEADING, Plan};
use crate::analysis::Analysis;
use crate::graph::*;
use crate::name::Names;
use alloc::string::String;
use alloc::{format, vec, vec::Vec};
use bitvec::vec::BitVec;
use core::fmt::{self, Formatter};

pub struct Listing<'a> {
    pub graph: &'a Graph,
    pub names: &'a dyn Names,
    /// With it, dead nodes are left out and virtual objects are marked.
    pub analysis: Option<&'a Analysis>,
}

struct Printer<'a> {
    listing: &'a Listing<'a>,
    is_shown: BitVec,
    value_numbers: Vec<Option<u32>>,
    state_numbers: Vec<Option<u32>>,
    state_count: u32,
}

impl fmt::Display for Listing<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Listing { graph, names, .. } = *self;
        let Signature { arity, free_count, x_count, heap_need } = graph.signature;
        writeln!(f, "{HEADING}\nunit arity {arity} free {free_count} x {x_count} heap {heap_need}")?;
        graph.functions.iter().try_for_each(|&it| writeln!(f, "function {}", names.function_name(it)))?;
        graph.inner_entry.map_or(Ok(()), |block| writeln!(f, "inner b{block}"))?;
        graph.plans.iter().try_for_each(|plan| Plan(plan).fmt(f))?;
        for keys in &graph.sorted {
            writeln!(
                f,
                "sorted {}",
                Vec::from_iter(keys.iter().map(|&key| print_constant(key, names))).join(" ")
            )?;
        }
        let mut printer = Printer::new(self);
        (0..graph.blocks.len()).try_for_each(|index| printer.block(f, index))
    }
}

impl Listing<'_> {
    fn is_needed(&self, value: Value) -> bool {
        self.graph.needs_place(value)
            && self.analysis.is_none_or(|analysis| analysis.is_needed[value.index()])
    }

    /// The needed nodes, and the virtual objects in their states.
    fn shown_nodes(&self) -> BitVec {
        let graph = self.graph;
        let nodes = Span::new(0, graph.nodes.len()).values();
        let mut is_shown = BitVec::from_iter(nodes.map(|value| self.is_needed(value)));
        let of_loops = graph.blocks.iter().filter_map(|block| Some(block.loop_header?.state));
        let states = is_shown.iter_ones().filter_map(|index| graph.nodes[index].state).chain(of_loops);
        let mut lists =
            Vec::from_iter(states.flat_map(|state| graph.frames(state)).map(|state| state.values));
        while let Some(list) = lists.pop() {
            for &value in graph.list(list) {
                if graph.needs_place(value) && !is_shown.replace(value.index(), true) {
                    lists.push(graph.node(value).inputs);
                }
            }
        }
        is_shown.set(Value::RETURN_ADDRESS.index(), false);
        is_shown
    }
}

impl<'a> Printer<'a> {
    fn new(listing: &'a Listing<'a>) -> Printer<'a> {
        let (graph, is_shown) = (listing.graph, listing.shown_nodes());
        let mut value_numbers = vec![None; graph.nodes.len()];
        let with_results = is_shown.iter_ones().filter(|&index| graph.nodes[index].op.has_result());
        with_results.zip(0..).for_each(|(index, number)| value_numbers[index] = Some(number));
        Printer {
            listing,
            is_shown,
            value_numbers,
            state_numbers: vec![None; graph.states.len()],
            state_count: 0,
        }
    }

    fn name(&self, value: Value) -> Option<String> {
        self.value_numbers[value.index()].map(|number| format!("v{number}"))
    }

    fn op(&self, value: Value) -> String {
        let Listing { graph, names, .. } = *self.listing;
        let reserve = |reserve| self.name(reserve).filter(|_| self.listing.is_needed(value));
        print_op(graph.node(value).op, graph, names, reserve)
    }

    /// A constant is written where it is used.
    fn operand(&self, value: Value) -> String {
        self.name(value).unwrap_or_else(|| self.op(value))
    }

    /// Defines a state, unless that has been done, and gives its number. Recurses as deep as inlining goes.
    fn state(&mut self, f: &mut Formatter<'_>, id: StateId) -> Result<u32, fmt::Error> {
        if let Some(number) = self.state_numbers[id.0 as usize] {
            return Ok(number);
        }
        let graph = self.listing.graph;
        let state = &graph.states[id.0 as usize];
        let caller = state.parent.map(|parent| self.state(f, parent)).transpose()?;
        let number = *self.state_numbers[id.0 as usize].insert(self.state_count);
        self.state_count += 1;

        write!(f, "    s{number} = f{}@{}", state.source, state.site)?;
        if state.feedback_site != state.site {
            write!(f, " feedback={}", state.feedback_site)?;
        }
        if state.is_finished {
            write!(f, " finished")?;
        }
        if state.lands {
            write!(f, " lands")?;
        }
        caller.map_or(Ok(()), |caller| write!(f, " caller=s{caller}"))?;
        let (registers, ys) = graph.list(state.values).split_at(members(state.live).count());
        for (index, &value) in members(state.live).zip(registers) {
            match index.checked_sub(FIRST_FLOAT) {
                Some(float) => write!(f, " fr{float}={}", self.operand(value)),
                None => write!(f, " x{index}={}", self.operand(value)),
            }?;
        }
        (0..ys.len()).rev().zip(ys).try_for_each(|(index, &y)| write!(f, " y{index}={}", self.operand(y)))?;
        writeln!(f).map(|()| number)
    }

    fn block(&mut self, f: &mut Formatter<'_>, index: usize) -> fmt::Result {
        let graph = self.listing.graph;
        let block = &graph.blocks[index];
        writeln!(f, "b{index}: weight {}{}", block.weight, if block.is_cold { " cold" } else { "" })?;
        let mut header = block.loop_header;
        for value in block.nodes.values() {
            if !self.is_shown[value.index()] {
                continue;
            }
            // A header's state names its phis, so it follows them.
            if let Some(header) = header.take_if(|_| graph.node(value).op != Op::Phi) {
                let state = self.state(f, header.state)?;
                writeln!(f, "    header({}) s{state}", header.calls)?;
            }
            self.node(f, value)?;
        }
        for edge in &graph.edges[block.edges.range()] {
            write!(f, "      -> b{}", edge.target)?;
            for (_, argument) in graph.phis(edge).filter(|(phi, _)| self.is_shown[phi.index()]) {
                write!(f, " {}", self.operand(argument))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }

    fn node(&mut self, f: &mut Formatter<'_>, value: Value) -> fmt::Result {
        let graph = self.listing.graph;
        let node = graph.node(value);
        let state = node.state.map(|state| self.state(f, state)).transpose()?;
        write!(f, "    ")?;
        self.name(value).map_or(Ok(()), |name| write!(f, "{name}:{} = ", node.class))?;
        write!(f, "{}", self.op(value))?;
        graph.inputs(value).iter().try_for_each(|&input| write!(f, " {}", self.operand(input)))?;
        state.map_or(Ok(()), |state| write!(f, " s{state}"))?;
        writeln!(f)
    }
}
