//! What the paths on the command line amount to.

use crate::host::files::{has_extension, visible_files};
use crate::host::installation::Installation;
use crate::sources::Purpose;
use crate::sources::module::{self, Module};
use crate::sources::project::{self, Project};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Program {
    /// Those that belong to no application.
    pub modules: Vec<Module>,
    /// `.exs` files, which the guest compiles.
    pub scripts: Vec<PathBuf>,
    /// Empty if no path is a project.
    pub project: Project,
}

impl Program {
    pub fn load(installation: &Installation, paths: &[PathBuf], purpose: Purpose) -> Result<Program> {
        let (mut files, mut project) = (Vec::new(), None);
        for path in paths {
            let name = || path.display().to_string();
            ensure!(path.to_str().is_some(), "{}: the name is not UTF-8", name());
            if let Some(build) = project::recognise(path) {
                ensure!(
                    project.is_none(),
                    "{}: give one project, with the others as its dependencies",
                    name()
                );
                let build = build(installation, &path.canonicalize()?, purpose).with_context(name)?;
                files.extend_from_slice(&build.test_modules);
                project = Some(Project::open(installation, build).with_context(name)?);
            } else {
                files.extend(code_files(path, purpose).with_context(name)?);
            }
        }
        let (scripts, files): (_, Vec<_>) = files.into_iter().partition(|file| has_extension(file, "exs"));
        let modules = module::load(installation, &files, purpose)?;
        Ok(Program { modules, scripts, project: project.unwrap_or_default() })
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
            _ => purpose == Purpose::Test && name.ends_with("_test.exs"),
        }
    });
    ensure!(!files.is_empty(), "no project, and no .erl, .beam or .ex file, in this folder");
    Ok(files)
}
