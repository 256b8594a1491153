//! Where each value is now, and the choice of a register or slot for it.

use super::Lowering;
use super::moves::Storage;
use crate::convention::*;
use alloc::{vec, vec::Vec};
use sunbeam_ir::Constant;
use sunbeam_ir::analysis::Analysis;
use sunbeam_ir::graph::{Class, Graph, Op, Span, Target, Value, members};
use sunbeam_sparc::{Access, Register};

/// A value may be in a register and a slot at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub register: Option<Register>,
    pub slot: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Usage {
    pub place: Place,
    /// The register that a later call or phi will want it in.
    pub hint: Option<Register>,
    /// A phi that it flows into, or else `Value::NIL`.
    phi: Value,
    /// The last node of the current block that reads it.
    pub last_read: u32,
    /// The last node up to the next call that has it as an input.
    last_input: u32,
}

/// The `last_read` of a value that later blocks need.
const BEYOND_BLOCK: u32 = u32::MAX;

pub struct Registers {
    pub values: Vec<Usage>,
    holders: [Value; 64],
    slot_holders: [Value; MAX_SLOTS],
    /// Sets of registers: those that hold values, those that the current node reads, and all ever used.
    pub occupied: u64,
    locked: u64,
    ever_used: u64,
    pub occupied_slots: u64,
    pub ever_used_slots: u64,
    /// How many words the stack pointer is below where it was on entry.
    pub depth: u8,
    block_end: u32,
    /// The next `Call` in this block and the last `Helper` before it; 0 if there is none.
    next_call: u32,
    last_helper: u32,
}

/// The number of the lowest member of a set that is not empty, by de Bruijn multiplication.
#[inline]
pub fn lowest(set: u64) -> u8 {
    const SEQUENCE: u64 = 0x03f7_9d71_b4cb_0a89;
    const POSITIONS: [u8; 64] = {
        let (mut positions, mut bit) = ([0; 64], 0);
        while bit < 64 {
            positions[(SEQUENCE << bit >> 58) as usize] = bit as u8;
            bit += 1;
        }
        positions
    };
    POSITIONS[((set & set.wrapping_neg()).wrapping_mul(SEQUENCE) >> 58) as usize]
}

#[inline]
pub fn registers_in(mut set: u64) -> impl Iterator<Item = Register> {
    core::iter::from_fn(move || {
        let register = (set != 0).then(|| Register(lowest(set)))?;
        set &= set - 1;
        Some(register)
    })
}

/// A register for a value of this class that is not `taken`: the hint, else one of those `preferred`.
pub fn choose(class: Class, taken: u64, hint: Option<Register>, preferred: u64) -> Option<Register> {
    let free = !taken & if class == Class::Float { FLOATS } else { PRESERVED | VOLATILE };
    if let Some(hint) = hint.filter(|hint| free & hint.bit() != 0) {
        return Some(hint);
    }
    // Arguments need the low preserved registers, and the return address needs the link register.
    let spare = preferred & !(Register::LINK.bit() | 0x000f_0000);
    [free & spare, free & preferred, free].into_iter().find(|&set| set != 0).map(|set| Register(lowest(set)))
}

impl Registers {
    pub fn new(graph: &Graph, analysis: &Analysis) -> Registers {
        let usage =
            Usage { place: Place::default(), hint: None, phi: Value::NIL, last_read: 0, last_input: 0 };
        let mut values = vec![usage; graph.nodes.len()];
        // Backwards, so that a value's first use sets its hint. Cold blocks give no hints.
        for block in graph.blocks.iter().rev().filter(|block| !block.is_cold) {
            for (phi, argument) in graph.edges[block.edges.range()].iter().flat_map(|edge| graph.phis(edge)) {
                if analysis.is_needed[phi.index()] {
                    values[argument.index()].phi = phi;
                    values[argument.index()].hint = values[phi.index()].hint;
                }
            }
            for node in graph.nodes[block.nodes.range()].iter().rev() {
                let inputs = graph.list(node.inputs);
                let arguments = match node.op {
                    Op::Call(Target::Direct(_) | Target::Inner) => inputs,
                    Op::Call(Target::Routine(_)) => &inputs[..inputs.len().saturating_sub(1)],
                    Op::Return | Op::TailCall(Target::Direct(_)) => &inputs[1..],
                    Op::Call(Target::Indirect) => &inputs[..inputs.len() - 3],
                    Op::TailCall(Target::Indirect) => &inputs[1..inputs.len() - 3],
                    _ => continue,
                };
                for (index, value) in arguments.iter().enumerate() {
                    values[value.index()].hint = Some(argument_of(graph.node(*value).class, index));
                }
                if let (Op::Call(Target::Indirect) | Op::TailCall(Target::Indirect), [.., fun, callee, _]) =
                    (node.op, inputs)
                {
                    values[fun.index()].hint.get_or_insert(FUN);
                    values[callee.index()].hint = Some(CALLEE);
                }
            }
        }
        values[Value::RETURN_ADDRESS.index()].hint = Some(Register::LINK);
        Registers {
            values,
            holders: [Value::NIL; 64],
            slot_holders: [Value::NIL; MAX_SLOTS],
            occupied: 0,
            locked: 0,
            ever_used: 0,
            occupied_slots: 0,
            ever_used_slots: 0,
            depth: 0,
            block_end: 0,
            next_call: 0,
            last_helper: 0,
        }
    }

