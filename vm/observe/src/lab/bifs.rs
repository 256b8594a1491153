//! The BIFs of `sunbeam_lab`, whose source describes them.

use alloc::boxed::Box;

use sunbeam_engine::{Engine, Moment, start_measured_call};
use sunbeam_platform::counters::{Event, Pair};
use sunbeam_term::build::{Build, List, name};
use sunbeam_term::{Bif, OrBadarg, Pending, Reserved, Result, Term, atom, bifs};

use super::calibration::calibrate;
use super::ledger::Lab;
use super::measurement::{Measurement, Scope, Stage};
use super::tally::READER;
use super::{probe, with_lab};

pub static BIFS: &[Bif<Engine>] = bifs! { Engine;
    sunbeam_lab {
        "source"/0 => |vm| vm.platform.counters().map_or("none", |it| it.source().name()).build(vm.heap()),
        "events"/0 => events,
        "enclosing"/1 => |vm, pid| {
            let pair = with_lab(|lab| lab.measurements.iter().rfind(|it| it.covers(pid)).map(|it| it.pair));
            match pair.map(|pair| pair.map(|pair| pair.events().map(Event::name))) {
                Some(Some([first, second])) => (first, second).build(vm.heap()),
                Some(None) => "opcodes".build(vm.heap()),
                None => Ok(atom::NONE),
            }
        },
        "open"/3 => |vm, subject, run, flags| aside(vm, |vm| open(vm, subject, run, flags)),
        "call"/1 => |vm, fun| {
            start_measured_call(vm.process_mut(), fun)?;
            // The fun gets a whole time slice, from the scheduler's loop that suits the measurement.
            Err(vm.context().end_with(Pending::Stop(Term::NONE)))
        },
        "read"/1 => |vm, id| aside(vm, |vm| with_lab(|lab| lab.measurements[lab.find(id)?].build(vm.heap()))),
        "close"/1 => |vm, id| aside(vm, |vm| with_lab(|lab| {
            if let Ok(index) = lab.find(id) {
                lab.measurements.remove(index);
                lab.refresh(vm);
            }
            Ok(atom::OK)
        })),
    }
};

fn events(vm: &mut Engine) -> Result {
    let counters = vm.platform.counters();
    List(Event::ALL.map(|event| {
        let wiring = match event.codes() {
            [Some(_), Some(_)] => "either",
            [Some(_), None] => "first",
            _ => "second",
        };
        (event.name(), wiring, counters.is_some_and(|it| it.is_available(event)))
    }))
    .build(vm.heap())
}

/// Runs `action` with every measurement up to date, and counts it for none.
fn aside(vm: &mut Engine, action: impl FnOnce(&mut Engine) -> Result) -> Result {
    READER.counters.set(vm.platform.counters());
    vm.probes.call = probe;
    vm.probe(Moment::Aside);
    with_lab(|lab| lab.drop_orphans(vm));
    let result = action(vm);
    with_lab(|lab| {
        lab.serve(vm.pid());
        lab.start_window(vm);
    });
    vm.probe(Moment::Back);
    if !vm.probes.are_the_labs {
        vm.probe_microstates();
    }
    result
}

fn open(vm: &mut Engine, subject: Term, run: Term, flags: Term) -> Result {
    let [scope, pid] = subject.as_array().or_badarg()?;
    let scope = match name(scope) {
        "process" => Scope::Process,
        "offspring" => Scope::Offspring,
        "machine" => Scope::Machine,
        _ => return None.or_badarg(),
    };
    vm.is_alive(pid).or_badarg()?;
    let pair = match run.as_array().map(|events| events.map(|event| Event::named(name(event)))) {
        Some([first, second]) => Some(Pair::new(first.or_badarg()?, second.or_badarg()?).or_badarg()?),
        None => (name(run) == "opcodes").then_some(None).or_badarg()?,
    };
    let has = |flag| flags.heads().any(|given| name(given) == flag);
    let mut measurement = Measurement {
        id: 0,
        owner: vm.pid(),
        scope,
        members: Default::default(),
        stage: if has("call") { Stage::Ready } else { Stage::Counting },
        is_of_call: has("call"),
        pair,
        costs: Default::default(),
        is_quiet: has("quiet"),
        wants_phases: has("phases"),
        tally: Default::default(),
        switches: has("context_switches").then_some(0),
        collections: has("collections").then(Box::default),
        exits: has("exits").then(Default::default),
        stacks: (has("stacks") && has("call")).then(Box::default),
        opcodes: pair.is_none().then(Box::default),
        is_incomplete: false,
    };
    measurement.adopt(pid);
    if with_lab(|lab| lab.measurements.iter().any(|other| is_in_the_way(other, &measurement, pid))) {
        return "busy".build(vm.heap());
    }
    with_lab(|lab| -> Result<()> {
        lab.measurements.try_reserve(1)?;
        pair.map_or(Ok(()), |_| lab.patches.reserve(vm.platform, &vm.code))
    })?;
    measurement.costs = pair.map(|pair| calibrate(vm, pair)).unwrap_or_default();
    with_lab(|lab| {
        lab.created += 1;
        lab.measurements.push_reserved(Measurement { id: lab.created, ..measurement });
        lab.refresh(vm);
        Ok(lab.created.into())
    })
}

/// A process counts one pair of events at a time. Only by measuring a call inside a measurement may it
/// change them, and `sunbeam_perf` then makes that call once more for the outer one.
fn is_in_the_way(other: &Measurement, new: &Measurement, subject: Term) -> bool {
    let is_nested = new.is_of_call && other.includes(subject);
    let overlaps = other.includes(subject) || new.scope == Scope::Machine;
    // Counting opcodes slows every process down.
    let is_disturbed = overlaps || other.pair.is_none() || new.pair.is_none();
    other.pair != new.pair && other.stage != Stage::Finished && is_disturbed && !is_nested
}

impl Lab {
    fn find(&self, id: Term) -> Result<usize> {
        self.measurements.iter().position(|it| Some(it.id) == id.as_usize()).or_badarg()
    }
}
