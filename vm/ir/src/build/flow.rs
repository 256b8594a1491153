//! Control flow: blocks, branches, and merging the edges that reach a block.

use super::conditions::Condition;
use super::{Builder, Ended, Flow, Path};
use crate::facts::FactId;
use crate::feedback;
use crate::graph::*;
use crate::types::Type;
use alloc::vec::Vec;
use sunbeam_beam::{Operand, Site};

/// A block that is not built yet, and that collects incoming edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Join(u32);

/// An edge to a [`Join`], with what was known on it.
#[derive(Clone, Copy)]
pub struct Incoming {
    /// The edge that reached the same join before it.
    earlier: Option<u32>,
    edge: u32,
    values: Span,
    facts: FactId,
    path: Path,
    reserve: Option<(Value, usize)>,
}

pub struct Pending {
    pub site: Site,
    /// A hash of the frame's size and catches. Code that only raises may be reached with different frames, and
    /// is built once for each.
    frame_shape: u64,
    join: Join,
}

/// Where to go when a condition does not hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fail {
    Label(Site),
    Join(Join),
    /// To the emulator, which runs the current instruction, leaving this feedback.
    Exit(u8),
}

impl Fail {
    /// Leaves no feedback, because compiling again would not help: the case is an error, or always rare.
    pub const RARE: Fail = Fail::Exit(0);
    pub const MISSED: Fail = Fail::Exit(feedback::MISSED);
}

