//! What was counted. `--json` prints this, and `--compare` reads it back.

use super::plan::Wanted;
use crate::machine::observation::{Costs, Observation};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use sunbeam_platform::counters::Event;

/// Goes up when a key changes its meaning or goes away.
pub const FORMAT: u32 = 1;

pub const PHASES: [&str; 8] =
    ["emulator", "native", "bifs", "ets", "gc", "scheduler", "compiler", "interrupts"];
/// Each cache's accesses, and those of them that hit.
pub const CACHES: [(&str, &str); 4] = [
    ("ic_references", "ic_hits"),
    ("dc_reads", "dc_read_hits"),
    ("dc_writes", "dc_write_hits"),
    ("ec_references", "ec_hits"),
];

/// By event.
pub type Counts = BTreeMap<String, u64>;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Report {
    pub format: u32,
    pub source: String,
    pub expression: String,
    pub engine: String,
    pub scope: String,
    /// How many evaluations it took.
    pub runs: usize,
    pub instructions: u64,
    pub cycles: Option<u64>,
    pub events: Counts,
    /// What has been subtracted from each.
    pub overhead: Counts,
    /// How often it was evaluated beforehand, in each run.
    pub warm_ups: u64,
    pub modules_loaded: i64,
    pub functions_compiled: u64,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub phases: BTreeMap<String, Counts>,
    /// The part of the phase `native` that is not in the kernel's helpers.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub generated_code: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context_switches: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub collections: Option<Collections>,
    /// Their sizes, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub messages: Option<Histogram>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub exits: Vec<Tally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Tally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bif_calls: Vec<Tally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub opcodes: Vec<Tally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub opcode_pairs: Vec<Tally>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stacks: Vec<Stack>,
}

#[derive(Deserialize, Serialize)]
pub struct Histogram {
    pub count: u64,
    pub total: u64,
    pub largest: u64,
    /// Each one's largest value, and how many it holds.
    pub buckets: Vec<(u64, u64)>,
}

#[derive(Deserialize, Serialize)]
pub struct Collections {
    pub major: u64,
    pub words_copied: Histogram,
    pub pauses: BTreeMap<String, Histogram>,
}

#[derive(Deserialize, Serialize)]
pub struct Tally {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    pub count: u64,
}

#[derive(Deserialize, Serialize)]
pub struct Stack {
    /// Outermost first.
    pub frames: Vec<String>,
    pub counts: Counts,
}

pub fn percent(part: u64, whole: u64) -> f64 {
    if whole == 0 { 0.0 } else { 100.0 * part as f64 / whole as f64 }
}

impl Report {
    /// Adds what another pass has counted.
    pub fn merge(&mut self, pass: Report) {
        // An event that only fills a pair has been counted by the first pass.
        for (known, found) in [(&mut self.events, pass.events), (&mut self.overhead, pass.overhead)] {
            found.into_iter().for_each(|(event, count)| _ = known.entry(event).or_insert(count));
        }
        self.phases.extend(pass.phases);
        self.context_switches = self.context_switches.or(pass.context_switches);
        self.collections = self.collections.take().or(pass.collections);
        self.messages = self.messages.take().or(pass.messages);
        self.exits.extend(pass.exits);
        self.calls.extend(pass.calls);
        self.bif_calls.extend(pass.bif_calls);
        self.opcodes.extend(pass.opcodes);
        self.opcode_pairs.extend(pass.opcode_pairs);
        self.stacks.extend(pass.stacks);
    }

    /// `is_generated` tells by an instruction's address.
    pub fn take_observation(
        &mut self,
        seen: &Observation,
        wanted: &Wanted,
        is_generated: impl Fn(u64) -> bool,
    ) {
        let events = || Event::ALL.into_iter().filter(|event| wanted.has(event.name()));
        let counts = |count: &dyn Fn(usize) -> u64| {
            events().map(|it| (it.name().into(), count(it as usize))).collect()
        };
        // A call of any fun starts and ends in the emulator.
        let overhead = |event: usize| seen.empty[event].min(seen.phases[0][event]);
        let net = |phase: usize, event: usize| {
            seen.phases[phase][event] - if phase == 0 { overhead(event) } else { 0 }
        };
        self.overhead = counts(&overhead);
        self.events = counts(&|event| (0..PHASES.len()).map(|phase| net(phase, event)).sum());
        self.phases = (0..)
            .zip(PHASES)
            .map(|(phase, name)| (name.into(), counts(&|event| net(phase, event))))
            .collect();
        let mut generated = Costs::default();
        seen.costs.iter().filter(|it| is_generated(*it.0)).for_each(|it| generated += *it.1);
        self.generated_code =
            [("instructions".into(), generated.executions), ("cycles".into(), generated.cycles)].into();
        self.context_switches = Some(seen.turns);
    }

    /// A pass reports all that it can count.
    pub fn keep_only(&mut self, wanted: &Wanted) {
        if !wanted.has("phases") {
            (self.phases, self.generated_code) = Default::default();
        }
        self.context_switches.take_if(|_| !wanted.has("context_switches"));
        self.collections.take_if(|_| !wanted.has("collections"));
        self.messages.take_if(|_| !wanted.has("messages"));
        for (name, tallies) in [
            ("exits", &mut self.exits),
            ("calls", &mut self.calls),
            ("bif_calls", &mut self.bif_calls),
            ("opcodes", &mut self.opcodes),
            ("opcode_pairs", &mut self.opcode_pairs),
        ] {
            tallies.retain(|_| wanted.has(name));
        }
    }

    pub fn finish(&mut self) {
        (self.instructions, self.cycles) = (self.count("instructions").unwrap_or(0), self.count("cycles"));
        for tallies in
            [&mut self.exits, &mut self.calls, &mut self.bif_calls, &mut self.opcodes, &mut self.opcode_pairs]
        {
            tallies
                .sort_by_cached_key(|tally| (Reverse(tally.count), tally.name.clone(), tally.kind.clone()));
        }
        self.stacks.sort_by(|a, b| a.frames.cmp(&b.frames));
    }

    pub fn count(&self, event: &str) -> Option<u64> {
        self.events.get(event).copied()
    }

    /// The event by which shares are given.
    pub fn unit(&self) -> &'static str {
        if self.cycles.is_some() { "cycles" } else { "instructions" }
    }

    pub fn phase(&self, phase: &str, event: &str) -> u64 {
        self.phases.get(phase).and_then(|counts| counts.get(event)).copied().unwrap_or(0)
    }

    pub fn phase_total(&self, event: &str) -> u64 {
        PHASES.iter().map(|phase| self.phase(phase, event)).sum()
    }

    pub fn stalls(&self) -> impl Iterator<Item = (&str, u64)> {
        self.events
            .iter()
            .filter(|(event, _)| event.ends_with("_stalls"))
            .map(|(event, &count)| (&**event, count))
    }

    /// Where the counts come from, and how they were taken.
    pub fn provenance(&self) -> String {
        let source = if self.source == "model" { "Modelled UltraSPARC-I" } else { "Hardware counters" };
        let scope = match &*self.scope {
            "machine" => "the whole machine",
            "offspring" => "one process and its offspring",
            _ => "one process",
        };
        let runs = if self.runs == 1 { "1 run".into() } else { format!("{} runs", self.runs) };
        format!("{source}, {} engine, {scope}, {runs}", self.engine)
    }
}
