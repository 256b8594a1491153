%% Goes through the permutations of seven elements by swapping, and counts its calls.
-module(perm).
-export([run/1, rounds/0]).

rounds() -> 4.

run(0) -> 0;
run(N) ->
    {{1, 2, 3, 4, 5, 6, 7}, Calls} = permute(7, {1, 2, 3, 4, 5, 6, 7}, 0),
    Calls + run(N - 1).

permute(1, Array, Calls) -> {Array, Calls + 1};
permute(N, Array, Calls) ->
    {Permuted, More} = permute(N - 1, Array, Calls + 1),
    exchange(N - 1, N, Permuted, More).

exchange(0, _, Array, Calls) -> {Array, Calls};
exchange(K, N, Array, Calls) ->
    {Permuted, More} = permute(N - 1, swap(N, K, Array), Calls),
    exchange(K - 1, N, swap(N, K, Permuted), More).

swap(I, J, Array) -> setelement(I, setelement(J, Array, element(I, Array)), element(J, Array)).
