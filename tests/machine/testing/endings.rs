//! Runs that would never end, or that end early.

use super::{test, test_with};
use crate::support::{Folder, assert_contains};

#[test]
fn a_run_that_can_make_no_progress_fails_and_counts_what_never_ran() {
    let tests = r#"defmodule StuckTest do
          use ExUnit.Case
          @tag timeout: :infinity
          test "waits", do: Process.sleep(:infinity)
          test "would pass", do: :ok
        end"#;
    let (finished, cases) = test_with(&Folder::files(&[("stuck_test.exs", tests)]), &["--seed", "0"]);
    assert_eq!(
        cases,
        ["StuckTest test waits error", "StuckTest test would pass error", "ex_unit set-up failure"]
    );
    let finished = finished.exits(1);
    assert_contains(&finished.stdout, "0 passed, 1 failed, 0 skipped, 2 never ran");
    assert_contains(&finished.stderr, "can make no more progress: every process is waiting");
}

#[test]
fn a_long_wait_for_a_sockets_time_out_is_no_standstill() {
    let tests = r#"defmodule SlowTest do
          use ExUnit.Case
          @tag timeout: :infinity
          test "waits" do
            {:ok, listener} = :gen_tcp.listen(0, [])
            assert :gen_tcp.accept(listener, 8000) == {:error, :timeout}
          end
        end"#;
    test(&Folder::files(&[("slow_test.exs", tests)])).0.exits(0);
}

#[test]
fn tests_get_the_memory_that_they_ask_for_and_a_kill_names_the_flag() {
    let folder = Folder::new();
    folder.module(
        "hog_tests",
        "hog_test() -> 150_000_000 = byte_size(binary:copy(<<0>>, 150_000_000)).\nlater_test() -> ok.",
    );
    let output = test(&folder).0.output();
    let peak: u32 = output.rsplit("Peak memory: ").next().unwrap().trim_end_matches(" MB\n").parse().unwrap();
    assert!((150..200).contains(&peak), "{output}");

    folder.module("hog_tests", "hog_test() -> length(lists:seq(1, 20_000_000)).\nlater_test() -> ok.");
    let (finished, cases) = test_with(&folder, &["--memory", "64"]);
    assert_contains(&finished.exits(1).stderr, "killed for lack of memory, which --memory sets");
    assert_contains(&cases.join("\n"), "hog_tests later_test error");
}

/// The guest's time follows its instructions here, so the host's speed has no say.
#[test]
fn a_time_out_allows_more_work_and_no_more_waiting() {
    let body = "work(Until) -> erlang:monotonic_time(millisecond) > Until orelse work(Until).
        work_test() ->
            {Me, Start} = {self(), erlang:monotonic_time(millisecond)},
            spawn(fun() -> work(Start + 1000), Me ! done end),
            receive done -> ok after 100 -> error(timed_out) end.
        wait_test() ->
            {ok, Listener} = gen_tcp:listen(0, []),
            Absolute = fun() -> erlang:send_after(erlang:monotonic_time(millisecond) + 101, self(), up, [{abs, true}]), receive up -> ok end end,
            Waits = [fun() -> timer:sleep(100) end, fun() -> gen_tcp:accept(Listener, 100) end, Absolute],
            [] = [Time || Wait <- Waits, {Time, _} <- [timer:tc(Wait, millisecond)], Time < 100 orelse Time > 150].";
    let folder = Folder::new();
    folder.module("timed_tests", body);
    test_with(&folder, &["--counters", "instructions"]).0.exits(0);
}
