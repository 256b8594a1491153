//! `sunbeam remsh`.

use crate::host::installation::Installation;
use crate::options::node::Remsh;
use anyhow::{Context, Result};
use std::os::unix::process::CommandExt;
use std::process::Command;

/// The command becomes the host's `erl`, which then has the terminal to itself.
pub fn run(installation: &Installation, options: &Remsh) -> Result<u8> {
    let mut erl = Command::new(installation.otp.join("bin/erl"));
    options.set_up(&mut erl)?;
    Err(erl.exec()).context("cannot start erl")
}
