//! Finding a program's tests.

use crate::guest::{CODE, HOME};
use crate::host::files::file_name;
use crate::program::Program;
use crate::sources::module::Module;
use anyhow::Result;

pub struct Plan {
    pub eunit: Vec<String>,
    pub common_test: Vec<String>,
    /// Paths in the guest.
    pub ex_unit: Vec<String>,
}

impl Plan {
    /// Also adds to the program the files that its tests expect beside them.
    pub fn make(program: &mut Program) -> Result<Plan> {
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
