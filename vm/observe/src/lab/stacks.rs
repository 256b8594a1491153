//! Samples of the Erlang stack, each weighed with what has been counted since the one before.
//!
//! A stack can be read only where the engines leave it in order. So Erlang code is sampled by ending
//! its time slice after a random *window* of reductions, and a BIF by asking for a collection as it
//! returns, which is then called off.

use alloc::vec::Vec;
use core::mem::{replace, take};
use core::ptr::NonNull;

use sunbeam_code::Mfa;
use sunbeam_engine::{Engine, FunctionRef, Stop, paused_bif};
use sunbeam_term::build::{Build, List};
use sunbeam_term::{Fault, Heap, Result, TryVec, WordMap, atom};

use super::ledger::{Lab, phase_of};
use super::tally::{Counts, Phase, Tally, add, less, whole};

/// Samples grow apart as a run goes on, to this fraction of it so far. More would distort a tight native loop,
/// since leaving it and coming back costs about 250 instructions.
const RESOLUTION: i64 = 384;
const SHORTEST_WINDOW: i64 = 40;
const DEEPEST: usize = 4096;
const ENGINES: [Phase; 2] = [Phase::Emulator, Phase::Native];

/// The functions, outermost first, and the number of the phase. `Emulator` stands for either engine.
type Stack = (Vec<Mfa>, usize);

pub struct Stacks {
    samples: WordMap<Stack, Counts>,
    /// How much of the measurement's tally the samples account for.
    sampled: Tally,
    reductions: i64,
    /// The reductions left until the next sample.
    countdown: isize,
    random: u64,
}

/// What must be undone or finished for the running process.
#[derive(Default)]
pub struct Sampler {
    /// The running process's, during a window.
    heap: Option<NonNull<Heap>>,
    /// The reductions that its slice was given, and those that were kept from it.
    given: isize,
    withheld: isize,
    /// The BIF to be sampled, and whether the heap wanted collecting anyway.
    wanted: Option<(FunctionRef, bool)>,
}

impl Default for Stacks {
    fn default() -> Stacks {
        let (samples, sampled) = Default::default();
        Stacks { samples, sampled, reductions: 0, countdown: 1, random: 0x9e37_79b9_7f4a_7c15 }
    }
}

impl Stacks {
    /// From half of `mean` to half as much again, so that no loop stays in step with the samples.
    fn around(&mut self, mean: i64) -> i64 {
        self.random ^= self.random << 7;
        self.random ^= self.random >> 9;
        mean / 2 + (self.random % (mean as u64 + 1)) as i64
    }

    fn is_due(&mut self, tally: &Tally, phase: Phase) -> bool {
        let [owed, total] =
            [less(tally.of(phase), self.sampled.of(phase)), tally.total()].map(|[a, b]| a + b);
        owed > self.around(total.max(0) / RESOLUTION)
    }

    fn add(&mut self, tally: &Tally, phases: &[Phase], functions: Vec<Mfa>) -> Result<()> {
        self.samples.try_reserve(1).map_err(|_| Fault::OutOfMemory)?;
        let sum = self.samples.get_or_default((functions, phases[0] as usize));
        for &phase in phases {
            let before = replace(&mut self.sampled.phases[phase as usize], tally.of(phase));
            add(sum, less(tally.of(phase), before));
        }
        Ok(())
    }

    /// The samples as a list. Counts that no sample stands for are given with their phase and no functions.
    pub fn to_term(&self, heap: &mut Heap, tally: &Tally) -> Result {
        let samples =
            self.samples.iter().map(|((functions, phase), &counts)| (&functions[..], *phase, counts));
        let rest = (0..Phase::NAMES.len())
            .map(|phase| (&[][..], phase, less(tally.phases[phase], self.sampled.phases[phase])));
        heap.list_with(samples.chain(rest), |heap, (functions, phase, counts)| {
            let functions = functions.iter().map(|&(module, name, arity)| (module, name, usize::from(arity)));
            (List(functions), Phase::NAMES[phase], counts.map(whole)).build(heap)
        })
    }
}

