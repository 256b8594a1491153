//! The build machine's files and folders.

use anyhow::{Context, Result};
use nix::unistd::{AccessFlags, access};
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Of a guest's disk file, which is sparse.
pub const DISK_SIZE: u64 = 16 << 30;

/// A folder that goes into an image may hold the disk of an earlier run, which stays behind.
pub fn is_guests_disk(path: &Path) -> bool {
    path.ends_with(".sunbeam") || fs::metadata(path).is_ok_and(|about| about.len() == DISK_SIZE)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

pub fn files_with_extension(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    Ok(visible_files(folder)?.into_iter().filter(|file| has_extension(file, extension)).collect())
}

/// What a folder holds, in order, less hidden files such as an editor's.
pub fn visible_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// A path and all that is below it, each folder before what it holds. `None` if that is more than `most` bytes.
///
/// Links are followed, unless they lead nowhere or in a circle. What is no file or folder, cannot be read, has a name that
/// is not UTF-8, or is a repository's own or a guest's disk is left out.
pub fn walk(path: &Path, most: u64) -> Option<Vec<(PathBuf, fs::Metadata)>> {
    /// What an entry is taken to cost besides its contents.
    const OVERHEAD: u64 = 1024;
    let is_wanted = |name: &str| ![".git", ".hg", ".svn"].contains(&name);
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let (mut found, mut left) = (Vec::new(), most);
    for entry in entries
        .filter_entry(|entry| {
            entry.file_name().to_str().is_some_and(is_wanted) && !is_guests_disk(entry.path())
        })
        .flatten()
    {
        let is_readable = || access(entry.path(), AccessFlags::R_OK).is_ok();
        if let Some(metadata) =
            entry.metadata().ok().filter(|it| (it.is_dir() || it.is_file()) && is_readable())
        {
            left = left.checked_sub(metadata.len() + OVERHEAD)?;
            found.push((entry.into_path(), metadata));
        }
    }
    Some(found)
}

pub fn file_name(path: &Path) -> Result<&str> {
    path.file_name()
        .and_then(|name| name.to_str())
        .with_context(|| format!("{}: the name is not UTF-8", path.display()))
}

pub fn write_with_folder(file: &Path, contents: &[u8]) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(file, contents)
}

/// A file that is in no folder, and so cannot be left behind.
pub struct UnnamedFile(File);

impl UnnamedFile {
    pub fn new(contents: &[u8]) -> Result<Self> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        file.write_all(contents)?;
        Ok(UnnamedFile(file))
    }

    pub fn path(&self) -> String {
        format!("/proc/{}/fd/{}", std::process::id(), self.0.as_raw_fd())
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        fs::read(self.path())
    }
}
