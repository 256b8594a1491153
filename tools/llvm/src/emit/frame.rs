//! Which values are in slots of the Erlang stack. LLVM cannot choose that, since the collector must find them.
//! As in the other back end, the first edge to reach a block decides, and later ones make it so.

use super::{Emitter, Memory};
use std::collections::{BTreeMap, BTreeSet};
use sunbeam_ir::graph::{Calls, Class, Edge, Op, Span, Value};
use sunbeam_sparc::Operand;

/// Of the registers that survive a call of Rust, this leaves two for LLVM's own use.
const MOST_HELD_ACROSS_HELPERS: usize = 7;

#[derive(Clone, Default)]
pub struct Frame {
    pub slots: BTreeMap<Value, u8>,
    /// Those whose variables are up to date.
    held: BTreeSet<Value>,
    /// How many words the stack pointer is below where it was on entry.
    pub depth: u8,
}

impl Frame {
    fn keep_only(&mut self, live: &BTreeSet<Value>) {
        self.slots.retain(|value, _| live.contains(value));
        self.held.retain(|value| live.contains(value));
    }

    fn give_slot(&mut self, value: Value) -> u8 {
        let is_free = |slot: &u8| self.slots.values().all(|taken| taken != slot);
        let slot =
            if value == Value::RETURN_ADDRESS { 0 } else { (1..u8::MAX).find(is_free).unwrap_or(u8::MAX) };
        *self.slots.entry(value).or_insert(slot)
    }
}

fn offset_of(slot: u8) -> i64 {
    -8 * (i64::from(slot) + 1)
}

