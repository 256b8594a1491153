//! The modules in `tests/erlang`: on sun4u under each engine, and on the host's OTP, which checks the tests.

use crate::support::{Drive, Folder, assert_contains, checkout, otp, sunbeam, under_each_engine};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

const RUNNER: &str = "tests/test_runner.erl";

pub fn on_the_host(folder: &Folder) -> Command {
    let mut erl = otp("erl");
    erl.current_dir(folder.path()).args(["-noshell", "-pa"]).arg(folder.path());
    erl.args(["-eval", "spawn(test_runner, main, [[]])"]);
    erl
}

/// The tests and their runner. Compiling takes as long as running them, so it is done once.
fn compiled_tests() -> Folder {
    static MODULES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
        let paths = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let files = paths(&checkout("tests/erlang")).chain([checkout(RUNNER)]);
        let folder = Folder::new();
        folder.compile(&Vec::from_iter(files.filter(|file| file.extension() == Some("erl".as_ref()))));
        let read = |file: PathBuf| (file.file_name().unwrap().display().to_string(), fs::read(file).unwrap());
        paths(folder.path()).map(read).collect()
    });
    let folder = Folder::new();
    MODULES.iter().for_each(|(name, code)| _ = folder.file(name, code));
    folder
}

fn tests_pass(engine: &[&str]) {
    let tests = compiled_tests();
    let mut command = sunbeam("run");
    command.arg(tests.path().join("test_runner.beam")).arg(tests.path());
    let output = command.args(engine).finish().output();
    assert_contains(&output, " tests, 0 failed\n");
}
under_each_engine!(tests_pass);

#[test]
fn tests_pass_when_compiled_ahead_of_time() {
    tests_pass(&["--train", "test_runner:main([])", "--hot", "2"]);
}

#[test]
#[ignore = "takes LLVM minutes: make backends"]
fn tests_pass_when_compiled_by_llvm() {
    tests_pass(&["--train", "test_runner:main([])", "--hot", "2", "--backend", "llvm"]);
}

fn known_faults_are_absent(engine: &[&str]) {
    sunbeam("run").arg(checkout("tests/known_faults.erl")).args(engine).finish().prints("10 of 10 right\n");
}
under_each_engine!(known_faults_are_absent);

/// Three tests are of what the BEAM compiler's optimisations give: see docs/jam.md.
#[test]
fn jam_differs_only_as_documented() {
    known_faults_are_absent(&["--engine", "jam"]);
    let mut command = sunbeam("run");
    let finished = command.args([RUNNER, "tests/erlang"].map(checkout)).args(["--engine", "jam"]).finish();
    let output = finished.exits(1).stdout;
    assert_eq!(
        Vec::from_iter(output.lines().filter_map(|line| line.strip_suffix(" FAILED"))),
        [
            "introspection_tests:binaries_of_a_process_test",
            "limit_tests:nested_calls_skip_the_queue_test",
            "map_tests:shared_keys_test"
        ]
    );
    assert_contains(&output, " tests, 3 failed\n");
}

#[test]
fn tests_pass_on_the_hosts_otp() {
    assert_contains(&on_the_host(&compiled_tests()).finish().output(), " tests, 0 failed\n");
}

#[test]
fn the_runner_notices_failures() {
    let folder = Folder::new();
    let body = "good_test() -> ok.\ncrash_test() -> error(boom).\nkilled_test() -> exit(self(), kill).";
    folder.compile(&[folder.module("sample_tests", body), checkout(RUNNER)]);
    assert_contains(&on_the_host(&folder).finish().exits(1).stdout, "3 tests, 2 failed\n");
}

#[test]
fn long_bifs_keep_timers_punctual() {
    let output = sunbeam("run")
        .arg(checkout("tests/punctuality.erl"))
        .args(["--count", "--memory", "1024"])
        .finish()
        .output();
    let lateness: Vec<u64> =
        output.lines().map(|line| line.split_once(' ').unwrap().1.parse().unwrap()).collect();
    assert!(
        lateness.len() == 5 && lateness.iter().all(|&instructions| instructions <= 5_000_000),
        "{output}"
    );
}
