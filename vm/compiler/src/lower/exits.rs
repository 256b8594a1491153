//! Branches out of native code, and the points that say how to go on in the emulator.
//!
//! An exit costs its branch and an annulled delay slot, which names the point. Where code runs again and again, the slot
//! is later given something useful to do.

use super::Lowering;
use super::moves::Storage;
use super::registers::Place;
use crate::convention::*;
use crate::{Header, Location};
use sunbeam_ir::graph::{Class, StateId, Value};
use sunbeam_sparc::{Alu, Comparison, Condition, Instruction, Operand, Register};

#[derive(Clone, Copy)]
pub struct Shared {
    state: StateId,
    feedback: u8,
    exit: Exit,
}

#[derive(Clone, Copy)]
pub struct Exit {
    point: u32,
    /// Those that the point names.
    registers: u64,
}

/// An input that an operation overwrote with its result, and how to get it back.
#[derive(Clone, Copy)]
pub struct Undo {
    lost: Value,
    location: Location,
    other: Value,
}

/// The instructions that `CheckFrame` takes.
const FRAME_CHECK_SIZE: usize = 4;

impl Lowering<'_> {
    fn state(&self) -> StateId {
        self.graph.node(self.node).state.expect("a node that may leave has a state")
    }

    pub(super) fn branch_to_exit(&mut self, condition: Condition, Exit { point, registers }: Exit) {
        if self.is_repeated {
            self.repeated_exits
                .push((self.assembly.instructions.len(), registers | STACK.bit() | HEAP_TOP.bit()));
        }
        self.emit(Instruction::BranchWithSlot {
            likely: condition == Condition::Always,
            annul: condition != Condition::Always,
            condition,
            target: self.exit,
        });
        self.emit(Instruction::SetHigh(SCRATCH, point << 10));
    }

    pub(super) fn exit_if(&mut self, condition: Condition, feedback: u8) {
        let state = self.state();
        let exit = match self.last_exit {
            Some(last) if last.state == state && last.feedback == feedback => last.exit,
            _ => self.record_exit(state, feedback, None),
        };
        self.last_exit = Some(Shared { state, feedback, exit });
        self.branch_to_exit(condition, exit);
    }

    pub(super) fn exit_if_below(&mut self, a: Register, b: Register) {
        self.emit(Instruction::Alu(Alu::SubtractSetting, a, Operand::Register(b), Register::ZERO));
        self.exit_if(Condition::Integer(Comparison::Below), 0);
    }

    /// The result may replace the first input, since the exit can work that out again.
    pub(super) fn checked(&mut self, op: Alu, inputs: &[Value], feedback: u8) {
        let (a, b) = (self.read(inputs[0]), self.operand(inputs[1]));
        if inputs[0] != inputs[1] {
            self.free_if_dead(inputs[0]);
        }
        let to = self.take_register(self.node, if let Operand::Register(b) = b { b.bit() } else { 0 });
        self.emit(Instruction::Alu(op, a, b, to));
        let location = match op {
            Alu::AddSetting => Location::BeforeAdding(to),
            _ => Location::BeforeSubtracting(to),
        };
        let exit = self.record_exit(
            self.state(),
            feedback,
            Some(Undo { lost: inputs[0], location, other: inputs[1] }),
        );
        self.last_exit = None;
        self.branch_to_exit(Condition::Integer(Comparison::Overflow), exit);
    }

    /// The frame's size is not known yet, so `size_frame_check` completes or removes this.
    pub(super) fn check_frame(&mut self) {
        self.frame_check = self.assembly.instructions.len();
        self.emit(Instruction::NOP);
        self.exit_if_below(SCRATCH, STACK_LIMIT);
    }

    pub(super) fn size_frame_check(&mut self, slots: usize) {
        let nothing = Instruction::Label(self.assembly.new_label());
        let instructions = &mut self.assembly.instructions;
        if slots <= UNCHECKED_SLOTS {
            instructions[self.frame_check..][..FRAME_CHECK_SIZE].fill(nothing);
        } else {
            instructions[self.frame_check] =
                Instruction::Alu(Alu::Subtract, STACK, Operand::Immediate(8 * slots as i16), SCRATCH);
        }
    }

    /// The point of the current call, once every value that outlives it is in a slot.
    pub(super) fn record_call(&mut self, has_result: bool, is_agreed: bool) -> u32 {
        // Values that the state does not name may live on too, such as the fields of an object it names.
        let roots = self
            .registers
            .slot_holders()
            .filter(|(_, value)| self.graph.node(*value).class == Class::Pointer);
        let roots = roots.fold(0u64, |mask, (slot, _)| mask | 1 << slot);
        let header = Header::of_call(self.graph, self.state(), roots, has_result);
        self.record_point(self.state(), Header { is_agreed, ..header }, None).point
    }

    pub(super) fn record_exit(&mut self, state: StateId, feedback: u8, undo: Option<Undo>) -> Exit {
        self.record_point(state, Header::of_exit(self.graph, state, feedback), undo)
    }

    fn record_point(&mut self, state: StateId, header: Header, undo: Option<Undo>) -> Exit {
        let (registers, is_checked, mut claimed) =
            (&self.registers, self.claims.is_some(), alloc::vec::Vec::new());
        let mut named = 0;
        let point = self.recorder.record(Header { depth: registers.depth, ..header }, state, &mut |value| {
            let (location, storage) = match (registers.place(value), undo) {
                (Place { slot: Some(slot), .. }, _) => (Location::Slot(slot), Storage::Slot(slot)),
                (Place { register: Some(it), .. }, _) => {
                    named |= it.bit();
                    (Location::Register(it), Storage::Register(it))
                }
                (_, Some(undo)) if undo.lost == value => return (undo.location, Some(undo.other)),
                _ => unreachable!("a state's values are live"),
            };
            claimed.extend(is_checked.then_some((storage, value)));
            (location, None)
        });
        self.claim_depth(self.registers.depth);
        claimed.into_iter().for_each(|(storage, value)| self.claim_holds(storage, value));
        let undone = undo.and_then(|_| self.registers.place(self.node).register);
        Exit { point, registers: named | undone.map_or(0, Register::bit) }
    }
}
