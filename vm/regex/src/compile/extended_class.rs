//! `(?[...])`: a class that is made of others, by union, intersection and difference.

use sunbeam_term::work;

use super::escape::Member;
use super::{Atom, Compiler, INSTRUCTIONS_PER_ITEM, Result};
use crate::class::{Class, Operator};
use crate::flags;

/// As in PCRE2. It bounds the recursion here, and in matching.
const DEEPEST: usize = 14;

const NO_OPERATOR: &str = "unexpected expression in extended character class (no preceding operator)";

impl Compiler<'_> {
    pub(super) fn extended_class(&mut self) -> Result<Option<Atom>> {
        let flags = self.flags;
        self.flags.set(flags::EXTENDED_MORE, true);
        let class = self.set_expression(0)?;
        self.flags = flags;
        self.expect(b')', "terminating ] with no following closing parenthesis in (?[...]")?;
        Ok(Some(Atom::Class(self.class(class)?)))
    }

    /// Takes its closing bracket or parenthesis too.
    fn set_expression(&mut self, depth: usize) -> Result<Class> {
        let closing = if depth == 0 { b"]" } else { b")" };
        if self.eat_operator(closing) {
            return self.fail("empty expression in extended character class");
        }
        let mut class = self.intersection(depth)?;
        while !self.eat_operator(closing) {
            let operator = match self.peek() {
                _ if self.quoting => return self.misplaced(depth, NO_OPERATOR),
                b'+' | b'|' => Operator::Union,
                b'-' => Operator::Difference,
                b'^' => Operator::SymmetricDifference,
                _ => return self.misplaced(depth, NO_OPERATOR),
            };
            self.at += 1;
            class.combine(operator, self.intersection(depth)?)?;
        }
        Ok(class)
    }

    fn intersection(&mut self, depth: usize) -> Result<Class> {
        let mut class = self.set_operand(depth)?;
        while self.eat_operator(b"&") {
            class.combine(Operator::Intersection, self.set_operand(depth)?)?;
        }
        Ok(class)
    }

    fn set_operand(&mut self, depth: usize) -> Result<Class> {
        let (mut class, mut is_negated) = (Class::default(), false);
        work::step(INSTRUCTIONS_PER_ITEM)?;
        self.grow(1)?;
        while self.eat_operator(b"!") {
            work::step(INSTRUCTIONS_PER_ITEM)?;
            is_negated ^= true;
        }
        let start = self.at;
        if self.eat_operator(b"(") {
            if depth == DEEPEST {
                return self.fail_at(start, "extended character class nesting is too deep");
            }
            class = self.set_expression(depth + 1)?;
        } else if self.eat_operator(b"[") && self.posix_name().is_none() {
            class = self.bracketed_members()?;
        } else if !self.quoting && (self.at > start || self.peek() == b'\\') {
            self.at = start;
            match self.member()? {
                Member::Set { set, negated } => class.add_named(set, negated)?,
                Member::Character(code) => self.add_range(&mut class, code, code)?,
            }
        } else {
            return self
                .misplaced(depth, "unexpected operator in extended character class (no preceding operand)");
        }
        class.finish()?;
        if is_negated {
            class.negate();
        }
        Ok(class)
    }

    fn eat_operator(&mut self, text: &[u8]) -> bool {
        self.skip_in_brackets();
        !self.quoting && self.eat(text)
    }

    /// Says why the next character cannot come here. The `complaint` is for one that could come elsewhere.
    fn misplaced<T>(&mut self, depth: usize, complaint: &'static str) -> Result<T> {
        let message = match self.character().map(u8::try_from) {
            None => "missing terminating ] for character class",
            Some(Ok(b']')) if !self.quoting && depth > 0 => {
                return self.fail_at(self.at - 1, "missing closing parenthesis");
            }
            Some(Ok(b')')) if !self.quoting && depth == 0 => "unmatched closing parenthesis",
            Some(Ok(b']' | b')')) if !self.quoting => {
                "expected operand after operator in extended character class"
            }
            Some(Ok(byte)) if !self.quoting && b"+|-^&!([\\".contains(&byte) => complaint,
            _ => "unexpected character in (?[...]) extended character class",
        };
        self.fail(message)
    }
}
