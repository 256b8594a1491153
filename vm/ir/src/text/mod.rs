//! The graph as text, which `docs/compiler.md` describes. Parsing what was printed gives the same graph, but
//! for the numbers of its nodes.

mod operations;
mod parse;
mod plans;
mod print;

pub use parse::parse;
pub use plans::Plan;
pub use print::Listing;

use alloc::string::String;
use core::fmt;

/// The first line of a graph. The number changes with the syntax, or with what an operation means.
const HEADING: &str = "sunbeam-ir 1";

#[derive(Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// From 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl core::error::Error for SyntaxError {}

/// The numbered lines that follow a `heading`, trimmed. Empty lines and those that start with `;` are left out.
pub(crate) fn lines_under<'a>(
    heading: &str,
    text: &'a str,
) -> Result<impl Iterator<Item = (usize, &'a str)> + Clone + use<'a>, SyntaxError> {
    let mut lines =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with(';'));
    match lines.next() {
        Some((_, first)) if first == heading => Ok(lines),
        other => {
            let line = other.map_or(1, |(number, _)| number);
            Err(SyntaxError { line, message: alloc::format!("expected `{heading}`") })
        }
    }
}
