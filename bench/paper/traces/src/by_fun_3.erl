%% The same as by_fun_1, with three targets.
-module(by_fun_3).
-export([run/1, rounds/0]).

rounds() -> 5000.

run(N) -> by_fun_1:run(N, [array_key, list_key, packed_key]).
