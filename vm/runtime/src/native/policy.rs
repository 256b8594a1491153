//! When to compile a function, and when to give its code up.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use sunbeam_compiler::{Options as Freedom, Point, feedback};
use sunbeam_platform::Stream;
use sunbeam_term::Result;

use super::program::{Loaded, function_at, id_of};
use super::unit::Unit;
use super::{Native, address_of};
use crate::code::Function;
use crate::lab::Moment;
use crate::options::{Engine, Options};
use crate::vm::Vm;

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
/// and once more for each so many bytes of its code. The number doubles with each extension.
const TOLERATED_STRAYS: u32 = 8;
const BYTES_PER_STRAY: u32 = 64;
const MOST_EXTENSIONS: u8 = 6;
/// A function that has been hot this many times over will surely pay, and waits for no pause.
const MOST_PUT_OFF: u8 = 64;
/// An upper bound on the memory that compiling takes.
const BYTES_PER_INSTRUCTION: usize = 2048;
const SPARE_BYTES: usize = 1 << 20;

/// With `+deoptimize`: how soon a function is compiled, and how many frames each time slice gives up.
const STRESSED_HOT: i32 = 4;
const STRESSED_FRAMES: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Retries {
    for_guesses: u8,
    for_paths: u8,
    /// How often it has been hot during a pause.
    put_off: u8,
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
            Engine::Native => (0, 0),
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
}

/// In BEAM instructions.
pub fn size_of_code(function: &Function) -> usize {
    function.module.map_or(0, |module| module.layout.list[function.index as usize].site_count as usize)
}

impl Native {
    fn must_wait(&mut self, function: &Function, now: u64) -> bool {
        if !self.threshold.is_paced || self.tables.is_frozen || self.tables.pacing.allows(now) {
            return false;
        }
        let put_off = &mut self.tables.retries.entry(address_of(function)).or_default().put_off;
        *put_off = put_off.saturating_add(1);
        *put_off <= MOST_PUT_OFF
    }

    pub fn calls_before_compiling(&self, function: &Function) -> i32 {
        let size = size_of_code(function).min(LARGEST_WEIGHED) as i32;
        self.threshold.calls + self.threshold.per_instruction * size
    }
}

impl Vm {
    /// A function's heat is used up. Returns whether its `entry` now leads to native code; if not,
    /// its heat has been raised.
    pub fn on_heat_spent(&mut self, function: &'static Function) -> bool {
        let is_recording = function.threaded.get().is_some_and(|code| code.recording.get().is_some());
        if is_recording || !self.native.threshold.records || self.native.tables.is_frozen {
            return self.compile_hot(function);
        }
        function.heat.set(self.native.calls_before_compiling(function));
        // Translating it again is part of what compiling costs.
        let start = self.platform.monotonic_time();
        if !self.native.must_wait(function, start) {
            _ = self.start_recording(function);
            self.native.tables.pacing.note_compilation(start, self.platform.monotonic_time());
        }
        false
    }

    pub fn compile_hot(&mut self, function: &'static Function) -> bool {
        let (size, start) = (size_of_code(function), self.platform.monotonic_time());
        if self.native.must_wait(function, start) {
            function.heat.set(self.native.calls_before_compiling(function));
            return false;
        }
        // The compiler's own allocations cannot fail, so make sure first that there is room for them.
        let mut room = Vec::<u8>::new();
        let has_room = core::hint::black_box(&mut room)
            .try_reserve_exact(size * BYTES_PER_INSTRUCTION + SPARE_BYTES)
            .is_ok();
        drop(core::hint::black_box(room));
        if self.native.tables.is_frozen || !has_room {
            function.heat.set(HOT * HOT);
            return false;
        }
        let before = self.platform.instruction_count();
        self.make_room_for_code();
        let is_compiled = self.during(Moment::Compiling, |vm| vm.compile(function)).is_some();
        self.native.tables.pacing.note_compilation(start, self.platform.monotonic_time());
        if !is_compiled {
            function.heat.set(i32::MAX);
        }
        let spent = self.platform.instruction_count().zip(before).map_or(0, |(after, before)| after - before);
        self.native.tables.statistics.instructions += spent;
        is_compiled
    }

    fn compile(&mut self, function: &'static Function) -> Option<()> {
        let is_dumped = self.options.dump.as_ref().and_then(|wanted| wanted.split_once(':')).is_some_and(
            |(module, name)| {
                (function.module_name.as_atom(), function.name.as_atom()) == (Some(module), Some(name))
            },
        );
        let can_run = cfg!(target_arch = "sparc64");
        (can_run || is_dumped).then_some(())?;

        let retries = self.native.tables.retries.get(&address_of(function)).copied().unwrap_or_default();
        let freedom = Freedom {
            speculate: retries.for_guesses < MOST_RETRIES,
            trace: self.options.compiler.trace && retries.for_paths < MOST_EXTENSIONS,
            ..self.options.compiler
        };
        let (mut program, mut listing) = (Loaded::new(self, function), String::new());
        let compiled = sunbeam_compiler::compile(
            &mut program,
            id_of(function),
            freedom,
            is_dumped.then_some(&mut listing),
        );
        let assumed = program.assumed;
        if is_dumped {
            self.platform.write(Stream::Error, listing.as_bytes());
        }
        self.install(function, compiled.ok().filter(|_| can_run)?, assumed)
    }

    pub(super) fn learn_from_exit(&mut self, unit: &Rc<Unit>, point: &Point) -> Result<()> {
        if point.feedback != 0 {
            let innermost = unit.points.frames(point)[0].function;
            let code = self.threaded(function_at(unit.points.functions[usize::from(innermost)]))?;
            code.feedback[point.blamed as usize].update(|seen| seen | point.feedback);
            let tables = &mut *self.native.tables;
            let retries = tables.retries.entry(address_of(unit.function)).or_default();
            let (exits, tolerated, retries, most) = if point.feedback == feedback::UNTRODDEN {
                let tolerated = TOLERATED_STRAYS + unit.code.range().len() as u32 / BYTES_PER_STRAY;
                (&unit.strays, tolerated, &mut retries.for_paths, MOST_EXTENSIONS)
            } else {
                (&unit.misses, TOLERATED_MISSES, &mut retries.for_guesses, MOST_RETRIES)
            };
            exits.update(|exits| exits.saturating_add(1));
            if !tables.is_frozen
                && !unit.is_retired.get()
                && *retries < most
                && exits.get() >= tolerated << *retries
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
        self.native.each_unit(self.process.stack.words(), STRESSED_FRAMES, |unit| victims.push(unit.clone()));
        victims.iter().for_each(|unit| self.retire(unit, STRESSED_HOT));
    }
}
