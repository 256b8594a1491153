//! The files that tests expect around them. A project lies at the same path as on the host, since its compiled code
//! may have that path in it.

use super::Plan;
use super::files::{add_entry, guest_path};
use crate::guest::{CODE, HOME};
use crate::host::files::{has_extension, walk};
use crate::host::installation::Installation;
use crate::host::{self, tool};
use crate::options::Tool;
use crate::program::Program;
use anyhow::{Context, Result};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};
use sunbeam_image::{Builder, Packing};

/// The most of a folder that is brought along, besides its tests and what its tool has built.
const MOST_MEGABYTES: u64 = 64;
/// `sunbeam_scripts` finds there, under a script's own path, what the host has made of it.
const COMPILED_SCRIPTS: &str = "/etc/test/scripts";

/// Without a slash at the end.
pub fn working_directory(program: &Program, plan: &Plan) -> Result<String> {
    let folder = match (&program.project.build.origin, program.folders.first()) {
        (Some((_, folder)), _) => folder.clone(),
        _ if plan.scripts().is_empty() => HOME.into(),
        (_, Some(folder)) if folder.is_absolute() => folder.canonicalize()?,
        _ => env::current_dir()?,
    };
    Ok(text(&folder)?.trim_end_matches('/').into())
}

fn text(path: &Path) -> Result<&str> {
    path.to_str().with_context(|| format!("{}: the name is not UTF-8", path.display()))
}

/// Gives the bytes that it has added. For a serial line it `is_frugal`, and adds no sources.
pub fn add(image: &mut Builder, program: &Program, plan: &Plan, is_frugal: bool) -> Result<usize> {
    let mut layout = Layout { image, is_frugal, bytes: 0 };
    let (build, working) = (&program.project.build, working_directory(program, plan)?);
    if let Some((tool, folder)) = &build.origin {
        let parts: &[&str] = if is_frugal { &["/ebin", "/include", "/priv"] } else { &[""] };
        let built = program.project.applications.iter().map(|application| application.folder.display());
        let built = Vec::from_iter(
            built.flat_map(|it| parts.iter().map(move |part| PathBuf::from(format!("{it}{part}")))),
        );
        for part in built
            .iter()
            .chain(&build.tests.code_folders)
            .chain(&build.tests.folders)
            .chain([&folder.join("test")])
        {
            layout.copy(part, &[text(part)?], u64::MAX)?;
        }
        let of_tool = if *tool == Tool::Gleam { "build" } else { "deps" };
        layout.copy_parts(folder, &[text(folder)?], &[of_tool, "test"])?;
    }
    for given in &program.folders {
        let (real, named) = (
            given.canonicalize()?,
            guest_path(if given.is_absolute() { "." } else { text(given)? }, &working),
        );
        let places = [text(&real)?, &named, CODE];
        layout.copy_parts(&real, &places[..if program.modules.is_empty() { 2 } else { 3 }], &[])?;
    }
    for suite in
        program.modules.iter().filter(|it| it.name.ends_with("_SUITE") && !is_in_place(program, &it.file))
    {
        let data = format!("{}_data", suite.name);
        layout.copy(&suite.file.with_file_name(&data), &[&format!("{CODE}/{data}")], u64::MAX)?;
    }
    for script in plan.scripts() {
        layout.copy(Path::new(script), &[script], u64::MAX)?;
    }
    Ok(layout.bytes)
}

/// Whether a module that belongs to no application stays where the project's tool has put it.
pub fn is_in_place(program: &Program, file: &Path) -> bool {
    program.project.build.tests.code_folders.iter().any(|folder| file.parent() == Some(folder))
}

struct Layout<'a> {
    image: &'a mut Builder,
    is_frugal: bool,
    bytes: usize,
}

impl Layout<'_> {
    /// Gives the bytes that it counts for, or `None` if they are more than `most`. What is there already stays.
    fn copy(&mut self, host: &Path, places: &[&str], most: u64) -> Result<Option<u64>> {
        let Some(entries) = walk(host, most) else { return Ok(None) };
        for (path, metadata) in &entries {
            for place in places {
                let guest = format!("{}{}", place.trim_end_matches('/'), &text(path)?[text(host)?.len()..]);
                // A stale module must not be loaded in place of another.
                let is_loadable =
                    guest.rsplit_once('/').is_some_and(|it| it.0 == CODE) && has_extension(path, "beam");
                if !is_loadable && self.image.is_directory(&guest).is_none() {
                    add_entry(self.image, path, metadata, &guest, Packing::Plain)?;
                    self.bytes += if metadata.is_file() { metadata.len() as usize } else { 0 };
                }
            }
        }
        Ok(Some(entries.iter().map(|(_, metadata)| metadata.len()).sum()))
    }

    /// Copies what a folder holds, files first, while that fits.
    fn copy_parts(&mut self, folder: &Path, places: &[&str], skipped: &[&str]) -> Result<()> {
        let is_skipped = |name: &str| {
            ["_build", "_checkouts", "node_modules", "test-logs"].iter().chain(skipped).any(|it| *it == name)
        };
        let names = fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        let mut names = Vec::from_iter(names.filter(|name| !self.is_frugal && !is_skipped(name)));
        names.sort_by_cached_key(|name| (folder.join(name).is_dir(), name.clone()));
        let mut room = MOST_MEGABYTES << 20;
        for name in names {
            let inner =
                Vec::from_iter(places.iter().map(|place| format!("{}/{name}", place.trim_end_matches('/'))));
            match self.copy(&folder.join(&name), &Vec::from_iter(inner.iter().map(String::as_str)), room)? {
                Some(bytes) => room -= bytes,
                None => writeln!(
                    io::stderr(),
                    "sunbeam: {} is left out of the guest, which gets at most {MOST_MEGABYTES} MB of a folder; --file adds more",
                    folder.join(name).display()
                )?,
            }
        }
        Ok(())
    }
}

/// Has the host compile what it can of the scripts. Gives files of the guest, each with its contents.
pub fn compile_scripts(
    installation: &Installation,
    program: &Program,
    plan: &Plan,
) -> Result<Vec<(String, Vec<u8>)>> {
    if plan.scripts().is_empty() {
        return Ok(Vec::new());
    }
    let (project, elixir) = (&program.project, tool::elixir_libraries(installation)?);
    let mut libraries = Vec::<PathBuf>::from_iter(project.build.protocols.clone());
    libraries.extend(project.applications.iter().map(|application| application.folder.join("ebin")));
    libraries.extend(fs::read_dir(elixir)?.flatten().map(|entry| entry.path().join("ebin")));
    let settings = project.build.settings.iter().map(|(path, contents)| (*path, contents));
    let files = Vec::from_iter(settings.chain(program.modules.iter().map(|module| ("module", &module.beam))));
    let words = [&[working_directory(program, plan)? + "/"], plan.scripts()].concat();
    let rows = host::ask_program(installation, "exs", &libraries, &words, &files)?;
    Ok(rows
        .into_iter()
        .map(|[path, steps]| (format!("{COMPILED_SCRIPTS}{}", host::text(&path)), steps))
        .collect())
}
