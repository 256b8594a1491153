//! The user's source files and projects, compiled on the build machine.

pub mod module;
pub mod project;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Run,
    /// Erlang is compiled so that it does not record where its source was.
    Image,
    /// Erlang is compiled with `TEST` defined, and a project in its test profile.
    Test,
}
