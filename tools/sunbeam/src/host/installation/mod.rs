//! Where the command finds its parts: in its checkout, in an unpacked archive, or in the user's data folder.

mod choice;
mod first_use;
mod installed_otp;
mod wanted_otp;

use anyhow::{Context, Result, ensure};
use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use sunbeam_release::Release;
pub use wanted_otp::Hints;

const KERNEL: &str = "target/sparc64-sunbeam/release/sunbeam-kernel";
const LOADER: &str = "target/sparc64-sunbeam/release/sunbeam-loader";
const PLUGIN: &str = "target/release/libsunbeam_plugin.so";
/// Beside an archive's `bin`. It has the same shape as a checkout.
const ARCHIVE_ROOT: &str = "lib/sunbeam";

pub struct Installation {
    /// Holds `erlang`, `scripts`, `bench` and `target`.
    pub root: PathBuf,
    /// Where `setup.sh` puts or links what it finds.
    pub toolchain: PathBuf,
    pub cache: PathBuf,
    /// What `code:root_dir()` gives on the build machine.
    pub otp: PathBuf,
    pub release: Release,
    /// That of `otp`, such as `27.3.4`.
    pub otp_version: String,
}

impl Installation {
    /// For a command that is given no program.
    pub fn find() -> Result<Self> {
        Self::find_for(Hints::default())
    }

    /// Chooses the OTP. Fetches and builds whatever is missing, which happens once.
    pub fn find_for(hints: Hints) -> Result<Self> {
        let installation = Self::locate()?;
        let choice = installation.choose_otp(hints)?;
        let otp = installation.complete(choice.release, choice.otp)?;
        if !choice.notes.is_empty() {
            let (notes, root) = (choice.notes.join("; "), otp.root.display());
            writeln!(io::stderr(), "sunbeam: using OTP {} in {root}: {notes}", otp.version)?;
        }
        let cache = installation.cache.join(&otp.version);
        Ok(Installation {
            otp: otp.root,
            release: otp.release,
            otp_version: otp.version,
            cache,
            ..installation
        })
    }

    /// Only says where things belong, and chooses no OTP.
    pub fn locate() -> Result<Self> {
        let (command, is_root) =
            (env::current_exe()?, |folder: &Path| folder.join("erlang/sunbeam").is_dir());
        let at = |root, toolchain: PathBuf, cache| Installation {
            root,
            otp: PathBuf::new(),
            release: Release::NEWEST,
            otp_version: String::new(),
            toolchain,
            cache,
        };
        let archive =
            command.ancestors().nth(2).map(|prefix| prefix.join(ARCHIVE_ROOT)).filter(|root| is_root(root));
        let is_checkout = |folder: &&Path| is_root(folder) && command.starts_with(folder.join("target"));
        if let Some(checkout) = command.ancestors().find(is_checkout).filter(|_| archive.is_none()) {
            return Ok(at(checkout.into(), checkout.join(".toolchain"), checkout.join("target/packed")));
        }
        let data = data_folder()?;
        let root = archive.or_else(|| Some(data.join(first_use::name_of_sources()?)));
        let root = root
            .context("the command must stay in its checkout or archive: link to it instead of copying it")?;
        Ok(at(root, data.join("toolchain"), data.join("packed")))
    }

    /// What answers the command's questions to the host's Erlang.
    pub fn script(&self) -> PathBuf {
        self.root.join("erlang/host/sunbeam_host.erl")
    }

    pub fn kernel(&self) -> Result<PathBuf> {
        self.built(KERNEL)
    }

    pub fn loader(&self) -> Result<PathBuf> {
        self.built(LOADER)
    }

    pub fn plugin(&self) -> Result<PathBuf> {
        self.built(PLUGIN)
    }

    fn built(&self, path: &str) -> Result<PathBuf> {
        let file = self.root.join(path);
        ensure!(file.is_file(), "{path} is not built: run `make` in {}", self.root.display());
        Ok(file)
    }
}

fn data_folder() -> Result<PathBuf> {
    let given = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let shared = || given("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share")));
    let folder = given("SUNBEAM_HOME").or_else(|| Some(shared()?.join("sunbeam")));
    Ok(std::path::absolute(folder.context("there is no home folder: set SUNBEAM_HOME")?)?)
}
