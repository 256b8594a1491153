//! Terminators, and the moves on each edge that put values where its target expects them.

use super::Lowering;
use super::moves::{Move, Storage};
use super::registers::{Place, choose};
use crate::convention::*;
use crate::cost;
use alloc::vec::Vec;
use sunbeam_ir::graph::{Block, Calls, Edge, Op, Value};
use sunbeam_sparc::{Access, Alu, Comparison, Condition, Instruction, Label, Operand, Register};
use sunbeam_term::Term;

/// Where a block expects its phis and the other values that are live on entry.
#[derive(Clone)]
pub struct Entry {
    /// The phis come last.
    places: Vec<(Value, Place)>,
    depth: u8,
    /// For a loop's header, the exit that is taken when the reductions run out.
    exit: Option<super::exits::Exit>,
}

impl Lowering<'_> {
    pub(super) fn enter(&mut self, index: usize) {
        self.last_exit = None;
        self.registers.scan_block(self.graph, self.analysis, index);
        let Some(mut entry) = self.entries[index].take() else { return };
        (self.registers.occupied, self.registers.occupied_slots, self.registers.depth) = (0, 0, entry.depth);
        self.claim_entry(&entry.places, entry.depth);
        for &(value, place) in &entry.places {
            self.registers.values[value.index()].place = place;
            if let Some(register) = place.register {
                self.registers.assign(value, register);
            }
            if let Some(slot) = place.slot {
                self.registers.assign_slot(value, slot);
            }
        }
        entry.exit = self.graph.blocks[index].loop_header.map(|head| self.record_exit(head.state, 0, None));
        self.entries[index] = Some(entry);
    }

    /// The convention has chosen its places.
    pub(super) fn fix_inner_entry(&mut self) {
        let Some(block) = self.graph.inner_entry else { return };
        let place = |register| Place { register: Some(register), slot: None };
        let mut places = alloc::vec![(Value::RETURN_ADDRESS, place(Register::LINK))];
        let phis = self.graph.inner_phis().enumerate();
        places.extend(phis.map(|(index, phi)| (phi, place(argument_of(self.graph.node(phi).class, index)))));
        self.entries[block as usize] = Some(Entry { places, depth: 0, exit: None });
    }

    /// Decides where a block's values are, as close as can be to where this first edge has them.
    /// Also tells whether this edge then needs no moves.
    fn choose_entry(&mut self, edge: &Edge) -> (Entry, bool) {
        let live = self.analysis.live_in(edge.target);
        let calls =
            self.graph.blocks[edge.target as usize].loop_header.map_or(Calls::None, |head| head.calls);
        // Registers that the calls in every iteration of a loop would clobber.
        let excluded = match calls {
            Calls::None => 0,
            Calls::Helper => VOLATILE | FLOATS,
            Calls::Erlang => !0,
        };
        let mut places = Vec::with_capacity(live.len() + edge.arguments.range().len());
        let (mut taken, mut taken_slots) = (0, 0);
        for &value in live {
            let mut place = self.registers.place(value);
            place.register = place.register.filter(|register| register.bit() & excluded == 0);
            taken |= place.register.map_or(0, Register::bit);
            taken_slots |= place.slot.map_or(0, |slot| 1 << slot);
            places.push((value, place));
        }
        // A phi takes over its argument's register if it can, before any other phi takes that.
        let excluded_for_phis = if calls == Calls::Helper { VOLATILE } else { 0 };
        for (phi, argument) in self.graph.phis(edge).filter(|(phi, _)| self.analysis.is_needed[phi.index()]) {
            let register = self.registers.place(argument).register;
            let register = register.filter(|register| register.bit() & (taken | excluded_for_phis) == 0);
            taken |= register.map_or(0, Register::bit);
            places.push((phi, Place { register, slot: None }));
        }
        let needs_no_moves = places.len() == live.len() && calls == Calls::None;
        for (index, (value, place)) in places.iter_mut().enumerate().filter(|_| !needs_no_moves) {
            let is_phi = index >= live.len();
            if place.register.is_none() && place.slot.is_none() {
                if is_phi || (calls == Calls::Helper && *value != Value::RETURN_ADDRESS) {
                    let (class, hint) = (self.graph.node(*value).class, self.registers.hint(*value));
                    place.register = choose(class, taken | excluded_for_phis, hint, PRESERVED);
                    taken |= place.register.map_or(0, Register::bit);
                }
                if place.register.is_none() {
                    let slot = self.free_slot(*value, taken_slots);
                    taken_slots |= 1 << slot;
                    place.slot = Some(slot);
                }
            }
            if is_phi {
                self.registers.values[value.index()].hint = place.register;
            }
        }
        (Entry { places, depth: self.registers.depth, exit: None }, needs_no_moves)
    }

    /// What it takes to follow an edge: moves, and the depth of the stack.
    fn plan_edge(&mut self, edge: &Edge) -> (Vec<Move>, u8) {
        let mut moves = Vec::new();
        let target = edge.target as usize;
        let places = 2 + self.analysis.live_in(edge.target).len() + edge.arguments.range().len();
        self.is_too_large |= self.meter.add(places * cost::PLACING_VALUE).is_err();
        let Some(entry) = self.entries[target].take() else {
            let (entry, needs_no_moves) = self.choose_entry(edge);
            self.entries[target] = Some(entry);
            return if needs_no_moves { (moves, self.registers.depth) } else { self.plan_edge(edge) };
        };
        let (first_phi, arguments) = (self.graph.blocks[target].nodes.start, self.graph.list(edge.arguments));
        for &(value, place) in &entry.places {
            let source = *arguments.get(value.0.wrapping_sub(first_phi) as usize).unwrap_or(&value);
            if let Some(register) = place.register {
                self.plan_move(&mut moves, source, Storage::Register(register));
            }
            if let Some(slot) = place.slot {
                self.plan_move(&mut moves, source, Storage::Slot(slot));
            }
        }
        let depth = entry.depth;
        self.entries[target] = Some(entry);
        (moves, depth)
    }

    fn follow(&mut self, edge: &Edge, (moves, depth): (Vec<Move>, u8), condition: Condition) {
        self.emit_moves(moves);
        self.move_stack(depth);
        self.check_edge(edge);
        if condition != Condition::Always {
            self.with_number(Alu::SubtractSetting, REDUCTIONS, 1, REDUCTIONS);
        }
        self.emit(Instruction::Branch { likely: true, condition, target: Label(edge.target) });
    }

    /// The label to branch to for an edge: its target's, or that of its moves, which go out of line.
    fn edge_label(&mut self, edge: &Edge) -> Label {
        let plan = self.plan_edge(edge);
        if plan.0.is_empty() && plan.1 == self.registers.depth {
            self.check_edge(edge);
            return Label(edge.target);
        }
        self.out_of_line(|this| {
            let label = this.label_here();
            this.follow(edge, plan, Condition::Always);
            label
        })
    }

    fn check_edge(&mut self, edge: &Edge) {
        let target = edge.target as usize;
        let Some(entry) = self.claims.as_ref().and_then(|_| self.entries[target].clone()) else { return };
        self.claim_depth(entry.depth);
        for (value, place) in entry.places {
            let source =
                self.graph.phis(edge).find(|&(phi, _)| phi == value).map_or(value, |(_, argument)| argument);
            place
                .register
                .into_iter()
                .for_each(|register| self.claim_holds(Storage::Register(register), source));
            place.slot.into_iter().for_each(|slot| self.claim_holds(Storage::Slot(slot), source));
        }
    }

    pub(super) fn terminator(&mut self, block: &Block, next: Option<usize>) {
        let (inputs, edges) = (self.graph.inputs(self.node), &self.graph.edges[block.edges.range()]);
        match self.graph.node(self.node).op {
            Op::Jump => {
                let plan = self.plan_edge(&edges[0]);
                self.follow(&edges[0], plan, Condition::Always);
            }
            Op::Loop => {
                let plan = self.plan_edge(&edges[0]);
                self.follow(&edges[0], plan, Condition::Integer(Comparison::Greater));
                let head = self.entries[edges[0].target as usize].as_ref().and_then(|entry| entry.exit);
                self.branch_to_exit(
                    Condition::Always,
                    head.expect("a loop's header is lowered before its end"),
                );
            }
            Op::Branch(test) => {
                let holds = self.test(test, inputs);
                let is_cold = |edge: &Edge| self.graph.blocks[edge.target as usize].is_cold;
                let is_next = |edge: &Edge| Some(edge.target as usize) == next;
                let likeliest = super::order::likeliest_edge(self.graph, block)
                    .filter(|_| self.coagulates || is_cold(&edges[0]) != is_cold(&edges[1]));
                // If neither comes next, the likelier gets the branch, and the other a jump after it.
                let takes_first = is_next(&edges[1]) || (!is_next(&edges[0]) && likeliest == Some(0));
                let (condition, taken, other) =
                    if takes_first { (holds, &edges[0], &edges[1]) } else { (!holds, &edges[1], &edges[0]) };
                let plan = self.plan_edge(other);
                let target = self.edge_label(taken);
                self.emit(Instruction::Branch {
                    likely: likeliest == Some((!takes_first).into()),
                    condition,
                    target,
                });
                self.follow(other, plan, Condition::Always);
            }
            Op::Switch(entries) => {
                let (index, table, offset) =
                    (self.read(inputs[0]), self.assembly.new_label(), SECOND_SCRATCH);
                let labels: Vec<Label> = edges.iter().map(|edge| self.edge_label(edge)).collect();
                // An entry of the table has four bytes.
                self.with_number(Alu::ShiftRight, index, (Term::SMALL_SHIFT - 2).into(), offset);
                self.emit(Instruction::LabelHigh(SCRATCH, table));
                self.emit(Instruction::LabelLow(SCRATCH, table));
                self.emit(Instruction::Memory(Access::Load32, SCRATCH, Operand::Register(offset), SCRATCH));
                self.emit(Instruction::Jump(SCRATCH, Operand::Immediate(0), Register::ZERO));
                self.out_of_line.push(Instruction::Label(table));
                let entries = self.graph.tables[entries.range()].iter();
                self.out_of_line.extend(entries.map(|&edge| Instruction::Address(labels[edge as usize])));
            }
            Op::Returned => {
                let (repair, plan) = (self.edge_label(&edges[1]), self.plan_edge(&edges[0]));
                self.returns.extend(self.returns.last().map(|&(_, point)| (repair, point)));
                self.follow(&edges[0], plan, Condition::Always);
            }
            Op::Return => self.leave(None, inputs),
            Op::TailCall(target) => self.leave(Some(target), inputs),
            Op::Exit(feedback) => self.exit_if(Condition::Always, feedback),
            op => unreachable!("{op:?} ends no block"),
        }
    }
}
