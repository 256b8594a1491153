//! What follows a backslash.

use super::fragment::Fragment;
use super::{Atom, Compiler, Result, Target};
use crate::class::{Class, Named};
use crate::dialect::is_pcre2;
use crate::flags;
use crate::program::{Anchor, Op};
use crate::property::Property;

const NO_DIGITS: &str = "digits missing in \\x{} or \\o{}";
const UNSUPPORTED: &str = "PCRE does not support \\L, \\l, \\N{name}, \\U, or \\u";

/// What an escape means both inside and outside brackets.
pub enum Member {
    Character(u32),
    Set { set: Named, negated: bool },
}

impl<'a> Compiler<'a> {
    pub(super) fn escaped_item(&mut self) -> Result<Option<Atom>> {
        let start = self.at;
        let code =
            |op, width| Ok(Some(Atom::Code(Fragment { may_be_empty: false, ..Fragment::of(&[op], width)? })));
        let anchor = match self.character().and_then(char::from_u32) {
            Some('A') => Anchor::Start,
            Some('G') => Anchor::SearchStart,
            Some('Z') => Anchor::LastLineEnd,
            Some('z') => Anchor::End,
            Some('b') => Anchor::WordBoundary,
            Some('B') => Anchor::NotWordBoundary,
            Some('K') if is_pcre2() && self.is_in_assertion() => {
                let message = "\\K is not allowed in lookarounds (but see PCRE2_EXTRA_ALLOW_LOOKAROUND_BSK)";
                return self.fail_at(self.source.bytes.len(), message);
            }
            Some('K') => return self.emit(Op::ResetStart),
            Some('C') => return code(Op::AnyByte, (!self.source.utf8).then_some(1)),
            Some('R') => {
                let code = Fragment {
                    may_be_empty: false,
                    longest: Some(2),
                    ..Fragment::of(&[Op::Linebreak], None)?
                };
                return Ok(Some(Atom::Code(code)));
            }
            Some('X') => return code(Op::Grapheme, None),
            Some('N') if !self.names_character() => return self.not_newline().map(Some),
            Some('g') => return self.general_reference().map(Some),
            Some('k') => return self.named_reference().map(Some),
            _ => {
                self.at = start;
                return self.number_or_member().map(Some);
            }
        };
        self.emit(Op::Assert(anchor))
    }

    /// Whether what follows `\N` is a character's number.
    pub(super) fn names_character(&self) -> bool {
        is_pcre2()
            && self
                .rest()
                .strip_prefix(b"{")
                .is_some_and(|inside| inside.trim_ascii_start().starts_with(b"U+"))
    }

    fn not_newline(&mut self) -> Result<Atom> {
        let start = self.at;
        if self.peek() == b'{' && self.bounds()?.is_none() {
            return self.fail_at(start - 1, UNSUPPORTED);
        }
        self.at = start;
        self.grow(1)?;
        self.any_character(false)
    }

    /// A number is a back reference if it is small or there is such a group, and else octal.
    fn number_or_member(&mut self) -> Result<Atom> {
        let start = self.at;
        if self.peek() != b'0'
            && let Some(number) = self.decimal()
            && (number < 8
                || number <= self.last_group.into()
                || is_pcre2() && self.source.bytes[start] >= b'8' && number < 1 << 27)
        {
            return self.backreference(Target::Number(number));
        }
        self.at = start;
        Ok(match self.escaped_member()? {
            Member::Character(code) => Atom::Literal(code),
            Member::Set { set, negated } => {
                let mut class = Class::default();
                class.add_named(set, negated)?;
                Atom::Class(self.class(class)?)
            }
        })
    }

    /// `\g`: a call if it is in `<>` or `''`, and else a back reference.
    fn general_reference(&mut self) -> Result<Atom> {
        const MALFORMED: &str =
            "\\g is not followed by a braced, angle-bracketed, or quoted name/number or by a plain number";
        let closing = self.opening_delimiter();
        let is_braced = closing == Some(b'}');
        self.skip_blanks_if(is_braced);
        let target = match (self.group_number()?, closing) {
            (Some(number), Some(closing)) => {
                self.skip_blanks_if(is_braced);
                self.expect(closing, MALFORMED).map(|()| number)?
            }
            (Some(number), None) => number,
            (None, Some(closing)) => Target::Name(self.name(closing)?),
            (None, None) => return self.fail_at(self.at - 1, MALFORMED),
        };
        match (closing, target) {
            (Some(b'>' | b'\''), _) => self.call(target),
            (_, Target::Number(0)) => self.fail_at(self.at - 1, "a numbered reference must not be zero"),
            _ => self.backreference(target),
        }
    }

    fn named_reference(&mut self) -> Result<Atom> {
        let Some(closing) = self.opening_delimiter() else {
            return self
                .fail_at(self.at - 1, "\\k is not followed by a braced, angle-bracketed, or quoted name");
        };
        let name = self.name(closing)?;
        self.backreference(Target::Name(name))
    }

