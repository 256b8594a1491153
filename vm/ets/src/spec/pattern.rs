//! A short pattern with no guards, whose result is the row, `true` or variables. On a few rows it is
//! cheaper to match it as it stands than to compile it.

use sunbeam_term::{Heap, Result, Term, atom, order, work};

use super::{key_pattern, variable};

/// This also bounds how deeply the functions here recurse.
const MOST_PARTS: usize = 32;
const VARIABLES: usize = u8::BITS as usize;
const INSTRUCTIONS_PER_PART: usize = 24;

/// It points into the caller's heap, and so lasts for one call of a BIF.
pub struct Pattern {
    head: Term,
    result: Term,
    parts: usize,
    values: [Term; VARIABLES],
    /// A bit for each variable that has its value.
    bound: u8,
}

impl Pattern {
    /// `None` for any other specification, valid or not.
    pub fn of(specification: Term) -> Option<Pattern> {
        let (clause, Term::NIL) = specification.as_cons()? else { return None };
        let [head, Term::NIL, body] = clause.as_array()? else { return None };
        let (result, Term::NIL) = body.as_cons()? else { return None };
        let mut variables = 0;
        let parts = count_parts(head, 1, &mut variables)?;
        let is_in_head = |number| variables.checked_shr(number).is_some_and(|rest: u8| rest & 1 != 0);
        (matches!(result, atom::WHOLE_OBJECT | atom::ALL_VARIABLES | atom::TRUE)
            || variable(result).is_some_and(is_in_head))
        .then_some(())?;
        Some(Pattern { head, result, parts, values: [Term::NIL; _], bound: 0 })
    }

    pub fn key(&self, key_index: usize) -> Option<Term> {
        key_pattern(self.head, key_index)
    }

    /// The result may point into the object.
    pub fn run(&mut self, heap: &mut Heap, object: Term) -> Result<Option<Term>> {
        work::step(self.parts * INSTRUCTIONS_PER_PART)?;
        self.bound = 0;
        if !self.matches(self.head, object) {
            return Ok(None);
        }
        Ok(Some(match self.result {
            atom::WHOLE_OBJECT => object,
            atom::ALL_VARIABLES => {
                let mut numbers = (0..VARIABLES).rev().filter(|number| self.bound >> number & 1 != 0);
                numbers.try_fold(Term::NIL, |tail, number| heap.cons(self.values[number], tail))?
            }
            other => variable(other).map_or(other, |number| self.values[number as usize]),
        }))
    }

    #[inline(always)]
    fn matches(&mut self, pattern: Term, term: Term) -> bool {
        if !pattern.is_immediate() {
            return self.matches_pointer(pattern, term);
        }
        match variable(pattern) {
            Some(number) => self.binds(number as usize, term),
            None => pattern == term || pattern == atom::UNDERSCORE,
        }
    }

    fn matches_pointer(&mut self, pattern: Term, term: Term) -> bool {
        if !has_parts(pattern) {
            return order::exact_equal(pattern, term);
        }
        let has_its_shape =
            if pattern.is_cons() { term.is_cons() } else { pattern.header() == term.header() };
        has_its_shape
            && pattern.children().iter().zip(term.children()).all(|(&part, &its)| self.matches(part, its))
    }

    #[inline(never)]
    fn binds(&mut self, number: usize, term: Term) -> bool {
        if self.bound >> number & 1 != 0 {
            return order::exact_equal(self.values[number], term);
        }
        (self.values[number], self.bound) = (term, self.bound | 1 << number);
        true
    }
}

#[inline(always)]
fn has_parts(pattern: Term) -> bool {
    pattern.is_cons() || pattern.as_tuple().is_some()
}

/// Adds what is inside the pattern to `count`, and a bit for each of its variables to `variables`. `None` if it is
/// too large, or has a map or a high variable.
fn count_parts(pattern: Term, count: usize, variables: &mut u8) -> Option<usize> {
    let parts = if has_parts(pattern) { pattern.children() } else { core::slice::from_ref(&pattern) };
    let mut count = Some(count + parts.len()).filter(|&count| count <= MOST_PARTS)?;
    for &part in parts {
        if part.is_immediate() {
            *variables |= variable(part).map_or(Some(0), |number| 1_u8.checked_shl(number))?;
        } else if has_parts(part) {
            count = count_parts(part, count, variables)?;
        } else if part.is_map() {
            return None;
        }
    }
    Some(count)
}
