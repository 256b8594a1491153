//! The published figures and the measured ones, in one shape.

use anyhow::{Context, Result};
use serde_json::Value;
use std::collections::HashMap;
use std::path::Path;

const ENGINES: [&str; 4] = ["jam", "emulator", "native", "adaptive"];
/// Together they are all the stalls that the counters see.
const STALLS: [&str; 5] =
    ["ic_miss_stalls", "mispredict_stalls", "load_use_stalls", "store_buffer_stalls", "fp_use_stalls"];
/// As the model counts them.
const STALLS_PER_MISPREDICTION: f64 = 2.0;
pub const PROGRAMS: [&str; 3] = ["length", "eddie", "scct"];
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

/// `report` is what `sunbeam perf` has given. It is of a run of its own, so of the phases only the shares are taken.
fn with_report(mut run: Run, report: &Value) -> Option<Run> {
    let (count, phases) = (|count: &Value| count.as_f64().map(|count| count / 1e6), &report["phases"]);
    let scale = run.millions["cycles"] / count(&report["cycles"])?;
    for (name, parts) in PHASES.into_iter().zip([&["emulator", "native"][..], &["bifs"], &["ets"], &["gc"]]) {
        let cycles = parts.iter().map(|&phase| count(&phases[phase]["cycles"])).sum::<Option<f64>>()?;
        run.millions.insert(name.into(), cycles * scale);
    }
    let emulating = |event: &str| count(&phases["emulator"][event]);
    let opcodes =
        report["opcodes"].as_array()?.iter().map(|opcode| count(&opcode["count"])).sum::<Option<f64>>()?;
    let counts = [
        ("opcodes", opcodes),
        ("emulating", emulating("instructions")?),
        ("accesses", emulating("dc_reads")? + emulating("dc_writes")?),
        ("mispredictions", emulating("mispredict_stalls")? / STALLS_PER_MISPREDICTION),
    ];
    run.millions.extend(counts.map(|(name, count)| (name.into(), count)));
    Some(run)
}

/// Each benchmark's cycles in the first of two tables ÷ those in the second.
pub fn ratios(measurements: &Path, names: [&str; 2]) -> Result<Vec<(String, f64)>> {
    let [above, below] = names.map(|name| table(&measurements.join(format!("{name}.tsv"))));
    let cycles = |row: &Row| numbers(row)["modelled_cycles"];
    Ok(above?
        .iter()
        .zip(&below?)
        .map(|(above, below)| (above["benchmark"].clone(), cycles(above) / cycles(below)))
        .collect())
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
        for row in table(&measurements.join(format!("{engine}.tsv")))? {
            let mut run = measured(&row, engine, Origin::Sunbeam);
            if PROGRAMS.contains(&&*run.benchmark) {
                let path = measurements.join(format!("{}.{engine}.json", run.benchmark));
                let read = || {
                    with_report(run, &serde_json::from_slice(&std::fs::read(&path)?)?)
                        .context("a count is missing")
                };
                run = read().with_context(|| path.display().to_string())?;
            }
            runs.push(run);
        }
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
