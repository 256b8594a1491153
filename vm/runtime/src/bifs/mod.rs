//! The BIFs of processes, code, tables, time and the node.

mod absent;
mod calendar;
mod control;
mod dictionary;
mod ets;
mod identifier;
mod info;
mod internal_state;
mod loading;
mod modules;
mod monitor;
mod signal;
mod socket;
mod spawn;
mod stand_ins;
mod statistics;
mod system;
mod time;
mod timer;
mod tracing;

pub use spawn::spawn_for_another_node;
pub use system::{emulator_version, system_version};

use sunbeam_process::{self as process, node_of};
use sunbeam_term::build::Build;
use sunbeam_term::release::{self, Feature};
use sunbeam_term::{Bif, Fault, Result, Term, atom};

use crate::vm::Vm;

pub static FAMILIES: &[&[Bif<Vm>]] = &[
    absent::BIFS,
    calendar::BIFS,
    control::BIFS,
    dictionary::BIFS,
    ets::BIFS,
    identifier::BIFS,
    info::BIFS,
    internal_state::BIFS,
    loading::BIFS,
    modules::BIFS,
    monitor::BIFS,
    signal::BIFS,
    spawn::BIFS,
    socket::BIFS,
    stand_ins::BIFS,
    statistics::BIFS,
    system::BIFS,
    time::BIFS,
    timer::BIFS,
    tracing::BIFS,
];

/// Shows each option to `accept`. `None` if it refuses one, or the list is improper.
#[inline(always)]
fn each_option(options: Term, accept: impl FnMut(Term) -> Option<()>) -> Option<()> {
    let mut heads = options.heads();
    heads.try_for_each(accept)?;
    heads.rest.is_nil().then_some(())
}

/// Whether an option asks for priority messages, in a release that has them.
#[inline(always)]
fn is_priority(option: Term) -> bool {
    option == atom::PRIORITY && release::has(Feature::PriorityMessages)
}

/// Whether a list that may have no other option has `priority`.
fn priority_option(options: Term) -> Option<bool> {
    each_option(options, |option| is_priority(option).then_some(())).map(|()| options.is_cons())
}

impl Vm {
    #[inline(always)]
    fn answer(&mut self, value: impl Build) -> Result {
        value.build(self.heap())
    }

    /// Sends a message to the running process.
    fn send_to_self(&mut self, message: impl Build) {
        process::deliver_with(self, self.pid(), |heap| message.build(heap));
    }

    /// If the fault is a lack of memory, has the BIF called again once room has been made.
    #[cold]
    pub fn before_changes(&mut self, fault: Fault) -> Fault {
        self.context().refused(fault, sunbeam_term::Refusal::BeforeChanges)
    }

    #[cold]
    fn bad_option(&mut self) -> Fault {
        self.context().badarg_because(atom::BADOPT)
    }

    #[cold]
    fn not_supported(&mut self) -> Fault {
        self.context().error(atom::NOTSUP)
    }
}

/// Refuses all but a pid of this node, which may be of an earlier incarnation.
fn require_local_pid(pid: Term) -> Result<()> {
    let is_old = pid.as_external_pid().is_some_and(|pid| pid.node == sunbeam_term::node::name());
    if pid.as_pid().is_some() || is_old { Ok(()) } else { Err(Fault::Badarg) }
}

/// Why a pid or port that cannot be found is out of reach.
fn absence(who: Term) -> Term {
    if node_of(who) == Some(sunbeam_term::node::name()) { atom::NOPROC } else { atom::NOCONNECTION }
}
