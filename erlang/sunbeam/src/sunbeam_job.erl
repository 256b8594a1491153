%% Runs the job of `sunbeam run` and halts with its status.
%%
%% The job comes as a UTF-8 file, so that nothing in it can be taken for a flag of `erl`.
%% Every module that a successful job makes this one load adds to the cost of booting.
-module(sunbeam_job).
-export([eval/1, main/1]).
-export([start/1, guard/1, fail/2, stop/1]).

%% The processes that these spawn end by halting the machine.
-dialyzer({no_return, [start/1, watch/1]}).

%% Evaluates the expressions in File. The last full stop is optional.
-spec eval([file:filename()]) -> ok.
eval([File]) ->
    start(fun() -> erl_eval:exprs(parse(read(File)), erl_eval:new_bindings()) end).

%% Calls main/1 or main/0 of the first module that has one. File names a module on each line.
-spec main([file:filename()]) -> ok.
main([File]) ->
    start(fun() -> call_main([list_to_atom(Name) || Name <- string:tokens(read(File), "\n")]) end).

read(File) ->
    {ok, Text} = prim_file:read_file(File),
    unicode:characters_to_list(Text).

parse(Text) ->
    maybe
        {ok, Tokens, End} ?= erl_scan:string(Text, {1, 1}),
        {ok, Expressions} ?= erl_parse:parse_exprs(with_full_stop(Tokens, End)),
        Expressions
    else
        {error, Error, _} -> syntax_error(Error);
        {error, Error} -> syntax_error(Error)
    end.

with_full_stop(Tokens, End) ->
    case lists:reverse(Tokens) of
        [{dot, _} | _] -> Tokens;
        _ -> Tokens ++ [{dot, erl_anno:new(End)}]
    end.

-spec syntax_error(erl_scan:error_info()) -> no_return().
syntax_error({{Line, Column}, Module, Reason}) ->
    fail("--eval:~w:~w: ~ts", [Line, Column, Module:format_error(Reason)]).

call_main([]) ->
    fail("no module exports main/1 or main/0; say what to run with --eval", []);
call_main([Module | Others]) ->
    case {code:ensure_loaded(Module),
          erlang:function_exported(Module, main, 1),
          erlang:function_exported(Module, main, 0)} of
        {{error, Reason}, _, _} -> fail("cannot load module ~tw: ~tw", [Module, Reason]);
        {_, true, _} -> Module:main(arguments(atom_to_list(Module)));
        {_, _, true} -> Module:main();
        _ -> call_main(Others)
    end.

arguments("Elixir." ++ _) -> sunbeam_elixir:arguments();
arguments(_) -> init:get_plain_arguments().

%% Returns at once, so that init finishes booting and the job sees a started system.
-spec start(fun(() -> term())) -> ok.
start(Job) ->
    _ = spawn(fun() -> drop_garbage_of_boot(), watch(Job) end),
    ok.

%% Most of these processes will never work so hard again, and so would keep their heaps for good.
-spec drop_garbage_of_boot() -> ok.
drop_garbage_of_boot() ->
    lists:foreach(fun erlang:garbage_collect/1, processes()).

%% The job has a process to itself, which a link may bring down.
-spec watch(fun(() -> term())) -> no_return().
watch(Job) ->
    {_, Monitor} = spawn_monitor(fun() -> run(Job) end),
    receive
        {'DOWN', Monitor, process, _, normal} -> finish();
        {'DOWN', Monitor, process, _, Reason} -> crashed(exit, Reason, [])
    end.

-spec run(fun(() -> term())) -> no_return().
run(Job) ->
    _ = guard(Job),
    finish().

%% Halts with a report if Step raises an exception.
-spec guard(fun(() -> Result)) -> Result.
guard(Step) ->
    try
        Step()
    catch
        exit:normal -> finish();
        Class:Reason:Stack -> crashed(Class, Reason, Stack)
    end.

-spec crashed(error | exit | throw, term(), erlang:stacktrace()) -> no_return().
crashed(Class, Reason, Stack) ->
    yield_to_shutdown(),
    IsOurs = fun(Module, _, _) -> Module =:= ?MODULE orelse Module =:= erl_eval end,
    Text = case whereis(elixir_sup) of
               undefined -> erl_error:format_exception(Class, Reason, Stack, #{stack_trim_fun => IsOurs});
               _ -> sunbeam_elixir:format_exception(Class, Reason, [F || F <- Stack, element(1, F) =/= ?MODULE])
           end,
    fail("~ts", [Text]).

-spec fail(io:format(), [term()]) -> no_return().
fail(Format, Arguments) ->
    yield_to_shutdown(),
    flush_log(),
    io:format(standard_error, "sunbeam: " ++ Format ++ "~n", Arguments),
    stop(1).

-spec finish() -> no_return().
finish() ->
    yield_to_shutdown(),
    flush_log(),
    stop(0).

%% The job of a visiting host leaves the machine running.
-spec stop(byte()) -> no_return().
stop(Status) ->
    whereis(sunbeam_visit_io) =:= group_leader() orelse halt(Status),
    sunbeam_visit ! {stop, Status},
    receive after infinity -> halt(Status) end.

%% After init:stop/1 the status is init's to give.
yield_to_shutdown() ->
    case init:get_status() of
        {stopping, _} -> receive after infinity -> ok end;
        _ -> ok
    end.

%% The runtime's own reports pass through the proxy first. The job may have removed the handler.
flush_log() ->
    _ = catch logger_olp:info(logger_proxy),
    _ = catch logger_std_h:filesync(default),
    ok.
