//! `sunbeam test`.

mod elixir;
mod endings;
mod rebar3;
mod suites;

use crate::projects::mix_project;
use crate::support::{Drive, Finished, Folder, assert_contains, otp, sunbeam};
use std::fs;

/// Runs the tests in `folder`, and gives a line for each case in the JUnit file, as the host's XML parser reads it.
fn test(folder: &Folder) -> (Finished, Vec<String>) {
    test_with(folder, &[])
}

fn test_with(folder: &Folder, flags: &[&str]) -> (Finished, Vec<String>) {
    let mut command = folder.project("test");
    let finished = command.current_dir(folder.path()).args(["--junit", "out/é.xml"]).args(flags).finish();
    let list = r#"{Root, _} = xmerl_scan:file("out/é.xml"),
        Text = fun(Path, Node) -> element(3, xmerl_xpath:string(Path, Node)) end,
        [io:format("~ts ~ts ~ts~n", [Text(P, Case) || P <- ["string(@classname)", "string(@name)"]]
                                    ++ [[atom_to_list(element(2, E)) || E <- xmerl_xpath:string("*", Case)]])
         || Case <- xmerl_xpath:string("/testsuites/testsuite/testcase", Root)],
        halt()."#;
    let listed = otp("erl").current_dir(folder.path()).args(["-noshell", "-eval", list]).finish();
    assert_eq!(listed.status, Some(0), "{}\n{}\n{}", finished.stdout, finished.stderr, listed.stderr);
    let mut cases: Vec<String> = listed.stdout.lines().map(|line| line.trim().into()).collect();
    cases.sort();
    (finished, cases)
}

#[test]
fn eunit_reports_each_test_once_with_its_outcome() {
    let folder = Folder::new();
    let header = "-include_lib(\"eunit/include/eunit.hrl\").";
    folder.module("sums", "-ifdef(TEST).\nown_test() -> ok.\n-endif.");
    let body = r#"wrong_test() -> ?assertEqual("<é&>", lists:reverse([0, 27])).
                  titled_test_() -> {"a \"λ\" <b>", fun() -> ok end}.
                  set_up_test_() -> {setup, fun() -> error(broken) end, [fun() -> ok end]}."#;
    folder.module("sums_tests", &format!("{header}\n{body}"));
    let (finished, cases) = test(&folder);
    let finished = finished.exits(1);
    assert_contains(&finished.stdout, "assertEqual");
    assert_eq!(finished.stderr, "sunbeam: 2 of 4 tests failed\n");
    let expected = [
        "eunit group failure",
        "sums own_test",
        "sums_tests -titled_test_/0-fun-0- (a \"λ\" <b>)",
        "sums_tests wrong_test failure",
    ];
    assert_eq!(cases, expected);
    assert!(!folder.path().join("test-logs").exists());
}

