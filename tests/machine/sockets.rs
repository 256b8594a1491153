//! The checks in `tests/sockets.erl`.

use crate::support::{Drive, checkout, sunbeam};

fn check(name: &str, flags: &[&str]) -> String {
    sunbeam("run").arg(checkout("tests/sockets.erl")).args(flags).args(["--", name]).finish().output()
}

#[test]
fn a_thousand_connections_slow_no_other_and_give_their_memory_back() {
    let output = check("crowd", &["--count", "--memory", "128"]);
    let figures: Vec<i64> =
        output.trim_matches(['[', ']', '\n']).split(',').map(|it| it.parse().unwrap()).collect();
    let [alone, crowded, bytes_kept, in_processes] = figures[..] else { panic!("{output}") };
    assert!(crowded < alone + alone / 10 && bytes_kept < 1 << 20 && in_processes < 64 << 10, "{output}");
}

#[test]
fn an_oversized_header_and_a_full_table_are_errors() {
    assert_eq!(check("limits", &[]), "[{error,emsgsize},{error,emfile},ok]\n");
}

#[test]
fn a_connection_that_finds_no_port_is_refused_once() {
    let mut command = sunbeam("run");
    command.arg(checkout("tests/sockets.erl")).args(["--", "+Q", "1024", "--", "ports"]);
    command.finish().prints("[{error,system_limit},{error,timeout},{error,closed}]\n");
}

#[test]
fn names_come_from_the_server_of_the_boot_arguments() {
    let expected = "[[{10,9,8,7}],{ok,{10,9,8,7}},{error,nxdomain},{ok,{127,0,0,1}}]\n";
    assert_eq!(check("names", &["--dns", "127.0.0.1"]), expected);
}
