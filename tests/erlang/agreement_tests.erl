%% Aims at units that call themselves by a convention of their own, and at what must repair that.
-module(agreement_tests).
-export([integers_test/0, tuples_test/0, floats_test/0, other_shapes_test/0, collection_test/0, exceptions_test/0,
         constant_space_test/0, retired_under_way_test/0, loop_variables_test/0, split/2]).

-include("check.hrl").

heat(Fun) -> lists:foreach(fun(_) -> Fun() end, lists:seq(1, 300)).

weigh(0, Leaf) -> Leaf + 1;
weigh(Depth, Leaf) -> weigh(Depth - 1, Leaf) + weigh(Depth - 1, Leaf + 1).

integers_test() ->
    heat(fun() -> 48 = weigh(4, ?opaque(0)) end),
    [begin Weight = 16 * Leaf + 48, Weight = weigh(4, Leaf) end
     || Leaf <- [1 bsl 55, 1 bsl 58, 1 bsl 59 - 3, 1 bsl 70, 0.5], _ <- lists:seq(1, 30)],
    ?fails(badarith, weigh(4, ?opaque(leaf))).

split([], Count) -> {[], [], Count};
split([stop | _], _) -> stopped;
split([{call, Fun} | Rest], Count) -> Fun(), {Evens, Odds, Total} = split(Rest, Count), {Evens, Odds, Total + 1};
split([X | Rest], Count) ->
    case split(Rest, Count + 1) of
        {Evens, Odds, Total} when X band 1 =:= 0 -> {[X | Evens], Odds, Total};
        {Evens, Odds, Total} -> {Evens, [X | Odds], Total};
        stopped -> {[], [X], 0}
    end.

heat_split() -> heat(fun() -> {[2, 4], [1, 3], 5} = split(?opaque([1, 2, {call, fun() -> ok end}, 3, 4]), 0) end).

tuples_test() ->
    heat_split(),
    Big = 1 bsl 59,
    [{[2], [1, 3], Big} = split([1, 2, 3], Big - 3) || _ <- lists:seq(1, 30)].

other_shapes_test() ->
    heat_split(),
    [{stopped, {[2], [1, 3], 0}} = {split([stop], 0), split([1, 2, 3, stop], 0)} || _ <- lists:seq(1, 100)].

area(0, From, To) -> (From + To) * (To - From) * 0.5;
area(Depth, From, To) ->
    Middle = (From + To) * 0.5,
    area(Depth - 1, From + 0.0, Middle) + area(Depth - 1, Middle, To + 0.0).

floats_test() ->
    heat(fun() -> 8.0 = area(4, ?opaque(0.0), ?opaque(4.0)) end),
    8.0 = area(15, 0.0, 4.0),
    [8.0 = area(Depth, ?opaque(0), ?opaque(4)) || Depth <- [0, 3], _ <- lists:seq(1, 30)],
    ?fails(badarith, area(3, 0.0, ?opaque(1.0e308))).

%% The stack grows, the heap is collected and the turn ends, all with agreed frames on the stack.
collection_test() ->
    heat_split(),
    {Evens, Odds} = {lists:seq(2, 100_000, 2), lists:seq(1, 100_000, 2)},
    {Evens, Odds, 100_001} = split(lists:seq(1, 100_000) ++ [{call, fun erlang:garbage_collect/0}], 0).

exceptions_test() ->
    heat_split(),
    ball = (catch split([1, 2, {call, fun() -> throw(ball) end}], 0)),
    try split([1, 2, 3 | ?opaque(improper)], 0) of
        Result -> error(Result)
    catch
        error:function_clause:Stack ->
            [{?MODULE, split, [improper, 3], _}, {?MODULE, split, 2, _}, {?MODULE, exceptions_test, 0, _} | _] =
                uniquely(Stack)
    end.

uniquely([Frame, Frame | Rest]) -> uniquely([Frame | Rest]);
uniquely([Frame | Rest]) -> [Frame | uniquely(Rest)];
uniquely([]) -> [].

spin(0, 0) -> {element(2, process_info(self(), stack_size)), 0};
spin(0, Depth) -> {Words, Count} = spin(0, Depth - 1), {Words, Count + 1};
spin(Turns, Depth) -> spin(Turns - 1, Depth).

%% Each end of a turn leaves the unit, which is then entered from outside again.
constant_space_test() ->
    heat(fun() -> {_, 20} = spin(?opaque(2), ?opaque(20)) end),
    {{Short, 1}, {Long, 1}} = {spin(2, 1), spin(2_000_000, 1)},
    true = Long < Short + 20.

retired_under_way_test() ->
    heat_split(),
    Trace = fun(IsOn) -> {call, fun() -> erlang:trace_pattern({?MODULE, split, 2}, IsOn, [local]) end} end,
    {[2, 4], [1, 3], 6} = split([1, 2, Trace(true), 3, Trace(false), 4], 0).

bounds([X | Rest], {Least, Sum}) -> bounds(Rest, {min(X, Least), Sum + X * 0.5});
bounds([], Bounds) -> Bounds.

loop_variables_test() ->
    heat(fun() -> {1, 3.0} = bounds(?opaque([3, 1, 2]), ?opaque({9, 0.0})) end),
    {1, 2_500_025_000.0} = bounds(lists:seq(1, 100_000), {9, 0.0}),
    [{none, {a, 0}, {1.0, 1.5}} = {bounds([], ?opaque(none)), bounds([], ?opaque({a, 0})), bounds([1.0, 2], {a, 0})}
     || _ <- lists:seq(1, 30)],
    ?fails(function_clause, bounds([1], ?opaque({1, 2, 3}))).
