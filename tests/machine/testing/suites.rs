//! Other people's suites, from Debian: `make project-suites`. See docs/testing.md.

use crate::support::{Drive, bare_sunbeam, checkout};
use std::path::PathBuf;
use std::process::Command;

/// A fresh copy of a source package, since the tools build in it.
fn source(package: &str) -> PathBuf {
    let folder = checkout("target/project-suites").join(package);
    _ = std::fs::remove_dir_all(&folder);
    Command::new(checkout("scripts/debian-source.sh"))
        .args(["trixie", package])
        .arg(&folder)
        .finish()
        .exits(0);
    folder
}

/// Gives how many passed, and the names of those that failed.
fn run(folder: PathBuf, path: &str) -> (usize, Vec<String>) {
    let mut command = bare_sunbeam("test");
    command.args(["--isolated", "--timeout", "3600"]);
    command.current_dir(&folder).env("HOME", &folder).args([path, "--junit", "results.xml"]);
    let output = command.finish().stdout;
    println!("{}: {}", folder.display(), output.lines().last().unwrap_or_default());
    let report = std::fs::read_to_string(folder.join("results.xml")).expect(&output);
    let cases = Vec::from_iter(report.split("<testcase ").skip(1));
    let failed = cases.iter().filter(|case| case.contains("<failure") || case.contains("<error"));
    let name = |case: &&str| Vec::from_iter(case.split('"').skip(1).step_by(2).take(2)).join(" ");
    (
        cases.iter().filter(|case| case.lines().next().unwrap().ends_with("/>")).count(),
        failed.map(name).collect(),
    )
}

#[test]
#[ignore = "fetches it from Debian: make project-suites"]
fn nimble_parsec_passes() {
    assert_eq!(run(source("elixir-nimble-parsec"), "."), (160, Vec::new()));
}

/// docs/testing.md has the causes of those that fail.
#[test]
#[ignore = "fetches it from Debian: make project-suites"]
fn elixirs_library_passes_but_for_what_needs_another_program_or_build() {
    let (passed, failed) = run(source("elixir-lang").join("lib/elixir"), "test/elixir");
    let starts_a_program = |name: &String| {
        let starts =
            ["Kernel.CLI.", "SystemTest test Unix", "SystemTest test argv/0", "SystemTest test os signals"];
        starts.iter().any(|start| name.starts_with(start)) || name == "SystemTest test find_executable/1"
    };
    let mut others = Vec::from_iter(failed.into_iter().filter(|name| !starts_a_program(name)));
    others.sort();
    assert_eq!(
        others,
        [
            "ApplicationTest test application directory",
            "FloatTest test floor/2 with 0.0",
            "SystemTest test build_info/0",
            "SystemTest test endianness/0"
        ]
    );
    assert!(passed > 6500, "{passed}");
}
