//! Projects. Each is built by its own tool, and what the tool leaves is taken unchanged.

mod gleam;
mod mix;
mod rebar3;
mod release;

use crate::host;
use crate::host::files::files_with_extension;
use crate::host::installation::Installation;
use crate::sources::Purpose;
use crate::sources::module::{self, Module};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

type Builder = fn(&Installation, &Path, Purpose) -> Result<Build>;

/// What a tool has made, and how it would run it.
#[derive(Default)]
pub struct Build {
    /// The `ebin` folder of each application, dependencies included.
    ebin_folders: Vec<PathBuf>,
    /// The applications that are not dependencies.
    pub own: Vec<String>,
    /// The applications that run before the job does.
    pub start: Vec<String>,
    /// The module whose `main` the tool would call.
    main: Option<String>,
    /// Compiled tests that belong to no application.
    pub test_modules: Vec<PathBuf>,
    /// ExUnit's files, by their paths in the guest.
    pub test_scripts: Vec<String>,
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

/// The builder of the project in `folder`, if there is one.
pub fn recognise(folder: &Path) -> Option<Builder> {
    let has_resource_source =
        || files_with_extension(&folder.join("src"), "src").is_ok_and(|files| !files.is_empty());
    if folder.join("gleam.toml").is_file() {
        Some(gleam::build)
    } else if folder.join("mix.exs").is_file() {
        Some(mix::build)
    } else if folder.join("rebar.config").is_file() || has_resource_source() {
        Some(rebar3::build)
    } else if folder.join("releases").is_dir() {
        Some(release::build)
    } else {
        None
    }
}

impl Project {
    pub fn open(installation: &Installation, build: Build) -> Result<Project> {
        let (mut resources, mut beams) = (Vec::new(), Vec::new());
        for ebin in build.ebin_folders.iter().filter(|ebin| ebin.is_dir()) {
            resources.extend(files_with_extension(ebin, "app")?);
            beams.extend(files_with_extension(ebin, "beam")?);
        }
        ensure!(!build.own.is_empty(), "the project has no application");
        let mut modules = module::load(installation, &beams, Purpose::Run)?;
        let rows = host::ask(installation, "applications", &resources)?;
        let application = |[name, folder, needs, _]: [Vec<u8>; 4]| {
            let folder = PathBuf::from(host::text(&folder));
            let modules = modules.extract_if(.., |module| module.file.starts_with(&folder)).collect();
            Application { name: host::text(&name), folder, needs: host::names(&needs), modules }
        };
        Ok(Project { build, applications: rows.into_iter().map(application).collect() })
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
            application.modules.iter().for_each(|module| uses.add_module(module));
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