/// The running process's, inside the measured fun. A recursion shows as its outermost call.
fn functions_on_stack(vm: &mut Engine) -> Vec<Mfa> {
    let frames = vm.frames_of(vm.pid(), DEEPEST).unwrap_or_default();
    let is_measured = |function: FunctionRef| function.module_name != atom::SUNBEAM_PERF;
    let depth = frames.iter().take_while(|frame| is_measured(frame.function)).count();
    let mut functions = Vec::new();
    for function in frames[..depth].iter().rev().map(|frame| frame.function.mfa()) {
        functions.truncate(functions.iter().position(|&outer| outer == function).unwrap_or(usize::MAX));
        _ = functions.try_push(function);
    }
    functions
}

impl Lab {
    pub fn is_sampling(&self) -> bool {
        self.sampler.heap.is_some()
    }

    pub fn start_window(&mut self, vm: &mut Engine) {
        let Some(stacks) = self.innermost().and_then(|it| it.stacks.as_ref()) else { return };
        let slice = vm.context().reductions;
        let given = slice.min(stacks.countdown);
        vm.context().reductions = given;
        self.sampler = Sampler { heap: Some(vm.heap().into()), given, withheld: slice - given, wanted: None };
    }

    /// Tells whether the turn has ended only so that a sample could be taken.
    pub fn end_window(&mut self, vm: &mut Engine) -> bool {
        let Sampler { heap: Some(_), given, withheld, .. } = take(&mut self.sampler) else { return false };
        let left = vm.context().reductions;
        vm.context().reductions += withheld;
        if let Some(bif) = paused_bif(vm.process()) {
            let (phase, functions) = (phase_of(bif), functions_on_stack(vm));
            self.sample(vm, &[phase], functions);
            return false;
        }
        let Some(stacks) = self.innermost().and_then(|it| it.stacks.as_mut()) else { return false };
        stacks.reductions += (given - left) as i64;
        stacks.countdown = (stacks.countdown - (given - left)).max(0);
        if stacks.countdown > 0 || left >= 0 || !matches!(vm.last_stop(), Stop::Preempted) {
            return false;
        }
        // A deep stack takes long to read.
        let window =
            SHORTEST_WINDOW + stacks.reductions / RESOLUTION + vm.process().stack.depth() as i64 / 16;
        stacks.countdown = stacks.around(window) as isize;
        let mut functions = functions_on_stack(vm);
        // A BIF that it is about to call has samples of its own.
        functions.pop_if(|&mut innermost| vm.code.builtin_function(innermost).is_some());
        self.sample(vm, &ENGINES, functions);
        withheld > 0
    }

    fn sample(&mut self, vm: &Engine, phases: &[Phase], functions: Vec<Mfa>) {
        self.settle(vm);
        if let Some(measurement) = self.innermost()
            && let Some(stacks) = &mut measurement.stacks
        {
            let added = stacks.add(&measurement.tally, phases, functions);
            measurement.note(added);
        }
    }

    fn is_due(&mut self, phase: Phase) -> bool {
        let mut tally = self.meter.tally;
        self.innermost().is_some_and(|measurement| {
            tally.add(&measurement.tally);
            measurement.stacks.as_mut().is_some_and(|stacks| stacks.is_due(&tally, phase))
        })
    }

    /// A BIF is returning.
    pub fn weigh_bif(&mut self, bif: FunctionRef) {
        if let Some(mut heap) = self.sampler.heap
            && self.sampler.wanted.is_none()
            && self.is_due(phase_of(bif))
        {
            // SAFETY: its process is still running, and the BIF to which it was lent is done with it.
            let was_wanted = replace(unsafe { &mut heap.as_mut().wants_collection }, true);
            self.sampler.wanted = Some((bif, was_wanted));
        }
    }

    /// A collection is about to start. Tells whether it was wanted only for this.
    pub fn sample_bif(&mut self, vm: &mut Engine) -> bool {
        let Some((bif, was_wanted)) = self.sampler.wanted.take() else { return false };
        let mut functions = functions_on_stack(vm);
        _ = functions.try_push(bif.mfa());
        self.sample(vm, &[phase_of(bif)], functions);
        vm.heap().wants_collection = was_wanted;
        !was_wanted
    }

    pub fn sample_collection(&mut self, vm: &mut Engine) {
        if self.is_due(Phase::Gc) {
            let functions = functions_on_stack(vm);
            self.sample(vm, &[Phase::Gc], functions);
        }
    }
}
