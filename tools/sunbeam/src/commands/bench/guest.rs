//! Measuring one benchmark, in a machine of its own.

use super::curve::{Curve, RUNS, Stages};
use super::modelled::Modelled;
use super::peer::Figure;
use crate::commands::training;
use crate::host::symbols::Symbol;
use crate::image::payload::{self, Job};
use crate::machine::profile::Report;
use crate::machine::{Machine, Measure, Streams};
use crate::options::{Common, Engine, Training};
use crate::program::Program;
use anyhow::{Context, Result, ensure};

pub struct Measurement<T = Figure> {
    /// For boot, which has one round and no checksum, only the counts mean anything.
    pub figure: T,
    pub compiling: u64,
    pub report: Report,
    pub native_code: Vec<Symbol>,
}

#[derive(Clone, Copy)]
pub struct Guest<'a> {
    pub machine: &'a Machine<'a>,
    pub program: &'a Program,
    pub common: &'a Common,
    pub profiles: bool,
    pub is_trained: bool,
}

impl Guest<'_> {
    pub fn measure_boot(self) -> Result<Measurement> {
        let empty = Guest { program: &Program::default(), ..self };
        let (_, report, readings) = empty.evaluate("halt()", Measure::ProfileAll)?;
        let modelled = Modelled::last_readings(&readings).map(|[at_exit]| at_exit);
        let figure = Figure {
            rounds: 1,
            checksum: String::new(),
            instructions_per_round: report.instructions,
            modelled,
        };
        Ok(Measurement { figure, compiling: 0, report, native_code: Vec::new() })
    }

    pub fn measure(self, name: &str) -> Result<Measurement> {
        let common = &self.options_for(name)?;
        Guest { common, ..self }.measure_by(call("measure", name, &[]), "measured\t", figure)
    }

    pub fn measure_curve(self, name: &str) -> Result<Measurement<Curve>> {
        let common = &self.options_for(name)?;
        Guest { common, ..self }.measure_by(call("measure_curve", name, &[RUNS]), "curve\t", curve)
    }

    fn options_for(self, name: &str) -> Result<Common> {
        let mut options = self.common.clone();
        if self.is_trained && options.engine == Engine::Adaptive {
            let flags = Training::on(call("measure_cold", name, &[]));
            training::prepare(self.machine.installation, self.program, &flags, &mut options)?;
        }
        Ok(options)
    }

    /// `read` is given the fields of the line with this tag, and the plugin's readings.
    fn measure_by<T>(
        self,
        mut expression: String,
        tag: &str,
        read: impl Fn(&[&str], &str) -> Option<(T, u64)>,
    ) -> Result<Measurement<T>> {
        if self.profiles {
            expression += ", sunbeam_bench:print_native_code()";
        }
        let (output, report, readings) = self.evaluate(&expression, Measure::ProfileLast)?;
        let (figure, compiling) =
            tagged(&output, tag).find_map(|fields| read(&fields, &readings)).context("no result")?;
        let native_code = tagged(&output, "native\t").filter_map(|fields| symbol(&fields)).collect();
        Ok(Measurement { figure, compiling, report, native_code })
    }

    /// The whole of the first run, as one round.
    pub fn measure_cold(self, name: &str) -> Result<Figure> {
        let common = &self.options_for(name)?;
        let (output, _, readings) =
            Guest { common, ..self }.evaluate(&call("measure_cold", name, &[]), Measure::Count)?;
        let instructions = tagged(&output, "cold\t").find_map(|fields| fields[0].parse().ok());
        let modelled = Modelled::last_readings(&readings)
            .map(|[start, end, _]| Modelled(std::array::from_fn(|event| end.0[event] - start.0[event])));
        let instructions_per_round = instructions.context("no result")?;
        Ok(Figure { rounds: 1, checksum: String::new(), instructions_per_round, modelled })
    }

    fn evaluate(self, expression: &str, profile: Measure) -> Result<(String, Report, String)> {
        let Guest { machine, program, common, profiles, .. } = self;
        let payload = payload::build(machine.installation, program, Job::Eval(expression), common)?;
        let measure = if profiles { profile } else { Measure::Count };
        let mut output = Vec::new();
        let outcome =
            machine.boot(&payload, common, measure, Streams::new(&mut output, &mut std::io::stderr()))?;
        let output = String::from_utf8_lossy(&output).into_owned();
        ensure!(outcome.status == 0, "the guest exited with status {}\n{}", outcome.status, output.trim());
        Ok((output, outcome.report.context("the plugin wrote no report")?, outcome.readings))
    }
}

fn call(function: &str, module: &str, numbers: &[usize]) -> String {
    let name = Vec::from_iter(module.chars().map(u32::from));
    format!("apply(sunbeam_bench, {function}, [list_to_atom({name:?}) | {numbers:?}])")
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

/// The last readings before the exit are from the start and the end of each run.
fn curve(fields: &[&str], readings: &str) -> Option<(Curve, u64)> {
    let &[rounds, checksum, compiling, ref runs @ ..] = fields else { return None };
    let runs: Vec<u64> = runs.iter().map(|count| count.parse().ok()).collect::<Option<_>>()?;
    let cycles = Modelled::last_readings::<{ 2 * RUNS + 1 }>(readings).map(|totals| {
        Stages::of(&std::array::from_fn(|run| totals[2 * run + 1].cycles() - totals[2 * run].cycles()))
    });
    let instructions = Stages::of(&runs.try_into().ok()?);
    Some((
        Curve { rounds: rounds.parse().ok()?, checksum: checksum.into(), instructions, cycles },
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
