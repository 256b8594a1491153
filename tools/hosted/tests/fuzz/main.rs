//! Seeded fuzzing of the parsers that are written here. `FUZZ_INPUTS` says how many inputs each gets.

mod host_side;

use std::path::Path;
use std::process::{Command, Stdio};

/// Damaged input makes atoms, which last as long as their machine.
const INPUTS_PER_BOOT: usize = 50_000;

fn inputs() -> usize {
    std::env::var("FUZZ_INPUTS").map_or(3000, |inputs| inputs.parse().unwrap())
}

/// A debug build checks its arithmetic, and the heap after each collection.
fn in_the_vm(target: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fuzz");
    for first in (0..inputs()).step_by(INPUTS_PER_BOOT) {
        let count = INPUTS_PER_BOOT.min(inputs() - first);
        let mut hosted = Command::new(env!("CARGO_BIN_EXE_sunbeam-hosted"));
        hosted.arg("run").args(["parsers.erl", "random_terms.erl"].map(|file| folder.join(file)));
        hosted.args([
            "--memory",
            "256",
            "--timeout",
            "600",
            "--",
            target,
            &first.to_string(),
            &count.to_string(),
        ]);
        let output = hosted.stdin(Stdio::null()).stderr(Stdio::inherit()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        let accepted = said
            .strip_prefix(&format!("{count} inputs, "))
            .and_then(|rest| rest.split(' ').next()?.parse().ok());
        assert!(output.status.success(), "{target}, from input {first}: {}\n{said}", output.status);
        assert_reaches_inside(accepted.expect(&said), count);
    }
}

/// Input that is always refused, or never, would prove little.
#[track_caller]
fn assert_reaches_inside(accepted: usize, inputs: usize) {
    assert!((inputs / 50..inputs - inputs / 50).contains(&accepted), "{accepted} of {inputs} were accepted");
}

#[test]
fn beam_files() {
    in_the_vm("beam");
}

#[test]
fn external_terms() {
    in_the_vm("external");
}

#[test]
fn distribution_messages() {
    in_the_vm("distribution");
}

#[test]
fn packets() {
    in_the_vm("packet");
}

#[test]
fn match_specifications() {
    in_the_vm("match_specification");
}