    #[inline]
    pub fn place(&self, value: Value) -> Place {
        self.values[value.index()].place
    }

    #[inline]
    pub fn holder(&self, register: Register) -> Value {
        self.holders[usize::from(register.0 & 63)]
    }

    pub fn hint(&self, value: Value) -> Option<Register> {
        let usage = &self.values[value.index()];
        self.values[usage.phi.index()].hint.filter(|_| usage.phi != Value::NIL).or(usage.hint)
    }

    pub fn has_used_floats(&self) -> bool {
        self.ever_used & FLOATS != 0
    }

    #[inline]
    pub fn unlock(&mut self) {
        self.locked = 0;
    }

    #[inline]
    pub fn assign(&mut self, value: Value, register: Register) {
        self.values[value.index()].place.register = Some(register);
        self.holders[usize::from(register.0 & 63)] = value;
        self.occupied |= register.bit();
        self.ever_used |= register.bit();
    }

    #[inline]
    pub fn assign_slot(&mut self, value: Value, slot: u8) {
        self.values[value.index()].place.slot = Some(slot);
        self.slot_holders[usize::from(slot) % MAX_SLOTS] = value;
        self.occupied_slots |= 1 << slot;
    }

    pub fn slot_holders(&self) -> impl Iterator<Item = (usize, Value)> {
        members(self.occupied_slots.into()).map(|slot| (slot, self.slot_holders[slot]))
    }

    #[inline]
    pub fn vacate(&mut self, register: Register) {
        let holder = self.holder(register);
        self.values[holder.index()].place.register = None;
        self.occupied &= !register.bit();
    }

    /// Frees what `node` was the last to read, and its own result if nothing reads that.
    #[inline]
    pub fn release_dead(&mut self, node: Value, reads: &[Value]) {
        for value in reads.iter().chain([&node]) {
            let usage = &mut self.values[value.index()];
            if usage.last_read == node.0 {
                let place = core::mem::take(&mut usage.place);
                self.occupied &= !place.register.map_or(0, Register::bit);
                self.occupied_slots &= !place.slot.map_or(0, |slot| 1 << slot);
            }
        }
    }

    /// Notes how long each value lives in a block that is about to be lowered.
    pub fn scan_block(&mut self, graph: &Graph, analysis: &Analysis, index: usize) {
        let block = &graph.blocks[index];
        for node in block.nodes.values().filter(|node| analysis.is_needed[node.index()]) {
            self.values[node.index()].last_read = node.0;
            analysis.reads(node).iter().for_each(|value| self.values[value.index()].last_read = node.0);
        }
        for edge in &graph.edges[block.edges.range()] {
            for value in analysis.live_in(edge.target) {
                self.values[value.index()].last_read = BEYOND_BLOCK;
            }
        }
        self.block_end = block.nodes.end;
        self.scan_to_next_call(graph, analysis, block.nodes.start);
    }

    pub fn scan_to_next_call(&mut self, graph: &Graph, analysis: &Analysis, start: u32) {
        (self.next_call, self.last_helper) = (0, 0);
        for node in
            (Span { start, end: self.block_end }).values().filter(|node| analysis.is_needed[node.index()])
        {
            graph.inputs(node).iter().for_each(|value| self.values[value.index()].last_input = node.0);
            match graph.node(node).op {
                Op::Call(_) => return self.next_call = node.0,
                Op::Helper { .. } => self.last_helper = node.0,
                _ => {}
            }
        }
    }

    /// Whether a value is an input after `now`, and no later than the next call.
    #[inline]
    fn is_wanted(&self, value: Value, now: Value) -> bool {
        (now.0 + 1..self.block_end).contains(&self.values[value.index()].last_input)
    }
}

