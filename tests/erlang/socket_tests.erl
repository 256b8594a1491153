-module(socket_tests).
-compile([export_all, nowarn_export_all]).
-include("messages.hrl").
-include_lib("kernel/include/inet.hrl").

-define(LOCAL, {127, 0, 0, 1}).

listen(Options) ->
    {ok, Listener} = gen_tcp:listen(0, [binary, {ip, ?LOCAL}, {active, false} | Options]),
    {ok, Port} = inet:port(Listener),
    {Listener, Port}.

connect(Port, Options) ->
    {ok, Client} = gen_tcp:connect(?LOCAL, Port, [binary, {active, false} | Options]),
    Client.

pair(ClientOptions, ServerOptions) ->
    {Listener, Port} = listen(ServerOptions),
    Client = connect(Port, ClientOptions),
    {ok, Server} = gen_tcp:accept(Listener),
    ok = gen_tcp:close(Listener),
    {Client, Server}.

stream_test() ->
    {Client, Server} = pair([], []),
    true = inet:sockname(Client) =:= inet:peername(Server),
    {error, timeout} = gen_tcp:recv(Server, 0, 0),
    ok = gen_tcp:send(Client, [<<"one">>, " two"]),
    {ok, <<"one">>} = gen_tcp:recv(Server, 3),
    {error, timeout} = gen_tcp:recv(Server, 5, 5),
    ok = gen_tcp:unrecv(Server, "and"),
    ok = inet:setopts(Server, [list]),
    {ok, "and two"} = gen_tcp:recv(Server, 7),
    {ok, [{send_cnt, 1}, {send_oct, 7}, {send_pend, 0}]} = inet:getstat(Client, [send_cnt, send_oct, send_pend]),
    ok = gen_tcp:close(Client),
    {error, closed} = gen_tcp:recv(Server, 0),
    {error, enotconn} = gen_tcp:recv(Server, 0).

%% Long lists, shared binaries and those that start inside a byte, by each way of sending.
mixed_iolist_test() ->
    {Client, Server} = pair([{packet, 4}], [{packet, 4}]),
    Large = << <<N:32>> || N <- lists:seq(1, 10_000) >>,
    <<_:5, Shifted:20_000/binary, _/bits>> = Large,
    Data = [Large, lists:duplicate(40, [lists:duplicate(1000, 7), <<"short">>]), 1, Shifted, [2 | Shifted], 3 | Large],
    Whole = iolist_to_binary(Data),
    ok = gen_tcp:send(Client, Data),
    {ok, Whole} = gen_tcp:recv(Server, 0),
    Message = {self(), {command, [0, 0 | Data]}},
    Message = Client ! Message,
    {ok, Whole} = gen_tcp:recv(Server, 0),
    ok = erlang:send(Client, Message, []),
    {ok, Whole} = gen_tcp:recv(Server, 0),
    {error, einval} = gen_tcp:send(Client, [Data, atom]),
    ok = gen_tcp:send(Client, "after"),
    {ok, <<"after">>} = gen_tcp:recv(Server, 0).

refusals_test() ->
    {Listener, Port} = listen([]),
    {error, eaddrinuse} = gen_tcp:listen(Port, [{ip, ?LOCAL}]),
    {error, timeout} = gen_tcp:accept(Listener, 1),
    ok = gen_tcp:close(Listener),
    {error, closed} = gen_tcp:accept(Listener),
    {error, econnrefused} = gen_tcp:connect(?LOCAL, Port, []).

half_close_test() ->
    {Client, Server} = pair([], [{exit_on_close, false}]),
    ok = gen_tcp:send(Client, "question"),
    ok = gen_tcp:shutdown(Client, write),
    {ok, <<"question">>} = gen_tcp:recv(Server, 8),
    {error, closed} = gen_tcp:recv(Server, 0),
    ok = gen_tcp:send(Server, "answer"),
    {ok, <<"answer">>} = gen_tcp:recv(Client, 6).

