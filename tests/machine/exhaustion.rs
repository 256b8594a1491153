//! A process that fills the memory or passes a limit fails by itself, and the machine goes on.

use crate::support::{Drive, checkout, eval, sunbeam, under_each_engine};
use std::process::Command;

fn check_hoarders(flags: &[&str], outcomes: &[(&str, &str)]) {
    let mut command = sunbeam("run");
    command.arg(checkout("tests/robustness/hoarders.erl")).args(["--memory", "64"]).args(flags);
    command.arg("--").args(outcomes.iter().map(|(kind, _)| kind));
    command
        .finish()
        .prints(&String::from_iter(outcomes.iter().map(|(kind, reason)| format!("{kind}: {reason}\n"))));
}

const OF_A_PROCESS: [(&str, &str); 6] = [
    ("list", "enomem"),
    ("recursion", "enomem"),
    ("binary", "system_limit"),
    ("binaries", "enomem"),
    ("bit_syntax", "enomem"),
    ("mailbox", "enomem"),
];

#[test]
fn a_process_that_grows_for_ever_is_killed_named_and_restarted() {
    check_hoarders(&[], &OF_A_PROCESS);
}

#[test]
fn so_it_is_in_the_emulator() {
    check_hoarders(&["--engine", "emulator"], &OF_A_PROCESS);
}

#[test]
fn tables_are_charged_to_their_owner() {
    let kinds = ["table", "table_of_binaries", "public_table", "tables", "dictionary"];
    check_hoarders(&[], &kinds.map(|kind| (kind, "enomem")));
}

#[test]
fn what_no_process_holds_is_refused_in_time() {
    let limited = ["spawning", "timers", "sessions", "atoms"].map(|kind| (kind, "system_limit"));
    check_hoarders(&[], &[&[("file", "enospc"), ("files", "enospc")], &limited[..]].concat());
}

#[test]
fn funs_that_are_never_freed_have_a_limit() {
    check_hoarders(&[], &[("funs", "system_limit"), ("list", "enomem")]);
}

/// They end up with half of the free memory, and the rest lies between their heaps.
#[test]
fn heaps_that_grow_side_by_side_outlive_fragmentation() {
    let expression =
        "Grow = fun() -> List = lists:duplicate(280_000, 0), timer:sleep(500), exit(length(List)) end,
        Monitors = [element(2, spawn_monitor(Grow)) || _ <- lists:seq(1, 6)],
        io:write(lists:usort([receive {'DOWN', Monitor, _, _, Why} -> Why end || Monitor <- Monitors]))";
    let finished = eval(expression).args(["--memory", "64", "--count"]).finish();
    assert_eq!(finished.exits(0).stdout, "[280000]");
}

#[test]
fn deep_terms_are_walked_and_limits_are_kept() {
    let mut command = sunbeam("run");
    let output =
        command.arg(checkout("tests/robustness/extremes.erl")).args(["--memory", "1024"]).finish().output();
    assert!(output == format!("{}1{}\nok\n", "{".repeat(1_000_000), "}".repeat(1_000_000)));
}

/// What becomes of the process that asks too much, in each case of `bystanders.erl`.
const BYSTANDERS: [(&str, &str); 18] = [
    ("garbage", "{25,25,true}"),
    ("spare_room", "4"),
    ("append", "true"),
    ("wide_match", "0"),
    ("row", "enomem"),
    ("message", "enomem"),
    ("spawn", "enomem"),
    ("persistent_term", "enomem"),
    ("exit_signal", "enomem"),
    ("supervisor", "{enomem,1}"),
    ("crash_reports", "[true,true]"),
    ("print", "badarg"),
    ("deep_purge", "{{true,false},{old,0}}"),
    ("abandoned_calls", "true"),
    ("lookup", "enomem"),
    ("zlib_streams", "enomem"),
    ("ram_files", "enomem"),
    ("monitors", "enomem"),
];

fn only_the_culprit_fails(engine: &[&str]) {
    let mut command = sunbeam("run");
    command.arg(checkout("tests/robustness/bystanders.erl")).args(["--memory", "64"]).args(engine);
    command.arg("--").args(BYSTANDERS.map(|(case, _)| case));
    command.finish().prints(&BYSTANDERS.map(|(case, outcome)| format!("{case}: {outcome}\n")).concat());
}
under_each_engine! { only_the_culprit_fails:
    emulator ["--engine", "emulator"]
    native ["--engine", "native"]
    adaptive ["--engine", "adaptive"]
}

/// Binaries take half of the free memory, and the rest lies between them. `job` then runs, with `List` at hand.
fn between_binaries(job: &str) -> Command {
    let mut command = eval(&format!(
        "List = lists:seq(1, 300_000), Me = self(),
        Grab = fun Grab(N) -> put(N, <<0:500_000/unit:8>>),
                              case sunbeam_vm:memory_statistics() of #{{free := Free}} when Free < 5_000_000 -> N; _ -> Grab(N + 1) end end,
        spawn_link(fun() -> [erase(N) || N <- lists:seq(1, Grab(1), 2)], garbage_collect(), Me ! held, timer:sleep(infinity) end),
        receive held -> {job} end"
    ));
    command.args(["--memory", "96"]);
    command
}

#[test]
fn a_message_may_be_longer_than_any_free_block() {
    let job = "spawn_link(erlang, apply, [fun(To) -> receive Numbers -> To ! lists:sum(Numbers) end end, [Me]]) ! List,
        receive Sum -> io:write(Sum) end";
    between_binaries(job).finish().prints("45000150000");
}

#[test]
fn a_heap_may_grow_in_small_blocks() {
    between_binaries("io:write(length(lists:duplicate(700_000, 0)) + length(List))")
        .finish()
        .prints("1000000");
}

/// As above. Each long binary takes the addresses of the one before, with other memory behind them.
fn a_binary_may_be_longer_than_any_free_block(engine: &[&str]) {
    let expression = "Row = list_to_binary(lists:seq(0, 250)),
        Grab = fun Grab(N) -> try put(N, <<0:2_000_000/unit:8>>) of _ -> Grab(N + 1) catch error:system_limit -> N end end,
        [erase(N) || N <- lists:seq(1, Grab(1), 2)], garbage_collect(),
        Long = fun(Rows) -> Bin = binary:copy(Row, Rows), {erlang:crc32(<<Bin/binary, 1, 2>>), binary:last(Bin)} end,
        [begin io:write(Long(Rows)), garbage_collect() end || Rows <- [20_000, 30_000, 25_000]],
        [] = [N || {N, Kept} <- get(), Kept =/= <<0:2_000_000/unit:8>>]";
    eval(expression)
        .args(["--memory", "128"])
        .args(engine)
        .finish()
        .prints("{3185163658,250}{2162430074,250}{1471485653,250}");
}
under_each_engine! { a_binary_may_be_longer_than_any_free_block:
    emulator ["--engine", "emulator"]
    native ["--engine", "native"]
}