impl Builder<'_> {
    pub(super) fn fail(&self, label: Operand) -> Fail {
        match label {
            Operand::Label(label @ 1..) => Fail::Label(self.source.body.label_site(label)),
            _ => Fail::RARE,
        }
    }

    pub(super) fn new_join(&mut self) -> Join {
        self.joins.push(None);
        Join(self.joins.len() as u32 - 1)
    }

    pub(super) fn is_reached(&self, join: Join) -> bool {
        self.joins[join.0 as usize].is_some()
    }

    pub(super) fn start_block(&mut self) -> u32 {
        let nodes = Span::new(self.graph.nodes.len(), self.graph.nodes.len());
        self.graph.blocks.push(Block {
            nodes,
            edges: Span::default(),
            is_cold: self.path.is_cold,
            weight: self.path.weight,
            loop_header: None,
        });
        (self.reserve, self.sole_edge) = (None, None);
        self.graph.blocks.len() as u32 - 1
    }

    /// Ends the block, and gives the number of its first edge.
    pub(super) fn end_block(&mut self, op: Op, inputs: &[Value], edge_count: usize) -> u32 {
        self.raw(op, inputs);
        let (first, graph) = (self.graph.edges.len(), &mut self.graph);
        graph.edges.resize(first + edge_count, Edge::default());
        let block = graph.blocks.last_mut().expect("a block is open");
        (block.nodes.end, block.edges) = (graph.nodes.len() as u32, Span::new(first, first + edge_count));
        first as u32
    }

    /// Ends the path in the emulator.
    pub(super) fn exit<T>(&mut self, state: StateId, feedback: u8) -> Flow<T> {
        self.end_block(Op::Exit(feedback), &[], 0);
        self.attach(Value(self.graph.nodes.len() as u32 - 1), state);
        if let [_, .., block] = &mut self.graph.blocks[..] {
            (block.is_cold, block.weight) = (true, 0);
        }
        Err(Ended)
    }

    /// Ends the current block, and gives its outgoing edge. An empty block is dropped, and its incoming edge given.
    fn leave_block(&mut self) -> u32 {
        match self.sole_edge.take() {
            Some(edge) => {
                self.graph.blocks.pop();
                self.reserve = None;
                edge
            }
            None => self.end_block(Op::Jump, &[], 1),
        }
    }

    pub(super) fn add_incoming(&mut self, join: Join, edge: u32, values: Span) {
        let earlier = self.joins[join.0 as usize].replace(self.incoming.len() as u32);
        self.incoming.push(Incoming {
            earlier,
            edge,
            values,
            facts: self.facts.current(),
            path: self.path,
            reserve: self.reserve,
        });
    }

    /// Ends the path at a join, to which it brings some values.
    pub(super) fn arrive(&mut self, join: Join, values: &[Value]) {
        let (edge, values) = (self.leave_block(), self.graph.add_list(values));
        self.add_incoming(join, edge, values);
    }

    /// Ends a path that may have ended already.
    pub(super) fn arrive_with(&mut self, join: Join, value: Flow<Value>) {
        if let Ok(value) = value {
            self.arrive(join, &[value]);
        }
    }

    /// Gives each incoming edge that brings a constant a join of its own.
    pub(super) fn split_off_constants(&mut self, join: Join) -> Vec<Join> {
        let (mut next, mut constants) = (self.joins[join.0 as usize].take(), Vec::new());
        while let Some(index) = next {
            let mut home = join;
            if self.graph.constant(self.graph.list(self.incoming[index as usize].values)[0]).is_some() {
                home = self.new_join();
                constants.push(home);
            }
            next = core::mem::replace(
                &mut self.incoming[index as usize].earlier,
                self.joins[home.0 as usize].replace(index),
            );
        }
        constants
    }

    /// The first value of each incoming edge.
    pub(super) fn values_reaching(&self, join: Join) -> Vec<Value> {
        let edge = |index: u32| &self.incoming[index as usize];
        let edges = core::iter::successors(self.joins[join.0 as usize].map(edge), |it| it.earlier.map(edge));
        edges.map(|it| self.graph.list(it.values)[0]).collect()
    }

    pub(super) fn replace_values_reaching(
        &mut self,
        join: Join,
        replace: impl Fn(&Self, Value) -> Vec<Value>,
    ) {
        let mut next = self.joins[join.0 as usize];
        while let Some(index) = next.map(|index| index as usize) {
            let values = replace(self, self.graph.list(self.incoming[index].values)[0]);
            self.incoming[index].values = self.graph.add_list(&values);
            next = self.incoming[index].earlier;
        }
    }

    /// Makes the rest of the path cold.
    pub(super) fn move_out_of_line(&mut self) {
        let rest = self.new_join();
        self.arrive(rest, &[]);
        _ = self.open_as(rest, true);
    }

    pub(super) fn connect_to_site(&mut self, site: Site, edge: u32) {
        let catches = self.ys.iter().map(|&y| match self.graph.node(y).op {
            Op::Catch { handler } => u64::from(handler),
            _ => 0,
        });
        let frame_shape = catches.fold(1u64, |shape, handler| shape.wrapping_mul(1_000_003) + handler);
        let known = self.search_pending().iter().find(|at| at.site == site && at.frame_shape == frame_shape);
        let join = known.map(|pending| pending.join).unwrap_or_else(|| {
            let join = self.new_join();
            self.instance().pending.push(Pending { site, frame_shape, join });
            join
        });
        let values = self.snapshot(self.source.live[site]);
        self.add_incoming(join, edge, values);
        self.report_work();
    }

    pub(super) fn jump_to_site<T>(&mut self, site: Site) -> Flow<T> {
        let edge = self.leave_block();
        self.connect_to_site(site, edge);
        Err(Ended)
    }

    /// The state and feedback, if failing is a way out of native code.
    fn as_exit(&mut self, fail: Fail) -> Option<(StateId, u8)> {
        match fail {
            Fail::Exit(feedback) => Some((self.state(), feedback)),
            Fail::Label(site) if self.source.only_raises(site) => {
                Some((self.state_at(site, self.source.live[site]), 0))
            }
            Fail::Label(site) if self.is_left_out(site) => {
                Some((self.state_at(site, self.source.live[site]), feedback::UNRECORDED))
            }
            _ => None,
        }
    }

    pub(super) fn go<T>(&mut self, fail: Fail) -> Flow<T> {
        match (self.as_exit(fail), fail) {
            (Some((state, feedback)), _) => self.exit(state, feedback),
            (_, Fail::Label(site)) => self.jump_to_site(site),
            (_, Fail::Join(join)) => {
                self.arrive(join, &[]);
                Err(Ended)
            }
            (_, Fail::Exit(_)) => unreachable!("an exit has a state"),
        }
    }

    /// Goes on only if a condition holds.
    pub(super) fn require(&mut self, condition: Condition, fail: Fail) -> Flow {
        match self.decide(&condition) {
            Some(true) => return Ok(()),
            Some(false) => return self.go(fail),
            None => {}
        }
        let inputs = [condition.a, condition.b];
        if let Some((state, feedback)) = self.as_exit(fail) {
            let guard = self.raw(Op::Guard(condition.test, feedback), &inputs);
            self.attach(guard, state);
        } else {
            let (holds, before) =
                (self.end_block(Op::Branch(condition.test), &inputs, 2), self.facts.current());
            self.assume(&!condition);
            match fail {
                Fail::Label(site) => self.connect_to_site(site, holds + 1),
                Fail::Join(join) => self.add_incoming(join, holds + 1, Span::default()),
                Fail::Exit(_) => unreachable!("an exit has a state"),
            }
            self.facts.switch_to(before);
            self.graph.edges[holds as usize].target = self.start_block();
            self.sole_edge = Some(holds);
        }
        self.assume(&condition);
        Ok(())
    }

    /// Goes on only if `test` fails.
    pub(super) fn require_not(&mut self, fail: Fail, test: impl FnOnce(&mut Self, Fail) -> Flow) -> Flow {
        let otherwise = self.new_join();
        if test(self, Fail::Join(otherwise)).is_ok() {
            let Err(Ended) = self.go::<core::convert::Infallible>(fail);
        }
        self.open(otherwise).map(drop)
    }

    /// Builds `usual`, and `otherwise` for when that fails, and gives the value of either.
    /// `otherwise` goes out of line if it `is_rare`.
    pub(super) fn either(
        &mut self,
        is_rare: bool,
        usual: impl FnOnce(&mut Self, Fail) -> Flow<Value>,
        otherwise: impl FnOnce(&mut Self) -> Flow<Value>,
    ) -> Flow<Value> {
        let (other, done) = (self.new_join(), self.new_join());
        let value = usual(self, Fail::Join(other));
        if !self.is_reached(other) {
            return value;
        }
        self.arrive_with(done, value);
        let value = self.open_as(other, is_rare && self.is_reached(done)).and_then(|_| otherwise(self));
        self.arrive_with(done, value);
        self.open_value(done)
    }

    /// The same, without a value.
    pub(super) fn either_way(
        &mut self,
        is_rare: bool,
        usual: impl FnOnce(&mut Self, Fail) -> Flow,
        otherwise: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow {
        let nil = |()| Value::NIL;
        self.either(is_rare, |this, fail| usual(this, fail).map(nil), |this| otherwise(this).map(nil))
            .map(drop)
    }

    pub(super) fn open(&mut self, join: Join) -> Flow<Span> {
        self.open_as(join, false)
    }

    pub(super) fn open_value(&mut self, join: Join) -> Flow<Value> {
        self.open(join).map(|values| self.graph.list(values)[0])
    }

    /// Goes on from a join, if anything leads there, and gives the values that its edges bring.
    pub(super) fn open_as(&mut self, join: Join, is_cold: bool) -> Flow<Span> {
        let last = self.joins[join.0 as usize].take().ok_or(Ended)?;
        let first = &self.incoming[last as usize];
        self.path = first.path;
        self.path.is_cold |= is_cold;
        if first.earlier.is_some() {
            let incoming = core::mem::take(&mut self.incoming);
            let all = core::iter::successors(Some(&incoming[last as usize]), |from| {
                Some(&incoming[from.earlier? as usize])
            });
            let values = self.merge(&incoming[last as usize], all, is_cold);
            self.incoming = incoming;
            return Ok(values);
        }
        let &Incoming { edge, values, facts, reserve, .. } = first;
        self.facts.switch_to(facts);
        let was_last = edge as usize + 1 == self.graph.edges.len();
        if was_last && !is_cold && self.graph.nodes.last().is_some_and(|node| node.op == Op::Jump) {
            // The only predecessor is the block that has just ended, so that block is reopened.
            self.graph.nodes.pop();
            self.graph.edges.pop();
            self.facts.forget_last_value();
            self.reserve = reserve;
        } else {
            self.graph.edges[edge as usize].target = self.start_block();
            self.sole_edge = Some(edge);
        }
        Ok(values)
    }

    fn merge<'a>(
        &mut self,
        first: &Incoming,
        incoming: impl Iterator<Item = &'a Incoming> + Clone,
        is_cold: bool,
    ) -> Span {
        for Incoming { path, .. } in incoming.clone() {
            self.path.has_polled &= path.has_polled;
            self.path.calls = self.path.calls.min(path.calls);
            self.path.weight = self.path.weight.max(path.weight);
            self.path.is_cold &= path.is_cold || is_cold;
            self.path.header = self.path.header.filter(|&header| path.header == Some(header));
            self.path.position = self.path.position.filter(|&position| path.position == Some(position));
        }

        let block = self.start_block();
        let count = first.values.range().len();
        let mut columns = alloc::vec![(Type::NONE, false); count];
        let mut common = first.facts;
        for from in incoming.clone() {
            self.note_items(count);
            self.facts.switch_to(from.facts);
            common = self.facts.common(common, from.facts);
            let pairs = self.graph.list(first.values).iter().zip(self.graph.list(from.values));
            for ((known, differs), (&one, &value)) in columns.iter_mut().zip(pairs) {
                *known = known.join(self.facts.of(value));
                *differs |= !self.graph.same(one, value);
            }
        }
        self.facts.switch_to(common);
        for from in incoming.clone() {
            let start = self.graph.values.len();
            for (position, _) in from.values.range().zip(&columns).filter(|(_, (_, differs))| *differs) {
                self.graph.values.push(self.graph.values[position]);
            }
            self.graph.edges[from.edge as usize] =
                Edge { target: block, arguments: Span::new(start, self.graph.values.len()) };
        }
        let start = self.graph.values.len();
        for (position, (known, differs)) in first.values.range().zip(columns) {
            let mut value = self.graph.values[position];
            if differs {
                value = self.phi(value, known);
            } else {
                self.facts.learn(value, known);
            }
            self.graph.values.push(value);
        }
        Span::new(start, self.graph.values.len())
    }

    pub(super) fn phi(&mut self, first: Value, known: Type) -> Value {
        match self.graph.node(first).class {
            Class::Float => self.add_node(Op::Phi, &[], Class::Float, known),
            _ => self.typed(Op::Phi, &[], known),
        }
    }

    /// Goes on from the first label of this instance that something has jumped to.
    pub(super) fn open_next_label(&mut self) -> Option<Site> {
        let pending = self.search_pending();
        let (index, _) = pending.iter().enumerate().min_by_key(|(_, pending)| pending.site)?;
        let Pending { site, join, .. } = pending.swap_remove(index);
        self.floats = Default::default();
        let values = self.open(join).ok()?;
        self.restore(self.source.live[site], values);
        Some(site)
    }
}
