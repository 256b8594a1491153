//! The build tools of other people's projects. The user's own come first, then those that set-up installed.

use crate::host;
use crate::host::installation::Installation;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{env, io};
use sunbeam_release::Feature;

#[derive(Clone, Copy)]
pub struct Tool {
    pub program: &'static str,
    /// Its name in `setup.sh`.
    pub package: &'static str,
}

pub const ELIXIR: Tool = Tool { program: "elixir", package: "elixir" };
pub const MIX: Tool = Tool { program: "mix", package: "elixir" };
pub const GLEAM: Tool = Tool { program: "gleam", package: "gleam" };
pub const REBAR3: Tool = Tool { program: "rebar3", package: "rebar3" };

impl Tool {
    pub fn find(self, installation: &Installation) -> Option<PathBuf> {
        let (usual, is_too_old) =
            (installation.toolchain.join("bin"), suited(installation, self.package) != self.package);
        let folders =
            search_path(installation).into_iter().filter(|folder| !(is_too_old && *folder == usual));
        folders.map(|folder| folder.join(self.program)).find(|path| path.is_file())
    }
    pub fn require(self, installation: &Installation) -> Result<()> {
        let Tool { program, package } = self;
        ensure!(
            self.find(installation).is_some(),
            "{program} is not on PATH: install it, or run `sunbeam setup {package}`"
        );
        Ok(())
    }

    /// What the tool prints goes to standard error.
    pub fn command(self, installation: &Installation, folder: &Path) -> Result<Command> {
        self.require(installation)?;
        let mut command = host::tethered(self.program);
        command.env("PATH", env::join_paths(search_path(installation))?).env("ERL_AFLAGS", host::ERL_FLAGS);
        // Under another locale, Gleam's compiler misreads a path that has accents.
        command.env("LC_ALL", "C.UTF-8");
        command.current_dir(folder).stdin(Stdio::null()).stdout(io::stderr()).stderr(io::stderr());
        Ok(command)
    }
}

static ELIXIR_LIBRARIES: OnceLock<PathBuf> = OnceLock::new();

/// Saves asking Elixir, which takes a while to start.
pub fn note_elixir_libraries(folder: PathBuf) {
    _ = ELIXIR_LIBRARIES.set(folder);
}

/// The folder that holds Elixir's applications.
pub fn elixir_libraries(installation: &Installation) -> Result<&'static Path> {
    if let Some(folder) = ELIXIR_LIBRARIES.get() {
        return Ok(folder);
    }
    let mut elixir = ELIXIR.command(installation, Path::new("/"))?;
    elixir.args(["-e", r#"IO.write(Path.expand("..", :code.lib_dir(:elixir)))"#]);
    let folder = host::run(elixir.stdout(Stdio::piped()))?;
    Ok(ELIXIR_LIBRARIES.get_or_init(|| folder.into()))
}

/// The guest's OTP is first, so that every tool compiles for it.
fn search_path(installation: &Installation) -> Vec<PathBuf> {
    let mut folders = vec![installation.otp.join("bin")];
    folders.extend(env::var_os("PATH").iter().flat_map(env::split_paths));
    folders.extend(needs_newer_tools(installation).then(|| installation.toolchain.join("newer-bin")));
    folders.push(installation.toolchain.join("bin"));
    folders
}

/// The usual Elixir knows no PCRE2, and the usual rebar3 has instructions that went at the same time.
fn needs_newer_tools(installation: &Installation) -> bool {
    installation.release.has(Feature::Pcre2)
}

/// The name in `setup.sh` of the version of a package that suits the OTP.
pub fn suited<'a>(installation: &Installation, package: &'a str) -> &'a str {
    match package {
        "elixir" if needs_newer_tools(installation) => "newer-elixir",
        "rebar3" if needs_newer_tools(installation) => "newer-rebar3",
        _ => package,
    }
}
