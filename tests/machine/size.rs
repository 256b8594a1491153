//! How much memory things take, and how costs grow with their number.

use crate::support::{Drive, assert_contains, checkout, sunbeam};

#[test]
fn fifty_thousand_idle_processes_take_a_thousand_bytes_each_and_pass_a_message_round() {
    let output =
        sunbeam("run").arg(checkout("bench/footprint.erl")).args(["--memory", "128"]).finish().output();
    let figures = Vec::from_iter(output.split_whitespace().filter_map(|word| word.parse::<u32>().ok()));
    assert!(matches!(figures[..], [_, 100..=1_000, 50_000]), "{output}");
}

#[test]
fn the_shell_runs_in_32_megabytes() {
    let mut shell = sunbeam("shell");
    let output = shell.args(["--memory", "32"]).input("lists:sum(lists:seq(1, 1000)).\n").finish().output();
    assert_contains(&output, "500500");
}

#[test]
fn an_operation_grows_no_faster_than_its_algorithm() {
    let output = sunbeam("run")
        .arg(checkout("bench/scaling.erl"))
        .args(["--count", "--memory", "256"])
        .finish()
        .output();
    assert_eq!(output.lines().count(), 11, "{output}");
    for row in output.lines().skip(1) {
        let [.., growth, algorithm] = Vec::from_iter(row.split_whitespace())[..] else { panic!("{output}") };
        let most = if algorithm == "constant" { 1.15 } else { 1.6 };
        assert!(growth.parse::<f64>().unwrap() <= most, "{output}");
    }
}
