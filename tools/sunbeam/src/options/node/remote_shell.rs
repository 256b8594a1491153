//! Telling the user how to connect, without showing the cookie.
//!
//! A cookie among `erl`'s flags would be in the shell's history, in logs, and in `ps` for all to see, even if it
//! came from `-args_file`. So `erl` is given a home folder of its own that has the cookie's file.

use super::quoted;
use crate::host::privacy::{self, COOKIE_FILE};
use anyhow::{Context, Result};
use std::fs::Permissions;
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

pub struct RemoteShell {
    pub(super) flags: String,
    pub(super) node: String,
    pub(super) cookie: String,
}

/// The folder, which lasts as long as this does.
pub struct CookieHome {
    folder: TempDir,
    /// Removes the folder when its input ends, as it does if the command is killed.
    sweeper: Child,
}

impl RemoteShell {
    pub fn announce(self) -> Result<CookieHome> {
        let RemoteShell { mut flags, node, cookie } = self;
        let home = CookieHome::new().context("cannot make a folder for the cookie")?;
        let write =
            |name, text: &str| privacy::create(&home.folder.path().join(name))?.write_all(text.as_bytes());
        let folder = quoted(&home.folder.path().to_string_lossy());
        if cookie.chars().all(|character| matches!(character, ' '..='~')) {
            write(COOKIE_FILE, &cookie)?;
        } else {
            // OTP takes only printable ASCII from the cookie's file.
            let escaped = String::from_iter(cookie.chars().flat_map(|character| ['\\', character]));
            write("cookie.args", &format!("-setcookie {escaped}"))?;
            flags += &format!(" -args_file {folder}/cookie.args");
        }
        writeln!(io::stderr(), "sunbeam: connect with: env HOME={folder} erl {flags} -remsh {node}")?;
        Ok(home)
    }
}

impl CookieHome {
    fn new() -> io::Result<CookieHome> {
        let folder = tempfile::Builder::new()
            .prefix("sunbeam-")
            .permissions(Permissions::from_mode(0o700))
            .tempdir()?;
        let mut sweeper = Command::new("/bin/sh");
        sweeper
            .args(["-c", r#"trap '' HUP INT TERM; read -r _; command -p rm -rf -- "$0""#])
            .arg(folder.path());
        sweeper.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(CookieHome { sweeper: sweeper.spawn()?, folder })
    }
}

impl Drop for CookieHome {
    fn drop(&mut self) {
        _ = self.sweeper.kill().and_then(|()| self.sweeper.wait());
    }
}
