//! The SSA graph as text.

use crate::analysis::Analysis;
use crate::ir::{Graph, Op, Span, StateId};
use core::fmt::{self, Formatter};

pub struct Listing<'a> {
    pub graph: &'a Graph,
    pub analysis: &'a Analysis,
}

impl Listing<'_> {
    fn values(&self, f: &mut Formatter<'_>, values: Span) -> fmt::Result {
        self.graph.list(values).iter().try_for_each(|&value| {
            let node = self.graph.node(value);
            match node.op {
                Op::Constant(word) => write!(f, " {word:#x}"),
                Op::Catch { handler } => write!(f, " catch@{handler}"),
                Op::Pinned(register) => write!(f, " {register}"),
                Op::Allocate { .. } if !self.analysis.is_needed[value.index()] => {
                    write!(f, " virtual(")?;
                    self.values(f, node.inputs)?;
                    write!(f, " )")
                }
                _ => write!(f, " v{}", value.0),
            }
        })
    }

    fn state(&self, f: &mut Formatter<'_>, state: Option<StateId>) -> fmt::Result {
        for frame in state.into_iter().flat_map(|state| self.graph.frames(state)) {
            write!(f, "  [f{}@{}", frame.source, frame.site)?;
            self.values(f, frame.values)?;
            write!(f, "]")?;
        }
        writeln!(f)
    }
}

impl fmt::Display for Listing<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, block) in self.graph.blocks.iter().enumerate() {
            write!(f, "b{index}: weight {}{}", block.weight, if block.is_cold { " cold" } else { "" })?;
            self.state(f, block.loop_head.map(|head| head.state))?;
            for value in block.nodes.values().filter(|value| self.analysis.is_needed[value.index()]) {
                let node = self.graph.node(value);
                match node.op {
                    Op::Allocate { tag, .. } => write!(f, "    v{} Allocate({tag})", value.0),
                    op => write!(f, "    v{} {op:?}", value.0),
                }?;
                self.values(f, node.inputs)?;
                self.state(f, node.state)?;
            }
            for edge in &self.graph.edges[block.edges.range()] {
                write!(f, "      -> b{}", edge.target)?;
                self.values(f, edge.arguments)?;
                writeln!(f)?;
            }
        }
        Ok(())
    }
}
