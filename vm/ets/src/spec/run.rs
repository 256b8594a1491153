//! Running a compiled match specification.

use alloc::vec::Vec;

use sunbeam_term::{Context, Fault, Result, Term, atom, map, order, work};

use super::{Clause, OBJECT, Program, Step, Test};
use sunbeam_term::fallible;

const INSTRUCTIONS_PER_STEP: usize = 16;

pub struct Machine<'program> {
    pub(super) program: &'program Program,
    registers: Vec<Term>,
    stack: Vec<Term>,
}

impl<'program> Machine<'program> {
    pub fn new(program: &'program Program) -> Result<Machine<'program>> {
        // No step pushes more than one term.
        let depth = program.clauses.iter().map(|clause| clause.steps.len()).max().unwrap_or(0);
        Ok(Machine {
            program,
            registers: fallible::filled(Term::NIL, program.registers)?,
            stack: fallible::filled(Term::NIL, depth)?,
        })
    }

    /// The result of the first clause that matches. It may point into the object and the program.
    pub fn run(&mut self, context: &mut Context, object: Term) -> Result<Option<Term>> {
        self.run_with_actions(context, object, |_, _, _| None)
    }

    /// `act` carries out a function of the trace dialect, given its name and operands, or fails.
    #[inline(always)]
    pub fn run_with_actions(
        &mut self,
        context: &mut Context,
        object: Term,
        mut act: impl FnMut(&mut Context, Term, &[Term]) -> Option<Term>,
    ) -> Result<Option<Term>> {
        for clause in &self.program.clauses {
            work::step(INSTRUCTIONS_PER_STEP * (2 + clause.tests.len() + clause.steps.len()))?;
            self.registers[OBJECT] = object;
            if self.match_head(clause).is_some()
                && let Some(result) = self.evaluate(context, clause, &mut act)?
            {
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn match_head(&mut self, clause: &Clause) -> Option<()> {
        let registers = &mut self.registers[..];
        let require = |holds: bool| holds.then_some(());
        for test in &clause.tests {
            match *test {
                Test::Tuple { at, arity } => require(registers[at].as_tuple()?.len() == arity)?,
                Test::Element { of, index, to } => registers[to] = *registers[of].as_tuple()?.get(index)?,
                Test::Cons { at, to } => (registers[to], registers[to + 1]) = registers[at].as_cons()?,
                Test::Map { at } => require(registers[at].is_map())?,
                Test::Value { of, key, to } => registers[to] = map::get(registers[of], key)?,
                Test::Constant { at, term } => require(order::exact_equal(registers[at], term))?,
                Test::Same { at, earlier } => require(order::exact_equal(registers[at], registers[earlier]))?,
            }
        }
        Some(())
    }

    #[inline(always)]
    fn evaluate(
        &mut self,
        context: &mut Context,
        clause: &Clause,
        act: &mut impl FnMut(&mut Context, Term, &[Term]) -> Option<Term>,
    ) -> Result<Option<Term>> {
        let stack = &mut self.stack[..];
        let (mut next, mut depth) = (0, 0);
        while let Some(&step) = clause.steps.get(next) {
            let in_guard = next < clause.body_start;
            next += 1;
            let mut pop = |count: usize| {
                depth -= count;
                &stack[depth..depth + count]
            };
            let value = match step {
                Step::Constant(term) => Some(term),
                Step::Load(register) => Some(self.registers[register]),
                Step::Cons => {
                    let cell = pop(2);
                    Some(context.heap.cons(cell[0], cell[1])?)
                }
                Step::Tuple(arity) => Some(context.heap.tuple(pop(arity))?),
                Step::Map(size) => {
                    let empty = map::empty(&mut context.heap)?;
                    Some(map::put_all(&mut context.heap, empty, pop(2 * size))?)
                }
                Step::Call { entry, arity } => {
                    // SAFETY: the BIF was chosen by this arity.
                    let value = unsafe { entry(context, pop(arity).as_ptr()) };
                    if value.is_none() { forget_failure(context)? } else { Some(value) }
                }
                Step::Junction { decider, arity } => {
                    let operands = pop(arity);
                    let decided = operands.contains(&decider.into());
                    let valid = operands.iter().all(|operand| operand.as_bool().is_some());
                    valid.then(|| (decided == decider).into())
                }
                Step::ShortCircuit { decider, end } => match pop(1)[0].as_bool() {
                    Some(operand) if operand != decider => continue,
                    operand => {
                        next = end;
                        operand.map(Term::from)
                    }
                },
                Step::Require if pop(1)[0] == atom::TRUE => continue,
                Step::Require => None,
                Step::Action { name, arity } => act(context, name, pop(arity)),
                Step::Discard => {
                    pop(1);
                    continue;
                }
            };
            stack[depth] = match value {
                Some(value) => value,
                None if in_guard => return Ok(None),
                None => atom::EXIT_TAG,
            };
            depth += 1;
        }
        Ok(Some(stack[0]))
    }
}

/// A call that fails raises nothing, unless memory ran out.
#[cold]
fn forget_failure(context: &mut Context) -> Result<Option<Term>> {
    context.pending = None;
    if context.fault == Fault::OutOfMemory { Err(Fault::OutOfMemory) } else { Ok(None) }
}
