//! The checks in `tests/long_io.erl`, which answer on the standard error.

use crate::support::{Drive, Finished, checkout, sunbeam};

fn check(name: &str, flags: &[&str]) -> Finished {
    sunbeam("run").arg(checkout("tests/long_io.erl")).args(flags).args(["--", name]).finish().exits(0)
}

#[test]
fn sockets_share_a_binary_and_each_holds_its_share() {
    let answer = check("slow_readers", &[]).stderr;
    let megabytes: Vec<u32> =
        answer.trim_matches(['[', ']', '\n']).split(',').map(|it| it.parse().unwrap()).collect();
    assert!(matches!(megabytes[..], [..2, 2..5, 8]), "{answer}");
}

#[test]
fn names_and_the_environment_are_bounded() {
    let expected = "[system_limit,system_limit,system_limit,system_limit,true,{error,enametoolong}]\n";
    assert_eq!(check("limits", &[]).stderr, expected);
}

#[test]
fn large_transfers_keep_timers_punctual() {
    let finished = check("pauses", &["--count", "--memory", "256"]);
    assert_eq!((finished.stderr.lines().next(), finished.stdout.len()), (Some("[]"), 2 * (256 << 10)));
}
