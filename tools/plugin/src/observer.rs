//! Follows a measured call from outside, by the kernel's [marks](sunbeam_platform::marks). It splits every event by
//! phase and the costs by instruction, and keeps the kernel's probes from the model.

use crate::qemu::Instruction;
use std::collections::HashMap;
use std::fmt::Write;
use sunbeam_model::{Costs, Counts, Model, Operation};
use sunbeam_platform::counters::Event;
use sunbeam_platform::marks::Mark;

const PHASES: usize = Mark::Idle as usize + 1;
/// No two calls that are under way are likely to lie a multiple of this many instructions apart.
const RETURN_ADDRESSES: usize = 1 << 20;
/// Costs are kept in pages of this many instructions.
const PAGE: u64 = 2048;

/// From lines of an address and a mark's number.
pub struct Marks(HashMap<u64, Vec<Mark>>);

#[derive(Clone, Copy)]
pub enum Step {
    Mark(Mark),
    Call,
}

impl Marks {
    pub fn parse(text: &str) -> Option<Marks> {
        let mut marks = HashMap::<u64, Vec<Mark>>::new();
        for line in text.lines() {
            let (address, kind) = line.split_once(' ')?;
            marks
                .entry(address.parse().ok()?)
                .or_default()
                .push(*Mark::ALL.get(kind.parse::<usize>().ok()?)?);
        }
        Some(Marks(marks))
    }

    /// What happens before each instruction of a block.
    pub fn steps(&self, instructions: &[Instruction]) -> Box<[(usize, Step)]> {
        let steps = instructions.iter().enumerate().flat_map(|(index, &instruction)| {
            let marks =
                self.0.get(&instruction.address()).into_iter().flatten().map(|&mark| Step::Mark(mark));
            let call = is_returning_call(instruction.word(), instruction.neighbour(1)).then_some(Step::Call);
            marks.chain(call).map(move |step| (index, step))
        });
        steps.collect()
    }
}

/// A tail call takes its link back in its delay slot.
fn is_returning_call(word: u32, slot: Option<u32>) -> bool {
    const LINK: u32 = 15;
    const JUMP: u32 = 0x38;
    const RESTORE: u32 = 0x3d;
    let fields = |word: u32| (word >> 30, word >> 19 & 0x3f, word >> 25 & 31);
    matches!(fields(word), (1, ..) | (2, JUMP, LINK))
        && !matches!(slot.map(fields), Some((2, RESTORE, _) | (2, _, LINK)))
}

/// What one call has come to.
#[derive(Clone)]
struct Window {
    phases: [Counts; PHASES],
    turns: u64,
    /// By the page: each instruction's executions and costs.
    pages: HashMap<u64, Vec<(u64, Costs)>>,
}

pub struct Observer {
    phase: Mark,
    interrupted: Option<Mark>,
    is_in_probe: bool,
    /// The address that each call returns to, and its caller's phase.
    returns: Vec<Option<(u64, Mark)>>,
    open: Option<Window>,
    /// The model's totals when the phase began.
    began: Counts,
    /// The call before the last is of an empty fun.
    closed: [Option<Window>; 2],
}

impl Observer {
    pub fn new() -> Self {
        Observer {
            phase: Mark::Emulator,
            interrupted: None,
            is_in_probe: false,
            returns: vec![None; RETURN_ADDRESSES],
            open: None,
            began: Counts::ZERO,
            closed: [None, None],
        }
    }

    fn returning_to(&mut self, address: u64) -> &mut Option<(u64, Mark)> {
        &mut self.returns[(address / 4) as usize % RETURN_ADDRESSES]
    }

    fn follows_calls(&self) -> bool {
        self.open.is_some() && self.interrupted.is_none() && !self.is_in_probe
    }

    /// A block starts.
    #[inline]
    pub fn arrive(&mut self, model: &Model, address: u64) {
        if self.follows_calls()
            && let Some((_, phase)) = self.returning_to(address).take_if(|it| it.0 == address)
        {
            self.switch(model, phase);
        }
    }

    fn switch(&mut self, model: &Model, phase: Mark) {
        if phase != self.phase {
            self.settle(model);
            self.phase = phase;
        }
    }

    fn settle(&mut self, model: &Model) {
        if let Some(window) = &mut self.open {
            let (now, sum) = (model.counts(), &mut window.phases[self.phase as usize]);
            *sum = Counts::from_fn(|event| sum[event] + now[event] - self.began[event]);
            self.began = now;
        }
    }

