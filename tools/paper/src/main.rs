//! The HiPE paper's figures, with Sunbeam and the peer beside its three systems, and one for each of the other papers.
//! See `docs/paper.md`.

mod chart;
mod others;
mod results;

use anyhow::{Result, bail};
use chart::{Bar, Figure, Panel};
use results::{Origin, PHASES, PROGRAMS, Run};
use std::path::PathBuf;

/// Each with HiPE's speed-up over JAM, which the paper gives only roughly.
const CALLS: [(&str, f64); 4] =
    [("call_tail_self", 12.0), ("call_tail_other", 8.0), ("call_body_self", 8.0), ("call_body_other", 8.0)];

fn main() -> Result<()> {
    let [bench, measurements, output] = &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..]
    else {
        bail!("usage: sunbeam-paper BENCH_DIR MEASUREMENT_DIR OUTPUT_DIR");
    };
    let runs = results::read(bench, measurements)?;
    for figure in
        figures(&runs).into_iter().chain([why_beam_is_faster(&runs)]).chain(others::figures(measurements)?)
    {
        figure.draw(output)?;
        println!("{figure}");
    }
    Ok(())
}

fn figures(runs: &[Run]) -> [Figure; 7] {
    let cycles = |benchmark: &str, system| {
        runs.iter().find(|run| run.benchmark == benchmark && run.system == system)?.get("cycles")
    };
    let whole = |file, title, length: &dyn Fn(&Run) -> Option<f64>| {
        let panels = PROGRAMS.map(|program| panel(runs, program, length, &[])).into();
        Figure { file, title, legend: &[], panels }
    };
    let over_beam = |run: &Run| {
        let beam = if run.origin == Origin::Published { "BEAM" } else { "peer" };
        Some(cycles(&run.benchmark, beam)? / run.get("cycles")?)
    };
    let over_jam = |run: &Run| Some(cycles(&run.benchmark, "jam")? / run.get("cycles")?);
    let calls = CALLS.map(|(program, length)| {
        let mut panel = panel(runs, program, &over_jam, &[]);
        panel.bars.insert(
            0,
            Bar { name: "HiPE, 1999".into(), origin: Origin::Published, length, parts: Vec::new() },
        );
        panel
    });
    let stalls = ["ic_miss_stalls", "mispredict_stalls", "load_use_stalls"];
    [
        whole(
            "speed-up.svg",
            "Speed-up in cycles: the paper's systems over BEAM, and Sunbeam over the peer",
            &over_beam,
        ),
        Figure {
            file: "calls.svg",
            title: "Speed-up in cycles by kind of call: HiPE over its JAM, and the rest over Sunbeam's",
            legend: &[],
            panels: calls.into(),
        },
        whole("instructions.svg", "Millions of instructions", &|run| run.get("instructions")),
        whole("cycles.svg", "Millions of cycles", &|run| run.get("cycles")),
        whole("cpi.svg", "Cycles per instruction", &|run| {
            Some(run.get("cycles")? / run.get("instructions")?)
        }),
        Figure {
            file: "stalls.svg",
            title: "Stalls, in percent of cycles: published for 1999, and otherwise modelled",
            legend: &["I-cache miss", "Misprediction", "Load use", "Other, or not itemised"],
            panels: PROGRAMS
                .map(|program| panel(runs, program, &|run| percent(run, "stalls"), &stalls))
                .into(),
        },
        Figure {
            file: "phases.svg",
            title: "Phases, in percent of cycles: published for 1999, and otherwise modelled",
            legend: &["Erlang code", "BIFs", "ETS", "GC", "Other"],
            panels: ["eddie", "scct"]
                .map(|program| panel(runs, program, &|run| run.get("code").and(Some(100.0)), &PHASES))
                .into(),
        },
    ]
}

/// The paper leaves that open. Only the two emulators' own work is counted, and not that of BIFs or the collector.
fn why_beam_is_faster(runs: &[Run]) -> Figure {
    let ratios = |title, quantity: &dyn Fn(&Run) -> Option<f64>| {
        let of = |program, engine| {
            quantity(runs.iter().find(|run| run.benchmark == program && run.system == engine)?)
        };
        let bar = |program: &str| {
            let length = of(program.to_owned(), "jam")? / of(program.to_owned(), "emulator")?;
            Some(Bar { name: program.into(), origin: Origin::Sunbeam, length, parts: Vec::new() })
        };
        Panel { title, bars: PROGRAMS.into_iter().filter_map(bar).collect() }
    };
    Figure {
        file: "jam-and-beam.svg",
        title: "Why BEAM is faster: JAM's counts ÷ those of Sunbeam's BEAM emulator",
        legend: &[],
        panels: vec![
            ratios("Opcodes", &|run| run.get("opcodes")),
            ratios("SPARC for each", &|run| Some(run.get("emulating")? / run.get("opcodes")?)),
            ratios("Loads and stores", &|run| run.get("accesses")),
            ratios("Mispredictions", &|run| run.get("mispredictions")),
        ],
    }
}

fn percent(run: &Run, quantity: &str) -> Option<f64> {
    Some(100.0 * run.get(quantity)? / run.get("cycles")?)
}

/// A bar for each run of the program that has a length. Its `parts` are in percent of cycles.
fn panel(runs: &[Run], program: &'static str, length: &dyn Fn(&Run) -> Option<f64>, parts: &[&str]) -> Panel {
    let bar = |run: &Run| {
        let year = if run.origin == Origin::Published { ", 1999" } else { "" };
        let parts = parts.iter().map(|part| percent(run, part)).collect();
        Some(Bar { name: format!("{}{year}", run.system), origin: run.origin, length: length(run)?, parts })
    };
    Panel {
        title: program,
        bars: runs.iter().filter(|run| run.benchmark == program).filter_map(bar).collect(),
    }
}
