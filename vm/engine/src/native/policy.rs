//! When to compile a function, and when to give its code up.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::task::Poll;

use sunbeam_compiler::{FunctionId, Header, Options as Freedom, Point, feedback};
use sunbeam_term::Result;

use super::compilation::Failure;
use super::pacing::Need;
use super::program::function_at;
use super::unit::{Origin, Unit};
use super::{Native, Tables};
use crate::emulator::translation_work;
use crate::machine::Ip;
use crate::options::{Mode, Options};
use crate::{Engine, FunctionRef};

/// Under `adaptive`, the calls and turns of a loop after which compiling is likely to pay.
/// Compiling a large function costs more, but a call of it does not gain in proportion.
const HOT: i32 = 300;
const HOT_PER_INSTRUCTION: i32 = 6;
const LARGEST_WEIGHED: usize = 1000;
/// The calls that a function spends in the emulator after a wrong guess, gathering more feedback.
const CALLS_BEFORE_RETRYING: i32 = 20;
/// A unit is given up after this many wrong guesses. The number doubles with each retry.
const TOLERATED_MISSES: u32 = 4;
/// After this many retries, the compiler guesses no more.
const MOST_RETRIES: u8 = 10;
/// A unit is compiled again, with the paths that it lacked, once it has left for them this many times
/// and once more for each so many nodes of its graph. The number doubles with each extension.
const TOLERATED_SIDE_EXITS: u32 = 8;
const NODES_PER_SIDE_EXIT: usize = 2;
const MOST_EXTENSIONS: u8 = 6;
/// A function that has been put off this often has lost in the emulator about what compiling it costs.
const PUT_OFF_TO_BREAK_EVEN: u8 = 8;
/// The calls after which a function tries again, if the compiler was frozen or memory was short.
const MUCH_LATER: i32 = HOT * HOT;

/// The image's code cost nothing to compile, and compiling again costs about as much as this many exits for each node.
const EXITS_PER_PRECOMPILED_NODE: usize = 2;
/// A function whose precompiled unit cannot be used yet tries again after 1, 2, 4 and so on calls, this many times.
const MOST_EARLY_ATTEMPTS: u8 = 8;
/// With `+train`, a function records for this many calls. Its native code then finds the guesses that are wrong.
const RECORDED_IN_TRAINING: i32 = 2000;

/// With `+deoptimize`: how soon a function is compiled, and how many frames each time slice gives up.
const STRESSED_HOT: i32 = 4;
const STRESSED_FRAMES: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct History {
    /// How often its code has been given up, by the reason.
    for_guesses: u8,
    for_paths: u8,
    /// How often it has been hot during a pause.
    put_off: u8,
    /// How often its precompiled unit could not be used.
    attempts: u8,
    /// The heat that it was last given, if it is recording or waiting.
    given: i32,
}

/// The heat of one stage. A function that records goes through two, and records in the second.
#[derive(Clone, Copy)]
pub struct Threshold {
    records: bool,
    is_paced: bool,
    calls: i32,
    per_instruction: i32,
}

impl Threshold {
    pub fn new(options: &Options) -> Threshold {
        let (calls, per_instruction) = match options.engine {
            Mode::Native => (0, 0),
            _ if options.train => (2 * RECORDED_IN_TRAINING, 0),
            _ if options.deoptimize => (STRESSED_HOT, 0),
            _ => (HOT, HOT_PER_INSTRUCTION),
        };
        let records = calls != 0 && (options.compiler.trace || options.compiler.coagulate);
        let stages = 1 + i32::from(records);
        Threshold {
            records,
            is_paced: calls == HOT,
            calls: calls / stages,
            per_instruction: per_instruction / stages,
        }
    }

    pub fn calls_for(&self, function: FunctionRef) -> i32 {
        self.calls + self.per_instruction * size_of_code(function).min(LARGEST_WEIGHED) as i32
    }
}

/// The number of BEAM instructions in a function.
fn size_of_code(function: FunctionRef) -> usize {
    function.module.map_or(0, |module| module.layout.list[function.index as usize].site_count as usize)
}

impl History {
    fn calls_since_given(&self, function: FunctionRef) -> u64 {
        (self.given - function.engine.heat.get().clamp(0, self.given)) as u64
    }
}

