//! Fetching and building what an installation lacks. Progress goes to standard error.

use super::choice::package;
use super::installed_otp::InstalledOtp;
use super::{Installation, KERNEL, LOADER, PLUGIN};
use crate::host::{self};
use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use std::fs::{self, File};
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::{env, iter};
use sunbeam_release::Release;

/// Empty if `make` built the command.
static SOURCES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/sources.tar.gz"));

/// A folder's name that no other version has.
pub fn name_of_sources() -> Option<String> {
    let name = || format!("{}-{:016x}", env!("CARGO_PKG_VERSION"), sunbeam_image::checksum(SOURCES));
    (!SOURCES.is_empty()).then(name)
}

impl Installation {
    /// Whether the parts are ours to build, and are not built yet.
    pub fn awaits_build(&self) -> bool {
        name_of_sources().is_some_and(|name| self.root.ends_with(name)) && self.plugin().is_err()
    }

    /// Gives the OTP that was `found`, or else fetches that release.
    pub(super) fn complete(&self, release: Release, found: Option<InstalledOtp>) -> Result<InstalledOtp> {
        if let Some(otp) = found.as_ref().filter(|_| !self.awaits_build()) {
            return Ok(otp.clone());
        }
        // Commands that start at once take turns, and the later ones find the work done.
        let lock =
            fs::create_dir_all(&self.toolchain).and_then(|()| File::create(self.toolchain.join("lock")));
        let lock = lock.with_context(|| self.toolchain.display().to_string())?;
        lock.lock()?;
        if self.awaits_build() {
            self.build_parts()?;
        }
        if let Some(otp) = found {
            return Ok(otp);
        }
        self.set_up(&[&package(release)])?;
        self.own_otp(release)
    }

    /// Runs `setup.sh`.
    pub fn set_up(&self, tools: &[&str]) -> Result<()> {
        let mut script = self.command("bash");
        script.arg(self.root.join("scripts/setup.sh")).args(tools).env("SUNBEAM_TOOLCHAIN", &self.toolchain);
        if self.otp.is_dir() {
            script.env("SUNBEAM_OTP_ROOT", &self.otp);
        }
        host::run(&mut script).map(drop).with_context(|| format!("cannot set up {}", tools.join(" and ")))
    }

    fn build_parts(&self) -> Result<()> {
        writeln!(
            io::stderr(),
            "sunbeam: building the kernel in {}. This happens once.",
            self.root.display()
        )?;
        tar::Archive::new(GzDecoder::new(SOURCES)).unpack(&self.root)?;
        self.set_up(&["rust"])?;

        let (rust, scratch) = (self.toolchain.join("rust/bin"), self.root.join("scratch"));
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(iter::once(rust.clone()).chain(env::split_paths(&inherited)))?;
        for task in [&["kernel"][..], &["build", "--release", "--package", "sunbeam-plugin"]] {
            let mut cargo = self.command(rust.join("cargo"));
            cargo
                .args(task)
                .arg("--locked")
                .current_dir(&self.root)
                .env("PATH", &path)
                .env_remove("RUSTFLAGS");
            host::run(cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_TARGET_DIR", scratch.join("target")))?;
        }
        // The plugin comes last, as the sign that all is there.
        for part in [KERNEL, LOADER, PLUGIN] {
            let place = self.root.join(part);
            place.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::rename(scratch.join(part), place)?;
        }
        Ok(fs::remove_dir_all(scratch)?)
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = host::tethered(program);
        command.stdin(Stdio::null()).stdout(io::stderr()).stderr(io::stderr());
        command
    }
}
