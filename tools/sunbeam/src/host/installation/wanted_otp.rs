//! Which OTP a program asks for.

use super::installed_otp::{InstalledOtp, supported};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::{env, fs};
use sunbeam_release::Release;

/// Stands in for `--otp`.
const VARIABLE: &str = "SUNBEAM_OTP";
const MISE_FILES: [&str; 4] = ["mise.local.toml", ".mise.local.toml", "mise.toml", ".mise.toml"];

/// What the command line says.
#[derive(Clone, Copy, Default)]
pub struct Hints<'a> {
    /// `--otp`.
    pub option: Option<&'a str>,
    pub paths: &'a [PathBuf],
}

pub struct Wanted {
    pub release: Release,
    pub version: Version,
    /// Who asks, as the subject of a sentence. `None` for the user, who knows.
    pub source: Option<String>,
    /// An installation that has been named.
    pub named: Option<InstalledOtp>,
}

pub enum Version {
    /// As much of it as was given.
    Otp(String),
    Erts(String),
}

impl Wanted {
    /// What is passed over is explained in `notes`.
    pub fn find(hints: Hints, notes: &mut Vec<String>) -> Result<Option<Wanted>> {
        let given =
            hints.option.map(Into::into).or_else(|| env::var(VARIABLE).ok().filter(|it| !it.is_empty()));
        let given = given.map(|text| Wanted::given(&text)).transpose()?;
        if let Some(erts) = hints.paths.iter().find_map(|path| erts_of_release(path)) {
            let release = Release::of_erts(&erts);
            let release = release
                .with_context(|| format!("the release was made with ERTS {erts}, and {}", supported()))?;
            let named = given.and_then(|it| it.named).filter(|otp| otp.release == release);
            return Ok(Some(Wanted {
                release,
                version: Version::Erts(erts),
                source: Some("the release".into()),
                named,
            }));
        }
        if given.is_some() {
            return Ok(given);
        }
        let start =
            hints.paths.first().map_or(Path::new("."), PathBuf::as_path).canonicalize().unwrap_or_default();
        let Some((file, version)) = start.ancestors().find_map(pinned_in) else { return Ok(None) };
        let (source, release) = (file.display().to_string(), Release::of_version(&version));
        if release.is_none() && version.starts_with(|first: char| first.is_ascii_digit()) {
            notes.push(format!("{source} names OTP {version}, and {}", supported()));
        }
        Ok(release.map(|release| Wanted {
            release,
            version: Version::Otp(version),
            source: Some(source),
            named: None,
        }))
    }

    fn given(text: &str) -> Result<Wanted> {
        let named = text.contains('/').then(|| InstalledOtp::at(Path::new(text))).transpose()?;
        let version = named.as_ref().map_or(text, |otp| &otp.version).to_owned();
        let Some(release) = Release::of_version(&version) else {
            bail!("OTP {text} was asked for, and {}", supported())
        };
        Ok(Wanted { release, version: Version::Otp(version), source: None, named })
    }

    pub fn is_exactly(&self, otp: &InstalledOtp) -> bool {
        match &self.version {
            Version::Otp(version) => format!("{}.", otp.version).starts_with(&format!("{version}.")),
            Version::Erts(version) => otp.erts_version == *version,
        }
    }
}

impl std::fmt::Display for Version {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Version::Otp(version) => write!(f, "OTP {version}"),
            Version::Erts(version) => write!(f, "ERTS {version}"),
        }
    }
}

/// The version of ERTS that the release in a folder was made with.
fn erts_of_release(folder: &Path) -> Option<String> {
    let releases = folder.join("releases");
    let is_project = ["mix.exs", "rebar.config", "gleam.toml"].iter().any(|file| folder.join(file).exists());
    let inner = fs::read_dir(&releases).ok().filter(|_| !is_project)?.flatten().map(|entry| entry.path());
    let current = fs::read_to_string(releases.join("start_erl.data")).ok();
    current.and_then(|text| Some(text.split_whitespace().next()?.into())).or_else(|| {
        let files = inner
            .chain([releases.clone()])
            .flat_map(|it| crate::host::files::files_with_extension(&it, "rel"));
        files.flatten().flat_map(fs::read_to_string).find_map(|text| {
            let text = String::from_iter(text.split_whitespace());
            Some(text.split_once("{erts,\"")?.1.split_once('"')?.0.into())
        })
    })
}

/// The file of mise or asdf in a folder that names a version of Erlang, and that version.
fn pinned_in(folder: &Path) -> Option<(PathBuf, String)> {
    let read = |name, parse: fn(&str) -> Option<String>| {
        let version = parse(fs::read_to_string(folder.join(name)).ok()?.trim_start_matches('\u{feff}'))?;
        Some((folder.join(name), version))
    };
    MISE_FILES
        .into_iter()
        .find_map(|name| read(name, in_mise_file))
        .or_else(|| read(".tool-versions", in_tool_versions))
}

fn in_tool_versions(text: &str) -> Option<String> {
    text.lines().find_map(|line| {
        let mut words = line.split('#').next()?.split_whitespace();
        (words.next()? == "erlang").then(|| Some(words.next()?.trim_start_matches("ref:OTP-").into()))?
    })
}

fn in_mise_file(text: &str) -> Option<String> {
    let file: toml::Table = text.parse().ok()?;
    let entry = file.get("tools")?.get("erlang")?;
    let first = entry.get(0).unwrap_or(entry);
    Some(first.get("version").unwrap_or(first).as_str()?.trim_start_matches("prefix:").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_in_each_form() {
        for text in [
            "erlang 28.1\n",
            "# erlang 26\r\nelixir 1.19\r\n erlang\t28.1 27 # why\r\n",
            "erlang ref:OTP-28.1",
        ] {
            assert_eq!(in_tool_versions(text).as_deref(), Some("28.1"), "{text}");
        }
        for value in ["'28.1'", "['28.1', '27']", "{ version = '28.1' }", "[{ version = 'prefix:28.1' }]"] {
            assert_eq!(
                in_mise_file(&format!("[tools]\r\nerlang = {value}")).as_deref(),
                Some("28.1"),
                "{value}"
            );
        }
        assert_eq!(
            (in_tool_versions("erlang\nerlang-ls 1"), in_mise_file("[tools]\nnode = '22'")),
            (None, None)
        );
    }
}
