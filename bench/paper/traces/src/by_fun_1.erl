%% The search, with its inner loop behind a fun that has one target.
-module(by_fun_1).
-export([run/1, run/2, rounds/0]).

rounds() -> 5000.

run(N) -> run(N, [array_key]).

run(N, Modules) -> repeat(N, [{fun Module:equals/2, Key} || {Module, Key} <- key:table(Modules)], key:query(), 0).

repeat(0, _, _, Sum) -> Sum;
repeat(N, Table, Query, Sum) -> repeat(N - 1, Table, Query, Sum + find(Table, Query, 0)).

find([], _, _) -> -1;
find([{Equals, Key} | Keys], Query, Index) ->
    case Equals(Key, Query) of
        true -> Index;
        false -> find(Keys, Query, Index + 1)
    end.
