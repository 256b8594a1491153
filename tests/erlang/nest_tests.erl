%% Aims at calls with several targets, and at what is hoisted out of loops.
-module(nest_tests).
-export([more_and_more_funs_test/0, more_and_more_modules_test/0, impostors_test/0, hoisted_guards_test/0,
         loads_under_tests_test/0, repeated_tests_test/0]).

-include("check.hrl").

heat(Fun) -> lists:foreach(fun(_) -> Fun() end, lists:seq(1, 400)).

through([Fun | Funs], X) -> through(Funs, Fun(X));
through([], X) -> X.

funs(K) ->
    [fun(X) -> X + 1 end, fun(X) -> X * K end, fun(X) -> lists:sum([X, K, K]) end, fun(X) when X > 0 -> -X end,
     fun(X) -> X - K end, fun erlang:abs/1].

more_and_more_funs_test() ->
    [heat(fun() -> Result = through(lists:sublist(funs(?opaque(3)), Count), 1) end)
     || {Count, Result} <- lists:enumerate([2, 6, 12, -12, -15, 15])].

sizes([{Module, Name, Value} | Rest]) -> Module:Name(Value) + sizes(Rest);
sizes([]) -> 0.

more_and_more_modules_test() ->
    Calls = [{queue, len, queue:from_list([a])}, {gb_sets, size, gb_sets:from_list([a, b])}, {lists, sum, [1, 2]},
             {lists, max, [4]}, {ordsets, size, [1, 2, 3, 4, 5]}, {erlang, length, "sixsix"}],
    [heat(fun() -> Sum = Count * (Count + 1) div 2, Sum = sizes(lists:sublist(Calls, Count)) end) || Count <- lists:seq(1, 6)],
    ?fails(undef, sizes([{lists, len, []}])).

pass([Fun | Funs], X) -> pass(Funs, Fun(X));
pass([], X) -> X.

impostors_test() ->
    Two = lists:sublist(funs(?opaque(3)), 2),
    heat(fun() -> 6 = pass(Two, 1) end),
    [?fails({badfun, Other}, pass(Two ++ [Other], 1)) || Other <- [{}, {1}, 7, 2.5, <<>>, "a"]],
    ?fails({badarity, _}, pass([fun() -> ok end], 1)).

scale([X | Rest], Settings, Sum) -> scale(Rest, Settings, Sum + X * element(1, element(2, Settings)));
scale([], _, Sum) -> Sum.

%% A loop that does not run must not fail for what its body would have tested.
hoisted_guards_test() ->
    heat(fun() -> 30 = scale(?opaque([1, 2, 3, 4]), ?opaque({a, {3}}), 0) end),
    [0 = scale([], Other, 0) || Other <- [none, {}, {a, b}, {a, {}}, {a, {b}}], _ <- lists:seq(1, 30)],
    1.5 = scale([1], {a, {1.5}}, 0),
    ?fails(badarg, scale([1], ?opaque({a, b}), 0)).

pick([X | Rest], Choice, Sum) ->
    case Choice of
        {{Factor}} -> pick(Rest, Choice, Sum + X * Factor);
        [[Addend]] -> pick(Rest, Choice, Sum + X + Addend);
        _ -> pick(Rest, Choice, Sum + X)
    end;
pick([], _, Sum) -> Sum.

loads_under_tests_test() ->
    heat(fun() -> [20, 18, 10, 10, 10] = [pick([1, 2, 3, 4], It, 0) || It <- ?opaque([{{2}}, [[2]], 1, {1}, [1]])] end).

same(Index, A, _) when Index > tuple_size(A) -> true;
same(Index, A, B) -> element(Index, A) =:= element(Index, B) andalso same(Index + 1, A, B).

%% Only the bounds of the first tuple have been tested.
repeated_tests_test() ->
    heat(fun() -> [true, false] = [same(1, It, ?opaque({1, 2, 3})) || It <- ?opaque([{1, 2, 3}, {1, 2, 4}])] end),
    ?fails(badarg, same(1, ?opaque({1, 2, 3}), ?opaque({1, 2}))).
