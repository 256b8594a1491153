//! What makes an image private, and writing files that only their owner may read.

use crate::erl_flags::values;
use crate::host;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;
use sunbeam_image::{Archive, Builder, Packing, is_private};

pub const OWNER_ONLY: u16 = 0o600;
pub const COOKIE_FILE: &str = ".erlang.cookie";
pub const COOKIE: &str = "a cookie";
/// In the guest. It has a line for each secret that the rest of the archive does not show to be one.
const SECRETS: &str = "/etc/secrets";

/// Those that the command sets, and those that only say where the machine stands.
const PUBLIC_VARIABLES: &str = "BINDIR EMU ERL_LIBS HOME LANG PATH PROGNAME PWD RELEASE_NAME RELEASE_ROOT \
    RELEASE_SYS_CONFIG RELEASE_VSN ROOTDIR TERM TZ";

pub fn is_public_variable(name: &str) -> bool {
    PUBLIC_VARIABLES.split(' ').any(|public| public == name)
}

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

pub fn record(image: &mut Builder, secrets: Vec<String>) {
    if !secrets.is_empty() {
        let lines = Vec::from_iter(BTreeSet::from_iter(secrets)).join("\n");
        image.add_file(SECRETS, lines.as_bytes(), 0, Packing::Plain);
    }
}

/// Names what the archive holds that is not for everyone, if it holds any such thing.
pub fn summary(archive: &Archive) -> Result<Option<String>> {
    const MOST_NAMED: usize = 3;
    let mut secrets =
        BTreeSet::from_iter(values(&archive.arguments, "-setcookie").map(|_| COOKIE.to_owned()));
    let variables = archive.environment.iter().filter(|(name, _)| !is_public_variable(name));
    secrets.extend(variables.map(|(name, _)| format!("the variable {name}")));
    for entry in &archive.entries {
        match entry.path.rsplit('/').next().unwrap_or_default() {
            _ if entry.path == SECRETS => secrets.extend(host::names(&entry.read()?)),
            COOKIE_FILE => _ = secrets.insert(COOKIE.into()),
            name if entry.is_private() => _ = secrets.insert(format!("the file {name}")),
            _ => {}
        }
    }
    let more = (secrets.len() > MOST_NAMED).then(|| format!("and {} more", secrets.len() - MOST_NAMED));
    let named = Vec::from_iter(secrets.into_iter().take(MOST_NAMED).chain(more));
    Ok((!named.is_empty()).then(|| named.join(", ")))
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
