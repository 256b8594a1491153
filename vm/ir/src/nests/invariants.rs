//! Loop-invariant code motion.
//!
//! A guard that every iteration passes moves too. If it fails before the loop, the exit leaves feedback at the loop's
//! header, and the next unit leaves it where it was. A load moves only if no test that stays in the loop can have been
//! what made it safe.

use super::{Loop, NO_BLOCK, common_dominator, targets};
use crate::cost::{self, Spend};
use crate::graph::*;
use crate::{TooLarge, feedback};
use alloc::{vec, vec::Vec};

/// Values that are derived in more steps than this are taken to have been tested.
const LONGEST_DERIVATION: usize = 6;
/// More would only be spilled.
const MOST_HOISTED: usize = 24;

struct Hoister<'a> {
    graph: &'a mut Graph,
    /// The block that each node runs in.
    homes: Vec<usize>,
    /// Whether a test that stays in the loop may have told something about the value.
    is_tested: Vec<bool>,
    /// Each node that has moved, once for each time.
    moved: Vec<Value>,
}

pub fn hoist(spend: Spend, graph: &mut Graph, loops: &[Loop], dominators: &[usize]) -> Result<(), TooLarge> {
    let mut homes = vec![0; graph.nodes.len()];
    graph.blocks.iter().enumerate().for_each(|(index, block)| homes[block.nodes.range()].fill(index));
    let mut hoister = Hoister { graph, homes, is_tested: Vec::new(), moved: Vec::new() };
    for nest in loops.iter().rev() {
        let visited = hoister.hoist_from(nest, dominators);
        spend(visited * cost::VISITING_NODE + hoister.homes.len())?;
    }
    if !hoister.moved.is_empty() {
        spend(hoister.homes.len() * cost::VISITING_NODE)?;
        hoister.renumber();
    }
    Ok(())
}

impl Hoister<'_> {
    /// Gives how many nodes it has looked at.
    fn hoist_from(&mut self, nest: &Loop, dominators: &[usize]) -> usize {
        let (header, before, first_moved) =
            (nest.preheader.header, nest.preheader.header - 1, self.moved.len());
        let latches =
            nest.blocks.iter().filter(|&&block| targets(self.graph, block).any(|target| target == header));
        let last = latches.fold(NO_BLOCK, |last, &block| common_dominator(dominators, block, last));
        let always_run = core::iter::successors(Some(last), |&block| dominators.get(block).copied());
        let always_run = Vec::from_iter(always_run.take_while(|block| (header..NO_BLOCK).contains(block)));
        let nodes =
            Vec::from_iter(nest.blocks.iter().flat_map(|&block| self.graph.blocks[block].nodes.values()));
        self.is_tested = vec![false; self.graph.nodes.len()];
        for &value in &nodes {
            let (op, home) = (self.graph.node(value).op, self.homes[value.index()]);
            let is_invariant =
                |&input: &Value| !self.graph.needs_place(input) || !nest.contains(self.homes[input.index()]);
            let may_move = (nest.is_function_of_inputs(op) || matches!(op, Op::Guard(..)))
                && self.graph.blocks[home].weight > self.graph.blocks[before].weight
                && !self.graph.blocks[home].is_cold
                && self.moved.len() - first_moved < MOST_HOISTED
                && self.graph.inputs(value).iter().all(is_invariant);
            let refused = if may_move && always_run.contains(&home) { nest.preheader.refused } else { !0 };
            match may_move.then(|| self.before_the_loop(value, refused)).flatten() {
                Some(op) => {
                    let node = &mut self.graph.nodes[value.index()];
                    (node.op, node.state) = (op, node.state.and(Some(nest.preheader.state)));
                    self.homes[value.index()] = before;
                    self.moved.push(value);
                }
                None => self.note_test(value),
            }
        }
        nodes.len()
    }

    /// What the node becomes there, if that is safe.
    fn before_the_loop(&self, value: Value, refused: u8) -> Option<Op> {
        let exit = |cause| {
            Some(if cause == feedback::UNRECORDED { cause } else { feedback::MISSED })
                .filter(|cause| refused & cause == 0)
        };
        match self.graph.node(value).op {
            Op::Binary(Binary::Divide | Binary::DivideUnsigned) => None,
            Op::Load(..) if self.may_be_tested(self.graph.inputs(value)[0], LONGEST_DERIVATION) => None,
            Op::Guard(test, cause) => Some(Op::Guard(test, exit(cause)?)),
            Op::Checked(op, cause) => Some(Op::Checked(op, exit(cause)?)),
            op => Some(op),
        }
    }

    fn sources(&self, value: Value) -> &[Value] {
        match self.graph.node(value).op {
            Op::Load(..) | Op::Binary(_) | Op::SignExtend32 | Op::Checked(..) => self.graph.inputs(value),
            _ => &[],
        }
    }

    /// The node stays in the loop.
    fn note_test(&mut self, node: Value) {
        if let Op::Guard(..) | Op::Branch(_) | Op::Switch(_) | Op::Helper { .. } = self.graph.node(node).op {
            let mut pending = self.graph.inputs(node).to_vec();
            while let Some(value) = pending.pop() {
                if self.graph.needs_place(value)
                    && !core::mem::replace(&mut self.is_tested[value.index()], true)
                {
                    pending.extend(self.sources(value));
                }
            }
        }
    }

    fn may_be_tested(&self, value: Value, steps: usize) -> bool {
        self.is_tested[value.index()]
            || steps == 0
            || self.sources(value).iter().any(|&source| self.may_be_tested(source, steps - 1))
    }

    /// Puts each node that has moved at the end of its block, before the room for constants.
    fn renumber(self) {
        let Hoister { graph, homes, mut moved, .. } = self;
        moved.sort_unstable_by_key(|value| (homes[value.index()], value.0));
        let place_of = |value: &Value| {
            let block = graph.blocks[homes[value.index()]].nodes;
            let room = block.values().rev().skip(1).take_while(|&it| graph.node(it).op == Op::Hoisted);
            block.end as usize - 1 - room.count()
        };
        let (count, mut guests) =
            (graph.nodes.len(), moved.iter().map(|it| (place_of(it), it.index())).peekable());
        let (mut numbers, mut nodes, mut starts) =
            (vec![None; count], Vec::with_capacity(count), Vec::with_capacity(count + 1));
        for index in 0..count {
            starts.push(nodes.len());
            let arrivals = core::iter::from_fn(|| guests.next_if(|it| it.0 == index).map(|it| it.1));
            for old in arrivals.chain([index]) {
                numbers[old].get_or_insert_with(|| {
                    nodes.push(graph.nodes[old]);
                    Value(nodes.len() as u32 - 1)
                });
            }
        }
        starts.push(nodes.len());
        let renumber =
            |value: &mut Value| *value = numbers.get(value.index()).copied().flatten().unwrap_or(Value::NIL);
        for node in &mut nodes {
            if let Op::Allocate { reserve, .. } = &mut node.op {
                renumber(reserve);
            }
        }
        graph.values.iter_mut().for_each(renumber);
        for Block { nodes, .. } in &mut graph.blocks {
            *nodes = Span::new(starts[nodes.start as usize], starts[nodes.end as usize]);
        }
        graph.nodes = nodes;
    }
}
