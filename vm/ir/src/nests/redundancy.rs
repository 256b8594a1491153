//! Value numbering: drops each value that a dominating node has computed, and each guard that is known to hold.
//! A callee that has been inlined often repeats its caller's tests.

use super::{Loop, targets};
use crate::TooLarge;
use crate::cost::{self, Spend};
use crate::graph::*;
use alloc::{vec, vec::Vec};

/// Only so many of the latest are remembered. An older value would cost a register for longer than it is worth.
const REMEMBERED: usize = 32;

/// A node that has run, or a test that holds, with all that is known before it.
#[derive(Clone, Copy)]
struct Known {
    node: Value,
    holds: Option<Test>,
    earlier: Option<u32>,
}

struct Numbering<'a> {
    graph: &'a mut Graph,
    known: Vec<Known>,
    /// The earlier value that each one repeats, or else itself.
    originals: Vec<Value>,
}

pub fn eliminate(
    spend: Spend,
    graph: &mut Graph,
    loops: &[Loop],
    dominators: &[usize],
) -> Result<(), TooLarge> {
    let mut entries = vec![0u32; graph.blocks.len()];
    graph.edges.iter().for_each(|edge| entries[edge.target as usize] += 1);
    let (mut at_end, mut is_done) = (vec![None; graph.blocks.len()], vec![false; graph.blocks.len()]);
    let originals = Span::new(0, graph.nodes.len()).values().collect();
    let mut numbering = Numbering { graph, known: Vec::new(), originals };
    // An outer loop comes first, and covers those in it.
    for (nest, &block) in loops.iter().flat_map(|nest| nest.blocks.iter().map(move |block| (nest, block))) {
        if core::mem::replace(&mut is_done[block], true) {
            continue;
        }
        let (nodes, above) = (numbering.graph.blocks[block].nodes, dominators[block]);
        let mut latest = if block == nest.preheader.header { None } else { at_end[above] };
        let branch = Value(numbering.graph.blocks[above].nodes.end - 1);
        if let (Op::Branch(test), 1) = (numbering.graph.node(branch).op, entries[block]) {
            let holds = if targets(numbering.graph, above).next() == Some(block) { test } else { !test };
            latest = numbering.add(branch, Some(holds), latest);
        }
        spend(nodes.range().len() * 2 * cost::VISITING_NODE)?;
        at_end[block] = nodes.values().fold(latest, |latest, node| numbering.visit(nest, node, latest));
    }
    let Numbering { graph, originals, .. } = numbering;
    // The builder leaves lists behind that name nodes which it has taken back.
    graph.values.iter_mut().for_each(|value| *value = *originals.get(value.index()).unwrap_or(value));
    spend(graph.values.len() * cost::ITEM)
}

impl Numbering<'_> {
    fn add(&mut self, node: Value, holds: Option<Test>, earlier: Option<u32>) -> Option<u32> {
        self.known.push(Known { node, holds, earlier });
        Some(self.known.len() as u32 - 1)
    }

    fn recent(&self, latest: Option<u32>) -> impl Iterator<Item = &Known> + Clone {
        let get = |index: u32| &self.known[index as usize];
        core::iter::successors(latest.map(get), move |known| known.earlier.map(get)).take(REMEMBERED)
    }

    fn same(&self, a: Value, b: Value) -> bool {
        self.graph.same(self.originals[a.index()], self.originals[b.index()])
    }

    fn has_inputs(&self, node: Value, inputs: &[Value]) -> bool {
        self.graph.inputs(node).iter().zip(inputs).all(|(&a, &b)| self.same(a, b))
    }

    fn visit(&mut self, nest: &Loop, value: Value, latest: Option<u32>) -> Option<u32> {
        let (Node { op, class, .. }, inputs) = (*self.graph.node(value), self.graph.inputs(value));
        match op {
            Op::Guard(test, _) if self.is_implied(test, [inputs[0], inputs[1]], latest) => {}
            Op::Guard(test, _) => return self.add(value, Some(test), latest),
            _ if nest.is_function_of_inputs(op) => {
                let is_alike = |node: &Node| node.op == op && node.class == class;
                let repeated =
                    |it: &&Known| is_alike(self.graph.node(it.node)) && self.has_inputs(it.node, inputs);
                let Some(original) = self.recent(latest).find(repeated).map(|it| it.node) else {
                    return self.add(value, None, latest);
                };
                self.originals[value.index()] = original;
            }
            _ => return latest,
        }
        // A constant is no instruction.
        self.graph.nodes[value.index()] =
            Node { op: Op::Constant(0), class, inputs: Span::default(), state: None };
        latest
    }

    fn is_implied(&self, test: Test, [a, b]: [Value; 2], latest: Option<u32>) -> bool {
        let tests = self.recent(latest).filter_map(|it| Some((it.holds?, it.node)));
        let is_known = |test, a, b| {
            let mirrored =
                if let Test::Compare(it) = test { Some(Test::Compare(it.mirrored())) } else { None };
            tests.clone().any(|(holds, node)| {
                (holds == test && self.has_inputs(node, &[a, b]))
                    || (Some(holds) == mirrored && self.has_inputs(node, &[b, a]))
            })
        };
        let equalities = tests.clone().filter(|it| it.0 == Test::Compare(Comparison::Equal));
        let pairs =
            equalities.map(|it| self.graph.inputs(it.1)).flat_map(|it| [(it[0], it[1]), (it[1], it[0])]);
        is_known(test, a, b)
            || pairs.filter(|it| self.same(it.0, b)).any(|(_, equal)| is_known(test, a, equal))
    }
}