impl Emitter<'_> {
    pub(super) fn define(&mut self, value: Value, as_this: &str) {
        let kind = self.type_of(value);
        self.line(format_args!("store {kind} {as_this}, ptr %v{}", value.0));
        self.frame.held.insert(value);
    }

    pub(super) fn read(&mut self, value: Value) -> String {
        let kind = self.type_of(value);
        match self.graph.node(value).op {
            Op::Constant(word) if self.has_calls && Operand::immediate(word as i64).is_none() => {
                self.hidden_word(word)
            }
            Op::Constant(word) => (word as i64).to_string(),
            Op::Symbol(symbol) if self.has_calls => self.hidden_symbol(symbol),
            Op::Symbol(symbol) => format!("ptrtoint (ptr @{} to i64)", self.symbol(symbol)),
            Op::Vm => self.fixed(sunbeam_compiler::convention::VM),
            Op::Process => self.fixed(sunbeam_compiler::convention::PROCESS),
            _ if self.frame.held.contains(&value) => {
                self.compute(format_args!("load {kind}, ptr %v{}", value.0))
            }
            _ if let Some(&slot) = self.frame.slots.get(&value) => {
                let stack = self.get("stack");
                let loaded = self.load(kind, Memory::Slot, &stack, offset_of(slot));
                self.define(value, &loaded);
                loaded
            }
            // Only damaged code computes with a catch mark.
            _ => {
                self.is_refused = true;
                "poison".into()
            }
        }
    }

    fn write_slot(&mut self, slot: u8, value: Value, data: &str) {
        let stack = self.get("stack");
        self.store(self.type_of(value), Memory::Slot, &stack, offset_of(slot), data);
        self.slot_count = self.slot_count.max(usize::from(slot) + 1);
    }

    pub(super) fn save(&mut self, value: Value) -> u8 {
        self.frame.slots.get(&value).copied().unwrap_or_else(|| {
            let (data, slot) = (self.read(value), self.frame.give_slot(value));
            self.write_slot(slot, value, &data);
            slot
        })
    }

    /// Forgets the values that neither `also` nor any node after the current one reads, and gives the others.
    fn drop_dead(&mut self, also: &[Value]) -> BTreeSet<Value> {
        let block = &self.graph.blocks[self.block];
        let later = Span { start: self.node.0 + 1, end: block.nodes.end }
            .values()
            .flat_map(|it| self.analysis.reads(it));
        let beyond =
            self.graph.edges[block.edges.range()].iter().flat_map(|edge| self.analysis.live_in(edge.target));
        let mut live = BTreeSet::from_iter(later.chain(beyond).chain(also).copied());
        live.retain(|value| !(self.node.0..block.nodes.end).contains(&value.0));
        self.frame.keep_only(&live);
        live
    }

    /// No register survives a call of Erlang code.
    pub(super) fn save_all(&mut self, state_values: &[Value]) {
        self.drop_dead(state_values).into_iter().for_each(|value| _ = self.save(value));
        self.frame.held.clear();
    }

    pub(super) fn save_for_helper(&mut self) {
        let mut room = MOST_HELD_ACROSS_HELPERS;
        for value in self.drop_dead(&[Value::RETURN_ADDRESS]).into_iter().rev() {
            let is_saved = self.frame.slots.contains_key(&value);
            if is_saved || room == 0 || self.is_lost_to_helpers(value) {
                self.save(value);
                self.frame.held.remove(&value);
            } else {
                room -= 1;
            }
        }
    }

    /// The runtime expects the return address in its slot.
    fn is_lost_to_helpers(&self, value: Value) -> bool {
        value == Value::RETURN_ADDRESS || self.graph.node(value).class == Class::Float
    }

    fn choose_entry(&self, edge: &Edge) -> Frame {
        let (live, target, mut frame) =
            (self.analysis.live_in(edge.target), edge.target as usize, self.frame.clone());
        frame.keep_only(&live.iter().copied().collect());
        for &value in live {
            match self.graph.blocks[target].loop_header.map(|header| header.calls) {
                Some(calls)
                    if calls == Calls::Erlang
                        || (calls == Calls::Helper && self.is_lost_to_helpers(value)) =>
                {
                    frame.give_slot(value);
                    frame.held.remove(&value);
                }
                Some(Calls::None) if self.is_input_in_loop(value, target) => _ = frame.held.insert(value),
                // Whether it is loaded yet would differ from edge to edge.
                _ if frame.slots.contains_key(&value) && self.has_other_edges(target) => {
                    _ = frame.held.remove(&value)
                }
                _ => {}
            }
        }
        let phis = self.graph.phis(edge).filter(|(phi, _)| self.analysis.is_needed[phi.index()]);
        frame.held.extend(phis.map(|(phi, _)| phi));
        frame
    }

    fn has_other_edges(&self, block: usize) -> bool {
        self.graph.edges.iter().filter(|edge| edge.target as usize == block).nth(1).is_some()
    }

    fn is_input_in_loop(&self, value: Value, header: usize) -> bool {
        let blocks = &self.graph.blocks[header..];
        let leads_back = |edge: &Edge| edge.target as usize == header;
        let last =
            blocks.iter().rposition(|block| self.graph.edges[block.edges.range()].iter().any(leads_back));
        let mut nodes = blocks[..=last.unwrap_or(0)].iter().flat_map(|block| block.nodes.values());
        nodes.any(|node| self.analysis.is_needed[node.index()] && self.graph.inputs(node).contains(&value))
    }

    /// Puts the values where the edge's target expects them. All are read before any is written.
    pub(super) fn follow(&mut self, edge: &Edge) {
        let entry = self.entries[edge.target as usize].take().unwrap_or_else(|| self.choose_entry(edge));
        let graph = self.graph;
        let source = |value| graph.phis(edge).find(|it| it.0 == value).map_or(value, |it| it.1);
        let variables = Vec::from_iter(entry.held.iter().map(|&value| (value, self.read(source(value)))));
        let moved = entry.slots.iter().filter(|(value, slot)| self.frame.slots.get(value) != Some(slot));
        let moved = Vec::from_iter(moved.map(|(&value, &slot)| (slot, value)));
        let moved = Vec::from_iter(moved.into_iter().map(|(slot, value)| (slot, value, self.read(value))));
        moved.into_iter().for_each(|(slot, value, data)| self.write_slot(slot, value, &data));
        variables.into_iter().for_each(|(value, data)| self.define(value, &data));
        self.entries[edge.target as usize] = Some(entry);
    }
}
