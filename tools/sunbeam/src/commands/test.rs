//! `sunbeam test`: running the tests, and taking delivery of their report and logs.

use crate::host::files::{UnnamedFile, write_with_folder};
use crate::image::payload::{self, Job, Plan};
use crate::machine::inbox::Inbox;
use crate::machine::{Machine, Measure, Streams, cluster};
use crate::options::{Common, Test};
use crate::program::Program;
use crate::sources::Purpose;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

pub fn run(machine: &Machine, mut test: Test) -> Result<u8> {
    // An earlier run's report must not be taken for this one's.
    if let Some(junit) = test.junit.as_ref().filter(|junit| junit.is_file() && !junit.is_symlink()) {
        fs::remove_file(junit).with_context(|| junit.display().to_string())?;
    }
    let mut program = Program::load(machine.installation, &test.paths, Purpose::Test)?;
    let plan = Plan::make(&mut program)?;
    ensure!(plan.parts().next().is_some(), "found no EUnit, ExUnit or Common Test tests");
    let terminal = test.common.share_terminal();
    test.common.share_time_zone();
    let build = |options: &Common| payload::build(machine.installation, &program, Job::Test(&plan), options);

    let (report, mut inbox) = (UnnamedFile::new(&[])?, Inbox::default());
    inbox.accept("junit", Path::new(&report.path()));
    inbox.accept("logs", &test.logs);
    let streams = Streams::standard(terminal, inbox);
    let status = match test.nodes {
        Some(nodes) => cluster::run(machine, nodes, &test.common, build, streams)?,
        None => machine.boot(&build(&test.common)?, &test.common, Measure::Nothing, streams)?.status,
    };

    let report = report.read()?;
    ensure!(!report.is_empty() || status != 0, "the machine halted before the tests were over");
    if let Some(junit) = test.junit.filter(|_| !report.is_empty()) {
        write_with_folder(&junit, &report).with_context(|| junit.display().to_string())?;
    }
    Ok(status)
}
