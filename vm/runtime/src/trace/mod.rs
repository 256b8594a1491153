//! Tracing: of processes, their messages and their calls.
//!
//! Hot paths test for none of it. A traced function, and each BIF that sends, spawns or links while any
//! process is traced, gets another [head](crate::code::Function::head). A traced process has a bit among
//! those that the scheduler tests anyway. A return is seen by a frame that the call leaves on the stack.

mod breakpoint;
mod calls;
mod event;
mod flags;
mod info;
mod patterns;
mod processes;
mod returns;
mod session;
mod specification;
mod watched;

use alloc::vec::Vec;

use session::Session;
use sunbeam_term::Bif;

use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] =
    &[session::BIFS, processes::BIFS, patterns::BIFS, info::BIFS, specification::BIFS];

pub struct Tracing {
    /// The first is the one that `erlang:trace/3` uses. Only a trace BIF adds or removes any, so an index
    /// is good for the length of an event.
    sessions: Vec<Session>,
    sessions_created: usize,
    /// Whether the [`watched`] BIFs are hooked.
    is_watching: bool,
}

impl Default for Tracing {
    fn default() -> Tracing {
        Tracing { sessions: Vec::from([Session::legacy()]), sessions_created: 0, is_watching: false }
    }
}

impl Tracing {
    fn indices(&self) -> core::ops::Range<usize> {
        0..self.sessions.len()
    }
}
