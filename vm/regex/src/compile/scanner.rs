//! Reading the small things in a pattern.

use sunbeam_term::work;

use super::{Compiler, Error, INSTRUCTIONS_PER_BYTE, Result, Target};
use crate::dialect::is_pcre2;
use crate::flags;
use crate::program::{MAX_NAME, UNBOUNDED};

const MAX_REPEAT: u32 = 0xffff;

impl<'a> Compiler<'a> {
    pub(super) fn fail<T>(&self, message: &'static str) -> Result<T> {
        self.fail_at(self.at, message)
    }

    pub(super) fn fail_at<T>(&self, offset: usize, message: &'static str) -> Result<T> {
        Err(Error { message, offset })
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        &self.source.bytes[self.at..]
    }

    /// The next byte, or zero at the end.
    pub(super) fn peek(&self) -> u8 {
        self.source.bytes.get(self.at).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn eat(&mut self, text: &[u8]) -> bool {
        let found = self.peek() == text[0] && self.rest().starts_with(text);
        self.at += if found { text.len() } else { 0 };
        found
    }

    pub(super) fn expect(&mut self, byte: u8, message: &'static str) -> Result {
        if self.eat(&[byte]) { Ok(()) } else { self.fail(message) }
    }

    pub(super) fn character(&mut self) -> Option<u32> {
        work::pay(2 * INSTRUCTIONS_PER_BYTE);
        let code;
        (code, self.at) = self.source.character(self.at)?;
        Some(code)
    }

    pub(super) fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = self.rest();
        let length = work::paying::<INSTRUCTIONS_PER_BYTE, _>(rest).take_while(|&&byte| wanted(byte)).count();
        self.at += length;
        &rest[..length]
    }

    /// A number of at least one digit. One that is too large becomes the largest.
    pub(super) fn number(&mut self, radix: u32, max_digits: usize) -> Option<u32> {
        let digits = self.rest().iter().take(max_digits).map_while(|&byte| char::from(byte).to_digit(radix));
        work::paying::<INSTRUCTIONS_PER_BYTE, _>(digits)
            .inspect(|_| self.at += 1)
            .reduce(|number, digit| number.saturating_mul(radix).saturating_add(digit))
    }

    pub(super) fn decimal(&mut self) -> Option<u32> {
        self.number(10, usize::MAX)
    }

    /// PCRE2 allows spaces and tabs inside braces.
    pub(super) fn skip_blanks_if(&mut self, is_allowed: bool) {
        if is_allowed && is_pcre2() {
            self.take_while(|byte| byte == b' ' || byte == b'\t');
        }
    }

    /// Steps over `\Q` and `\E`.
    pub(super) fn skip_quotes(&mut self) {
        while self.peek() == b'\\' {
            work::pay(2 * INSTRUCTIONS_PER_BYTE);
            if self.eat(b"\\E") {
                self.quoting = false;
            } else if !self.quoting && self.eat(b"\\Q") {
                self.quoting = true;
            } else {
                break;
            }
        }
    }

    /// Steps over quotes, comments, and white space where that means nothing.
    pub(super) fn skip_ignored(&mut self) -> Result {
        loop {
            work::pay(2 * INSTRUCTIONS_PER_BYTE);
            self.skip_quotes();
            match self.peek() {
                _ if self.quoting => return Ok(()),
                b'(' if self.eat(b"(?#") => {
                    self.take_while(|byte| byte != b')');
                    self.expect(b')', "missing ) after comment")?;
                }
                b'\t'..=b'\r' | b' ' if self.flags.has(flags::EXTENDED) => self.at += 1,
                0x85 | 0xc2 | 0xe2 if is_pcre2() && self.flags.has(flags::EXTENDED) => {
                    match self.source.character(self.at) {
                        Some((0x85 | 0x200e | 0x200f | 0x2028 | 0x2029, end)) => self.at = end,
                        _ => return Ok(()),
                    }
                }
                b'#' if self.flags.has(flags::EXTENDED) => {
                    let line_end =
                        |compiler: &Self| compiler.source.newline_end(compiler.at, compiler.flags.newline());
                    while line_end(self).is_none() && self.character().is_some() {}
                    self.at = line_end(self).unwrap_or(self.at);
                }
                _ => return Ok(()),
            }
        }
    }

