//! Classes in square brackets.

use sunbeam_term::work;

use super::escape::Member;
use super::{Atom, Compiler, INSTRUCTIONS_PER_BYTE, INSTRUCTIONS_PER_ITEM, Result};
use crate::class::{Class, Named};
use crate::dialect::is_pcre2;
use crate::flags;
use crate::program::{Anchor, Op};

const COLLATING: &str = "POSIX collating elements are not supported";

impl<'a> Compiler<'a> {
    pub(super) fn bracket(&mut self) -> Result<Option<Atom>> {
        if self.eat(b"[:<:]]") {
            return self.emit(Op::Assert(Anchor::WordStart));
        }
        if self.eat(b"[:>:]]") {
            return self.emit(Op::Assert(Anchor::WordEnd));
        }
        if self.posix_name().is_some() {
            let outside = "POSIX named classes are supported only within a class";
            return self.fail_at(self.at - 1, if self.peek() == b':' { outside } else { COLLATING });
        }
        let members = self.bracketed_members()?;
        Ok(Some(Atom::Class(self.class(members)?)))
    }

    /// From after the opening bracket, to after the closing one.
    pub(super) fn bracketed_members(&mut self) -> Result<Class> {
        self.skip_in_brackets();
        let negated = !self.quoting && self.eat(b"^");
        self.skip_in_brackets();

        let mut members = Class::default();
        // The first `]` does not close the class.
        loop {
            work::step(INSTRUCTIONS_PER_ITEM)?;
            match self.member()? {
                Member::Set { .. }
                    if is_pcre2() && matches!(self.rest(), [b'-', next, ..] if *next != b']') =>
                {
                    return self.fail("invalid range in character class");
                }
                Member::Set { set, negated } => members.add_named(set, negated)?,
                Member::Character(first) => {
                    let last = self.range_end(first)?;
                    self.add_range(&mut members, first, last)?;
                }
            }
            self.skip_in_brackets();
            if !self.quoting && self.eat(b"]") {
                break;
            }
        }
        if negated {
            members.negate();
        }
        Ok(members)
    }

    pub(super) fn skip_in_brackets(&mut self) {
        self.skip_quotes();
        while !self.quoting && self.flags.has(flags::EXTENDED_MORE) && matches!(self.peek(), b' ' | b'\t') {
            self.skip_blanks_if(true);
            self.skip_quotes();
        }
    }

    /// The last character of the range that starts with `first`, which may be all that there is.
    fn range_end(&mut self, first: u32) -> Result<u32> {
        self.skip_in_brackets();
        let hyphen = self.at;
        if self.quoting || !self.eat(b"-") {
            return Ok(first);
        }
        self.skip_in_brackets();
        if self.quoting || self.peek() != b']' {
            match self.member()? {
                Member::Character(last) if last >= first => return Ok(last),
                Member::Character(_) => {
                    return self.fail_at(self.at - 1, "range out of order in character class");
                }
                Member::Set { .. } => return self.fail_at(self.at - 1, "invalid range in character class"),
            }
        }
        self.at = hyphen;
        Ok(first)
    }

    pub(super) fn member(&mut self) -> Result<Member> {
        let Some(code) = self.character() else {
            return self.fail("missing terminating ] for character class");
        };
        match u8::try_from(code) {
            _ if self.quoting => {}
            Ok(b'\\') if self.peek() == b'N' && !(is_pcre2() && self.rest().starts_with(b"N{U+")) => {
                return self.fail("\\N is not supported in a class");
            }
            Ok(b'\\') => return self.escaped_member(),
            Ok(b'[') => {
                if let Some(name) = self.posix_name() {
                    return self.posix_class(name);
                }
            }
            _ => {}
        }
        Ok(Member::Character(code))
    }

    /// The name, if a `[` was the start of `[:name:]`, `[.name.]` or `[=name=]`.
    pub(super) fn posix_name(&self) -> Option<&'a [u8]> {
        let [mark @ (b':' | b'.' | b'='), ref inside @ ..] = *self.rest() else { return None };
        let mut rest = inside;
        loop {
            work::pay(INSTRUCTIONS_PER_BYTE);
            rest = match *rest {
                [b'\\', b']' | b'\\', ref after @ ..] => after,
                [] | [b']', ..] => return None,
                [b'[', next, ..] if next == mark => return None,
                [next, b']', ..] if next == mark => return Some(&inside[..inside.len() - rest.len()]),
                [_, ref after @ ..] => after,
            };
        }
    }

    fn posix_class(&mut self, written: &[u8]) -> Result<Member> {
        if self.peek() != b':' {
            return self.fail_at(self.at - 1, COLLATING);
        }
        let (name, negated) = written.strip_prefix(b"^").map_or((written, false), |name| (name, true));
        let caseless_letters = self.flags.has(flags::CASELESS) && matches!(name, b"lower" | b"upper");
        let ascii = flags::ASCII_POSIX | if name.ends_with(b"digit") { flags::ASCII_POSIX_DIGIT } else { 0 };
        let Some(set) =
            Named::posix(if caseless_letters { b"alpha" } else { name }, self.flags.has_ucp_unless(ascii))
        else {
            return self.fail_at(self.at + 1 + usize::from(negated), "unknown POSIX class name");
        };
        self.at += written.len() + b"::]".len();
        Ok(Member::Set { set, negated })
    }
}
