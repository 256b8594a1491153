//! The checks in `tests/regex_costs.erl`.

use crate::support::{Drive, checkout, sunbeam};

fn check(name: &str) {
    let mut command = sunbeam("run");
    command.arg(checkout("tests/regex_costs.erl")).args(["--count", "--engine", "emulator", "--", name]);
    assert_eq!(command.finish().output(), "[]\n");
}

#[test]
fn costs_grow_as_subjects_and_patterns_do() {
    check("growth");
}

#[test]
fn the_cache_has_no_cliff_and_a_bound() {
    check("cache");
}

#[test]
fn long_matches_and_compilations_keep_timers_punctual() {
    check("pauses");
}
