%% The instructions of one operation beside N processes, rows, keys or timers, and beside ten times as many.
%% Needs `sunbeam run --count`.
-module(scaling).
-export([main/0]).

-define(FEW, 5_000).
-define(HOUR, 3_600_000).

main() ->
    io:format("~-20s~10w~10w~8s  ~s~n", [operation, ?FEW, 10 * ?FEW, growth, algorithm]),
    [report(Name, Algorithm, Prepare) || {Name, Algorithm, Prepare} <- cases()].

%% Each case makes N things, and gives the operation, which takes a number from 1 to N.
cases() ->
    [{send_and_reply, constant, fun(N) -> Pids = echoes(N), fun(K) -> ask(element(K, Pids)) end end},
     {spawn_and_exit, constant, fun(N) -> echoes(N), fun(_) -> spawn_and_wait() end end},
     {monitor, constant,
      fun(N) -> Pids = echoes(N), [monitor(process, Pid) || Pid <- tuple_to_list(Pids)],
                fun(K) -> demonitor(monitor(process, element(K, Pids))) end
      end},
     {ets_set_lookup, constant, fun(N) -> T = table(set, N), fun(K) -> ets:lookup(T, K) end end},
     {ets_set_update, constant, fun(N) -> T = table(set, N), fun(K) -> replace(T, K) end end},
     {ets_ordered_lookup, logarithmic, fun(N) -> T = table(ordered_set, N), fun(K) -> ets:lookup(T, K) end end},
     {ets_ordered_update, logarithmic, fun(N) -> T = table(ordered_set, N), fun(K) -> replace(T, K) end end},
     {map_get, logarithmic, fun(N) -> Map = map(N), fun(K) -> map_get(K, Map) end end},
     {map_put, logarithmic, fun(N) -> Map = map(N), fun(K) -> Map#{K => changed} end end},
     {timer, logarithmic, fun(N) -> [timer(K) || K <- lists:seq(1, N)], fun(K) -> erlang:cancel_timer(timer(K)) end end}].

report(Name, Algorithm, Prepare) ->
    [_Warm, Few, Many] = [isolated(fun() -> cost(Prepare(N), N) end) || N <- [?FEW, ?FEW, 10 * ?FEW]],
    io:format("~-20w~10w~10w~8.2f  ~w~n", [Name, Few, Many, Many / Few, Algorithm]).

%% What was made to prepare for it ends with the process. The next case waits for that.
isolated(Work) ->
    {_, Monitor} = spawn_monitor(fun() -> exit({cost, Work()}) end),
    receive {'DOWN', Monitor, process, _, {cost, Cost}} -> timer:sleep(1), Cost end.

%% N operations, so that work which is put off and then done at once has its share.
%% The first pass pays for compiling, and for moving what was prepared to the old generation.
cost(Operation, N) ->
    repeat(N, Operation, N),
    Before = sunbeam_vm:instructions(),
    repeat(N, Operation, N),
    (sunbeam_vm:instructions() - Before) div N.

repeat(0, _, _) -> ok;
repeat(Left, Operation, N) -> Operation(1 + Left * 7_919 rem N), repeat(Left - 1, Operation, N).

echoes(N) -> list_to_tuple([spawn_link(fun echo/0) || _ <- lists:seq(1, N)]).

echo() -> receive From -> From ! echoed, echo() end.

ask(Pid) -> Pid ! self(), receive echoed -> ok end.

spawn_and_wait() ->
    {_, Monitor} = spawn_monitor(fun() -> ok end),
    receive {'DOWN', Monitor, process, _, normal} -> ok end.

table(Type, N) ->
    Table = ets:new(rows, [Type]),
    [ets:insert(Table, {K, K}) || K <- lists:seq(1, N)],
    Table.

replace(Table, K) -> ets:delete(Table, K), ets:insert(Table, {K, K}).

map(N) -> #{K => K || K <- lists:seq(1, N)}.

timer(K) -> erlang:send_after(?HOUR + K, self(), late).
