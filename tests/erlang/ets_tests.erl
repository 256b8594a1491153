%% ETS as Erlang code sees it.
-module(ets_tests).
-export([newest_of_a_key_test/0]).
-export([set_test/0, bags_test/0, ordered_test/0, names_test/0, access_test/0, counters_test/0,
         update_element_test/0, causes_test/0, heads_test/0, guards_test/0, bodies_test/0, bad_specs_test/0,
         key_ranges_test/0, continuations_test/0, long_scans_test/0, replace_test/0, fixation_test/0,
         heir_test/0, give_away_test/0, info_test/0, slots_test/0, shared_parts_test/0,
         long_deletion_test/0, order_of_results_test/0, plain_patterns_test/0, reused_name_test/0]).

-define(KINDS, [set, ordered_set, bag, duplicate_bag]).
-define(END, '$end_of_table').
-define(ALL, [{'_', [], ['$_']}]).

table(Options, Rows) ->
    Table = ets:new(?MODULE, Options),
    true = ets:insert(Table, Rows),
    Table.

numbers(Count) -> [{N, N rem 10} || N <- lists:seq(1, Count)].

rows(Table) -> lists:sort(ets:tab2list(Table)).

%% The cause in the error_info of a call that must fail with badarg.
cause(Function, Arguments) ->
    try apply(ets, Function, Arguments) of
        Value -> error({no_failure, Function, Arguments, Value})
    catch
        error:badarg:Trace ->
            [{ets, _, _, Details} | _] = Trace,
            maps:get(cause, proplists:get_value(error_info, Details), none)
    end.

elsewhere(Fun) ->
    {_, Monitor} = spawn_monitor(fun() -> exit({value, Fun()}) end),
    receive {'DOWN', Monitor, _, _, Reason} -> {value, Value} = Reason, Value end.

run(Object, Head, Guards, Body) ->
    ets:match_spec_run([Object], ets:match_spec_compile([{Head, Guards, Body}])).

chunks(?END) -> [];
chunks({Chunk, Continuation}) -> [Chunk | chunks(ets:select(Continuation))].

set_test() ->
    T = table([{keypos, 2}], [{a, 1}, {b, 1.0}, {c, {k, "x"}}, {d, 1}]),
    {[{d, 1}], [{b, 1.0}], []} = {ets:lookup(T, 1), ets:lookup(T, 1.0), ets:lookup(T, 2)},
    {c, absent} = {ets:lookup_element(T, {k, "x"}, 1), ets:lookup_element(T, 2, 1, absent)},
    false = ets:insert_new(T, [{e, 5}, {e, 1}]),
    none = cause(insert, [T, [{e, 5}, {short}]]),
    false = ets:member(T, 5),
    true = ets:insert_new(T, {e, 5}),
    [{e, 5}] = ets:take(T, 5),
    true = ets:delete_object(T, {other, 1}),
    true = ets:delete(T, 1.0),
    [{c, _}, {d, 1}] = rows(T),
    true = ets:delete_all_objects(T),
    ?END = ets:first(T).

bags_test() ->
    [Bag, Duplicates] = [table([Kind], []) || Kind <- [bag, duplicate_bag]],
    [ets:insert(T, {k, V}) || T <- [Bag, Duplicates], V <- [1, 2, 1, 1.0]],
    [1, 2, 1.0] = ets:lookup_element(Bag, k, 2),
    [1, 2, 1, 1.0] = ets:select(Duplicates, [{{k, '$1'}, [], ['$1']}]),
    true = ets:delete_object(Duplicates, {k, 1}),
    {k, [{k, 2}, {k, 1.0}]} = ets:first_lookup(Duplicates),
    2 = ets:select_delete(Bag, [{{'_', '$1'}, [{'==', '$1', 1}], [true]}]),
    {[{k, 2}], 0} = {ets:take(Bag, k), ets:info(Bag, size)}.

