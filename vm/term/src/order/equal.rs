//! Exact equality. Equal maps have the same shape, so they need no case of their own.

use super::{FEW_LEVELS, INSTRUCTIONS_PER_FIELD, Meter, Runs};
use crate::{Kind, Term, WorkStack, work};

/// Like [`compare::deeply`](super::compare::deeply).
#[inline(never)]
pub fn deeply(a: Term, b: Term) -> bool {
    by_recursion(a, b, FEW_LEVELS)
}

#[inline(always)]
fn by_recursion(a: Term, b: Term, levels: usize) -> bool {
    #[inline(never)]
    fn part(a: Term, b: Term, levels: usize) -> bool {
        by_recursion(a, b, levels)
    }

    let Some(mut fields) = Runs::few_fields(a, b).filter(|_| levels > 0) else { return walk(a, b) };
    while let Some((a, b)) = fields.next_distinct() {
        if a.is_immediate() || !part(a, b, levels - 1) {
            return false;
        }
    }
    true
}

#[inline(never)]
pub fn walk(mut a: Term, mut b: Term) -> bool {
    let (mut later, mut meter) = (WorkStack::default(), Meter::default());
    loop {
        if meter.step().is_err() {
            return false;
        }
        let mut runs = Runs::new(&[], &[]);
        if let (Some((head_a, tail_a)), Some((head_b, tail_b))) = (a.as_cons(), b.as_cons()) {
            if head_a != head_b {
                if head_a.is_immediate() {
                    return false;
                }
                if tail_a != tail_b {
                    later.push_or_abandon(Runs::tails(a, b));
                }
                (a, b) = (head_a, head_b);
                continue;
            }
            if tail_a != tail_b {
                (a, b) = (tail_a, tail_b);
                continue;
            }
        } else {
            let (Some(header), Some(other)) = (a.header(), b.header()) else { return false };
            if header.holds_terms() {
                if header != other {
                    return false;
                }
                runs = Runs::fields(a, b, header);
            } else if !super::shallow::equal(a, b) {
                return false;
            }
        }
        (a, b) = loop {
            if let Some(pair) = runs.next_distinct_paying() {
                break pair;
            }
            let Some(next) = later.pop() else { return true };
            runs = next;
        };
        if a.is_immediate() {
            return false;
        }
        if runs.count != 0 {
            later.push_or_abandon(runs);
        }
    }
}

#[inline(never)]
pub fn leaves(a: Term, b: Term) -> bool {
    match a.kind() {
        Some(Kind::Slice | Kind::HeapBits | Kind::Matcher) => {
            a.as_bits().zip(b.as_bits()).is_some_and(|(a, b)| a.equals(b))
        }
        Some(Kind::Reference | Kind::Resource) => {
            a.as_reference().zip(b.as_reference()).is_some_and(|(a, b)| a.number == b.number)
        }
        Some(kind) => a.words(kind).zip(b.words(kind)).is_some_and(|(a, b)| {
            work::pay_if_long(a.len().min(b.len()), INSTRUCTIONS_PER_FIELD);
            a.iter().eq(b)
        }),
        None => false,
    }
}
