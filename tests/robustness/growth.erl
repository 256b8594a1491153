%% Prints how many times the instructions a job takes when it is ten times the size. Needs `--count`.
-module(growth).
-export([main/0, id/1]).

main() -> [io:format("~w ~w~n", [Name, cost(Job, 10 * Size) / cost(Job, Size)]) || {Name, Size, Job} <- jobs()].

id(Term) -> Term.

%% A job gets ready for a size, and gives the work to count.
jobs() ->
    [{keys_with_high_bits, 1000, fun(N) -> Table = ets:new(own, []), each(N, fun(I) -> ets:insert(Table, {{a, I bsl 40}}) end) end},
     {float_keys, 1000, fun(N) -> Table = ets:new(own, []), each(N, fun(I) -> ets:insert(Table, {float(I)}) end) end},
     {dictionary, 1000, fun(N) -> each(N, fun(I) -> put({a, I bsl 40}, I) end) end},
     {map_keys, 1000, fun(N) -> fun() -> maps:from_keys([{a, I bsl 40} || I <- lists:seq(1, N)], a) end end},
     {persistent_terms, 300, fun(N) -> each(N, fun(I) -> persistent_term:put({N, I}, [I]) end) end},
     {replaced_beside_rows, 3000, fun(N) ->
                                      Table = ets:new(own, []),
                                      (each(N, fun(I) -> ets:insert(Table, {I, [I, a]}) end))(),
                                      each(N div 1000, fun(I) -> persistent_term:put(key, [N, I]), timer:sleep(1) end)
                                  end},
     {one_key_of_a_bag, 2000, fun(N) -> Table = ets:new(own, [duplicate_bag]), each(N, fun(I) -> ets:insert(Table, {key, I}) end) end},
     {tables, 300, fun(N) -> each(N, fun(_) -> ets:new(own, []) end) end},
     {monitors, 2000, fun(N) -> fun() -> [demonitor(Monitor) || Monitor <- [monitor(process, init) || _ <- lists:seq(1, N)]] end end},
     {timers, 2000, fun(N) -> fun() -> [erlang:cancel_timer(Timer) || Timer <- [erlang:send_after(100_000 + I, self(), a) || I <- lists:seq(1, N)]] end end},
     {links, 500, fun(N) -> each(N, fun(_) -> spawn_link(timer, sleep, [infinity]) end) end},
     {zeros, 100_000, fun(N) -> fun() -> <<0:N/unit:8>> end end}].

each(Count, Step) -> fun() -> lists:foreach(Step, lists:seq(1, Count)) end.

cost(Job, Size) ->
    Measure = fun() ->
                  Work = Job(Size),
                  garbage_collect(),
                  Start = sunbeam_vm:instructions(),
                  ?MODULE:id(Work()),
                  exit(sunbeam_vm:instructions() - Start)
              end,
    {_, Monitor} = spawn_monitor(Measure),
    receive {'DOWN', Monitor, _, _, Cost} -> timer:sleep(100), Cost end.
