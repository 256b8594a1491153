//! From a match specification to its program.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_term::{Fault, Heap, OwnedTerm, Term, WordMap, atom, map};

use super::{Clause, OBJECT, Program, Register, Step, Test, functions, is_wildcard_or_variable, variable};
use crate::try_push;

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
        let (mut clauses, mut registers) = (Vec::new(), 0);
        for clause in written {
            let Some([head, guards, body]) = clause.as_array() else {
                return invalid("Match program part is not a tuple of arity 3.");
            };
            let mut compiler = Compiler { dialect, registers: OBJECT + 1, ..Compiler::default() };
            try_push(&mut clauses, compiler.clause(head, guards, body)?)?;
            registers = compiler.registers.max(registers);
        }
        Ok(Program { clauses, registers, pin: None.into(), source })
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
        let is_arguments = head.list_length().is_some() || is_wildcard_or_variable(head);
        if self.dialect != Dialect::Table && !is_arguments {
            return invalid("Head expression is not a proper list.");
        }
        self.head(head)?;
        let Ok(conditions) = guards.elements() else {
            return invalid("Guard expression is not a proper list.");
        };
        for condition in conditions {
            self.expression(condition)?;
            try_push(&mut self.steps, Step::Require)?;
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
            try_push(&mut self.steps, Step::Discard)?;
        }
        Ok(try_push(&mut self.steps, Step::Constant(atom::TRUE))?)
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

    fn head(&mut self, head: Term) -> Outcome {
        let mut waiting = Vec::new();
        try_push(&mut waiting, (head, OBJECT))?;
        while let Some((pattern, at)) = waiting.pop() {
            if pattern == atom::UNDERSCORE {
            } else if let Some(number) = variable(pattern) {
                self.variables.try_reserve(1).map_err(Fault::from)?;
                let earlier = *self.variables.entry(number).or_insert(at);
                if earlier != at {
                    try_push(&mut self.tests, Test::Same { at, earlier })?;
                }
            } else if let Some(elements) = pattern.as_tuple() {
                try_push(&mut self.tests, Test::Tuple { at, arity: elements.len() })?;
                for (index, &element) in elements.iter().enumerate().rev() {
                    if element != atom::UNDERSCORE {
                        let to = self.new_registers(1);
                        try_push(&mut self.tests, Test::Element { of: at, index, to })?;
                        try_push(&mut waiting, (element, to))?;
                    }
                }
            } else if let Some((head, tail)) = pattern.as_cons() {
                let to = self.new_registers(2);
                try_push(&mut self.tests, Test::Cons { at, to })?;
                try_push(&mut waiting, (tail, to + 1))?;
                try_push(&mut waiting, (head, to))?;
            } else if pattern.is_map() {
                try_push(&mut self.tests, Test::Map { at })?;
                for (key, value) in map::pairs(pattern) {
                    if is_wildcard_or_variable(key) {
                        return invalid("Variable found in map key.");
                    }
                    let to = self.new_registers(1);
                    try_push(&mut self.tests, Test::Value { of: at, key, to })?;
                    try_push(&mut waiting, (value, to))?;
                }
            } else {
                try_push(&mut self.tests, Test::Constant { at, term: pattern })?;
            }
        }
        Ok(())
    }

    fn expression(&mut self, expression: Term) -> Outcome {
        self.plan(Task::Expression(expression))?;
        while let Some(task) = self.tasks.pop() {
            match task {
                Task::Expression(expression) => {
                    let planned_from = self.tasks.len();
                    if planned_from > MAX_TASKS {
                        return Err(Rejection::TooDeep);
                    }
                    self.plan_expression(expression)?;
                    self.tasks[planned_from..].reverse();
                }
                Task::Emit(step) => try_push(&mut self.steps, step)?,
                Task::Cell(cell) => match self.steps[..] {
                    [.., Step::Constant(head), Step::Constant(tail)]
                        if cell.as_cons() == Some((head, tail)) =>
                    {
                        self.steps.truncate(self.steps.len() - 2);
                        self.steps.push(Step::Constant(cell));
                    }
                    _ => try_push(&mut self.steps, Step::Cons)?,
                },
                Task::Branch(decider) => {
                    try_push(&mut self.open_branches, self.steps.len())?;
                    try_push(&mut self.steps, Step::ShortCircuit { decider, end: 0 })?;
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
        Ok(try_push(&mut self.tasks, task)?)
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
        self.variables.iter().try_for_each(|(&number, &at)| try_push(&mut variables, (number, at)))?;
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
