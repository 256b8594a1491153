//! Dead code elimination, escape analysis and liveness: finds the nodes that are needed, what each one reads,
//! and what is live on entry to each block.

use crate::cost::{Meter, Spend};
use crate::graph::{Graph, Op, Span, StateId, Value};
use crate::{TooLarge, cost};
use alloc::{vec, vec::Vec};

/// Exits build objects of up to this many words themselves.
pub const LARGEST_VIRTUAL: u8 = 32;

pub struct Analysis {
    /// An allocation that is not needed is virtual.
    pub is_needed: Vec<bool>,
    /// For each node and for each block, its part of `reads`.
    read_spans: Vec<Span>,
    block_reads: Vec<Span>,
    reads: Vec<Value>,
    /// For each block, its part of `live`.
    live_spans: Vec<Span>,
    live: Vec<Value>,
}

impl Analysis {
    /// The values that must be in a register or slot when a node runs: its inputs, those of its state, and
    /// for the last node of a block, those of the phis that it leads to.
    #[inline]
    pub fn reads(&self, node: Value) -> &[Value] {
        &self.reads[self.read_spans[node.index()].range()]
    }

    /// Leaves out the block's own phis.
    #[inline]
    pub fn live_in(&self, block: u32) -> &[Value] {
        &self.live[self.live_spans[block as usize].range()]
    }
}

pub fn needed_nodes(spend: Spend, graph: &Graph) -> Result<Vec<bool>, TooLarge> {
    Marker::run(spend, graph)
}

/// Also gives each `Reserve` its size.
pub fn analyse(spend: Spend, graph: &mut Graph) -> Result<Analysis, TooLarge> {
    let is_needed = needed_nodes(spend, graph)?;
    for index in (0..graph.nodes.len()).filter(|&index| is_needed[index]) {
        let node = graph.nodes[index];
        // A `Reserve` comes before its allocations.
        if let Op::Reserve(_) = node.op {
            graph.nodes[index].op = Op::Reserve(0);
        } else if let Op::Allocate { reserve, .. } = node.op
            && let Op::Reserve(words) = &mut graph.nodes[reserve.index()].op
        {
            *words += node.inputs.range().len() as u32;
        }
    }
    let mut analysis = Analysis {
        is_needed,
        read_spans: vec![Span::default(); graph.nodes.len()],
        block_reads: Vec::with_capacity(graph.blocks.len()),
        reads: Vec::with_capacity(2 * graph.values.len()),
        live_spans: vec![Span::default(); graph.blocks.len()],
        live: Vec::with_capacity(8 * graph.blocks.len()),
    };
    analysis.list_reads(spend, graph)?;
    analysis.find_live_values(spend, graph)?;
    Ok(analysis)
}

struct Marker<'a> {
    graph: &'a Graph,
    is_needed: Vec<bool>,
    is_state_seen: Vec<bool>,
    pending: Vec<Value>,
}

impl Marker<'_> {
    fn run(spend: Spend, graph: &Graph) -> Result<Vec<bool>, TooLarge> {
        let mut marker = Marker {
            graph,
            is_needed: vec![false; graph.nodes.len()],
            is_state_seen: vec![false; graph.states.len()],
            pending: Vec::with_capacity(graph.nodes.len()),
        };
        let mut meter = Meter::new(spend);
        for (index, node) in graph.nodes.iter().enumerate() {
            meter.add(cost::ITEM)?;
            if !node.op.is_pure() {
                marker.need(Value(index as u32));
            }
        }
        graph
            .blocks
            .iter()
            .filter_map(|block| block.loop_header)
            .for_each(|head| marker.need_state(head.state));
        graph.inner_phis().for_each(|phi| marker.need(phi));
        while !marker.pending.is_empty() {
            while let Some(value) = marker.pending.pop() {
                let state_size = graph
                    .node(value)
                    .state
                    .map_or(0, |state| graph.states[state.0 as usize].values.range().len());
                meter.add(cost::VISITING_NODE + state_size * cost::ITEM)?;
                marker.follow(value);
            }
            meter.add(graph.edges.len() * cost::ITEM)?;
            for (phi, argument) in graph.edges.iter().flat_map(|edge| graph.phis(edge)) {
                if marker.is_needed[phi.index()] {
                    marker.need(argument);
                }
            }
        }
        Ok(marker.is_needed)
    }

    #[inline]
    fn need(&mut self, value: Value) {
        if !self.is_needed[value.index()] && self.graph.needs_place(value) {
            self.is_needed[value.index()] = true;
            self.pending.push(value);
        }
    }

    #[inline]
    fn follow(&mut self, value: Value) {
        let node = self.graph.node(value);
        self.graph.list(node.inputs).iter().for_each(|&input| self.need(input));
        if let Op::Allocate { reserve, .. } = node.op {
            self.need(reserve);
        }
        if let Some(state) = node.state {
            self.need_state(state);
        }
    }

    fn need_state(&mut self, state: StateId) {
        let mut next = Some(state);
        while let Some(StateId(index)) = next
            && !core::mem::replace(&mut self.is_state_seen[index as usize], true)
        {
            let state = &self.graph.states[index as usize];
            self.need_for_exit(state.values);
            next = state.parent;
        }
    }

    /// The size of a virtual object bounds the recursion.
    fn need_for_exit(&mut self, values: Span) {
        for &value in self.graph.list(values) {
            let node = self.graph.node(value);
            match node.op {
                Op::Allocate { size: ..=LARGEST_VIRTUAL, .. } => self.need_for_exit(node.inputs),
                _ => self.need(value),
            }
        }
    }
}

