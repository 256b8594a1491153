//! `release_handler` on a disk.

use super::command::disk;
use super::on_disk;
use crate::support::{Drive, Folder, otp, sunbeam};

const MAKE: &str = r#"
    Versions = fun(Names) -> [begin application:load(N), {ok, V} = application:get_key(N, vsn), {N, V} end || N <- Names] end,
    Make = fun(V) ->
        [Ebin, Folder] = ["lib/till-" ++ V ++ "/ebin", "releases/" ++ V],
        [ok = filelib:ensure_path(It) || It <- [Ebin, Folder]],
        Write = fun(File, Term) -> ok = file:write_file(File, io_lib:format("~p.~n", [Term])) end,
        {ok, _} = compile:file("till.erl", [{d, 'V', V}, {outdir, Ebin}]),
        Write(Ebin ++ "/till.app", {application, till, [{description, ""}, {vsn, V}, {modules, [till]}, {registered, []},
                                                        {applications, [kernel, stdlib, sasl]}]}),
        Write(Ebin ++ "/till.appup", {V, [{"1", [{load_module, till}]}], [{"1", [{load_module, till}]}]}),
        Write(Folder ++ "/sys.config", [{till, [{made_for, V}]}, {kernel, [{logger_level, warning}]}]),
        Name = Folder ++ "/till",
        Write(Name ++ ".rel", {release, {"till", V}, {erts, erlang:system_info(version)}, Versions([kernel, stdlib, sasl]) ++ [{till, V}]}),
        Options = [{path, ["lib/*/ebin"]}, {outdir, Folder}],
        ok = systools:make_script(Name, [{script_name, "start"} | Options]),
        V =:= "2" andalso (ok = systools:make_relup(Name, ["releases/1/till"], ["releases/1/till"], Options)),
        ok = file:write_file("releases/start_erl.data", [erlang:system_info(version), " ", if V =:= "2" -> "1"; true -> V end])
    end,
    lists:foreach(Make, init:get_plain_arguments()), halt()."#;

const UPGRADE: &str = r#"{ok, "2"} = release_handler:set_unpacked("/otp/releases/2/till.rel", []),
    {ok, "1", _} = release_handler:install_release("2"), ok = release_handler:make_permanent("2")"#;

const TELL: &str = r#"io:format("~p~n", [{till:version(), application:get_env(till, made_for),
    [V || {_, V, _, permanent} <- release_handler:which_releases()]}])"#;

#[test]
fn a_permanent_release_outlasts_a_boot_but_not_a_new_image() {
    let folder = Folder::files(&[("till.erl", "-module(till). -export([version/0]). version() -> ?V.")]);
    let make = |versions: &[&str]| {
        otp("erl")
            .current_dir(folder.path())
            .args(["-noshell", "-eval", MAKE, "-extra"])
            .args(versions)
            .finish()
            .output()
    };
    let run =
        |expression| on_disk(sunbeam("run"), &folder).args([".", "--eval", expression]).finish().output();
    make(&["1", "2"]);
    ["lib/till-2", "releases/2"]
        .iter()
        .for_each(|it| disk(&folder, &format!("put a.disk {it} /otp/{it}")).prints(""));
    run(UPGRADE);
    assert_eq!(run(TELL), "{\"2\",{ok,\"2\"},[\"2\"]}\n");
    make(&["3"]);
    assert_eq!(run(TELL), "{\"3\",{ok,\"3\"},[\"3\"]}\n");
}
