//! The published figures and the measured ones, in one shape.

use anyhow::{Context, Result};
use std::collections::HashMap;
use std::path::Path;

const ENGINES: [&str; 3] = ["emulator", "native", "adaptive"];
/// Together they are all the stalls that the counters see.
const STALLS: [&str; 5] =
    ["ic_miss_stalls", "mispredict_stalls", "load_use_stalls", "store_buffer_stalls", "fp_use_stalls"];
pub const PHASES: [&str; 4] = ["code", "bifs", "ets", "gc"];

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Published,
    Peer,
    Sunbeam,
}

/// One benchmark on one system.
pub struct Run {
    pub benchmark: String,
    pub system: String,
    pub origin: Origin,
    /// For as many rounds as the paper ran. A phase is counted in cycles.
    millions: HashMap<String, f64>,
}

impl Run {
    pub fn get(&self, quantity: &str) -> Option<f64> {
        self.millions.get(quantity).copied()
    }
}

type Row = HashMap<String, String>;

fn table(path: &Path) -> Result<Vec<Row>> {
    let rows = || -> Result<Vec<Row>> {
        let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').flexible(true).from_path(path)?;
        let heading = reader.headers()?.clone();
        let named =
            |row: csv::StringRecord| heading.iter().zip(&row).map(|(a, b)| (a.into(), b.into())).collect();
        reader.records().map(|row| Ok(named(row?))).collect()
    };
    rows().with_context(|| path.display().to_string())
}

fn numbers(row: &Row) -> HashMap<String, f64> {
    row.iter().filter_map(|(column, field)| Some((column.clone(), field.parse().ok()?))).collect()
}

fn rounds_in_the_paper(benchmark: &str) -> f64 {
    match benchmark {
        "length" => 10.0,
        "scct" => 100.0,
        _ => 1.0,
    }
}

/// From a row shaped like `bench/peer.tsv`.
fn measured(row: &Row, system: &str, origin: Origin) -> Run {
    let benchmark = row["benchmark"].clone();
    let scale = rounds_in_the_paper(&benchmark) / 1e6;
    let quantity =
        |column: &str| column.trim_start_matches("modelled_").trim_end_matches("_per_round").into();
    let mut millions: HashMap<String, f64> =
        numbers(row).iter().map(|(column, count)| (quantity(column), count * scale)).collect();
    millions.insert("stalls".into(), STALLS.iter().filter_map(|&stall| millions.get(stall)).sum());
    Run { benchmark, system: system.into(), origin, millions }
}

/// Phases come from a run of their own, so only their shares are taken.
fn with_phases(mut run: Run, phases: &[Row]) -> Run {
    if let Some(counts) = phases.iter().find(|row| row["benchmark"] == run.benchmark).map(numbers) {
        let scale = run.millions["cycles"] / counts["cycles"];
        run.millions.extend(PHASES.map(|phase| (phase.into(), counts[phase] * scale)));
    }
    run
}

/// `measurements` is the folder that `make paper` has filled.
pub fn read(bench: &Path, measurements: &Path) -> Result<Vec<Run>> {
    let mut runs = Vec::new();
    for row in table(&bench.join("paper/published.tsv"))? {
        let (benchmark, system) = (row["benchmark"].clone(), row["system"].clone());
        runs.push(Run { benchmark, system, origin: Origin::Published, millions: numbers(&row) });
    }
    runs.extend(table(&bench.join("peer.tsv"))?.iter().map(|row| measured(row, "peer", Origin::Peer)));
    for engine in ENGINES {
        let phases = table(&measurements.join(format!("{engine}.phases")))?;
        let rows = table(&measurements.join(format!("{engine}.tsv")))?;
        runs.extend(rows.iter().map(|row| with_phases(measured(row, engine, Origin::Sunbeam), &phases)));
    }
    Ok(runs)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The paper's BEAM took 14.07 M cycles for 200,000 elements of 47 instructions.
    #[test]
    fn the_modelled_peer_runs_length_within_a_quarter_of_the_real_beam() {
        let peer = table(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../bench/peer.tsv")).unwrap();
        let length =
            measured(peer.iter().find(|row| row["benchmark"] == "length").unwrap(), "peer", Origin::Peer);
        let cycles_per_instruction = length.millions["cycles"] / length.millions["instructions"];
        assert!((cycles_per_instruction / 1.5 - 1.0).abs() < 0.25, "{cycles_per_instruction}");
    }
}