active_modes_test() ->
    {Client, Server} = pair([{packet, 1}], [{packet, 1}]),
    [ok = gen_tcp:send(Client, [N]) || N <- lists:seq(1, 5)],
    ok = inet:setopts(Server, [{active, once}]),
    expect({tcp, Server, <<1>>}),
    ok = inet:setopts(Server, [{active, 2}]),
    [expect(Message) || Message <- [{tcp, Server, <<2>>}, {tcp, Server, <<3>>}, {tcp_passive, Server}]],
    {ok, <<4>>} = gen_tcp:recv(Server, 0),
    ok = inet:setopts(Server, [{active, true}, {deliver, port}, list]),
    expect({Server, {data, [5]}}),
    ok = gen_tcp:close(Client),
    expect({tcp_closed, Server}).

packet_types_test() ->
    {Client, Server} = pair([{nodelay, true}], []),
    Packets = [{2, <<0, 2, "hi">>}, {4, <<0:32>>}, {line, <<"a line\n">>}, {asn1, <<4, 1, 9>>},
               {sunrm, <<128, 0, 0, 1, 7>>}, {tpkt, <<3, 0, 0, 5, 1>>}, {cdr, <<"GIOP", 1, 0, 0, 0, 1:32, 5>>},
               {fcgi, <<1, 1, 0, 0, 0, 1, 2, 0, 7, 0, 0>>}, {http_bin, <<"GET /page HTTP/1.1\r\n">>},
               {httph, <<"\r\n">>}],
    [begin
         ok = inet:setopts(Server, [{packet, Type}]),
         {Head, Tail} = split_binary(Bytes, 1),
         ok = gen_tcp:send(Client, Head),
         {error, timeout} = gen_tcp:recv(Server, 0, 1),
         ok = gen_tcp:send(Client, Tail),
         {ok, Packet, <<>>} = erlang:decode_packet(Type, Bytes, []),
         {ok, Packet} = gen_tcp:recv(Server, 0)
     end
     || {Type, Bytes} <- Packets].

http_test() ->
    {Client, Server} = pair([], [{packet, http_bin}, {active, true}]),
    ok = gen_tcp:send(Client, "GET / HTTP/1.1\r\nHost: here\r\n\r\nPUT * HTTP/1.0\r\n"),
    expect({http, Server, {http_request, 'GET', {abs_path, <<"/">>}, {1, 1}}}),
    expect({http, Server, {http_header, 14, 'Host', <<"Host">>, <<"here">>}}),
    expect({http, Server, http_eoh}),
    expect({http, Server, {http_request, 'PUT', '*', {1, 0}}}).

header_test() ->
    {Client, Server} = pair([{packet, 2}], [{packet, 2}, {header, 2}]),
    ok = gen_tcp:send(Client, "abcd"),
    {ok, [$a, $b | <<"cd">>]} = gen_tcp:recv(Server, 0).

large_packet_test() ->
    {Client, Server} = pair([{packet, 4}], [{packet, 4}]),
    Large = binary:copy(list_to_binary(lists:seq(0, 250)), 2000),
    spawn_link(fun() -> [ok = gen_tcp:send(Client, Data) || Data <- [Large, "small", Large]] end),
    [{ok, Data} = gen_tcp:recv(Server, 0) || Data <- [Large, <<"small">>, Large]].

oversized_header_test() ->
    {Client, Server} = pair([], [{packet, 4}, {packet_size, 100}]),
    {OtherClient, OtherServer} = pair([], []),
    ok = gen_tcp:send(Client, <<101:32>>),
    {error, emsgsize} = gen_tcp:recv(Server, 0),
    ok = gen_tcp:send(OtherClient, "fine"),
    {ok, <<"fine">>} = gen_tcp:recv(OtherServer, 4).

fill(Socket) ->
    case gen_tcp:send(Socket, <<0:80000>>) of
        ok -> 10000 + fill(Socket);
        {error, timeout} -> 10000
    end.

