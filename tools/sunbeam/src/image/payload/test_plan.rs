//! Finding a program's tests, and choosing among them.

use crate::host::{self, files::has_extension};
use crate::options::Tool;
use crate::program::Program;
use crate::sources::module::Module;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

const HELPER: &str = "test_helper.exs";

/// The modules or scripts of one framework that are to run.
#[derive(Default)]
struct Part {
    tests: Vec<String>,
    /// Selectors in the guest's form. Without any, all of `tests` run.
    only: Vec<String>,
    /// Whether the tool's settings name tests too.
    is_configured: bool,
}

pub struct Plan {
    eunit: Part,
    common_test: Part,
    /// By their absolute paths, helpers first.
    ex_unit: Part,
    /// The other keys that `sunbeam_test` reads: `seed`, `cover`, `cover_by_tool`, `gleam` and `listens`.
    pub settings: Vec<(&'static str, String)>,
}

impl Plan {
    pub fn make(program: &Program) -> Result<Plan> {
        let tests = &program.project.build.tests;
        let mut scripts = tests.scripts.clone();
        for script in &program.scripts {
            scripts.extend([helper_of(script, program)?, Some(script.canonicalize()?)].into_iter().flatten());
        }
        scripts.sort_by_key(|script| !script.ends_with(HELPER));
        let suites = program.modules.iter().filter(|module| module.name.ends_with("_SUITE")); // rebar3 has EUnit load every module, which tests can tell.
        let takes_all = matches!(program.project.build.origin, Some((Tool::Rebar3, _)))
            && modules(program).any(has_eunit_tests);
        let found = Vec::from_iter(
            modules(program).filter(|it| takes_all || has_eunit_tests(it)).map(|it| &*it.name),
        );
        // EUnit adds `m_tests` to `m` by itself.
        let is_implied =
            |name: &str| name.strip_suffix("_tests").is_some_and(|subject| found.contains(&subject));
        let part = |name: &str, found: Vec<String>| {
            let mut part =
                Part { is_configured: tests.frameworks.iter().any(|it| it == name), ..Part::default() };
            found.into_iter().for_each(|test| add(&mut part.tests, test));
            part
        };
        let main = modules(program).find(|it| Some(&it.name) == tests.main.as_ref() && it.has_main());
        let mut eunit =
            part("eunit", found.iter().filter(|name| !is_implied(name)).map(|&it| it.into()).collect());
        eunit.is_configured |= main.is_some();
        Ok(Plan {
            eunit,
            common_test: part("common_test", suites.map(|suite| suite.name.clone()).collect()),
            ex_unit: part("ex_unit", scripts.iter().map(|it| it.to_string_lossy().into()).collect()),
            settings: Vec::from_iter(main.map(|main| ("gleam", main.name.clone()))),
        })
    }

