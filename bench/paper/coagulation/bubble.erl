%% Bubble sort of 500 pseudo-random integers.
-module(bubble).
-export([run/1, rounds/0]).

rounds() -> 2.

run(N) -> repeat(N, numbers(500, 1), 0).

repeat(0, _, Sum) -> Sum;
repeat(N, List, Sum) -> repeat(N - 1, List, digest(sort(List, []), Sum)).

sort([], Sorted) -> Sorted;
sort([X | Xs], Sorted) ->
    {Largest, Rest} = bubble(X, Xs),
    sort(Rest, [Largest | Sorted]).

bubble(Largest, []) -> {Largest, []};
bubble(X, [Y | Ys]) when X > Y ->
    {Largest, Rest} = bubble(X, Ys),
    {Largest, [Y | Rest]};
bubble(X, [Y | Ys]) ->
    {Largest, Rest} = bubble(Y, Ys),
    {Largest, [X | Rest]}.

numbers(0, _) -> [];
numbers(N, Seed) -> [Seed | numbers(N - 1, (Seed * 75 + 74) rem 65537)].

digest([], Sum) -> Sum;
digest([X | Xs], Sum) -> digest(Xs, (Sum * 31 + X) rem 1000003).
