//! `sunbeam test`: running the tests, and taking delivery of their report and logs.

mod failures;

use crate::host::files::{UnnamedFile, write_with_folder};
use crate::image::payload::{self, Job, Plan};
use crate::machine::inbox::Inbox;
use crate::machine::{Machine, Measure, Streams, cluster};
use crate::options::{Common, Test};
use crate::program::Program;
use crate::sources::{Purpose, Request};
use anyhow::{Context, Result, bail, ensure};
use failures::Failures;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub fn run(machine: &Machine, mut test: Test) -> Result<u8> {
    // An earlier run's report must not be taken for this one's.
    if let Some(junit) = test.junit.as_ref().filter(|junit| junit.is_file() && !junit.is_symlink()) {
        fs::remove_file(junit).with_context(|| junit.display().to_string())?;
    }
    let request = Request { purpose: Purpose::Test, tool: test.tool, covers: test.cover };
    let program = Program::load(machine.installation, &test.paths, request)?;
    let failures = Failures::of(machine.installation, &test.paths)?;
    let Some(plan) = plan(&program, &test, &failures)? else {
        writeln!(io::stderr(), "sunbeam: no test is known to have failed")?;
        return Ok(0);
    };
    let terminal = test.common.share_terminal();
    test.common.share_time_zone();
    test.common.keeps_debug_info = true;
    let build = |options: &Common| payload::build(machine.installation, &program, Job::Test(&plan), options);

    let ([report, outcomes, counts], mut inbox) = ([(); 3].map(|()| UnnamedFile::new(&[])), Inbox::default());
    let (report, outcomes, counts) = (report?, outcomes?, counts?);
    for (slot, file) in [("junit", &report), ("outcomes", &outcomes), ("cover", &counts)] {
        inbox.accept(slot, Path::new(&file.path()));
    }
    inbox.accept_compressed("logs", &test.logs);
    let streams = Streams::standard(terminal, inbox);
    let mut status = match test.nodes {
        Some(nodes) => cluster::run(machine, nodes, &test.common, build, streams)?,
        None => machine.boot(&build(&test.common)?, &test.common, Measure::Nothing, streams)?.status,
    };

    let (report, counts) = (report.read()?, counts.read()?);
    ensure!(!report.is_empty() || status != 0, "the machine halted before the tests were over");
    if !report.is_empty() {
        failures.update(&outcomes.read()?, &test.only)?;
    }
    if let Some(junit) = test.junit.filter(|_| !report.is_empty()) {
        write_with_folder(&junit, &report).with_context(|| junit.display().to_string())?;
    }
    if !counts.is_empty() {
        status = status.max(program.project.build.report_coverage(machine.installation, &counts)?);
    }
    if status == 0 {
        program.project.build.follow_tests(machine.installation)?;
    }
    Ok(status)
}

/// `None` if only failed tests are wanted, and there are none.
fn plan(program: &Program, test: &Test, failures: &Failures) -> Result<Option<Plan>> {
    let mut plan = Plan::make(program)?;
    ensure!(plan.frameworks().next().is_some(), "found no EUnit, ExUnit or Common Test tests");
    if test.failed {
        // A test that has failed may be gone since.
        plan.narrow(program, &failures.selectors);
        if plan.frameworks().next().is_none() {
            return Ok(None);
        }
    } else if !test.only.is_empty()
        && let [unknown, ..] = plan.narrow(program, &test.only)[..]
    {
        bail!("--only {unknown}: there is no such test");
    }
    let (network, tests) = (&test.common.network, &program.project.build.tests);
    let listens = test.nodes.is_some()
        || test.common.serial.is_some()
        || network.tap.is_some()
        || !network.forwards.is_empty();
    plan.settings.extend(test.seed.map(|seed| ("seed", seed.to_string())));
    plan.settings.extend(listens.then(|| ("listens", String::new())));
    if test.cover {
        let loose = program.modules.iter().filter(|_| program.project.build.origin.is_none());
        let is_test = |name: &str| ["_SUITE", "_tests", "_test"].iter().any(|ending| name.ends_with(ending));
        let names = program.project.own_modules().chain(loose).map(|module| &module.name);
        let covered =
            names.filter(|name| !is_test(name) && !name.contains("@@") && !tests.not_covered.contains(name));
        plan.settings.extend(covered.cloned().chain([String::new()]).map(|name| ("cover", name)));
        plan.settings.extend(tests.cover_folder.as_ref().map(|_| ("cover_by_tool", String::new())));
    }
    Ok(Some(plan))
}