    /// Keeps only what the selectors name, and gives those that name nothing.
    pub fn narrow<'a>(&mut self, program: &Program, selectors: &'a [String]) -> Vec<&'a str> {
        let (mut eunit, mut common_test, mut ex_unit) = <(Part, Part, Part)>::default();
        let mut select = |selector: &str| {
            let (head, rest) = selector.split_at(selector.find(':').unwrap_or(selector.len()));
            let module = module_name(head);
            if self.common_test.tests.contains(&module) {
                common_test.choose(vec![module.clone()], module + rest);
            } else if let Some(module) = eunit_module(program, &module, rest.strip_prefix(':')) {
                eunit.choose(vec![module.clone()], module + rest);
            } else {
                let (scripts, selector) = self.ex_unit_scripts(head, rest)?;
                ex_unit.choose(scripts, selector);
            }
            Some(())
        };
        let unknown = selectors.iter().map(String::as_str).filter(|it| select(it).is_none()).collect();
        let is_needed = |script: &String| script.ends_with(HELPER) || ex_unit.tests.contains(script);
        ex_unit.tests = self
            .ex_unit
            .tests
            .iter()
            .filter(|it| !ex_unit.only.is_empty() && is_needed(it))
            .cloned()
            .collect();
        (self.eunit, self.common_test, self.ex_unit) = (eunit, common_test, ex_unit);
        unknown
    }

    /// The scripts that a file, a module or a tag may be in.
    fn ex_unit_scripts(&self, head: &str, rest: &str) -> Option<(Vec<String>, String)> {
        let scripts = Vec::from_iter(self.ex_unit.tests.iter().filter(|it| !it.ends_with(HELPER)).cloned());
        if has_extension(Path::new(head), "exs") {
            let here = Path::new(head).canonicalize().unwrap_or(head.into());
            let is_named = |script: &&String| Path::new(script) == here || Path::new(script).ends_with(head);
            let script = scripts.iter().filter(is_named).min_by_key(|script| script.len())?;
            return Some((vec![script.clone()], format!("{script}{rest}")));
        }
        let head = head.trim_start_matches("Elixir.");
        let definition = format!("defmodule {head} ");
        let defines =
            |script: &&String| fs::read(script).is_ok_and(|text| host::text(&text).contains(&definition));
        let defining = Vec::from_iter(scripts.iter().filter(defines).cloned());
        let scripts = if defining.is_empty() { scripts } else { defining };
        (!scripts.is_empty()).then(|| (scripts, format!("{head}{rest}")))
    }

    fn parts(&self) -> impl Iterator<Item = (&'static str, &Part)> {
        let parts = [("eunit", &self.eunit), ("ex_unit", &self.ex_unit), ("common_test", &self.common_test)];
        parts
            .into_iter()
            .filter(|(_, part)| part.is_configured || part.tests.iter().any(|it| !it.ends_with(HELPER)))
    }

    /// The applications that run the tests.
    pub fn frameworks(&self) -> impl Iterator<Item = &str> {
        self.parts().map(|(name, _)| name).chain(self.has("cover").then_some("tools"))
    }

    pub fn has(&self, setting: &str) -> bool {
        self.settings.iter().any(|(key, _)| *key == setting)
    }

    pub fn scripts(&self) -> &[String] {
        &self.ex_unit.tests
    }

    /// As `sunbeam_test` reads it. A framework with no module has an empty name.
    pub fn text(&self) -> String {
        let mut text = String::from_iter(self.settings.iter().map(|(key, value)| format!("{key} {value}\0")));
        for (name, Part { tests, only, .. }) in self.parts() {
            text.extend(tests.iter().map(|test| format!("{name} {test}\0")));
            text.extend(tests.is_empty().then(|| format!("{name} \0")));
            text.extend(only.iter().map(|selector| format!("{name}_only {selector}\0")));
        }
        text
    }
}

impl Part {
    fn choose(&mut self, tests: Vec<String>, selector: String) {
        tests.into_iter().for_each(|test| add(&mut self.tests, test));
        add(&mut self.only, selector);
    }
}

fn add(list: &mut Vec<String>, item: String) {
    if !list.contains(&item) {
        list.push(item);
    }
}

fn modules(program: &Program) -> impl Iterator<Item = &Module> {
    program.project.own_modules().chain(&program.modules)
}

/// A selector may name a module by its file, and a Gleam module as Gleam does.
fn module_name(given: &str) -> String {
    match (given.strip_suffix(".erl"), given.strip_suffix(".gleam")) {
        (Some(path), _) => path.rsplit('/').next().unwrap_or(path).into(),
        (_, Some(path)) => path.split_once("test/").map_or(path, |it| it.1).replace('/', "@"),
        _ => given.replace('/', "@"),
    }
}

/// The module that has the tests: the named one, or its companion.
fn eunit_module(program: &Program, name: &str, function: Option<&str>) -> Option<String> {
    let has_it = |module: &&Module| match function {
        Some(function) => module.exports.contains(&format!("{function}/0")),
        None => has_eunit_tests(module),
    };
    let names = [name.into(), format!("{name}_tests")];
    names.into_iter().find(|name| modules(program).filter(has_it).any(|module| module.name == *name))
}

fn has_eunit_tests(module: &Module) -> bool {
    module.exports.iter().any(|export| export.ends_with("_test/0") || export.ends_with("_test_/0"))
}

/// The nearest one, beside the script or above it within what was given or the working directory.
fn helper_of(script: &Path, program: &Program) -> Result<Option<PathBuf>> {
    let script = script.canonicalize()?;
    let roots = program.folders.iter().map(|it| it.canonicalize()).chain([std::env::current_dir()]);
    let roots = Vec::from_iter(roots.flatten().filter(|root| root.parent().is_some()));
    let is_near =
        |folder: &&Path| Some(*folder) == script.parent() || roots.iter().any(|it| folder.starts_with(it));
    Ok(script
        .ancestors()
        .skip(1)
        .take_while(is_near)
        .map(|folder| folder.join(HELPER))
        .find(|it| it.is_file()))
}