ordered_test() ->
    T = table([ordered_set], [{Key} || Key <- [b, 3, "s", 1.0, {t}, 2]]),
    [{1.0}, {2}, {3}, {b}, {{t}}, {"s"}] = ets:tab2list(T),
    [{1.0}] = ets:lookup(T, 1),
    [] = ets:match_object(T, {1}),
    {1.0, "s", 3, 2} = {ets:first(T), ets:last(T), ets:next(T, 2.5), ets:prev(T, 2.5)},
    {?END, ?END} = {ets:next(T, "s"), ets:prev(T, 1)},
    {b, [{b}]} = ets:prev_lookup(T, {t}),
    [{"s"}, {{t}} | _] = ets:select_reverse(T, ?ALL).

names_test() ->
    first_name = ets:new(first_name, [named_table]),
    already_exists = cause(new, [first_name, [named_table]]),
    Id = ets:whereis(first_name),
    second_name = ets:rename(Id, second_name),
    {undefined, Id} = {ets:whereis(first_name), ets:whereis(second_name)},
    true = ets:insert(binary_to_term(term_to_binary(Id)), {k}),
    [{k}] = ets:lookup(second_name, k),
    true = lists:member(second_name, ets:all()),
    true = ets:delete(second_name),
    {id, id, undefined} = {cause(lookup, [Id, k]), cause(lookup, [second_name, k]), ets:info(Id)},
    false = lists:member(second_name, ets:all()).

access_test() ->
    [Private, Protected, Public] = [table([Access], [{k}]) || Access <- [private, protected, public]],
    {access, 1, [{k}], access, true, none} =
        elsewhere(fun() ->
                      {cause(lookup, [Private, k]), ets:info(Private, size), ets:lookup(Protected, k),
                       cause(delete, [Protected]), ets:insert(Public, {j}),
                       cause(setopts, [Public, {protection, private}])}
                  end),
    true = ets:setopts(Private, {protection, public}),
    true = elsewhere(fun() -> ets:delete(Private) end).

counters_test() ->
    T = table([], [{k, 0, 10, text}]),
    [1, 3] = [ets:update_counter(T, k, Amount) || Amount <- [1, 2]],
    0 = ets:update_counter(T, k, {3, 1, 10, 0}),
    [-1, 7, 4] = ets:update_counter(T, k, [{3, -1, -1, 7}, {3, -1, -1, 7}, {2, 1}]),
    [] = ets:update_counter(T, k, []),
    Big = 1 bsl 70,
    true = Big + 4 =:= ets:update_counter(T, k, Big),
    4 = ets:update_counter(T, k, -Big),
    none = cause(update_counter, [T, k, [{2, 1}, {4, 1}]]),
    none = cause(update_counter, [T, new, 1, {any, text}]),
    [{k, 4, 7, text}] = rows(T),
    6 = ets:update_counter(T, {new}, 1, {any, 5}),
    [{{new}, 6}] = ets:lookup(T, {new}).

update_element_test() ->
    T = table([ordered_set], [{1, a, b}]),
    true = ets:update_element(T, 1.0, {2, "text"}),
    true = ets:update_element(T, 1, [{3, c}, {3, d}]),
    false = ets:update_element(T, 2, {2, x}),
    true = ets:update_element(T, 3, {2, x}, {any, y, z}),
    position = cause(update_element, [T, 1, [{2, lost}, {4, x}]]),
    [{1, "text", d}, {3, x, z}] = rows(T).

