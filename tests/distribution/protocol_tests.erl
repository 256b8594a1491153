%% Plays net_kernel, the carrier and the other node at once, to send what no stock node would and to
%% choose the order in which signals cross.
-module(protocol_tests).
-compile([export_all, nowarn_export_all]).
-include("../erlang/messages.hrl").

-define(PEER, peer@elsewhere).
-define(PUBLISHED, 1).
-define(ATOM_CACHE, 16#2000).
-define(SEND_SENDER, 16#80000).
-define(EXIT_PAYLOAD, 16#400000).
-define(FRAGMENTS, 16#800000).

-define(LINK, 1).
-define(SEND, 2).
-define(EXIT, 3).
-define(MONITOR, 19).
-define(DEMONITOR, 20).
-define(MONITOR_EXIT, 21).
-define(SPAWN_REQUEST, 29).
-define(SPAWN_REPLY, 31).
-define(UNLINK_ID, 35).
-define(UNLINK_ID_ACK, 36).

what_waited_for_the_connection_is_sent_in_its_format_test() ->
    be_alive(),
    remote_pid(1) ! early,
    receive {auto_connect, ?PEER, _} -> ok end,
    Carrier = connect(?FRAGMENTS),
    <<$p, Terms/binary>> = next_packet(Carrier),
    {{?SEND, _, To}, Used} = binary_to_term(Terms, [used]),
    {To, early} = {remote_pid(1), binary_to_term(binary_part(Terms, Used, byte_size(Terms) - Used))}.

an_exit_that_crosses_an_unlink_is_ignored_test() ->
    {Carrier, Self, Other} = {alive_and_connected(), self(), remote_pid(1)},
    link(Other),
    unlink(Other),
    [{?LINK, Self, Other}] = next_signal(Carrier),
    [{?UNLINK_ID, Id, Self, Other}] = next_signal(Carrier),
    feed(Carrier, [packet([{?LINK, Other, Self}]), packet([{?EXIT, Other, Self, boom}])]),
    feed(Carrier, [packet([{?UNLINK_ID_ACK, Id, Other, Self}])]),
    {links, []} = process_info(Self, links).

an_abandoned_request_leaves_no_ties_test() ->
    {Carrier, Self, Child} = {alive_and_connected(), self(), remote_pid(1)},
    Request = spawn_request(?PEER, m, f, [1], [link, monitor]),
    [{?SPAWN_REQUEST, Request, Self, _, {m, f, 1}, _}, [1]] = next_signal(Carrier),
    true = spawn_request_abandon(Request),
    feed(Carrier, [packet([{?SPAWN_REPLY, Request, Self, 3, Child}])]),
    %% ERTS leaves the monitor to end with the child.
    [[{?DEMONITOR, Self, Child, Request}] = next_signal(Carrier) || is_sunbeam()],
    [{?EXIT, Self, Child, abandoned}] = next_signal(Carrier),
    [{links, []}, {monitors, []}] = process_info(Self, [links, monitors]),
    expect_nothing().

a_lost_connection_ends_every_tie_test() ->
    {Carrier, Other} = {alive_and_connected(), remote_pid(1)},
    process_flag(trap_exit, true),
    link(Other),
    [ByPid, ByName] = [monitor(process, Item) || Item <- [Other, {name, ?PEER}]],
    Request = spawn_request(?PEER, m, f, []),
    monitor_node(?PEER, true),
    exit(Carrier, kill),
    Expected = lists:sort([{'EXIT', Other, noconnection},
                           {'DOWN', ByPid, process, Other, noconnection},
                           {'DOWN', ByName, process, {name, ?PEER}, noconnection},
                           {spawn_reply, Request, error, noconnection},
                           {nodedown, ?PEER}]),
    Expected = lists:sort([next() || _ <- Expected]),
    [] = nodes(connected).

fragments_of_two_messages_may_alternate_test() ->
    Carrier = alive_and_connected(),
    [[A1, A2, A3], [B1, B2, B3]] = [fragments(Sequence, {Sequence, binary:copy(<<"x">>, 99)}) || Sequence <- [1, 2]],
    feed(Carrier, [A1, B1, B2, <<>>, A2, B3, A3]),
    [{2, _}, {1, <<"xxx", _:96/binary>>}] = [next(), next()].

a_large_message_leaves_in_fragments_test() ->
    {Carrier, Large} = {alive_and_connected(), lists:seq(1, 50_000)},
    remote_pid(1) ! Large,
    <<131, 69, Sequence:64, Count:64, 0, First/binary>> = next_packet(Carrier),
    true = Count > 1,
    Rest = [begin <<131, 70, Sequence:64, Left:64, Data/binary>> = next_packet(Carrier), Data end
            || Left <- lists:seq(Count - 1, 1, -1)],
    [{?SEND, _, _}, Large] = terms(iolist_to_binary([First | Rest])).

a_full_queue_holds_its_sender_back_test() ->
    {Carrier, Self, Block} = {alive_and_connected(), self(), binary:copy(<<0>>, 50_000)},
    Count = 2 * erlang:system_info(dist_buf_busy_limit) div byte_size(Block),
    erlang:system_monitor(Self, [busy_dist_port]),
    Sender = spawn(fun() -> [remote_pid(1) ! Block || _ <- lists:seq(1, Count)], Self ! done end),
    expect({monitor, Sender, busy_dist_port, Carrier}),
    erlang:system_monitor(undefined),
    nosuspend = erlang:send(remote_pid(1), more, [nosuspend]),
    [[{?SEND, _, _}, Block] = next_signal(Carrier) || _ <- lists:seq(1, Count)],
    expect(done).

identifiers_of_a_connected_node_can_be_read_test() ->
    alive_and_connected(),
    {Pid, Reference} = {remote_pid(77), remote_reference()},
    {Pid, Reference} = {list_to_pid(pid_to_list(Pid)), list_to_ref(ref_to_list(Reference))}.

%% ERTS forgives some of these, so they are for Sunbeam alone.
malformed_packets_drop_their_connection_test() ->
    be_alive(),
    {Self, Other, [First, Second, Third]} = {self(), remote_pid(1), fragments(1, hello)},
    Send = packet([{?SEND, '', Self}, hello]),
    Cases = [[<<0>>], [<<131, 68>>], [<<131, 68, 1, 0, 0>>], [<<131, 69, 0>>], [<<131, 69, 1:64, 0:64, 0>>],
             [Second], [First, First], [First, Third],
             [binary_part(Send, 0, byte_size(Send) - 1)], [<<Send/binary, 0>>],
             [<<(packet([{?SEND, '', Self}]))/binary, 108, 16#ffffffff:32>>]]
        ++ [[packet(Terms)] || Terms <- [[atom], [{}], [{99}], [{?SEND, '', Self}], [{?SEND, '', Other}, hello],
                                         [{?LINK, Self, Self}], [{?MONITOR, Other, Self, no_reference}],
                                         [{?SPAWN_REQUEST, remote_reference(), Other, Other, {m, f, 1}, []}, [a | b]]]],
    [quietly(fun() -> {Packets, dropped} = {Packets, fate(Packets)} end) || is_sunbeam(), Packets <- Cases],
    kept = fate([Send]),
    expect(hello).

mutated_packets_do_no_harm_test() ->
    be_alive(),
    rand:seed(exsss, 5),
    {Other, Reference} = {remote_pid(1), remote_reference()},
    Target = spawn(fun() -> process_flag(trap_exit, true), timer:sleep(infinity) end),
    Seeds = [packet([{?SEND, '', Target}, {#{1.5 => <<1:9>>}, "text", 1 bsl 70, Reference, fun lists:sum/1}]),
             packet([{?MONITOR, Other, name, Reference}]),
             packet([{?MONITOR_EXIT, Other, Target, make_ref(), reason}]),
             packet([{?UNLINK_ID, 7, Other, Target}]),
             packet([{?SPAWN_REQUEST, Reference, Other, Other, {erlang, abs, 1}, [link, {priority, low}]}, [1]])
             | fragments(1, hello)],
    Mutate = fun(Packet) ->
                     {Before, <<_, After/binary>>} = split_binary(Packet, rand:uniform(byte_size(Packet)) - 1),
                     <<Before/binary, (rand:uniform(256)), After/binary>>
             end,
    Fates = quietly(fun() -> [fate([Mutate(Seed)]) || is_sunbeam(), Seed <- Seeds, _ <- lists:seq(1, 100)] end),
    true = lists:usort(Fates) =:= [dropped, kept] orelse not is_sunbeam(),
    exit(Target, kill).

is_sunbeam() ->
    os:type() =:= {unix, sunbeam}.

quietly(Fun) ->
    Logger = erlang:system_flag(system_logger, undefined),
    try Fun() after erlang:system_flag(system_logger, Logger) end.

fate(Packets) ->
    Carrier = connect(0),
    monitor_node(?PEER, true),
    feed(Carrier, Packets),
    Fate = case call(Carrier, fun(_) -> erlang:yield() end) of
               true -> kept;
               gone -> dropped
           end,
    exit(Carrier, kill),
    receive {nodedown, ?PEER} -> Fate end.

%% The node has a name until the test ends.
be_alive() ->
    [timer:sleep(100) || is_alive()],
    register(net_kernel, self()),
    erlang:setnode(sunbeam@here, 7).

alive_and_connected() ->
    be_alive(),
    connect(0).

connect(Without) ->
    {erts_dflags, Offered, _, _, _, _} = erts_internal:get_dflags(),
    Flags = Offered band bnot (Without bor ?PUBLISHED bor ?ATOM_CACHE bor ?SEND_SENDER bor ?EXIT_PAYLOAD),
    _ = erts_internal:new_connection(?PEER),
    Carrier = spawn(fun() -> carry(erlang:setnode(?PEER, self(), {Flags, 9})) end),
    receive {dist_ctrlr, Carrier, ?PEER, _} -> Carrier end.

carry(Handle) ->
    receive {call, From, Fun} -> From ! {self(), Fun(Handle)} end,
    carry(Handle).

call(Carrier, Fun) ->
    Monitor = monitor(process, Carrier),
    Carrier ! {call, self(), Fun},
    receive
        {Carrier, Result} -> demonitor(Monitor, [flush]), Result;
        {'DOWN', Monitor, process, _, _} -> gone
    end.

feed(Carrier, Packets) ->
    call(Carrier, fun(Handle) -> [erlang:dist_ctrl_put_data(Handle, Packet) || Packet <- Packets] end).

next_packet(Carrier) ->
    call(Carrier, fun await_packet/1).

await_packet(Handle) ->
    case erlang:dist_ctrl_get_data(Handle) of
        none ->
            erlang:dist_ctrl_get_data_notification(Handle),
            receive dist_data -> await_packet(Handle) end;
        Data ->
            iolist_to_binary(Data)
    end.

next_signal(Carrier) ->
    <<131, 68, 0, Terms/binary>> = next_packet(Carrier),
    terms(Terms).

terms(<<>>) ->
    [];
terms(Bytes) ->
    {Term, Used} = binary_to_term(<<131, Bytes/binary>>, [used]),
    [Term | terms(binary_part(Bytes, Used - 1, byte_size(Bytes) - Used + 1))].

packet(Terms) ->
    iolist_to_binary([131, 68, 0 | [bare(Term) || Term <- Terms]]).

bare(Term) ->
    <<131, Bytes/binary>> = term_to_binary(Term),
    Bytes.

fragments(Sequence, Message) ->
    <<First:2/binary, Second:2/binary, Third/binary>> = bare(Message),
    [<<131, 69, Sequence:64, 3:64, 0, (bare({?SEND, '', self()}))/binary, First/binary>>,
     <<131, 70, Sequence:64, 2:64, Second/binary>>,
     <<131, 70, Sequence:64, 1:64, Third/binary>>].

remote_pid(Number) ->
    binary_to_term(<<131, 88, (bare(?PEER))/binary, Number:32, 0:32, 9:32>>).

remote_reference() ->
    binary_to_term(<<131, 90, 3:16, (bare(?PEER))/binary, 9:32, 1:32, 2:32, 3:32>>).
