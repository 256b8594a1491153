//! The installations of OTP that the build machine has.

use crate::host;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, fs};
use sunbeam_release::Release;

#[derive(Clone, Debug)]
pub struct InstalledOtp {
    /// What `code:root_dir()` gives.
    pub root: PathBuf,
    pub release: Release,
    /// Such as `27.3.4`.
    pub version: String,
    /// Such as `15.2.7`.
    pub erts_version: String,
}

impl InstalledOtp {
    /// `folder` is the root, or the prefix that it was installed under.
    pub fn at(folder: &Path) -> Result<InstalledOtp> {
        let name = || folder.display().to_string();
        let (root, version) = [folder.into(), folder.join("lib/erlang")]
            .into_iter()
            .find_map(|root: PathBuf| Some((root.canonicalize().ok()?, version_in(&root)?)))
            .with_context(|| format!("{} is not an installation of OTP", name()))?;
        let Some(release) = Release::of_version(&version) else {
            bail!("{} has OTP {version}, and {}", root.display(), supported());
        };
        // The guest needs the preloaded modules as files, which not every packager ships.
        let erts_version = names_in(&root.join("lib"))
            .filter(|name| root.join("lib").join(name).join("ebin/init.beam").is_file())
            .filter_map(|name| Some(name.strip_prefix("erts-")?.to_owned()))
            .max_by_key(|version| numbers(version))
            .with_context(|| {
                format!("OTP {version} in {} lacks lib/erts-*/ebin/init.beam", root.display())
            })?;
        Ok(InstalledOtp { root, release, version, erts_version })
    }

    /// That of the first `erl` on PATH, if there is one.
    pub fn on_path() -> Option<Result<InstalledOtp>> {
        let erl = env::split_paths(&env::var_os("PATH")?)
            .map(|folder| folder.join("erl"))
            .find(|it| it.is_file())?;
        let beside = erl.canonicalize().ok().and_then(|erl| Some(erl.ancestors().nth(2)?.to_owned()));
        // A version manager's shim has to be asked.
        let ask = || {
            let mut command = host::tethered(&erl);
            command.args([
                "-noshell",
                "-boot",
                "no_dot_erlang",
                "-eval",
                "io:put_chars(code:root_dir()), halt().",
            ]);
            let output = command.env("ERL_CRASH_DUMP_SECONDS", "0").stdin(Stdio::null()).output().ok();
            let root =
                output.filter(|it| it.status.success()).map(|it| PathBuf::from(host::text(&it.stdout)));
            root.with_context(|| format!("{} does not start", erl.display()))
        };
        Some(
            beside
                .filter(|root| version_in(root).is_some())
                .map_or_else(ask, Ok)
                .and_then(|root| Self::at(&root)),
        )
    }

    /// Those of asdf and mise, the newest first.
    pub fn managed() -> Vec<InstalledOtp> {
        let folder = |variable, usual| {
            env::var_os(variable).map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(usual)))
        };
        let managers = [folder("MISE_DATA_DIR", ".local/share/mise"), folder("ASDF_DATA_DIR", ".asdf")];
        let folders =
            managers.into_iter().flatten().flat_map(|it| fs::read_dir(it.join("installs/erlang"))).flatten();
        let mut all = Vec::from_iter(folders.flatten().flat_map(|entry| Self::at(&entry.path())));
        all.sort_by_key(|otp| std::cmp::Reverse(numbers(&otp.version)));
        all
    }
}

/// The end of a sentence.
pub fn supported() -> String {
    format!("Sunbeam runs OTP {} to {}", Release::OLDEST, Release::NEWEST)
}

fn numbers(version: &str) -> Vec<u32> {
    version.split('.').map_while(|part| part.parse().ok()).collect()
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok())
}

fn version_in(root: &Path) -> Option<String> {
    let releases = root.join("releases");
    let texts =
        names_in(&releases).flat_map(|name| fs::read_to_string(releases.join(name).join("OTP_VERSION")));
    // Stars mark one that has been patched in part.
    let versions = texts.map(|text| text.trim().trim_end_matches('*').to_owned());
    versions.filter(|version| !numbers(version).is_empty()).max_by_key(|version| numbers(version))
}