causes_test() ->
    {T, Bag} = {table([], [{k, 0}]), table([bag], [{k, 0}])},
    {NoTuple, Short} = case erlang:system_info(otp_release) of "27" -> {none, position}; _ -> {default, default} end,
    Cases = [{type, lookup, [42, k]}, {type, lookup, [make_ref(), k]}, {type, info, [make_ref()]},
             {type, lookup, [atomics:new(1, []), k]}, {id, insert, [no_such_table, {k}]},
             {none, insert, [T, k]}, {none, insert, [T, [{k} | tail]]}, {none, delete_object, [T, {}]},
             {badkey, lookup_element, [T, j, 1]}, {none, lookup_element, [T, k, 3]},
             {none, lookup_element, [T, j, 0]}, {none, lookup_element, [T, k, 3, default]},
             {badkey, update_counter, [T, j, 1]}, {keypos, update_counter, [T, k, {1, 1}]},
             {position, update_counter, [T, k, {3, 1}]}, {none, update_counter, [T, k, 1.0]},
             {NoTuple, update_counter, [T, k, 1, default]}, {Short, update_counter, [T, j, 1, {}]},
             {table_type, update_counter, [Bag, k, 1]}, {none, update_element, [Bag, k, {2, x}]},
             {keypos, update_element, [T, k, {1, x}]}, {position, update_element, [T, k, {0, x}]},
             {NoTuple, update_element, [T, k, {2, x}, default]}, {Short, update_element, [T, j, {2, x}, {}]},
             {table_type, select_replace, [Bag, ?ALL]}, {none, next, [T, j]}, {none, select, [T, ?ALL, 0]},
             {none, select, [bad]}, {none, info, [T, colour]}, {none, new, [t, [{keypos, 0}]]},
             {none, new, [t, [set | tail]]}, {none, rename, [T, "name"]}, {none, whereis, [T]},
             {none, safe_fixtable, [T, perhaps]}, {owner, give_away, [T, self(), gift]},
             {none, give_away, [T, nobody, gift]}, {none, slot, [T, -1]}],
    [] = [{Case, Got} || {Cause, Function, Arguments} = Case <- Cases,
                         Got <- [catch cause(Function, Arguments)], Got =/= Cause].

