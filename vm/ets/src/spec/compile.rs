//! From a match specification to its program.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Fault, Footprint, Heap, OwnedTerm, Term, TryVec, WordMap, atom, map, work};

use super::{Clause, OBJECT, Program, Register, Step, Test, functions, is_wildcard_or_variable, variable};

pub enum Rejection {
    /// With the explanation that `ets:test_ms/2` gives.
    Invalid(String),
    TooDeep,
    Failed(Fault),
}

impl Rejection {
    /// As `erlang:match_spec_test/3` gives it.
    pub fn to_term(self, heap: &mut Heap) -> Result<Term, Fault> {
        let text = match self {
            Rejection::Invalid(explanation) => heap.string(&explanation)?,
            Rejection::TooDeep => heap.string("Excessive nesting; system limit reached")?,
            Rejection::Failed(fault) => return Err(fault),
        };
        let errors = heap.list_with([text], |heap, text| heap.tuple(&[atom::ERROR, text]))?;
        heap.tuple(&[atom::ERROR, errors])
    }
}

impl From<Fault> for Rejection {
    fn from(fault: Fault) -> Rejection {
        Rejection::Failed(fault)
    }
}

impl From<Rejection> for Fault {
    fn from(rejection: Rejection) -> Fault {
        match rejection {
            Rejection::Invalid(_) => Fault::Badarg,
            Rejection::TooDeep => Fault::SystemLimit,
            Rejection::Failed(fault) => fault,
        }
    }
}

/// Bounds how deeply an expression nests. ERTS's stack ends sooner.
const MAX_TASKS: usize = 1 << 18;
const INSTRUCTIONS_PER_PART: usize = 64;

type Outcome<T = ()> = Result<T, Rejection>;

fn invalid<T>(explanation: impl Into<String>) -> Outcome<T> {
    Err(Rejection::Invalid(explanation.into()))
}

impl Program {
    pub fn compile(specification: Term) -> Outcome<Program> {
        Program::compile_in(Dialect::Table, specification)
    }

    pub fn compile_for_tracing(specification: Term) -> Outcome<Program> {
        Program::compile_in(Dialect::TraceGuard, specification)
    }

    pub fn source(&self) -> Term {
        self.source.term()
    }

    fn compile_in(dialect: Dialect, specification: Term) -> Outcome<Program> {
        let source = OwnedTerm::new(specification)?;
        let Ok(written) = source.term().elements() else {
            return invalid("Match programs are not in a proper list.");
        };
        let (mut clauses, mut registers, mut code_bytes) = (Vec::new(), 0, 0);
        for clause in written {
            let Some([head, guards, body]) = clause.as_array() else {
                return invalid("Match program part is not a tuple of arity 3.");
            };
            let mut compiler = Compiler { dialect, registers: OBJECT + 1, ..Compiler::default() };
            let clause = compiler.clause(head, guards, body)?;
            code_bytes += size_of::<Clause>() + clause.tests.footprint() + clause.steps.footprint();
            clauses.try_push(clause)?;
            registers = compiler.registers.max(registers);
        }
        Ok(Program { clauses, registers, code_bytes, pin: None.into(), source })
    }
}

/// What remains to be done for an expression.
#[derive(Clone, Copy)]
enum Task {
    Expression(Term),
    Emit(Step),
    /// Builds this list cell from its two parts, unless they are constants as they stand.
    Cell(Term),
    /// Emits a short circuit, whose end is not yet known.
    Branch(bool),
    /// Ends that many of the latest short circuits here.
    Join(usize),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Dialect {
    #[default]
    Table,
    TraceGuard,
    TraceBody,
}

#[derive(Default)]
struct Compiler {
    dialect: Dialect,
    tests: Vec<Test>,
    steps: Vec<Step>,
    registers: usize,
    variables: WordMap<u32, Register>,
    tasks: Vec<Task>,
    open_branches: Vec<usize>,
}

impl Compiler {
    fn clause(&mut self, head: Term, guards: Term, body: Term) -> Outcome<Clause> {
        let is_arguments = head.list_length().is_some()
            || is_wildcard_or_variable(head)
            || head.is_cons() && release::has(Feature::ArgumentPrefixes);
        match head.as_tuple() {
            _ if self.dialect == Dialect::Table || is_arguments => self.head(head, OBJECT)?,
            Some(arguments) => self.arguments(arguments)?,
            None => return invalid("Head expression is not a proper list."),
        }
        let Ok(conditions) = guards.elements() else {
            return invalid("Guard expression is not a proper list.");
        };
        for condition in conditions {
            self.expression(condition)?;
            self.steps.try_push(Step::Require)?;
        }
        let body_start = self.steps.len();
        if self.dialect == Dialect::Table {
            self.table_body(body)?;
        } else {
            self.trace_body(body)?;
        }
        let (tests, steps) = (core::mem::take(&mut self.tests), core::mem::take(&mut self.steps));
        Ok(Clause { head, guards, body, tests, steps, body_start })
    }