impl Lowering<'_> {
    /// A register with the value in it, which stays so until the node is done. Constants use `SCRATCH`.
    pub(super) fn read(&mut self, value: Value) -> Register {
        let register = match (self.registers.place(value), self.graph.node(value).op) {
            (Place { register: Some(register), .. }, _) => register,
            (Place { slot: Some(slot), .. }, _) => {
                let register = self.take_register(value, self.registers.locked);
                self.slot_access(false, slot, register);
                register
            }
            (_, Op::Vm) => VM,
            (_, Op::Process) => PROCESS,
            (_, Op::Constant(0)) => Register::ZERO,
            (_, Op::Constant(word)) => {
                self.assembly.set(word, SCRATCH);
                SCRATCH
            }
            (_, Op::Symbol(symbol)) => {
                self.set(Constant::Symbol(symbol), SCRATCH);
                SCRATCH
            }
            // Only damaged code computes with a catch mark.
            _ => {
                self.is_too_large = true;
                SCRATCH
            }
        };
        self.claim_holds(Storage::Register(register), value);
        self.registers.locked |= register.bit();
        register
    }

    /// A register for the current node's result, which may be that of an input that it is the last to read.
    pub(super) fn result(&mut self) -> Register {
        for &input in self.graph.inputs(self.node) {
            self.free_if_dead(input);
        }
        self.take_register(self.node, 0)
    }

    pub(super) fn free_if_dead(&mut self, value: Value) {
        let usage = self.registers.values[value.index()];
        if let Some(register) = usage.place.register.filter(|_| usage.last_read == self.node.0) {
            self.registers.vacate(register);
        }
    }

    /// Finds a register that is not `reserved` for a value, spilling another if it must.
    pub(super) fn take_register(&mut self, value: Value, reserved: u64) -> Register {
        let (registers, now) = (&self.registers, self.node);
        let meets_helper = now.0 < registers.last_helper
            && registers.values[value.index()].last_read > registers.last_helper;
        let hint = registers.hint(value).filter(|hint| !meets_helper || hint.bit() & PRESERVED != 0);
        // If the hinted register holds a value that the next call would spill anyway, spill it now.
        if let Some(hint) = hint.filter(|hint| registers.occupied & !reserved & hint.bit() != 0)
            && registers.next_call != 0
            && registers.values[registers.holder(hint).index()].last_read >= registers.next_call
            && !registers.is_wanted(registers.holder(hint), now)
        {
            self.evict(hint);
        }
        let class = self.graph.node(value).class;
        let preferred = if meets_helper { PRESERVED } else { VOLATILE };
        let register =
            choose(class, self.registers.occupied | reserved, hint, preferred).unwrap_or_else(|| {
                let registers = &self.registers;
                let candidates =
                    !reserved & if class == Class::Float { FLOATS } else { PRESERVED | VOLATILE };
                let victim = registers_in(candidates).max_by_key(|&register| {
                    let holder = registers.holder(register);
                    let usage = &registers.values[holder.index()];
                    (!registers.is_wanted(holder, now), usage.place.slot.is_some(), usage.last_read)
                });
                let victim = victim.expect("a node reads few registers");
                self.evict(victim);
                victim
            });
        self.registers.assign(value, register);
        register
    }

    pub(super) fn evict(&mut self, register: Register) {
        self.spill(self.registers.holder(register));
        self.registers.vacate(register);
        self.last_exit = None;
    }

    /// Makes sure that a value is in a slot.
    pub(super) fn spill(&mut self, value: Value) {
        if let Place { register: Some(register), slot: None } = self.registers.place(value) {
            let slot = self.free_slot(value, self.registers.occupied_slots);
            self.registers.assign_slot(value, slot);
            self.slot_access(true, slot, register);
        }
    }

    pub(super) fn free_slot(&mut self, value: Value, taken: u64) -> u8 {
        let free = if value == Value::RETURN_ADDRESS { 1 } else { !taken & !1 };
        self.is_too_large |= free == 0;
        self.registers.ever_used_slots |= 1 << lowest(free);
        lowest(free)
    }

    pub(super) fn slot_access(&mut self, is_store: bool, slot: u8, register: Register) {
        let access = match (is_store, register.is_float()) {
            (false, false) => Access::Load,
            (false, true) => Access::LoadFloat,
            (true, false) => Access::Store,
            (true, true) => Access::StoreFloat,
        };
        self.memory(access, STACK, 8 * (i64::from(self.registers.depth) - i64::from(slot) - 1), register);
    }
}
