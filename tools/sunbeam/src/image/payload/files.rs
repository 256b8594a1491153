//! Placing the user's files in the image.

use super::LIBRARIES;
use super::test_layout::is_in_place;
use crate::guest::{CODE, HOME, OTP_ROOT};
use crate::host::files::{file_name, files_with_extension, has_extension, is_guests_disk};
use crate::host::privacy::OWNER_ONLY;
use crate::image::scan::{scanned, without_debug_info};
use crate::program::Program;
use crate::sources::module::Module;
use crate::sources::project::{Application, Build};
use anyhow::{Context, Result, ensure};
use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use sunbeam_image::{Builder, Packing, is_private};

pub fn add_program(image: &mut Builder, program: &Program) -> Result<()> {
    let build = &program.project.build;
    program
        .modules
        .iter()
        .for_each(|module| add_module(image, module, &module.beam, &folder_of(module, program)));
    for (path, contents) in &build.settings {
        image.add_file(path, contents, 0, Packing::Plain);
        if !build.secrets.is_empty() {
            image.set_permissions(path, OWNER_ONLY);
        }
    }
    build.copies.iter().try_for_each(|(host, guest)| add_tree(image, host, guest))
}

/// For a module that belongs to no application.
fn folder_of<'a>(module: &'a Module, program: &Program) -> Cow<'a, str> {
    let folder = module.file.parent().filter(|_| is_in_place(program, &module.file));
    folder.map_or(CODE.into(), Path::to_string_lossy)
}

fn add_modules(image: &mut Builder, modules: &[Module], folder: &str) {
    modules.iter().for_each(|module| add_module(image, module, &module.beam, folder));
}

fn add_module(image: &mut Builder, module: &Module, beam: &[u8], folder: &str) {
    let path = format!("{folder}/{}.beam", module.name);
    image.add_file(&path, &scanned(beam, false), 0, Packing::Plain);
    if !module.secrets.is_empty() {
        image.set_permissions(&path, OWNER_ONLY);
    }
}

pub fn drop_debug_info<'a>(
    image: &mut Builder,
    program: &Program,
    modules: impl Iterator<Item = &'a Module>,
) {
    modules.for_each(|module| {
        add_module(image, module, &without_debug_info(&module.beam), &folder_of(module, program))
    });
}

/// Under test, it stays where its tool has built it, and the rest of its folder is added with the project's.
pub fn add_application_in_place(image: &mut Builder, application: &Application) {
    add_modules(image, &application.modules, &application.folder.join("ebin").to_string_lossy());
}

/// A project's tool runs it in its own folder, so the `priv` of its only application is in the working directory too.
pub fn add_application(image: &mut Builder, application: &Application, build: &Build) -> Result<()> {
    let Application { name, folder, modules, .. } = application;
    let is_the_project = build.own == [&**name];
    let guest = match build.is_release {
        true => format!("{}/lib/{}", OTP_ROOT, file_name(folder)?),
        false => format!("{LIBRARIES}/{name}"),
    };
    add_modules(image, modules, &format!("{guest}/ebin"));
    for part in
        [&format!("ebin/{name}.app"), "include", "priv"].into_iter().filter(|part| folder.join(part).exists())
    {
        add_tree(image, &folder.join(part), &format!("{guest}/{part}"))?;
        if is_the_project && part == "priv" {
            add_tree(image, &folder.join(part), &format!("{HOME}/{part}"))?;
        }
    }
    Ok(())
}

/// Puts the source files, and the headers that the compiler found for them, where `c/1` looks.
pub fn add_sources(image: &mut Builder, modules: &[Module]) -> Result<()> {
    let mut folders = BTreeSet::new();
    for module in modules.iter().filter(|module| !has_extension(&module.file, "beam")) {
        add_tree(image, &module.file, &format!("{HOME}/{}", file_name(&module.file)?))?;
        let source = std::path::absolute(&module.file)?;
        folders.extend(["../include", "include", "."].map(|folder| source.with_file_name(folder)));
    }
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        for header in &files_with_extension(folder, "hrl")? {
            add_tree(image, header, &format!("{HOME}/{}", file_name(header)?))?;
        }
    }
    Ok(())
}

pub fn add_tree(image: &mut Builder, host: &Path, guest: &str) -> Result<()> {
    let name = || host.display().to_string();
    let metadata = fs::metadata(host).with_context(name)?;
    ensure!(metadata.is_dir() || metadata.is_file(), "{} is neither a file nor a folder", name());
    add_entry(image, host, &metadata, guest, Packing::Compressed)?;
    for entry in
        metadata.is_dir().then(|| fs::read_dir(host).with_context(name)).transpose()?.into_iter().flatten()
    {
        let path = entry?.path();
        if !is_guests_disk(&path) {
            add_tree(image, &path, &format!("{guest}/{}", file_name(&path)?))?;
        }
    }
    Ok(())
}

/// A file, or a folder without what it holds.
pub fn add_entry(
    image: &mut Builder,
    host: &Path,
    metadata: &Metadata,
    guest: &str,
    packing: Packing,
) -> Result<()> {
    let name = || host.display().to_string();
    let below_a_file =
        guest.match_indices('/').any(|(end, _)| image.is_directory(&guest[..end]) == Some(false));
    let clashes = below_a_file || image.is_directory(guest) == Some(!metadata.is_dir());
    ensure!(!clashes, "{} cannot go at {guest}: a file and a folder would have one name", name());

    let mode = metadata.mode() as u16 & 0o777;
    if metadata.is_file() {
        image.add_file(guest, &fs::read(host).with_context(name)?, metadata.mtime(), packing);
        // Whether the group may write is a matter of the umask, in which two checkouts can differ.
        image.set_permissions(guest, if is_private(metadata.mode()) { mode } else { mode & !0o022 });
        return Ok(());
    }
    image.add_directory(guest, metadata.mtime());
    if is_private(metadata.mode()) {
        // Whoever could pack it, the guest's one user may enter it.
        image.set_permissions(guest, mode | 0o700);
    }
    Ok(())
}

pub fn guest_path(path: &str, working_directory: &str) -> String {
    let mut result = String::from(if path.starts_with('/') { "" } else { working_directory });
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." => result.truncate(result.rfind('/').unwrap_or(0)),
            name => result.extend(["/", name]),
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guest_paths_are_resolved_from_the_working_directory() {
        assert_eq!(guest_path("a b/./é", HOME), "/home/a b/é");
        assert_eq!(guest_path("/data//x/", HOME), "/data/x");
        assert_eq!(guest_path("../../../x", HOME), "/x");
    }
}
