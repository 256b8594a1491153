//! Measuring one benchmark, in a machine of its own.

use super::peer::Figure;
use crate::machine::{Machine, Measure, Streams};
use crate::options::Bench;
use crate::payload::{self, Job};
use crate::profile::{Report, Symbol};
use crate::program::Program;
use anyhow::{Context, Result, ensure};

pub struct Measurement {
    /// For boot, which has one round and no checksum, only the instructions mean anything.
    pub figure: Figure,
    pub compiling: u64,
    pub report: Report,
    pub native_code: Vec<Symbol>,
}

pub fn measure_boot(machine: &Machine, options: &Bench) -> Result<Measurement> {
    let (_, report) = evaluate(machine, &Program::default(), "halt()", options, Measure::ProfileAll)?;
    let figure = Figure { rounds: 1, checksum: String::new(), instructions_per_round: report.instructions };
    Ok(Measurement { figure, compiling: 0, report, native_code: Vec::new() })
}

pub fn measure(machine: &Machine, program: &Program, name: &str, options: &Bench) -> Result<Measurement> {
    let mut expression =
        format!("sunbeam_bench:measure(list_to_atom({:?}))", Vec::from_iter(name.chars().map(u32::from)));
    if options.profile.is_some() {
        expression += ", sunbeam_bench:print_native_code()";
    }
    let (output, report) = evaluate(machine, program, &expression, options, Measure::ProfileLast)?;
    let (figure, compiling) =
        tagged(&output, "measured\t").find_map(|fields| figure(&fields)).context("no result")?;
    let native_code = tagged(&output, "native\t").filter_map(|fields| symbol(&fields)).collect();
    Ok(Measurement { figure, compiling, report, native_code })
}

fn evaluate(
    machine: &Machine,
    program: &Program,
    expression: &str,
    options: &Bench,
    profile: Measure,
) -> Result<(String, Report)> {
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
    Ok((output, outcome.report.context("the plugin wrote no report")?))
}

/// The fields of the lines that `sunbeam_bench` printed with this tag.
fn tagged<'a>(output: &'a str, tag: &'a str) -> impl Iterator<Item = Vec<&'a str>> {
    output.lines().filter_map(move |line| Some(line.strip_prefix(tag)?.split('\t').collect()))
}

fn figure(fields: &[&str]) -> Option<(Figure, u64)> {
    let &[rounds, checksum, single, double, compiling] = fields else { return None };
    let rounds: u64 = rounds.parse().ok()?;
    let extra = double.parse::<u64>().ok()?.saturating_sub(single.parse().ok()?);
    let instructions_per_round = (extra + rounds / 2).checked_div(rounds)?;
    Some((Figure { rounds, checksum: checksum.into(), instructions_per_round }, compiling.parse().ok()?))
}

fn symbol(fields: &[&str]) -> Option<Symbol> {
    let &[address, bytes, name] = fields else { return None };
    Some(Symbol { address: address.parse().ok()?, bytes: Some(bytes.parse().ok()?), name: name.into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fixed_cost_of_a_run_is_subtracted() {
        let fields = tagged("noise\nmeasured\t10\t{1,2}\t1500\t2506\t77\n", "measured\t").next().unwrap();
        let expected = Figure { rounds: 10, checksum: "{1,2}".into(), instructions_per_round: 101 };
        assert_eq!(figure(&fields), Some((expected, 77)));
    }
}