    pub(super) fn escaped_member(&mut self) -> Result<Member> {
        if let Some(octal) = self.number(8, 3) {
            return match octal {
                0x100.. if !self.source.utf8 => {
                    self.fail_at(self.at - 1, "octal value is greater than \\377 in 8-bit non-UTF-8 mode")
                }
                _ => Ok(Member::Character(octal)),
            };
        }
        let Some(code) = self.character() else { return self.fail("\\ at end of pattern") };
        let letter = u8::try_from(code).unwrap_or(0);
        let negated = letter.is_ascii_uppercase();
        let set = match letter.to_ascii_lowercase() {
            b'd' => Named::posix(b"digit", self.flags.has_ucp_unless(flags::ASCII_DIGIT)),
            b's' => Named::posix(b"space", self.flags.has_ucp_unless(flags::ASCII_SPACE)),
            b'w' => Named::posix(b"word", self.flags.has_ucp_unless(flags::ASCII_WORD)),
            b'h' => Some(Named::Unicode(Property::HorizontalSpace)),
            b'v' => Some(Named::Unicode(Property::VerticalSpace)),
            b'p' => return self.property(negated),
            _ => None,
        };
        if let Some(set) = set {
            return Ok(Member::Set { set, negated });
        }
        Ok(Member::Character(match letter {
            b'a' => 0x07,
            b'b' => 0x08,
            b't' => 0x09,
            b'n' => 0x0a,
            b'f' => 0x0c,
            b'r' => 0x0d,
            b'e' => 0x1b,
            b'c' => self.control_character()?,
            b'x' if self.eat(b"{") => {
                self.braced_code(16, "non-hex character in \\x{} (closing brace missing?)")?
            }
            b'x' => match self.number(16, 2) {
                None if is_pcre2() => return self.fail(NO_DIGITS),
                code => code.unwrap_or(0),
            },
            b'N' if self.names_character() => {
                if !self.source.utf8 {
                    return self.fail("\\N{U+dddd} is supported only in Unicode (UTF) mode");
                }
                self.take_while(|byte| byte != b'+');
                self.at += 1;
                self.braced_code(16, "non-hex character in \\x{} (closing brace missing?)")?
            }
            b'o' if self.eat(b"{") => {
                self.braced_code(8, "non-octal character in \\o{} (closing brace missing?)")?
            }
            b'o' => return self.fail_at(self.at - 1, "missing opening brace after \\o"),
            b'l' | b'L' | b'u' | b'U' => return self.fail_at(self.at - 1, UNSUPPORTED),
            b'F' if is_pcre2() => return self.fail_at(self.at - 1, UNSUPPORTED),
            // Only in brackets do these come here.
            b'g' if is_pcre2() => code,
            b'A' | b'B' | b'C' | b'G' | b'K' | b'R' | b'X' | b'Z' | b'k' | b'z' if is_pcre2() => {
                return self.fail("escape sequence is invalid in character class");
            }
            b'A'..=b'Z' | b'a'..=b'z' if self.flags.has(flags::STRICT_ESCAPES) || is_pcre2() => {
                return self.fail_at(self.at - 1, "unrecognized character follows \\");
            }
            _ => code,
        }))
    }

    fn control_character(&mut self) -> Result<u32> {
        match self.peek() {
            0 => self.fail("\\c at end of pattern"),
            byte if byte >= 0x80 || is_pcre2() && byte.is_ascii_control() => {
                self.fail("\\c must be followed by an ASCII character")
            }
            byte => {
                self.at += 1;
                Ok((byte.to_ascii_uppercase() ^ 0x40).into())
            }
        }
    }

    fn braced_code(&mut self, radix: u32, malformed: &'static str) -> Result<u32> {
        let largest = if self.source.utf8 { crate::text::MAX_CHARACTER } else { 0xff };
        self.skip_blanks_if(true);
        let code = self.number(radix, usize::MAX);
        self.skip_blanks_if(true);
        match (code, self.peek()) {
            (None, b'}') => self.fail(NO_DIGITS),
            (Some(code), _) if code > largest => self.fail("character value in \\x{} or \\o{} is too large"),
            (Some(0xd800..=0xdfff), b'}') => {
                self.fail("disallowed Unicode code point (>= 0xd800 && <= 0xdfff)")
            }
            (code, _) => self.expect(b'}', malformed).map(|()| code.unwrap_or(0)),
        }
    }

    fn property(&mut self, mut negated: bool) -> Result<Member> {
        const MALFORMED: &str = "malformed \\P or \\p sequence";
        let name = if self.eat(b"{") {
            self.skip_blanks_if(true);
            negated ^= self.eat(b"^");
            let name = self.take_while(|byte| byte != b'}');
            self.expect(b'}', MALFORMED).map(|()| name)?
        } else {
            let Some(letter) = self.rest().get(..1) else { return self.fail(MALFORMED) };
            self.at += 1;
            letter
        };
        let property = match is_pcre2() {
            true if self.flags.has(flags::CASELESS) => Property::loosely_named(name).map(Property::caseless),
            true => Property::loosely_named(name),
            false => Property::named(name),
        };
        match property {
            Some(property) => Ok(Member::Set { set: Named::Unicode(property), negated }),
            None => self.fail_at(self.at - 1, "unknown property name after \\P or \\p"),
        }
    }
}
