//! The whole machine's state.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use sunbeam_distribution::Distribution;
use sunbeam_engine::Engine;
use sunbeam_io::Io;
use sunbeam_observe::system_monitor::Monitor;
use sunbeam_observe::trace::Tracing;
use sunbeam_process::Scheduler;
use sunbeam_term::Context;

/// It dereferences to the processes, which every part uses.
#[repr(C)]
pub(crate) struct Vm {
    pub engine: Engine,
    pub io: Io<Vm>,
    pub distribution: Distribution,
    pub tracing: Tracing,
    pub system_monitors: Vec<Monitor>,
    /// Whether the reserve of memory is in use, and accounts have been settled.
    pub is_short: bool,
}

impl Deref for Vm {
    type Target = Scheduler;

    #[inline(always)]
    fn deref(&self) -> &Scheduler {
        &self.engine.scheduler
    }
}

impl DerefMut for Vm {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Scheduler {
        &mut self.engine.scheduler
    }
}

impl AsMut<Context> for Vm {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut Context {
        self.context()
    }
}
