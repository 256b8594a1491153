-module(map_tests).
-export([new_keys_test/0, removing_in_any_order_test/0,
         growing_and_shrinking_test/0, exact_keys_test/0, merge_test/0, iterators_test/0, long_list_test/0,
         order_test/0, errors_test/0,
         least_missing_key_test/0, forged_iterator_test/0,
         shared_keys_test/0]).
-include("check.hrl").

squares(Keys) -> maps:from_list([{Key, Key * Key} || Key <- Keys]).

growing_and_shrinking_test() ->
    Keys = lists:seq(1, 100),
    Grow = fun(Key, Map) -> same(squares(lists:seq(1, Key)), Map#{Key => Key * Key}) end,
    Shrink = fun(Key, Map) -> same(squares(lists:seq(Key + 1, 100)), maps:remove(Key, Map)) end,
    0 = map_size(lists:foldl(Shrink, lists:foldl(Grow, #{}, Keys), Keys)).

same(Map, Map) -> Map.

exact_keys_test() ->
    Map = maps:from_list(?opaque([{1, a}, {1.0, b}, {+0.0, c}, {-0.0, d}, {<<"k">>, e}, {1, f}])),
    #{1 := f, 1.0 := b, +0.0 := c, -0.0 := d} = Map,
    <<_:3, Unaligned:1/binary, _:5>> = ?opaque(<<0:3, "k", 0:5>>),
    {ok, e} = maps:find(Unaligned, maps:merge(Map, squares(lists:seq(2, 50)))).

merge_test() ->
    [begin
         Merged = maps:merge(maps:from_keys(lists:seq(1, Old), old), squares(lists:seq(3, New))),
         Merged = #{Key => if Key >= 3, Key =< New -> Key * Key; true -> old end
                    || Key <- lists:seq(1, max(Old, New))}
     end || Old <- [2, 20, 40, 300], New <- [2, 20, 33, 300]].

iterators_test() ->
    [begin
         Pairs = [{Key, Key * Key} || Key <- lists:seq(1, Size)],
         Map = maps:from_list(Pairs),
         Pairs = lists:sort(maps:to_list(maps:iterator(Map))),
         Pairs = maps:to_list(maps:iterator(Map, ordered)),
         true = maps:to_list(Map) =:= lists:zip(maps:keys(Map), maps:values(Map))
     end || Size <- [0, 1, 32, 33, 64, 65, 1000]].

long_list_test() ->
    Map = maps:from_list([{N rem 18000, N} || N <- lists:seq(1, 20000)]),
    18000 = map_size(Map),
    #{1 := 18001, 17999 := 17999} = Map.

order_test() ->
    true = ?opaque(#{2 => a}) < #{1.0 => a},
    true = ?opaque(#{a => 1}) == #{a => 1.0},
    Large = squares(lists:seq(1, 50)),
    true = Large == Large#{7 := 49.0},
    true = Large#{7 := 0, 8 := 100} < Large,
    true = (maps:remove(7, Large))#{51 => 0} > Large.

errors_test() ->
    ?fails({badmap, a}, maps:put(k, v, ?opaque(a))),
    ?fails({badkey, k}, maps:get(k, ?opaque(#{}))),
    ?fails({badkey, k}, maps:update(k, v, squares(lists:seq(1, 50)))),
    ?fails(badarg, maps:from_list(?opaque([{a, b} | c]))),
    error = maps:take(k, ?opaque(#{})).

least_missing_key_test() ->
    [?fails({badkey, 42}, (?opaque(maps:from_keys(lists:seq(1, Size), old)))#{42.0 := new, 42 := new})
     || Size <- [3, 40]].

forged_iterator_test() ->
    ?fails(badarg, maps:next(?opaque([16#ffff | #{}]))).

shared_keys_test() ->
    [First, Second] = [#{unit => metre, size => Size} || Size <- ?opaque([1, 2])],
    [{size, 2}, {unit, metre}] = lists:sort(maps:to_list(Second)),
    true = erts_debug:same(erts_internal:map_to_tuple_keys(First), erts_internal:map_to_tuple_keys(Second)).

%% Several atoms are merged into a small map in one pass, whatever it holds already.
new_keys_test() ->
    Added = #{b => new, d => new, long_name_1 => new, long_name_2 => new},
    [begin
         Old = maps:from_keys(Keys, old),
         Expected = maps:from_list(maps:to_list(Old) ++ maps:to_list(Added)),
         Expected = (?opaque(Old))#{b => new, d => new, long_name_1 => new, long_name_2 => new},
         true = maps:without([long_name_1, long_name_2], Expected) =:= maps:without([long_name_1], (?opaque(Old))#{b => new, d => new})
     end || Keys <- [[a], [b], [e], [a, c, e], [d, long_name_1], [1, 2.0, c, {t}, "s"], lists:seq(1, 28), lists:seq(1, 29), lists:seq(1, 31)]].

removing_in_any_order_test() ->
    Keys = [Key || {_, Key} <- lists:sort([{erlang:phash2(Key), Key} || Key <- lists:seq(1, 600)])],
    Remove = fun(Key, {Map, Left}) -> {same(squares(Left -- [Key]), maps:remove(Key, Map)), Left -- [Key]} end,
    {#{}, []} = lists:foldl(Remove, {squares(Keys), Keys}, Keys).
