//! The report as rows of figures, for the terminal and for the page.

use super::report::{CACHES, Histogram, PHASES, Report, Tally, percent};
use indicatif::HumanCount;
use std::fmt::Write;

const TALLIES_SHOWN: usize = 12;

pub struct Section {
    pub title: &'static str,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub count: u64,
    pub name: String,
    pub remark: String,
}

fn row(count: u64, name: impl Into<String>, remark: String) -> Row {
    Row { count, name: name.into(), remark }
}

pub fn render(report: &Report) -> String {
    let mut text = format!("{}\n{}\n", report.expression.trim(), report.provenance());
    for Section { title, rows } in sections(report) {
        _ = writeln!(text, "\n{title}");
        let width = rows.iter().map(|row| row.name.chars().count()).fold(22, usize::max);
        for Row { count, name, remark } in rows {
            let line = format!("{:>16}  {name:width$}  {remark}", HumanCount(count).to_string());
            _ = writeln!(text, "{}", line.trim_end());
        }
    }
    format!("{text}\n{}\n", notes(report).join("\n"))
}

pub fn sections(report: &Report) -> impl Iterator<Item = Section> {
    let cycles = report.cycles.unwrap_or(0);
    let stalls = report
        .stalls()
        .map(|(event, count)| row(count, event, format!("{:5.1}% of cycles", percent(count, cycles))));
    [
        ("Totals", totals(report)),
        ("Stalls", stalls.collect()),
        ("Caches", caches(report)),
        (if report.cycles.is_some() { "Cycles by phase" } else { "Instructions by phase" }, phases(report)),
        ("Runtime", runtime(report)),
        ("Exits from native code", tallies(&report.exits)),
        ("Calls", tallies(&report.calls)),
        ("BIF calls", tallies(&report.bif_calls)),
        ("Opcodes", tallies(&report.opcodes)),
        ("Opcode pairs", tallies(&report.opcode_pairs)),
    ]
    .into_iter()
    .filter(|(_, rows)| !rows.is_empty())
    .map(|(title, rows)| Section { title, rows })
}

fn cycles_per_instruction(cycles: u64, instructions: u64) -> String {
    format!("{:5.2} CPI", cycles as f64 / instructions.max(1) as f64)
}

fn totals(report: &Report) -> Vec<Row> {
    let cycles = report
        .cycles
        .map(|cycles| row(cycles, "cycles", cycles_per_instruction(cycles, report.instructions)));
    [row(report.instructions, "instructions", String::new())].into_iter().chain(cycles).collect()
}

/// Hits are shown as a rate of misses, where the accesses were counted too.
fn caches(report: &Report) -> Vec<Row> {
    let is_folded =
        |event: &str| CACHES.iter().any(|&(all, hits)| hits == event && report.count(all).is_some());
    let events = report.events.iter().filter(|(event, _)| {
        !matches!(event.as_str(), "cycles" | "instructions")
            && !event.ends_with("_stalls")
            && !is_folded(event)
    });
    let rows = events.map(|(event, &count)| {
        let hits = CACHES.iter().find(|(all, _)| all == event).and_then(|(_, hits)| report.count(hits));
        let misses = hits.map(|hits| format!("{:5.1}% miss", percent(count.saturating_sub(hits), count)));
        row(count, event, misses.unwrap_or_default())
    });
    rows.collect()
}

fn phases(report: &Report) -> Vec<Row> {
    let (unit, total) = (report.unit(), report.phase_total(report.unit()));
    let used = PHASES.into_iter().filter(|phase| report.phase(phase, unit) > 0);
    let of_phase = |phase| (phase, report.phase(phase, unit), report.phase(phase, "instructions"));
    let parts = used.map(of_phase).flat_map(|whole @ (phase, count, instructions)| {
        let generated = report.generated_code.get(unit).zip(report.generated_code.get("instructions"));
        let split = generated.filter(|_| phase == "native").map(|(&own, &own_instructions)| {
            let helpers =
                ("  its helpers", count.saturating_sub(own), instructions.saturating_sub(own_instructions));
            [("  generated code", own, own_instructions), helpers]
        });
        [whole].into_iter().chain(split.into_iter().flatten())
    });
    let rows = parts.map(|(phase, count, instructions)| {
        let mut remark = format!("{:5.1}%", percent(count, total));
        if report.cycles.is_some() {
            let pace = cycles_per_instruction(count, instructions);
            _ = write!(remark, " {pace} {:>14} instructions", HumanCount(instructions).to_string());
        }
        row(count, phase, remark)
    });
    rows.collect()
}

fn runtime(report: &Report) -> Vec<Row> {
    let largest = |histogram: &Histogram| format!("at most {} at a time", HumanCount(histogram.largest));
    let mut rows =
        Vec::from_iter(report.context_switches.map(|count| row(count, "context switches", String::new())));
    if let Some(collections) = &report.collections {
        let (copied, major) = (&collections.words_copied, HumanCount(collections.major));
        rows.push(row(copied.count, "collections", format!("{major} major")));
        rows.push(row(copied.total, "words copied", largest(copied)));
        let pauses = collections.pauses.get(report.unit());
        rows.extend(
            pauses.map(|pauses| row(pauses.total, format!("{} paused", report.unit()), largest(pauses))),
        );
    }
    if let Some(messages) = &report.messages {
        rows.push(row(messages.count, "messages", String::new()));
        rows.push(row(messages.total, "words sent", largest(messages)));
    }
    rows
}

fn tallies(tallies: &[Tally]) -> Vec<Row> {
    let total = tallies.iter().map(|tally| tally.count).sum();
    let (shown, others) = tallies.split_at(tallies.len().min(TALLIES_SHOWN));
    let share = |count, kind: &str| format!("{:5.1}%  {kind}", percent(count, total));
    let rest = others.iter().map(|tally| tally.count).sum();
    let rows =
        shown.iter().map(|it| row(it.count, &it.name, share(it.count, it.kind.as_deref().unwrap_or(""))));
    rows.chain((rest > 0).then(|| row(rest, format!("({} others)", others.len()), share(rest, "")))).collect()
}

pub fn notes(report: &Report) -> Vec<String> {
    let of_both = |text: &dyn Fn(&str) -> String| {
        let counted = ["instructions", "cycles"].into_iter().filter(|event| report.count(event).is_some());
        Vec::from_iter(counted.map(text)).join(" and ")
    };
    let overhead = of_both(&|event| format!("{} {event}", HumanCount(report.overhead[event])));
    let mut notes = vec![format!("Measuring took {overhead}, which are subtracted.")];
    if !report.phases.is_empty() && report.generated_code.is_empty() {
        let sums = of_both(&|event| {
            format!("{:.1}% of the {event}", percent(report.phase_total(event), report.events[event]))
        });
        notes.push(format!("The phases come from a run of their own, and add up to {sums}."));
    }
    let (loaded, compiled) = (report.modules_loaded, report.functions_compiled);
    if loaded > 0 || compiled > 0 {
        notes.push(format!(
            "Modules loaded meanwhile: {loaded}. Functions compiled: {compiled}. --warm-up auto leaves that out."
        ));
    }
    notes
}
