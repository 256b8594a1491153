//! Loops, which come from tail calls and from `receive`, and what is assumed of their variables.

use super::flow::Fail;
use super::{Builder, Ended, Flow};
use crate::feedback;
use crate::ir::*;
use crate::types::*;
use alloc::vec::Vec;
use sunbeam_beam::{Opcode, Operand, Site};

/// Stands for a function's entry among the sites of loop heads.
pub const FUNCTION_HEAD: Site = 0;

/// What the ways back to a loop's head have shown of one register.
#[derive(Clone, Copy)]
struct Variable {
    varies: bool,
    comes_back_as: Type,
    /// What every turn finds it to be, and leaves it as. That is tested once, before the loop.
    proves_to_be: Type,
}

/// Outlives each walk.
#[derive(Default)]
pub struct Assumptions {
    loops: Vec<(u64, Vec<Variable>)>,
    pub were_wrong: bool,
    pub are_hopeless: bool,
}

/// A place that may turn out to be the head of a loop.
pub struct Head {
    site: Site,
    /// Set if an earlier walk found a way back here.
    block: Option<u32>,
    live: RegisterSet,
    /// Each register's value at the head, its type there, and whether it is a phi.
    values: Vec<(Value, Type, bool)>,
}

impl Builder<'_> {
    fn loop_key(&self, instance: usize, site: Site) -> u64 {
        self.instances[instance].key.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(site as u64)
    }

    pub(super) fn open_loop(&mut self, site: Site) {
        self.is_too_large |= self.instance().heads.iter().any(|head| head.site == site);
        let (key, live) = (self.loop_key(self.instances.len() - 1, site), self.source.live[self.site]);
        let on_entry = self.snapshot(live);
        let variables =
            self.assumptions.loops.iter().find(|(known, _)| *known == key).map(|(_, list)| list.clone());
        let mut values: Vec<_> =
            self.graph.list(on_entry).iter().map(|&value| (value, self.facts.of(value), false)).collect();
        let block = variables.map(|variables| self.build_head(site, live, &variables, &mut values));
        self.instance().heads.push(Head { site, block, live, values });
    }

    /// Makes an argument what later turns will find it to be, or exits. No test here is sure to fail.
    fn test_early(&mut self, variable: &Variable, value: Value, register: Option<usize>) -> Value {
        let (proven, known) = (variable.proves_to_be, self.facts.of(value));
        if variable.comes_back_as.kinds == MATCHER
            && known.may_be(BITS | MATCHER)
            && register.is_some_and(|x| self.starts_by_matching(x))
        {
            return self.start_match(value, Fail::MISSED).unwrap_or(value);
        }
        if known.meet(proven.widened()).kinds != 0 {
            _ = match (proven.kinds, proven.arity) {
                (SMALL, _) => self.require_small(value, Fail::MISSED),
                (TUPLE, Some(arity)) => self.require_tuple(value, arity as usize, Fail::MISSED),
                (TUPLE | FUN | MAP | FLOAT, _) => self.require_kinds(value, proven.kinds, Fail::MISSED),
                _ => Ok(()),
            };
        }
        value
    }

    /// Whether the function begins by replacing this X register with a matcher.
    fn starts_by_matching(&self, x: usize) -> bool {
        let body = &self.source.body;
        let mut instructions = (self.site..body.sites().end).map(|site| body.instruction(site));
        match instructions.find(|(opcode, _)| !matches!(opcode, Opcode::Label | Opcode::Line)) {
            Some(
                (Opcode::BsStartMatch3, &[_, Operand::X(from, _), _, Operand::X(to, _)])
                | (Opcode::BsStartMatch4, &[_, _, Operand::X(from, _), Operand::X(to, _)]),
            ) => from == to && to as usize == x,
            _ => false,
        }
    }

    fn build_head(
        &mut self,
        site: Site,
        live: RegisterSet,
        variables: &[Variable],
        values: &mut [(Value, Type, bool)],
    ) -> u32 {
        let may_test_early =
            site == FUNCTION_HEAD && self.may_guess(feedback::MISSED) && !self.assumptions.are_hopeless;
        let mut arguments = Vec::new();
        for (index, (variable, (value, known, is_phi))) in variables.iter().zip(values.iter_mut()).enumerate()
        {
            if may_test_early {
                *value = self.test_early(variable, *value, members(live).nth(index));
            }
            (*known, *is_phi) = (self.facts.of(*value), variable.varies);
            if variable.varies {
                arguments.push(*value);
                *known = known.join(variable.comes_back_as).widened();
            }
        }
        let (edge, block) = (self.end_block(Op::Jump, &[], 1), self.start_block());
        self.graph.edges[edge as usize] = Edge { target: block, arguments: self.graph.add_list(&arguments) };
        for (value, known, _) in values.iter_mut().filter(|(.., is_phi)| *is_phi) {
            *value = self.phi(*value, *known);
        }
        let start = self.graph.values.len();
        self.graph.values.extend(values.iter().map(|&(value, ..)| value));
        self.restore(live, Span::new(start, self.graph.values.len()));
        (self.state, self.path.effort) = (None, Effort::Inline);
        self.path.forget_loads();
        self.graph.blocks[block as usize].loop_head =
            Some(LoopHead { state: self.state(), effort: Effort::Call });
        block
    }

    /// Goes back to a head of the instance with this index.
    pub(super) fn close_loop<T>(&mut self, instance: usize, site: Site) -> Flow<T> {
        let key = self.loop_key(instance, site);
        let Some(index) = self.instances[instance].heads.iter().position(|head| head.site == site) else {
            return self.give_up();
        };
        let now = self.snapshot(self.instances[instance].heads[index].live);
        let (head, assumptions) = (&self.instances[instance].heads[index], &mut *self.assumptions);
        if now.range().len() != head.values.len() {
            return self.give_up();
        }
        let position = assumptions.loops.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            let hope = Variable { varies: false, comes_back_as: Type::NONE, proves_to_be: Type::NONE };
            assumptions.loops.push((key, alloc::vec![hope; head.values.len()]));
            assumptions.loops.len() - 1
        });
        assumptions.were_wrong |= head.block.is_none();

        let mut arguments = Vec::new();
        let variables = assumptions.loops[position].1.iter_mut();
        for ((variable, &(at_head, assumed, is_phi)), &value) in
            variables.zip(&head.values).zip(self.graph.list(now))
        {
            let known = self.facts.of(value);
            let holds = if is_phi { assumed.join(known) == assumed } else { self.graph.same(value, at_head) };
            assumptions.were_wrong |= !holds;
            variable.varies |= !holds || (assumptions.are_hopeless && self.graph.needs_place(value));
            variable.comes_back_as =
                if assumptions.are_hopeless { Type::ANY } else { variable.comes_back_as.join(known) };
            variable.proves_to_be = variable.proves_to_be.join(known).join(self.facts.of(at_head));
            if is_phi {
                arguments.push(value);
            }
        }
        let target = head.block.unwrap_or(0);
        let edge = self.end_block(Op::Loop, &[], 1);
        self.graph.edges[edge as usize] = Edge { target, arguments: self.graph.add_list(&arguments) };
        if let Some(head) = &mut self.graph.blocks[target as usize].loop_head {
            head.effort = head.effort.min(self.path.effort);
        }
        Err(Ended)
    }
}
