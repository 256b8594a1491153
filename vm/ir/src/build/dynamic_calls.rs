//! Calls of funs and through `apply`. The targets that were recorded are tested for in turn, and each is then called
//! or inlined like any function.

use super::calls::Position;
use super::conditions::Condition;
use super::flow::Fail;
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::{FUN, Type};
use crate::{Callee, Entry, Field, Routine, feedback};
use alloc::vec::Vec;
use sunbeam_beam::Opcode;
use sunbeam_term::{Header, Kind, Term, atom};

impl Builder<'_> {
    /// The emulator looks up a function that has no object yet.
    pub(super) fn call_indirect(
        &mut self,
        function: Value,
        fun: Option<Value>,
        arguments: &[Value],
        position: Position,
    ) -> Flow {
        self.require_word(Comparison::NotEqual, function, 0, Fail::RARE)?;
        let code = self.load_field(function, Field::FunctionCode);
        self.call(Target::Indirect, arguments, &[fun.unwrap_or(function), function, code], position)
    }

    pub(super) fn call_fun(&mut self, fun: Value, arity: usize) -> Flow {
        let (mut arguments, position) = (self.arguments(arity), self.position_of_fun_call());
        if let Some((entry, environment)) = self.known_fun(fun)
            && usize::from(entry.arity) == arity
            && arity + environment.len() <= FIRST_FLOAT
            && let Some(callee) = self.program.resolve(entry)
        {
            arguments.extend(environment);
            return self.call_callee(callee, &arguments, position);
        }
        if let Some(targets) = self.recorded_callees(arity) {
            self.require_boxed(fun, Fail::RARE)?;
            let found = self.raw_field(fun, 1);
            return self.call_one_of(&targets, position, |this, entry, other| {
                let (expected, free_count) = (this.symbol(entry.symbol), usize::from(entry.free_count));
                this.require(Condition::words(Comparison::Equal, found, expected), other)?;
                // Another term may have the same word there.
                let header = this.raw_field(fun, 0);
                let expected = Header::new(Kind::Fun, 1 + free_count).raw();
                this.require_word(Comparison::Equal, header, expected, Fail::RARE)?;
                let environment = (0..free_count).map(|index| this.field(fun, 2 + index));
                Ok(arguments.iter().copied().chain(environment).collect())
            });
        }
        self.require_kinds(fun, FUN, Fail::RARE)?;
        let arity = self.word(arity as u64);
        let entry = self.require_fun_arity(fun, arity, Fail::RARE)?;
        let function = self.load_field(entry, Field::EntryFunction);
        self.call_indirect(function, Some(fun), &arguments, position)
    }
    /// The targets that the current call has had, if the unit may speculate on them.
    fn recorded_callees(&mut self, arity: usize) -> Option<Vec<(Entry, Callee)>> {
        (self.options.trace && self.may_speculate(feedback::MISSED)).then_some(())?;
        let entries = self.program.callees(self.source.function, self.site);
        (!entries.is_empty()).then_some(())?;
        let resolve = |entry: Entry| {
            (usize::from(entry.arity) == arity && arity + usize::from(entry.free_count) <= FIRST_FLOAT)
                .then_some(())?;
            Some((entry, self.program.resolve(entry).filter(|callee| callee.bif.is_none())?))
        };
        entries.into_iter().map(resolve).collect()
    }

    /// `require` tests for a target, and gives its arguments. Any other target is a path that has not been recorded.
    fn call_one_of(
        &mut self,
        targets: &[(Entry, Callee)],
        position: Position,
        require: impl Fn(&mut Self, Entry, Fail) -> Flow<Vec<Value>>,
    ) -> Flow {
        let (site, live, weight) = (self.site, self.source.live[self.site], self.path.weight);
        let (before, done) = (self.snapshot(live), self.new_join());
        for (index, &(entry, callee)) in targets.iter().enumerate() {
            let (other, is_last, left) = (self.new_join(), index + 1 == targets.len(), self.path.weight);
            let fail = if is_last { Fail::Exit(feedback::UNRECORDED) } else { Fail::Join(other) };
            let result = require(self, entry, fail).and_then(|arguments| {
                if self.is_reached(other) {
                    self.set_weight(left / 2);
                }
                self.call_callee(callee, &arguments, position).map(|()| self.registers[0])
            });
            self.arrive_with(done, result);
            self.go_to(site);
            self.restore(live, before);
            if self.open(other).is_err() {
                break;
            }
            self.set_weight(left / 2);
        }
        self.registers[0] = self.open_value(done)?;
        self.set_weight(weight);
        Ok(())
    }

    /// BEAM has no instruction for a tail call to a fun: it is a call followed by a return.
    fn position_of_fun_call(&self) -> Position {
        let body = &self.source.body;
        let following = (self.site + 1..body.sites().end).map(|site| body.instruction(site).0);
        if following.take(2).eq([Opcode::Deallocate, Opcode::Return]) {
            Position::Tail
        } else {
            Position::Body
        }
    }

    /// Gives the fun's entry.
    pub(super) fn require_fun_arity(&mut self, fun: Value, arity: Value, fail: Fail) -> Flow<Value> {
        let entry = self.raw_field(fun, 1);
        let actual = match self.known_fun(fun) {
            Some((entry, _)) => self.word(entry.arity.into()),
            None => self.load_field(entry, Field::EntryArity),
        };
        self.require(Condition::words(Comparison::Equal, actual, arity), fail)?;
        Ok(entry)
    }

    fn known_fun(&self, fun: Value) -> Option<(Entry, Vec<Value>)> {
        let &(_, entry) = self.funs.iter().find(|(known, _)| *known == fun)?;
        Some((entry, self.graph.inputs(fun).iter().skip(2).copied().collect()))
    }

    /// A tail call of a function of such a name may have to keep this frame, which the emulator sees to.
    pub(super) fn require_no_tail_raise(&mut self, name: Value, position: Position) -> Flow {
        let raisers = [atom::ERROR, atom::EXIT, atom::THROW, atom::APPLY];
        raisers.into_iter().filter(|_| position == Position::Tail).try_for_each(|raiser| {
            let raiser = self.term(raiser);
            self.require(!Condition::identical(name, raiser), Fail::RARE)
        })
    }

    pub(super) fn apply(&mut self, arity: usize, position: Position) -> Flow {
        if let Some(targets) = self.recorded_callees(arity) {
            return self.call_one_of(&targets, position, |this, entry, other| {
                let Some(names) = this.program.exported_as(entry) else { return this.go(other) };
                for (index, name) in (arity..).zip(names) {
                    let name = this.constant(name);
                    this.require(Condition::identical(this.registers[index], name), other)?;
                }
                Ok(this.arguments(arity))
            });
        }
        if (1..=3).contains(&arity) {
            self.require_no_tail_raise(self.registers[arity + 1], position)?;
        }
        let inputs = [self.registers[arity], self.registers[arity + 1], self.term(Term::from(arity))];
        let function = self.routine(Routine::FindFunction, &inputs, Type::NONE);
        self.call_indirect(function, None, &self.arguments(arity), position)
    }
}
