//! Chooses the constants that a loop keeps in registers: those that its turns would spend more
//! instructions on making than the way in does.

use bitvec::slice::BitSlice;

use crate::analysis::needed_nodes;
use crate::ir::{Effort, Graph, Op, Span, Value};
use crate::{Program, TooLarge, cost};
use alloc::vec::Vec;
use sunbeam_sparc::{Assembly, Operand};

pub const MOST_HELD: usize = 3;

/// Where in `Graph::values` a constant stands, and the instructions that it costs there, by weight.
struct Use {
    word: u64,
    position: usize,
    cost: u64,
}

pub fn hold(program: &dyn Program, graph: &mut Graph) -> Result<(), TooLarge> {
    let mut is_needed = None;
    for head in 1..graph.blocks.len() {
        let Some(spares) =
            graph.blocks[head].loop_head.filter(|it| it.effort == Effort::Inline).map(|it| it.spares)
        else {
            continue;
        };
        let is_needed = match &mut is_needed {
            Some(is_needed) => is_needed,
            unknown => unknown.insert(needed_nodes(program, graph)?),
        };
        let uses = uses(program, graph, is_needed, head)?;
        choose(graph, spares, uses, graph.blocks[head - 1].weight.into());
    }
    Ok(())
}

/// Those in the blocks from a loop's head to its last way back, all of which the head dominates.
fn uses(
    program: &dyn Program,
    graph: &Graph,
    is_needed: &BitSlice,
    head: usize,
) -> Result<Vec<Use>, TooLarge> {
    let leads_back = |block: &usize| {
        graph.edges[graph.blocks[*block].edges.range()].iter().any(|edge| edge.target as usize == head)
    };
    let last = (head..graph.blocks.len()).rfind(leads_back).unwrap_or(head);
    let mut uses = Vec::new();
    for block in &graph.blocks[head..=last] {
        program.spend(block.nodes.range().len() * cost::VISITING_NODE)?;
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
    Ok(uses)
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
