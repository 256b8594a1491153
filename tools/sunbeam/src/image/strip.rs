//! Takes out of a payload what a board has no use for, and what would differ between two builds.

use crate::guest::{CODE, MODIFIED};
use crate::host;
use crate::host::installation::Installation;
use anyhow::{Context, Result};
use sunbeam_image::{Archive, Builder, Entry, Packing};

pub fn strip(installation: &Installation, payload: &[u8]) -> Result<Vec<u8>> {
    let (archive, mut stripped) = (Archive::parse(payload)?, Builder::default());
    stripped.arguments = archive.arguments.into_iter().map(String::from).collect();
    stripped.environment =
        archive.environment.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    for mut entry in archive.entries.iter().copied() {
        entry.modified = MODIFIED;
        stripped.add_entry(&entry);
    }
    let code = Vec::from_iter(archive.entries.iter().filter(|entry| is_code(entry)));
    let answers = host::ask_about_files(installation, "sunbeam_strip.erl", &[], &code)?;
    for (index, entry) in code.into_iter().enumerate() {
        let [contents] = answers.get(index).context("the host's Erlang left a file out")?;
        let packing = if entry.stored().len() < entry.size { Packing::Compressed } else { Packing::Plain };
        stripped.add_file(entry.path, contents, MODIFIED, packing);
        stripped.set_permissions(entry.path, entry.permissions);
    }
    Ok(stripped.finish()?)
}

/// A module or an application's resource file, in a place that code is loaded from.
pub fn is_code(entry: &Entry) -> bool {
    let Some((folder, name)) = entry.path.rsplit_once('/') else { return false };
    let is_on_path = folder == CODE || folder.ends_with("/ebin") || folder.ends_with("/consolidated");
    is_on_path && !entry.is_directory() && (name.ends_with(".beam") || name.ends_with(".app"))
}
