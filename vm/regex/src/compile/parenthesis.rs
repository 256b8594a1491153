//! What follows an opening parenthesis: groups, conditions, calls, options and verbs.

use sunbeam_term::work;

use super::fragment::Fragment;
use super::group::GroupKind;
use super::{Atom, Compiler, INSTRUCTIONS_PER_BYTE, Result, Target};
use crate::dialect::{PCRE2_VERSION, is_pcre2};
use crate::flags;
use crate::program::{Op, Verb};

const ASSERTIONS: [(&[u8], bool, bool); 4] =
    [(b"=", false, false), (b"!", false, true), (b"<=", true, false), (b"<!", true, true)];

/// PCRE2's other spellings of them, as in `(*pla:`.
const SPELT_ASSERTIONS: [[&[u8]; 2]; 4] = [
    [b"*pla:", b"*positive_lookahead:"],
    [b"*nla:", b"*negative_lookahead:"],
    [b"*plb:", b"*positive_lookbehind:"],
    [b"*nlb:", b"*negative_lookbehind:"],
];
/// Ahead, and behind.
const NON_ATOMIC: [[&[u8]; 3]; 2] = [
    [b"?*", b"*napla:", b"*non_atomic_positive_lookahead:"],
    [b"?<*", b"*naplb:", b"*non_atomic_positive_lookbehind:"],
];
const LEFT_OUT: [&[u8]; 6] =
    [b"*sr:", b"*script_run:", b"*asr:", b"*atomic_script_run:", b"*scs:", b"*scan_substring:"];

impl<'a> Compiler<'a> {
    pub(super) fn parenthesis(&mut self) -> Result<Option<Atom>> {
        if is_pcre2() {
            if let Some(kind) = self.newer_group_kind() {
                return self.open_group(kind);
            } else if self.eat(b"?[") {
                return self.extended_class();
            } else if self.eat_any(&LEFT_OUT) {
                return self.fail("script runs and scans of substrings are not supported");
            }
        }
        if let [b'*', b':' | b'A'..=b'Z' | b'a'..=b'z', ..] = self.rest() {
            return self.verb();
        }
        if !self.eat(b"?") {
            return match self.flags.has(flags::NO_AUTO_CAPTURE) {
                true => self.open_group(GroupKind::Plain),
                false => self.open_capture(None),
            };
        }
        if let Some(kind) = self.assertion_kind() {
            return self.open_group(kind);
        }
        let number = if self.eat(b"R") { Some(Target::Number(0)) } else { self.group_number()? };
        if let Some(target) = number {
            let call = self.call(target)?;
            return self.expect(b')', "(?R or (?[+-]digits must be followed by )").map(|()| Some(call));
        }
        if self.eat(b">") {
            self.open_group(GroupKind::Atomic)
        } else if self.eat(b"|") {
            self.open_group(GroupKind::SharedNumbers { start: self.last_group, highest: self.last_group })
        } else if self.eat(b"(") {
            self.condition()
        } else if self.eat(b"C") {
            self.callout().map(|()| None)
        } else if self.eat(b"&") || self.eat(b"P>") {
            let name = self.name(b')')?;
            self.call(Target::Name(name)).map(Some)
        } else if self.eat(b"P=") {
            let name = self.name(b')')?;
            self.backreference(Target::Name(name)).map(Some)
        } else if self.eat(b"P<") || self.eat(b"<") {
            let name = self.name(b'>')?;
            self.open_capture(Some(name))
        } else if self.eat(b"'") {
            let name = self.name(b'\'')?;
            self.open_capture(Some(name))
        } else if self.eat(b"P") {
            self.fail("unrecognized character after (?P")
        } else if self.peek() == b'+' {
            self.fail("digit expected after (?+")
        } else {
            self.options()
        }
    }

    fn assertion_kind(&mut self) -> Option<GroupKind> {
        let (_, behind, negative) = ASSERTIONS.into_iter().find(|(text, ..)| self.eat(text))?;
        Some(GroupKind::Assertion { behind, negative })
    }

    fn eat_any(&mut self, spellings: &[&[u8]]) -> bool {
        spellings.iter().any(|text| self.eat(text))
    }

    fn spelt_assertion_kind(&mut self) -> Option<GroupKind> {
        let (_, behind, negative) =
            ASSERTIONS[SPELT_ASSERTIONS.iter().position(|spellings| self.eat_any(spellings))?];
        Some(GroupKind::Assertion { behind, negative })
    }