impl Analysis {
    fn list_reads(&mut self, spend: Spend, graph: &Graph) -> Result<(), TooLarge> {
        let mut meter = Meter::new(spend);
        for block in &graph.blocks {
            let first = self.reads.len();
            for value in block.nodes.values() {
                if !self.is_needed[value.index()] {
                    continue;
                }
                let (node, start) = (graph.node(value), self.reads.len());
                self.read(graph, node.inputs);
                if let Some(state) = node.state {
                    self.read_state(graph, state);
                }
                if value.0 + 1 == block.nodes.end {
                    for edge in &graph.edges[block.edges.range()] {
                        for (phi, argument) in graph.phis(edge) {
                            if self.is_needed[phi.index()] && self.is_needed[argument.index()] {
                                self.reads.push(argument);
                            }
                        }
                    }
                }
                self.read_spans[value.index()] = Span::new(start, self.reads.len());
                meter.add(cost::VISITING_NODE + (self.reads.len() - start) * 2 * cost::ITEM)?;
            }
            self.block_reads.push(Span::new(first, self.reads.len()));
        }
        Ok(())
    }

    fn read_state(&mut self, graph: &Graph, state: StateId) {
        self.reads.push(Value::RETURN_ADDRESS);
        graph.frames(state).for_each(|frame| self.read(graph, frame.values));
    }

    fn read(&mut self, graph: &Graph, values: Span) {
        for &value in graph.list(values) {
            if self.is_needed[value.index()] {
                self.reads.push(value);
            } else if graph.needs_place(value) {
                self.read(graph, graph.node(value).inputs);
            }
        }
    }

    fn find_live_values(&mut self, spend: Spend, graph: &Graph) -> Result<(), TooLarge> {
        let mut meter = Meter::new(spend);
        // For each value, the last visit to a block that listed it.
        let mut listed_in = vec![0u32; graph.nodes.len()];
        let (mut visit, mut live) = (0, Vec::with_capacity(64));
        for pass in 0.. {
            let mut heads_grew = false;
            for (index, block) in graph.blocks.iter().enumerate().rev() {
                visit += 1;
                live.clear();
                let mut add = |values: &[Value]| {
                    for &value in values {
                        if listed_in[value.index()] != visit && !block.nodes.range().contains(&value.index())
                        {
                            listed_in[value.index()] = visit;
                            live.push(value);
                        }
                    }
                };
                let reads = match (pass, block.loop_header) {
                    (0, Some(head)) => {
                        let start = self.reads.len();
                        self.read_state(graph, head.state);
                        add(&self.reads[start..]);
                        &self.reads[self.block_reads[index].range()]
                    }
                    (0, None) => &self.reads[self.block_reads[index].range()],
                    _ => self.live_in(index as u32),
                };
                add(reads);
                let seen = reads.len();
                graph.edges[block.edges.range()].iter().for_each(|edge| add(self.live_in(edge.target)));
                meter.add(
                    2 * cost::VISITING_NODE
                        + (seen + (1 + block.edges.range().len()) * live.len()) * cost::ITEM,
                )?;
                if live.len() != self.live_in(index as u32).len() {
                    heads_grew |= block.loop_header.is_some();
                    self.live_spans[index] = Span::new(self.live.len(), self.live.len() + live.len());
                    live.iter().for_each(|&value| self.live.push(value));
                }
            }
            if !heads_grew {
                break;
            }
        }
        Ok(())
    }
}
