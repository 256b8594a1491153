//! The BIFs that take match specifications, and the continuations that carry a scan between calls.

use sunbeam_term::{Context, Fault, Heap, OrBadarg, Refusal, Resource, Result, Term, atom, work};

use super::scan::{Action, Position, Scan, UNLIMITED, is_short};
use crate::spec::{Machine, Matcher, Pattern, Program, Rejection};
use crate::store::{Direction, Kind};
use crate::table::{Access, Table, with_table};

const ACTIONS: [Action; 4] = [Action::Collect, Action::Count, Action::Delete, Action::Replace];
const NO_MORE_SLOTS: Term = Term::small(-1);

pub fn compile(context: &mut Context, specification: Term) -> Result {
    specification.is_cons().or_badarg()?;
    context.heap.resource(Resource::new(Program::compile(specification)?))
}

pub fn all(context: &mut Context, table: Term, spec: Term, action: Action, direction: Direction) -> Result {
    begin(context, table, spec, action, direction.opposite(), UNLIMITED)
}

pub fn chunk(context: &mut Context, table: Term, spec: Term, limit: Term, direction: Direction) -> Result {
    let limit = limit.as_usize().map_or(0, |limit| limit.min(UNLIMITED - 1));
    begin(context, table, spec, Action::Collect, direction, limit)
}

/// `match` and `match_object`, which select `result` for one pattern.
pub fn matching(
    context: &mut Context,
    table: Term,
    pattern: Term,
    result: Term,
    limit: Option<Term>,
) -> Result {
    let heap = &mut context.heap;
    let body = heap.list([result])?;
    let clause = heap.tuple(&[pattern, Term::NIL, body])?;
    let spec = heap.list([clause])?;
    match limit {
        Some(limit) => chunk(context, table, spec, limit, Direction::Forward),
        None => all(context, table, spec, Action::Collect, Direction::Forward),
    }
}

fn access_for(action: Action) -> Access {
    if matches!(action, Action::Delete | Action::Replace) { Access::Write } else { Access::Read }
}

fn begin(
    context: &mut Context,
    table: Term,
    spec: Term,
    action: Action,
    direction: Direction,
    limit: usize,
) -> Result {
    let pattern = if limit == UNLIMITED && action != Action::Replace { Pattern::of(spec) } else { None };
    // What may be large is compiled before the table is locked, since others would wait meanwhile.
    let program = pattern.is_none().then(|| Program::compile(spec));
    let mut scan = Scan { action, direction, position: Position::Start, limit, results: Term::NIL, count: 0 };
    with_table(context, table, access_for(action), |context, table| {
        if action == Action::Replace && table.store.kind == Kind::Bag {
            return Err(context.badarg_because(atom::TABLE_TYPE));
        }
        (limit > 0).or_badarg()?;
        if let Some(pattern) = pattern.filter(|pattern| is_short(&table.store, pattern)) {
            advance(context, table, &mut scan, &mut Matcher::Pattern(pattern))?;
            return Ok(tidied(table, &scan));
        }
        let program = program.unwrap_or_else(|| Program::compile(spec))?;
        (action != Action::Replace || program.keeps_keys(table.store.key_index)).or_badarg()?;
        proceed(context, table, scan, Held::New(program))
    })
}

/// A program moves to the heap only if its scan outlasts the call.
enum Held {
    New(Program),
    OnHeap(Term),
}

impl Held {
    fn program(&self) -> Result<&Program> {
        match self {
            Held::New(program) => Ok(program),
            Held::OnHeap(term) => term.as_resource().or_badarg(),
        }
    }
}

fn advance(context: &mut Context, table: &mut Table, scan: &mut Scan, matcher: &mut Matcher) -> Result<()> {
    let refusal =
        if access_for(scan.action) == Access::Write { Refusal::AfterChanges } else { Refusal::BeforeChanges };
    scan.advance(context, &mut table.store, matcher).map_err(|fault| context.refused(fault, refusal))
}

/// Tidies up after a scan, and gives what it has so far.
fn tidied(table: &mut Table, scan: &Scan) -> Term {
    if scan.action == Action::Delete {
        table.store.tidy();
    }
    if scan.action == Action::Collect { scan.results } else { scan.count.into() }
}

