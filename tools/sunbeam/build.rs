//! `cargo install` keeps only the command, so the command carries the sources of its other parts.

use flate2::{Compression, write::GzEncoder};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const SOURCES: &str = ".cargo Cargo.lock Cargo.toml bench boot drivers erlang kernel linker.ld scripts \
    sparc64-sunbeam.json tests tools vm";
/// `make` sets this. It builds those parts itself, and an edit to them should not rebuild the command.
const PARTS_ARE_BUILT: &str = "SUNBEAM_PARTS_ARE_BUILT";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={PARTS_ARE_BUILT}");
    let file =
        fs::File::create(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("sources.tar.gz"))?;
    if env::var_os(PARTS_ARE_BUILT).is_some() || env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        return Ok(());
    }
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
    archive.mode(tar::HeaderMode::Deterministic);
    for name in SOURCES.split_whitespace() {
        let path = Path::new("../..").join(name);
        println!("cargo::rerun-if-changed={}", path.display());
        if path.is_dir() {
            archive.append_dir_all(name, path)
        } else {
            archive.append_path_with_name(path, name)
        }?;
    }
    archive.into_inner()?.finish().map(drop)
}
