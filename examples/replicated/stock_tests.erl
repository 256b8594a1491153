%% These run on the first of the two guests of `sunbeam test --nodes 2 examples/replicated`.
-module(stock_tests).
-export([two_nodes_test_/0]).

-spec two_nodes_test_() -> tuple().
two_nodes_test_() ->
    {setup, fun start/0,
     {with, [fun both_see_each_change/1, fun nothing_is_sold_twice/1, fun a_node_catches_up_after_a_cut/1]}}.

start() ->
    [_, Other] = sunbeam_cluster:members(),
    ok = stock:start([Other]),
    Other.

both_see_each_change(Other) ->
    ok = stock:add(apples, 5),
    [5, 5] = counts(apples, Other),
    ok = erpc:call(Other, stock, take, [apples, 2]),
    [3, 3] = counts(apples, Other).

nothing_is_sold_twice(Other) ->
    ok = stock:add(pears, 10),
    Customers = [erpc:send_request(Node, stock, take, [pears, 1]) || Node <- [node(), Other], _ <- lists:seq(1, 8)],
    Answers = [erpc:receive_response(Customer) || Customer <- Customers],
    10 = length([ok || ok <- Answers]),
    [0, 0] = counts(pears, Other).

a_node_catches_up_after_a_cut(Other) ->
    ok = sunbeam_cluster:cut(node(), Other),
    {badrpc, timeout} = rpc:call(Other, erlang, node, [], 500),
    %% Left alone, the nodes would take a minute of missed ticks to give each other up.
    true = disconnect_node(Other),
    ok = stock:add(plums, 7),

    ok = sunbeam_cluster:restore(node(), Other),
    %% mnesia logs an error when it finds that the copies were apart, and leaves the cure to us.
    reconnect(Other),
    [7, 0] = counts(plums, Other),
    ok = erpc:call(Other, stock, join, [node()]),
    [7, 7] = counts(plums, Other).

reconnect(Node) ->
    net_kernel:connect_node(Node) orelse reconnect(Node).

counts(Item, Other) ->
    [stock:count(Item), erpc:call(Other, stock, count, [Item])].
