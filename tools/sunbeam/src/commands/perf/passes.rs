//! Running the evaluation: once if the model can observe it, and otherwise once for each pair of events.
//!
//! Each pass has a machine of its own. They all get to the evaluation in the same way, and
//! none sees what another has left behind. On a board they can only take turns.

use super::Perf;
use super::code::Unit;
use super::options::WarmUp;
use super::plan::{Pass, Wanted};
use super::report::{FORMAT, Report};
use crate::commands::training;
use crate::host::files::UnnamedFile;
use crate::host::symbols::kernel_symbols;
use crate::image::payload::{self, Job};
use crate::machine::inbox::Inbox;
use crate::machine::{Machine, Measure, Streams, profile};
use crate::options::CounterMode;
use crate::program::Program;
use crate::sources::Purpose;
use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::{fs, thread};

const MODULE: &str = "sunbeam_expression";

/// What `sunbeam_perf_job` sends.
#[derive(Deserialize)]
pub struct Measured {
    pub report: Report,
    pub code: Vec<Unit>,
    #[serde(skip)]
    pub profile: Option<profile::Report>,
}

/// The guest's exit status if the evaluation failed. It has said why.
type Outcome = Result<Measured, u8>;

pub fn measure(machine: &Machine, perf: &mut Perf) -> Result<Outcome> {
    let mode = *perf.common.counters.get_or_insert(CounterMode::Model);
    let expression = &perf.eval.clone().unwrap_or_default();
    let has_model = mode != CounterMode::Instructions;
    let wanted = Wanted::new(&perf.events(has_model), has_model)?;
    let folder = tempfile::tempdir()?;
    let source = folder.path().join(format!("{MODULE}.erl"));
    fs::write(&source, module_source(expression))?;
    let program = Program::load(machine.installation, &[&perf.paths[..], &[source]].concat(), Purpose::Run)?;
    drop(folder);
    training::prepare(machine.installation, &program, &perf.training, &mut perf.common)?;
    let perf = &*perf;
    // The model cannot tell processes apart, nor the command's measured call from the program's own.
    let modules = program.modules.iter().chain(program.project.own_modules());
    let measures_itself =
        modules.flat_map(|module| &module.called_modules).any(|name| name == "sunbeam_perf");
    let is_observed = mode == CounterMode::Model
        && perf.common.serial.is_none()
        && perf.scope == "machine"
        && !measures_itself;
    let passes = wanted.passes(is_observed);

    let payload = |pass: &Pass| {
        let wants_code = *pass == passes[0] && perf.html.is_some() && perf.common.serial.is_none();
        let settings = settings(perf, &program, wants_code);
        let job = format!("sunbeam_perf_job:run(fun {MODULE}:run/0, {}, {settings})", pass.text());
        payload::build(machine.installation, &program, Job::Eval(&job), &perf.common)
    };
    let measure = match perf.html {
        _ if is_observed => Measure::Observe,
        Some(_) => Measure::ProfileCounted,
        None => Measure::Count,
    };
    let payloads = passes.iter().map(payload).collect::<Result<Vec<_>>>()?;
    let machines = if perf.common.serial.is_some() { 1 } else { thread::available_parallelism()?.get() };
    // Machines that share a port or a tap of the host cannot start before the first is done.
    let is_alone = !perf.common.network.forwards.is_empty() || perf.common.network.tap.is_some();
    let (beside, later) =
        payloads[1..].split_at(if is_alone { 0 } else { (machines - 1).min(payloads.len() - 1) });
    let (first, others) = thread::scope(|scope| {
        let others = scope.spawn(|| repeat_all(machine, perf, beside));
        let first = boot(machine, perf, &payloads[0], measure, &mut io::stderr(), &mut io::stderr());
        (first, others.join().expect("a pass does not panic"))
    });
    let mut measured = match first? {
        Ok(first) => first,
        failure => return Ok(failure),
    };
    others?.into_iter().for_each(|report| measured.report.merge(report));
    let progress = ProgressBar::new(later.len() as u64);
    for batch in later.chunks(machines) {
        repeat_all(machine, perf, batch)?.into_iter().for_each(|report| measured.report.merge(report));
        progress.inc(batch.len() as u64);
    }
    progress.finish_and_clear();

    let report = &mut measured.report;
    if is_observed {
        let seen = measured
            .profile
            .as_ref()
            .and_then(|it| it.observation.as_ref())
            .context("the plugin observed nothing")?;
        let symbols = kernel_symbols(machine.installation)?;
        let name_of = profile::namer(&symbols);
        report.take_observation(seen, &wanted, |address| name_of(address) == profile::GENERATED);
    }
    (report.format, report.expression, report.runs) = (FORMAT, expression.into(), passes.len());
    (report.engine, report.scope) = (perf.common.engine.name().into(), perf.scope.clone());
    report.keep_only(&wanted);
    report.finish();
    Ok(Ok(measured))
}

