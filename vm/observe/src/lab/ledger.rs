//! What each probe does: following the process and the phase, and handing counts to the measurements.

use alloc::vec::Vec;
use core::mem::{replace, take};
use core::sync::atomic::Ordering::Relaxed;

use sunbeam_engine::{Engine, FunctionRef, Moment, paused_bif};
use sunbeam_platform::ATTENTION;
use sunbeam_term::{HeapUse, Term, atom};

use super::Kind;
use super::measurement::{Measurement, Scope, Stage};
use super::opcodes::{count_jam_step, count_step};
use super::patches::{Patches, Site};
use super::quiet::Held;
use super::stacks::Sampler;
use super::tally::{Counts, Meter, Phase, add, less};

/// A BIF that is running.
#[derive(Clone, Copy)]
struct BifCall {
    function: Option<FunctionRef>,
    caller_phase: Phase,
    return_address: u64,
}

pub struct Lab {
    pub meter: Meter,
    /// Oldest first.
    pub measurements: Vec<Measurement>,
    pub created: usize,
    /// The process whose work the meter has been counting.
    pub running: Term,
    /// The newest process when it last settled. Any newer are children of `running`.
    newest: u64,
    /// The phases that [`Moment::Back`] returns to.
    outer: Vec<Phase>,
    bif: Option<BifCall>,
    /// The heap and the meter's count as the present collection began.
    collection: Option<(HeapUse, Counts)>,
    pub patches: Patches,
    pub sampler: Sampler,
    held: Held,
}

impl Default for Lab {
    fn default() -> Lab {
        Lab {
            meter: Meter::default(),
            measurements: Vec::new(),
            created: 0,
            running: Term::NONE,
            newest: 0,
            outer: Vec::new(),
            bif: None,
            collection: None,
            patches: Patches::default(),
            sampler: Sampler::default(),
            held: Held::default(),
        }
    }
}

pub fn phase_of(bif: FunctionRef) -> Phase {
    if bif.module_name == atom::ETS { Phase::Ets } else { Phase::Bifs }
}

impl Lab {
    #[inline(always)]
    pub fn reach(&mut self, vm: &mut Engine, moment: Moment, now: [u64; 2]) {
        self.meter.charge(now, Kind::Called);
        let pid = vm.pid();
        match moment {
            Moment::Chosen => self.switch_to(vm, pid),
            Moment::Housekeeping => self.switch_to(vm, Term::NONE),
            Moment::TurnStart => self.start_turn(vm),
            Moment::TurnEnd => {
                let was_cut_short = self.end_window(vm);
                self.meter.phase = if was_cut_short { Phase::Uncounted } else { Phase::Scheduler };
                self.bif = None;
                self.held.hold_others(vm, &self.measurements);
            }
            Moment::Idle => {
                self.held.release(vm);
                self.switch_to(vm, Term::NONE);
                self.enter(Phase::Uncounted);
            }
            Moment::Collecting => {
                let is_real = !self.sample_bif(vm);
                self.collection = is_real.then(|| (vm.heap().usage(), self.meter.tally.of(Phase::Gc)));
                self.enter(if is_real { Phase::Gc } else { Phase::Uncounted });
            }
            Moment::Compiling => self.enter(Phase::Compiler),
            Moment::Aside => {
                self.end_window(vm);
                self.settle(vm);
                self.enter(Phase::Uncounted);
            }
            Moment::Back => {
                self.meter.phase = self.outer.pop().unwrap_or_default();
                self.end_collection(vm);
            }
            Moment::BifResumed => self.end_bif(),
            Moment::Exit => {
                let Some((position, reason)) = vm.probes.exit.take() else { return };
                for measurement in self.counting() {
                    let added =
                        measurement.exits.as_mut().map_or(Ok(()), |exits| exits.add(position, reason));
                    measurement.note(added);
                }
            }
            Moment::Call => {
                self.advance(vm, Stage::Ready, Stage::Counting);
                self.meter.phase = Phase::Uncounted;
            }
            Moment::Entry => self.meter.phase = Phase::Emulator,
            Moment::Return => self.advance(vm, Stage::Counting, Stage::Finished),
            Moment::Nothing => {}
        }
    }

    /// A patch has been reached. Gives the return address that its function is to have.
    ///
    /// It keeps shallow: a register window that it spilled would be filled again at the program's expense.
    #[inline(always)]
    pub fn pass(&mut self, slot: usize, return_address: u64, now: [u64; 2]) -> u64 {
        let site = self.patches.site(slot);
        let is_bif = matches!(site, Site::Bif(..) | Site::BifReturn);
        self.meter.charge(now, if is_bif { Kind::Bif } else { Kind::Crossing });
        match (site, self.bif) {
            (Site::Crossing(phase), _) => self.meter.phase = phase,
            // Most exits are then for the sake of samples.
            (Site::Exit, _) if self.is_sampling() => self.meter.phase = Phase::Uncounted,
            // One BIF may use another, as match specifications do.
            (Site::Bif(phase, function), None) => {
                self.start_bif(phase, function, return_address);
                return Patches::bif_return_address();
            }
            (Site::BifReturn, Some(call)) => {
                self.end_bif();
                return call.return_address;
            }
            _ => {}
        }
        return_address
    }

    fn enter(&mut self, phase: Phase) {
        #[expect(clippy::disallowed_methods, reason = "phases nest only a few deep")]
        self.outer.push(replace(&mut self.meter.phase, phase));
    }

