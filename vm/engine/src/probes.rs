//! Where the engines and the scheduler tell a measurement what they are doing.

use sunbeam_platform::marks::{Mark, in_phase};
use sunbeam_term::{Collection, Result};

use crate::microstates::Microstates;
use crate::{Engine, JamStep, Position, Step};

pub struct Probes {
    pub call: extern "C" fn(&mut Engine, Moment),
    pub are_wanted: bool,
    /// Whether the lab has a measurement open. If not, they serve microstate accounting.
    pub are_the_labs: bool,
    pub(crate) microstates: Microstates,
    /// Whether the scheduler must call them.
    pub follow_turns: bool,
    pub follow_phases: bool,
    pub follow_collections: bool,
    pub follow_exits: bool,
    /// For the probe at [`Moment::Exit`].
    pub exit: Option<(Position, ExitReason)>,
    /// While the emulator shows each instruction: whether the compiler was frozen before.
    stepping: Option<bool>,
}

impl Default for Probes {
    fn default() -> Probes {
        extern "C" fn nothing(_: &mut Engine, _: Moment) {}
        Probes {
            call: nothing,
            are_wanted: false,
            are_the_labs: false,
            microstates: Microstates::default(),
            follow_turns: false,
            follow_phases: false,
            follow_collections: false,
            follow_exits: false,
            exit: None,
            stepping: None,
        }
    }
}

/// Why native code has left for the emulator.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ExitReason {
    WrongGuess,
    UnrecordedPath,
    /// It was returned to after it had been given up.
    Retired,
    Preemption,
    Collection,
    /// An error, a stack that must grow, or anything else that it never does itself.
    RareCase,
}

impl ExitReason {
    pub fn name(self) -> &'static str {
        ["wrong_guess", "unrecorded_path", "retired", "preemption", "collection", "rare_case"][self as usize]
    }
}

/// Where a probe is called.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Moment {
    /// The scheduler has chosen a process that needs more than to be run.
    Chosen,
    TurnStart,
    TurnEnd,
    /// The scheduler sees to timers and input, which is no process's work.
    Housekeeping,
    Idle,
    Collecting,
    Compiling,
    /// One of the lab's own BIFs.
    Aside,
    /// Ends the latest of the four above.
    Back,
    /// A BIF that had paused has done another part of its work.
    BifResumed,
    /// Native code has left for the emulator.
    Exit,
    /// A measured fun is about to be entered.
    Call,
    Entry,
    Return,
    Nothing,
}

impl Engine {
    #[inline(always)]
    pub fn probe(&mut self, moment: Moment) {
        (self.probes.call)(self, moment);
    }

    /// Charges `action` to the phase that `moment` begins, if anyone wants to know.
    #[inline(always)]
    pub fn during<R>(&mut self, moment: Moment, action: impl FnOnce(&mut Engine) -> R) -> R {
        let is_wanted = match moment {
            Moment::Idle => self.probes.are_wanted,
            Moment::Collecting => self.probes.follow_collections,
            _ => self.probes.follow_phases,
        };
        if is_wanted {
            self.probe(moment);
        }
        let result = match moment {
            Moment::Idle => in_phase::<{ Mark::Idle as u8 }, R>(|| action(self)),
            Moment::Collecting => in_phase::<{ Mark::Gc as u8 }, R>(|| action(self)),
            _ => in_phase::<{ Mark::Compiler as u8 }, R>(|| action(self)),
        };
        if is_wanted {
            self.probe(Moment::Back);
        }
        result
    }

    /// Stands in for [`Engine::collect_as`] while collections are followed. A probe may call off a collection that it asked for.
    #[cold]
    pub(crate) fn collect_probed(&mut self, collection: Collection, live: usize, need: usize) -> Result<()> {
        let was_wanted = self.heap().wants_collection;
        self.probe(Moment::Collecting);
        let is_called_off = was_wanted && !self.heap().wants_collection;
        let is_real = !is_called_off || collection != Collection::Routine || self.heap().room() < need;
        self.probes.follow_collections = false;
        let result = if is_real { self.collect_as(collection, live, need) } else { Ok(()) };
        self.probes.follow_collections = true;
        self.probe(Moment::Back);
        result
    }

    /// Retires all native code, and has the emulator and JAM show each instruction before they carry it out.
    pub fn start_stepping(
        &mut self,
        observer: fn(&Engine, &Step),
        of_jam: fn(&Engine, &JamStep),
    ) -> Result<()> {
        if self.probes.stepping.is_some() {
            return Ok(());
        }
        self.invalidate_all_native_code();
        self.probes.stepping = Some(self.native.set_frozen(true));
        self.step_jam(Some(of_jam));
        self.step_all(observer)
    }

    pub fn stop_stepping(&mut self) {
        let Some(was_frozen) = self.probes.stepping.take() else { return };
        self.native.set_frozen(was_frozen);
        self.step_jam(None);
        // The frozen compiler has put off those that were hot.
        self.step_none(|vm, function| {
            function.engine.heat.update(|heat| heat.min(vm.native.calls_before_compiling(function)))
        });
    }
}
