%% A shop's stock, in a mnesia table of which each node has a copy in RAM:
%%     sunbeam test --nodes 2 examples/replicated
-module(stock).
-export([start/1, join/1, add/2, take/2, count/1]).

-record(stock, {item :: term(), count :: non_neg_integer()}).

%% Starts an empty table here, and a copy on each of the other nodes.
-spec start([node()]) -> ok.
start(Others) ->
    ok = mnesia:start(),
    {atomic, ok} = mnesia:create_table(stock, [{attributes, record_info(fields, stock)}]),
    lists:foreach(fun(Node) -> ok = erpc:call(Node, ?MODULE, join, [node()]) end, Others).

%% Takes a copy from Node. That is also how a node catches up after it was cut off: it forgets what it had.
-spec join(node()) -> ok.
join(Node) ->
    stopped = mnesia:stop(),
    ok = mnesia:start(),
    {ok, _} = mnesia:change_config(extra_db_nodes, [Node]),
    case mnesia:add_table_copy(stock, node(), ram_copies) of
        {atomic, ok} -> ok;
        {aborted, {already_exists, stock, _}} -> ok
    end,
    mnesia:wait_for_tables([stock], infinity).

-spec add(term(), pos_integer()) -> ok.
add(Item, Count) ->
    ok = change(Item, Count).

-spec take(term(), pos_integer()) -> ok | sold_out.
take(Item, Count) ->
    change(Item, -Count).

%% What this node's copy says.
-spec count(term()) -> non_neg_integer().
count(Item) ->
    count_in(mnesia:dirty_read(stock, Item)).

%% Returns when every running copy has the change.
change(Item, Difference) ->
    mnesia:activity(sync_transaction,
                    fun() ->
                        case count_in(mnesia:read(stock, Item, write)) + Difference of
                            Count when Count >= 0 -> mnesia:write(#stock{item = Item, count = Count});
                            _ -> sold_out
                        end
                    end).

count_in([#stock{count = Count}]) -> Count;
count_in([]) -> 0.
