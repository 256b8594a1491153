//! What makes an image private.

use crate::host;
use crate::host::privacy::COOKIE_FILE;
use crate::options::erl_flags::values;
use anyhow::Result;
use std::collections::BTreeSet;
use sunbeam_image::{Archive, Builder, Packing};

pub const COOKIE: &str = "a cookie";
/// In the guest. It has a line for each secret that the rest of the archive does not show to be one.
const SECRETS: &str = "/etc/secrets";

/// Those that the command sets, and those that only say where the machine stands.
const PUBLIC_VARIABLES: &str = "BINDIR EMU ERL_LIBS HOME LANG PATH PROGNAME PWD RELEASE_NAME RELEASE_ROOT \
    RELEASE_SYS_CONFIG RELEASE_VSN ROOTDIR TERM TZ";

pub fn is_public_variable(name: &str) -> bool {
    PUBLIC_VARIABLES.split(' ').any(|public| public == name)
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
