//! Gleam projects, as `gleam run` and `gleam test` treat them.

use super::{Build, Request, Tests};
use crate::host;
use crate::host::installation::Installation;
use crate::host::tool::GLEAM;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

pub fn build(installation: &Installation, folder: &Path, _: Request) -> Result<Build> {
    host::run(GLEAM.command(installation, folder)?.args(["build", "--target", "erlang"]))?;
    let manifest: toml::Table = fs::read_to_string(folder.join("gleam.toml"))?.parse()?;
    let name = manifest.get("name").and_then(|name| name.as_str()).context("gleam.toml gives no name")?;
    let packages = fs::read_dir(folder.join("build/dev/erlang"))?;
    Ok(Build {
        ebin_folders: packages.map(|package| Ok(package?.path().join("ebin"))).collect::<Result<_>>()?,
        own: vec![name.into()],
        start: vec![name.into()],
        main: Some(name.into()),
        tests: Tests { main: Some(format!("{name}_test")), ..Tests::default() },
        ..Build::default()
    })
}
