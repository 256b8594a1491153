//! Measuring one benchmark, in a machine of its own.

use super::modelled::Modelled;
use super::peer::Figure;
use crate::machine::{Machine, Measure, Streams};
use crate::options::Bench;
use crate::payload::{self, Job};
use crate::profile::{Report, Symbol};
use crate::program::Program;
use anyhow::{Context, Result, ensure};

pub struct Measurement {
    /// For boot, which has one round and no checksum, only the counts mean anything.
    pub figure: Figure,
    pub compiling: u64,
    pub report: Report,
    pub native_code: Vec<Symbol>,
}

pub fn measure_boot(machine: &Machine, options: &Bench) -> Result<Measurement> {
    let (_, report, readings) =
        evaluate(machine, &Program::default(), "halt()", options, Measure::ProfileAll)?;
    let modelled = Modelled::last_readings(&readings).map(|[at_exit]| at_exit);
    let figure =
        Figure { rounds: 1, checksum: String::new(), instructions_per_round: report.instructions, modelled };
    Ok(Measurement { figure, compiling: 0, report, native_code: Vec::new() })
}

pub fn measure(machine: &Machine, program: &Program, name: &str, options: &Bench) -> Result<Measurement> {
    let mut expression =
        format!("sunbeam_bench:measure(list_to_atom({:?}))", Vec::from_iter(name.chars().map(u32::from)));
    if options.profile.is_some() {
        expression += ", sunbeam_bench:print_native_code()";
    }
    let (output, report, readings) = evaluate(machine, program, &expression, options, Measure::ProfileLast)?;
    let (figure, compiling) =
        tagged(&output, "measured\t").find_map(|fields| figure(&fields, &readings)).context("no result")?;
    let native_code = tagged(&output, "native\t").filter_map(|fields| symbol(&fields)).collect();
    Ok(Measurement { figure, compiling, report, native_code })
}

fn evaluate(
    machine: &Machine,
    program: &Program,
    expression: &str,
    options: &Bench,
    profile: Measure,
) -> Result<(String, Report, String)> {
    let payload = payload::build(machine.installation, program, Job::Eval(expression), &options.common)?;
    let measure = if options.profile.is_some() { profile } else { Measure::Count };
    let mut output = Vec::new();
    let outcome = machine.boot(
        &payload,
        &options.common,
        measure,
        Streams::new(&mut output, &mut std::io::stderr()),
    )?;
    let output = String::from_utf8_lossy(&output).into_owned();
    ensure!(outcome.status == 0, "the guest exited with status {}\n{}", outcome.status, output.trim());
    Ok((output, outcome.report.context("the plugin wrote no report")?, outcome.readings))
}

/// The fields of the lines that `sunbeam_bench` printed with this tag.
fn tagged<'a>(output: &'a str, tag: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    output.lines().filter_map(move |line| Some(line.strip_prefix(tag)?.split('\t').collect()))
}

/// The last readings before the exit are from the start and the end of `run(N)`, and then of `run(2N)`.
fn figure(fields: &[&str], readings: &str) -> Option<(Figure, u64)> {
    let &[rounds, checksum, single, double, compiling] = fields else { return None };
    let rounds: u64 = rounds.parse().ok().filter(|&rounds| rounds > 0)?;
    let per_round = |single: u64, double: u64| (double.saturating_sub(single) + rounds / 2) / rounds;
    let instructions_per_round = per_round(single.parse().ok()?, double.parse().ok()?);
    let modelled = Modelled::last_readings(readings).map(|[a, b, c, d, _]| {
        Modelled(std::array::from_fn(|event| per_round(b.0[event] - a.0[event], d.0[event] - c.0[event])))
    });
    Some((
        Figure { rounds, checksum: checksum.into(), instructions_per_round, modelled },
        compiling.parse().ok()?,
    ))
}

fn symbol(fields: &[&str]) -> Option<Symbol> {
    let &[address, bytes, name] = fields else { return None };
    Some(Symbol { address: address.parse().ok()?, bytes: Some(bytes.parse().ok()?), name: name.into() })
}

#[cfg(test)]
mod tests {
    use super::super::modelled::EVENTS;
    use super::*;

    #[test]
    fn the_fixed_cost_of_a_run_is_subtracted() {
        let fields = tagged("noise\nmeasured\t10\t{1,2}\t1500\t2506\t77\n", "measured\t").next().unwrap();
        let expected =
            Figure { rounds: 10, checksum: "{1,2}".into(), instructions_per_round: 101, modelled: None };
        assert_eq!(figure(&fields, ""), Some((expected, 77)));
        let totals =
            [7, 1000, 3000, 3100, 6600, 9999].map(|total| vec![total.to_string(); EVENTS.len()].join("\t"));
        let readings = format!("{}\n{}\n", EVENTS.join("\t"), totals.join("\n"));
        assert_eq!(figure(&fields, &readings).unwrap().0.modelled, Some(Modelled([150; _])));
    }
}
