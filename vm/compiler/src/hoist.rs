//! Hoists constants out of loops that make no calls: those that the iterations would spend more instructions on
//! setting than the preheader does.

use alloc::vec::Vec;

use sunbeam_ir::Constant;
use sunbeam_ir::analysis::needed_nodes;
use sunbeam_ir::graph::{Calls, Graph, Op, UNWRITTEN, Value};
use sunbeam_sparc::{Assembly, Operand};

use crate::TooLarge;
use crate::cost::{self, Spend};

/// Where in `Graph::values` a constant stands, and the weight of that block.
struct Use {
    constant: Constant,
    position: usize,
    weight: u64,
}

pub fn hoist_constants(spend: Spend, graph: &mut Graph) -> Result<(), TooLarge> {
    let mut is_needed = None;
    for header in 1..graph.blocks.len() {
        if graph.blocks[header].loop_header.is_none_or(|it| it.calls != Calls::None) {
            continue;
        }
        let is_needed = match &mut is_needed {
            Some(is_needed) => is_needed,
            unknown => unknown.insert(needed_nodes(spend, graph)?),
        };
        let uses = uses(spend, graph, is_needed, header)?;
        choose(graph, header - 1, uses);
    }
    Ok(())
}

/// Those in the blocks from a loop's header to its last back edge, all of which the header dominates.
fn uses(spend: Spend, graph: &Graph, is_needed: &[bool], header: usize) -> Result<Vec<Use>, TooLarge> {
    let leads_back = |block: &usize| {
        graph.edges[graph.blocks[*block].edges.range()].iter().any(|edge| edge.target as usize == header)
    };
    let last = (header..graph.blocks.len()).rfind(leads_back).unwrap_or(header);
    let mut uses = Vec::new();
    for block in &graph.blocks[header..=last] {
        spend(block.nodes.range().len() * cost::VISITING_NODE)?;
        for node in block.nodes.values().filter(|node| is_needed[node.index()]).map(|node| graph.node(node)) {
            let (skipped, may_be_immediate) = match node.op {
                Op::Allocate { .. } => (0, false),
                Op::Store(..) | Op::StoreField(..) => (1, false),
                Op::Binary(_) | Op::Checked(..) | Op::Guard(..) | Op::Branch(_) => (1, true),
                _ => continue,
            };
            for position in node.inputs.range().skip(skipped) {
                match graph.constant(graph.values[position]) {
                    None | Some(Constant::Word(0 | UNWRITTEN)) => {}
                    Some(Constant::Word(word))
                        if may_be_immediate && Operand::immediate(word as i64).is_some() => {}
                    Some(constant) => uses.push(Use { constant, position, weight: block.weight.into() }),
                }
            }
        }
    }
    Ok(uses)
}

fn instructions_to_set(constant: Constant) -> u64 {
    match constant {
        Constant::Word(word) => Assembly::length_of_setting(word),
        Constant::Symbol(_) => 2,
    }
}

/// Gives the preheader's unused `Hoisted` nodes to the constants that gain most.
fn choose(graph: &mut Graph, preheader: usize, mut uses: Vec<Use>) {
    let preheader = graph.blocks[preheader];
    uses.sort_unstable_by_key(|it| (it.constant, it.position));
    // The register may have to be spilled, so the gain must be clear.
    let gain = |alike: &[Use]| {
        let saved =
            alike.iter().map(|it| it.weight).sum::<u64>().saturating_sub(2 * u64::from(preheader.weight));
        saved * instructions_to_set(alike[0].constant)
    };
    let mut groups: Vec<_> =
        uses.chunk_by(|a, b| a.constant == b.constant).map(|alike| (gain(alike), alike)).collect();

    let is_unused = |node: &Value| graph.node(*node).op == Op::Hoisted && graph.inputs(*node).is_empty();
    let unused: Vec<_> = preheader.nodes.values().rev().skip(1).take_while(is_unused).collect();
    for copy in unused.into_iter().rev() {
        // The position breaks a tie, since the order of symbols differs between the kernel and the host.
        let best = groups.iter_mut().max_by_key(|(gain, alike)| (*gain, alike[0].position));
        let Some((gain @ 1.., alike)) = best else { return };
        *gain = 0;
        graph.nodes[copy.index()].inputs = graph.add_list(&[graph.values[alike[0].position]]);
        alike.iter().for_each(|it| graph.values[it.position] = copy);
    }
}
