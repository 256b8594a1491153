//! The order in which blocks choose their registers, and lie in memory. Each follows one that leads to it.

use crate::TooLarge;
use crate::cost::{self, Meter};
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use sunbeam_ir::graph::{Block, Graph, Op};

pub fn cold_last(graph: &Graph) -> Vec<usize> {
    let of_kind =
        |is_cold| (0..graph.blocks.len()).filter(move |&block| graph.blocks[block].is_cold == is_cold);
    of_kind(false).chain(of_kind(true)).collect()
}

/// Follows the likeliest edges as far as they go, then starts again from the heaviest block passed by.
pub fn by_weight(graph: &Graph, meter: &mut Meter) -> Result<Vec<usize>, TooLarge> {
    let (mut order, mut is_placed) =
        (Vec::with_capacity(graph.blocks.len()), alloc::vec![false; graph.blocks.len()]);
    let mut passed = BinaryHeap::from([(true, u32::MAX, Reverse(0))]);
    passed.extend(graph.inner_entry.map(|block| (true, u32::MAX, Reverse(block as usize))));
    while let Some((.., Reverse(start))) = passed.pop() {
        let mut next = Some(start);
        while let Some(index) = next.take().filter(|&index| !core::mem::replace(&mut is_placed[index], true))
        {
            meter.add(cost::ORDERING)?;
            order.push(index);
            let block = &graph.blocks[index];
            let likeliest = likeliest_edge(graph, block);
            for (position, edge) in graph.edges[block.edges.range()].iter().enumerate() {
                meter.add(cost::ORDERING)?;
                let (target, Block { is_cold, weight, .. }) =
                    (edge.target as usize, graph.blocks[edge.target as usize]);
                if likeliest == Some(position) && (block.is_cold || !is_cold) {
                    next = Some(target);
                } else if !is_placed[target] {
                    passed.push((!is_cold, weight, Reverse(target)));
                }
            }
        }
    }
    Ok(order)
}

/// A branch's first target seldom has another predecessor, so its weight tells how often the test holds.
pub fn likeliest_edge(graph: &Graph, block: &Block) -> Option<usize> {
    let target =
        |position: usize| &graph.blocks[graph.edges[block.edges.start as usize + position].target as usize];
    match graph.nodes[block.nodes.end as usize - 1].op {
        Op::Jump | Op::Returned => Some(0),
        Op::Branch(_) if target(0).is_cold != target(1).is_cold => Some(target(0).is_cold.into()),
        Op::Branch(_) => Some((target(0).weight < block.weight / 2).into()),
        _ => None,
    }
}
