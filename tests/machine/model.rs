//! The counters' driver, the model that answers it, and idling.

use crate::support::{Drive, assert_contains, eval, sunbeam};

/// The kernel judges its own counts. This makes sure that there were some.
fn self_test(mode: &str) -> String {
    let output = sunbeam("self-test").args(["--counters", mode]).finish().output();
    assert!(output.lines().skip(1).all(|line| line.starts_with("ok ")), "{output}");
    assert_contains(&output, "counters: model\n");
    output
}

fn has_every_count(mode: &str) {
    let output = self_test(mode);
    assert_eq!(output.lines().count(), 19, "{output}");
    assert_contains(&output, "predicted  9160359936\n");
}

#[test]
fn loops_read_as_the_manual_predicts() {
    has_every_count("model");
}

#[test]
fn loops_read_the_same_through_the_driver_for_hardware() {
    has_every_count("trap");
}

#[test]
fn the_cheap_mode_has_only_instructions() {
    let output = self_test("instructions");
    assert_eq!((output.lines().count(), output.matches(" instructions ").count()), (3, 2), "{output}");
}

#[test]
fn modelled_cycles_repeat_exactly() {
    let output = sunbeam("bench").args(["--tsv", "--only", "length,length"]).finish().output();
    let rows = Vec::from_iter(output.lines().map(|line| Vec::from_iter(line.split('\t'))));
    assert_eq!((rows[0][5], &rows[1]), ("modelled_cycles", &rows[2]));
    // An element takes at least a load that hits, and at most one from memory.
    assert!((2 * 20_000..=45 * 20_000).contains(&rows[1][5].parse::<u64>().unwrap()), "{output}");
}

#[test]
fn an_idle_guest_executes_next_to_nothing() {
    let second = "Before = sunbeam_vm:instructions(), receive after 1000 -> ok end,
                  io:write(sunbeam_vm:instructions() - Before)";
    let instructions: u64 = eval(second).arg("--count").finish().output().parse().unwrap();
    assert!(instructions < 125_000_000 / 100, "{instructions}");
}
