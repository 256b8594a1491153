//! Projects. Each is built by its own tool, and what the tool leaves is taken unchanged.

mod gleam;
mod mix;
mod rebar3;
mod recognise;
mod release;

use crate::host;
use crate::host::files::files_with_extension;
use crate::host::installation::Installation;
use crate::options::Tool;
use crate::sources::module::{self, Module};
use crate::sources::{Purpose, Request};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What a tool has made, and how it would run it.
#[derive(Default)]
pub struct Build {
    /// Who made it, and in which folder. A release has neither.
    pub origin: Option<(Tool, PathBuf)>,
    /// The `ebin` folder of each application, dependencies included.
    ebin_folders: Vec<PathBuf>,
    /// The applications that are not dependencies.
    pub own: Vec<String>,
    /// The applications that run before the job does.
    pub start: Vec<String>,
    /// The module whose `main` the tool would call.
    main: Option<String>,
    /// The folder of Elixir's consolidated protocols.
    pub protocols: Option<PathBuf>,
    pub tests: Tests,
    /// Files and folders of the host, each with its path in the guest.
    pub copies: Vec<(PathBuf, String)>,
    /// Files of the guest, each with its contents.
    pub settings: Vec<(&'static str, Vec<u8>)>,
    pub erl_flags: Vec<String>,
    /// The variables and private files of the host that went into `settings` and `erl_flags`.
    pub secrets: Vec<String>,
    /// Its boot script starts the applications, and looks for them among OTP's.
    pub is_release: bool,
}

/// What a tool has said of a project's tests.
#[derive(Default)]
pub struct Tests {
    /// The compiled ones that belong to no application, and the folders that they are in.
    pub modules: Vec<PathBuf>,
    pub code_folders: Vec<PathBuf>,
    /// ExUnit's files, helpers first, and the folders that they are in.
    pub scripts: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    /// The frameworks whose tests are named by the tool's settings.
    pub frameworks: Vec<String>,
    /// The module whose `main/0` the tool would call to run them.
    pub main: Option<String>,
    /// Where the tool reports coverage, if it does, and the modules that it leaves out.
    pub cover_folder: Option<PathBuf>,
    pub not_covered: Vec<String>,
    has_hooks_to_follow: bool,
}

pub struct Application {
    pub name: String,
    pub folder: PathBuf,
    pub needs: Vec<String>,
    pub modules: Vec<Module>,
}

#[derive(Default)]
pub struct Project {
    pub build: Build,
    pub applications: Vec<Application>,
}

/// Has its tool build the project in `folder`, if there is one.
pub fn build(installation: &Installation, folder: &Path, request: Request) -> Result<Option<Build>> {
    let tool = recognise::tool_of(folder, request)?;
    let build = match tool {
        Some(Tool::Gleam) => gleam::build,
        Some(Tool::Mix) => mix::build,
        Some(Tool::Rebar3) => rebar3::build,
        None if folder.join("releases").is_dir() => release::build,
        None => return Ok(None),
    };
    let folder = folder.canonicalize()?;
    let build = build(installation, &folder, request)?;
    ensure!(!build.own.is_empty(), "the project has no application");
    Ok(Some(Build { origin: tool.map(|tool| (tool, folder)), ..build }))
}

impl Build {
    /// Offers the applications in these folders too, as `ERL_LIBS` does.
    pub fn add_libraries(&mut self, libraries: impl Iterator<Item = PathBuf>) {
        let applications = libraries.filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        let mut folders = Vec::from_iter(applications.map(|entry| entry.path().join("ebin")));
        folders.sort();
        self.ebin_folders.extend(folders);
    }

    /// What the tool would do once the tests have passed.
    pub fn follow_tests(&self, installation: &Installation) -> Result<()> {
        let origin = self.origin.as_ref().filter(|_| self.tests.has_hooks_to_follow);
        origin.map_or(Ok(()), |(_, folder)| rebar3::run_hooks_after_tests(installation, folder))
    }

