%% Bytes in use after boot, and for each of 50,000 idle processes, which then pass a message round.
-module(footprint).
-export([main/0]).

-define(PROCESSES, 50_000).

main() ->
    Booted = erlang:memory(total),
    First = ring(?PROCESSES, self()),
    erlang:yield(),
    Idle = erlang:memory(total),
    First ! 0,
    Hops = receive Count when is_integer(Count) -> Count end,
    io:format("after_boot ~w~nidle_process ~w~nhops ~w~n", [Booted, (Idle - Booted) div ?PROCESSES, Hops]).

ring(0, Next) -> Next;
ring(N, Next) -> ring(N - 1, spawn(fun() -> receive Hops -> Next ! Hops + 1 end end)).
