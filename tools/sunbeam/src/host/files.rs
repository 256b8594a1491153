//! The build machine's files and folders.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};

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
