//! What the paths on the command line amount to.

use crate::host;
use crate::host::files::{has_extension, visible_files};
use crate::host::installation::Installation;
use crate::sources::module::{self, Module};
use crate::sources::project::{self, Build, Project};
use crate::sources::{Purpose, Request};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(Default)]
pub struct Program {
    /// Those that belong to no application.
    pub modules: Vec<Module>,
    /// The `.exs` files that were given, or found in a folder that is no project.
    pub scripts: Vec<PathBuf>,
    /// Those folders, as they were given.
    pub folders: Vec<PathBuf>,
    /// If no path is a project, it has only the applications of `ERL_LIBS`.
    pub project: Project,
}

impl Program {
    pub fn load(
        installation: &Installation,
        paths: &[PathBuf],
        request: impl Into<Request>,
    ) -> Result<Program> {
        let request: Request = request.into();
        let (mut files, mut folders, mut found) = (Vec::new(), Vec::new(), None::<Build>);
        for path in paths {
            let name = || path.display().to_string();
            ensure!(path.to_str().is_some(), "{}: the name is not UTF-8", name());
            if let Some(build) = project::build(installation, path, request).with_context(name)? {
                ensure!(found.is_none(), "{}: give one project, with the others as its dependencies", name());
                files.extend_from_slice(&found.insert(build).tests.modules);
            } else {
                files.extend(code_files(path, request.purpose).with_context(name)?);
                folders.extend(path.is_dir().then(|| path.clone()));
            }
        }
        let mut build = found.unwrap_or_default();
        if !build.is_release {
            build.add_libraries(env::var_os("ERL_LIBS").iter().flat_map(env::split_paths));
        }
        let (scripts, files): (_, Vec<_>) = files.into_iter().partition(|file| has_extension(file, "exs"));
        let (modules, project) = host::at_once(
            || module::load(installation, &files, request.purpose),
            || Project::open(installation, build),
        );
        Ok(Program { modules: modules?, scripts, folders, project: project? })
    }
}

fn code_files(path: &Path, purpose: Purpose) -> Result<Vec<PathBuf>> {
    if !fs::metadata(path)?.is_dir() {
        ensure!(
            ["erl", "beam", "ex", "exs"].iter().any(|extension| has_extension(path, extension)),
            "not a .erl, .beam, .ex or .exs file, a folder, or a built image by itself"
        );
        return Ok(vec![path.into()]);
    }
    let mut files = visible_files(path)?;
    let has_elixir = files.iter().any(|file| has_extension(file, "ex"));
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        match file.extension().and_then(|extension| extension.to_str()) {
            Some("erl" | "ex") => true,
            // Beside its source it may be stale.
            Some("beam") => {
                !(file.with_extension("erl").exists() || has_elixir && name.starts_with("Elixir."))
            }
            _ => false,
        }
    });
    if purpose == Purpose::Test {
        add_test_scripts(path, &mut files)?;
    }
    ensure!(!files.is_empty(), "no project, and no .erl, .beam or .ex file, in this folder");
    Ok(files)
}

/// At any depth, but not in another project or in what a tool has fetched or built.
fn add_test_scripts(folder: &Path, scripts: &mut Vec<PathBuf>) -> Result<()> {
    scripts.extend(
        visible_files(folder)?.into_iter().filter(|file| file.to_string_lossy().ends_with("_test.exs")),
    );
    let entries =
        fs::read_dir(folder)?.flatten().filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir()));
    let is_searched = |name: &str| !name.starts_with(['.', '_']) && !["deps", "node_modules"].contains(&name);
    let mut inner = Vec::from_iter(
        entries.filter(|it| it.file_name().to_str().is_some_and(is_searched)).map(|it| it.path()),
    );
    inner.sort();
    inner.retain(|inner| !inner.join("mix.exs").exists() && inner.read_dir().is_ok());
    inner.iter().try_for_each(|inner| add_test_scripts(inner, scripts))
}
