//! The options that shape a program. Their numbers are stored in compiled patterns.

use crate::text::Newline;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags(pub u32);

pub const CASELESS: u32 = 1 << 0;
pub const MULTILINE: u32 = 1 << 1;
pub const DOTALL: u32 = 1 << 2;
pub const EXTENDED: u32 = 1 << 3;
pub const UNGREEDY: u32 = 1 << 4;
pub const DUPLICATE_NAMES: u32 = 1 << 5;
/// `(?X)`: an unknown escape is an error.
pub const STRICT_ESCAPES: u32 = 1 << 6;
pub const UTF8: u32 = 1 << 7;
pub const NEVER_UTF: u32 = 1 << 8;
/// `\w` and its like follow Unicode's properties.
pub const UCP: u32 = 1 << 9;
pub const ANCHORED: u32 = 1 << 10;
pub const DOLLAR_END_ONLY: u32 = 1 << 11;
pub const FIRST_LINE: u32 = 1 << 12;
pub const NO_AUTO_CAPTURE: u32 = 1 << 13;
pub const NO_START_OPTIMIZE: u32 = 1 << 14;
/// `\R` matches only CR, LF and CRLF.
pub const BSR_ANY_CRLF: u32 = 1 << 15;

const NEWLINE_SHIFT: u32 = 16;
const NEWLINE_MASK: u32 = 7 << NEWLINE_SHIFT;

/// `(?xx)`: spaces and tabs mean nothing in brackets either.
pub const EXTENDED_MORE: u32 = 1 << 19;
/// `(?r)`: an ASCII letter has no case beyond ASCII.
pub const CASELESS_RESTRICT: u32 = 1 << 20;
/// `(?aD)` and its like: these classes keep to ASCII under [`UCP`].
pub const ASCII_DIGIT: u32 = 1 << 21;
pub const ASCII_SPACE: u32 = 1 << 22;
pub const ASCII_WORD: u32 = 1 << 23;
pub const ASCII_POSIX: u32 = 1 << 24;
pub const ASCII_POSIX_DIGIT: u32 = 1 << 25;
pub const NOT_EMPTY: u32 = 1 << 26;
pub const NOT_EMPTY_AT_START: u32 = 1 << 27;

impl Flags {
    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    /// Whether a class follows Unicode, unless one of these flags keeps it to ASCII.
    pub fn has_ucp_unless(self, ascii: u32) -> bool {
        self.has(UCP) && !self.has(ascii)
    }

    pub fn set(&mut self, flag: u32, on: bool) {
        self.0 = if on { self.0 | flag } else { self.0 & !flag };
    }

    pub fn newline(self) -> Newline {
        let all = [Newline::Lf, Newline::Cr, Newline::CrLf, Newline::AnyCrLf, Newline::Any, Newline::Nul];
        all.get(((self.0 & NEWLINE_MASK) >> NEWLINE_SHIFT) as usize).copied().unwrap_or(Newline::Lf)
    }

    pub fn set_newline(&mut self, newline: Newline) {
        self.0 = self.0 & !NEWLINE_MASK | (newline as u32) << NEWLINE_SHIFT;
    }
}
