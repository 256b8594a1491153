%% Files, ETS and mnesia.
-module(training_storage).
-export([run/1]).

-import(training_data, [pick/1, times/2, word/0, sentence/0]).

-spec run(integer()) -> term().
run(Round) ->
    Round =:= 1 andalso start_mnesia(),
    [files(), tables(Round), times(25, fun shop/0)].

files() ->
    Path = filename:join("/tmp", word()),
    {ok, File} = file:open(Path, [read, write, binary | pick([[], [raw]])]),
    times(20, fun() -> file:write(File, [word(), $\n]) end),
    {ok, 0} = file:position(File, bof),
    times(10, fun() -> {file:read_line(File), file:read(File, 3), file:read_file_info(Path), file:read_file(Path)} end),
    [file:close(File), file:delete(Path)].

tables(Round) ->
    Table = ets:new(?MODULE, [pick([set, ordered_set, bag])]),
    ets:insert(Table, training_data:pairs(Round, 40)),
    [ets:foldl(fun({_, Value}, Sum) -> Value + Sum end, 0, Table), ets:tab2list(Table), ets:delete(Table)].

start_mnesia() ->
    ok = mnesia:start(),
    [{atomic, ok} = mnesia:create_table(Name, Options)
     || {Name, Options} <- [{product, [{attributes, [code, name, stock]}, {index, [name]}]}, {customer, [{attributes, [number, note, visits]}]},
                            {sale, [{type, bag}, {attributes, [product, customer, count]}]}]].

shop() ->
    {Code, Customer} = {rand:uniform(30), rand:uniform(10)},
    Sell = fun() ->
               case mnesia:read({product, Code}) of
                   [{_, _, Name, Stock}] when Stock > 0 -> mnesia:write({product, Code, Name, Stock - 1}), mnesia:write({sale, Code, Customer, 1});
                   [_] -> mnesia:delete({product, Code}), mnesia:delete({sale, Code});
                   [] -> mnesia:write({product, Code, word(), 3})
               end
           end,
    Visit = fun() -> mnesia:write({customer, Customer, sentence(), length(mnesia:wread({customer, Customer}))}) end,
    [mnesia:transaction(Sell), mnesia:activity(transaction, Visit), mnesia:transaction(fun() -> mnesia:match_object({sale, Code, '_', '_'}) end),
     mnesia:dirty_read(product, Code), mnesia:dirty_write({customer, 0, "", 0}), mnesia:dirty_index_read(product, word(), name)].