    /// Has the tool report on what `cover:export/1` has written, and gives its status.
    pub fn report_coverage(&self, installation: &Installation, counts: &[u8]) -> Result<u8> {
        let ((tool, folder), output) =
            self.origin.as_ref().zip(self.tests.cover_folder.as_ref()).context("no tool reports coverage")?;
        let report = if *tool == Tool::Mix { mix::report_coverage } else { rebar3::report_coverage };
        report(installation, folder, output, counts)
    }
}

fn report_with(tool: &mut Command) -> Result<u8> {
    Ok(u8::from(!tool.stdout(io::stdout()).status()?.success()))
}

impl Project {
    pub fn open(installation: &Installation, build: Build) -> Result<Project> {
        let (mut resources, mut beams) = (Vec::new(), Vec::new());
        for ebin in build.ebin_folders.iter().filter(|ebin| ebin.is_dir()) {
            resources.extend(files_with_extension(ebin, "app")?);
            beams.extend(files_with_extension(ebin, "beam")?);
        }
        if resources.is_empty() {
            return Ok(Project { build, applications: Vec::new() });
        }
        let (modules, rows) = host::at_once(
            || module::load(installation, &beams, Purpose::Run),
            || host::ask(installation, "applications", &resources),
        );
        let (mut modules, rows) = (modules?, rows?);
        let application = |[name, folder, needs, _]: [Vec<u8>; 4]| {
            let folder = PathBuf::from(host::text(&folder));
            let modules = modules.extract_if(.., |module| module.file.starts_with(&folder)).collect();
            Application { name: host::text(&name), folder, needs: host::names(&needs), modules }
        };
        let (mut applications, mut seen) =
            (Vec::from_iter(rows.into_iter().map(application)), BTreeSet::new());
        applications.retain(|application| seen.insert(application.name.clone()));
        Ok(Project { build, applications })
    }

    pub fn own_modules(&self) -> impl Iterator<Item = &Module> {
        let own = self.applications.iter().filter(|application| self.build.own.contains(&application.name));
        own.flat_map(|application| &application.modules)
    }

    /// The module whose `main/1` or `main/0` is the project's job: the tool's choice, or else the first.
    pub fn main_module(&self) -> Option<&Module> {
        let is_chosen = |module: &&Module| self.build.main.as_ref().is_none_or(|main| *main == module.name);
        let candidates = self.own_modules().filter(|module| module.has_main()).filter(is_chosen);
        candidates.min_by_key(|module| !self.build.own.contains(&module.name))
    }

    /// The project's own applications and those that `uses` leads to, whose uses are added in turn.
    pub fn needed<'a>(&'a self, uses: &mut Uses<'a>) -> Vec<&'a Application> {
        uses.names.extend(self.build.own.iter().chain(&self.build.start).map(String::as_str));
        let (mut needed, mut others) = (Vec::new(), Vec::from_iter(&self.applications));
        while let Some(found) = others.iter().position(|application| {
            uses.lead_to(&application.name, application.modules.iter().map(|module| &*module.name))
        }) {
            let application = others.swap_remove(found);
            uses.names.extend(application.needs.iter().map(String::as_str));
            // A release lists all that it needs.
            application
                .modules
                .iter()
                .filter(|_| !self.build.is_release)
                .for_each(|module| uses.add_module(module));
            needed.push(application);
        }
        needed
    }
}

/// What a program refers to. It decides which applications go into the image.
#[derive(Default)]
pub struct Uses<'a> {
    pub modules: BTreeSet<&'a str>,
    /// Atoms, any of which may name an application.
    pub names: BTreeSet<&'a str>,
}

impl<'a> Uses<'a> {
    pub fn add_module(&mut self, module: &'a Module) {
        self.modules.extend(module.called_modules.iter().map(String::as_str));
        self.names.extend(module.atoms.iter().map(String::as_str));
    }

    /// For code that only the guest will parse: any word may name a module or an application.
    pub fn add_text(&mut self, text: &'a str) {
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '@');
        self.modules.extend(words.clone());
        self.names.extend(words);
    }

    pub fn lead_to<'b>(&self, application: &str, mut modules: impl Iterator<Item = &'b str>) -> bool {
        let is_used = |module: &str| self.modules.contains(module);
        self.names.contains(application)
            || modules.any(|module| is_used(module) || module.strip_prefix("Elixir.").is_some_and(is_used))
    }
}