    fn newer_group_kind(&mut self) -> Option<GroupKind> {
        let non_atomic = NON_ATOMIC.iter().position(|spellings| self.eat_any(spellings));
        let non_atomic = non_atomic.map(|index| GroupKind::NonAtomic { behind: index == 1 });
        non_atomic
            .or_else(|| self.spelt_assertion_kind())
            .or_else(|| self.eat(b"*atomic:").then_some(GroupKind::Atomic))
    }

    /// Erlang has nothing to call out to, so only the syntax is checked.
    fn callout(&mut self) -> Result {
        if is_pcre2() && b"`'\"^%#${".contains(&self.peek()) {
            let closing = if self.peek() == b'{' { b'}' } else { self.peek() };
            // A delimiter that is doubled belongs to the text.
            loop {
                self.at += 1;
                self.take_while(|byte| byte != closing);
                self.expect(closing, "missing terminating delimiter for callout with string argument")?;
                if self.peek() != closing {
                    break;
                }
            }
        } else if self.decimal().is_some_and(|number| number > 255) {
            return self.fail("number after (?C is > 255");
        }
        self.expect(b')', "closing ) for (?C expected")
    }

    /// `(?i-x)`, or `(?i-x:` with its group.
    fn options(&mut self) -> Result<Option<Atom>> {
        let (mut changed, mut on) = (self.flags, true);
        if is_pcre2() && self.eat(b"^") {
            use flags::*;
            changed.set(
                CASELESS
                    | MULTILINE
                    | NO_AUTO_CAPTURE
                    | DOTALL
                    | EXTENDED
                    | EXTENDED_MORE
                    | CASELESS_RESTRICT,
                false,
            );
        }
        while !self.eat(b")") {
            work::pay(INSTRUCTIONS_PER_BYTE);
            match self.peek() {
                b'-' => on = false,
                b'i' => changed.set(flags::CASELESS, on),
                b'm' => changed.set(flags::MULTILINE, on),
                b's' => changed.set(flags::DOTALL, on),
                b'x' if is_pcre2() => {
                    changed.set(flags::EXTENDED, on);
                    let count = self.take_while(|byte| byte == b'x').len();
                    changed.set(flags::EXTENDED_MORE, on && count > 1);
                    continue;
                }
                b'n' if is_pcre2() => changed.set(flags::NO_AUTO_CAPTURE, on),
                b'r' if is_pcre2() => changed.set(flags::CASELESS_RESTRICT, on),
                b'a' if is_pcre2() => changed.set(self.ascii_classes(), on),
                0 if is_pcre2() && self.rest().is_empty() => return self.fail("missing )"),
                b'x' => changed.set(flags::EXTENDED, on),
                b'J' => changed.set(flags::DUPLICATE_NAMES, on),
                b'U' => changed.set(flags::UNGREEDY, on),
                b'X' if !is_pcre2() => changed.set(flags::STRICT_ESCAPES, on),
                b':' => {
                    self.at += 1;
                    self.open_group(GroupKind::Plain)?;
                    break;
                }
                _ => return self.fail("unrecognized character after (? or (?-"),
            }
            self.at += 1;
        }
        self.flags = changed;
        Ok(None)
    }

    /// The flags that the `a` of an option stands for. If a letter says which, that is left as the next byte.
    fn ascii_classes(&mut self) -> u32 {
        use flags::*;
        let flags = match self.rest().get(1) {
            Some(b'D') => ASCII_DIGIT,
            Some(b'S') => ASCII_SPACE,
            Some(b'W') => ASCII_WORD,
            Some(b'P') => ASCII_POSIX | ASCII_POSIX_DIGIT,
            Some(b'T') => ASCII_POSIX_DIGIT,
            _ => return ASCII_DIGIT | ASCII_SPACE | ASCII_WORD | ASCII_POSIX | ASCII_POSIX_DIGIT,
        };
        self.at += 1;
        flags
    }

    /// What follows `(?(VERSION`.
    fn version_test(&mut self) -> Result<Op> {
        const MALFORMED: &str = "syntax error or number too big in (?(VERSION condition";
        let at_least = self.eat(b">");
        self.expect(b'=', MALFORMED)?;
        let (major, minor) = (self.decimal(), if self.eat(b".") { self.decimal() } else { Some(0) });
        let Some(wanted) = major.zip(minor) else { return self.fail(MALFORMED) };
        let holds = wanted == PCRE2_VERSION || at_least && wanted < PCRE2_VERSION;
        self.expect(b')', MALFORMED).map(|()| Op::Jump(1 + i32::from(holds)))
    }