#[test]
fn a_rebar3_project_has_its_common_test_and_eunit_run_and_the_logs_come_back() {
    let suite = r#"-module(shop_SUITE).
        -compile([export_all, nowarn_export_all]).
        all() -> [reads_data, fails, skips, {group, broken}].
        groups() -> [{broken, [], [reads_data]}].
        init_per_group(_, _) -> error(no_way).
        end_per_group(_, _) -> ok.
        reads_data(Config) ->
            {ok, <<"42">>} = file:read_file(filename:join(proplists:get_value(data_dir, Config), "total")),
            ok = file:write_file("/logs/big", binary:copy(<<245, 0, 10>>, 50000)).
        fails(_) -> 1 = shop:total().
        skips(_) -> {skip, later}."#;
    let project = Folder::files(&[
        ("src/shop.app.src", r#"{application, shop, [{vsn, "1"}]}."#),
        ("src/shop.erl", "-module(shop). -export([total/0]). total() -> 42."),
        (
            "test/shop_tests.erl",
            "-module(shop_tests). -export([total_test/0]). total_test() -> 42 = shop:total().",
        ),
        ("test/shop_SUITE.erl", suite),
        ("test/shop_SUITE_data/total", "42"),
    ]);
    let (finished, cases) = test(&project);
    let expected = [
        "shop_SUITE broken.init_per_group failure",
        "shop_SUITE broken.reads_data failure",
        "shop_SUITE fails failure",
        "shop_SUITE reads_data",
        "shop_SUITE skips skipped",
        "shop_tests total_test",
    ];
    assert_eq!(cases, expected, "{}", finished.stdout);
    finished.exits(1);
    let logs = project.path().join("test-logs");
    assert_contains(&fs::read_to_string(logs.join("index.html")).unwrap(), "shop_SUITE");
    assert!(fs::read(logs.join("big")).unwrap() == [245, 0, 10].repeat(50_000));
}

#[test]
fn a_mix_project_has_its_ex_unit_tests_run_against_the_started_application() {
    let project = mix_project();
    project.file("test/test_helper.exs", "ExUnit.start(exclude: [:slow])");
    let tests = r#"defmodule ShopTest do
          use ExUnit.Case
          doctest Shop
          test "is built for tests", do: assert Application.get_env(:shop, :built) == :test
          test "fails à tort", do: assert Shop.total() < 1
          @tag :slow
          test "is left out", do: flunk()
        end"#;
    project.file("test/deep/shop_test.exs", tests);
    let (finished, cases) = test(&project);
    assert_contains(&finished.exits(1).stdout, "test/deep/shop_test.exs:5");
    let expected = [
        "ShopTest doctest Shop.total/0 (1)",
        "ShopTest test fails à tort failure",
        "ShopTest test is built for tests",
        "ShopTest test is left out skipped",
    ];
    assert_eq!(cases, expected);
}

#[test]
fn success_needs_tests_that_ran_to_their_end() {
    let folder = Folder::new();
    let stale = folder.file("junit.xml", "stale");
    sunbeam("test").arg(folder.module("none", "f() -> ok.")).finish().refuses(1, "found no EUnit");
    let mut halting = sunbeam("test");
    halting.arg(folder.module("halts", "a_test() -> halt(0).")).arg("--junit").arg(&stale);
    halting.finish().refuses(1, "halted before the tests were over");
    assert!(!stale.exists());
}

#[test]
fn a_plain_folder_has_its_data_its_coverage_and_whole_values_in_a_failure() {
    let folder = Folder::files(&[("data/total", "42")]);
    folder.module("sums", "one() ->\n 1.\ntwo() ->\n 2.");
    let body = r#"-include_lib("eunit/include/eunit.hrl").
        data_test() -> [{ok, <<"42">>} = file:read_file(filename:join(Folder, "data/total"))
                        || Folder <- [".", filename:dirname(?FILE), filename:dirname(code:which(?MODULE))]].
        long_test() -> ?assertEqual(sums:one(), lists:seq(1001, 1200))."#;
    folder.module("sums_tests", body);
    let (finished, cases) = test_with(&folder, &["--cover"]);
    assert_eq!(cases, ["sums_tests data_test", "sums_tests long_test failure"]);
    for part in ["1200]", " 50.00%  sums\n", "1 passed, 1 failed, 0 skipped, 0 never ran. Peak memory: "] {
        assert_contains(&finished.stdout, part);
    }
    assert!(folder.path().join("test-logs/cover/sums.COVER.html").exists());
}

#[test]
fn only_and_failed_choose_among_eunit_and_common_test() {
    let folder = Folder::new();
    let is_mended = r#"true = os:getenv("MENDED") =/= false"#;
    folder.module(
        "sums_tests",
        &format!("a_test() -> ok.\nb_test() -> {is_mended}.\nc_test_() -> [fun() -> {is_mended} end]."),
    );
    let suite = format!(
        "all() -> [plain, {{group, outer}}].
         groups() -> [{{outer, [], [{{group, inner}}, plain]}}, {{inner, [shuffle], [grouped, plain]}}].
         init_per_group(Name, Config) -> [{{Name, set_up}} | Config].
         end_per_group(_, _) -> ok.
         plain(_) -> ok.
         grouped(Config) -> [set_up, set_up] = [proplists:get_value(Name, Config) || Name <- [outer, inner]], {is_mended}."
    );
    folder.module("shop_SUITE", &suite);
    let cases = |flags: &str| test_with(&folder, &Vec::from_iter(flags.split_whitespace())).1;
    assert_eq!(
        cases("--only sums:a_test --only shop_SUITE:outer:plain"),
        ["shop_SUITE outer.plain", "sums_tests a_test"]
    );
    assert_eq!(cases("--seed 7").len(), 7);
    let mended = ["shop_SUITE inner.grouped", "sums_tests -c_test_/0-fun-0-", "sums_tests b_test"];
    assert_eq!(cases("--failed -- -env MENDED 1"), mended);
    assert_contains(
        &folder.project("test").arg("--failed").finish().exits(0).stderr,
        "no test is known to have failed",
    );
    folder
        .project("test")
        .args(["--only", "sums:z_test"])
        .finish()
        .refuses(1, "--only sums:z_test: there is no such test");
}

#[test]
fn a_gleam_projects_main_sets_its_tests_up() {
    let runner = "-module(runner). -export([main/0]). main() -> persistent_term:put(total, 42), eunit:test([]), halt(0).";
    let tests = r#"pub type Key { Total }
        @external(erlang, "runner", "main") fn run() -> Nil
        @external(erlang, "persistent_term", "get") fn get(key: Key) -> Int
        pub fn main() { run() }
        pub fn total_test() { assert get(Total) == 42 }"#;
    let project = Folder::files(&[
        ("gleam.toml", "name = \"shop\"\nversion = \"1.0.0\"\n"),
        ("src/shop.gleam", "pub const name = \"shop\""),
        ("test/runner.erl", runner),
        ("test/shop_test.gleam", tests),
    ]);
    assert_eq!(test(&project).1, ["shop_test total_test"]);
}
