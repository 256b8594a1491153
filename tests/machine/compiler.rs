//! Making code holds nobody up, and its failure is at most its caller's.

use crate::failure::debug;
use crate::support::{Drive, Folder, assert_contains, checkout, eval, free_port, sunbeam};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

fn timer_is_punctual(engine: &str) {
    let mut command = sunbeam("run");
    command.arg(checkout("tests/compiler/punctual.erl")).args(["--count", "--engine", engine]);
    let output = command.finish().output();
    let (results, late) = output.rsplit_once(' ').unwrap();
    assert_eq!(results, format!("[137475000,8000,900] {}", engine != "emulator"));
    assert!(late.parse::<u64>().unwrap() < 5_000_000, "{late}");
}

#[test]
fn a_timer_is_punctual_while_large_functions_are_translated() {
    timer_is_punctual("emulator");
}

#[test]
fn a_timer_is_punctual_while_large_functions_are_compiled_at_their_first_call() {
    timer_is_punctual("native");
}

#[test]
fn a_timer_is_punctual_while_large_functions_record_and_are_compiled() {
    timer_is_punctual("adaptive");
}

#[test]
fn a_compilation_survives_what_happens_in_its_pauses() {
    let clauses = Vec::from_iter((1..=600).map(|n| format!("pick({n} = N) -> {{{n}, id(N)}}")));
    let (folder, mut command) = (Folder::new(), sunbeam("run"));
    command.arg(checkout("tests/compiler/interrupted.erl"));
    command.arg(folder.module("large", &(clauses.join(";\n") + ".\nid(X) -> X.")));
    command.args(["--engine", "native"]).finish().prints("180300 true");
}

#[test]
fn without_memory_a_function_fails_its_caller_and_with_little_it_stays_emulated() {
    let mut command = sunbeam("run");
    command.arg(checkout("tests/compiler/crowded.erl")).args(["--engine", "native", "--memory", "32"]);
    let output = command.finish().output();
    assert!(output.starts_with("[enomem,") && output.ends_with(",{letter,lowercase},false]"), "{output}");
}

#[test]
fn a_panic_in_the_compiler_leaves_the_function_emulated() {
    let port = free_port();
    let mut command = eval("io:write(lists:sum([N * N || N <- lists:seq(1, 2000)]))");
    command.arg(format!("--gdb={port}")).args(["--", "+without", "precompiling"]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut machine = command.spawn().unwrap();
    let mut errors = BufReader::new(machine.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert_contains(&errors.next().unwrap(), "waiting for");
    // Every compilation's last stage then begins with a call of what a refused allocation leads to.
    let stop = ["rbreak fill_delay_slots$", "continue", "rbreak ::handle_alloc_error$", "info breakpoints"];
    let call = "set *(unsigned *) $pc = 0x40000000 | (((long) $_ - (long) $pc) >> 2 & 0x3fffffff)";
    let debugged = debug(port, &[&stop[..], &[call, "delete"]].concat());
    let (errors, finished) = (Vec::from_iter(errors), machine.wait_with_output().unwrap());
    assert!(finished.status.success() && finished.stdout == b"2668667000", "{debugged}\n{errors:#?}");
    let is_warning = |line: &String| line.ends_with(", which stays emulated");
    assert!((1..=16).contains(&errors.len()) && errors.iter().all(is_warning), "{errors:#?}");
}
