%% Shortest paths and reachability on a grid, with gb_trees, gb_sets, queue, sets and array.
-module(collections).
-export([run/1, rounds/0]).

-define(SIDE, 16).

rounds() -> 10.

run(N) ->
    Costs = array:from_list([1 + Cell * Cell rem 7 || Cell <- lists:seq(0, ?SIDE * ?SIDE - 1)]),
    lists:sum([cheapest(gb_sets:singleton({0, {0, Round rem 4}}), gb_trees:empty(), Costs)
               + reachable(queue:from_list([{0, 0}]), sets:new([{version, 2}]), Costs)
               || Round <- lists:seq(1, N)]).

cheapest(Frontier, Settled, Costs) ->
    case gb_sets:is_empty(Frontier) of
        true -> lists:sum(gb_trees:values(Settled));
        false ->
            {{Cost, Cell}, Rest} = gb_sets:take_smallest(Frontier),
            case gb_trees:is_defined(Cell, Settled) of
                true -> cheapest(Rest, Settled, Costs);
                false ->
                    Add = fun(Next, Set) -> gb_sets:add({Cost + cost(Next, Costs), Next}, Set) end,
                    cheapest(lists:foldl(Add, Rest, neighbours(Cell)), gb_trees:insert(Cell, Cost, Settled), Costs)
            end
    end.

reachable(Queue, Seen, Costs) ->
    case queue:out(Queue) of
        {empty, _} -> sets:size(Seen);
        {{value, Cell}, Rest} ->
            New = [Next || Next <- neighbours(Cell), cost(Next, Costs) < 5, not sets:is_element(Next, Seen)],
            reachable(lists:foldl(fun queue:in/2, Rest, New), lists:foldl(fun sets:add_element/2, Seen, New), Costs)
    end.

neighbours({X, Y}) ->
    [{A, B} || {A, B} <- [{X - 1, Y}, {X + 1, Y}, {X, Y - 1}, {X, Y + 1}], min(A, B) >= 0, max(A, B) < ?SIDE].

cost({X, Y}, Costs) -> array:get(X * ?SIDE + Y, Costs).
