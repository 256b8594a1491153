//! What `rebar3 eunit` and `rebar3 ct` would do.

use super::{test, test_with};
use crate::support::{Drive, Folder, assert_contains, checkout, otp_root, release};
use std::process::Command;

const RESOURCE: (&str, &str) =
    ("src/shop.app.src", r#"{application, shop, [{vsn, "1"}, {description, ""}]}."#);

#[test]
fn the_test_profiles_options_hooks_and_files_are_obeyed_or_named() {
    let config = r#"{profiles, [{test, [
        {eunit_tests, [{generator, checks, all}]}, {eunit_opts, [verbose, {sys_config, "config/eunit.config"}]},
        {eunit_compile_opts, [{d, 'TOTAL', 42}]},
        {ct_opts, [{spec, "all.spec"}, {ct_hooks, [marker]}, {config, "config/ct.cfg"}, {logdir, "elsewhere"}]},
        {pre_hooks, [{ct, "echo made > before"}]}, {post_hooks, [{ct, "touch after"}]}]}]}."#;
    let checks = r#"-module(checks). -export([all/0, unlisted_test/0]). unlisted_test() -> error(ran).
        all() -> {"listed", fun() -> {ok, ?TOTAL} = application:get_env(shop, total), {ok, _} = file:read_file("src/checks.erl") end}."#;
    let suite = r#"-module(shop_SUITE). -compile([export_all, nowarn_export_all]).
        all() -> [settings, left_out].
        settings(Config) ->
            {true, 42, undefined} = {persistent_term:get(hooked), ct:get_config(answer), application:get_env(shop, total)},
            ["shop", "lib", "test", "_build" | Root] = lists:reverse(filename:split(code:lib_dir(shop))),
            {ok, <<"made\n">>} = file:read_file(filename:join(lists:reverse(["before" | Root]))),
            {ok, <<"data">>} = file:read_file(proplists:get_value(data_dir, Config) ++ "file").
        left_out(_) -> error(ran)."#;
    let project = Folder::files(&[
        RESOURCE,
        ("rebar.config", config),
        ("all.spec", r#"{cases, "itest", shop_SUITE, [settings]}."#),
        ("config/eunit.config", "[{shop, [{total, 42}]}]."),
        ("config/ct.cfg", "{answer, 42}."),
        ("src/checks.erl", checks),
        (
            "test/marker.erl",
            "-module(marker). -export([init/2]). init(_, _) -> persistent_term:put(hooked, true), {ok, []}.",
        ),
        ("itest/shop_SUITE.erl", suite),
        ("itest/shop_SUITE_data/file", "data"),
    ]);
    let (finished, cases) = test(&project);
    let finished = finished.exits(0);
    assert_eq!(cases, ["checks -all/0-fun-0- (listed)", "shop_SUITE settings"]);
    assert_contains(&finished.stdout, "(listed)...");
    assert_contains(&finished.stderr, "sunbeam: logdir in rebar.config is not obeyed");
    assert!(project.path().join("after").exists());
}

#[test]
fn it_works_after_rebar3_ct_beside_a_mix_exs_and_has_rebar3s_coverage_report() {
    let project = Folder::files(&[
        RESOURCE,
        (
            "mix.exs",
            "defmodule Shop.MixProject do\n use Mix.Project\n def project, do: [app: :shop, version: \"1.0.0\"]\nend",
        ),
        ("src/shop.erl", "-module(shop).\n-export([open/0, close/0]).\nopen() ->\n ok.\nclose() ->\n ok."),
        (
            "test/shop_SUITE.erl",
            "-module(shop_SUITE). -export([all/0, opens/1]). all() -> [opens]. opens(_) -> ct:pal(\"~w\", [shop:open()]).",
        ),
    ]);
    let path = format!("{}:{}", otp_root(release()).join("bin").display(), std::env::var("PATH").unwrap());
    let mut rebar3 = Command::new(checkout(".toolchain/bin/rebar3"));
    rebar3.arg("ct").current_dir(project.path()).env("PATH", path).env("HOME", project.path());
    rebar3.env("LC_ALL", "C.UTF-8").finish().exits(0);

    let (finished, cases) = test_with(&project, &["--cover"]);
    assert_eq!(cases, ["shop_SUITE opens"]);
    assert_contains(&finished.output().replace(' ', ""), "|shop|50%|");
    assert!(project.path().join("_build/test/cover/index.html").exists());
    assert_contains(
        &project.project("test").args(["--tool", "mix"]).finish().exits(1).stderr,
        "found no EUnit",
    );
}
