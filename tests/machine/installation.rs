//! The command away from its checkout.

use crate::support::{Drive, Folder, TIMEOUT, assert_contains, bare_sunbeam, checkout};
use std::env;
use std::path::Path;
use std::process::Command;

/// In an empty folder, for a user who has never run it. `otp` is the one on `path`, if there is one.
fn works_from_nothing(command: &Path, path: &str, otp: Option<&Path>) {
    let (home, work) = (Folder::new(), Folder::new());
    work.module("hello", r#"main() -> io:format("hello~n")."#);
    let sunbeam = |arguments: &[&str]| {
        let mut sunbeam = Command::new(command);
        sunbeam
            .args(arguments)
            .current_dir(work.path())
            .env("PATH", path)
            .env_remove("SUNBEAM_OTP")
            .env("SUNBEAM_HOME", home.path())
            .finish()
    };
    let run = ["run", "hello.erl", "--isolated", "--timeout", TIMEOUT];
    assert_contains(&sunbeam(&["doctor"]).stdout, "OTP     ");
    let first = sunbeam(&run).exits(0);
    assert_eq!(first.stdout, "hello\n");
    assert_eq!(first.stderr.contains("setup: "), otp.is_none(), "{}", first.stderr);
    sunbeam(&run).prints("hello\n");
    assert_contains(&sunbeam(&["doctor"]).output(), &format!(" in {}", otp.unwrap_or(home.path()).display()));
    assert_contains(&sunbeam(&["build", "hello.erl", "-o", "hello.iso"]).output(), "hello.iso: iso");
}

#[test]
fn the_archive_works_by_itself() {
    let folder = Folder::new();
    let archive = Command::new(checkout("scripts/dist.sh")).arg(folder.path()).finish().output();
    let mut tar = Command::new("tar");
    tar.args(["--extract", "--strip-components=1", "--file", archive.trim()])
        .current_dir(folder.path())
        .finish()
        .output();
    let otp = checkout(".toolchain/otp").canonicalize().unwrap();
    let path = format!("{}/bin:{}", otp.display(), env::var("PATH").unwrap());
    works_from_nothing(&folder.path().join("bin/sunbeam"), &path, Some(&otp));
}

#[test]
#[ignore = "fetches OTP and builds everything again: make installation"]
fn cargo_install_gives_a_command_that_sets_itself_up() {
    let folder = Folder::new();
    let mut cargo = Command::new(checkout(".toolchain/rust/bin/cargo"));
    cargo.args(["install", "--git", &format!("file://{}", checkout("").display()), "sunbeam", "--root"]);
    for variable in ["SUNBEAM_PARTS_ARE_BUILT", "CARGO_TARGET_DIR", "RUSTC_BOOTSTRAP"] {
        cargo.env_remove(variable);
    }
    cargo.arg(folder.path()).current_dir("/").finish().output();
    let inherited = env::var("PATH").unwrap();
    let path = Vec::from_iter(inherited.split(':').filter(|folder| !folder.contains(".toolchain")));
    works_from_nothing(&folder.path().join("bin/sunbeam"), &path.join(":"), None);
}

#[test]
fn the_doctor_says_how_to_get_what_is_missing() {
    let report = bare_sunbeam("doctor").env("PATH", Folder::new().path()).finish().exits(1).stdout;
    assert_contains(&report, "MISSING  QEMU    qemu-system-sparc64 is not on PATH: install QEMU");
}

#[test]
fn there_is_a_version_and_there_are_completions() {
    bare_sunbeam("--version").finish().prints(concat!("sunbeam ", env!("CARGO_PKG_VERSION"), "\n"));
    let script = bare_sunbeam("completions").arg("bash").finish().output();
    let complete = "COMP_WORDS=(sunbeam netb) COMP_CWORD=1; _sunbeam sunbeam netb sunbeam; echo $COMPREPLY";
    Command::new("bash").input(script + complete).finish().prints("netboot\n");
}
