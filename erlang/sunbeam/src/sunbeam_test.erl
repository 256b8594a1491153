%% The job of `sunbeam test`: runs each framework, and sends the host one report and the logs.
-module(sunbeam_test).
-export([main/1, read_plan/1]).
-export_type([plan/0]).

%% What the command has found and been told. `payload/test_plan.rs` lists the keys.
-type plan() :: #{atom() => [binary(), ...]}.

-define(LOGS, "/logs").
-define(FRAMEWORKS, [common_test, eunit, ex_unit]).

%% Of several nodes, all but the first only wait to be called.
-spec main([file:filename()]) -> ok.
main([File]) ->
    Plan = read_plan(File),
    case sunbeam_cluster:members() of
        [] -> sunbeam_job:start(fun() -> run(Plan) end);
        [First | _] when First =:= node() -> sunbeam_job:start(fun() -> sunbeam_cluster:form(), run(Plan) end);
        _ -> ok
    end.

%% Each entry is a key, a space and a value, and ends with a zero byte.
-spec read_plan(file:filename()) -> plan().
read_plan(File) ->
    {ok, Text} = prim_file:read_file(File),
    Entries = [binary:split(Entry, ~" ") || Entry <- binary:split(Text, <<0>>, [global, trim])],
    maps:groups_from_list(fun([Key, _]) -> binary_to_atom(Key) end, fun lists:last/1, Entries).

run(Plan) ->
    %% A test may change the code path, as Mix's tasks do.
    ok = code:ensure_modules_loaded([sunbeam_junit, sunbeam_patience, sunbeam_standstill | [sunbeam_cover || is_map_key(cover, Plan)]]),
    sunbeam_results:start(),
    %% Whoever else is on the network goes by the true time.
    _ = is_map_key(listens, Plan) orelse spawn(fun sunbeam_patience:run/0),
    ok = filelib:ensure_path(?LOGS),
    run_frameworks([Framework || Framework <- ?FRAMEWORKS, is_map_key(Framework, Plan)], Plan),
    Results = sunbeam_results:all(),
    _ = is_map_key(cover, Plan) andalso sunbeam_cover:report(Plan, ?LOGS),
    send_logs(""),
    ok = sunbeam_vm:send_file("outcomes", sunbeam_results:outcomes(Results)),
    ok = sunbeam_vm:send_file("junit", sunbeam_junit:report(Results)),
    conclude(Results).

run_frameworks([], _Plan) ->
    ok;
run_frameworks([Framework | Others], Plan) ->
    Undo = set_environment(maps:get(environment, sunbeam_project:tool_settings(Framework), [])),
    Running = application:which_applications(),
    run_framework(Framework, Plan),
    %% Under the project's tool the next would have a node of its own.
    Started = [Name || Others =/= [], {Name, _, _} <- application:which_applications() -- Running],
    lists:foreach(fun application:stop/1, Started),
    Undo(),
    run_frameworks(Others, Plan).

set_environment(Settings) ->
    Set = fun({Application, Key, {ok, Value}}) -> application:set_env(Application, Key, Value, [{persistent, true}]);
             ({Application, Key, undefined}) -> application:unset_env(Application, Key, [{persistent, true}])
          end,
    _ = [application:load(Application) || {Application, _} <- Settings],
    New = [{Application, Key, {ok, Value}} || {Application, Keys} <- Settings, {Key, Value} <- Keys],
    Old = [{Application, Key, application:get_env(Application, Key)} || {Application, Key, _} <- New],
    lists:foreach(Set, New),
    _ = lists:keymember(kernel, 1, Settings) andalso logger:reconfigure(),
    fun() -> lists:foreach(Set, Old) end.

%% A framework has a process to itself. If it fails outside any test, that counts as a failed test.
run_framework(Framework, Plan) ->
    Before = sunbeam_results:count(failed, sunbeam_results:all()),
    {Runner, Monitor} = spawn_monitor(fun() -> verdict(catch framework(Framework, Plan)) end),
    case sunbeam_standstill:await(Monitor, is_map_key(listens, Plan)) of
        {ended, normal} ->
            ok;
        {ended, Reason} ->
            _ = sunbeam_results:count(failed, sunbeam_results:all()) > Before
                orelse record_breakdown(Framework, io_lib:format("could not run its tests: ~tp", [Reason]));
        {stuck, Why} ->
            record_breakdown(Framework, ["can make no more progress: ", Why]),
            exit(Runner, kill)
    end,
    sunbeam_results:settle().

verdict(ok) -> ok;
verdict(Reason) -> exit(Reason).

record_breakdown(Framework, Text) ->
    io:format(standard_error, "sunbeam: ~w ~ts~n", [Framework, Text]),
    sunbeam_results:record(#{suite => atom_to_binary(Framework), name => "set-up", outcome => {failed, Text}}).

framework(eunit, #{gleam := [Main]} = Plan) -> sunbeam_gleam:run(binary_to_atom(Main), Plan);
framework(eunit, Plan) -> sunbeam_eunit:run(Plan);
framework(ex_unit, Plan) -> sunbeam_ex_unit:run(Plan);
framework(common_test, Plan) -> sunbeam_ct:run(Plan, ?LOGS).

send_logs(Name) ->
    Path = filename:join(?LOGS, Name),
    case {prim_file:read_link(Path), prim_file:list_dir(Path), prim_file:read_file(Path)} of
        {{error, _}, {ok, Names}, _} -> lists:foreach(fun(Inner) -> send_logs(Name ++ [$/ || Name =/= ""] ++ Inner) end, Names);
        {_, _, {ok, Contents}} -> ok = sunbeam_vm:send_file("logs/" ++ Name, compress(Contents));
        _LinkToAFolderOrToNothing -> ok
    end.

%% The line to the host is slow, and Common Test's pages shrink to a tenth.
compress(Bytes) ->
    Stream = zlib:open(),
    ok = zlib:deflateInit(Stream, best_speed),
    Compressed = iolist_to_binary(zlib:deflate(Stream, Bytes, finish)),
    ok = zlib:close(Stream),
    Compressed.

conclude(Results) ->
    [Passed, Failed, Skipped, NeverRan] = [sunbeam_results:count(Kind, Results) || Kind <- [passed, failed, skipped, never_ran]],
    #{peak := Peak, kills := Kills} = sunbeam_vm:memory_statistics(),
    io:format("~w passed, ~w failed, ~w skipped, ~w never ran. Peak memory: ~w MB~n",
              [Passed, Failed, Skipped, NeverRan, megabytes(Peak)]),
    _ = Kills > 0 andalso io:put_chars(standard_error, "sunbeam: a process was killed for lack of memory, which --memory sets\n"),
    case Results of
        [] -> sunbeam_job:fail("no test ran", []);
        _ when Failed + NeverRan =:= 0 -> ok;
        _ -> sunbeam_job:fail("~w of ~w tests failed~ts",
                              [Failed, length(Results), [io_lib:format(", and ~w never ran", [NeverRan]) || NeverRan > 0]])
    end.

megabytes(Bytes) ->
    (Bytes + 16#FFFFF) bsr 20.