back_pressure_test() ->
    {Client, Server} = pair([{sndbuf, 4096}, {send_timeout, 20}], [{recbuf, 4096}]),
    Sent = fill(Client),
    ok = inet:setopts(Client, [{send_timeout, infinity}]),
    Self = self(),
    [spawn_link(fun() -> Self ! gen_tcp:send(Client, <<0:80000>>) end) || _ <- [held, suspended]],
    expect_nothing(),
    {error, busy} = prim_inet:send(Client, "more", [nosuspend]),
    {ok, _} = gen_tcp:recv(Server, Sent + 20000),
    [expect(ok) || _ <- [held, suspended]].

controlling_process_test() ->
    {Client, Server} = pair([], [{active, true}]),
    Self = self(),
    Heir = spawn(fun() -> Self ! {heir, next()} end),
    ok = gen_tcp:controlling_process(Server, Heir),
    ok = gen_tcp:send(Client, "!"),
    expect({heir, {tcp, Server, <<"!">>}}),
    {error, closed} = gen_tcp:recv(Client, 0).

backlog_test() ->
    {Listener, Port} = listen([{backlog, 8}]),
    [ok = gen_tcp:send(connect(Port, []), [N]) || N <- lists:seq(1, 8)],
    [{ok, <<N>>} = gen_tcp:recv(element(2, gen_tcp:accept(Listener)), 0) || N <- lists:seq(1, 8)].

options_test() ->
    Options = [{nodelay, true}, {keepalive, true}, {linger, {true, 3}}, {packet, line}, {send_timeout, 7}],
    {_, Server} = pair([], Options),
    {ok, Options} = inet:getopts(Server, [Name || {Name, _} <- Options]).

datagram_test() ->
    [{ok, Sender}, {ok, Receiver}] = [gen_udp:open(0, [binary, {ip, ?LOCAL}, {active, false}]) || _ <- [1, 2]],
    [{ok, From}, {ok, To}] = [inet:port(Socket) || Socket <- [Sender, Receiver]],
    [ok = gen_udp:send(Sender, ?LOCAL, To, Data) || Data <- ["one", "", "three"]],
    {ok, {?LOCAL, From, <<"one">>}} = gen_udp:recv(Receiver, 0),
    ok = inet:setopts(Receiver, [{active, 2}]),
    [expect({udp, Receiver, ?LOCAL, From, Data}) || Data <- [<<>>, <<"three">>]],
    expect({udp_passive, Receiver}),
    {error, timeout} = gen_udp:recv(Receiver, 0, 1),
    ok = gen_udp:connect(Sender, ?LOCAL, To),
    ok = gen_udp:close(Receiver),
    ok = gen_udp:send(Sender, "lost"),
    {error, econnrefused} = gen_udp:recv(Sender, 0).

