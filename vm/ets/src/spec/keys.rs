//! What a match specification says about keys, which spares a scan most of the table.

use core::cmp::Ordering;

use sunbeam_term::{Result, Term, WorkStack, atom, order, work};

use super::{Clause, Program, is_wildcard_or_variable, key_pattern, variable};

const INSTRUCTIONS_PER_PART: usize = 64;
type Meter = work::Meter<INSTRUCTIONS_PER_PART>;

/// A map matches larger maps too.
#[inline(always)]
fn is_open(pattern: Term) -> bool {
    is_wildcard_or_variable(pattern) || pattern.is_map()
}

/// Whether the pattern matches only itself.
pub fn is_bound(pattern: Term) -> bool {
    let (mut waiting, mut meter) = (WorkStack::default(), Meter::default());
    let mut parts = core::slice::from_ref(&pattern);
    loop {
        while let Some((&part, rest)) = parts.split_first() {
            if meter.step().is_err() || is_open(part) {
                return false;
            }
            parts = rest;
            if part.is_cons() || part.as_tuple().is_some() {
                if !rest.is_empty() {
                    waiting.push_or_abandon(rest);
                }
                parts = part.children();
            }
        }
        let Some(next) = waiting.pop() else { return true };
        parts = next;
    }
}

/// Where a key lies beside those that agree with the pattern as far as its first variable.
pub fn compare_with_pattern(key: Term, pattern: Term) -> Ordering {
    let outcome = walk_together(pattern, key, |part, key_part| {
        if is_open(part) {
            Some(Ordering::Equal)
        } else if have_same_shape(part, key_part) {
            None
        } else {
            Some(order::compare(key_part, part)).filter(|order| order.is_ne())
        }
    });
    outcome.ok().flatten().unwrap_or(Ordering::Equal)
}

fn have_same_shape(one: Term, other: Term) -> bool {
    let arity = |term: Term| term.as_tuple().map(<[Term]>::len);
    one.is_cons() && other.is_cons() || arity(one).is_some() && arity(one) == arity(other)
}

fn push_parts(waiting: &mut WorkStack<(Term, Term)>, one: Term, other: Term) -> Result<()> {
    if let (Some(one), Some(other)) = (one.as_cons(), other.as_cons()) {
        waiting.push((one.1, other.1))?;
        waiting.push((one.0, other.0))?;
    } else if let (Some(one), Some(other)) = (one.as_tuple(), other.as_tuple()) {
        work::paying::<16, _>(one.iter().zip(other).rev())
            .try_for_each(|(&one, &other)| waiting.push((one, other)))?;
    }
    Ok(())
}

/// Visits the corresponding parts of two terms from left to right, until `decide` has an answer.
fn walk_together<T>(one: Term, other: Term, decide: impl Fn(Term, Term) -> Option<T>) -> Result<Option<T>> {
    let (mut waiting, mut meter) = (WorkStack::default(), Meter::default());
    waiting.push((one, other))?;
    while let Some((one, other)) = waiting.pop() {
        meter.step()?;
        if let Some(answer) = decide(one, other) {
            return Ok(Some(answer));
        }
        // Its callers have no way to fail, and must not guess.
        push_parts(&mut waiting, one, other).inspect_err(|_| work::abandon())?;
    }
    Ok(None)
}

impl Program {
    /// Whether every result plainly has the key of the object that it came from.
    pub fn keeps_keys(&self, key_index: usize) -> bool {
        self.clauses.iter().all(|clause| clause.keeps_key(key_index) == Some(true))
    }
}

impl Clause {
    fn keeps_key(&self, key_index: usize) -> Option<bool> {
        let (result, Term::NIL) = self.body.as_cons()? else { return None };
        if result == atom::WHOLE_OBJECT {
            return Some(true);
        }
        let pattern = key_pattern(self.head, key_index)?;
        let key = match *result.as_tuple()? {
            [atom::CONST, object] => return Some(is_constant(pattern, *object.as_tuple()?.get(key_index)?)),
            [elements] => *elements.as_tuple()?.get(key_index)?,
            _ => return None,
        };
        let equates = |guard: Term| match guard.as_array() {
            Some([atom::EXACTLY_EQUAL, one, other]) => [(one, other), (other, one)]
                .iter()
                .any(|&(one, other)| rebuilds(pattern, one) && order::exact_equal(other, key)),
            _ => false,
        };
        Some(
            key.as_array() == Some([atom::ELEMENT, (key_index + 1).into(), atom::WHOLE_OBJECT])
                || rebuilds(pattern, key)
                || self.guards.heads().any(equates),
        )
    }
}

fn is_constant(pattern: Term, constant: Term) -> bool {
    is_bound(pattern) && order::exact_equal(pattern, constant)
}

/// Whether the expression builds just what the pattern matched.
fn rebuilds(pattern: Term, expression: Term) -> bool {
    let mut waiting = WorkStack::default();
    let mut next = Some((pattern, expression));
    while let Some((pattern, expression)) = next {
        let mut descend =
            |built| have_same_shape(pattern, built) && push_parts(&mut waiting, pattern, built).is_ok();
        let agrees = match expression.as_tuple() {
            Some(&[atom::CONST, constant]) => is_constant(pattern, constant),
            Some(&[elements]) => !elements.is_cons() && descend(elements),
            Some(_) => false,
            None if expression.is_cons() => descend(expression),
            None if variable(expression).is_some() => pattern == expression,
            None if matches!(expression, atom::WHOLE_OBJECT | atom::ALL_VARIABLES) => false,
            None => is_constant(pattern, expression),
        };
        if !agrees {
            return false;
        }
        work::pay(INSTRUCTIONS_PER_PART);
        next = waiting.pop();
    }
    true
}
