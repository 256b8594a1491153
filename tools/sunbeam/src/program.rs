//! The user's modules, compiled on the build machine.

use crate::host;
use crate::installation::Installation;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Module {
    pub name: String,
    pub file: PathBuf,
    pub beam: Vec<u8>,
    /// Each as `name/arity`.
    pub exports: Vec<String>,
    pub called_modules: Vec<String>,
    pub atoms: Vec<String>,
}

/// Compiles or reads each module under `paths`, in order. The compiler's messages go to standard error.
pub fn load(installation: &Installation, paths: &[PathBuf]) -> Result<Vec<Module>> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(module_files(path).with_context(|| path.display().to_string())?);
    }
    if files.is_empty() {
        return Ok(Vec::new());
    }
    let rows = host::ask(installation, "modules", &files)?;
    let mut modules: Vec<Module> = Vec::new();
    for (file, [name, beam, exports, called_modules, atoms]) in files.into_iter().zip(rows) {
        let name = host::text(&name);
        // The guest's loader checks structure, but cannot afford to compute digests.
        if let Err(error @ sunbeam_beam::Error::WrongDigest) = sunbeam_beam::check_digest(&beam) {
            anyhow::bail!("{}: cannot load module {name}: badfile ({error})", file.display());
        }
        if let Some(first) = modules.iter().find(|module| module.name == name) {
            let is_same_file = first.file.canonicalize()? == file.canonicalize()?;
            ensure!(is_same_file, "{} and {} both hold module {name}", first.file.display(), file.display());
            continue;
        }
        let [exports, called_modules, atoms] =
            [exports, called_modules, atoms].map(|field| host::names(&field));
        modules.push(Module { name, file, beam, exports, called_modules, atoms });
    }
    Ok(modules)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// What a folder holds, in order, less hidden files such as an editor's.
pub fn visible_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

fn module_files(path: &Path) -> Result<Vec<PathBuf>> {
    ensure!(path.to_str().is_some(), "the name is not UTF-8");
    if !fs::metadata(path)?.is_dir() {
        ensure!(
            has_extension(path, "erl") || has_extension(path, "beam"),
            "not a .erl file, a .beam file or a folder"
        );
        return Ok(vec![path.into()]);
    }
    let mut files = visible_files(path)?;
    // A .beam file beside its source may be stale.
    files.retain(|file| {
        has_extension(file, "erl") || has_extension(file, "beam") && !file.with_extension("erl").exists()
    });
    ensure!(!files.is_empty(), "no .erl or .beam file in this folder");
    Ok(files)
}
