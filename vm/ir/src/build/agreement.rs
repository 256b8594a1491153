//! Coagulation across functions: a unit that often calls itself chooses its own calling convention. Hot callees that
//! call it back have been inlined, so this covers them too.
//!
//! Such calls go to an *inner entry*, with arguments and a result in the [shapes](super::shapes) that were agreed.
//! Cold edges repair what breaks the agreement. The public entry tests and unboxes the arguments. If a callee has
//! left for the emulator, it returns by the second edge of [`Op::Returned`], which does the same for the result.

use super::flow::Fail;
use super::shapes::{Form, Shape};
use super::{Builder, Flow};
use crate::graph::*;
use crate::types::*;
use crate::{analysis, feedback};
use alloc::vec::Vec;
use sunbeam_beam::Site;

/// Each change of the agreement costs a walk, so a larger graph gets none.
const MOST_NODES: usize = 2_000;
/// The arguments may settle only in the first walk, and the result that depends on them in the second.
const DECIDING_WALKS: u8 = 2;

/// What the walks so far have agreed on.
#[derive(Default)]
pub struct Agreement {
    /// Empty while there is no agreement.
    arguments: Vec<Shape>,
    result: Option<Shape>,
    /// A `return` instruction and its source. An exit goes on there when all that is left is to return.
    return_site: (u8, Site),
    decisions: u8,
}

/// What one walk has seen.
#[derive(Default)]
pub struct Evidence {
    /// The weight of the unit's calls of itself.
    recursion: u32,
    arguments: Vec<Vote>,
    result: Vote,
    return_site: Option<(u8, Site)>,
    /// An argument has had another shape than was agreed.
    has_missed: bool,
    has_tail_call: bool,
    /// Each unboxed argument's number, and what it was put together as.
    reboxed: Vec<(usize, Value)>,
}

/// The kinds that some value is known to have, and those that some value cannot have.
#[derive(Clone, Copy, Default)]
struct Tally {
    seen: Kinds,
    ruled_out: Kinds,
}

/// On the values that reach one argument, or the result. One of unknown type abstains, and will be tested.
#[derive(Clone, Default)]
struct Vote {
    whole: Tally,
    arity: Option<u32>,
    elements: Vec<Tally>,
}

impl Tally {
    fn has(self, kinds: Kinds) -> bool {
        self.seen & !self.ruled_out & kinds != 0
    }

    fn form(self) -> Form {
        [(SMALL, Form::Small), (FLOAT, Form::Float)]
            .into_iter()
            .find(|it| self.has(it.0))
            .map_or(Form::Any, |it| it.1)
    }
}

impl Vote {
    fn shape(&self) -> Shape {
        match self.whole.has(TUPLE) {
            true => Shape::tuple(self.elements.len(), |at| self.elements[at].form()),
            false => Shape::Single(self.whole.form()),
        }
    }
}

