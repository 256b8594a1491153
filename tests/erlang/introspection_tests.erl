%% What a program can learn about the runtime, its processes and its terms.
-module(introspection_tests).
-export([binaries_of_a_process_test/0, heap_sizes_add_up_test/0, hibernation_keeps_little_test/0,
         large_binaries_cost_reductions_test/0, sensitive_backtrace_test/0, max_integer_test/0,
         builtins_are_listed_test/0, shared_size_test/0, shallowest_trace_test/0, no_distribution_test/0,
         nifs_are_no_bifs_test/0]).
-include("check.hrl").

binaries_of_a_process_test() ->
    Binary = binary:copy(<<1>>, ?opaque(1000)),
    garbage_collect(),
    {binary, [{_, 1000, 1}]} = process_info(self(), binary),
    1000 = byte_size(?opaque(Binary)),
    garbage_collect(),
    {binary, []} = process_info(self(), binary).

heap_sizes_add_up_test() ->
    garbage_collect(),
    [{_, Parts}, {_, Total}] = process_info(self(), [garbage_collection_info, total_heap_size]),
    Total = lists:sum([proplists:get_value(Key, Parts) || Key <- [heap_block_size, old_heap_block_size, mbuf_size]]).

hibernation_keeps_little_test() ->
    Pid = spawn(fun() -> _ = ?opaque(lists:seq(1, 10000)), erlang:hibernate(erlang, self, []) end),
    await_hibernation(Pid),
    {total_heap_size, Words} = process_info(Pid, total_heap_size),
    true = Words =< 8,
    Monitor = monitor(process, Pid),
    Pid ! wake,
    receive {'DOWN', Monitor, process, Pid, Reason} -> normal = Reason end.

await_hibernation(Pid) ->
    process_info(Pid, current_function) =:= {current_function, {erlang, hibernate, 3}}
        orelse erlang:yield() andalso await_hibernation(Pid).

large_binaries_cost_reductions_test() ->
    Large = binary:copy(<<1>>, ?opaque(2_000_000)),
    receive after 1 -> ok end,
    {reductions, Before} = process_info(self(), reductions),
    _ = ?opaque(<<0, Large/binary>>),
    {reductions, After} = process_info(self(), reductions),
    true = After - Before >= 1000.

sensitive_backtrace_test() ->
    process_flag(sensitive, true),
    {backtrace, <<>>} = process_info(self(), backtrace).

max_integer_test() ->
    Max = erlang:system_info(max_integer),
    1 = Max - (Max - 1),
    ?fails(system_limit, Max + 1),
    ?fails(system_limit, bnot Max).

builtins_are_listed_test() ->
    Builtins = erlang:system_info(snifs),
    true = lists:member({lists, reverse, 2}, Builtins),
    true = lists:all(fun({Module, Function, Arity}) -> erlang:is_builtin(Module, Function, Arity) end, Builtins).

shared_size_test() ->
    Part = lists:seq(1, ?opaque(10)),
    43 = erts_debug:flat_size({Part, Part}),
    23 = erts_debug:size_shared({Part, Part}),
    0 = erts_debug:size_shared([a, literal]),
    Part = erts_debug:copy_shared(Part).

shallowest_trace_test() ->
    Old = erlang:system_flag(backtrace_depth, 0),
    Caught = (catch error(?opaque(reason))),
    erlang:system_flag(backtrace_depth, Old),
    {'EXIT', {reason, [{?MODULE, shallowest_trace_test, 0, _}]}} = Caught.

no_distribution_test() ->
    ?fails(badarg, erlang:dist_get_stat(?opaque(make_ref()))),
    ?fails(badarg, erlang:dist_ctrl_put_data(?opaque(make_ref()), <<>>)),
    ?fails(notsup, erlang:dist_ctrl_get_data(?opaque(make_ref()))).

nifs_are_no_bifs_test() ->
    [] = [{Module, Name} || {Module, Name, _} <- erlang:system_info(snifs), Module =:= zlib orelse Name =:= open_nif],
    [false, false, true] = [erlang:is_builtin(M, F, A) || {M, F, A} <- [{zlib, open_nif, 0}, {erlang, spawn, 1}, {erlang, apply, 2}]].
