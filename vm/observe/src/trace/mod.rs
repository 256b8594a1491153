//! Tracing: of processes, their messages and their calls.
//!
//! Hot paths test for none of it. A traced function, and each BIF that sends, spawns or links while any
//! process is traced, gets another [head](sunbeam_engine::set_traced). A traced process has a bit among
//! those that the scheduler tests anyway. A return is seen by a frame that the call leaves on the stack.

mod breakpoint;
mod calls;
mod event;
mod flags;
mod info;
mod patterns;
mod processes;
mod returns;
mod saved_calls;
pub mod sequential;
mod session;
mod specification;
mod system_profile;
mod watched;

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use session::Session;
use sunbeam_term::{Bif, Term, WordMap};

use crate::Host;

pub use breakpoint::{trace_new_module, untrace_module};
pub use calls::trace_call;
pub use processes::{
    end_tracing, report_collections, report_process, trace_bits, trace_exit, trace_turn_end, trace_turn_start,
};
pub use returns::{trace_exception, trace_return};
pub use saved_calls::{last_calls, save_calls, trace_timeout};
pub use session::end_abandoned_sessions;
pub(crate) use session::{has_session, session_and_tracer};
pub use system_profile::{report_runnable, report_sleep};
pub use watched::{trace_arrival, trace_delivery, trace_receipt, watch};

pub const fn families<H: Host>() -> [&'static [Bif<H>]; 7] {
    [
        session::bifs(),
        sequential::bifs(),
        processes::bifs(),
        patterns::bifs(),
        info::bifs(),
        specification::bifs(),
        system_profile::bifs(),
    ]
}

pub struct Tracing {
    /// The first is the one that `erlang:trace/3` uses. Only a trace BIF adds or removes any, so an index
    /// is good for the length of an event.
    sessions: Vec<Session>,
    sessions_created: usize,
    /// Whether the [`watched`] BIFs are hooked.
    is_watching: bool,
    sequential: sequential::Sequential,
    profile: Option<system_profile::Profile>,
    /// For each process that has the flag: its latest calls, and how many it keeps.
    saved_calls: WordMap<Term, (VecDeque<saved_calls::Saved>, usize)>,
}

impl Default for Tracing {
    fn default() -> Tracing {
        Tracing {
            sessions: Vec::from([Session::legacy()]),
            sessions_created: 0,
            is_watching: false,
            sequential: Default::default(),
            profile: None,
            saved_calls: WordMap::default(),
        }
    }
}

impl Tracing {
    fn is_saving_calls(&self) -> bool {
        !self.saved_calls.is_empty()
    }

    fn indices(&self) -> core::ops::Range<usize> {
        0..self.sessions.len()
    }
}
