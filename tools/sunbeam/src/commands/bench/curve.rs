//! A program's cost over its first runs, with nothing frozen or subtracted, beside the peer's.

use std::collections::HashMap;

use indicatif::HumanCount;

use super::table::geometric_mean;

pub const RUNS: usize = 45;
const EARLY_RUNS: usize = 10;
const WARM_RUNS: usize = 5;

const COLUMNS: [&str; 3] = ["first_run", "first_ten_runs", "warm_run"];
const CYCLE_COLUMNS: [&str; 3] = ["first_run_cycles", "first_ten_runs_cycles", "warm_run_cycles"];
const UNITS: [&str; 2] = ["instructions", "modelled cycles"];

/// The cost of the first run, of the first ten together, and of a warm one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stages(pub [u64; 3]);

impl Stages {
    pub fn of(runs: &[u64; RUNS]) -> Stages {
        let warm = runs[RUNS - WARM_RUNS..].iter().sum::<u64>() / WARM_RUNS as u64;
        Stages([runs[0], runs[..EARLY_RUNS].iter().sum(), warm])
    }
}

/// A row of `real/peer.tsv`, or ours for the same program.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    pub rounds: u64,
    pub checksum: String,
    pub instructions: Stages,
    pub cycles: Option<Stages>,
}

/// Peer ÷ Sunbeam at each stage, in each of [`UNITS`] that both have.
pub type Ratios = [Option<[f64; 3]>; 2];

impl Curve {
    fn costs(&self) -> [Option<Stages>; 2] {
        [Some(self.instructions), self.cycles]
    }

    pub fn ratios(&self, peer: Option<&Curve>) -> Ratios {
        [0, 1].map(|unit| {
            let (Stages(ours), Stages(theirs)) = (self.costs()[unit]?, peer?.costs()[unit]?);
            Some([0, 1, 2].map(|stage| theirs[stage] as f64 / ours[stage].max(1) as f64))
        })
    }

    pub fn tsv_row(&self, name: &str) -> String {
        let counts = self.costs().into_iter().flatten().flat_map(|stages| stages.0);
        let counts = String::from_iter(counts.map(|count| format!("\t{count}")));
        format!("{name}\t{}\t{}{counts}", self.rounds, self.checksum)
    }

    /// A line for instructions, and one for cycles if there are any.
    pub fn rows(&self, name: &str, ratios: Ratios) -> String {
        let titles = [name, "  modelled cycles"];
        let line = |unit: usize| {
            let counts = self.costs()[unit]?.0.map(|count| HumanCount(count).to_string());
            let ratio = |stage: usize| ratios[unit].map_or("-".into(), |all| format!("{:.2}", all[stage]));
            Some(columns(titles[unit], counts, [0, 1, 2].map(ratio)))
        };
        Vec::from_iter((0..UNITS.len()).filter_map(line)).join("\n")
    }
}

pub fn tsv_heading(is_modelled: bool) -> String {
    let cycles = if is_modelled { &CYCLE_COLUMNS[..] } else { &[] };
    [&["program", "rounds", "checksum"][..], &COLUMNS, cycles].concat().join("\t")
}

pub fn heading() -> String {
    columns(
        "program",
        ["first run", "first ten", "warm run"].map(String::from),
        ["ratio"; 3].map(String::from),
    )
}

fn columns(name: &str, counts: [String; 3], ratios: [String; 3]) -> String {
    let cells = counts.iter().zip(ratios).map(|(count, ratio)| format!("{count:>16}{ratio:>8}"));
    format!("{name:<18}{}", String::from_iter(cells))
}

/// A line for each unit that has ratios.
pub fn summaries(ratios: &[Ratios]) -> String {
    let line = |(unit, name): (usize, &str)| {
        let rows = Vec::from_iter(ratios.iter().filter_map(|both| both[unit]));
        let [first, early, warm] =
            [0, 1, 2].map(|stage| geometric_mean(&Vec::from_iter(rows.iter().map(|row| row[stage]))));
        (!rows.is_empty()).then(|| {
            format!(
                "{name}, peer ÷ Sunbeam over {}: first run {first:.2}, first ten {early:.2}, warm {warm:.2}",
                rows.len()
            )
        })
    };
    Vec::from_iter(UNITS.into_iter().enumerate().filter_map(line)).join("\n")
}

pub fn row(heading: &str, line: &str) -> Option<(String, Curve)> {
    let fields: HashMap<_, _> = heading.split('\t').zip(line.split('\t')).collect();
    let number = |name| fields.get(name)?.parse().ok();
    let stages = |[first, early, warm]: [_; 3]| Some(Stages([number(first)?, number(early)?, number(warm)?]));
    let curve = Curve {
        rounds: number("rounds")?,
        checksum: fields.get("checksum")?.to_string(),
        instructions: stages(COLUMNS)?,
        cycles: stages(CYCLE_COLUMNS),
    };
    Some((line.split('\t').next()?.into(), curve))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stages_are_the_first_run_the_first_ten_and_the_mean_of_the_last_five() {
        assert_eq!(Stages::of(&std::array::from_fn(|run| run as u64 + 1)), Stages([1, 55, 43]));
    }

    #[test]
    fn a_printed_row_reads_back_and_gives_ratios() {
        let ours = Curve {
            rounds: 3,
            checksum: "{1,2}".into(),
            instructions: Stages([10, 20, 5]),
            cycles: Some(Stages([11, 21, 6])),
        };
        assert_eq!(row(&tsv_heading(true), &ours.tsv_row("mine")), Some(("mine".into(), ours.clone())));
        let peer = Curve { instructions: Stages([20, 60, 20]), cycles: None, ..ours.clone() };
        assert_eq!(
            summaries(&[ours.ratios(Some(&peer)), ours.ratios(None)]),
            "instructions, peer ÷ Sunbeam over 1: first run 2.00, first ten 3.00, warm 4.00"
        );
    }
}
