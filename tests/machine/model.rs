//! The counters' driver, the model that answers it, and idling.

use crate::support::{Drive, assert_contains, eval, sunbeam};

/// The kernel judges its own machine. This makes sure that it looked at everything, and gives the counts.
fn self_test(mode: &str) -> Vec<String> {
    let output = sunbeam("self-test").args(["--counters", mode, "--memory", "32"]).finish().output();
    for part in
        ["memory", "timer", "alarm", "alarm in the past", "console interrupt", "subnormal floats", "Ethernet"]
    {
        assert_contains(&output, &format!("\nok    {part}  "));
    }
    assert!(output.contains(" model\n") && !output.contains(" 0 finished in software"), "{output}");
    output.lines().filter(|line| line.contains("predicted")).map(String::from).collect()
}

fn has_every_count(mode: &str) {
    let counts = self_test(mode);
    assert_eq!(counts.len(), 18, "{counts:?}");
    assert!(counts[16].ends_with("predicted  9160359936"), "{counts:?}");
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
    let counts = self_test("instructions");
    assert!(counts.len() == 2 && counts.iter().all(|line| line.contains(" instructions ")), "{counts:?}");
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