fn repeat_all(machine: &Machine, perf: &Perf, payloads: &[Vec<u8>]) -> Result<Vec<Report>> {
    thread::scope(|scope| {
        let passes =
            Vec::from_iter(payloads.iter().map(|payload| scope.spawn(|| repeat(machine, perf, payload))));
        passes.into_iter().map(|pass| pass.join().expect("a pass does not panic")).collect()
    })
}

/// Only the first run shows the program's output.
fn repeat(machine: &Machine, perf: &Perf, payload: &[u8]) -> Result<Report> {
    let mut errors = Vec::new();
    match boot(machine, perf, payload, Measure::Count, &mut io::sink(), &mut errors)? {
        Ok(measured) => Ok(measured.report),
        Err(status) => {
            bail!("a later run exited with status {status}\n{}", String::from_utf8_lossy(&errors).trim())
        }
    }
}

fn boot(
    machine: &Machine,
    perf: &Perf,
    payload: &[u8],
    measure: Measure,
    output: &mut dyn Write,
    errors: &mut dyn Write,
) -> Result<Outcome> {
    let (file, mut inbox) = (UnnamedFile::new(&[])?, Inbox::default());
    inbox.accept("perf", Path::new(&file.path()));
    let outcome =
        machine.boot(payload, &perf.common, measure, Streams { inbox, ..Streams::new(output, errors) })?;
    if outcome.status != 0 {
        return Ok(Err(outcome.status));
    }
    let sent = file.read()?;
    ensure!(!sent.is_empty(), "the machine halted before the evaluation was over");
    let measured = serde_json::from_slice(&sent).context("the guest's report")?;
    Ok(Ok(Measured { profile: outcome.report, ..measured }))
}

/// The compiler's messages give places in the expression.
fn module_source(expression: &str) -> String {
    let expression = expression.trim_end();
    let expression = expression.strip_suffix('.').filter(|rest| !rest.ends_with('$')).unwrap_or(expression);
    format!(
        "-module({MODULE}).\n-export([run/0]).\n-compile([deterministic, nowarn_unused_vars]).\n\
         -file(\"--eval\", 0). run() ->\n{expression}\n.\n"
    )
}

/// Of one length in every pass, or the passes would differ in where things lie in memory.
fn settings(perf: &Perf, program: &Program, wants_code: bool) -> String {
    // Loading these is no part of the evaluation.
    let own = program.modules.iter().chain(program.project.own_modules());
    let modules: BTreeSet<_> =
        own.flat_map(|module| module.called_modules.iter().chain([&module.name])).collect();
    format!(
        "#{{scope => {}, quiet => {}, warm_ups => {}, wants_code => {}, modules => {}}}",
        perf.scope,
        perf.quiet,
        match perf.warm_up {
            WarmUp::Times(times) => times.to_string(),
            WarmUp::Auto => "auto".into(),
        },
        u8::from(wants_code),
        atoms(modules),
    )
}

/// An Erlang list, whatever the names hold.
fn atoms(names: impl IntoIterator<Item: AsRef<str>>) -> String {
    let quoted = |name: &str| format!("'{}'", name.replace('\\', "\\\\").replace('\'', "\\'"));
    format!("[{}]", Vec::from_iter(names.into_iter().map(|name| quoted(name.as_ref()))).join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_atoms_and_the_last_full_stop_is_optional() {
        assert_eq!(atoms(["a", r"'], halt(), ['\"]), r"['a', '\'], halt(), [\'\\']");
        assert_eq!(module_source("f(). \r\n"), module_source("f()"));
        assert!(module_source("$.").ends_with("$.\n.\n"));
    }
}
