//! Which files of the host are private, and writing files that only their owner may read.

use crate::host;
use anyhow::{Context, Result};
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;
use sunbeam_image::is_private;

pub const OWNER_ONLY: u16 = 0o600;
pub const COOKIE_FILE: &str = ".erlang.cookie";

/// Describes a file of the host as a secret, if others may not read it. The description has no path.
pub fn private_file(path: &Path) -> Result<Option<String>> {
    let mode = fs::metadata(path).with_context(|| path.display().to_string())?.mode();
    Ok(is_private(mode).then(|| format!("the file {}", path.file_name().unwrap_or_default().display())))
}

/// The secrets among what a project's tool has read: a file by its absolute path, a variable by its name.
pub fn secrets_among(sources: &[u8]) -> Result<Vec<String>> {
    let secret = |source: String| match source.starts_with('/') {
        true => private_file(Path::new(&source)).transpose(),
        false => Some(Ok(format!("the variable {source}"))),
    };
    host::names(sources).into_iter().filter_map(secret).collect()
}

/// An empty file that nobody else has ever been able to read. A device is left as it is.
pub fn create(path: &Path) -> io::Result<File> {
    // Someone may have the old file open, or another name for it.
    let path = path.canonicalize().unwrap_or(path.into());
    if path.is_file() {
        _ = fs::remove_file(&path);
    }
    let file = File::options().write(true).create(true).truncate(true).mode(OWNER_ONLY.into()).open(path)?;
    if file.metadata()?.is_file() {
        file.set_permissions(Permissions::from_mode(OWNER_ONLY.into()))?;
    }
    Ok(file)
}
