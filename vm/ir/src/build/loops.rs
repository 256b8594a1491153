//! Loops, which come from tail calls and from `receive`, and what is assumed of their variables.

use super::agreement::Agreement;
use super::flow::Fail;
use super::shapes::Shape;
use super::{Builder, Ended, Flow};
use crate::feedback;
use crate::graph::*;
use crate::nests::Preheader;
use crate::types::*;
use alloc::vec::Vec;
use sunbeam_beam::{Opcode, Operand, Site};

/// Stands for a function's entry among the sites of loop headers.
pub const FUNCTION_HEAD: Site = 0;
/// How many constants a loop may keep in registers.
const MOST_HOISTED: usize = 3;

/// What a loop's back edges have shown of one register.
#[derive(Clone, Copy)]
struct Variable {
    varies: bool,
    on_back_edges: Type,
    /// The type that every iteration tests it for, and leaves it with. That is tested once, before the loop.
    tested_as: Type,
    /// It is an induction variable, and its product with this number has a phi of its own.
    factor: Option<i64>,
    /// What all back edges build it as.
    shape: Option<Shape>,
}

/// A register at a loop's header.
#[derive(Clone, Copy)]
struct Held {
    value: Value,
    known: Type,
    is_phi: bool,
    /// Its parts have a phi each.
    unboxed: Option<Shape>,
}

/// What earlier walks have learned of each loop.
#[derive(Default)]
pub struct Assumptions {
    loops: Vec<(u64, Vec<Variable>)>,
    pub were_wrong: bool,
    pub are_pessimistic: bool,
    pub agreement: Agreement,
}

impl Assumptions {
    /// Under another agreement, calls give other types.
    pub fn forget_types(&mut self) {
        self.were_wrong = false;
        let variables = self.loops.iter_mut().flat_map(|(_, variables)| variables);
        variables.for_each(|variable| (variable.on_back_edges, variable.shape) = (Type::NONE, None));
    }
}

/// A function's entry or the start of a `receive`, which is a loop's header if anything goes back to it.
pub struct LoopCandidate {
    site: Site,
    /// Set if an earlier walk found a back edge to it.
    block: Option<u32>,
    live: RegisterSet,
    values: Vec<Held>,
    /// The phis after those, in order: each is a variable times its factor.
    multiples: Vec<Multiple>,
    /// The variables that the loop multiplies by a constant.
    multiplied: Vec<(Value, i64)>,
}

