//! What a guest is given: its files, `erl`'s arguments and its environment.

use crate::installation::Installation;
use crate::options::{Common, Engine, Run, Shell};
use crate::otp::{self, Otp};
use crate::program::{self, Module, has_extension};
use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use sunbeam_image::{Builder, Packing};

const CODE: &str = "/app";
/// The working directory too.
const HOME: &str = "/home";
const JOB: &str = "/etc/job";

#[derive(Clone, Copy)]
pub enum Job<'a> {
    Eval(&'a str),
    Main,
    Shell,
}

pub fn for_run(installation: &Installation, run: &Run) -> Result<Vec<u8>> {
    let job = run.eval.as_deref().map_or(Job::Main, Job::Eval);
    build(installation, &program::load(installation, &run.paths)?, job, &run.common)
}

pub fn for_shell(installation: &Installation, shell: &Shell) -> Result<Vec<u8>> {
    build(installation, &program::load(installation, &shell.paths)?, Job::Shell, &shell.common)
}

pub fn build(installation: &Installation, modules: &[Module], job: Job, options: &Common) -> Result<Vec<u8>> {
    let mut image = Builder::default();
    let otp = Otp::open(installation)?;

    let expression = if let Job::Eval(expression) = job { expression } else { "" };
    let typed = options.erl_flags.iter().map(String::as_str).chain([expression]);
    let words = typed.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let mut called: BTreeSet<_> =
        modules.iter().flat_map(|module| &module.called_modules).map(String::as_str).collect();
    let mut atoms: BTreeSet<_> =
        modules.iter().flat_map(|module| &module.atoms).map(String::as_str).collect();
    called.extend(words.clone());
    atoms.extend(words);
    otp.pack(&mut image, &called, &atoms)?;

    for folder in [HOME, "/tmp"] {
        image.add_directory(folder, 0);
    }
    for module in modules {
        image.add_file(&format!("{CODE}/{}.beam", module.name), &module.beam, 0, Packing::Plain);
    }
    match job {
        Job::Eval(expression) => image.add_file(JOB, expression.as_bytes(), 0, Packing::Plain),
        Job::Main => {
            let names: Vec<_> = modules.iter().map(|module| &*module.name).collect();
            image.add_file(JOB, names.join("\n").as_bytes(), 0, Packing::Plain);
        }
        Job::Shell => add_sources(&mut image, modules)?,
    }
    for file in &options.files {
        let mut guest = guest_path(&file.guest);
        if file.host.is_file() && (file.guest.ends_with('/') || image.is_directory(&guest) == Some(true)) {
            guest = format!("{guest}/{}", file_name(&file.host)?);
        }
        add_tree(&mut image, &file.host, &guest)?;
    }

    let (flags, variables) = take_variables(&options.erl_flags);
    image.arguments = arguments(&otp.preloaded_folder()?, !modules.is_empty(), job, options.engine, &flags);
    let bin = format!("{}/bin", otp::ROOT);
    let environment = [
        ("BINDIR", &*bin),
        ("EMU", "beam"),
        ("HOME", HOME),
        ("LANG", "C.UTF-8"),
        ("PATH", &bin),
        ("PROGNAME", "erl"),
        ("PWD", HOME),
        ("ROOTDIR", otp::ROOT),
    ];
    let environment = BTreeMap::from_iter(environment.into_iter().chain(variables));
    image.environment = environment.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    Ok(image.finish()?)
}

/// Separates each `-env NAME VALUE`, which erlexec would act on, from the other flags.
fn take_variables(mut flags: &[String]) -> (Vec<&str>, Vec<(&str, &str)>) {
    let (mut others, mut variables) = (Vec::new(), Vec::new());
    loop {
        flags = match flags {
            [flag, name, value, rest @ ..] if flag == "-env" => {
                variables.push((&**name, &**value));
                rest
            }
            [flag, rest @ ..] if flag != "-extra" => {
                others.push(&**flag);
                rest
            }
            plain => {
                others.extend(plain.iter().map(String::as_str));
                return (others, variables);
            }
        }
    }
}

