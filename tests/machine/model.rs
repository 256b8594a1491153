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

/// Beside this expression, 200 ms pass. Gives the nanoseconds and instructions that they took.
fn counted_sleep(beside: &str) -> [u64; 2] {
    let expression = format!(
        r#"Read = fun() -> {{erlang:monotonic_time(nanosecond), sunbeam_vm:instructions()}} end,
           {beside}, timer:sleep(1), {{T0, I0}} = Read(), timer:sleep(200), {{T1, I1}} = Read(),
           io:format("~w ~w", [T1 - T0, I1 - I0])"#
    );
    let output = eval(&expression).arg("--count").finish().output();
    Vec::from_iter(output.split(' ').map(|number| number.parse().unwrap())).try_into().unwrap()
}

#[test]
fn counted_time_runs_at_eight_nanoseconds_an_instruction() {
    let [time, instructions] = counted_sleep("spawn(fun Spin() -> Spin() end)");
    assert_eq!((time / 100_000_000, (time + instructions / 2) / instructions), (2, 8));
}

#[test]
fn counted_time_skips_to_the_deadline_of_an_idle_guest_and_repeats() {
    let runs = [(); 2].map(|()| std::thread::spawn(|| counted_sleep("ok"))).map(|run| run.join().unwrap());
    let [time, instructions] = runs[0];
    // It is late by no more than its own instructions take.
    assert!((200_000_000..=200_000_000 + 8 * instructions).contains(&time), "{runs:?}");
    assert!(instructions < 250_000 && runs[0] == runs[1], "{runs:?}");
}

#[test]
fn an_idle_guest_executes_next_to_nothing() {
    let second = "Before = sunbeam_vm:instructions(), receive after 1000 -> ok end,
                  io:write(sunbeam_vm:instructions() - Before)";
    let instructions: u64 = eval(second).arg("--count").finish().output().parse().unwrap();
    assert!(instructions < 125_000_000 / 100, "{instructions}");
}