    fn trace_body(&mut self, body: Term) -> Outcome {
        let Ok(expressions) = body.elements() else {
            return invalid("Body expression is not a proper list.");
        };
        self.dialect = Dialect::TraceBody;
        for expression in expressions {
            self.expression(expression)?;
            self.steps.try_push(Step::Discard)?;
        }
        Ok(self.steps.try_push(Step::Constant(atom::TRUE))?)
    }

    fn table_body(&mut self, body: Term) -> Outcome {
        let body_start = self.steps.len();
        if body.list_length().is_none_or(|length| length == 0) {
            return invalid("Body clause does not return anything.");
        }
        // Only the last expression's value counts, and none has an effect.
        for expression in body.heads() {
            self.steps.truncate(body_start);
            self.expression(expression)?;
        }
        Ok(())
    }

    fn new_registers(&mut self, count: usize) -> Register {
        self.registers += count;
        self.registers - count
    }

    /// A tuple may stand for the list of a call's arguments.
    fn arguments(&mut self, patterns: &[Term]) -> Outcome {
        let mut at = OBJECT;
        for &pattern in patterns {
            let to = self.new_registers(2);
            self.tests.try_push(Test::Cons { at, to })?;
            self.head(pattern, to)?;
            at = to + 1;
        }
        self.head(Term::NIL, at)
    }

    fn head(&mut self, head: Term, at: Register) -> Outcome {
        let mut waiting = Vec::new();
        waiting.try_push((head, at))?;
        while let Some((pattern, at)) = waiting.pop() {
            work::step(INSTRUCTIONS_PER_PART)?;
            if pattern == atom::UNDERSCORE {
            } else if let Some(number) = variable(pattern) {
                self.variables.try_reserve(1)?;
                let earlier = *self.variables.get_or_insert_with(number, || at);
                if earlier != at {
                    self.tests.try_push(Test::Same { at, earlier })?;
                }
            } else if let Some(elements) = pattern.as_tuple() {
                self.tests.try_push(Test::Tuple { at, arity: elements.len() })?;
                for (index, &element) in
                    work::paying::<INSTRUCTIONS_PER_PART, _>(elements.iter().enumerate().rev())
                {
                    if element != atom::UNDERSCORE {
                        let to = self.new_registers(1);
                        self.tests.try_push(Test::Element { of: at, index, to })?;
                        waiting.try_push((element, to))?;
                    }
                }
            } else if let Some((head, tail)) = pattern.as_cons() {
                let to = self.new_registers(2);
                self.tests.try_push(Test::Cons { at, to })?;
                waiting.try_push((tail, to + 1))?;
                waiting.try_push((head, to))?;
            } else if pattern.is_map() {
                self.tests.try_push(Test::Map { at })?;
                for (key, value) in map::pairs(pattern) {
                    if is_wildcard_or_variable(key) {
                        return invalid("Variable found in map key.");
                    }
                    let to = self.new_registers(1);
                    self.tests.try_push(Test::Value { of: at, key, to })?;
                    waiting.try_push((value, to))?;
                }
            } else {
                self.tests.try_push(Test::Constant { at, term: pattern })?;
            }
        }
        Ok(())
    }

