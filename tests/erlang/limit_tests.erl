%% Heap limits, the system monitor, and receives behind a long queue.
-module(limit_tests).
-export([limit_in_anothers_collection_test/0, limit_with_shared_binaries_test/0, monitor_settings_test/0,
         large_heap_test/0, long_message_queue_test/0, nested_calls_skip_the_queue_test/0,
         off_heap_messages_are_exempt_test/0, unseen_messages_do_not_count_test/0, least_heap_test/0]).
-include("check.hrl").

limited(Fun, Limit) ->
    spawn_opt(Fun, [monitor, {max_heap_size, Limit#{error_logger => false}}]).

is_killed({Pid, Monitor}) ->
    receive {'DOWN', Monitor, process, Pid, Reason} -> killed = Reason end.

limit_in_anothers_collection_test() ->
    {Pid, _} = Child = limited(fun() -> receive never -> ok end end, #{size => 1000}),
    Pid ! lists:seq(1, ?opaque(2000)),
    _ = process_info(Pid, messages),
    garbage_collect(Pid),
    is_killed(Child).

limit_with_shared_binaries_test() ->
    Hoard = fun() -> Binary = binary:copy(<<1>>, ?opaque(100_000)), garbage_collect(), exit(?opaque(Binary)) end,
    is_killed(limited(Hoard, #{size => 1000, include_shared_binaries => true})),
    {Pid, Monitor} = limited(Hoard, #{size => 1000}),
    receive {'DOWN', Monitor, process, Pid, Reason} -> true = is_binary(Reason) end.

monitor_settings_test() ->
    Self = self(),
    Options = lists:sort([busy_port, {large_heap, 1 bsl 24}, {long_gc, 100_000}, {long_schedule, 200_000}]),
    undefined = erlang:system_monitor(Self, Options),
    {Self, Set} = erlang:system_monitor(undefined),
    Options = lists:sort(Set),
    undefined = erlang:system_monitor(),
    [?fails(badarg, erlang:system_monitor(Self, ?opaque([Bad])))
     || Bad <- [long_gc, {long_gc, -1}, {busy_port, 1}, {long_message_queue, {5, 5}}]].

large_heap_test() ->
    erlang:system_monitor(self(), [{large_heap, 100_000}]),
    Pid = spawn(fun() -> List = lists:seq(1, ?opaque(100_000)), garbage_collect(), ?opaque(List) end),
    receive {monitor, Pid, large_heap, Sizes} -> true = lists:keymember(heap_block_size, 1, Sizes) end,
    erlang:system_monitor(undefined).

long_message_queue_test() ->
    erlang:system_monitor(self(), [{long_message_queue, {1, 50}}]),
    Pid = spawn_link(fun() -> receive drain -> [receive N -> N end || N <- lists:seq(1, 60)] end,
                              receive stop -> ok end
                     end),
    [Pid ! N || N <- lists:seq(1, 60)],
    receive {monitor, Pid, long_message_queue, IsLong} -> true = IsLong end,
    Pid ! drain,
    receive {monitor, Pid, long_message_queue, IsStillLong} -> false = IsStillLong end,
    Pid ! stop,
    erlang:system_monitor(undefined).

%% Each message that a receive passes over costs a reduction.
nested_calls_skip_the_queue_test() ->
    [self() ! N || N <- lists:seq(1, 20_000)],
    call(fun() -> ok end),
    {reductions, Before} = process_info(self(), reductions),
    [call(fun() -> call(fun() -> ok end) end) || _ <- lists:seq(1, 100)],
    {reductions, After} = process_info(self(), reductions),
    true = After - Before < 200_000.

call(Meanwhile) ->
    Reference = make_ref(),
    self() ! {Reference, reply},
    Meanwhile(),
    receive {Reference, Reply} -> reply = Reply end.

off_heap_messages_are_exempt_test() ->
    Options = [monitor, {max_heap_size, 5000}, {message_queue_data, off_heap}],
    {Pid, Monitor} = spawn_opt(fun() -> receive stop -> ok end end, Options),
    [Pid ! lists:seq(N, N + 100) || N <- lists:seq(1, 100)],
    true = garbage_collect(Pid),
    Pid ! stop,
    receive {'DOWN', Monitor, process, Pid, Reason} -> normal = Reason end.

unseen_messages_do_not_count_test() ->
    {Pid, Monitor} = limited(fun() -> timer:sleep(50), exit(woke) end, #{size => 1000}),
    timer:sleep(1),
    Pid ! lists:seq(1, ?opaque(2000)),
    erlang:yield(),
    true = is_process_alive(Pid),
    receive {'DOWN', Monitor, process, Pid, _} -> ok end.

least_heap_test() ->
    Me = self(),
    Tell = fun() -> Me ! process_info(self(), heap_size) end,
    Pid = spawn_opt(fun() -> Tell(), erlang:hibernate(erlang, apply, [Tell, []]) end, [{min_heap_size, 5000}]),
    receive {heap_size, AtStart} -> true = AtStart >= 5000 end,
    timer:sleep(10),
    true = element(2, process_info(Pid, heap_size)) < 100,
    Pid ! wake,
    receive {heap_size, Woken} -> true = Woken >= 5000 end.