    /// The least and most repetitions, if a quantifier is next.
    pub(super) fn bounds(&mut self) -> Result<Option<(u32, u32)>> {
        let bounds = match self.peek() {
            _ if self.quoting => return Ok(None),
            b'*' => (0, UNBOUNDED),
            b'+' => (1, UNBOUNDED),
            b'?' => (0, 1),
            b'{' => return self.counted_bounds(),
            _ => return Ok(None),
        };
        self.at += 1;
        Ok(Some(bounds))
    }

    fn counted_bounds(&mut self) -> Result<Option<(u32, u32)>> {
        let start = self.at;
        self.at += 1;
        let bound = |this: &mut Self| {
            this.skip_blanks_if(true);
            let number = this.decimal();
            this.skip_blanks_if(true);
            number
        };
        let min = bound(self);
        let max = if self.eat(b",") { bound(self) } else { min };
        let min = min.or(max.filter(|_| is_pcre2()).and(Some(0)));
        let (Some(min), b'}') = (min, self.peek()) else {
            self.at = start;
            return Ok(None);
        };
        if min.max(max.unwrap_or(0)) > MAX_REPEAT {
            return self.fail("number too big in {} quantifier");
        }
        if max.is_some_and(|max| max < min) {
            return self.fail("numbers out of order in {} quantifier");
        }
        self.at += 1;
        Ok(Some((min, max.unwrap_or(UNBOUNDED))))
    }

    /// A group's name, and the byte that ends it.
    pub(super) fn name(&mut self, terminator: u8) -> Result<&'a [u8]> {
        self.skip_blanks_if(terminator == b'}');
        if self.peek().is_ascii_digit() {
            return self.fail("group name must start with a non-digit");
        }
        let (word, has_unicode) = (crate::class::WORD.in_dialect(), self.source.utf8 && is_pcre2());
        let name = self.take_while(|byte| word.contains(byte) || has_unicode && !byte.is_ascii());
        self.skip_blanks_if(terminator == b'}');
        match name.len() {
            _ if self.peek() != terminator => {
                self.fail("syntax error in subpattern name (missing terminator)")
            }
            0 if terminator == b')' || is_pcre2() => self.fail("subpattern name expected"),
            0..=MAX_NAME => {
                self.at += 1;
                Ok(name)
            }
            _ => self.fail("subpattern name is too long (maximum 32 characters)"),
        }
    }

    /// Takes the opening one of `<>`, `''` or `{}`, and gives the closing one.
    pub(super) fn opening_delimiter(&mut self) -> Option<u8> {
        [*b"<>", *b"''", *b"{}"].into_iter().find(|&[open, _]| self.eat(&[open])).map(|[_, close]| close)
    }

    /// A group's number. With a sign, it counts from the place in the pattern.
    pub(super) fn group_number(&mut self) -> Result<Option<Target<'a>>> {
        let sign = match *self.rest() {
            [sign @ (b'+' | b'-'), b'0'..=b'9', ..] => self.eat(&[sign]).then_some(sign),
            _ => None,
        };
        let opened = u32::from(self.last_group);
        let number = match (sign, self.decimal()) {
            (_, None) => return Ok(None),
            (_, Some(0x8000_0000..)) => return self.fail("number is too big"),
            (None, Some(number)) => number,
            (_, Some(0)) => return self.fail("a numbered reference must not be zero"),
            (Some(b'+'), Some(ahead)) => opened + ahead,
            (_, Some(back)) if back <= opened => opened + 1 - back,
            _ => return self.fail("reference to non-existent subpattern"),
        };
        Ok(Some(Target::Number(number)))
    }
}
