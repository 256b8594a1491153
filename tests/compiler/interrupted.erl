%% Things happen to a large function, or to its caller, in the middle of its translation or compilation.
%% `large:pick(N)` is `{N, N}`, by a clause for each N.
-module(interrupted).
-export([main/0]).

-define(CLAUSES, 600).

main() ->
    {large, Beam, File} = code:get_object_code(large),
    Reload = fun() -> code:purge(large), {module, large} = code:load_binary(large, File, Beam) end,
    Events = [fun(Caller) -> exit(Caller, kill) end,
              fun(_) -> Reload(), Reload() end,
              fun(_) -> erlang:trace_pattern({large, pick, 1}, true, [local]) end,
              fun(_) -> sunbeam_vm:freeze_compiler(true), large:pick(1), sunbeam_vm:freeze_compiler(false) end,
              fun(_) -> {7, _} = large:pick(7) end],
    _ = [begin Reload(), interrupt(Event, Turns) end || Event <- Events, Turns <- [1, 9]],
    Reload(),
    io:format("~w ~w", [sum(), lists:keymember({large, pick, 1}, 1, sunbeam_vm:native_code())]).

interrupt(Event, Turns) ->
    {Caller, Monitor} = spawn_monitor(fun() -> exit(large:pick(3)) end),
    _ = [erlang:yield() || _ <- lists:seq(1, Turns)],
    true = is_process_alive(Caller),
    Event(Caller),
    receive {'DOWN', Monitor, _, _, Reason} -> true = lists:member(Reason, [killed, {3, 3}]) end.

sum() ->
    lists:sum([element(2, large:pick(N)) || N <- lists:seq(1, ?CLAUSES)]).