    #[inline(always)]
    fn start_bif(&mut self, phase: Phase, function: Option<FunctionRef>, return_address: u64) {
        let caller_phase = replace(&mut self.meter.phase, phase);
        self.bif = Some(BifCall { function, caller_phase, return_address });
    }

    #[inline(always)]
    fn end_bif(&mut self) {
        if let Some(call) = self.bif.take() {
            self.meter.phase = call.caller_phase;
            if let Some(function) = call.function.filter(|_| self.is_sampling()) {
                self.weigh_bif(function);
            }
        }
    }

    fn start_turn(&mut self, vm: &mut Engine) {
        self.switch_to(vm, vm.pid());
        self.meter.phase = Phase::Emulator;
        self.counting().filter_map(|it| it.switches.as_mut()).for_each(|switches| *switches += 1);
        if let Some(bif) = paused_bif(vm.process()).filter(|_| self.patches.are_in_place()) {
            self.start_bif(phase_of(bif), Some(bif), 0);
        }
        self.start_window(vm);
    }

    fn end_collection(&mut self, vm: &mut Engine) {
        if let Some((before, start)) = self.collection.take() {
            let (after, pause) = (vm.heap().usage(), less(self.meter.tally.of(Phase::Gc), start));
            let records = self.counting().filter_map(|it| it.collections.as_mut());
            records.for_each(|record| record.add(before, after, pause));
            self.sample_collection(vm);
        }
    }

    /// Moves the running process's innermost call of a measured fun on.
    fn advance(&mut self, vm: &mut Engine, from: Stage, to: Stage) {
        let pid = vm.pid();
        self.end_window(vm);
        self.settle(vm);
        let is_meant = |it: &&mut Measurement| it.owner == pid && it.stage == from && it.is_of_call;
        self.measurements.iter_mut().rfind(is_meant).into_iter().for_each(|it| it.stage = to);
        // QEMU's plugin takes the setting of the counters for the bounds of its profile.
        self.meter.select(None);
        self.serve(pid);
        self.start_window(vm);
    }

    /// The measurements that the running process's counts are good for.
    pub fn counting(&mut self) -> impl Iterator<Item = &mut Measurement> {
        let (pid, pair) = (self.running, self.innermost().and_then(|it| it.pair));
        self.measurements.iter_mut().filter(move |it| it.covers(pid) && it.pair == pair)
    }

    /// The one that chooses the running process's events.
    pub fn innermost(&mut self) -> Option<&mut Measurement> {
        self.measurements.iter_mut().rfind(|it| it.covers(self.running))
    }

    /// Hands over what the meter has counted, and the processes that have been spawned meanwhile.
    pub fn settle(&mut self, vm: &Engine) {
        let (tally, interrupts) = (take(&mut self.meter.tally), self.meter.take_interrupts());
        let newest = vm.newest_pid().as_pid().unwrap_or_default();
        let children = (replace(&mut self.newest, newest) + 1..=newest).map(Term::pid);
        for measurement in self.counting() {
            measurement.tally.add(&tally);
            match measurement.scope {
                Scope::Process => {}
                Scope::Offspring => {
                    children.clone().filter(|&pid| vm.is_alive(pid)).for_each(|pid| measurement.adopt(pid))
                }
                Scope::Machine => add(&mut measurement.tally.phases[Phase::Interrupts as usize], interrupts),
            }
        }
    }

    fn switch_to(&mut self, vm: &mut Engine, pid: Term) {
        self.settle(vm);
        self.meter.phase = Phase::Scheduler;
        if !vm.is_alive(self.running) {
            self.measurements.iter_mut().for_each(|it| _ = it.members.remove(&self.running));
            self.drop_orphans(vm);
        }
        self.serve(pid);
    }

    /// Sets the counters for a process.
    pub fn serve(&mut self, pid: Term) {
        self.running = pid;
        if let Some(&mut Measurement { pair: pair @ Some(_), costs, .. }) = self.innermost() {
            self.meter.select(pair);
            self.meter.costs = costs;
        }
        if !pid.is_none() {
            self.meter.hold_interrupts(self.measurements.iter().any(|it| it.is_quiet && it.covers(pid)));
        }
    }

    pub fn drop_orphans(&mut self, vm: &mut Engine) {
        if self.measurements.extract_if(.., |it| !vm.is_alive(it.owner)).count() > 0 {
            self.refresh(vm);
        }
    }

    /// Turns on what the measurements need, and the rest off.
    pub fn refresh(&mut self, vm: &mut Engine) {
        let any = |needs: fn(&Measurement) -> bool| self.measurements.iter().any(needs);
        vm.probes.are_wanted = any(|_| true);
        vm.probes.are_the_labs = vm.probes.are_wanted;
        vm.probes.follow_phases = any(Measurement::needs_patches);
        vm.probes.follow_collections = any(Measurement::follows_collections);
        vm.probes.follow_exits = any(|it| it.exits.is_some());
        // Several may want different events.
        vm.probes.follow_turns = any(Measurement::follows_turns) || self.measurements.len() > 1;
        ATTENTION.store(true, Relaxed);
        if any(Measurement::needs_patches) {
            self.patches.apply(vm.platform, &vm.code);
        } else {
            self.patches.remove(vm.platform);
        }
        if !any(|it| it.pair.is_some()) {
            self.meter.select(None);
        }
        if !any(|it| it.is_quiet) {
            self.meter.hold_interrupts(false);
            self.held.release(vm);
        }
        if let Some(newest) = self.measurements.last_mut().filter(|it| it.opcodes.is_some()) {
            newest.note(vm.start_stepping(count_step, count_jam_step));
        } else {
            vm.stop_stepping();
        }
    }
}