    pub fn step(&mut self, model: &Model, address: u64, step: Step) {
        match step {
            Step::Call if self.follows_calls() => {
                *self.returning_to(address + 8) = Some((address + 8, self.phase))
            }
            Step::Call => {}
            Step::Mark(mark @ (Mark::ProbeStart | Mark::ProbeEnd)) => {
                self.is_in_probe = mark == Mark::ProbeStart
            }
            Step::Mark(_) if self.is_in_probe => {}
            Step::Mark(Mark::Entry) => {
                self.returns.fill(None);
                self.open = Some(Window { phases: [Counts::ZERO; _], turns: 0, pages: HashMap::new() });
                (self.phase, self.began) = (Mark::Emulator, model.counts());
            }
            Step::Mark(Mark::Return) => {
                self.settle(model);
                self.closed = [self.closed[1].take(), self.open.take()];
            }
            Step::Mark(Mark::Turn) => {
                self.open.iter_mut().for_each(|window| window.turns += 1);
                self.switch(model, Mark::Emulator);
            }
            Step::Mark(Mark::Interrupts) => {
                self.interrupted.get_or_insert(self.phase);
                self.switch(model, Mark::Interrupts);
            }
            Step::Mark(Mark::InterruptEnd) => {
                self.interrupted.take().into_iter().for_each(|phase| self.switch(model, phase))
            }
            // One BIF may use another, as match specifications do.
            Step::Mark(Mark::Bifs | Mark::Ets) if !matches!(self.phase, Mark::Emulator | Mark::Native) => {}
            Step::Mark(phase) => self.switch(model, phase),
        }
    }

    /// Has the model run instructions that no step comes between.
    #[inline]
    pub fn execute(&mut self, model: &mut Model, start: u64, operations: &[Operation], addresses: &[u64]) {
        let window = match &mut self.open {
            _ if self.is_in_probe || operations.is_empty() => return,
            Some(window) if self.phase != Mark::Idle => window,
            _ => return model.execute(start, operations, addresses),
        };
        fn page_of(pages: &mut HashMap<u64, Vec<(u64, Costs)>>, address: u64) -> &mut [(u64, Costs)] {
            pages.entry(address / 4 / PAGE).or_insert_with(|| vec![Default::default(); PAGE as usize])
        }
        let place = |address: u64| (address / 4 % PAGE) as usize;
        let add = |sum: &mut Costs, now: Costs, before: Costs| {
            (0..now.len()).for_each(|it| sum[it] += now[it] - before[it])
        };
        // A block lies in one page, but the transfer that led to it may not.
        let (page, mut before, mut transfer) = (page_of(&mut window.pages, start), model.costs(), None);
        model.execute_each(start, operations, addresses, |address, now| {
            if transfer.is_none() {
                transfer = Some((address, now, before));
            } else {
                page[place(address)].0 += 1;
                add(&mut page[place(address)].1, now, before);
            }
            before = now;
        });
        if let Some((address, now, before)) = transfer.filter(|it| it.1 != it.2) {
            add(&mut page_of(&mut window.pages, address)[place(address)].1, now, before);
        }
    }

    /// Lines of a word and numbers: `empty` with each event, `phase` with a mark's number and each event, `turns`, and
    /// `at` with an address, its executions and its costs.
    pub fn report(&self) -> String {
        let ([Some(empty), Some(window)], mut text) = (&self.closed, String::new()) else {
            return String::new();
        };
        let events =
            |counts: &Counts| String::from_iter(Event::ALL.map(|event| format!(" {}", counts[event])));
        _ = writeln!(text, "empty{}\nturns {}", events(&empty.phases[Mark::Emulator as usize]), window.turns);
        for (phase, counts) in window.phases[..Mark::Idle as usize].iter().enumerate() {
            _ = writeln!(text, "phase {phase}{}", events(counts));
        }
        for (page, instructions) in &window.pages {
            for (index, (executions, costs)) in
                (page * PAGE..).zip(instructions).filter(|it| *it.1 != Default::default())
            {
                _ = writeln!(
                    text,
                    "at {} {executions}{}",
                    4 * index,
                    String::from_iter(costs.map(|it| format!(" {it}")))
                );
            }
        }
        text
    }
}