names_test() ->
    {ok, ?LOCAL} = inet:getaddr("localhost", inet),
    {ok, {10, 1, 2, 3}} = inet:getaddr("10.1.2.3", inet),
    {ok, #hostent{h_addr_list = [?LOCAL]}} = inet:gethostbyaddr(?LOCAL),
    {ok, [{"lo", Loopback} | _]} = inet:getifaddrs(),
    true = lists:member(loopback, proplists:get_value(flags, Loopback)),
    {?LOCAL, {255, 0, 0, 0}} = {proplists:get_value(addr, Loopback), proplists:get_value(netmask, Loopback)}.

sendfile_test() ->
    {ok, File} = file:open(code:which(?MODULE), [raw, read, binary]),
    {ok, Bytes} = file:read_file(code:which(?MODULE)),
    {Listener, Port} = listen([]),
    {ok, Socket} = socket:open(inet, stream),
    ok = socket:setopt(Socket, {socket, sndbuf}, 2048),
    ok = socket:connect(Socket, #{family => inet, addr => ?LOCAL, port => Port}),
    {ok, Server} = gen_tcp:accept(Listener),
    {Me, <<_:5/binary, Rest/binary>>} = {self(), Bytes},
    spawn_link(fun() -> Me ! gen_tcp:recv(Server, byte_size(Rest) + 3) end),
    {ok, Sent} = socket:sendfile(Socket, File, 5, 0),
    {ok, 3} = socket:sendfile(Socket, File, 0, 3),
    expect({ok, <<Rest:Sent/binary, "FOR">>}).

datagram_options_test() ->
    [{ok, Sender}, {ok, Receiver}] = [socket:open(inet, dgram) || _ <- "ab"],
    ok = socket:bind(Receiver, #{family => inet, addr => ?LOCAL}),
    {ok, To} = socket:sockname(Receiver),
    [ok = socket:setopt(Receiver, Option, true) || Option <- [{socket, timestamp}, {ip, recvorigdstaddr}]],
    ok = socket:setopt(Sender, {udp, cork}, true),
    [ok = socket:sendto(Sender, Part, To) || Part <- [<<"one">>, <<"two">>]],
    {error, timeout} = socket:recv(Receiver, 0, 10),
    ok = socket:setopt(Sender, {udp, cork}, false),
    {ok, #{iov := [<<"onetwo">>], ctrl := [#{value := #{sec := Seconds}}, #{value := To}]}} = socket:recvmsg(Receiver),
    true = abs(Seconds - os:system_time(second)) < 600.

a_second_port_on_a_connection_test() ->
    {Client, First} = pair([], []),
    {ok, Descriptor} = inet:getfd(First),
    {ok, Second} = gen_tcp:fdopen(Descriptor, [binary, {active, once}]),
    ok = gen_tcp:send(Client, "ping"),
    expect({tcp, Second, <<"ping">>}),
    ok = gen_tcp:send(Second, "pong"),
    {ok, <<"pong">>} = gen_tcp:recv(Client, 4),
    ok = gen_tcp:close(Second),
    ok = gen_tcp:send(First, "last"),
    ok = gen_tcp:close(First),
    {ok, <<"last">>} = gen_tcp:recv(Client, 4),
    {error, closed} = gen_tcp:recv(Client, 0),
    {error, ebadf} = gen_tcp:fdopen(100_000, []).

a_second_socket_for_datagrams_test() ->
    {ok, First} = gen_udp:open(0, [{ip, ?LOCAL}, {active, false}]),
    {{ok, Descriptor}, {ok, Port}} = {inet:getfd(First), inet:port(First)},
    {error, einval} = gen_udp:open(0, [inet6, {fd, Descriptor}]),
    {ok, Second} = socket:open(Descriptor),
    #{domain := inet, type := dgram, ctype := {fromfd, Descriptor}} = socket:info(Second),
    ok = gen_udp:close(First),
    {select, {select_info, _, Handle}} = socket:recv(Second, 0, nowait),
    ok = socket:sendto(Second, <<"echo">>, #{family => inet, addr => ?LOCAL, port => Port}),
    expect({'$socket', Second, select, Handle}),
    {ok, <<"echo">>} = socket:recv(Second),
    ok = socket:close(Second),
    {ok, _} = gen_udp:open(Port, [{ip, ?LOCAL}]).

the_queue_of_errors_test() ->
    {ok, Gone} = gen_udp:open(0, [{ip, ?LOCAL}]),
    {ok, Port} = inet:port(Gone),
    {ok, Socket} = socket:open(inet, dgram),
    ok = socket:bind(Socket, loopback),
    ok = gen_udp:close(Gone),
    ok = socket:setopt(Socket, {ip, recverr}, true),
    To = #{family => inet, addr => ?LOCAL, port => Port},
    ok = socket:sendto(Socket, <<"lost">>, To),
    {error, econnrefused} = socket:recv(Socket),
    {ok, #{addr := To, iov := [<<"lost">>], flags := [errqueue], ctrl := [#{type := recverr, value := Report}]}} =
        socket:recvmsg(Socket, [errqueue], 0),
    #{error := econnrefused, origin := icmp, type := dest_unreach, code := port_unreach, offender := #{addr := ?LOCAL}} = Report,
    {error, timeout} = socket:recvmsg(Socket, [errqueue], 0).
