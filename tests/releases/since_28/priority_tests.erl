-module(priority_tests).
-compile([export_all, nowarn_export_all, nowarn_deprecated_catch]).
-include("../../erlang/check.hrl").
-include("../../erlang/messages.hrl").

only_a_priority_send_to_a_priority_alias_overtakes_test() ->
    [Urgent, Plain] = [alias([priority]), alias()],
    self() ! 1,
    ok = erlang:send(Urgent, first, [priority]),
    Urgent ! 2,
    ok = erlang:send(Plain, 3, [priority]),
    ok = erlang:send(self(), 4, [priority]),
    ok = erlang:send(Urgent, second, [priority]),
    {messages, [first, second, 1, 2, 3, 4]} = process_info(self(), messages),
    receive 2 -> ok end,
    expect(first),
    ok = erlang:send(Urgent, third, [priority]),
    {messages, [second, third, 1, 3, 4]} = process_info(self(), messages).

a_waiting_receive_sees_one_test() ->
    Self = self(),
    Pid = spawn_link(fun() -> Self ! alias([priority]), receive wanted -> Self ! next() end end),
    Alias = next(),
    Pid ! other,
    timer:sleep(10),
    ok = erlang:send(Alias, wanted, [priority]),
    expect(other).

they_survive_collection_test() ->
    Alias = alias([priority]),
    [self() ! {old, N} || N <- lists:seq(1, 50)],
    [begin erlang:send(Alias, lists:seq(1, N), [priority]), garbage_collect(self(), [{type, minor}]) end || N <- lists:seq(1, 50)],
    {message_queue_len, 100} = process_info(self(), message_queue_len),
    [expect(lists:seq(1, N)) || N <- lists:seq(1, 50)],
    [expect({old, N}) || N <- lists:seq(1, 50)].

monitors_and_links_test() ->
    process_flag(trap_exit, true),
    {priority_messages, false} = process_info(self(), priority_messages),
    Wait = fun() -> receive stop -> exit(done) end end,
    [Watched, Linked, Relinked] = [spawn(Wait) || _ <- "abc"],
    Child = spawn_opt(Wait, [{link, [priority]}]),
    {priority_messages, true} = process_info(self(), priority_messages),
    Monitor = monitor(process, Watched, [priority]),
    [true = link(Pid, [priority]) || Pid <- [Linked, Relinked]],
    true = link(Relinked),
    self() ! ordinary,
    [stop(Pid) || Pid <- [Relinked, Watched, Linked, Child]],
    [expect(Message) || Message <- [{'DOWN', Monitor, process, Watched, done}, {'EXIT', Linked, done},
                                    {'EXIT', Child, done}, ordinary, {'EXIT', Relinked, done}]],
    {priority_messages, false} = process_info(self(), priority_messages),
    ?fails(badarg, link(self(), ?opaque([urgent]))).

stop(Pid) ->
    Monitor = monitor(process, Pid),
    Pid ! stop,
    receive {'DOWN', Monitor, _, _, _} -> timer:sleep(5) end.

an_exit_signal_may_go_to_an_alias_test() ->
    process_flag(trap_exit, true),
    Alias = alias([priority]),
    self() ! ordinary,
    true = exit(Alias, later),
    true = exit(Alias, sooner, [priority]),
    timer:sleep(5),
    unalias(Alias),
    true = exit(Alias, never),
    [expect(Message) || Message <- [{'EXIT', self(), sooner}, ordinary, {'EXIT', self(), later}]],
    expect_nothing().

%% The shell's `receive` runs Erlang code between looking at a message and taking it.
an_evaluated_receive_takes_the_message_that_it_matched_test() ->
    {ok, Tokens, _} = erl_scan:string("receive {N, L} when length(L) > 0 -> N end."),
    {ok, [Receive]} = erl_parse:parse_exprs(Tokens),
    {Self, Numbers} = {self(), lists:seq(1, 400)},
    Take = fun() -> element(2, erl_eval:expr(Receive, #{})) end,
    Pid = spawn_link(fun() -> Self ! alias([priority]), Self ! [Take() || _ <- Numbers ++ Numbers] end),
    Alias = next(),
    [Pid ! {N, [x]} || N <- Numbers],
    [begin erlang:yield(), erlang:send(Alias, {-N, [x]}, [priority]) end || N <- Numbers],
    true = lists:sort(next()) =:= lists:sort(Numbers ++ [-N || N <- Numbers]).

priority_messages_pass_a_long_queue_through_collections_test() ->
    Alias = alias([priority]),
    [self() ! {old, N} || N <- lists:seq(1, 20_000)],
    [begin
         [erlang:send(Alias, {Tag, lists:seq(1, N rem 50)}, [priority]) || Tag <- [a, b]],
         Expected = lists:seq(1, N rem 50),
         [receive {Tag, List} -> Expected = List end || Tag <- [a, b]]
     end || N <- lists:seq(1, 2_000)],
    [expect({old, N}) || N <- lists:seq(1, 20_000)].
