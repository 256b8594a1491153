//! The walk that orders two terms.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::trie::{Step, TrieComparison};
use super::{FEW_LEVELS, Meter, Runs, compare_words, leaf};
use crate::{Kind, Result, Term, TryVec, WorkStack, map, work};

/// A key is seldom more than a few short tuples, which are quicker to recurse into than to walk.
#[inline(always)]
pub fn deeply(a: Term, b: Term, exact: bool) -> Ordering {
    by_recursion(a, b, exact, FEW_LEVELS)
}

fn by_recursion(a: Term, b: Term, exact: bool, levels: usize) -> Ordering {
    let Some(mut fields) = Runs::few_fields(a, b).filter(|_| levels > 0) else { return walk(a, b, exact) };
    while let Some((a, b)) = fields.next_distinct() {
        if a.both_small(b) {
            return compare_words(a, b);
        }
        let order =
            if a.is_immediate() { leaf::compare(a, b, exact) } else { by_recursion(a, b, exact, levels - 1) };
        if order.is_ne() {
            return order;
        }
    }
    Ordering::Equal
}

#[inline(never)]
fn walk(a: Term, b: Term, exact: bool) -> Ordering {
    let mut later = Later::default();
    match descend(a, b, exact, &mut later) {
        Outcome::Decided(order) => order,
        tries => walk_with_tries(tries, &mut later).unwrap_or_else(|_| {
            work::abandon();
            Ordering::Equal
        }),
    }
}

const INSTRUCTIONS_PER_QUESTION: usize = 512;

/// Each entry says whether it is to be compared exactly.
type Later = WorkStack<(Runs, bool)>;

enum Outcome {
    Decided(Ordering),
    /// Two large maps of one size come next.
    Tries(Term, Term, bool),
}

/// Compares `a` with `b`, then what is in `later`, down to the first empty run.
#[inline(always)]
fn descend(mut a: Term, mut b: Term, mut exact: bool, later: &mut Later) -> Outcome {
    let mut meter = Meter::default();
    loop {
        if meter.step().is_err() {
            return Outcome::Decided(Ordering::Equal);
        }
        let mut runs = Runs::new(&[], &[]);
        if let (Some((head_a, tail_a)), Some((head_b, tail_b))) = (a.as_cons(), b.as_cons()) {
            if head_a == head_b {
                (a, b) = (tail_a, tail_b);
            } else if head_a.both_small(head_b) {
                return Outcome::Decided(compare_words(head_a, head_b));
            } else {
                later.push_or_abandon((Runs::tails(a, b), exact));
                (a, b) = (head_a, head_b);
            }
            continue;
        }
        let order = if let (Some(left), Some(right)) = (a.as_tuple(), b.as_tuple()) {
            runs = Runs::new(left, right);
            left.len().cmp(&right.len())
        } else if a == b {
            Ordering::Equal
        } else if a.is_map() && b.is_map() {
            let order = map::size(a).cmp(&map::size(b));
            if order.is_eq() {
                if a.is(Kind::HashMap) {
                    return Outcome::Tries(a, b, exact);
                }
                let ((keys_a, values_a), (keys_b, values_b)) = (map::flat_parts(a), map::flat_parts(b));
                if !values_a.is_empty() {
                    later.push_or_abandon((Runs::new(values_a, values_b), exact));
                    (runs, exact) = (Runs::new(keys_a, keys_b), true);
                }
            }
            order
        } else {
            if let (Some(left), Some(right)) = (a.as_fun(), b.as_fun()) {
                runs = Runs::new(left.environment, right.environment);
            } else if let (Some(left), Some(right)) = (a.fields(Kind::Record), b.fields(Kind::Record)) {
                // Unless the definitions differ, there are as many values on each side.
                runs = Runs::new(left, right);
            }
            leaf::compare(a, b, exact)
        };
        if order.is_ne() {
            return Outcome::Decided(order);
        }
        (a, b) = loop {
            if let Some(pair) = runs.next_distinct_paying() {
                break pair;
            }
            let Some(next) = later.pop().filter(|(runs, _)| runs.count != 0) else {
                return Outcome::Decided(Ordering::Equal);
            };
            (runs, exact) = next;
        };
        if a.both_small(b) {
            return Outcome::Decided(compare_words(a, b));
        }
        if runs.count != 0 {
            later.push_or_abandon((runs, exact));
        }
    }
}

/// Two tries are ordered by many comparisons of their keys and values, which may hold tries in turn.
#[cold]
fn walk_with_tries(mut outcome: Outcome, later: &mut Later) -> Result<Ordering> {
    // Each open comparison, and how much of `later` belongs to the walk that met it.
    let mut open: Vec<(TrieComparison, usize)> = Vec::new();
    loop {
        work::step(INSTRUCTIONS_PER_QUESTION)?;
        let answer = match outcome {
            Outcome::Decided(order) => order,
            Outcome::Tries(a, b, exact) => {
                open.try_push((TrieComparison::new(a, b, exact), later.depth()))?;
                Ordering::Equal
            }
        };
        let Some((comparison, depth)) = open.last_mut() else { return Ok(answer) };
        while later.depth() > *depth {
            later.pop();
        }
        let (a, b, exact) = match comparison.resume(answer) {
            Step::Ask(a, b, exact) => {
                later.push((Runs::new(&[], &[]), exact))?;
                (a, b, exact)
            }
            Step::Done(order) => {
                open.pop();
                if order.is_ne() {
                    outcome = Outcome::Decided(order);
                    continue;
                }
                (Term::NIL, Term::NIL, false)
            }
        };
        outcome = descend(a, b, exact, later);
    }
}
