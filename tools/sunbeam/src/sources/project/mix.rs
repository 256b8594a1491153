//! Mix projects, as `mix run` and `mix test` treat them.

use super::Build;
use crate::guest::{CODE, HOME};
use crate::host::files::UnnamedFile;
use crate::host::installation::Installation;
use crate::host::tool::MIX;
use crate::host::{self, privacy};
use crate::sources::Purpose;
use anyhow::{Context, Result};
use std::path::Path;

/// `sunbeam_elixir` reads these.
const CONFIG: &str = "/etc/mix/config";
const RUNTIME_CONFIG: &str = "/etc/mix/runtime.exs";

pub fn build(installation: &Installation, folder: &Path, purpose: Purpose) -> Result<Build> {
    let answer = UnnamedFile::new(&[])?;
    let mut mix = MIX.command(installation, folder)?;
    if purpose == Purpose::Test {
        mix.env("MIX_ENV", "test");
    }
    mix.args(["eval", "Code.eval_file(hd(System.argv()))"]);
    host::run(mix.arg(installation.root.join("erlang/host/mix_project.exs")).arg(answer.path()))?;
    let [ebin_folders, own, main, protocols, config, runtime_config, test_folders, test_scripts, sources] =
        host::rows(&answer)?.pop().context("Mix did not describe the project")?;

    let mut build = Build {
        ebin_folders: host::paths(&ebin_folders),
        own: host::names(&own),
        start: host::names(&own),
        main: host::names(&main).pop(),
        settings: vec![(CONFIG, config)],
        secrets: privacy::secrets_among(&sources)?,
        ..Build::default()
    };
    for (paths, guest) in [(protocols, CODE), (runtime_config, RUNTIME_CONFIG)] {
        build.copies.extend(host::paths(&paths).into_iter().map(|path| (path, guest.into())));
    }
    if purpose == Purpose::Test {
        let in_guest = |path: &String| format!("{HOME}/{path}");
        build
            .copies
            .extend(host::names(&test_folders).iter().map(|path| (folder.join(path), in_guest(path))));
        build.test_scripts = host::names(&test_scripts).iter().map(in_guest).collect();
    }
    Ok(build)
}
