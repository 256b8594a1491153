//! Checks the register allocator, by following what the instructions really do to each place.
//!
//! Lowering leaves *claims* between its instructions: that a place has been given a value, or holds one.
//! The checker knows nothing of how places were chosen. It starts each block from what that block
//! expects, so each edge, which claims just that, is checked by itself.

use super::Lowering;
use super::moves::Storage;
use super::registers::Place;
use crate::convention::{MAX_SLOTS, PRESERVED, STACK};
use alloc::vec::Vec;
use sunbeam_ir::graph::Value;
use sunbeam_sparc::{Access, Alu, FloatOp, Instruction, Operand, Register};

/// What is really in each place, as far as the instructions have been followed.
#[derive(Clone)]
pub struct Claims {
    registers: [Option<Value>; 64],
    slots: [Option<Value>; MAX_SLOTS],
    depth: i64,
    followed: usize,
}

impl Default for Claims {
    fn default() -> Claims {
        Claims { registers: [None; _], slots: [None; _], depth: 0, followed: 0 }
    }
}

impl Claims {
    fn content(&mut self, storage: Storage) -> &mut Option<Value> {
        match storage {
            Storage::Register(register) => &mut self.registers[usize::from(register.0)],
            Storage::Slot(slot) => &mut self.slots[usize::from(slot)],
            Storage::Constant(_) => unreachable!("a constant is no place"),
        }
    }

    fn follow(&mut self, instruction: Instruction) {
        use {Instruction::*, Storage::Register as In};
        let slot = |offset: i16| Storage::Slot((self.depth - 1 - i64::from(offset) / 8) as u8);
        let (from, to) = match instruction {
            Alu(self::Alu::Add, STACK, Operand::Immediate(bytes), STACK) => {
                return self.depth -= i64::from(bytes) / 8;
            }
            Alu(self::Alu::Or, Register::ZERO, Operand::Register(from), to)
            | Float(FloatOp::Move, _, from, to) => (Some(In(from)), In(to)),
            Memory(Access::Store | Access::StoreFloat, STACK, Operand::Immediate(at), from) => {
                (Some(In(from)), slot(at))
            }
            Memory(_, STACK, Operand::Immediate(at), to) => (Some(slot(at)), In(to)),
            Memory(access, ..) if access.is_store() => return,
            Alu(.., to)
            | Memory(.., to)
            | Float(.., to)
            | SetHigh(to, _)
            | SymbolHigh(to, _)
            | PatchedHigh(to, _)
            | LabelHigh(to, _) => (None, In(to)),
            _ => return,
        };
        *self.content(to) = from.and_then(|from| *self.content(from));
    }
}

fn storages(place: Place) -> impl Iterator<Item = Storage> {
    place.register.map(Storage::Register).into_iter().chain(place.slot.map(Storage::Slot))
}

impl Lowering<'_> {
    /// Catches up with the instructions, and then runs `claim`.
    #[inline]
    fn claim(&mut self, claim: impl FnOnce(&mut Claims)) {
        if let Some(claims) = &mut self.claims {
            let new = self.assembly.instructions.get(claims.followed..).unwrap_or_default();
            new.iter().for_each(|&instruction| claims.follow(instruction));
            claims.followed = self.assembly.instructions.len();
            claim(claims);
        }
    }

    #[inline]
    pub(super) fn claim_entry(&mut self, places: &[(Value, Place)], depth: u8) {
        self.claim(|claims| {
            *claims = Claims { depth: depth.into(), followed: claims.followed, ..Claims::default() };
            for &(value, place) in places {
                storages(place).for_each(|storage| {
                    assert!(claims.content(storage).replace(value).is_none(), "two values share a place")
                });
            }
        });
    }

    /// The node that has just been lowered has left its result where the allocator says.
    #[inline]
    pub(super) fn claim_result(&mut self) {
        let (node, register) = (self.node, self.registers.place(self.node).register);
        self.claim(|claims| {
            register.into_iter().for_each(|it| *claims.content(Storage::Register(it)) = Some(node))
        });
    }

    #[inline]
    pub(super) fn claim_holds(&mut self, storage: Storage, value: Value) {
        if self.claims.is_some() && self.graph.needs_place(value) {
            self.claim(|claims| {
                assert_eq!(*claims.content(storage), Some(value), "a value is not in its place")
            });
        }
    }

    #[inline]
    pub(super) fn claim_depth(&mut self, depth: u8) {
        self.claim(|claims| assert_eq!(claims.depth, depth.into(), "the stack pointer is not in its place"));
    }

    /// A call to Rust keeps the preserved registers, and one to Erlang code keeps only the frame.
    #[inline]
    pub(super) fn claim_call(&mut self, is_helper: bool) {
        self.claim(|claims| {
            let lost = (0..64).filter(|register| !is_helper || PRESERVED >> register & 1 == 0);
            lost.for_each(|register| claims.registers[register] = None);
            if !is_helper {
                claims.slots[claims.depth as usize..].fill(None);
            }
        });
    }

    /// Lowers code out of line, which the code after it does not pass through.
    pub(super) fn out_of_line<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        self.claim(|_| ());
        let before = self.claims.clone();
        let swap = |this: &mut Self| {
            core::mem::swap::<Vec<_>>(&mut this.assembly.instructions, &mut this.out_of_line)
        };
        swap(self);
        self.claims.iter_mut().for_each(|claims| claims.followed = self.assembly.instructions.len());
        let result = lower(self);
        swap(self);
        self.claims = before;
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VALUE: Value = Value::RETURN_ADDRESS;
    const L0: Register = Register::local(0);
    const L1: Register = Register::local(1);

    fn reaches_l1(instructions: &[Instruction]) -> bool {
        let mut claims = Claims { depth: 2, ..Claims::default() };
        *claims.content(Storage::Register(L0)) = Some(VALUE);
        instructions.iter().for_each(|&instruction| claims.follow(instruction));
        *claims.content(Storage::Register(L1)) == Some(VALUE)
    }

    #[test]
    fn a_value_is_followed_through_the_frame_and_lost_by_each_mistake() {
        let on_stack =
            |access, at, register| Instruction::Memory(access, STACK, Operand::Immediate(at), register);
        let (spill, reload) = (on_stack(Access::Store, 0, L0), |at| on_stack(Access::Load, at, L1));
        let push = Instruction::Alu(Alu::Add, STACK, Operand::Immediate(-8), STACK);
        let clobber = Instruction::SetHigh(L0, 1024);
        assert!(reaches_l1(&[spill, clobber, push, reload(8)]));
        assert!(!reaches_l1(&[spill, clobber, push, reload(0)]));
        assert!(!reaches_l1(&[clobber, spill, reload(0)]));
        assert!(!reaches_l1(&[spill, on_stack(Access::Store, 0, L1), reload(0)]));
    }
}
