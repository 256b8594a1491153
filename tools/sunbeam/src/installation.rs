//! Where the command finds its parts: in the checkout that it was built in.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::PathBuf;

pub struct Installation {
    pub checkout: PathBuf,
    /// What `code:root_dir()` gives on the build machine.
    pub otp: PathBuf,
}

impl Installation {
    pub fn find() -> Result<Self> {
        let command = env::current_exe()?;
        let checkout = command.ancestors().find(|folder| folder.join("erlang/sunbeam").is_dir());
        let checkout =
            checkout.context("the command must stay in its checkout: link to it instead of copying it")?;
        let otp = checkout.join(".toolchain/otp").canonicalize();
        let otp =
            otp.with_context(|| format!("OTP is not set up: run `make setup` in {}", checkout.display()))?;
        Ok(Installation { checkout: checkout.into(), otp })
    }

    pub fn kernel(&self) -> Result<PathBuf> {
        self.built("target/sparc64-sunbeam/release/sunbeam-kernel")
    }

    pub fn plugin(&self) -> Result<PathBuf> {
        self.built("target/release/libsunbeam_plugin.so")
    }

    pub fn cache(&self) -> PathBuf {
        self.checkout.join("target/packed")
    }

    fn built(&self, path: &str) -> Result<PathBuf> {
        let file = self.checkout.join(path);
        ensure!(file.is_file(), "{path} is not built: run `make` in {}", self.checkout.display());
        Ok(file)
    }
}
