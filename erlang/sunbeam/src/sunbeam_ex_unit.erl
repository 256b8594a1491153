%% Runs ExUnit, as one of its formatters.
-module(sunbeam_ex_unit).
-behaviour(gen_server).
-export([run/1]).
-export([init/1, handle_call/3, handle_cast/2]).

-dialyzer(no_unknown).

-define(WIDTH, 80).

-spec run([binary()]) -> ok | does_not_compile | failed.
run(Files) ->
    {Helpers, Tests} = lists:partition(fun(File) -> filename:basename(File) =:= ~"test_helper.exs" end, Files),
    'Elixir.ExUnit':start([{autorun, false}]),
    lists:foreach(fun 'Elixir.Code':require_file/1, Helpers),
    %% As under `mix test`, nothing is made that only a .beam file would use.
    _ = 'Elixir.Code':compiler_options([{docs, false}, {debug_info, false}]),
    case 'Elixir.Kernel.ParallelCompiler':require(Tests, [{return_diagnostics, true}]) of
        {ok, _, _} -> run_loaded();
        {error, _, _} -> does_not_compile
    end.

run_loaded() ->
    {ok, Formatters} = application:get_env(ex_unit, formatters),
    'Elixir.ExUnit':configure([{formatters, [?MODULE | Formatters]}]),
    case 'Elixir.ExUnit':run() of
        #{failures := 0} -> ok;
        #{} -> failed
    end.

-spec init(list()) -> {ok, none}.
init(_Options) -> {ok, none}.

-spec handle_call(term(), gen_server:from(), none) -> {reply, ok, none}.
handle_call(_Request, _From, none) -> {reply, ok, none}.

-spec handle_cast(term(), none) -> {noreply, none}.
handle_cast({test_finished, #{module := Module, name := Name, time := Time} = Test}, none) ->
    sunbeam_test:record(#{suite => 'Elixir.Kernel':inspect(Module),
                          name => atom_to_binary(Name),
                          microseconds => Time,
                          outcome => outcome(Test)}),
    {noreply, none};
handle_cast(_Event, none) ->
    {noreply, none}.

outcome(#{state := nil}) ->
    passed;
outcome(#{state := {failed, Failures}} = Test) ->
    {failed, 'Elixir.ExUnit.Formatter':format_test_failure(Test, Failures, 1, ?WIDTH, fun plain/2)};
outcome(#{state := {invalid, #{state := {failed, Failures}} = Module}}) ->
    {failed, 'Elixir.ExUnit.Formatter':format_test_all_failure(Module, Failures, 1, ?WIDTH, fun plain/2)};
outcome(#{state := {_SkippedOrExcluded, Reason}}) ->
    {skipped, Reason}.

plain('diff_enabled?', _) -> false;
plain(_Style, Text) -> Text.
