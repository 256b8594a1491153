//! Chooses the constants that a loop keeps in registers: those that its turns would spend more
//! instructions on making than the way in does.

use crate::analysis::needed_nodes;
use crate::ir::{Effort, Graph, Op, Span, Value};
use alloc::vec::Vec;
use sunbeam_sparc::{Assembly, Operand};

pub const MOST_HELD: usize = 3;

/// Where in `Graph::values` a constant stands, and the instructions that it costs there, by weight.
struct Use {
    word: u64,
    position: usize,
    cost: u64,
}

pub fn hold(graph: &mut Graph) {
    let mut is_needed = None;
    for head in 1..graph.blocks.len() {
        let Some(spares) =
            graph.blocks[head].loop_head.filter(|it| it.effort == Effort::Inline).map(|it| it.spares)
        else {
            continue;
        };
        let uses = uses(graph, is_needed.get_or_insert_with(|| needed_nodes(graph)), head);
        choose(graph, spares, uses, graph.blocks[head - 1].weight.into());
    }
}

/// Those in the blocks from a loop's head to its last way back, all of which the head dominates.
fn uses(graph: &Graph, is_needed: &[bool], head: usize) -> Vec<Use> {
    let leads_back = |block: &usize| {
        graph.edges[graph.blocks[*block].edges.range()].iter().any(|edge| edge.target as usize == head)
    };
    let last = (head..graph.blocks.len()).rfind(leads_back).unwrap_or(head);
    let mut uses = Vec::new();
    for block in &graph.blocks[head..=last] {
        for node in block.nodes.values().filter(|node| is_needed[node.index()]).map(|node| graph.node(node)) {
            let (skipped, may_be_immediate) = match node.op {
                Op::Allocate { .. } => (0, false),
                Op::Store(..) => (1, false),
                Op::Alu(_) | Op::Checked(..) | Op::Guard(..) | Op::Branch(_) => (1, true),
                _ => continue,
            };
            for position in node.inputs.range().skip(skipped) {
                if let Some(word @ 1..) = graph.constant(graph.values[position])
                    && !(may_be_immediate && Operand::immediate(word as i64).is_some())
                {
                    let cost = u64::from(block.weight) * Assembly::length_of_setting(word);
                    uses.push(Use { word, position, cost });
                }
            }
        }
    }
    uses
}

fn choose(graph: &mut Graph, spares: Span, mut uses: Vec<Use>, entries: u64) {
    uses.sort_unstable_by_key(|it| it.word);
    // The register may have to be spilled, so the gain must be clear.
    let gain = |alike: &[Use]| {
        let price = 2 * entries * Assembly::length_of_setting(alike[0].word);
        alike.iter().map(|it| it.cost).sum::<u64>().saturating_sub(price)
    };
    let mut groups: Vec<_> =
        uses.chunk_by(|a, b| a.word == b.word).map(|alike| (gain(alike), alike)).collect();
    for Value(spare) in spares.values() {
        let best =
            (0..groups.len()).filter(|&group| groups[group].0 > 0).max_by_key(|&group| groups[group].0);
        let Some((_, alike)) = best.map(|group| groups.swap_remove(group)) else { return };
        graph.nodes[spare as usize].op = Op::Held(alike[0].word);
        alike.iter().for_each(|it| graph.values[it.position] = Value(spare));
    }
}
