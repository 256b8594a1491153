-module(training_collections).
-export([run/1]).

-import(training_data, [pairs/2]).

-spec run(integer()) -> term().
run(Round) ->
    [Use(pairs(Round + Size, Size), pairs(Round + Size, Size))
     || Size <- [1, 2, 3, 4, 5, 7, 10, 20, 60], Use <- [fun lists/2, fun maps/2, fun dictionaries/2, fun sets/2, fun sequences/2, fun relations/2]].

lists(Pairs, Others) ->
    {Keys, Values} = lists:unzip(Pairs),
    IsEven = fun(N) -> N rem 2 =:= 0 end,
    [lists:sort(Pairs), lists:usort(Keys), lists:sort(fun erlang:'>='/2, Values), lists:sort(fun({_, A}, {_, B}) -> A =< B end, Others),
     lists:keysort(2, Pairs), lists:ukeysort(1, Pairs), lists:merge(lists:sort(Pairs), lists:sort(Others)),
     lists:umerge(lists:usort(Pairs), lists:usort(Others)), lists:zip(Keys, Values), lists:zipwith(fun erlang:max/2, Keys, Values),
     lists:flatten([Keys, [[Values], []], Pairs]), lists:append([Keys, Values, []]), lists:sum(Values), lists:max(Values), lists:min(Keys),
     lists:last(Keys), lists:droplast(Keys), lists:sublist(Keys, 3), lists:split(length(Keys) div 2, Keys), lists:nthtail(1, Keys),
     lists:duplicate(length(Keys), x), lists:seq(0, 2 * length(Keys), 2), lists:enumerate(Keys), lists:uniq(Keys), lists:prefix(Keys, Keys),
     [lists:Search(Test, Values) || Search <- [filter, partition, any, all, takewhile, dropwhile, splitwith, search, filtermap, map, foreach],
                                    Test <- [IsEven, fun is_integer/1, fun(N) -> N > 900 end]],
     [lists:Fold(Step, 0, Values) || Fold <- [foldl, foldr], Step <- [fun erlang:'+'/2, fun(N, Most) -> max(N, Most) end]],
     lists:mapfoldl(fun(N, Sum) -> {Sum, N + Sum} end, 0, Values), lists:flatmap(fun tuple_to_list/1, Pairs),
     [{lists:delete(Key, Keys), lists:keydelete(Key, 1, Pairs), lists:keystore(Key, 1, Pairs, Pair), lists:keyreplace(Key, 1, Pairs, Pair),
       lists:keytake(Key, 1, Pairs), proplists:get_value(Key, [flag | Pairs]), proplists:get_bool(Key, Pairs), proplists:delete(Key, Pairs),
       proplists:is_defined(Key, Pairs), proplists:lookup(Key, Pairs)}
      || {Key, _} = Pair <- lists:sublist(Others, 2) ++ [lists:last(Pairs)]]].

maps(Pairs, Others) ->
    [Map, Other] = [maps:from_list(List) || List <- [Pairs, Others]],
    Count = fun({Key, _}, Counts) -> maps:update_with(Key, fun(N) -> N + 1 end, 1, Counts) end,
    [maps:fold(fun(_, Value, Sum) -> Value + Sum end, 0, Map), maps:map(fun(_, Value) -> -Value end, Map), maps:to_list(Map),
     maps:filter(fun(_, Value) -> Value > 500 end, Map), maps:foreach(fun(_, _) -> ok end, Map), lists:foldl(Count, Map, Others),
     maps:with(maps:keys(Other), Map), maps:without(maps:keys(Other), Map), maps:merge_with(fun(_, A, B) -> A + B end, Map, Other),
     maps:groups_from_list(fun({_, Value}) -> Value rem 3 end, Pairs), [maps:get(Key, Map, none) || Key := _ <- Other], maps:intersect(Map, Other)].

dictionaries(Pairs, Others) ->
    Tree = lists:foldl(fun({Key, Value}, Tree) -> gb_trees:enter(Key, Value, Tree) end, gb_trees:empty(), Pairs ++ Others),
    [[begin
          Dictionary = lists:foldl(fun({Key, Value}, Old) -> Module:store(Key, Value, Old) end, Module:new(), Pairs),
          [[{Module:find(Key, Dictionary), Module:is_key(Key, Dictionary), Module:erase(Key, Dictionary), Module:update_counter(Key, 1, Dictionary)}
            || {Key, _} <- Others], [Module:fetch(Key, Dictionary) || {Key, _} <- Pairs],
           Module:fold(fun(_, A, B) -> A + B end, 0, Dictionary), Module:to_list(Dictionary), Module:merge(fun(_, A, _) -> A end, Dictionary, Module:from_list(Others))]
      end || Module <- [dict, orddict]],
     [{gb_trees:lookup(Key, Tree), gb_trees:get(Key, Tree), gb_trees:delete_any(Key, Tree)} || {Key, _} <- Pairs],
     gb_trees:take_smallest(Tree), gb_trees:keys(Tree), gb_trees:values(Tree), gb_trees:balance(Tree), gb_trees:next(gb_trees:iterator(Tree)),
     gb_trees:from_orddict(gb_trees:to_list(Tree))].

sets(Pairs, Others) ->
    [Keys, More] = [proplists:get_keys(List) || List <- [Pairs, Others]],
    [begin
         [Set, Other] = [New(List) || List <- [Keys, More]],
         [Module:union(Set, Other), Module:intersection(Set, Other), Module:subtract(Set, Other), Module:is_subset(Set, Other), Module:to_list(Set),
          lists:foldl(fun Module:add_element/2, Set, More), [{Module:is_element(Key, Set), Module:del_element(Key, Set)} || Key <- More]]
     end || {Module, New} <- [{sets, fun sets:from_list/1}, {sets, fun(List) -> sets:from_list(List, [{version, 2}]) end},
                              {ordsets, fun ordsets:from_list/1}, {gb_sets, fun gb_sets:from_list/1}]].

sequences(Pairs, Others) ->
    Array = lists:foldl(fun({Key, Index}, Old) -> array:set(Index, Key, Old) end, array:new(), Pairs),
    Queue = lists:foldl(fun(Pair, Old) -> queue:in(Pair, queue:in(Pair, element(2, queue:out(Old)))) end, queue:new(), Pairs),
    [[array:get(Index, Array) || {_, Index} <- Others], array:to_list(array:from_list(Pairs)), queue:to_list(Queue), queue:len(Queue), queue:peek(Queue)].

%% Which package needs which.
relations(Pairs, Others) ->
    Needs = lists:zip([Key || {Key, _} <- Pairs], [Key || {Key, _} <- Others]),
    Graph = digraph:new(),
    [digraph:add_edge(Graph, digraph:add_vertex(Graph, From), digraph:add_vertex(Graph, To), needs) || {From, To} <- Needs],
    Order = [digraph_utils:topsort(Graph), digraph_utils:components(Graph), digraph_utils:cyclic_strong_components(Graph),
             digraph_utils:reachable([element(1, hd(Needs))], Graph), [digraph:in_degree(Graph, Vertex) || Vertex <- digraph:vertices(Graph)]],
    digraph:delete(Graph),
    Relation = sofs:relation(Needs),
    Family = sofs:rel2fam(sofs:converse(Relation)),
    [Order, sofs:family_to_relation(Family), sofs:image(Relation, sofs:range(Relation)), sofs:restriction(Relation, sofs:domain(Family))].
