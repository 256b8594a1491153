//! Which passes it takes to count some events.
//!
//! The guest is told only what its own pass counts, as numbers of one width. If it read the events' names, or made
//! this plan, their number would change how warm its library is, and so when the compiler runs in the evaluation.

use anyhow::{Result, bail};
use sunbeam_platform::counters::Event;

/// These share the pass that splits by phase, and leave the totals undisturbed.
const WITH_PHASES: [&str; 4] = ["phases", "context_switches", "collections", "exits"];
const STACKS: &str = "stacks";
/// These share the pass in which the emulator stops at every instruction.
const STEPPED: [&str; 5] = ["calls", "bif_calls", "opcodes", "opcode_pairs", "messages"];
/// Stands for every event but `stacks`.
const ALL: &str = "all";

const USUAL_PAIR: [Event; 2] = [Event::Cycles, Event::Instructions];

/// Numbered as `sunbeam_perf_job` has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Totals = 1,
    Phases,
    Stacks,
    Opcodes,
    /// The model gives the totals of every event, and the phases.
    Observed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass(Kind, [Event; 2]);

impl Pass {
    /// As an Erlang term.
    pub fn text(self) -> String {
        let Pass(kind, pair) = self;
        let [first, second] = pair.map(|event| event as u8 + 1);
        format!("{{{}, {first:02}, {second:02}}}", kind as u8)
    }
}

/// The events to report.
pub struct Wanted(Vec<&'static str>);

impl Wanted {
    /// `has_model` is false where only instructions can be counted.
    pub fn new(given: &[&str], has_model: bool) -> Result<Wanted> {
        let runtime = WITH_PHASES.into_iter().chain([STACKS]).chain(STEPPED);
        let known = Vec::from_iter(Event::ALL.map(Event::name).into_iter().chain(runtime));
        let is_available =
            |name: &str| has_model || Event::named(name).is_none_or(|event| event == Event::Instructions);
        let available = Vec::from_iter(known.iter().copied().filter(|name| is_available(name)));
        for &name in given.iter().filter(|&&name| name != ALL) {
            if !known.contains(&name) {
                bail!("unknown event {name}; the events are {}", known.join(", "));
            } else if !is_available(name) && name != Event::Cycles.name() {
                let others = available.join(", ");
                bail!("this machine cannot count {name}, only {others}; under QEMU, give --counters model");
            }
        }
        let is_wanted = |name: &&str| {
            given.contains(name)
                || USUAL_PAIR.map(Event::name).contains(name)
                || (given.contains(&ALL) && *name != STACKS)
        };
        Ok(Wanted(available.into_iter().filter(is_wanted).collect()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&name)
    }

    /// The first has the totals, and is the same whatever is wanted.
    pub fn passes(&self, is_observed: bool) -> Vec<Pass> {
        let only_on = |counter: usize| {
            let is_wanted =
                move |event: &Event| event.codes()[1 - counter].is_none() && self.has(event.name());
            Event::ALL.into_iter().filter(is_wanted)
        };
        let (mut firsts, mut seconds) = (only_on(0), only_on(1));
        let pairs = std::iter::from_fn(|| match (firsts.next(), seconds.next()) {
            (None, None) => None,
            (first, second) => Some([first.unwrap_or(USUAL_PAIR[0]), second.unwrap_or(USUAL_PAIR[1])]),
        });
        let apart = [(Kind::Phases, &WITH_PHASES[..]), (Kind::Stacks, &[STACKS]), (Kind::Opcodes, &STEPPED)];
        let apart = apart.into_iter().filter(|(_, names)| names.iter().any(|name| self.has(name)));
        if is_observed {
            let kinds = apart.map(|(kind, _)| kind).filter(|&kind| kind != Kind::Phases);
            return [Kind::Observed].into_iter().chain(kinds).map(|kind| Pass(kind, USUAL_PAIR)).collect();
        }
        let totals = [USUAL_PAIR].into_iter().chain(pairs).map(|pair| Pass(Kind::Totals, pair));
        totals.chain(apart.map(|(kind, _)| Pass(kind, USUAL_PAIR))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(given: &[&str], has_model: bool) -> Vec<String> {
        Wanted::new(given, has_model).unwrap().passes(false).into_iter().map(Pass::text).collect()
    }

    #[test]
    fn two_events_share_a_pass_if_they_are_wired_to_different_counters() {
        assert_eq!(passes(&["cycles"], true), ["{1, 01, 02}"]);
        assert_eq!(passes(&["dc_read_hits", "dc_reads"], true), ["{1, 01, 02}", "{1, 09, 10}"]);
        assert_eq!(passes(&["dc_reads", "dc_writes"], true), ["{1, 01, 02}", "{1, 09, 02}", "{1, 11, 02}"]);
        assert_eq!(passes(&["all"], false), ["{1, 01, 02}", "{2, 01, 02}", "{4, 01, 02}"]);
    }

    #[test]
    fn an_event_that_needs_the_model_is_refused_without_it() {
        let error = Wanted::new(&["dc_reads"], false).err().unwrap().to_string();
        assert!(error.starts_with("this machine cannot count dc_reads, only instructions, "), "{error}");
    }
}
