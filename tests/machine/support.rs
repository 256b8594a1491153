//! Starting the command, and judging what it did.

use std::ffi::OsStr;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use sunbeam_release::Release;
use tempfile::TempDir;

/// Only there to end a hang: no test depends on how fast the host is.
pub const TIMEOUT: &str = "600";
/// OTP 29 warns of forms that the tests have to use.
const QUIET: &str = "[nowarn_deprecated_catch, nowarn_export_var_subexpr]";

pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

/// The one that the tests use: the oldest, unless `RELEASE` names another.
pub fn release() -> Release {
    std::env::var("RELEASE").map_or(Release::OLDEST, |number| Release::of_version(&number).unwrap())
}

pub fn otp_root(release: Release) -> PathBuf {
    checkout(&if release == Release::OLDEST {
        ".toolchain/otp".into()
    } else {
        format!(".toolchain/otp-{release}")
    })
}

/// A PATH with the build tools that set-up pins for a release.
pub fn path_with_tools(release: Release) -> String {
    let suited = checkout(if release == Release::OLDEST { ".toolchain/bin" } else { ".toolchain/newer-bin" });
    let (tools, inherited) = (checkout(".toolchain/bin"), std::env::var("PATH").unwrap());
    format!("{}:{}:{inherited}", suited.display(), tools.display())
}

/// The command with no environment but a PATH that has QEMU, and no time limit.
pub fn bare_sunbeam(subcommand: &str) -> Command {
    let mut command = Command::new(checkout("target/release/sunbeam"));
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).current_dir("/");
    command.env("SUNBEAM_OTP", otp_root(release())).env("ERL_COMPILER_OPTIONS", QUIET);
    command.env("ERL_CRASH_DUMP", "/dev/null").arg(subcommand).stdin(Stdio::null());
    command
}

/// The guest can reach nothing beyond its forwards.
pub fn sunbeam(subcommand: &str) -> Command {
    let mut command = bare_sunbeam(subcommand);
    command.args(["--timeout", TIMEOUT, "--isolated"]);
    // Tests run side by side, and must neither share a disk nor leave one. A later `--disk` wins.
    if ["run", "shell"].contains(&subcommand) {
        command.args(["--disk", "none"]);
    }
    command
}

pub fn eval(expression: &str) -> Command {
    let mut command = sunbeam("run");
    command.args(["--eval", expression]);
    command
}

pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// A program of the build machine's OTP.
pub fn otp(program: &str) -> Command {
    otp_of(release(), program)
}

pub fn otp_of(release: Release, program: &str) -> Command {
    let mut command = Command::new(otp_root(release).join("bin").join(program));
    command.env("LC_ALL", "C.UTF-8").env("ERL_COMPILER_OPTIONS", QUIET).stdin(Stdio::null());
    command
}

/// A temporary folder, whose name has spaces, an accent, and a comma for QEMU to trip on.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Folder(TempDir::with_prefix("mes données, ").unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Writes a module that exports everything.
    pub fn module(&self, name: &str, body: &str) -> PathBuf {
        let source = format!("-module({name}).\n-compile([export_all, nowarn_export_all]).\n{body}\n");
        self.file(&format!("{name}.erl"), source)
    }

    pub fn files(files: &[(&str, &str)]) -> Self {
        let folder = Folder::new();
        files.iter().for_each(|(name, contents)| _ = folder.file(name, contents));
        folder
    }

    /// The command on this folder as a project, with the build tools that set-up pins.
    pub fn project(&self, subcommand: &str) -> Command {
        let mut command = sunbeam(subcommand);
        command.env("PATH", path_with_tools(release())).env("HOME", self.path()).arg(self.path());
        command
    }

    pub fn compile(&self, sources: &[impl AsRef<OsStr>]) {
        otp("erlc").arg("-o").arg(self.path()).args(sources).finish().output();
    }

    pub fn beam(&self, name: &str, body: &str) -> PathBuf {
        let source = self.module(name, body);
        self.compile(&[&source]);
        fs::remove_file(&source).unwrap();
        source.with_extension("beam")
    }
}

pub trait Drive {
    fn input(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self;
    fn finish(&mut self) -> Finished;
}

impl Drive for Command {
    fn input(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(bytes.as_ref()).unwrap();
        file.rewind().unwrap();
        self.stdin(file)
    }

    fn finish(&mut self) -> Finished {
        let output = self.output().expect("`make` builds the command");
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Finished { status: output.status.code(), stdout, stderr }
    }
}

pub struct Finished {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// The output of a successful command.
    #[track_caller]
    pub fn output(self) -> String {
        self.exits(0).stdout
    }

    /// Succeeded, with this output and nothing else on either stream.
    #[track_caller]
    pub fn prints(self, expected: &str) {
        let Finished { stdout, stderr, .. } = self.exits(0);
        assert_eq!((&*stdout, &*stderr), (expected, ""));
    }

    /// Failed with no output and one line, which contains `words`.
    #[track_caller]
    pub fn refuses(self, status: i32, words: &str) {
        let Finished { stdout, stderr, .. } = self.exits(status);
        assert_eq!((&*stdout, stderr.lines().count()), ("", 1), "{stderr}");
        assert_contains(&stderr, words);
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// Makes a test of `$check` for each way to execute Erlang code. It is given the command's flags.
macro_rules! under_each_engine {
    ($check:ident) => {
        crate::support::under_each_engine! { $check:
            emulator ["--engine", "emulator"]
            native ["--engine", "native"]
            adaptive ["--engine", "adaptive"]
            deoptimizing ["--engine", "adaptive", "--", "+deoptimize"]
        }
    };
    ($check:ident: $($name:ident $flags:tt)+) => {
        mod $check {
            $(#[test]
            fn $name() {
                super::$check(&$flags);
            })+
        }
    };
}
pub(crate) use under_each_engine;
