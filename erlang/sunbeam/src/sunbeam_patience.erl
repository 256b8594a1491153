%% Keeps timers slow while tests are getting on, since their time-outs were chosen for faster machines.
%% A test that works for ever must still meet its time limit soon.
-module(sunbeam_patience).
-export([run/0]).

%% In milliseconds: how long the processor may work with no result before timers go at full speed.
-define(PATIENCE, 60_000).

-spec run() -> no_return().
run() ->
    true = register(?MODULE, self()),
    process_flag(priority, high),
    watch(none, 0).

watch(Before, Since) ->
    {Results, {Worked, _}} = {ets:info(sunbeam_results, size), sunbeam_vm:processor_time()},
    Start = case Results of Before -> Since; _ -> Worked end,
    ok = sunbeam_vm:slow_timers(Worked - Start < ?PATIENCE),
    receive after 200 -> watch(Results, Start) end.
