//! Work on large terms holds up no other process, and its cost grows as the terms do. Both are counted in instructions.

use crate::support::{Drive, checkout, sunbeam, under_each_engine};

/// `LISTS` is how many lists of arguments each BIF gets.
fn no_call_makes_a_timer_late(engine: &[&str]) {
    let lists = std::env::var("LISTS").unwrap_or("2".into());
    let files = ["large_arguments", "large_terms", "large_operations", "punctual_server"];
    let mut command = sunbeam("run");
    command.args(files.map(|name| checkout(&format!("tests/robustness/{name}.erl"))));
    let output = command.arg("--count").args(engine).args(["--", &lists, "300"]).finish().output();
    let calls = output.strip_suffix(" calls\n").and_then(|count| count.parse::<u32>().ok());
    assert!(calls > Some(500), "{output}");
}
under_each_engine! { no_call_makes_a_timer_late:
    emulator ["--engine", "emulator"]
    native ["--engine", "native"]
    adaptive ["--engine", "adaptive"]
}

#[test]
fn ten_times_the_job_costs_about_ten_times_as_much() {
    let output = sunbeam("run").arg(checkout("tests/robustness/growth.erl")).arg("--count").finish().output();
    let factors = output.lines().map(|line| line.split_once(' ').unwrap().1.parse::<f64>().unwrap());
    assert!(output.lines().count() == 12 && factors.into_iter().all(|factor| factor < 20.0), "{output}");
}
