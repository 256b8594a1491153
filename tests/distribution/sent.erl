%% Reaches the guest only through code:load_binary/3.
-module(sent).
-export([fib/1]).

fib(N) when N < 2 -> N;
fib(N) -> fib(N - 1) + fib(N - 2).
