//! `sunbeam test`: finding the tests, and taking delivery of their report and logs.

use crate::cluster;
use crate::host::Nameless;
use crate::inbox::Inbox;
use crate::machine::{Machine, Measure, Streams};
use crate::module::Module;
use crate::options::{Common, Test};
use crate::payload::{self, CODE, HOME, Job, file_name};
use crate::program::{Program, Purpose};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::{fs, io};

pub struct Plan {
    pub eunit: Vec<String>,
    pub common_test: Vec<String>,
    /// Paths in the guest.
    pub ex_unit: Vec<String>,
}

impl Plan {
    /// Also adds to the program the files that its tests expect beside them.
    fn make(program: &mut Program) -> Result<Plan> {
        let mut copies = Vec::new();
        let mut ex_unit = program.project.build.test_scripts.clone();
        for script in &program.scripts {
            for file in [script.with_file_name("test_helper.exs"), script.clone()] {
                let guest = format!("{HOME}/{}", file_name(&file)?);
                if file.is_file() && !ex_unit.contains(&guest) {
                    ex_unit.push(guest.clone());
                    copies.push((file, guest));
                }
            }
        }

        let suites = program.modules.iter().filter(|module| module.name.ends_with("_SUITE"));
        for suite in suites.clone() {
            let data = format!("{}_data", suite.name);
            copies.push((suite.file.with_file_name(&data), format!("{CODE}/{data}")));
        }
        let common_test: Vec<_> = suites.map(|suite| suite.name.clone()).collect();

        let modules = program.modules.iter().chain(program.project.own_modules());
        let found: Vec<_> =
            modules.filter(|module| has_eunit_tests(module)).map(|module| &*module.name).collect();
        // EUnit adds `m_tests` to `m` by itself.
        let is_implied =
            |name: &str| name.strip_suffix("_tests").is_some_and(|subject| found.contains(&subject));
        let eunit = found.iter().filter(|name| !is_implied(name)).map(|&name| name.into()).collect();

        program.project.build.copies.extend(copies.into_iter().filter(|(host, _)| host.exists()));
        Ok(Plan { eunit, common_test, ex_unit })
    }

    /// The application of each framework that has tests, and those tests.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        [("eunit", &self.eunit[..]), ("ex_unit", &self.ex_unit), ("common_test", &self.common_test)]
            .into_iter()
            .filter(|(_, tests)| !tests.is_empty())
    }
}

fn has_eunit_tests(module: &Module) -> bool {
    module.exports.iter().any(|export| export.ends_with("_test/0") || export.ends_with("_test_/0"))
}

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

    let (report, mut inbox) = (Nameless::new(&[])?, Inbox::default());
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

pub fn write_with_folder(file: &Path, contents: &[u8]) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(file, contents)
}