impl Tables {
    /// `None` if there is no memory for it.
    fn history(&mut self, function: FunctionRef) -> Option<&mut History> {
        self.histories.try_reserve(1).ok()?;
        Some(self.histories.get_or_default(function.address()))
    }

    /// Brings the total up to date, and stops counting for the function.
    pub(super) fn count_waiting_calls(&mut self, function: FunctionRef) {
        if let Some(history) = self.histories.get_mut(&function.address()) {
            self.statistics.waiting_calls += history.calls_since_given(function);
            history.given = 0;
        }
    }

    /// Has a function that has been hot stay in the emulator for so many more calls.
    pub(super) fn give_heat(&mut self, function: FunctionRef, calls: i32) {
        function.engine.heat.set(calls);
        self.history(function).into_iter().for_each(|history| history.given = calls);
    }
}

impl Native {
    pub fn calls_before_compiling(&self, function: FunctionRef) -> i32 {
        self.threshold.calls_for(function)
    }

    /// The calls so far of functions that were recording, or waiting to record or to be compiled.
    pub(super) fn waiting_calls(&self) -> u64 {
        let histories = self.tables.histories.iter();
        let recent =
            histories.map(|(&address, history)| history.calls_since_given(function_at(FunctionId(address))));
        self.tables.statistics.waiting_calls + recent.sum::<u64>()
    }
}

impl Engine {
    /// A function's heat is used up, and it is being called. Gives the instruction to go on with, unless
    /// this call is the emulator's.
    pub(crate) fn on_heat_spent(&mut self, function: FunctionRef) -> Option<Ip> {
        self.native.tables.count_waiting_calls(function);
        match self.promote(function) {
            Poll::Ready(false) => None,
            // With `+deoptimize` the end of a turn retires the code, so it gets a whole turn first.
            Poll::Ready(true) if self.context().reductions > 0 && !self.options.deoptimize => {
                Some(function.engine.entry.get())
            }
            // In its next turn it makes the call again.
            _ => Some(self.preempt_at(function)),
        }
    }

    /// Compiles a function with no pause for other processes. Tells whether it now has native code.
    pub(crate) fn compile_at_once(&mut self, function: FunctionRef) -> bool {
        loop {
            if let Poll::Ready(is_compiled) = self.promote(function) {
                return is_compiled;
            }
        }
    }

    /// Takes a function to its next stage, if its turn has come. Tells whether it now has native code.
    fn promote(&mut self, function: FunctionRef) -> Poll<bool> {
        let (usual, waiter) = (self.native.calls_before_compiling(function), self.waiter_for(function));
        if waiter.is_none()
            && let Some(is_installed) = self.try_precompiled(function)
        {
            return Poll::Ready(is_installed);
        }
        let must_record = self.native.threshold.records
            && function.engine.threaded.get().is_none_or(|code| code.recording.get().is_none());
        let heat = match waiter {
            _ if self.native.tables.is_frozen => {
                self.abandon_compilations_that(|_| true);
                MUCH_LATER
            }
            Some(waiter) if waiter != self.pid() && self.is_alive(waiter) => 0,
            None if !self.is_translating(function) && self.must_wait(function) => usual,
            None if must_record => match self.start_recording(function) {
                // Translating it again is part of what compiling costs.
                Ok(Poll::Ready(())) => {
                    self.note_compiler_work(translation_work(function));
                    usual
                }
                Ok(Poll::Pending) => usual.min(CALLS_BEFORE_RETRYING),
                Err(_) => MUCH_LATER,
            },
            _ => match core::task::ready!(self.compile_hot(function)) {
                Ok(()) => return Poll::Ready(true),
                Err(Failure::ForNow) => MUCH_LATER,
                Err(Failure::ForGood) => {
                    function.engine.heat.set(i32::MAX);
                    return Poll::Ready(false);
                }
            },
        };
        self.native.tables.give_heat(function, heat);
        Poll::Ready(false)
    }

