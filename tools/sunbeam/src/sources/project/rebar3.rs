//! rebar3 projects, as `rebar3 shell`, `rebar3 eunit` and `rebar3 ct` treat them.

use super::Build;
use crate::guest::HOME;
use crate::host::files::files_with_extension;
use crate::host::installation::Installation;
use crate::host::tool::REBAR3;
use crate::host::{self, privacy};
use crate::sources::Purpose;
use anyhow::{Context, Result};
use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::Stdio;

const CONFIG: &str = "/etc/sys.config";

pub fn build(installation: &Installation, folder: &Path, purpose: Purpose) -> Result<Build> {
    let rebar3 = |task: &[&str]| {
        let mut rebar3 = REBAR3.command(installation, folder)?;
        if !io::stderr().is_terminal() {
            rebar3.env("REBAR_COLOR", "none");
        }
        rebar3.args(if purpose == Purpose::Test { &["as", "test"][..] } else { &[] }).args(task);
        anyhow::Ok(rebar3)
    };
    host::run(&mut rebar3(&["compile"])?)?;
    let paths = host::run(rebar3(&["path", "--separator", "\n"])?.env("QUIET", "1").stdout(Stdio::piped()))?;

    let task = OsStr::new(if purpose == Purpose::Test { "test" } else { "shell" });
    let rows = host::ask(installation, "rebar3", &[folder.as_os_str(), task])?;
    let [own, start, config, sources] = rows.into_iter().next().context("rebar.config was not understood")?;
    let mut build = Build {
        ebin_folders: host::paths(paths.as_bytes()),
        own: host::names(&own),
        start: host::names(&start),
        settings: vec![(CONFIG, config)],
        erl_flags: vec!["-config".into(), CONFIG.into()],
        secrets: privacy::secrets_among(&sources)?,
        ..Build::default()
    };
    if purpose == Purpose::Test {
        add_tests(&mut build, folder)?;
    }
    Ok(build)
}

/// Each application's compiled tests lie beside its `ebin`, and an umbrella's own under `extras`.
fn add_tests(build: &mut Build, project: &Path) -> Result<()> {
    let applications = build.ebin_folders.iter().filter_map(|ebin| ebin.parent());
    let own = applications.filter(|folder| build.own.iter().any(|name| folder.ends_with(name)));
    let mut folders: Vec<_> = own.clone().map(|folder| folder.join("test")).collect();
    folders.extend(own.take(1).map(|folder| folder.join("../../extras/test")));
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        build.test_modules.extend(files_with_extension(folder, "beam")?);
    }
    if project.join("test").is_dir() {
        build.copies.push((project.join("test"), format!("{HOME}/test")));
    }
    Ok(())
}
