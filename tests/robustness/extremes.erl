%% Terms nested a million deep, and sizes past the stated limits.
-module(extremes).
-export([main/0]).
-compile(nowarn_deprecated_function).

main() ->
    [deep(Wrap) || Wrap <- [fun(Term) -> {Term} end, fun(Term) -> [Term] end, fun(Term) -> #{key => Term} end]],
    [{'EXIT', {system_limit, _}} = (catch Past()) || Past <- past_limits(length(processes()))],
    {ok, File} = file:open("sparse", [write, raw]),
    {error, enospc} = file:pwrite(File, 1 bsl 40, <<1>>),
    io:format("ok~n").

deep(Wrap) ->
    Nest = fun(Core) -> lists:foldl(fun(_, Term) -> Wrap(Term) end, Core, lists:seq(1, 1_000_000)) end,
    Term = Nest(1),
    Parent = self(),
    spawn_link(fun() -> Parent ! {copy, Term} end),
    Copy = receive {copy, Copied} -> Copied end,
    true = garbage_collect(),
    true = Term =:= Copy andalso Term < Nest(2),
    true = erlang:phash2(Term) =:= erlang:phash2(Copy) andalso erlang:phash(Term, 1000) =:= erlang:phash(Copy, 1000),
    Term = binary_to_term(term_to_binary(Copy)),
    Table = ets:new(table, []),
    true = ets:insert(Table, {Term}) andalso ets:member(Table, Copy) andalso ets:delete(Table),
    true = iolist_size(io_lib:write(Term)) > 2_000_000,
    is_tuple(Term) andalso erlang:display(Term).

%% One is a number that the compiler does not know.
past_limits(Some) ->
    [fun() -> 1 bsl (64 * 65_535 + Some) end,
     fun() -> <<0:(Some bsl 40)>> end,
     fun() -> list_to_atom(lists:duplicate(255 + Some, $a)) end].