    /// Tells whether the function now has the image's code. `None` if it is for the compiler.
    fn try_precompiled(&mut self, function: FunctionRef) -> Option<bool> {
        let history = self.native.tables.histories.get(&function.address()).copied().unwrap_or_default();
        let has_failed = history.for_guesses + history.for_paths > 0;
        if has_failed || self.native.tables.is_frozen || !self.has_precompiled(function) {
            return None;
        }
        if self.install_precompiled(function).is_some() {
            return Some(true);
        }
        // Most likely a module that it inlines has yet to be loaded.
        (history.attempts < MOST_EARLY_ATTEMPTS).then_some(())?;
        self.native.tables.history(function)?.attempts += 1;
        self.native.tables.give_heat(function, 1 << history.attempts);
        Some(false)
    }

    fn must_wait(&mut self, function: FunctionRef) -> bool {
        let (now, calls) = (self.work_done(), self.native.calls_before_compiling(function) as u64);
        if !self.native.threshold.is_paced || self.native.tables.pacing.allows(Need::MayPay, now) {
            return false;
        }
        let Some(history) = self.native.tables.history(function) else { return true };
        history.put_off = history.put_off.saturating_add(1);
        // The longer it has waited the sooner it may go, so the hottest is first when a pause nears its end.
        let need = if history.put_off < PUT_OFF_TO_BREAK_EVEN { Need::MayPay } else { Need::WouldHavePaid };
        let waited = u64::from(history.put_off - 1) * calls;
        !self.native.tables.pacing.allows(need, now + waited)
    }

    pub(super) fn note_compiler_work(&mut self, work: usize) {
        let reductions = self.work_done();
        self.native.tables.pacing.note_compilation(reductions, work);
    }

    fn compile_hot(&mut self, function: FunctionRef) -> Poll<core::result::Result<(), Failure>> {
        // An exit needs the threaded code, and cannot wait for it.
        core::task::ready!(self.translate_if_large(function).or(Err(Failure::ForNow))?);
        let history = self.native.tables.histories.get(&function.address()).copied().unwrap_or_default();
        let freedom = Freedom {
            speculate: history.for_guesses < MOST_RETRIES,
            trace: self.options.compiler.trace && history.for_paths < MOST_EXTENSIONS,
            ..self.options.compiler
        };
        self.compile(function, freedom)
    }

    pub(super) fn learn_from_exit(&mut self, unit: &Rc<Unit>, point: &Point) -> Result<()> {
        let Header { feedback: cause, feedback_site, .. } = point.header;
        if cause != 0 {
            let innermost = point.frames().next().map_or(0, |frame| frame.function);
            let code = self.threaded(function_at(unit.points.functions[usize::from(innermost)]))?;
            code.feedback[feedback_site as usize].update(|seen| seen | cause);
            let is_frozen = self.native.tables.is_frozen;
            self.native.tables.statistics.waiting_calls += u64::from(unit.origin == Origin::Image);
            let Some(retries) = self.native.tables.history(unit.function) else { return Ok(()) };
            let (exits, tolerated, retries, most) = if cause == feedback::UNRECORDED {
                let tolerated = TOLERATED_SIDE_EXITS + (unit.node_count / NODES_PER_SIDE_EXIT) as u32;
                (&unit.side_exits, tolerated, &mut retries.for_paths, MOST_EXTENSIONS)
            } else {
                (&unit.misses, TOLERATED_MISSES, &mut retries.for_guesses, MOST_RETRIES)
            };
            let tolerated = match unit.origin {
                Origin::Kernel => tolerated,
                Origin::Image => tolerated + (unit.node_count * EXITS_PER_PRECOMPILED_NODE) as u32,
            };
            exits.update(|exits| exits.saturating_add(1));
            if !is_frozen && !unit.is_retired.get() && *retries < most && exits.get() >= tolerated << *retries
            {
                *retries += 1;
                self.retire(unit, CALLS_BEFORE_RETRYING.min(self.native.threshold.calls));
            }
        } else if self.options.deoptimize && !self.native.tables.is_frozen {
            self.stress(unit);
        }
        Ok(())
    }

    /// Retires the unit that has just left for a collection, a new time slice or the like, and its callers.
    fn stress(&mut self, unit: &Rc<Unit>) {
        let mut victims = Vec::from([unit.clone()]);
        self.native
            .each_unit(self.process().stack.words(), STRESSED_FRAMES, |unit| victims.push(unit.clone()));
        victims.iter().for_each(|unit| self.retire(unit, STRESSED_HOT));
    }
}
