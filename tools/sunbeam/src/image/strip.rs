//! Takes out of a payload what a board has no use for, and what would differ between two builds.

use super::jam;
use super::scan::scanned;
use crate::guest::{CODE, MODIFIED};
use crate::host;
use crate::host::installation::Installation;
use anyhow::{Context, Result};
use sunbeam_beam::Stored;
use sunbeam_image::{Builder, Entry, Packing};

pub fn strip(installation: &Installation, image: &Builder, keeps_debug_info: bool) -> Result<Builder> {
    let mut stripped = Builder::default();
    (stripped.arguments, stripped.environment) = (image.arguments.clone(), image.environment.clone());
    for mut entry in image.entries() {
        entry.modified = MODIFIED;
        stripped.add_entry(&entry);
    }
    let code = Vec::from_iter(image.entries().filter(is_code));
    let kept = Vec::from_iter(["Dbgi", "Docs"].map(String::from).into_iter().filter(|_| keeps_debug_info));
    let answers = host::ask_about_files(installation, "sunbeam_strip.erl", &kept, &Vec::from_iter(&code))?;
    for (index, entry) in code.iter().enumerate() {
        let [contents] = answers.get(index).context("the host's Erlang left a file out")?;
        // Its digest may have changed with its literals.
        let stored = Stored::in_file(contents);
        let is_likely_loaded = stored.as_ref().is_some_and(|it| it.inflated_literals.is_some());
        let jam_module = stored.and_then(|it| it.jam_module).unwrap_or_default();
        let contents = jam::embed(&scanned(contents, is_likely_loaded), jam_module)?;
        let packing = if entry.stored().len() < entry.size { Packing::Compressed } else { Packing::Plain };
        stripped.add_file(entry.path, &contents, MODIFIED, packing);
        stripped.set_permissions(entry.path, entry.permissions);
    }
    Ok(stripped)
}

/// A module or an application's resource file, in a place that code is loaded from.
pub fn is_code(entry: &Entry) -> bool {
    let Some((folder, name)) = entry.path.rsplit_once('/') else { return false };
    let is_on_path = folder == CODE || folder.ends_with("/ebin") || folder.ends_with("/consolidated");
    is_on_path && !entry.is_directory() && (name.ends_with(".beam") || name.ends_with(".app"))
}
