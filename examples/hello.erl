%% Greets from inside the machine, then passes a token round a ring of processes.
-module(hello).
-export([main/0]).

-define(PROCESSES, 1000).

-spec main() -> ok.
main() ->
    io:format("Hello from Erlang/OTP ~s on ~s!~n",
              [erlang:system_info(otp_release), erlang:system_info(system_architecture)]),
    First = lists:foldl(fun(_, Next) -> spawn(fun() -> pass_on(Next) end) end, self(), lists:seq(1, ?PROCESSES)),
    First ! {token, 0},
    receive
        {token, Hops} -> io:format("A token passed through ~w processes.~n", [Hops])
    end,
    io:format("30! = ~w~n", [factorial(30)]).

pass_on(Next) ->
    receive
        {token, Hops} -> Next ! {token, Hops + 1}
    end.

factorial(0) -> 1;
factorial(N) -> N * factorial(N - 1).
