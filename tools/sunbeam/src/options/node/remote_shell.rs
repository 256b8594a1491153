//! Connecting to a guest, and telling the user how to, without showing the cookie.
//!
//! A cookie among `erl`'s flags would be in the shell's history, in logs, and in `ps` for all to see, even if it
//! came from `-args_file`. So `erl` is given a home folder of its own that has the cookie's file.

use super::quoted;
use crate::host::privacy::{self, COOKIE_FILE};
use anyhow::{Context, Result, bail};
use clap::Args;
use std::env;
use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const PREFIX: &str = "sunbeam-";
/// In the folder: the node's name, and on the next line the flags that reach it.
const NODE_FILE: &str = "node";
const COOKIE_ARGUMENTS: &str = "cookie.args";

#[derive(Args, Debug)]
pub struct Remsh {
    /// A guest's name, with or without its host, or any other node's [default: the only guest that is running]
    node: Option<String>,

    /// More flags for the host's `erl`
    #[arg(last = true, value_name = "ERL_FLAGS")]
    erl_flags: Vec<String>,
}

impl Remsh {
    /// Gives `erl` what it takes to open the shell.
    pub fn set_up(&self, erl: &mut Command) -> Result<()> {
        let node = reach(self.node.as_deref(), erl)?;
        erl.args(["-remsh", &node]).args(&self.erl_flags);
        Ok(())
    }
}

/// Gives `erl` what it takes to connect to a node, whose full name is the result.
pub fn reach(name: Option<&str>, erl: &mut Command) -> Result<String> {
    let is_named = |node: &str| name.is_none_or(|name| node == name || node.split('@').next() == Some(name));
    let guests = Vec::from_iter(running_guests().filter(|(_, node, _)| is_named(node)));
    match (&guests[..], name) {
        ([(home, node, flags)], _) => {
            erl.env("HOME", home).args(flags.split(' '));
            if home.join(COOKIE_ARGUMENTS).exists() {
                erl.arg("-args_file").arg(home.join(COOKIE_ARGUMENTS));
            }
            Ok(node.clone())
        }
        // A board, whose cookie is the user's own.
        ([], Some(node)) if node.contains('@') => {
            let name =
                if node.contains('.') { ["-name", "undefined@127.0.0.1"] } else { ["-sname", "undefined"] };
            erl.args(name).args(["-start_epmd", "false"]);
            Ok(node.into())
        }
        ([], _) => bail!("no such guest is running: start one with --sname NAME, or give NAME@HOST"),
        _ => bail!("name one of these guests: {}", Vec::from_iter(guests.iter().map(|it| &*it.1)).join(", ")),
    }
}

/// The folder, the node and the flags of each. Anyone can make a folder there, so only this user's private ones count.
fn running_guests() -> impl Iterator<Item = (PathBuf, String, String)> {
    let user = fs::metadata("/proc/self").map(|process| process.uid()).ok();
    let entries = fs::read_dir(env::temp_dir()).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX)).filter_map(move |entry| {
        entry.metadata().ok().filter(|it| it.is_dir() && Some(it.uid()) == user && it.mode() & 0o077 == 0)?;
        let text = fs::read_to_string(entry.path().join(NODE_FILE)).ok()?;
        text.split_once('\n').map(|(node, flags)| (entry.path(), node.into(), flags.into()))
    })
}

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
            write(COOKIE_ARGUMENTS, &format!("-setcookie {escaped}"))?;
            flags += &format!(" -args_file {folder}/{COOKIE_ARGUMENTS}");
        }
        write(NODE_FILE, &format!("{node}\n{}", flags.split(" -args_file").next().unwrap_or_default()))?;
        writeln!(io::stderr(), "sunbeam: connect with: env HOME={folder} erl {flags} -remsh {node}")?;
        Ok(home)
    }
}

impl CookieHome {
    fn new() -> io::Result<CookieHome> {
        let folder =
            tempfile::Builder::new().prefix(PREFIX).permissions(Permissions::from_mode(0o700)).tempdir()?;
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
