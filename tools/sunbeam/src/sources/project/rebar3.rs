//! rebar3 projects, as `rebar3 shell`, `rebar3 eunit` and `rebar3 ct` treat them.

use super::{Build, Request, Tests};
use crate::guest::TEST_SETTINGS;
use crate::host::files::{UnnamedFile, files_with_extension, write_with_folder};
use crate::host::installation::Installation;
use crate::host::tool::REBAR3;
use crate::host::{self, privacy};
use crate::sources::Purpose;
use anyhow::{Context, Result};
use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::Command;

const CONFIG: &str = "/etc/sys.config";

pub fn build(installation: &Installation, folder: &Path, request: Request) -> Result<Build> {
    let is_for_tests = request.purpose == Purpose::Test;
    let task = if is_for_tests { "sunbeam_test" } else { "sunbeam_shell" };
    let answer = run_provider(installation, folder, task, request.covers)?;
    let [ebin_folders, own, start, config_files, erl_flags, test_folders, frameworks, settings, cover, hooks] =
        host::rows(&answer)?.pop().context("rebar3 did not describe the project")?;
    let mut build = Build {
        ebin_folders: host::paths(&ebin_folders),
        own: host::names(&own),
        start: host::names(&start),
        erl_flags: host::names(&erl_flags),
        ..Build::default()
    };
    if !config_files.is_empty() {
        let arguments = [vec![folder.into()], host::paths(&config_files)].concat();
        let rows = host::ask(installation, "settings", &arguments)?;
        let [config, sources] = rows.into_iter().next().context("sys.config was not understood")?;
        build.settings.push((CONFIG, config));
        build.erl_flags.extend(["-config", CONFIG].map(String::from));
        build.secrets = privacy::secrets_among(&sources)?;
    }
    if is_for_tests {
        let code_folders = Vec::from_iter(host::paths(&test_folders).into_iter().filter(|it| it.is_dir()));
        let modules = code_folders.iter().map(|folder| files_with_extension(folder, "beam"));
        let mut cover = host::names(&cover).into_iter();
        build.settings.push((TEST_SETTINGS, settings));
        build.tests = Tests {
            modules: modules.collect::<Result<Vec<_>>>()?.concat(),
            code_folders,
            frameworks: host::names(&frameworks),
            cover_folder: cover.next().map(Into::into),
            not_covered: cover.collect(),
            has_hooks_to_follow: !hooks.is_empty(),
            ..Tests::default()
        };
    }
    Ok(build)
}

fn rebar3(installation: &Installation, folder: &Path) -> Result<Command> {
    let mut rebar3 = REBAR3.command(installation, folder)?;
    if !io::stderr().is_terminal() {
        rebar3.env("REBAR_COLOR", "none");
    }
    Ok(rebar3)
}

/// Gives the answer of a task of `sunbeam_rebar3.erl`.
fn run_provider(installation: &Installation, folder: &Path, task: &str, covers: bool) -> Result<UnnamedFile> {
    let (mut rebar3, scripts) = (rebar3(installation, folder)?, installation.root.join("erlang/host"));
    let (provider, answer) =
        (host::compiled(installation, &scripts.join("sunbeam_rebar3.erl"))?, UnnamedFile::new(&[])?);
    rebar3.envs(env::var_os("REBAR_CONFIG").map(|own| ("SUNBEAM_REBAR_CONFIG", own)));
    rebar3.env("REBAR_CONFIG", scripts.join("rebar3.config")).envs(covers.then_some(("SUNBEAM_COVER", "")));
    rebar3.envs([("SUNBEAM_PROVIDER", provider.path()), ("SUNBEAM_ANSWER", answer.path())]);
    host::run(rebar3.env("SUNBEAM_TASK", task).arg(task)).and(Ok(answer))
}

pub fn run_hooks_after_tests(installation: &Installation, folder: &Path) -> Result<()> {
    run_provider(installation, folder, "sunbeam_passed", false).map(drop)
}

/// The counts take the place of rebar3's own, of either framework.
pub fn report_coverage(
    installation: &Installation,
    folder: &Path,
    output: &Path,
    counts: &[u8],
) -> Result<u8> {
    _ = std::fs::remove_file(output.join("ct.coverdata"));
    write_with_folder(&output.join("eunit.coverdata"), counts)?;
    super::report_with(rebar3(installation, folder)?.args(["as", "test", "cover", "--verbose"]))
}
