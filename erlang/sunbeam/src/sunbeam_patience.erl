%% Keeps timers slow while tests are getting on, since their time-outs were chosen for faster machines.
%% A test that works for ever must still meet its time limit soon.
-module(sunbeam_patience).
-export([run/0]).

%% In milliseconds: how long the processor may work with no result before timers go at full speed.
%% Tests that run at once share the processor, so each adds as much.
-define(PATIENCE, 60_000).

-spec run() -> no_return().
run() ->
    true = register(?MODULE, self()),
    process_flag(priority, high),
    watch(none, 0).

watch(Before, Limit) ->
    {Worked, _} = sunbeam_vm:processor_time(),
    case sunbeam_results:changes() of
        Before ->
            ok = sunbeam_vm:slow_timers(Worked < Limit),
            receive after 200 -> watch(Before, Limit) end;
        Changes ->
            watch(Changes, Worked + ?PATIENCE * max(1, sunbeam_results:running()))
    end.