heads_test() ->
    [[b, a]] = run({a, [b, a]}, {'$10', ['$2', '$10']}, [], ['$$']),
    [] = run({1, 1.0}, {'$1', '$1'}, [], [ok]),
    [1] = run({#{k => 1, j => 2}}, {#{k => '$1'}}, [], ['$1']),
    [] = run({#{j => 2}}, {#{k => '_'}}, [], [ok]),
    [] = run({x}, {'$01'}, [], [ok]),
    [ok] = run({<<"bin">>, 1 bsl 80}, {<<"bin">>, 1 bsl 80}, [], [ok]),
    Deep = fun(Core) -> lists:foldl(fun(_, Inner) -> [Inner] end, Core, lists:seq(1, 1000)) end,
    true = [Deep(core)] =:= run({Deep(core)}, {Deep('$1')}, [], [Deep('$1')]).

guards_test() ->
    Holds = fun(Guard) -> [ok] =:= run({3, [a], #{k => v}}, {'$1', '$2', '$3'}, [Guard], [ok]) end,
    [] = [Guard || Guard <- [{'>', {'*', '$1', 2}, 5}, {'=:=', {length, '$2'}, 1}, {is_map_key, k, '$3'},
                             {'orelse', true, {hd, '$1'}}, {'and', true, true, {is_list, '$2'}},
                             {'=:=', {self}, self()}, {'==', {node}, {node, {self}}},
                             {is_record, {{r, 1}}, r, 2}, {'not', {'or', false, false}}],
                   not Holds(Guard)],
    [] = lists:filter(Holds, ['$1', {hd, '$1'}, {'or', true, {hd, '$1'}}, {'andalso', 1, true},
                              {'==', {map_get, j, '$3'}, v}, {'or', true, 1}]).

bodies_test() ->
    Value = fun(Body) -> [Result] = run({3, x}, {'$1', '$2'}, [], Body), Result end,
    {x, [4 | x], {3, x}} = Value([{{'$2', [{'+', '$1', 1} | '$2'], '$_'}}]),
    [[1, 2], [x, 1], [1, {const, 2}]] = Value([[[1, 2], ['$2', 1], [1, {const, {const, 2}}]]]),
    {'$1'} = Value([ignored, {const, {'$1'}}]),
    #{x := 3} = Value([#{'$2' => '$1'}]),
    {'EXIT', 3} = Value([{{{'+', '$2', 1}, '$1'}}]),
    3 = Value([{'andalso', true, '$1'}]),
    {{ok, x}, {ok, false}} = {ets:test_ms({x}, [{{'$1'}, [], ['$1']}]), ets:test_ms({x}, [{{y}, [], [ok]}])}.

bad_specs_test() ->
    T = table([], [{k}]),
    [none = cause(select, [T, Spec])
     || Spec <- [bad, [bad], [{'_', [], []}], [{'_', bad, [ok]}], [{'_', [], ['$1']}], [{'_', [], [{1, 2}]}],
                 [{'_', [], [{spawn, x}]}], [{'_', [], [{message, x}]}], [{{#{'$1' => 1}}, [], [ok]}],
                 [{'_', [{'and'}], [ok]}], [{'_', [], [{}]}]]],
    Nested = lists:foldl(fun(_, Inner) -> {'not', Inner} end, true, lists:seq(1, 300000)),
    {'EXIT', {system_limit, _}} = catch ets:match_spec_compile([{'_', [Nested], [ok]}]),
    {[], none} = {ets:select(T, []), cause(match_spec_compile, [[]])},
    {error, [{error, "Variable $1 is unbound."}]} = ets:test_ms({k}, [{'_', [], ['$1']}]).

key_ranges_test() ->
    Rows = [{Key} || A <- lists:seq(1, 30), B <- [x, y, z], Key <- [{A, B}, [A, B], {A, B, #{B => A}}]],
    T = table([ordered_set], Rows),
    [begin
         Spec = [{{Pattern}, [], ['$_']} || Pattern <- Patterns],
         [_ | _] = Expected = ets:match_spec_run(lists:sort(Rows), ets:match_spec_compile(Spec)),
         Expected = ets:select(T, Spec),
         Expected = lists:append(chunks(ets:select(T, Spec, 2))),
         Expected = lists:reverse(ets:select_reverse(T, Spec))
     end
     || Patterns <- [[{7, '_'}], [{'_', y}], [[9 | '$1']], [{3, x, #{}}], [{20, '_'}, {4, '_'}],
                     [{8, z}, {2, x}, {8, z}], [{1, x}, [30, '_']]]].

continuations_test() ->
    [begin
         T = table([Kind], numbers(100) ++ [{7, N} || N <- lists:seq(10, 30)]),
         Chunks = chunks(ets:select(T, ?ALL, 8)),
         true = rows(T) =:= lists:sort(lists:append(Chunks)),
         [8] = lists:usort([length(Chunk) || Chunk <- lists:droplast(Chunks)]),
         {_, Continuation} = ets:select(T, ?ALL, 8),
         true = tl(Chunks) =:= chunks(ets:select(binary_to_term(term_to_binary(Continuation)))),
         Broken = list_to_tuple([case ets:is_compiled_ms(Part) of true -> make_ref(); false -> Part end
                                 || Part <- tuple_to_list(Continuation)]),
         none = cause(select, [Broken]),
         true = tl(Chunks) =:= chunks(ets:select(ets:repair_continuation(Broken, ?ALL))),
         ?END = ets:match(T, {none, '_'}, 5)
     end
     || Kind <- ?KINDS].

long_scans_test() ->
    [begin
         T = table([Kind], numbers(20000)),
         true = numbers(20000) =:= rows(T),
         2000 = ets:select_count(T, [{{'_', 3}, [], [true]}]),
         18000 = ets:select_delete(T, [{{'_', '$1'}, [], [{'>', '$1', 0}]}]),
         true = [{N, 0} || N <- lists:seq(10, 20000, 10)] =:= rows(T),
         ets:delete(T)
     end
     || Kind <- ?KINDS].

long_deletion_test() ->
    [begin
         T = table([Kind, named_table], numbers(20000)),
         true = ets:delete_all_objects(T),
         [] = rows(T),
         true = ets:insert(T, numbers(20000)),
         true = ets:delete(T),
         undefined = ets:info(T)
     end
     || Kind <- ?KINDS].

order_of_results_test() ->
    Bag = table([bag], [{N rem 2, N} || N <- lists:seq(1, 6)]),
    [1, 3, 5] = [N || {1, N} <- ets:tab2list(Bag)],
    [[2], [4], [6]] = ets:match(Bag, {0, '$1'}),
    Ordered = table([ordered_set], numbers(5000)),
    true = numbers(5000) =:= ets:tab2list(Ordered),
    true = lists:reverse(numbers(5000)) =:= ets:select_reverse(Ordered, ?ALL),
    [none, none] = [cause(Step, [Ordered, ?END]) || Step <- [next, prev]].

replace_test() ->
    [begin
         T = table([Kind], [{{k, 1}, 1}, {{k, 2}, 2}]),
         2 = ets:select_replace(T, [{{{k, '$1'}, '$2'}, [], [{{{{k, '$1'}}, ['$2', '$1']}}]}]),
         1 = ets:select_replace(T, [{{{k, 1}, '_'}, [], [{const, {{k, 1}, one}}]}]),
         1 = ets:select_replace(T, [{{'_', one}, [], [{{{element, 1, '$_'}, uno}}]}]),
         none = cause(select_replace, [T, [{{'$1', '$2'}, [], [{{'$2', '$1'}}]}]]),
         [{{k, 1}, uno}, {{k, 2}, [2, 2]}] = rows(T)
     end
     || Kind <- ?KINDS -- [bag]].

fixation_test() ->
    {T, Self} = {table([public], numbers(3000)), self()},
    [true = ets:safe_fixtable(T, true) || _ <- [once, twice]],
    true = elsewhere(fun() -> ets:safe_fixtable(T, true) end),
    {Since, [{Self, 2}]} = ets:info(T, safe_fixed_monotonic_time),
    true = Since =< erlang:monotonic_time(),
    3000 = ets:foldl(fun({Key, _}, Count) -> ets:delete(T, Key), Count + 1 end, 0, T),
    [true = ets:safe_fixtable(T, false) || _ <- [once, twice]],
    {false, 0} = {ets:info(T, safe_fixed), ets:info(T, size)}.

heir_test() ->
    Self = self(),
    {Kept, Lost, Owner} =
        elsewhere(fun() -> {table([{heir, Self, "gift"}], [{k}]), table([], []), self()} end),
    receive {'ETS-TRANSFER', Kept, Owner, "gift"} -> ok end,
    {Self, [{k}], undefined} = {ets:info(Kept, owner), rows(Kept), ets:info(Lost)},
    true = ets:setopts(Kept, {heir, Owner, dead}),
    none = ets:info(Kept, heir).

give_away_test() ->
    {T, Self} = {table([private, {heir, self(), back}], []), self()},
    Taker = spawn(fun() -> receive {'ETS-TRANSFER', T, Self, Row} -> ets:insert(T, Row) end end),
    true = ets:give_away(T, Taker, {row}),
    receive {'ETS-TRANSFER', T, Taker, back} -> [{row}] = rows(T) end,
    true = ets:setopts(T, [{protection, public}]),
    not_owner = elsewhere(fun() -> cause(give_away, [T, self(), gift]) end).

info_test() ->
    {T, Self, Node} = {table([bag, {keypos, 2}, {read_concurrency, true}], [{a, b}]), self(), node()},
    [{id, T}, {decentralized_counters, false}, {read_concurrency, true}, {write_concurrency, false},
     {compressed, false}, {memory, Words}, {owner, Self}, {heir, none}, {name, ?MODULE}, {size, 1},
     {node, Node}, {named_table, false}, {type, bag}, {keypos, 2}, {protection, protected}] = ets:info(T),
    true = ets:insert(T, {lists:seq(1, 1000), c}),
    true = ets:info(T, memory) > Words + 2000,
    {_, _, _, _, 0, _, 0, 1} = ets:info(T, stats).

slots_test() ->
    Slots = fun Slots(T, N) -> case ets:slot(T, N) of ?END -> []; Rows -> Rows ++ Slots(T, N + 1) end end,
    [true = numbers(Count) =:= lists:sort(Slots(table([Kind], numbers(Count)), 0))
     || Kind <- ?KINDS, Count <- [0, 300]].

shared_parts_test() ->
    Row = fun() -> {k, binary:copy(<<"ab">>, 500), #{N => [N] || N <- lists:seq(1, 50)}, 1.5} end,
    T = table([], [Row()]),
    [{_, 1000, _}] = ets:info(T, binary),
    Found = {ets:lookup(T, k), ets:select(T, [{{k, '$1', '_', '_'}, [], [{binary_part, '$1', 1, 99}]}])},
    true = ets:delete(T),
    true = garbage_collect(),
    true = Found =:= {[Row()], [binary_part(element(2, Row()), 1, 99)]}.

%% A guard that always holds changes nothing, though a specification that has one must be compiled.
plain_patterns_test() ->
    Rows = [{1, 1}, {2, 1.0}, {{a, 1}, 1}, {{a, 2}, {x, [2]}}, {{a, 2}, 2}, {{b, 1}, "ab"}, {"k", <<"v">>, 3}, {m, #{a => 1, b => 2}},
            {'$x', '_'}, {1.0, 1}],
    Patterns = ['_', '$1', a, {}, {'$1', '$1'}, {'$7', '$0'}, {'$8', '$0'}, {'_', 1}, {'_', 1.0}, {1, '_'}, {{a, '_'}, '$1'},
                {{a, 2}, '$2'}, {{'_', '$1'}, '$1'}, {{a, '$1'}, {x, ['$1']}}, {'_', [$a | '$3']}, {"k", <<"v">>, '$1'},
                {'_', #{a => '$1'}}, {'$x', '$1'}, {'$01', '_'}, {'_', lists:duplicate(40, '_')}, {'_', '_', '_', '_'}],
    [begin
         [Plain, Guarded] = [table([Kind], Rows ++ [{N, filler} || N <- lists:seq(100, 100 + More)]) || _ <- [1, 2]],
         [Same, Same] = [[ets:select(Table, [{Pattern, Guards, ['$_']}]), ets:select(Table, [{Pattern, Guards, ['$$']}]),
                          ets:select_delete(Table, [{Pattern, Guards, [true]}]), ets:tab2list(Table)]
                         || {Table, Guards} <- [{Plain, []}, {Guarded, [true]}]],
         [true, true] = [ets:delete(Table) || Table <- [Plain, Guarded]]
     end || Kind <- ?KINDS, More <- [0, 52, 53, 54], Pattern <- Patterns],
    [[2]] = ets:match(table([bag], Rows), {{a, '$1'}, {x, ['$1']}}).

reused_name_test() ->
    true = ets:insert(ets:new(reused, [named_table]), {key, first}),
    renamed = ets:rename(reused, renamed),
    undefined = ets:info(reused, size),
    [] = ets:lookup(ets:new(reused, [named_table]), key),
    [{key, first}] = ets:lookup(renamed, key),
    true = ets:delete(renamed),
    renamed = ets:rename(reused, renamed),
    [] = ets:lookup(renamed, key),
    true = ets:delete(renamed).

%% Elixir's Module.get_last_attribute/3 relies on it.
newest_of_a_key_test() ->
    Table = ets:new(rows, [duplicate_bag]),
    _ = [ets:insert(Table, {key, Value}) || Value <- [1, 2, 3, 4, 5]],
    Values = [{{key, '$1'}, [], ['$1']}],
    {[5], _} = ets:select(Table, Values, 1),
    {[4, 5], Next} = ets:select(Table, Values, 2),
    {[2, 3], Last} = ets:select(Next),
    {[1], _} = ets:select(Last).