    fn condition(&mut self) -> Result<Option<Atom>> {
        const NO_ASSERTION: &str = "assertion expected after (?( or (?(?C)";
        if self.eat(b"?C") {
            self.callout()?;
            self.expect(b'(', NO_ASSERTION)?;
        }
        if let Some(kind) = is_pcre2().then(|| self.spelt_assertion_kind()).flatten() {
            self.open_group(GroupKind::Conditional(None))?;
            return self.open_group(kind);
        }
        if self.eat(b"?") {
            let Some(kind) = self.assertion_kind() else { return self.fail_at(self.at - 1, NO_ASSERTION) };
            self.open_group(GroupKind::Conditional(None))?;
            return self.open_group(kind);
        }
        if self.eat(b"DEFINE)") {
            return self.open_group(GroupKind::Definitions);
        }
        let test = self.group_test()?;
        self.open_group(GroupKind::Conditional(Some(Fragment::of(&[test, Op::Fail], Some(0))?)))
    }

    fn group_test(&mut self) -> Result<Op> {
        const MALFORMED: &str = "malformed number or name after (?(";
        if is_pcre2() && !self.rest().starts_with(b"VERSION)") && self.eat(b"VERSION") {
            return self.version_test();
        }
        if self.eat(b"R&") {
            let name = self.name(b')')?;
            return Ok(Op::IfCalled(Some(self.reference(Target::Name(name))?)));
        }
        let target = match self.group_number()? {
            Some(Target::Number(0)) => return self.fail("invalid condition (?(0)"),
            Some(number) => number,
            None => match self.opening_delimiter() {
                Some(closing) => Target::Name(self.name(closing)?),
                None => return self.bare_name_test(),
            },
        };
        let test = Op::IfSet(self.reference(target)?);
        self.expect(b')', MALFORMED).map(|()| test)
    }

    /// `R` and `R1` ask about calls, unless a group has that name.
    fn bare_name_test(&mut self) -> Result<Op> {
        let name = self.name(b')')?;
        let digits = name.strip_prefix(b"R").filter(|_| self.names.first_group(name).is_none());
        let number = digits.and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
        Ok(match (digits, number) {
            (Some([]), _) | (_, Some(0)) => Op::IfCalled(None),
            (_, Some(number)) => Op::IfCalled(Some(self.reference(Target::Number(number))?)),
            _ => Op::IfSet(self.reference(Target::Name(name))?),
        })
    }

    fn verb(&mut self) -> Result<Option<Atom>> {
        const MALFORMED: &str = "(*VERB) not recognized or malformed";
        self.at += 1;
        let verb = self.take_while(|byte| byte.is_ascii_alphabetic());
        let name = if self.eat(b":") { self.take_while(|byte| byte != b')') } else { &[] };
        let end = self.at;
        self.expect(b')', MALFORMED)?;
        // The name of one of these is only for the caller of PCRE2, and `re` does not ask for it.
        let name =
            if is_pcre2() && matches!(verb, b"ACCEPT" | b"F" | b"FAIL" | b"COMMIT") { &[] } else { name };
        let verb = match (verb, name) {
            (b"ACCEPT", []) => return self.accept(),
            (b"F" | b"FAIL", []) => return self.emit(Op::Fail),
            (b"COMMIT", []) => Verb::Commit,
            (b"ACCEPT" | b"F" | b"FAIL" | b"COMMIT", _) => {
                return self.fail_at(end, "an argument is not allowed for (*ACCEPT), (*FAIL), or (*COMMIT)");
            }
            (b"" | b"MARK", []) => return self.fail_at(end, "(*MARK) must have an argument"),
            (b"" | b"MARK", _) => Verb::Mark(self.mark(name)?),
            (b"SKIP", []) => Verb::Skip,
            (b"SKIP", _) => Verb::SkipTo(self.mark(name)?),
            (b"PRUNE", _) => Verb::Prune,
            (b"THEN", _) => Verb::Then(None),
            _ => return self.fail_at(end, MALFORMED),
        };
        self.emit(Op::Verb(verb))
    }

    fn mark(&mut self, name: &'a [u8]) -> Result<u16> {
        self.marks.try_reserve(1)?;
        let next = self.marks.len() as u16;
        Ok(*self.marks.get_or_insert_with(name, || next))
    }
}
