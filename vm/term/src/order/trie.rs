//! Orders two large maps of one size without sorting them.
//!
//! The least key that only one map has decides; failing that, the values of the least key at which they
//! differ. Both tries are merged in hash order, and each comparison of terms is handed back to the caller,
//! so that nesting costs no stack.

use core::cmp::Ordering;
use core::iter::Peekable;

use crate::map::{self, Pairs};
use crate::{Term, hash, work};

const INSTRUCTIONS_PER_PAIR: usize = 128;

pub enum Step {
    /// Resume with the order of these two, exact or not.
    Ask(Term, Term, bool),
    Done(Ordering),
}

#[derive(Clone, Copy)]
struct Difference {
    key: Term,
    order: Ordering,
    in_keys: bool,
}

enum Question {
    None,
    Keys,
    Values { key: Term },
    IsLeast(Difference),
}

pub struct TrieComparison {
    left: Peekable<Pairs>,
    right: Peekable<Pairs>,
    exact: bool,
    least: Option<Difference>,
    asked: Question,
}

impl TrieComparison {
    pub fn new(a: Term, b: Term, exact: bool) -> TrieComparison {
        let (left, right) = (map::pairs(a).peekable(), map::pairs(b).peekable());
        TrieComparison { left, right, exact, least: None, asked: Question::None }
    }

    pub fn resume(&mut self, answer: Ordering) -> Step {
        let mut step = match core::mem::replace(&mut self.asked, Question::None) {
            Question::Keys => self.take_first(answer),
            Question::Values { key } if answer.is_ne() => {
                self.consider(Difference { key, order: answer, in_keys: false })
            }
            Question::IsLeast(difference) if answer.is_lt() => {
                self.least = Some(difference);
                None
            }
            _ => None,
        };
        loop {
            if let Some(step) = step {
                return step;
            }
            work::pay(INSTRUCTIONS_PER_PAIR);
            step = match (self.left.peek(), self.right.peek()) {
                (None, None) => Some(Step::Done(self.least.map_or(Ordering::Equal, |least| least.order))),
                (Some(_), None) => self.take_first(Ordering::Less),
                (None, Some(_)) => self.take_first(Ordering::Greater),
                (Some(&(a, _)), Some(&(b, _))) => match hash::internal(a).cmp(&hash::internal(b)) {
                    Ordering::Equal => self.ask(Question::Keys, a, b, true),
                    order => self.take_first(order),
                },
            };
        }
    }

    fn ask(&mut self, question: Question, a: Term, b: Term, exact: bool) -> Option<Step> {
        self.asked = question;
        Some(Step::Ask(a, b, exact))
    }

    /// Moves past the pair that comes first in the merge, or past both.
    fn take_first(&mut self, order: Ordering) -> Option<Step> {
        let (key, value) = if order.is_le() { self.left.next() } else { self.right.next() }?;
        if order.is_ne() {
            return self.consider(Difference { key, order, in_keys: true });
        }
        let (_, other) = self.right.next()?;
        if self.least.is_some_and(|least| least.in_keys) {
            return None;
        }
        self.ask(Question::Values { key }, value, other, self.exact)
    }

    fn consider(&mut self, difference: Difference) -> Option<Step> {
        if let Some(least) = self.least.filter(|least| least.in_keys == difference.in_keys) {
            return self.ask(Question::IsLeast(difference), difference.key, least.key, true);
        }
        self.least = Some(difference);
        None
    }
}
