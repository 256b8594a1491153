%% Options whose effect a program can see, and IPv6. All stays on the loopback.
-module(socket_option_tests).
-compile([export_all, nowarn_export_all]).

-define(LOCAL, {127, 0, 0, 1}).
-define(LOCAL6, {0, 0, 0, 0, 0, 0, 0, 1}).

listen(Port, Options) ->
    {ok, Listener} = gen_tcp:listen(Port, Options ++ [binary, {active, false}, {backlog, 100}]),
    {Listener, element(2, inet:port(Listener))}.

pair(Address, Options) ->
    {Listener, Port} = listen(0, Options ++ [{ip, Address}]),
    {ok, Client} = gen_tcp:connect(Address, Port, Options ++ [binary, {active, false}]),
    {ok, Server} = gen_tcp:accept(Listener),
    ok = gen_tcp:close(Listener),
    {Client, Server}.

udp(Options) ->
    {ok, Socket} = gen_udp:open(0, Options ++ [binary, {active, false}]),
    {Socket, element(2, inet:port(Socket))}.

both_families_and_both_backends_carry_streams_and_datagrams_test() ->
    Bytes = binary:copy(<<"0123456789">>, 60_000),
    [begin
         {Client, Server} = pair(Address, [{inet_backend, Backend}]),
         {ok, {Address, _}} = inet:peername(Server),
         spawn_link(fun() -> ok = gen_tcp:send(Client, Bytes), ok = gen_tcp:shutdown(Client, write) end),
         {ok, Bytes} = gen_tcp:recv(Server, byte_size(Bytes)),
         {error, closed} = gen_tcp:recv(Server, 0),
         {Socket, Port} = udp([{inet_backend, Backend}, {ip, Address}]),
         ok = gen_udp:send(Socket, Address, Port, "echo"),
         {ok, {Address, Port, <<"echo">>}} = gen_udp:recv(Socket, 0)
     end || Address <- [?LOCAL, ?LOCAL6], Backend <- [inet, socket]].

a_mapped_address_reaches_ipv4_test() ->
    {Listener, Port} = listen(0, [{ip, ?LOCAL}]),
    {ok, _} = gen_tcp:connect(inet:ipv4_mapped_ipv6_address(?LOCAL), Port, [inet6]),
    {ok, Server} = gen_tcp:accept(Listener),
    {ok, {?LOCAL, _}} = inet:peername(Server).

a_reply_outlives_an_unread_request_test() ->
    {Client, Server} = pair(?LOCAL, []),
    ok = gen_tcp:send(Client, "request"),
    ok = gen_tcp:send(Server, binary:copy(<<"x">>, 50_000)),
    ok = gen_tcp:close(Server),
    {ok, <<_:50_000/binary>>} = gen_tcp:recv(Client, 50_000).

listeners_share_a_port_and_its_clients_test() ->
    Options = [{ip, ?LOCAL}, {reuseport, true}],
    {First, Port} = listen(0, Options),
    {Second, Port} = listen(Port, Options),
    {error, eaddrinuse} = gen_tcp:listen(Port, [{ip, ?LOCAL}]),
    [{ok, _} = gen_tcp:connect(?LOCAL, Port, []) || _ <- lists:seq(1, 60)],
    [{ok, _} = gen_tcp:accept(Listener, 5000) || Listener <- [First, Second]].

a_datagram_carries_its_marks_test() ->
    {Socket, Port} = udp([{ip, ?LOCAL}, {recvtos, true}, {recvttl, true}, {tos, 32}, {ttl, 7}]),
    ok = gen_udp:send(Socket, ?LOCAL, Port, "a"),
    ok = gen_udp:send(Socket, ?LOCAL, Port, [{tos, 64}, {ttl, 9}], "b"),
    [[{tos, 32}, {ttl, 7}], [{tos, 64}, {ttl, 9}]] =
        [lists:sort(Marks) || _ <- [a, b], {ok, {_, _, Marks, _}} <- [gen_udp:recv(Socket, 0)]],
    {Socket6, Port6} = udp([{ip, ?LOCAL6}, {recvtclass, true}, {tclass, 40}]),
    ok = gen_udp:send(Socket6, ?LOCAL6, Port6, "c"),
    {ok, {?LOCAL6, Port6, [{tclass, 40}], <<"c">>}} = gen_udp:recv(Socket6, 0).