fn proceed(context: &mut Context, table: &mut Table, mut scan: Scan, held: Held) -> Result {
    let program = held.program()?;
    advance(context, table, &mut scan, &mut Matcher::Compiled(Machine::new(program)?))?;
    program.pin.set((!matches!(scan.position, Position::End)).then(|| table.store.pin()));
    let outcome = tidied(table, &scan);
    let heap = &mut context.heap;
    if !scan.is_done() {
        let state = save(heap, table, &scan, held)?;
        let action = Term::from(scan.action as usize);
        return Err(context.pause(|context, state| restore(context, state[0], state[1]), &[state, action]));
    }
    if scan.action != Action::Collect || scan.limit == UNLIMITED {
        return Ok(outcome);
    }
    let surplus = scan.count.saturating_sub(scan.limit);
    let mut latest_first = scan.results.heads(); // Of a bag's rows with one key, ERTS gives the newest first, and Elixir's compiler relies on that.
    let passed = heap.list(latest_first.by_ref().take(if table.store.is_ordered() { surplus } else { 0 }))?;
    let results = work::paying::<16, _>(latest_first.by_ref().take(scan.limit))
        .try_fold(Term::NIL, |tail, result| heap.cons(result, tail))?;
    let kept = if passed.is_nil() { latest_first.rest } else { passed };
    let rest = match scan.position {
        _ if results.is_nil() => return Ok(atom::END_OF_TABLE),
        Position::End if surplus == 0 => atom::END_OF_TABLE,
        _ => save(heap, table, &Scan { results: kept, count: surplus, ..scan }, held)?,
    };
    heap.tuple(&[results, rest])
}

/// The tuple has one of the two shapes that `ets:repair_continuation/2` expects.
fn save(heap: &mut Heap, table: &Table, scan: &Scan, held: Held) -> Result {
    let program = match held {
        Held::New(program) => heap.resource(Resource::new(program))?,
        Held::OnHeap(term) => term,
    };
    let (last, ended) = match scan.position {
        Position::After(last) => (last, false),
        _ => (Term::NIL, true),
    };
    let is_ordered = table.store.is_ordered();
    let (table, backward) = (table.identifier(heap)?, usize::from(scan.direction == Direction::Backward));
    let (limit, count) = (scan.limit.into(), scan.count.into());
    if is_ordered {
        heap.tuple(&[table, last, ended.into(), limit, program, scan.results, count, backward.into()])
    } else {
        heap.tuple(&[table, if ended { NO_MORE_SLOTS } else { last }, limit, program, scan.results, count])
    }
}

fn restore(context: &mut Context, saved: Term, action: Term) -> Result {
    let [table, last, ended, limit, program, results, count, backward] = match saved.as_array() {
        Some([table, slot, limit, program, results, count]) => {
            [table, slot, (slot == NO_MORE_SLOTS).into(), limit, program, results, count, Term::small(0)]
        }
        None => saved.as_array().or_badarg()?,
    };
    let scan = Scan {
        action: ACTIONS[action.as_usize().or_badarg()?],
        direction: if backward == Term::small(0) { Direction::Forward } else { Direction::Backward },
        position: if ended.as_bool().or_badarg()? { Position::End } else { Position::After(last) },
        limit: limit.as_usize().filter(|&limit| limit > 0).or_badarg()?,
        results,
        count: count.as_usize().or_badarg()?,
    };
    with_table(context, table, access_for(scan.action), |context, table| {
        proceed(context, table, scan, Held::OnHeap(program))
    })
}

pub fn resume(context: &mut Context, continuation: Term) -> Result {
    if continuation == atom::END_OF_TABLE {
        return Ok(continuation);
    }
    restore(context, continuation, (Action::Collect as usize).into())
}

/// `match_spec_run_r`, whose arguments are also its state when it pauses.
pub fn run_on_list(context: &mut Context, state: &[Term]) -> Result {
    let &[objects, program, mut results] = state else { return Err(Fault::Badarg) };
    let mut machine = Machine::new(program.as_resource().or_badarg()?)?;
    let mut objects = objects.heads();
    while let Some(object) = objects.next() {
        if let Some(result) = machine.run(context, object)? {
            let result = if result == object { object } else { context.heap.copy(result)? };
            results = context.heap.cons(result, results)?;
        }
        if context.spend(1) {
            return Err(context.pause(run_on_list, &[objects.rest, program, results]));
        }
    }
    objects.rest.is_nil().then_some(results).or_badarg()
}

/// `erlang:match_spec_test/3`, for the dialect of tables.
pub fn test(context: &mut Context, object: Term, specification: Term, dialect: Term) -> Result {
    (dialect == atom::TABLE_DIALECT).or_badarg()?;
    let compiled = if specification.is_cons() {
        Program::compile(specification)
    } else {
        Err(Rejection::Invalid("Match programs are not in a list.".into()))
    };
    match compiled {
        Ok(program) => {
            let result = Machine::new(&program)?.run(context, object)?;
            let result = context.heap.copy(result.unwrap_or(atom::FALSE))?;
            context.heap.tuple(&[atom::OK, result, Term::NIL, Term::NIL])
        }
        Err(rejection) => rejection.to_term(&mut context.heap),
    }
}
