%% Runs OTP's suites of crypto and public_key on stock OTP and on sun4u, and lists the cases that pass only on stock.
%% Usage: escript otp_suites.erl SUNBEAM OTP_SOURCE FOLDER [SUITE...]
-module(otp_suites).
-export([main/1]).

-include_lib("xmerl/include/xmerl.hrl").

%% The others measure speed, describe the host, load a shared library, or need QuickCheck or PropEr.
-define(SUITES, [{"crypto", "crypto_SUITE"}, {"public_key", "pkits_SUITE"}, {"public_key", "pubkey_cert_SUITE"},
                 {"public_key", "pubkey_ocsp_SUITE"}, {"public_key", "pubkey_policy_tree_SUITE"},
                 {"public_key", "public_key_SUITE"}, {"public_key", "pbe_SUITE"}]).
-define(HELPERS, ["common_test/test_server/ts_install_cth.erl", "public_key/test/erl_make_certs.erl"]).
-define(LEAST_PERCENT, 95).

-spec main([string()]) -> no_return().
main([Sunbeam, Source, Folder | Only]) ->
    Chosen = [Row || {_, Suite} = Row <- ?SUITES, Only =:= [] orelse lists:member(Suite, Only)],
    Counts = [compare(filename:absname(Sunbeam), filename:join(Source, "lib"), filename:absname(Folder), Row) || Row <- Chosen],
    {OnStock, Here} = lists:unzip(Counts),
    io:format("In all: ~b of ~b~n", [lists:sum(Here), lists:sum(OnStock)]),
    halt(if_enough(lists:sum(Here), lists:sum(OnStock))).

if_enough(Here, OnStock) when Here > 0, 100 * Here >= ?LEAST_PERCENT * OnStock -> 0;
if_enough(_, _) -> 1.

compare(Sunbeam, Library, Root, {Application, Suite}) ->
    Files = [filename:join([Application, "test", Suite ++ Ending]) || Ending <- [".erl", "_data"]] ++ ?HELPERS,
    %% Each has a copy, since suites write among their data.
    [Stock, Guest] = [copy(Library, Files, filename:join([Root, Suite, Side])) || Side <- ["stock", "guest"]],
    %% As ct_run does, but with no node name, so that nothing listens.
    run(Stock, os:find_executable("erl"),
        ["-noinput", "-s", "ct_run", "script_start", "-s", "erlang", "halt",
         "-dir", "tests", "-ct_hooks", "cth_surefire", io_lib:format("[{path,~p}]", [results(Stock)])]),
    run(Guest, Sunbeam, ["test", "tests", "--isolated", "--junit", results(Guest) | selection(Suite)]),
    OnStock = passed(Stock),
    Missing = OnStock -- passed(Guest),
    io:format("~s: ~b of ~b~n", [Suite, length(OnStock) - length(Missing), length(OnStock)]),
    lists:foreach(fun(Case) -> io:format("    ~s~n", [Case]) end, Missing),
    {length(OnStock), length(OnStock) - length(Missing)}.

%% Its case pbdkdf2 makes 16 million MACs one by one, which is too long for QEMU.
selection("pbe_SUITE") -> ["--only=pbe_SUITE:" ++ Case || Case <- ["pbdkdf1", "old_pbe", "pbes1", "pbes2"]];
selection(_) -> [].

results(Folder) ->
    filename:join(Folder, "results.xml").

copy(Library, Files, Folder) ->
    _ = file:del_dir_r(Folder),
    ok = filelib:ensure_path(filename:join(Folder, "tests")),
    Paths = [filename:absname(File, filename:absname(Library)) || File <- Files],
    run(Folder, os:find_executable("cp"), ["-RL" | lists:filter(fun filelib:is_file/1, Paths)] ++ ["tests"]),
    Folder.

run(Folder, Program, Arguments) ->
    Port = open_port({spawn_executable, Program},
                     [{args, lists:map(fun lists:flatten/1, Arguments)}, {cd, Folder}, exit_status, stderr_to_stdout, binary]),
    log(Port, filename:join(Folder, "output.txt")).

log(Port, File) ->
    receive
        {Port, {data, Bytes}} -> ok = file:write_file(File, Bytes, [append]), log(Port, File);
        {Port, {exit_status, _}} -> ok
    end.

passed(Folder) ->
    {Document, _} = xmerl_scan:file(results(Folder)),
    [Name || Case <- xmerl_xpath:string("//testcase[not(failure or error or skipped)]", Document),
             Name <- [name(Case)], re:run(Name, "(init|end)_per_(suite|group)$") =:= nomatch].

%% As Sunbeam has it: the innermost group, a dot and the case.
name(#xmlElement{attributes = Attributes}) ->
    case #{Key => Value || #xmlAttribute{name = Key, value = Value} <- Attributes} of
        #{group := [_ | _] = Groups, name := Name} -> lists:last(string:split(Groups, ".", trailing)) ++ "." ++ Name;
        #{name := Name} -> Name
    end.