    fn expression(&mut self, expression: Term) -> Outcome {
        self.plan(Task::Expression(expression))?;
        while let Some(task) = self.tasks.pop() {
            work::step(INSTRUCTIONS_PER_PART)?;
            match task {
                Task::Expression(expression) => {
                    let planned_from = self.tasks.len();
                    self.plan_expression(expression)?;
                    self.tasks[planned_from..].reverse();
                }
                Task::Emit(step) => self.steps.try_push(step)?,
                Task::Cell(cell) => match self.steps[..] {
                    [.., Step::Constant(head), Step::Constant(tail)]
                        if cell.as_cons() == Some((head, tail)) =>
                    {
                        self.steps.truncate(self.steps.len() - 2);
                        self.steps.try_push(Step::Constant(cell))?;
                    }
                    _ => self.steps.try_push(Step::Cons)?,
                },
                Task::Branch(decider) => {
                    self.open_branches.try_push(self.steps.len())?;
                    self.steps.try_push(Step::ShortCircuit { decider, end: 0 })?;
                }
                Task::Join(count) => {
                    let here = self.steps.len();
                    for branch in self.open_branches.drain(self.open_branches.len() - count..) {
                        if let Step::ShortCircuit { end, .. } = &mut self.steps[branch] {
                            *end = here;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn plan(&mut self, task: Task) -> Outcome {
        work::pay(INSTRUCTIONS_PER_PART);
        if self.tasks.len() > MAX_TASKS {
            return Err(Rejection::TooDeep);
        }
        Ok(self.tasks.try_push(task)?)
    }

    fn plan_step(&mut self, operands: impl IntoIterator<Item = Term>, step: Step) -> Outcome {
        operands.into_iter().try_for_each(|operand| self.plan(Task::Expression(operand)))?;
        self.plan(Task::Emit(step))
    }

    /// Plans the tasks of one expression, in the order in which they are to be done.
    fn plan_expression(&mut self, expression: Term) -> Outcome {
        if let Some(number) = variable(expression) {
            match self.variables.get(&number) {
                Some(&register) => self.plan_step([], Step::Load(register)),
                None => invalid(format!("Variable ${number} is unbound.")),
            }
        } else if expression == atom::WHOLE_OBJECT {
            self.plan_step([], Step::Load(OBJECT))
        } else if expression == atom::ALL_VARIABLES {
            self.plan_all_variables()
        } else if let Some((head, tail)) = expression.as_cons() {
            [Task::Expression(head), Task::Expression(tail), Task::Cell(expression)]
                .into_iter()
                .try_for_each(|task| self.plan(task))
        } else if expression.is_map() {
            let pairs = map::pairs(expression);
            self.plan_step(pairs.flat_map(<[Term; 2]>::from), Step::Map(map::size(expression)))
        } else if let Some(form) = expression.as_tuple() {
            self.plan_form(form)
        } else {
            self.plan_step([], Step::Constant(expression))
        }
    }

    fn plan_all_variables(&mut self) -> Outcome {
        let mut variables = Vec::new();
        self.variables.iter().try_for_each(|(&number, &at)| variables.try_push((number, at)))?;
        variables.sort_unstable();
        variables.iter().try_for_each(|&(_, at)| self.plan_step([], Step::Load(at)))?;
        self.plan_step([], Step::Constant(Term::NIL))?;
        variables.iter().try_for_each(|_| self.plan_step([], Step::Cons))
    }

    fn plan_form(&mut self, form: &[Term]) -> Outcome {
        match *form {
            [inner] if let Some(elements) = inner.as_tuple() => {
                self.plan_step(elements.iter().copied(), Step::Tuple(elements.len()))
            }
            [name, depth] if name.as_atom() == Some("current_stacktrace") && depth.as_usize().is_none() => {
                invalid("Argument to current_stacktrace/1 must be a non-negative integer.")
            }
            [atom::CONST, constant] => self.plan_step([], Step::Constant(constant)),
            [name @ (atom::AND | atom::OR), ref operands @ ..] if !operands.is_empty() => {
                let step = Step::Junction { decider: name == atom::OR, arity: operands.len() };
                self.plan_step(operands.iter().copied(), step)
            }
            [name @ (atom::ANDALSO | atom::ORELSE), ref operands @ .., last] => {
                for &operand in operands {
                    self.plan(Task::Expression(operand))?;
                    self.plan(Task::Branch(name == atom::ORELSE))?;
                }
                self.plan(Task::Expression(last))?;
                self.plan(Task::Join(operands.len()))
            }
            [name, ref operands @ ..] if let Some(text) = name.as_atom() => {
                let arity = operands.len();
                match functions::find(name, arity) {
                    Some(entry) => self.plan_step(operands.iter().copied(), Step::Call { entry, arity }),
                    None if self.dialect != Dialect::Table
                        && functions::is_action(text, arity, self.dialect == Dialect::TraceBody) =>
                    {
                        self.plan_step(operands.iter().copied(), Step::Action { name, arity })
                    }
                    None => invalid(format!("Function {text}/{arity} does_not_exist.")),
                }
            }
            _ => invalid("A tuple is neither a function call nor a tuple construct."),
        }
    }
}
