%% Operators, instructions, and calls of BIFs whose arguments must fit together, all on large terms.
-module(large_operations).
-export([all/0, id/1, recurse/1, throw_from/1]).
-import(large_terms, [get/1]).
-compile({no_auto_import, [get/1]}).

id(Term) -> Term.

all() ->
    Operators =
        [{equal, fun(A, B) -> if A =:= B -> 1; true -> 2 end end}, {less, fun(A, B) -> if A < B -> 1; true -> 2 end end},
         {least, fun(A, B) -> min(A, B) end}, {as_key, fun(A, B) -> #{B := _} = (get(map))#{A => 1} end},
         {as_keys, fun(A, B) -> #{A => 1, B => 2} end}, {add, fun(A, B) -> A + B end}, {multiply, fun(A, B) -> A * B end},
         {divide, fun(A, B) -> A div B end}, {remainder, fun(A, B) -> A rem B end}, {exclusive_or, fun(A, B) -> A bxor -B end},
         {join, fun(A, B) -> <<A/binary, 1:1, B/binary>> end}, {append, fun(A, B) -> <<A/binary, B/binary>> end}],
    Operands = [{shared_tuple, shared_twin}, {integer, integer_twin}, {binary, unaligned}],
    [{Name, fun() -> again(Operator, get(A), get(B)) end} || {Name, Operator} <- Operators, {A, B} <- Operands] ++ others().

%% Often enough to be compiled, with operands that make it quick, and then with the large ones.
again(Operator, A, B) ->
    [catch Operator(Small, Small) || Small <- [{1}, 1 bsl 70, <<1>>], _ <- lists:seq(1, 300)],
    times(3, fun() -> Operator(A, B) end).

times(0, _) -> ok;
times(N, Fun) -> ?MODULE:id(Fun()), times(N - 1, Fun).

own(Kind) -> binary_to_term(term_to_binary(get(Kind))).

idle() -> Parent = self(), spawn(fun() -> monitor(process, Parent), idle(Parent) end).

idle(Parent) -> receive {'DOWN', _, _, Parent, _} -> ok; _ -> idle(Parent) end.

rows(Kind, Rows) -> Table = ets:new(own, [Kind, public]), ets:insert(Table, Rows), Table.

others() ->
    [{many_hashes, fun() -> times(100, fun() -> erlang:phash2(lists:sublist(get(list), 10) ++ get(list)) end) end},
     {many_comparisons, fun() -> [A, B] = [lists:seq(1, 5000), lists:seq(1, 5000)], times(5000, fun() -> A =:= ?MODULE:id(B) end) end},
     {length, fun() -> times(100, fun() -> case get(list) of List when length(List) > 1 -> ok end end) end},
     {setelement, fun() -> Tuple = erlang:make_tuple(5000, 0), times(5000, fun() -> setelement(1, Tuple, 1) end) end},
     {long_setelement, fun() -> times(10, fun() -> setelement(1, get(tuple), 1) end) end},
     {zeros, fun() -> times(20, fun() -> <<0:(get(count))/unit:64>> end) end},
     {wide_match, fun() -> <<Integer:30_000_000, _/bits>> = get(binary), Integer end},
     {returns, fun() -> ?MODULE:recurse(400_000) end},
     {deep_throw, fun() -> ?MODULE:throw_from(400_000) end},
     {selective_receive, fun() -> times(300_000, fun() -> self() ! a end), times(9, fun() -> receive b -> ok after 0 -> ok end end) end},
     {send, fun() -> idle() ! own(list) end},
     {send_shared, fun() -> idle() ! get(shared_tuple) end},
     {signal, fun() -> Pid = idle(), monitor(process, Pid), exit(Pid, own(list)), receive _ -> ok end end},
     {exit, fun() -> spawn_monitor(fun() -> exit(own(list)) end), receive _ -> ok end end},
     {exit_shared, fun() -> spawn_monitor(fun() -> exit(get(shared_tuple)) end), receive _ -> ok end end},
     {crash_shared, fun() -> spawn_monitor(fun() -> error(get(shared_tuple)) end), receive _ -> ok end end},
     {many_watchers, fun() -> Pid = idle(), times(30_000, fun() -> monitor(process, Pid) end), exit(Pid, kill), receive _ -> ok end end},
     {many_spawns, fun() -> times(30_000, fun idle/0) end},
     {many_unlinks, fun() -> lists:foreach(fun erlang:unlink/1, [spawn_link(timer, sleep, [100]) || _ <- lists:seq(1, 20_000)]) end},
     {many_demonitors, fun() -> Pid = idle(), lists:foreach(fun erlang:demonitor/1, [monitor(process, Pid) || _ <- lists:seq(1, 30_000)]) end},
     {many_unaliases, fun() -> lists:foreach(fun erlang:unalias/1, [alias() || _ <- lists:seq(1, 30_000)]) end},
     {spawn, fun() -> List = own(list), spawn(fun() -> List end) end},
     {timer, fun() -> erlang:send_after(1, self(), get(list)), receive _ -> ok end end},
     {monitor_tag, fun() -> monitor(process, spawn(fun() -> ok end), [{tag, get(list)}]), receive _ -> ok end end},
     {own_dictionary, fun() -> put(a, get(shared_tuple)), process_info(self(), dictionary) end},
     {other_dictionary, fun() -> Pid = spawn_link(fun() -> put(a, get(shared_tuple)), idle(none) end),
                                 timer:sleep(1), process_info(Pid, dictionary) end},
     {dictionary, fun() -> [put(N, N) || N <- lists:seq(1, 100_000)], erlang:get() end},
     {merge, fun() -> maps:merge(get(map), maps:from_list(get(pairs))) end},
     {compare_maps, fun() -> get(map) < maps:from_list(get(pairs)) end},
     {deterministic, fun() -> term_to_binary(get(map), [deterministic]) end},
     {compressed, fun() -> binary_to_term(term_to_binary(get(binary), [compressed])) end},
     {zlib, fun() -> zlib:uncompress(zlib:compress(get(binary))) end},
     {zlib_dictionary, fun() -> Stream = zlib:open(), zlib:deflateInit(Stream), zlib:deflateSetDictionary(Stream, get(binary)) end},
     {large_row, fun() -> ets:lookup(rows(set, {key, get(list)}), key) end},
     {large_key, fun() -> ets:member(rows(ordered_set, {get(list)}), own(list)) end},
     {servers_table, fun() -> ets:lookup(punctual_server, get(shared_tuple)) end},
     {all_rows, fun() -> ets:tab2list(rows(set, get(pairs))) end},
     {one_key, fun() -> ets:lookup(rows(duplicate_bag, [{key, N} || N <- lists:seq(1, 60_000)]), key) end},
     {fixed_table, fun() -> Table = rows(set, get(pairs)), ets:safe_fixtable(Table, true), ets:delete_all_objects(Table) end},
     {gift, fun() -> ets:give_away(rows(set, []), idle(), get(list)) end},
     {persistent_term, fun() -> persistent_term:put(get(list), get(tuple)) end},
     {write_file, fun() -> file:write_file("large", get(binary)), file:read_file("large"), file:delete("large") end}].

recurse(0) -> 0;
recurse(N) -> erlang:phash2(N) + recurse(N - 1).

throw_from(0) -> throw(?MODULE:id(bottom));
throw_from(N) -> [N | throw_from(N - 1)].
