//! `sunbeam test`.

use crate::projects::mix_project;
use crate::support::{Drive, Finished, Folder, assert_contains, otp, sunbeam};
use std::fs;

/// Runs the tests in `folder`, and gives a line for each case in the JUnit file, as the host's XML parser reads it.
fn test(folder: &Folder) -> (Finished, Vec<String>) {
    let finished = folder.project("test").current_dir(folder.path()).args(["--junit", "out/é.xml"]).finish();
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
