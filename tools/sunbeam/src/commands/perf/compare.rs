//! `sunbeam perf --compare`.

use super::report::{FORMAT, PHASES, Report};
use crate::status;
use anyhow::{Context, Result, ensure};
use indicatif::HumanCount;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// The other events explain a change, but a small count can double without mattering.
const JUDGED: [&str; 2] = ["instructions", "cycles"];

pub fn run(old: &Path, new: &Path, threshold: f64) -> Result<u8> {
    let [old, new] = [old, new].map(|file| read(file).with_context(|| file.display().to_string()));
    let (old, new, mut out) = (old?, new?, io::stdout());
    ensure!(
        old.source == new.source,
        "counts from the {} and the {} cannot be compared",
        old.source,
        new.source
    );
    let settings =
        |report: &Report| format!("{} ({}, {})", report.expression.trim(), report.engine, report.scope);
    writeln!(out, "old: {}\nnew: {}\nsource: {}\n", settings(&old), settings(&new), new.source)?;

    let others = old.events.keys().map(String::as_str).filter(|event| !JUDGED.contains(event));
    let events = JUDGED.into_iter().chain(others);
    let events = events.filter_map(|event| Some((event.to_owned(), old.count(event)?, new.count(event)?)));
    let phases =
        PHASES.into_iter().filter(|_| !old.phases.is_empty() && !new.phases.is_empty()).map(|phase| {
            (
                format!("{phase} instructions"),
                old.phase(phase, "instructions"),
                new.phase(phase, "instructions"),
            )
        });
    let mut worse = Vec::new();
    for (name, before, after) in events.chain(phases.filter(|&(_, before, after)| before > 0 || after > 0)) {
        let change =
            if before == after { 0.0 } else { 100.0 * (after as f64 - before as f64) / before as f64 };
        let [before, after] = [before, after].map(|count| HumanCount(count).to_string());
        writeln!(out, "{before:>16} {after:>16} {change:>+9.2}%  {name}")?;
        if JUDGED.contains(&&*name) && change > 0.0 && change >= threshold {
            worse.push(name);
        }
    }
    if worse.is_empty() {
        writeln!(out, "\nNeither instructions nor cycles rose by {threshold}%.")?;
        return Ok(0);
    }
    writeln!(out, "\nWorse: {} rose by {threshold}% or more.", worse.join(" and "))?;
    Ok(status::REGRESSED)
}

fn read(file: &Path) -> Result<Report> {
    const FOREIGN: &str = "not a report of `sunbeam perf --json`";
    let json: serde_json::Value =
        serde_json::from_str(fs::read_to_string(file)?.trim_start_matches('\u{feff}')).context(FOREIGN)?;
    let format = json["format"].as_u64().context(FOREIGN)?;
    ensure!(format == u64::from(FORMAT), "its format is {format}, and this command reads {FORMAT}");
    ensure!(json["instructions"].is_u64(), FOREIGN);
    let mut report: Report = serde_json::from_value(json).context(FOREIGN)?;
    report.events.insert("instructions".into(), report.instructions);
    report.events.extend(report.cycles.map(|cycles| ("cycles".into(), cycles)));
    Ok(report)
}
