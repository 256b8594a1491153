//! Choosing the operation for a guard BIF or for arithmetic on floats.

use core::marker::PhantomData;

use sunbeam_beam::Operand;
use sunbeam_term::atom;

use super::emitter::Target;
use super::table::PENDING;
use super::{Translator, scratch};
use crate::emulator::ops::errors::Error;
use crate::emulator::ops::guards::*;
use crate::machine::{Address, Float, Place, Value};
use crate::operators::*;

impl Translator<'_> {
    pub(super) fn guard_bif(
        &mut self,
        fail: Operand,
        live: Option<Operand>,
        import: Operand,
        arguments: &[Operand],
        to: Operand,
    ) {
        let name = self.module.import_name(import.index());
        let Some(bif) = self.code.builtin_function(name) else {
            return self.out.op(Error { reason: atom::UNDEF });
        };
        let (target, live) = (self.target(fail), live.map_or(BUILDS_NOTHING, |live| live.index() as u16));
        self.through_x(to, |this, to| {
            let call =
                GuardCall { fail: PENDING, bif: Address::of(bif), feedback: this.feedback(), live, to };
            match (name.1.as_atom().filter(|_| name.0 == atom::ERLANG).unwrap_or_default(), arguments) {
                ("+", &[a, b]) => this.inlined_fully::<Add>(target, call, a, b),
                ("-", &[a, b]) => this.inlined::<Subtract>(target, call, a, b),
                ("*", &[a, b]) => this.inlined_fully::<Multiply>(target, call, a, b),
                ("div", &[a, b]) => this.inlined::<Quotient>(target, call, a, b),
                ("rem", &[a, b]) => this.inlined::<Remainder>(target, call, a, b),
                ("band", &[a, b]) => this.inlined::<BitAnd>(target, call, a, b),
                ("bor", &[a, b]) => this.inlined::<BitOr>(target, call, a, b),
                ("bxor", &[a, b]) => this.inlined::<BitXor>(target, call, a, b),
                ("bsl", &[a, b]) => this.inlined::<ShiftLeft>(target, call, a, b),
                ("bsr", &[a, b]) => this.inlined::<ShiftRight>(target, call, a, b),
                ("element", &[a, b]) => this.inlined_fully::<Element>(target, call, a, b),
                ("tuple_size", &[a]) => this.unary::<TupleSize>(target, call, a),
                ("hd", &[a]) => this.unary::<Head>(target, call, a),
                ("tl", &[a]) => this.unary::<Tail>(target, call, a),
                ("self", []) => this.out.op(SelfPid { to }),
                (name, _) => {
                    for (number, &argument) in arguments.iter().enumerate() {
                        let argument = this.value(argument);
                        this.move_to(scratch(number), argument);
                    }
                    match name {
                        "+" | "-" | "/" | "abs" | "bnot" => this.out.branch(target, Arithmetic { call }),
                        _ => this.out.branch(target, GuardBif { call }),
                    }
                }
            }
        });
    }

    fn inlined<F: Inline>(&mut self, target: Target, call: GuardCall, a: Operand, b: Operand) {
        let (a, b, function) = (self.place(a), self.value(b), PhantomData::<F>);
        specialise!([a: Place, b: Value] self.out.branch(target, Inlined { call, a, b, function }));
    }

    /// Like `inlined`, and specialised for a constant first argument too.
    fn inlined_fully<F: Inline>(&mut self, target: Target, call: GuardCall, a: Operand, b: Operand) {
        let (a, b, function) = (self.value(a), self.value(b), PhantomData::<F>);
        specialise!([a: Value, b: Value] self.out.branch(target, Inlined { call, a, b, function }));
    }

    fn unary<F: Inline>(&mut self, target: Target, call: GuardCall, a: Operand) {
        let (a, function) = (self.place(a), PhantomData::<F>);
        specialise!([a: Place] self.out.branch(target, Inlined { call, a, b: a, function }));
    }

    pub(super) fn move_float(&mut self, from: Operand, to: Operand) {
        let float = |register: Operand| Float::numbered(register.index());
        match (from, to) {
            (Operand::Float(_), Operand::Float(_)) => {
                self.out.op(CopyFloat { to: float(to), from: float(from) })
            }
            (Operand::Float(_), _) => {
                let (from, to) = (float(from), self.place(to));
                specialise!([to: Place] self.out.op(StoreFloat { from, to }));
            }
            _ => {
                let (from, to) = (self.value(from), float(to));
                specialise!([from: Value] self.out.op(LoadFloat { to, from }));
            }
        }
    }

    pub(super) fn float<F: FloatOperation>(&mut self, a: Operand, b: Operand, to: Operand) {
        let [a, b, to] = [a, b, to].map(|register| Float::numbered(register.index()));
        self.out.op(FloatArithmetic { a, b, to, operation: PhantomData::<F> });
    }
}
