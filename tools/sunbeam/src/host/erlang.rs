//! The command's questions to the host's Erlang.

use super::cache::cached;
use super::files::{UnnamedFile, files_with_extension};
use super::installation::Installation;
use super::process::{names, tethered};
use anyhow::{Context, Result, bail};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};
use sunbeam_image::{Archive, Entry, Packing};

/// Whatever the user's locale, names are UTF-8.
pub const ERL_FLAGS: &str = "+fnu";

/// Runs a command of `sunbeam_host.erl`, which says what the fields of each row are.
pub fn ask<const FIELDS: usize>(
    installation: &Installation,
    question: &str,
    arguments: &[impl AsRef<OsStr>],
) -> Result<Vec<[Vec<u8>; FIELDS]>> {
    run_script(installation, &installation.script(), question, arguments)
}

/// Runs another script of `erlang/host`, on a list of words and on files of an archive.
pub fn ask_about_files(
    installation: &Installation,
    script: &str,
    words: &[String],
    files: &[&Entry],
) -> Result<Vec<[Vec<u8>; 1]>> {
    let files = files.iter().map(|file| Ok((file.path, file.read()?))).collect::<Result<Vec<_>>>()?;
    let question = question(words, &files)?;
    run_script(installation, &installation.root.join("erlang/host").join(script), &question.path(), &[""; 0])
}

fn question(words: &[String], files: &[(&str, impl AsRef<[u8]>)]) -> Result<UnnamedFile> {
    let files = files.iter().flat_map(|(path, contents)| [path.as_bytes().into(), contents.as_ref().into()]);
    let fields = [words.join("\0").into_bytes()].into_iter().chain(files);
    UnnamedFile::new(&Vec::from_iter(fields.map(sized)).concat())
}

/// The same for a program of several modules in a folder of `erlang/host`, with `libraries` on its code path.
/// It starts at `sunbeam_FOLDER:main/1`, and has all the processors.
pub fn ask_program<const FIELDS: usize>(
    installation: &Installation,
    folder: &str,
    libraries: &[PathBuf],
    words: &[String],
    files: &[(&str, impl AsRef<[u8]>)],
) -> Result<Vec<[Vec<u8>; FIELDS]>> {
    let code = program_sources(installation, folder)?.into_iter().map(|file| compiled(installation, &file));
    let (code, answer, question) =
        (code.collect::<Result<Vec<_>>>()?, UnnamedFile::new(&[])?, question(words, files)?);
    let start = format!(
        "[Answer, Question | Code] = init:get_plain_arguments(), \
        [begin {{ok, Beam}} = file:read_file(File), {{ok, {{Name, _}}}} = beam_lib:md5(Beam), \
            code:load_binary(Name, File, Beam) end || File <- Code], \
        sunbeam_{folder}:main([Answer, Question]), halt()."
    );
    let mut erl = otp_program(installation, "erl");
    erl.env("ERL_AFLAGS", ERL_FLAGS)
        .args(["-noshell", "-boot", "no_dot_erlang", "-eval", &start, "-pz"])
        .args(libraries);
    erl.args(["-extra", &answer.path(), &question.path()]).args(code.iter().map(UnnamedFile::path));
    output(erl.stdout(io::stderr()))?;
    rows(&answer)
}

pub fn program_sources(installation: &Installation, folder: &str) -> Result<Vec<PathBuf>> {
    files_with_extension(&installation.root.join("erlang/host").join(folder), "erl")
}

fn run_script<const FIELDS: usize>(
    installation: &Installation,
    script: &Path,
    question: &str,
    arguments: &[impl AsRef<OsStr>],
) -> Result<Vec<[Vec<u8>; FIELDS]>> {
    let (answer, code) = (UnnamedFile::new(&[])?, compiled(installation, script)?);
    let mut escript = otp_program(installation, "escript");
    output(escript.args([&code.path(), &answer.path(), question]).args(arguments).stdout(io::stderr()))?;
    rows(&answer)
}

/// escript would compile a source each time, which takes longer than most questions do.
pub fn compiled(installation: &Installation, script: &Path) -> Result<UnnamedFile> {
    let name = script.file_name().unwrap_or_default().to_string_lossy();
    let cache = cached(installation, &name, fs::read(script)?, |archive| {
        let compile = "[Source, Target] = init:get_plain_arguments(), {ok, _, Code} = compile:file(Source, [binary]), \
            ok = file:write_file(Target, Code), halt().";
        let (code, mut erl) = (UnnamedFile::new(&[])?, otp_program(installation, "erl"));
        output(
            erl.args(["-noshell", "-boot", "no_dot_erlang", "-eval", compile, "-extra"])
                .arg(script)
                .arg(code.path()),
        )?;
        archive.add_file("/code", &code.read()?, 0, Packing::Plain);
        Ok(())
    })?;
    UnnamedFile::new(&Archive::parse(&cache)?.entries.first().context("the cache is empty")?.read()?)
}

/// A field, after its length.
pub fn sized(field: Vec<u8>) -> Vec<u8> {
    [&(field.len() as u32).to_be_bytes()[..], &field].concat()
}

pub fn rows<const FIELDS: usize>(answer: &UnnamedFile) -> Result<Vec<[Vec<u8>; FIELDS]>> {
    let answer = answer.read()?;
    let (mut rest, mut fields) = (&answer[..], Vec::new());
    while let Some((length, tail)) = rest.split_first_chunk() {
        let Some((field, tail)) = tail.split_at_checked(u32::from_be_bytes(*length) as usize) else {
            bail!("the host's Erlang gave a garbled answer");
        };
        fields.push(field.to_vec());
        rest = tail;
    }
    Ok(fields.as_chunks().0.to_vec())
}

/// The modules that OTP loads to boot and evaluate an expression.
pub fn boot_modules(installation: &Installation) -> Result<Vec<String>> {
    let list = r#"[io:format("~s~n", [Module]) || Module <- erlang:loaded()], halt()."#;
    Ok(names(&output(otp_program(installation, "erl").args([
        "-noshell",
        "-boot",
        "no_dot_erlang",
        "-eval",
        list,
    ]))?))
}

fn otp_program(installation: &Installation, name: &str) -> Command {
    let mut command = tethered(installation.otp.join("bin").join(name));
    command.env("ERL_AFLAGS", format!("{ERL_FLAGS} +S 1"));
    command.env("ERL_CRASH_DUMP_SECONDS", "0").env_remove("ERL_FLAGS").env_remove("ERL_ZFLAGS");
    command
}

fn output(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.stdin(Stdio::null()).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {}", command.get_program().display()))?;
    match output.status.code() {
        Some(0) => Ok(output.stdout),
        Some(1) => bail!("compilation failed"),
        Some(2) => bail!("the configuration cannot be read"),
        _ => bail!("the host's Erlang failed ({})", output.status),
    }
}
