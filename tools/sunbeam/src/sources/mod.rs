//! The user's source files and projects, compiled on the build machine.

pub mod module;
pub mod project;

use crate::options::Tool;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Run,
    /// Erlang is compiled so that it does not record where its source was.
    Image,
    /// Erlang is compiled with `TEST` defined, and a project in its test profile.
    Test,
}

/// What to build for, and how.
#[derive(Clone, Copy)]
pub struct Request {
    pub purpose: Purpose,
    pub tool: Option<Tool>,
    /// Whether the tests are going to count their coverage.
    pub covers: bool,
}

impl From<Purpose> for Request {
    fn from(purpose: Purpose) -> Request {
        Request { purpose, tool: None, covers: false }
    }
}
