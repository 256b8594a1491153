//! Mix projects, as `mix run` and `mix test` treat them.

use super::{Build, Request, Tests};
use crate::guest::{CODE, TEST_SETTINGS};
use crate::host::files::{UnnamedFile, write_with_folder};
use crate::host::installation::Installation;
use crate::host::tool::{self, ELIXIR, MIX};
use crate::host::{self, privacy};
use crate::sources::Purpose;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

/// `sunbeam_elixir` reads these.
const CONFIG: &str = "/etc/mix/config";
const RUNTIME_CONFIG: &str = "/etc/mix/runtime.exs";

pub fn build(installation: &Installation, folder: &Path, request: Request) -> Result<Build> {
    MIX.require(installation)?;
    let (mut elixir, answer) = (ELIXIR.command(installation, folder)?, UnnamedFile::new(&[])?);
    let is_for_tests = request.purpose == Purpose::Test;
    elixir.envs(is_for_tests.then_some(("MIX_ENV", "test")));
    elixir.arg(installation.root.join("erlang/host/mix_project.exs")).arg(answer.path());
    host::run(elixir.arg(if is_for_tests { "test" } else { "run" }))?;
    let [
        ebin_folders,
        own,
        start,
        main,
        protocols,
        config,
        runtime_config,
        sources,
        libraries,
        test_folders,
        test_scripts,
        test_settings,
        cover_folder,
    ] = host::rows(&answer)?.pop().context("Mix did not describe the project")?;
    tool::note_elixir_libraries(host::text(&libraries).into());

    let mut build = Build {
        ebin_folders: host::paths(&ebin_folders),
        own: host::names(&own),
        start: host::names(&start),
        main: host::names(&main).pop(),
        protocols: host::paths(&protocols).pop(),
        settings: vec![(CONFIG, config)],
        secrets: privacy::secrets_among(&sources)?,
        tests: Tests {
            folders: host::paths(&test_folders),
            scripts: host::paths(&test_scripts),
            cover_folder: host::paths(&cover_folder).pop(),
            ..Tests::default()
        },
        ..Build::default()
    };
    build.settings.extend(is_for_tests.then_some((TEST_SETTINGS, test_settings)));
    for (paths, guest) in [(protocols, CODE), (runtime_config, RUNTIME_CONFIG)] {
        build.copies.extend(host::paths(&paths).into_iter().map(|path| (path, guest.into())));
    }
    Ok(build)
}

pub fn report_coverage(
    installation: &Installation,
    folder: &Path,
    output: &Path,
    counts: &[u8],
) -> Result<u8> {
    let file = output.join("sunbeam.coverdata");
    write_with_folder(&file, counts)?;
    let status =
        super::report_with(MIX.command(installation, folder)?.env("MIX_ENV", "test").arg("test.coverage"));
    fs::remove_file(file)?;
    status
}
