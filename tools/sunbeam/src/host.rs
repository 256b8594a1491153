//! Programs that the command starts on the build machine, and its questions to the host's Erlang.

use crate::installation::Installation;
use crate::otp;
use anyhow::{Context, Result, bail};
use nix::sys::{prctl, signal::Signal};
use nix::unistd::Pid;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use sunbeam_image::{Archive, Entry, Packing};

/// Whatever the user's locale, names are UTF-8, and an idle VM leaves the CPU alone.
pub const ERL_FLAGS: &str = "+fnu +sbwt none +sbwtdcpu none +sbwtdio none";

/// A command whose process cannot outlive the thread that starts it, however that ends.
pub fn tethered(program: impl AsRef<OsStr>) -> Command {
    let parent = Pid::this();
    let tether = move || {
        prctl::set_pdeathsig(Signal::SIGKILL)?;
        if Pid::parent() == parent { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
    };
    let mut command = Command::new(program);
    // In a group of its own it hears no Ctrl-C, and so has nothing to say about it.
    command.process_group(0);
    // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(tether) };
    command
}

pub fn script(installation: &Installation) -> PathBuf {
    installation.root.join("erlang/host/sunbeam_host.erl")
}

/// Runs a command of `sunbeam_host.erl`, which says what the fields of each row are.
pub fn ask<const FIELDS: usize>(
    installation: &Installation,
    question: &str,
    arguments: &[impl AsRef<OsStr>],
) -> Result<Vec<[Vec<u8>; FIELDS]>> {
    run_script(installation, &script(installation), question, arguments)
}

/// Runs another script of `erlang/host`, on a list of words and on files of an archive.
pub fn ask_about_files(
    installation: &Installation,
    script: &str,
    words: &[String],
    files: &[&Entry],
) -> Result<Vec<[Vec<u8>; 1]>> {
    let mut fields = vec![words.join("\0").into_bytes()];
    for file in files {
        fields.extend([file.path.into(), file.read()?.into_owned()]);
    }
    let question = Nameless::new(&Vec::from_iter(fields.into_iter().map(sized)).concat())?;
    run_script(installation, &installation.root.join("erlang/host").join(script), &question.path(), &[""; 0])
}

fn run_script<const FIELDS: usize>(
    installation: &Installation,
    script: &Path,
    question: &str,
    arguments: &[impl AsRef<OsStr>],
) -> Result<Vec<[Vec<u8>; FIELDS]>> {
    let (answer, code) = (Nameless::new(&[])?, compiled(installation, script)?);
    let mut escript = otp_program(installation, "escript");
    output(escript.args([&code.path(), &answer.path(), question]).args(arguments).stdout(io::stderr()))?;
    rows(&answer)
}

/// escript would compile a source each time, which takes longer than most questions do.
fn compiled(installation: &Installation, script: &Path) -> Result<Nameless> {
    let name = script.file_name().unwrap_or_default().to_string_lossy();
    let cache = otp::cached(installation, &name, fs::read(script)?, |archive| {
        let compile = "[Source, Target] = init:get_plain_arguments(), {ok, _, Code} = compile:file(Source, [binary]), \
            ok = file:write_file(Target, Code), halt().";
        let (code, mut erl) = (Nameless::new(&[])?, otp_program(installation, "erl"));
        output(
            erl.args(["-noshell", "-boot", "no_dot_erlang", "-eval", compile, "-extra"])
                .arg(script)
                .arg(code.path()),
        )?;
        archive.add_file("/code", &code.read()?, 0, Packing::Plain);
        Ok(())
    })?;
    Nameless::new(&Archive::parse(&cache)?.entries.first().context("the cache is empty")?.read()?)
}

/// A field, after its length.
pub fn sized(field: Vec<u8>) -> Vec<u8> {
    [&(field.len() as u32).to_be_bytes()[..], &field].concat()
}

pub fn rows<const FIELDS: usize>(answer: &Nameless) -> Result<Vec<[Vec<u8>; FIELDS]>> {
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

pub fn text(field: &[u8]) -> String {
    String::from_utf8_lossy(field).into()
}

pub fn names(field: &[u8]) -> Vec<String> {
    text(field).lines().map(String::from).collect()
}

pub fn paths(field: &[u8]) -> Vec<PathBuf> {
    text(field).lines().map(PathBuf::from).collect()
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

/// A file that is in no folder, and so cannot be left behind.
pub struct Nameless(File);

impl Nameless {
    pub fn new(contents: &[u8]) -> Result<Self> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        file.write_all(contents)?;
        Ok(Nameless(file))
    }

    pub fn path(&self) -> String {
        format!("/proc/{}/fd/{}", std::process::id(), self.0.as_raw_fd())
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        fs::read(self.path())
    }
}
