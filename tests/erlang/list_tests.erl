-module(list_tests).
-export([append_test/0, subtract_test/0, search_test/0, long_lists_test/0, tuples_test/0,
         subtract_a_long_list_from_a_short_one_test/0]).
-include("check.hrl").

append_test() ->
    [1, 2 | tail] = ?opaque([1, 2]) ++ ?opaque(tail),
    tail = ?opaque([]) ++ ?opaque(tail),
    [3, 2, 1 | tail] = lists:reverse(?opaque([1, 2, 3]), tail),
    ?fails(badarg, ?opaque([1 | 2]) ++ [3]),
    ?fails(badarg, lists:reverse(?opaque([1 | 2]), [])).

subtract_test() ->
    [1.0, b, a] = ?opaque([a, 1, 1.0, b, a]) -- [1, a, c],
    Hundred = lists:seq(1, 100),
    Hundred = (Hundred ++ Hundred) -- lists:reverse(Hundred),
    ?fails(badarg, ?opaque([a | b]) -- [a]),
    ?fails(badarg, ?opaque([]) -- ?opaque(a)).

search_test() ->
    List = ?opaque([x, {}, {1.0, a}, {1, b}, {<<"k">>, c}]),
    {1.0, a} = lists:keyfind(?opaque(1), 1, List),
    {value, {1, b}} = lists:keysearch(b, 2, List),
    true = lists:keymember(<<"k">>, 1, List),
    false = lists:keyfind(a, 3, List),
    false = lists:member({1, a}, List),
    ?fails(badarg, lists:keyfind(a, 0, List)),
    ?fails(badarg, lists:member(a, ?opaque([b | c]))).

%% Long enough for every one of these to pause.
long_lists_test() ->
    Long = lists:seq(1, 70000),
    Long = lists:reverse(lists:reverse(Long)),
    true = Long ++ [70001] =:= lists:seq(1, 70001),
    true = tl(Long) =:= Long -- [1],
    true = lists:member(70000, Long),
    {70000} = lists:keyfind(70000, 1, [{N} || N <- Long]),
    ?fails(badarg, (Long ++ ?opaque(tail)) ++ ?opaque([])).

tuples_test() ->
    Pair = ?opaque({a, b}),
    {a, x} = setelement(2, Pair, x),
    {a, b, x} = erlang:insert_element(3, Pair, x),
    {a, b, x} = erlang:append_element(Pair, x),
    {b} = erlang:delete_element(1, Pair),
    {d, y} = erlang:make_tuple(?opaque(2), d, [{2, x}, {2, y}]),
    Pair = list_to_tuple(?opaque(tuple_to_list(Pair))),
    ?fails(badarg, element(?opaque(0), Pair)),
    ?fails(badarg, erlang:make_tuple(?opaque(1 bsl 24), a)).

subtract_a_long_list_from_a_short_one_test() ->
    Long = [{a}, 7 | lists:seq(1, 10_000)],
    [0, 1.0, 7, {a}] = ?opaque([7, 0, {a}, 7, 1.0, 7, {a}, 10_000]) -- Long,
    ?fails(badarg, ?opaque([1]) -- (Long ++ ?opaque(tail))).