impl Builder<'_> {
    fn tally(&self, tally: &mut Tally, value: Value) {
        let kinds = self.facts.of(value).kinds;
        tally.ruled_out |= !kinds;
        // A constant is often just where an accumulator starts, and unboxing saves nothing on what is boxed already.
        if (kinds == SMALL && self.graph.needs_place(value)) || self.known_word(value, 0).is_some() {
            tally.seen |= kinds;
        }
    }

    fn vote(&self, vote: &mut Vote, value: Value) {
        self.tally(&mut vote.whole, value);
        if let Some(arity) =
            self.facts.of(value).arity.filter(|&arity| *vote.arity.get_or_insert(arity) != arity)
        {
            (vote.arity, vote.whole.ruled_out) = (Some(arity), vote.whole.ruled_out | TUPLE);
        }
        if let Some(elements) = self.known_elements(value).filter(|it| it.len() <= DIRECT_ARGUMENTS) {
            vote.elements.resize(elements.len(), Tally::default());
            vote.elements.iter_mut().zip(elements).for_each(|(tally, &element)| self.tally(tally, element));
        }
    }

    /// Follows a walk. Tells whether the agreement has changed, so that the unit must be built again.
    pub(super) fn reconsider_agreement(&mut self) -> bool {
        let Agreement { arguments, result, return_site, decisions } = &self.assumptions.agreement;
        let (mut new_arguments, mut new_result, mut return_site) = (arguments.clone(), *result, *return_site);
        if *decisions < DECIDING_WALKS {
            (new_arguments, new_result) = self.decide_agreement().unwrap_or_default();
            return_site = self.evidence.return_site.unwrap_or(return_site);
        }
        // Its callee would return to the unit's caller, and knows of no agreement.
        new_result = new_result.filter(|_| !self.evidence.has_tail_call);
        if new_arguments == *arguments && !self.assumptions.were_wrong && !self.evidence.reboxed.is_empty() {
            let is_needed = analysis::needed_nodes(self.spend, &self.graph).unwrap_or_default();
            let wanted_whole =
                self.evidence.reboxed.iter().filter(|it| is_needed.get(it.1.index()) == Some(&true));
            wanted_whole.for_each(|&(index, _)| new_arguments[index] = Shape::ANY);
        }
        let has_changed = (&new_arguments, new_result) != (arguments, *result);
        let decisions = if has_changed { decisions + 1 } else { DECIDING_WALKS };
        self.assumptions.agreement =
            Agreement { arguments: new_arguments, result: new_result, return_site, decisions };
        has_changed
    }

    fn decide_agreement(&self) -> Option<(Vec<Shape>, Option<Shape>)> {
        let (evidence, root) = (&self.evidence, &self.sources[0]);
        let is_hot = evidence.recursion >= UNIT_WEIGHT / 2 && self.graph.nodes.len() <= MOST_NODES;
        (self.options.agree && self.options.speculate && is_hot && root.info.arity <= DIRECT_ARGUMENTS)
            .then_some(())?;
        let has_missed = |(source, site): (u8, Site)| {
            self.program.feedback(self.sources[usize::from(source)].function, site) & feedback::MISSED != 0
        };
        let mut arguments = Vec::from_iter(evidence.arguments.iter().map(Vote::shape));
        if evidence.has_missed || has_missed((0, root.body.entry_site())) {
            arguments.fill(Shape::ANY);
        }
        let mut spare = DIRECT_ARGUMENTS - arguments.len();
        for shape in &mut arguments {
            match spare.checked_sub(shape.forms().len() - 1) {
                Some(left) => spare = left,
                None => *shape = Shape::ANY,
            }
        }
        let may_agree_on_result =
            evidence.return_site.is_some_and(|site| !has_missed(site)) && !evidence.has_tail_call;
        let result =
            Some(evidence.result.shape()).filter(|&shape| shape != Shape::ANY && may_agree_on_result);
        (!arguments.is_empty() && (result.is_some() || arguments.iter().any(|&shape| shape != Shape::ANY)))
            .then_some((arguments, result))
    }

    /// Ends the public entry and starts the inner one, if there is an agreement.
    pub(super) fn open_inner_entry(&mut self) -> Flow {
        let shapes = self.assumptions.agreement.arguments.clone();
        if shapes.is_empty() {
            self.with_state(Op::CheckFrame, &[]);
            return Ok(());
        }
        let parts = self.agreed_arguments(&self.arguments(shapes.len()))?;
        match self.assumptions.agreement.result.filter(|shape| shape.is_unboxed()) {
            Some(shape) => self.box_result_of_call(shape, &parts),
            None => {
                let edge = self.end_block(Op::Jump, &[], 1);
                let (target, arguments) = (self.graph.blocks.len() as u32, self.graph.add_list(&parts));
                self.graph.edges[edge as usize] = Edge { target, arguments };
            }
        }
        self.graph.inner_entry = Some(self.start_block());
        (self.state, self.path.calls) = (None, Calls::None);
        self.path.forget_loads();
        let phis = |shape: &Shape| Vec::from_iter(shape.forms().iter().map(|&form| self.part(Op::Phi, form)));
        let parts = Vec::from_iter(shapes.iter().map(phis));
        for (index, (&shape, parts)) in shapes.iter().zip(&parts).enumerate() {
            self.registers[index] = self.virtually_put_together(shape, parts);
        }
        self.with_state(Op::CheckFrame, &[]);
        for (index, (&shape, parts)) in shapes.iter().zip(&parts).enumerate().filter(|it| it.1.0.is_unboxed())
        {
            self.registers[index] = self.put_together(shape, parts);
            self.evidence.reboxed.push((index, self.registers[index]));
        }
        Ok(())
    }

    /// For callers from outside. The frame stands for no BEAM frame, and the runtime drops it at an exit.
    fn box_result_of_call(&mut self, shape: Shape, arguments: &[Value]) {
        self.with_state(Op::Poll { stack: true }, &[]);
        let returning = self.returning_state();
        let frame = State {
            source: 0,
            site: 0,
            feedback_site: 0,
            is_finished: true,
            ..self.graph.states[returning.0 as usize]
        };
        let frame = self.add_state(frame);
        self.returning_call(Target::Inner, arguments, frame);
        let parts = self.returned_parts(shape);
        let result = self.result_from_parts(returning, shape, &parts);
        self.end_block(Op::Return, &[Value::RETURN_ADDRESS, result], 0);
    }

    /// That of a call after which the unit only returns.
    fn returning_state(&mut self) -> StateId {
        let (source, site) = self.assumptions.agreement.return_site;
        let (site, values) = (site as u32, Span::default());
        self.add_state(State {
            source,
            site,
            feedback_site: site,
            is_finished: false,
            lands: false,
            live: 0,
            values,
            parent: None,
        })
    }

    fn returned_parts(&mut self, shape: Shape) -> Vec<Value> {
        (0..).zip(shape.forms()).map(|(index, &form)| self.part(Op::Argument(index), form)).collect()
    }

    fn agreed_arguments(&mut self, arguments: &[Value]) -> Flow<Vec<Value>> {
        let mut parts = Vec::new();
        for (index, &argument) in arguments.iter().enumerate() {
            self.take_apart(argument, self.assumptions.agreement.arguments[index], Fail::MISSED, &mut parts)?;
        }
        Ok(parts)
    }

    /// The unit calls itself, with `state` after the call. `None` if that must be an ordinary call.
    pub(super) fn agreed_call(&mut self, arguments: &[Value], state: StateId) -> Option<Flow<Value>> {
        (self.options.agree && self.landing_for(state).is_none()).then_some(())?;
        let mut votes = core::mem::take(&mut self.evidence.arguments);
        votes.resize(arguments.len(), Vote::default());
        votes.iter_mut().zip(arguments).for_each(|(vote, &argument)| self.vote(vote, argument));
        self.evidence.arguments = votes;
        self.evidence.recursion = self.evidence.recursion.saturating_add(self.path.weight);
        self.evidence.has_missed |= self.has_feedback(feedback::MISSED);
        (!self.assumptions.agreement.arguments.is_empty()).then(|| self.call_inner_entry(arguments, state))
    }

    fn call_inner_entry(&mut self, arguments: &[Value], state: StateId) -> Flow<Value> {
        let arguments = self.agreed_arguments(arguments)?;
        let result = self.returning_call(Target::Inner, &arguments, state);
        let Some(shape) = self.assumptions.agreement.result else { return Ok(result) };
        let (as_agreed, repair, done) =
            (self.end_block(Op::Returned, &[], 2), self.new_join(), self.new_join());
        self.add_incoming(repair, as_agreed + 1, Span::default());
        self.graph.edges[as_agreed as usize].target = self.start_block();
        let mut parts = self.returned_parts(shape);
        self.arrive(done, &parts);

        self.open_as(repair, true)?;
        self.set_weight(0);
        self.state = Some(self.state_with_result(state, result));
        parts.clear();
        self.take_apart(result, shape, Fail::RARE, &mut parts)?;
        self.arrive(done, &parts);

        let parts = self.open(done).map(|parts| self.graph.list(parts).to_vec())?;
        Ok(self.result_from_parts(state, shape, &parts))
    }

    /// The current instruction is a `return`.
    pub(super) fn note_return_instruction(&mut self) {
        if let super::Instance { source, caller: None, .. } = *self.instance() {
            self.evidence.return_site.get_or_insert((source, self.site));
        }
    }

    pub(super) fn note_tail_call(&mut self) {
        self.evidence.has_tail_call = true;
    }

    /// What the unit returns for this term.
    pub(super) fn agreed_result(&mut self, result: Value) -> Flow<Vec<Value>> {
        let mut vote = core::mem::take(&mut self.evidence.result);
        self.vote(&mut vote, result);
        // A tuple that is only passed on would have to be built again.
        vote.whole.ruled_out |= if self.facts.of(result).arity.is_none() { TUPLE } else { 0 };
        self.evidence.result = vote;
        let Some(shape) = self.assumptions.agreement.result else { return Ok(alloc::vec![result]) };
        let (returning, mut parts) = (self.returning_state(), Vec::new());
        self.state = Some(self.state_with_result(returning, result));
        self.take_apart(result, shape, Fail::MISSED, &mut parts).map(|()| parts)
    }
}