only_members_hear_a_group_test() ->
    Group = {239, 1, 2, 3},
    {Member, Port} = udp([{ip, Group}, {add_membership, {Group, ?LOCAL}}]),
    {Sender, _} = udp([{ip, ?LOCAL}, {multicast_if, ?LOCAL}]),
    ok = gen_udp:send(Sender, Group, Port, "in"),
    {ok, {?LOCAL, _, <<"in">>}} = gen_udp:recv(Member, 0),
    ok = inet:setopts(Member, [{drop_membership, {Group, ?LOCAL}}]),
    ok = gen_udp:send(Sender, Group, Port, "out"),
    {error, timeout} = gen_udp:recv(Member, 0, 20).

nopush_holds_a_short_segment_back_test() ->
    {Client, Server} = pair(?LOCAL, []),
    ok = inet:setopts(Client, [{nopush, true}]),
    Start = erlang:monotonic_time(millisecond),
    ok = gen_tcp:send(Client, "held"),
    {ok, <<"held">>} = gen_tcp:recv(Server, 0),
    true = erlang:monotonic_time(millisecond) - Start >= 150.

raw_options_reach_the_timers_of_keepalive_test() ->
    {Client, _} = pair(?LOCAL, []),
    ok = inet:setopts(Client, [{raw, 6, 4, <<77:32/native>>}]),
    {ok, [{raw, 6, 4, <<77:32/native>>}]} = inet:getopts(Client, [{raw, 6, 4, 4}]).

module_socket_selects_peeks_and_aborts_test() ->
    {ok, Listener} = socket:open(inet, stream, tcp),
    ok = socket:bind(Listener, #{family => inet, addr => loopback}),
    ok = socket:listen(Listener),
    {select, {select_info, accept, Accepting}} = socket:accept(Listener, nowait),
    {ok, Client} = socket:open(inet, stream),
    ok = socket:connect(Client, element(2, socket:sockname(Listener))),
    receive {'$socket', Listener, select, Accepting} -> ok end,
    {ok, Server} = socket:accept(Listener),
    ok = socket:send(Client, "hello"),
    {ok, <<"he">>} = socket:recv(Server, 2, [peek]),
    {ok, <<"hello">>} = socket:recv(Server, 5),
    {select, {select_info, recv, Receiving}} = socket:recv(Server, 0, nowait),
    Monitor = socket:monitor(Server),
    {_, Closer} = spawn_monitor(fun() -> ok = socket:close(Server) end),
    receive {'DOWN', Closer, _, _, normal} -> ok end,
    receive {'$socket', Server, abort, {Receiving, closed}} -> ok end,
    receive {'DOWN', Monitor, socket, Server, closed} -> ok end,
    {error, closed} = socket:recv(Client),
    {error, closed} = socket:send(Server, "late").

a_socket_ends_with_its_owner_test() ->
    {ok, Socket} = socket:open(inet6, dgram, udp),
    Monitor = socket:monitor(Socket),
    Owner = spawn(fun() -> receive stop -> ok end end),
    ok = socket:setopt(Socket, {otp, controlling_process}, Owner),
    Owner ! stop,
    receive {'DOWN', Monitor, socket, Socket, _} -> ok end.

module_net_knows_the_loopback_test() ->
    {ok, Index} = net:if_name2index("lo"),
    {ok, "lo"} = net:if_index2name(Index),
    {ok, [#{addr := #{addr := ?LOCAL6, port := 80}} | _]} = net:getaddrinfo("::1", "80"),
    {ok, #{host := "127.0.0.1", service := "80"}} =
        net:getnameinfo(#{family => inet, addr => ?LOCAL, port => 80}, [numerichost, numericserv]).
