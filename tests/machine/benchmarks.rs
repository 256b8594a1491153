//! The benchmarks' checksums, the goals for speed, and `sunbeam bench` itself.

use crate::support::{Drive, Folder, assert_contains, checkout, eval, sunbeam, under_each_engine};
use std::fs;

const BENCHMARKS: usize = 27;
const RATIO_CAP: f64 = 20.0;

/// The fields of each row after the heading.
fn rows(table: &str) -> Vec<Vec<String>> {
    table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn peer() -> Vec<Vec<String>> {
    let peer = rows(&fs::read_to_string(checkout("bench/peer.tsv")).unwrap());
    assert_eq!(peer.len(), BENCHMARKS);
    peer
}

fn instructions(row: &[String]) -> f64 {
    row[3].parse().unwrap()
}

fn measure(flags: &[&str]) -> Vec<Vec<String>> {
    rows(&sunbeam("bench").args(["--tsv", "--counters", "instructions"]).args(flags).finish().output())
}

/// Of one benchmark, in a table of variants.
fn ratios(table: &str, name: &str) -> Vec<f64> {
    let row = table.lines().find(|line| line.starts_with(name)).expect(table);
    row.split_whitespace().skip(2).map(|ratio| ratio.parse().unwrap()).collect()
}

fn checksums_are_the_peers(engine: &[&str]) {
    let peer = peer();
    let names: Vec<_> = peer.iter().map(|row| &*row[0]).collect();
    let expected: String = peer.iter().map(|row| row[..3].join("\t") + "\n").collect();
    let mut command = eval(&format!("sunbeam_bench:checksums([{}])", names.join(",")));
    command.arg(checkout("bench/programs")).args(["--memory", "128"]).args(engine).finish().prints(&expected);
}
under_each_engine!(checksums_are_the_peers);

#[test]
fn checksums_are_the_peers_under_jam() {
    checksums_are_the_peers(&["--engine", "jam"]);
}

#[test]
fn the_test_mode_does_turn_native_frames_back() {
    let expression =
        "fib:run(fib:rounds()), io:write(maps:get(deoptimizations, sunbeam_vm:compiler_statistics()) > 0)";
    eval(expression)
        .arg(checkout("bench/programs/fib.erl"))
        .args(["--", "+deoptimize"])
        .finish()
        .prints("true");
}

fn check_speed(engine: &str, goal: f64) {
    let (ours, peer) = (measure(&["--engine", engine]), peer());
    assert!(ours.iter().map(|row| &row[..3]).eq(peer.iter().map(|row| &row[..3])), "{ours:?}");
    let ratios = ours.iter().zip(&peer).map(|(ours, peer)| instructions(peer) / instructions(ours));
    let mean = (ratios.map(|ratio| ratio.min(RATIO_CAP).ln()).sum::<f64>() / BENCHMARKS as f64).exp();
    assert!(mean >= goal, "the geometric mean is {mean:.2}: {ours:?}");
}

#[test]
#[ignore = "warms up every benchmark: make speed"]
fn speed_of_the_emulator_is_one_and_a_half_times_the_peers() {
    check_speed("emulator", 1.5);
}

#[test]
#[ignore = "warms up every benchmark: make speed"]
fn speed_of_adaptive_is_five_times_the_peers() {
    check_speed("adaptive", 5.0);
}

#[test]
fn speed_of_a_first_run_is_within_a_tenth_of_the_emulators() {
    let flags = ["--cold", "--counters", "instructions", "--only", "otp_json,otp_parse"];
    let output = sunbeam("bench").args(flags).finish().output();
    for name in ["otp_json", "otp_parse"] {
        assert!(matches!(ratios(&output, name)[..], [..=1.1]), "{output}");
    }
}

#[test]
fn speed_of_length_is_eight_instructions_an_element_in_every_run() {
    let runs = measure(&["--only", "length,length"]);
    assert_eq!(runs[0], runs[1]);
    assert!((20_000.0..=160_000.0).contains(&instructions(&runs[0])), "{runs:?}");
}

#[test]
fn speed_of_boot_is_three_times_the_peers() {
    let boot = instructions(&measure(&["--only", "boot"])[0]);
    assert!((1e6..=100e6).contains(&boot), "{boot}");
}

fn folder_with_a_benchmark() -> Folder {
    let folder = Folder::new();
    let body = "rounds() -> 5.\nrun(N) -> sum(N * 10000, 0).\nsum(0, S) -> S;\nsum(N, S) -> sum(N - 1, (S * 3 + N) rem 1009).";
    folder.module("mine", body);
    folder.module("helper", "unused() -> ok.");
    folder
}

#[test]
fn a_wrong_checksum_fails() {
    let folder = folder_with_a_benchmark();
    let peer = folder
        .file("peer.tsv", "benchmark\trounds\tchecksum\tinstructions_per_round\r\nmine\t5\t-1\t100\r\n");
    let finished = sunbeam("bench").arg(folder.path()).arg("--peer").arg(peer).finish().exits(1);
    assert_contains(&finished.stderr, "mine: wrong checksum");
}

#[test]
fn a_curve_gives_the_first_run_the_first_ten_and_a_warm_one() {
    let folder = folder_with_a_benchmark();
    let table = sunbeam("bench").arg(folder.path()).args(["--curve", "--tsv"]).finish().output();
    let counts = Vec::from_iter(rows(&table)[0][3..].iter().map(|count| count.parse::<u64>().unwrap()));
    assert_eq!(counts.len(), 6, "{table}");
    // The first run compiles, in instructions and in cycles.
    for &[first, first_ten, warm] in counts.as_chunks().0 {
        assert!(warm > 100_000 && first > warm + 100_000 && first_ten > first + 8 * warm, "{table}");
    }
    let peer = folder.file("peer.tsv", table.replace('\n', "\r\n"));
    let output = sunbeam("bench").arg(folder.path()).args(["--curve", "--peer"]).arg(peer).finish().output();
    assert_contains(
        &output,
        "modelled cycles, peer ÷ Sunbeam over 1: first run 1.00, first ten 1.00, warm 1.00",
    );
}

fn real_checksums_are_the_peers(flags: &[&str]) {
    let mut set_up = std::process::Command::new(checkout("scripts/setup.sh"));
    set_up.arg("bench-libraries").finish().exits(0);
    let peer = rows(&fs::read_to_string(checkout("bench/real/peer.tsv")).unwrap());
    let names: Vec<_> = peer.iter().map(|row| &*row[0]).collect();
    let expected: String = peer.iter().map(|row| row[..3].join("\t") + "\n").collect();
    let mut command = eval(&format!("sunbeam_bench:checksums([{}])", names.join(",")));
    command
        .args(["bench/real", ".toolchain/bench-libraries"].map(checkout))
        .args(flags)
        .finish()
        .prints(&expected);
}

#[test]
fn the_programs_over_other_peoples_code_give_the_peers_checksums() {
    real_checksums_are_the_peers(&[]);
}

#[test]
#[ignore = "takes LLVM minutes: make backends"]
fn checksums_are_the_peers_through_llvm_in_strict_mode() {
    let through_llvm = |table: &str, check: fn(&[&str])| {
        let names = Vec::from_iter(
            rows(&fs::read_to_string(checkout(table)).unwrap()).into_iter().map(|row| row[0].clone()),
        );
        check(&[
            "--backend",
            "llvm",
            "--strict",
            "--train",
            &format!("sunbeam_bench:checksums([{}])", names.join(",")),
        ]);
    };
    through_llvm("bench/peer.tsv", checksums_are_the_peers);
    through_llvm("bench/real/peer.tsv", real_checksums_are_the_peers);
}

#[test]
fn a_profile_names_generated_functions() {
    let folder = folder_with_a_benchmark();
    let output = sunbeam("bench").arg(folder.path()).arg("--profile").finish().output();
    let costliest = output.lines().skip_while(|line| !line.ends_with("in all")).nth(1);
    assert_contains(costliest.expect(&output), "mine:");
}

#[test]
fn variants_are_ratios_to_the_usual_settings_or_the_emulator() {
    let folder = folder_with_a_benchmark();
    let [ablated, cold] = ["--ablate", "--cold"].map(|flag| {
        let flags = [flag, "--counters", "instructions"];
        ratios(&sunbeam("bench").arg(folder.path()).args(flags).finish().output(), "mine")
    });
    assert!(ablated.len() == 4 && ablated.iter().all(|ratio| (0.8..2.0).contains(ratio)), "{ablated:?}");
    assert!(matches!(cold[..], [0.05..0.8]), "{cold:?}");
}

#[test]
fn a_full_code_cache_gives_up_code_and_keeps_results() {
    let expression = "sunbeam_bench:checksums([otp_parse]), \
        io:write(lists:sum([Bytes || {_, _, Bytes} <- sunbeam_vm:native_code()]) div 1024)";
    let mut command = eval(expression);
    command.arg(checkout("bench/programs/otp_parse.erl"));
    let output = command.args(["--engine", "native", "--", "+code_cache", "256"]).finish().output();
    let (row, kilobytes) = output.split_once('\n').unwrap();
    assert!(peer().iter().any(|peer| peer[..3].join("\t") == row), "{output}");
    assert!((64..320).contains(&kilobytes.parse().unwrap()), "{output}");
}
