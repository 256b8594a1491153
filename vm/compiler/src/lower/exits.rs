//! Branches out of native code, and the points that say how to go on in the emulator.
//!
//! An exit costs its branch and an annulled delay slot, which names the point.

use super::Lowering;
use super::moves::Storage;
use crate::convention::*;
use crate::{Frame, Handler, Header, Location};
use sunbeam_ir::Constant;
use sunbeam_ir::graph::{Class, Op, StateId, Value, members};
use sunbeam_sparc::{Alu, Comparison, Condition, Instruction, Operand, Register};
use sunbeam_term::Term;

#[derive(Clone, Copy)]
pub struct Shared {
    state: StateId,
    feedback: u8,
    point: u32,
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
/// A `sethi` holds a point's number.
const MOST_POINT_BYTES: u32 = 1 << 22;

impl Lowering<'_> {
    fn state(&self) -> StateId {
        self.graph.node(self.node).state.expect("a node that may leave has a state")
    }

    pub(super) fn branch_to_exit(&mut self, condition: Condition, point: u32) {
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
        let point = match self.last_exit {
            Some(last) if last.state == state && last.feedback == feedback => last.point,
            _ => self.record_exit(state, feedback, None),
        };
        self.last_exit = Some(Shared { state, feedback, point });
        self.branch_to_exit(condition, point);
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
        let point = self.record_exit(
            self.state(),
            feedback,
            Some(Undo { lost: inputs[0], location, other: inputs[1] }),
        );
        self.last_exit = None;
        self.branch_to_exit(Condition::Integer(Comparison::Overflow), point);
    }

    /// The frame's size is not known yet, so `size_frame_check` completes or removes this.
    pub(super) fn check_frame(&mut self) {
        self.frame_check = self.assembly.instructions.len();
        self.emit(Instruction::NOP);
        self.exit_if_below(SCRATCH, STACK_LIMIT);
    }

    pub(super) fn size_frame_check(&mut self) {
        let slots = 64 - self.registers.ever_used_slots.leading_zeros() as usize;
        self.points.slot_count = slots;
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
        let mask = roots.fold(0u64, |mask, (slot, _)| mask | 1 << slot).into();
        let lands = self.graph.states[self.state().0 as usize].lands;
        let handler = self
            .graph
            .catcher(self.state())
            .map(|(_, handler)| Handler { is_catch: handler % 2 == 1, lands });
        self.record_point(
            self.state(),
            Header { mask, has_result, is_agreed, handler, ..Header::default() },
            None,
        )
    }

    pub(super) fn record_exit(&mut self, state: StateId, feedback: u8, undo: Option<Undo>) -> u32 {
        let innermost = &self.graph.states[state.0 as usize];
        let feedback_site = if feedback == 0 { 0 } else { innermost.feedback_site };
        self.record_point(
            state,
            Header { mask: innermost.live, feedback, feedback_site, ..Header::default() },
            undo,
        )
    }

    #[inline(always)]
    fn record_point(&mut self, state: StateId, header: Header, undo: Option<Undo>) -> u32 {
        self.claim_depth(self.registers.depth);
        let number = self.packer.start(Header { depth: self.registers.depth, ..header });
        self.is_too_large |= number >= MOST_POINT_BYTES;
        self.record_frames(state, undo);
        number
    }

    fn record_frames(&mut self, state: StateId, undo: Option<Undo>) {
        for frame in self.graph.frames(state) {
            let y_count = (frame.values.range().len() - members(frame.live).count()) as u16;
            self.packer.frame(Frame {
                function: frame.source,
                is_finished: frame.is_finished,
                y_count,
                site: frame.site,
            });
        }
        self.record_location(Value::RETURN_ADDRESS, undo);
        for frame in self.graph.frames(state) {
            self.graph.list(frame.values).iter().for_each(|&value| self.record_location(value, undo));
        }
        self.packer.end();
    }

    /// Recurses no deeper than a virtual object's size.
    fn record_location(&mut self, value: Value, undo: Option<Undo>) {
        let node = self.graph.node(value);
        let place = self.registers.place(value);
        let location = match (node.op, place.slot, place.register, undo) {
            (Op::Constant(word), ..) if word == Term::NIL.raw() => Location::Nil,
            (Op::Constant(word), ..) => Location::Constant(self.pool(Constant::Word(word))),
            (Op::Symbol(symbol), ..) => Location::Constant(self.pool(Constant::Symbol(symbol))),
            (Op::Catch { handler }, ..) => Location::Catch(self.pool(Constant::Word(handler.into()))),
            (Op::Allocate { tag, .. }, ..) if !self.analysis.is_needed[value.index()] => {
                let words = self.graph.list(node.inputs);
                self.packer.location(Location::Virtual { tag, words: words.len() as u8 });
                return words.iter().for_each(|&word| self.record_location(word, undo));
            }
            (_, Some(slot), ..) => Location::Slot(slot),
            (_, _, Some(register), _) => Location::Register(register),
            (.., Some(undo)) if undo.lost == value => {
                self.packer.location(undo.location);
                return self.record_location(undo.other, None);
            }
            _ => unreachable!("a state's values are live"),
        };
        match location {
            Location::Slot(slot) => self.claim_holds(Storage::Slot(slot), value),
            Location::Register(register) => self.claim_holds(Storage::Register(register), value),
            _ => {}
        }
        self.packer.location(location);
    }

    fn pool(&mut self, constant: Constant) -> u16 {
        let constants = &mut self.pool;
        let recent = constants.len().saturating_sub(8);
        let index =
            (recent..constants.len()).find(|&index| constants[index] == constant).unwrap_or_else(|| {
                constants.push(constant);
                constants.len() - 1
            });
        self.is_too_large |= index > usize::from(u16::MAX);
        index as u16
    }
}
