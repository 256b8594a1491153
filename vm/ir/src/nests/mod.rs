//! Optimises the loop nests that traces have been combined into. A loop that calls Erlang code is left alone, since
//! no register survives such a call.

mod invariants;
mod redundancy;

use crate::cost::{self, Spend};
use crate::graph::*;
use crate::{Routine, TooLarge};
use alloc::{vec, vec::Vec};
use sunbeam_term::Term;

const NO_BLOCK: usize = usize::MAX;

/// The block before a loop's header, which is the only way in.
pub struct Preheader {
    pub header: usize,
    /// At its end.
    pub state: StateId,
    /// The feedback that guards may not leave there.
    pub refused: u8,
}

struct Loop<'a> {
    preheader: &'a Preheader,
    /// Those that lead back to the header, in order. Only back edges lead to lower numbers.
    blocks: Vec<usize>,
    /// Whether it may change a matcher, or a binary that is appended to. Nothing else ever changes.
    has_stores: bool,
}

/// The preheaders are in the order of their blocks.
pub fn optimise(spend: Spend, graph: &mut Graph, preheaders: &[Preheader]) -> Result<(), TooLarge> {
    let mut loops = Vec::new();
    for preheader in preheaders {
        let (before, header) = (&graph.blocks[preheader.header - 1], &graph.blocks[preheader.header]);
        if header.weight > before.weight && header.loop_header.is_some_and(|it| it.calls != Calls::Erlang) {
            spend(graph.blocks.len() * cost::VISITING_NODE + graph.nodes.len())?;
            loops.extend(Loop::find(graph, preheader));
        }
    }
    if loops.is_empty() {
        return Ok(());
    }
    let dominators = dominators(graph);
    redundancy::eliminate(spend, graph, &loops, &dominators)?;
    invariants::hoist(spend, graph, &loops, &dominators)
}

fn targets(graph: &Graph, block: usize) -> impl Iterator<Item = usize> {
    graph.edges[graph.blocks[block].edges.range()].iter().map(|edge| edge.target as usize)
}

/// Each block's immediate dominator.
fn dominators(graph: &Graph) -> Vec<usize> {
    let mut dominators = vec![NO_BLOCK; graph.blocks.len()];
    for block in 0..graph.blocks.len() {
        for target in targets(graph, block).filter(|&target| target > block) {
            dominators[target] = common_dominator(&dominators, block, dominators[target]);
        }
    }
    dominators
}

fn common_dominator(dominators: &[usize], mut a: usize, mut b: usize) -> usize {
    while a != b && a.max(b) != NO_BLOCK {
        (a, b) = (dominators[a.max(b)], a.min(b));
    }
    a.min(b)
}

impl<'a> Loop<'a> {
    /// `None` if it has a call.
    fn find(graph: &Graph, preheader: &'a Preheader) -> Option<Loop<'a>> {
        let (header, mut is_in_loop, mut has_grown) =
            (preheader.header, vec![false; graph.blocks.len()], true);
        is_in_loop[header] = true;
        while core::mem::take(&mut has_grown) {
            for block in (header + 1..graph.blocks.len()).rev() {
                if !is_in_loop[block] && targets(graph, block).any(|target| is_in_loop[target]) {
                    (is_in_loop[block], has_grown) = (true, true);
                }
            }
        }
        let (blocks, mut has_stores) =
            (Vec::from_iter((header..graph.blocks.len()).filter(|&it| is_in_loop[it])), false);
        for node in blocks.iter().flat_map(|&block| &graph.nodes[graph.blocks[block].nodes.range()]) {
            match node.op {
                Op::Call(_) => return None,
                Op::Store(..) => has_stores = true,
                Op::Helper { callee, allocates } => {
                    has_stores |= allocates || callee == Routine::ReadUtf.into()
                }
                _ => {}
            }
        }
        Some(Loop { preheader, blocks, has_stores })
    }

    fn contains(&self, block: usize) -> bool {
        self.blocks.binary_search(&block).is_ok()
    }

    /// Whether the operation always gives the same for the same inputs.
    fn is_function_of_inputs(&self, op: Op) -> bool {
        match op {
            Op::Load(_, offset) => !self.has_stores || offset == -(Term::BOXED_TAG as i32),
            _ => matches!(op, Op::Binary(_) | Op::SignExtend32 | Op::Float(_) | Op::Checked(..)),
        }
    }
}
