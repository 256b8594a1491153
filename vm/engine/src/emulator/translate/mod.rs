//! From one function's BEAM instructions to threaded code.

/// Runs the body once for each kind that the operands can have, with them narrowed to that kind.
macro_rules! specialise {
    ([] $body:expr) => { $body };
    ([$name:ident: Value $(, $rest:ident: $kind:ident)*] $body:expr) => {
        match $name {
            Value::X($name) => specialise!([$($rest: $kind),*] $body),
            Value::Y($name) => specialise!([$($rest: $kind),*] $body),
            Value::K($name) => specialise!([$($rest: $kind),*] $body),
        }
    };
    ([$name:ident: Place $(, $rest:ident: $kind:ident)*] $body:expr) => {
        match $name {
            Place::X($name) => specialise!([$($rest: $kind),*] $body),
            Place::Y($name) => specialise!([$($rest: $kind),*] $body),
        }
    };
}

mod bits;
mod branches;
mod calls;
mod draft;
mod emitter;
mod guards;
mod native_records;
mod old_bits;
mod table;
mod terms;
mod turns;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::cell::Cell;

use emitter::{Emitter, Target};
use sunbeam_beam::{Body, Opcode, Operand, Site};
use sunbeam_term::{Fault, Result, Term};

use super::SCRATCH;
use super::ops::data::Move;
use super::ops::record::{Tally, WatchApply, WatchFun};
use super::record::Record;
use crate::machine::{Address, K, Place, Value, X, Y};
use crate::{Code, ModuleRef};

pub use draft::{Buffers, boxed, has_room, translation_work};
pub use turns::{INSTRUCTIONS_PER_REDUCTION, UnderWay};

struct Translator<'a> {
    code: &'a Code,
    module: ModuleRef,
    body: &'a Body,
    out: &'a mut Emitter,
    site: Site,
    feedback: &'static [Cell<u8>],
    lists: &'a mut Vec<Box<dyn Any>>,
    /// The first thing that went wrong. Translation carries on, and its result is thrown away.
    fault: Option<Fault>,
}

const fn scratch(number: usize) -> X {
    X((SCRATCH + number * size_of::<Term>()) as u16)
}

/// The size of a number of words.
fn bytes<T: TryFrom<usize, Error: core::fmt::Debug>>(words: usize) -> T {
    T::try_from(words * size_of::<Term>()).expect("the scan bounds sizes")
}

impl Translator<'_> {
    fn checked<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|&fault| self.fault = Some(fault)).ok()
    }

    fn record(&mut self, record: &'static Record, opcode: Opcode, operands: &[Operand]) {
        if let Some(count) = record.count(self.site) {
            self.out.op(Tally { count: Address::new(count) });
        }
        let Some(seen) = record.callees(self.site).map(Address::new) else { return };
        let fun = match (opcode, operands) {
            (Opcode::CallFun, &[arity]) => Place::X(X::numbered(arity.index())),
            (Opcode::CallFun2, &[.., fun]) => self.place(fun),
            _ => return self.out.op(WatchApply { seen, arity: operands[0].index() as u8 }),
        };
        self.out.op(WatchFun { seen, fun });
    }

    /// The instruction `distance` after this one.
    fn ahead(&self, distance: usize) -> Option<(Opcode, &[Operand])> {
        self.body
            .sites()
            .contains(&(self.site + distance))
            .then(|| self.body.instruction(self.site + distance))
    }

    fn value(&mut self, operand: Operand) -> Value {
        match operand {
            Operand::X(number, _) => Value::X(X::numbered(number as usize)),
            Operand::Y(number, _) => Value::Y(Y(bytes(number as usize))),
            constant => Value::K(K(self.constant(constant))),
        }
    }

    fn constant(&mut self, operand: Operand) -> Term {
        self.checked(self.module.constant(self.body, operand)).unwrap_or(Term::NIL)
    }

    /// An operand as a register. A constant is moved to the first scratch register.
    fn place(&mut self, operand: Operand) -> Place {
        match self.value(operand) {
            Value::X(x) => Place::X(x),
            Value::Y(y) => Place::Y(y),
            constant => Place::X(self.move_to(scratch(0), constant)),
        }
    }

    /// An operand as an X register, which is the given scratch register if need be.
    fn in_x(&mut self, operand: Operand, spare: usize) -> X {
        match self.value(operand) {
            Value::X(x) => x,
            other => self.move_to(scratch(spare), other),
        }
    }

    fn move_to(&mut self, to: X, from: Value) -> X {
        specialise!([from: Value] self.out.op(Move { to, from }));
        to
    }

    /// Emits an operation that can store only in an X register, and a move if the destination is a Y.
    fn through_x(&mut self, destination: Operand, emit: impl FnOnce(&mut Self, X)) {
        match self.place(destination) {
            Place::X(to) => emit(self, to),
            Place::Y(to) => {
                emit(self, scratch(2));
                self.out.op(Move { to, from: scratch(2) });
            }
        }
    }

    fn target(&self, label: Operand) -> Target {
        match label {
            Operand::Label(label @ 1..) => Some(self.body.label_site(label)),
            _ => None,
        }
    }

    fn feedback(&self) -> Address<Cell<u8>> {
        Address::new(&self.feedback[self.site])
    }

    /// Part of the module's table of strings, which lasts as long as the code.
    fn string(&self, start: usize, length: usize) -> &'static [u8] {
        // SAFETY: threaded code is freed with its module.
        unsafe { &*core::ptr::from_ref(&self.module.file().strings[start..][..length]) }
    }

    /// Keeps a list for as long as the code.
    fn keep<T>(&mut self, list: Vec<T>) -> &'static [T] {
        // SAFETY: the items do not move with their vector, which is kept with the code.
        let items = unsafe { core::slice::from_raw_parts(list.as_ptr(), list.len()) };
        self.lists.push(Box::new(list));
        items
    }
}
