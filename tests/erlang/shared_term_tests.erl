%% persistent_term, atomics and counters.
-module(shared_term_tests).
-export([persistent_term_test/0, persistent_values_outlive_their_keys_test/0, atomics_test/0,
         atomics_wrap_test/0, counters_test/0, encoded_array_test/0,
         a_persistent_term_keeps_its_sharing_test/0]).

reason(Fun) ->
    try Fun() of Value -> error({no_failure, Value}) catch error:Reason -> Reason end.

persistent_term_test() ->
    Key = {?MODULE, make_ref()},
    #{count := Count} = persistent_term:info(),
    {badarg, default} = {reason(fun() -> persistent_term:get(Key) end), persistent_term:get(Key, default)},
    ok = persistent_term:put(Key, lists:seq(1, 3)),
    #{count := Greater} = Info = persistent_term:info(),
    Greater = Count + 1,
    ok = persistent_term:put(Key, lists:seq(1, 3)),
    Info = persistent_term:info(),
    {Key, [1, 2, 3]} = lists:keyfind(Key, 1, persistent_term:get()),
    [true, false] = [persistent_term:erase(Key) || _ <- [once, twice]].

persistent_values_outlive_their_keys_test() ->
    Value = fun() -> {binary:copy(<<"x">>, 200), maps:from_keys(lists:seq(1, 40), 1.5)} end,
    ok = persistent_term:put(?MODULE, Value()),
    Held = persistent_term:get(?MODULE),
    ok = persistent_term:put(?MODULE, other),
    other = persistent_term:get(?MODULE),
    true = persistent_term:erase(?MODULE),
    true = garbage_collect(),
    Held = Value().

atomics_test() ->
    A = atomics:new(2, []),
    ok = atomics:put(A, 2, 5),
    [0, 7, 4, 4, 9, ok, 1] = [Step() || Step <- [fun() -> atomics:get(A, 1) end,
                                                 fun() -> atomics:add_get(A, 2, 2) end,
                                                 fun() -> atomics:sub_get(A, 2, 3) end,
                                                 fun() -> atomics:exchange(A, 2, 9) end,
                                                 fun() -> atomics:compare_exchange(A, 2, 0, 1) end,
                                                 fun() -> atomics:compare_exchange(A, 2, 9, 1) end,
                                                 fun() -> atomics:get(A, 2) end]],
    [badarg = reason(fun() -> atomics:get(A, Index) end) || Index <- [0, 3, first]],
    badarg = reason(fun() -> atomics:new(0, []) end),
    system_limit = reason(fun() -> atomics:new(1 bsl 62, []) end).

atomics_wrap_test() ->
    [begin
         A = atomics:new(1, [{signed, Signed}]),
         #{size := 1, min := Min, max := Max} = atomics:info(A),
         ok = atomics:put(A, 1, Max),
         Min = atomics:add_get(A, 1, 1),
         Max = atomics:sub_get(A, 1, 1),
         [badarg = reason(fun() -> atomics:put(A, 1, Value) end) || Value <- [Min - 1, Max + 1]]
     end
     || {Signed, Min, Max} <- [{true, -(1 bsl 63), (1 bsl 63) - 1}, {false, 0, (1 bsl 64) - 1}]].

encoded_array_test() ->
    Array = atomics:new(1, []),
    ok = atomics:put(binary_to_term(term_to_binary(Array)), 1, 7),
    7 = atomics:get(Array, 1),
    {_, Monitor} = spawn_monitor(fun() -> exit(term_to_binary(atomics:new(1, []))) end),
    Freed = receive {'DOWN', Monitor, _, _, Bytes} -> Bytes end,
    true = is_reference(binary_to_term(Freed)).

counters_test() ->
    [begin
         C = counters:new(3, Options),
         ok = counters:put(C, 3, 10),
         ok = counters:add(C, 3, 5),
         ok = counters:sub(C, 3, 20),
         {-5, #{size := 3}} = {counters:get(C, 3), counters:info(C)},
         badarg = reason(fun() -> counters:add(C, 4, 1) end)
     end
     || Options <- [[], [write_concurrency]]].

a_persistent_term_keeps_its_sharing_test() ->
    Key = make_ref(),
    Long = binary:copy(<<"x">>, 200),
    Short = binary:copy(<<"y">>, 20),
    Leaf = {Long, binary_part(Long, 1, 100), Short, Short, Key, #{a => 1.5}, fun() -> Short end},
    Wide = lists:duplicate(3, [{Row, Row} || N <- lists:seq(1, 5000), Row <- [{N, Leaf}]]),
    ok = persistent_term:put(Key, Wide),
    garbage_collect(),
    Wide = persistent_term:get(Key),
    true = persistent_term:erase(Key),
    #{memory := Before} = persistent_term:info(),
    ok = persistent_term:put(Key, lists:foldl(fun(_, Half) -> [Half | Half] end, Leaf, lists:seq(1, 60))),
    #{memory := After} = persistent_term:info(),
    true = After - Before < 10_000,
    Leaf = lists:foldl(fun(_, [_ | Half]) -> Half end, persistent_term:get(Key), lists:seq(1, 60)),
    true = persistent_term:erase(Key).
