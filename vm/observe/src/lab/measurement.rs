//! One run of a measurement: whom it covers, and what it has found.

use alloc::boxed::Box;
use alloc::vec::Vec;

use sunbeam_platform::counters::Pair;
use sunbeam_term::build::{Build, List, Map};
use sunbeam_term::{Fault, Heap, HeapUse, Result, Term, TryVec, WordMap};

use super::calibration::Costs;
use super::exits::Exits;
use super::histogram::Histogram;
use super::opcodes::Opcodes;
use super::stacks::Stacks;
use super::tally::{Counts, Phase, Tally, whole};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Process,
    Offspring,
    Machine,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Its fun has not been entered yet.
    Ready,
    Counting,
    /// Its fun has returned.
    Finished,
}

pub struct Measurement {
    pub id: usize,
    /// It ends with this process.
    pub owner: Term,
    pub scope: Scope,
    /// The live processes that it covers, unless that is all of them.
    pub members: WordMap<Term, ()>,
    pub stage: Stage,
    /// It is of a fun, rather than of a running process.
    pub is_of_call: bool,
    /// Counting opcodes slows everything down, so such a run has no events.
    pub pair: Option<Pair>,
    pub costs: Costs,
    pub is_quiet: bool,
    pub wants_phases: bool,
    pub tally: Tally,
    pub switches: Option<u64>,
    pub collections: Option<Box<Collections>>,
    pub exits: Option<Exits>,
    pub stacks: Option<Box<Stacks>>,
    pub opcodes: Option<Box<Opcodes>>,
    /// Something went unrecorded for want of memory.
    pub is_incomplete: bool,
}

#[derive(Default)]
pub struct Collections {
    major: u64,
    words_copied: Histogram,
    /// The lengths of collections, by each of the two counters.
    pauses: [Histogram; 2],
}

impl Measurement {
    /// `Term::NONE` stands for the work that is no process's.
    pub fn includes(&self, pid: Term) -> bool {
        self.stage != Stage::Finished && (self.scope == Scope::Machine || self.members.contains_key(&pid))
    }

    pub fn covers(&self, pid: Term) -> bool {
        self.stage == Stage::Counting && self.includes(pid)
    }

    pub fn needs_patches(&self) -> bool {
        self.wants_phases || self.stacks.is_some()
    }

    pub fn follows_collections(&self) -> bool {
        self.needs_patches() || self.collections.is_some()
    }

    /// The whole machine's totals need no probe but at their ends, and so are quite undisturbed.
    pub fn follows_turns(&self) -> bool {
        self.scope != Scope::Machine || self.is_quiet || self.needs_patches() || self.switches.is_some()
    }

    pub fn note(&mut self, recorded: Result<()>) {
        self.is_incomplete |= recorded.is_err();
    }

    pub fn adopt(&mut self, pid: Term) {
        let reserved = self.members.try_reserve(1).map_err(|_| Fault::OutOfMemory);
        self.note(reserved);
        _ = reserved.map(|()| self.members.insert(pid, ()));
    }
}

impl Collections {
    pub fn add(&mut self, before: HeapUse, after: HeapUse, pause: Counts) {
        let is_minor = after.minor_collections > before.minor_collections;
        self.major += u64::from(!is_minor);
        self.words_copied.add((after.old_used - if is_minor { before.old_used } else { 0 }) as i64);
        self.pauses.iter_mut().zip(pause).for_each(|(pauses, length)| pauses.add(whole(length)));
    }
}

impl Build for &Collections {
    fn build(self, heap: &mut Heap) -> Result {
        (self.major, &self.words_copied, self.pauses.each_ref()).build(heap)
    }
}

impl Build for &Measurement {
    fn build(self, heap: &mut Heap) -> Result {
        if self.is_incomplete {
            return Err(Fault::SystemLimit);
        }
        let phases = Phase::NAMES.into_iter().zip(self.tally.phases.map(|counts| counts.map(whole)));
        let mut found = Vec::from([
            ("phases", List(phases).build(heap)?),
            ("overhead", self.tally.overhead.map(whole).build(heap)?),
        ]);
        if let Some(switches) = self.switches {
            found.try_push(("context_switches", switches.build(heap)?))?;
        }
        if let Some(collections) = &self.collections {
            found.try_push(("collections", collections.build(heap)?))?;
        }
        if let Some(exits) = &self.exits {
            found.try_push(("exits", exits.build(heap)?))?;
        }
        if let Some(stacks) = &self.stacks {
            found.try_push(("stacks", stacks.to_term(heap, &self.tally)?))?;
        }
        if let Some(opcodes) = &self.opcodes {
            found.try_extend(opcodes.to_terms(heap)?)?;
        }
        Map(&found).build(heap)
    }
}
