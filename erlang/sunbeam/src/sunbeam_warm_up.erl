%% Repeats some work until the native compiler is done with it.
-module(sunbeam_warm_up).
-export([until_compiled/1]).

%% A function that has not become warm in so many reductions is too small a part of the work to matter.
-define(QUIET_REDUCTIONS, 200_000).
%% A large program has no end of rare functions that record for hundreds of runs. So few calls of them are ignored.
-define(REDUCTIONS_PER_IGNORED_CALL, 200).
%% For work that keeps making new code, or that is next to nothing.
-define(MOST_RUNS, 1000).
-define(MOST_REDUCTIONS_OF_COMPILING_RUNS, 20_000_000).

%% Runs until nothing has been compiled, and nothing has been recording or waiting, for a while. One run that
%% compiles nothing may be only a pause. Gives the number of runs.
-spec until_compiled(fun(() -> term())) -> pos_integer().
until_compiled(Run) ->
    Start = progress(),
    until_compiled(Run, 1, Start, Start).

until_compiled(Run, Runs, {_, _, FirstReductions} = Start, {Changes, Waiting, Reductions} = QuietSince) ->
    _ = Run(),
    {NowChanges, NowWaiting, NowReductions} = Now = progress(),
    Quiet = NowReductions - Reductions,
    IsQuiet = NowChanges =:= Changes andalso (NowWaiting - Waiting) * ?REDUCTIONS_PER_IGNORED_CALL =< Quiet,
    if
        IsQuiet, Quiet >= ?QUIET_REDUCTIONS; Runs =:= ?MOST_RUNS -> Runs;
        IsQuiet -> until_compiled(Run, Runs + 1, Start, QuietSince);
        Runs >= 20, NowReductions - FirstReductions > ?MOST_REDUCTIONS_OF_COMPILING_RUNS -> Runs;
        true -> until_compiled(Run, Runs + 1, Start, Now)
    end.

progress() ->
    #{functions := Compiled, deoptimizations := Retired, waiting_calls := Waiting} = sunbeam_vm:compiler_statistics(),
    {Compiled + Retired, Waiting, element(1, statistics(reductions))}.
