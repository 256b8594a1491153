%% The job of `sunbeam test`: runs each framework, and sends the host one report and the logs.
-module(sunbeam_test).
-export([main/1, record/1]).
-export_type([result/0, outcome/0]).

-type outcome() :: passed | {failed | skipped, unicode:chardata()}.
-type result() :: #{suite := unicode:chardata(),
                    name := unicode:chardata(),
                    microseconds => non_neg_integer(),
                    outcome := outcome()}.

-define(LOGS, "/logs").

%% Each line of File names a framework and, after a space, a module or file for it.
%% Of several nodes, all but the first only wait to be called.
-spec main([file:filename()]) -> ok.
main([File]) ->
    {ok, Text} = file:read_file(File),
    Lines = [string:split(Line, " ") || Line <- string:split(Text, "\n", all)],
    Plan = maps:groups_from_list(fun hd/1, fun lists:last/1, Lines),
    case sunbeam_cluster:members() of
        [] -> sunbeam_job:start(fun() -> run(Plan) end);
        [First | _] when First =:= node() -> sunbeam_job:start(fun() -> sunbeam_cluster:form(), run(Plan) end);
        _ -> ok
    end.

-spec record(result()) -> ok.
record(Result) ->
    true = ets:insert(?MODULE, {erlang:unique_integer([monotonic]), Result}),
    ok.

run(Plan) ->
    ?MODULE = ets:new(?MODULE, [named_table, public, ordered_set]),
    ok = filelib:ensure_path(?LOGS),
    maps:foreach(fun run_framework/2, Plan),
    Results = results(),
    lists:foreach(fun send_log/1, filelib:wildcard("**", ?LOGS)),
    ok = sunbeam_vm:send_file("junit", sunbeam_junit:report(Results)),
    case {failures(), length(Results)} of
        {_, 0} -> sunbeam_job:fail("no test ran", []);
        {0, _} -> ok;
        {Failures, Total} -> sunbeam_job:fail("~w of ~w tests failed", [Failures, Total])
    end.

%% A framework has a process to itself. If it fails outside any test, that counts as a failed test.
run_framework(Framework, Tests) ->
    Before = failures(),
    Judge = fun(Verdict) -> Verdict =:= ok orelse failures() > Before orelse record_breakdown(Framework, Verdict) end,
    {_, Monitor} = spawn_monitor(fun() -> Judge(catch framework(Framework, Tests)) end),
    receive
        {'DOWN', Monitor, process, _, normal} -> ok;
        {'DOWN', Monitor, process, _, Reason} -> Judge({'EXIT', Reason})
    end.

record_breakdown(Framework, Reason) ->
    Text = io_lib:format("~tp", [Reason]),
    io:format(standard_error, "sunbeam: ~ts could not run its tests: ~ts~n", [Framework, Text]),
    record(#{suite => Framework, name => "set-up", outcome => {failed, Text}}).

framework(<<"eunit">>, Modules) -> sunbeam_eunit:run([binary_to_atom(Module) || Module <- Modules]);
framework(<<"ex_unit">>, Files) -> sunbeam_ex_unit:run(Files);
framework(<<"common_test">>, Suites) -> sunbeam_ct:run([binary_to_atom(Suite) || Suite <- Suites], ?LOGS).

results() ->
    [Result || {_, Result} <- ets:tab2list(?MODULE)].

failures() ->
    length([Text || #{outcome := {failed, Text}} <- results()]).

send_log(Name) ->
    case file:read_file(filename:join(?LOGS, Name)) of
        {ok, Contents} -> ok = sunbeam_vm:send_file("logs/" ++ Name, Contents);
        {error, _FolderOrDeadLink} -> ok
    end.
