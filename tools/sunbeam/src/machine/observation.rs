//! What the plugin's model has seen of a measured call.

use std::collections::BTreeMap;

#[derive(Default)]
pub struct Observation {
    /// Every event, in the order of `Event::ALL`, for the call of an empty fun.
    pub empty: Vec<u64>,
    /// The same for each phase.
    pub phases: Vec<Vec<u64>>,
    pub turns: u64,
    /// By the address of each instruction.
    pub costs: BTreeMap<u64, Costs>,
}

#[derive(Clone, Copy, Default)]
pub struct Costs {
    pub executions: u64,
    pub cycles: u64,
    pub ic_misses: u64,
    pub dc_misses: u64,
    pub mispredictions: u64,
}

impl std::ops::AddAssign for Costs {
    fn add_assign(&mut self, other: Costs) {
        self.executions += other.executions;
        self.cycles += other.cycles;
        self.ic_misses += other.ic_misses;
        self.dc_misses += other.dc_misses;
        self.mispredictions += other.mispredictions;
    }
}

impl Observation {
    /// `None` if the report has none.
    pub fn parse(report: &str) -> Option<Observation> {
        let mut seen = Observation::default();
        for (word, numbers) in report.lines().filter_map(|line| line.split_once(' ')) {
            let numbers = numbers.split(' ').map(str::parse).collect::<Result<Vec<u64>, _>>().ok()?;
            match (word, &numbers[..]) {
                ("empty", _) => seen.empty = numbers,
                ("phase", [_, events @ ..]) => seen.phases.push(events.into()),
                ("turns", &[turns]) => seen.turns = turns,
                ("at", &[address, executions, cycles, ic_misses, dc_misses, mispredictions]) => {
                    seen.costs
                        .insert(address, Costs { executions, cycles, ic_misses, dc_misses, mispredictions });
                }
                _ => return None,
            }
        }
        (!seen.phases.is_empty()).then_some(seen)
    }
}