/// The list that erlexec would make, with the runtime's own `+` flags first.
fn arguments(preloaded: &str, has_code: bool, job: Job, engine: Engine, flags: &[&str]) -> Vec<String> {
    let bin = format!("{}/bin", otp::ROOT);
    let mut arguments = vec!["+preloaded", preloaded, "+engine", engine.name()];
    arguments.extend(["-root", otp::ROOT, "-bindir", &bin, "-progname", "erl", "--", "-home", HOME]);
    if has_code {
        arguments.extend(["-pa", CODE]);
    }
    arguments.push("--");

    // The job starts after the user's own -s and -eval, but -extra would swallow it.
    let flags = flags.iter().copied();
    arguments.extend(flags.clone().take_while(|&flag| flag != "-extra"));
    match job {
        Job::Eval(_) => arguments.extend(["-noshell", "-run", "sunbeam_job", "eval", JOB]),
        Job::Main => arguments.extend(["-noshell", "-run", "sunbeam_job", "main", JOB]),
        Job::Shell => {}
    }
    arguments.extend(flags.skip_while(|&flag| flag != "-extra"));
    arguments.into_iter().map(String::from).collect()
}

/// Puts the source files, and the headers that the compiler found for them, where `c/1` looks.
fn add_sources(image: &mut Builder, modules: &[Module]) -> Result<()> {
    let mut folders = BTreeSet::new();
    for module in modules.iter().filter(|module| has_extension(&module.file, "erl")) {
        add_tree(image, &module.file, &format!("{HOME}/{}.erl", module.name))?;
        let source = std::path::absolute(&module.file)?;
        folders.extend(["../include", "include", "."].map(|folder| source.with_file_name(folder)));
    }
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        for header in program::visible_files(folder)?.iter().filter(|file| has_extension(file, "hrl")) {
            add_tree(image, header, &format!("{HOME}/{}", file_name(header)?))?;
        }
    }
    Ok(())
}

fn add_tree(image: &mut Builder, host: &Path, guest: &str) -> Result<()> {
    let name = || host.display().to_string();
    let metadata = fs::metadata(host).with_context(name)?;
    ensure!(metadata.is_dir() || metadata.is_file(), "{} is neither a file nor a folder", name());
    let below_a_file =
        guest.match_indices('/').any(|(end, _)| image.is_directory(&guest[..end]) == Some(false));
    let clashes = below_a_file || image.is_directory(guest) == Some(!metadata.is_dir());
    ensure!(!clashes, "{} cannot go at {guest}: a file and a folder would have one name", name());

    if metadata.is_file() {
        image.add_file(guest, &fs::read(host).with_context(name)?, metadata.mtime(), Packing::Compressed);
        return Ok(());
    }
    image.add_directory(guest, metadata.mtime());
    for entry in fs::read_dir(host).with_context(name)? {
        let path = entry?.path();
        add_tree(image, &path, &format!("{guest}/{}", file_name(&path)?))?;
    }
    Ok(())
}

fn file_name(path: &Path) -> Result<&str> {
    path.file_name()
        .and_then(|name| name.to_str())
        .with_context(|| format!("{}: the name is not UTF-8", path.display()))
}

/// Absolute and without `.` or `..`. The root is the empty string.
fn guest_path(path: &str) -> String {
    let mut result = String::from(if path.starts_with('/') { "" } else { HOME });
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => result.truncate(result.rfind('/').unwrap_or(0)),
            name => result.extend(["/", name]),
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_job_follows_the_users_flags_and_precedes_extra() {
        let typed = ["-s", "a", "-env", "A", "1", "-extra", "-env", "B", "2"].map(String::from);
        let (flags, variables) = take_variables(&typed);
        let line = arguments("/erts", false, Job::Main, Engine::Native, &flags).join(" ");
        assert!(line.ends_with("-- -s a -noshell -run sunbeam_job main /etc/job -extra -env B 2"), "{line}");
        assert_eq!(variables, [("A", "1")]);
    }

    #[test]
    fn guest_paths_are_resolved_from_the_working_directory() {
        assert_eq!(guest_path("a b/./é"), "/home/a b/é");
        assert_eq!(guest_path("/data//x/"), "/data/x");
        assert_eq!(guest_path("../../../x"), "/x");
    }
}