#[derive(Clone, Copy)]
struct Multiple {
    variable: Value,
    factor: i64,
    product: Value,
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
        let mut values: Vec<_> = self
            .graph
            .list(on_entry)
            .iter()
            .map(|&value| Held { value, known: self.facts.of(value), is_phi: false, unboxed: None })
            .collect();
        let mut multiples = Vec::new();
        let block =
            variables.map(|variables| self.build_head(site, live, &variables, &mut values, &mut multiples));
        self.instance().heads.push(LoopCandidate {
            site,
            block,
            live,
            values,
            multiples,
            multiplied: Vec::new(),
        });
    }

    /// `value` times a constant. For an induction variable, strength reduction makes that an addition.
    pub(super) fn multiple(&mut self, value: Value, factor: i64) -> Value {
        let heads = self.instances.iter_mut().flat_map(|instance| &mut instance.heads);
        if let Some(head) =
            heads.into_iter().find(|head| head.values.iter().any(|it| it.value == value && it.is_phi))
        {
            if let Some(known) = head.multiples.iter().find(|it| (it.variable, it.factor) == (value, factor))
            {
                // A copy, because the range that the caller gives it holds only on this path.
                let (product, zero) = (known.product, self.word(0));
                return self.raw(Op::Binary(Binary::Or), &[product, zero]);
            }
            if self.options.coagulate && !(factor as u64).is_power_of_two() {
                head.multiplied.push((value, factor));
            }
        }
        self.binary_with(Binary::Multiply, value, factor)
    }

    /// What has been added to a variable to give `value`, if that is a constant.
    fn step(&self, variable: Value, value: Value) -> Option<i64> {
        let &[from, amount] = self.graph.inputs(value) else { return None };
        let amount = self.graph.word(amount).filter(|_| from == variable)? as i64;
        match self.graph.node(value).op {
            Op::Binary(Binary::Add) | Op::Checked(Additive::Add, _) => Some(amount),
            Op::Binary(Binary::Subtract) | Op::Checked(Additive::Subtract, _) => Some(amount.wrapping_neg()),
            _ => None,
        }
    }

    /// Hoists the type test of an argument out of the loop. No test here is sure to fail.
    fn hoist_test(&mut self, variable: &Variable, value: Value, register: Option<usize>) -> Value {
        let (proven, known) = (variable.tested_as, self.facts.of(value));
        if variable.on_back_edges.kinds == MATCHER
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
        values: &mut [Held],
        multiples: &mut Vec<Multiple>,
    ) -> u32 {
        let may_hoist_test = site == FUNCTION_HEAD
            && self.may_speculate(feedback::MISSED)
            && !self.assumptions.are_pessimistic;
        let mut arguments = Vec::new();
        for (index, (variable, held)) in variables.iter().zip(values.iter_mut()).enumerate() {
            if may_hoist_test {
                held.value = self.hoist_test(variable, held.value, members(live).nth(index));
            }
            (held.known, held.is_phi) = (self.facts.of(held.value), variable.varies);
            if variable.varies {
                let may_unbox = |shape: &Shape| {
                    may_hoist_test && shape.is_unboxed() && self.may_have_shape(held.value, *shape)
                };
                held.unboxed = variable.shape.filter(may_unbox);
                let shape = held.unboxed.unwrap_or(Shape::ANY);
                self.is_too_large |=
                    self.take_apart(held.value, shape, Fail::MISSED, &mut arguments).is_err();
                held.known = held.known.join(variable.on_back_edges).widened();
            }
        }
        let factors = || variables.iter().enumerate().filter_map(|(index, it)| Some((index, it.factor?)));
        for (index, factor) in factors() {
            arguments.push(self.binary_with(Binary::Multiply, values[index].value, factor));
        }

        if site == FUNCTION_HEAD {
            (0..MOST_HOISTED).for_each(|_| _ = self.raw(Op::Hoisted, &[]));
        }

        if self.options.trace {
            let (header, state) = (self.graph.blocks.len(), self.state());
            let refused =
                if may_hoist_test { self.program.feedback(self.source.function, self.site) } else { !0 };
            self.preheaders.push(Preheader { header, state, refused });
        }
        let (edge, block) = (self.end_block(Op::Jump, &[], 1), self.start_block());
        self.graph.edges[edge as usize] = Edge { target: block, arguments: self.graph.add_list(&arguments) };
        let mut unboxed = Vec::new();
        for (index, held) in values.iter_mut().enumerate().filter(|(_, held)| held.is_phi) {
            match held.unboxed {
                Some(shape) => {
                    let parts = Vec::from_iter(shape.forms().iter().map(|&form| self.part(Op::Phi, form)));
                    unboxed.push((index, shape, parts));
                }
                None => held.value = self.phi(held.value, held.known),
            }
        }
        for (index, factor) in factors() {
            multiples.push(Multiple {
                variable: values[index].value,
                factor,
                product: self.raw(Op::Phi, &[]),
            });
        }
        for (index, shape, parts) in &unboxed {
            values[*index].value = self.virtually_put_together(*shape, parts);
        }
        self.hold(live, values);
        (self.state, self.path.calls) = (None, Calls::None);
        self.path.forget_loads();
        self.graph.blocks[block as usize].loop_header =
            Some(LoopHeader { state: self.state(), calls: Calls::Erlang });
        for (index, shape, parts) in &unboxed {
            values[*index].value = self.put_together(*shape, parts);
            self.reboxed.push(values[*index].value);
        }
        if !unboxed.is_empty() {
            self.hold(live, values);
        }
        block
    }

    fn hold(&mut self, live: RegisterSet, values: &[Held]) {
        let start = self.graph.values.len();
        self.graph.values.extend(values.iter().map(|held| held.value));
        self.restore(live, Span::new(start, self.graph.values.len()));
    }

    /// A copy of a loop's unboxed variable, so that returning it does not make every iteration build it.
    pub(super) fn outside_loops(&mut self, value: Value) -> Value {
        let (shape, mut parts) = (self.shape_of(value), Vec::new());
        if !self.reboxed.contains(&value) || self.take_apart(value, shape, Fail::RARE, &mut parts).is_err() {
            return value;
        }
        self.put_together(shape, &parts)
    }

    /// Goes back to a header of the instance with this index.
    pub(super) fn close_loop<T>(&mut self, instance: usize, site: Site) -> Flow<T> {
        let key = self.loop_key(instance, site);
        let Some(index) = self.instances[instance].heads.iter().position(|head| head.site == site) else {
            return self.give_up();
        };
        let now = self.snapshot(self.instances[instance].heads[index].live);
        let head = &self.instances[instance].heads[index];
        let pairs = head.values.iter().zip(self.graph.list(now));
        let steps: Vec<_> =
            pairs.map(|(held, &value)| (self.step(held.value, value), self.shape_of(value))).collect();
        let assumptions = &mut *self.assumptions;
        if now.range().len() != head.values.len() {
            return self.give_up();
        }
        let position = assumptions.loops.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            let invariant = Variable {
                varies: false,
                on_back_edges: Type::NONE,
                tested_as: Type::NONE,
                factor: None,
                shape: None,
            };
            assumptions.loops.push((key, alloc::vec![invariant; head.values.len()]));
            assumptions.loops.len() - 1
        });
        assumptions.were_wrong |= head.block.is_none();

        let (mut varying, mut advances) = (Vec::new(), Vec::new());
        let variables = assumptions.loops[position].1.iter_mut();
        for (
            ((variable, &Held { value: at_head, known: assumed, is_phi, unboxed }), &value),
            (step, shape),
        ) in variables.zip(&head.values).zip(self.graph.list(now)).zip(steps)
        {
            advances.extend(
                head.multiples.iter().filter(|it| it.variable == at_head).map(|&it| (it, value, step)),
            );
            if variable.factor.is_none() && step.is_some() {
                variable.factor = head.multiplied.iter().find(|it| it.0 == at_head).map(|it| it.1);
                assumptions.were_wrong |= variable.factor.is_some();
            }
            let known = self.facts.of(value);
            let holds = match unboxed {
                Some(assumed) => assumed.join(shape) == assumed,
                None if is_phi => assumed.join(known) == assumed,
                None => self.graph.same(value, at_head),
            };
            if self.options.coagulate {
                variable.shape = Some(variable.shape.map_or(shape, |earlier| earlier.join(shape)));
            }
            assumptions.were_wrong |= !holds;
            variable.varies |= !holds || (assumptions.are_pessimistic && self.graph.needs_place(value));
            variable.on_back_edges =
                if assumptions.are_pessimistic { Type::ANY } else { variable.on_back_edges.join(known) };
            variable.tested_as = variable.tested_as.join(known).join(self.facts.of(at_head));
            if is_phi {
                varying.push((value, unboxed.filter(|_| holds).unwrap_or(Shape::ANY)));
            }
        }
        let (target, mut arguments) = (head.block.unwrap_or(0), Vec::new());
        for (value, shape) in varying {
            self.take_apart(value, shape, Fail::RARE, &mut arguments)?;
        }
        for (Multiple { variable, factor, product }, value, step) in advances {
            arguments.push(match step.or((value == variable).then_some(0)) {
                Some(step) => self.binary_with(Binary::Add, product, step.wrapping_mul(factor)),
                None => self.binary_with(Binary::Multiply, value, factor),
            });
        }
        let edge = self.end_block(Op::Loop, &[], 1);
        self.graph.edges[edge as usize] = Edge { target, arguments: self.graph.add_list(&arguments) };
        if let Some(head) = &mut self.graph.blocks[target as usize].loop_header {
            head.calls = head.calls.min(self.path.calls);
        }
        Err(Ended)
    }
}
