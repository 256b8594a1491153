//! OTP 27 has PCRE 8, and later releases have PCRE2.

use sunbeam_term::release::{self, Feature};

use crate::compile::Error;

pub const PCRE2_VERSION: (u32, u32) = (10, 47);

#[inline]
pub fn is_pcre2() -> bool {
    release::has(Feature::Pcre2)
}

/// The dialect, and a date that no PCRE has: Elixir runs the PCRE bytecode in its modules if this equals the version
/// that compiled them.
pub fn version() -> &'static [u8] {
    if is_pcre2() { b"10.47 2026-12-25" } else { b"8.45 2026-12-25" }
}

/// The start of an error of PCRE 8, how much further on PCRE2 reports it, and its words there if they differ.
const REWORDED: &[(&str, usize, &str)] = &[
    ("nothing to repeat", 1, "quantifier does not follow a repeatable item"),
    ("missing ) after comment", 0, "missing ) after (?# comment"),
    ("missing )", 0, "missing closing parenthesis"),
    ("unmatched parentheses", 1, "unmatched closing parenthesis"),
    ("range out of order", 1, ""),
    ("invalid range", 1, ""),
    ("unrecognized character follows", 1, ""),
    ("unrecognized character after", 1, ""),
    ("PCRE does not support", 1, "PCRE2 does not support \\F, \\L, \\l, \\N{name}, \\U, or \\u"),
    ("\\N is not supported", 1, ""),
    ("\\k is not followed", 1, ""),
    ("\\g is not followed", 1, ""),
    ("missing opening brace", 1, ""),
    ("unknown property name", 1, "unknown property after \\P or \\p"),
    ("two named subpatterns", 1, "two named subpatterns have the same name (PCRE2_DUPNAMES not set)"),
    ("different names", 1, ""),
    ("group name must start", 1, "subpattern name must start with a non-digit"),
    ("syntax error in subpattern name", 0, "syntax error in subpattern name (missing terminator?)"),
    ("lookbehind assertion is not", 0, "length of lookbehind assertion is not limited"),
    ("conditional group contains", 0, "conditional subpattern contains more than two branches"),
    ("DEFINE group contains", 0, "DEFINE subpattern contains more than one branch"),
    ("character value in", 0, "character code point value in \\x{} or \\o{} is too large"),
    ("digits missing", 0, "digits missing after \\x or in \\x{} or \\o{} or \\N{U+}"),
    ("setting UTF", 0, "using UTF is disabled by the application"),
    ("\\c must be followed", 1, "\\c must be followed by a printable ASCII character"),
];

impl Error {
    /// As the running release words it.
    pub fn in_dialect(self) -> Error {
        match REWORDED.iter().find(|row| is_pcre2() && self.message.starts_with(row.0)) {
            Some(&(_, later, words)) => Error {
                message: if words.is_empty() { self.message } else { words },
                offset: self.offset + later,
            },
            None => self,
        }
    }
}
