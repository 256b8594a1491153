//! The disk that `run` and `shell` give a program which has not been given one.

use crate::options::erl_flags::values;
use crate::options::{Common, DiskChoice, Tool};
use crate::program::Program;
use anyhow::Result;
use std::env;
use std::path::PathBuf;
use sunbeam_image::{Archive, checksum};

/// A counted run has none, since it would not repeat. `word` names a program that has no path.
pub fn choose(
    options: &mut Common,
    program: &Program,
    paths: &[PathBuf],
    word: &str,
    payload: &[u8],
) -> Result<()> {
    if options.disk.is_some() || options.counters.is_some() || crate::image::payload::wants_counters(payload)?
    {
        return Ok(());
    }
    let here = env::current_dir()?;
    let (folder, mut name) = match (&program.project.build.origin, paths) {
        (Some((Tool::Gleam, project)), _) => (project.join("build/sunbeam"), String::from("files")),
        (Some((_, project)), _) => (project.join("_build/sunbeam"), String::from("files")),
        (None, []) => (here.join(".sunbeam"), word.into()),
        (None, paths) => {
            // However they are spelled and ordered, and wherever the working directory is moved to.
            let mut paths = paths.iter().map(|path| path.canonicalize()).collect::<Result<Vec<_>, _>>()?;
            paths.sort();
            let known = paths
                .iter()
                .map(|path| path.strip_prefix(&here).unwrap_or(path).as_os_str().as_encoded_bytes());
            let sum = checksum(&Vec::from_iter(known).join(&0));
            let stem = paths[0]
                .file_stem()
                .filter(|_| paths[0] != here)
                .unwrap_or("files".as_ref())
                .to_string_lossy();
            (here.join(".sunbeam"), format!("{stem:.40}-{:08x}", (sum ^ sum >> 32) as u32))
        }
    };
    let flags = Archive::parse(payload)?.arguments;
    if let Some([node, ..]) = values(&flags, "-sname").chain(values(&flags, "-name")).next() {
        name += &format!("-{}", node.replace('/', "_"));
    }
    options.disk = Some(DiskChoice::Usual(folder.join(name + ".disk")));
    Ok(())
}
