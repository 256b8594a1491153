%% The guest's side of tests/machine/network/lan.rs.
-module(lan).
-export([serve/0, send_and_halt/1, await_router/0]).

%% Tells each client of port 80 its address, and returns each datagram to one of two groups.
serve() ->
    {ok, Listener} = gen_tcp:listen(80, [inet6, {active, false}]),
    spawn_link(fun() -> tell_addresses(Listener) end),
    Options = [binary, {buffer, 9000}],
    {ok, _} = gen_udp:open(5000, [{add_membership, {{239, 1, 2, 3}, any}} | Options]),
    {ok, _} = gen_udp:open(5000, [inet6, {ipv6_v6only, true}, {add_membership, {{16#ff05, 0, 0, 0, 0, 0, 0, 16#123}, 0}} | Options]),
    io:put_chars("ready\n"),
    return_datagrams().

tell_addresses(Listener) ->
    {ok, Socket} = gen_tcp:accept(Listener),
    {{ok, {Address, _}}, {ok, _Request}} = {inet:peername(Socket), gen_tcp:recv(Socket, 0)},
    ok = gen_tcp:send(Socket, ["HTTP/1.0 200 OK\r\n\r\n", inet:ntoa(Address)]),
    ok = gen_tcp:close(Socket),
    tell_addresses(Listener).

return_datagrams() ->
    receive {udp, Socket, Address, Port, Bytes} -> ok = gen_udp:send(Socket, Address, Port, Bytes) end,
    return_datagrams().

%% The connection that works is asked for last, and must be the first to answer.
send_and_halt(Size) ->
    Owner = self(),
    [spawn(fun() -> Owner ! gen_tcp:connect(Dead, 7, []) end) || Dead <- [{192, 168, 7, 9}, {16#fd00, 7, 0, 0, 0, 0, 0, 9}]],
    timer:sleep(100),
    {ok, Socket} = gen_tcp:connect({192, 168, 7, 1}, 7, []),
    Owner ! connected,
    io:write([receive Outcome -> Outcome end || _ <- [1, 2, 3]]),
    ok = gen_tcp:send(Socket, binary:copy(<<7>>, Size)),
    halt().

await_router() ->
    {ok, [_, {"eth0", Items}]} = inet:getifaddrs(),
    case [Address || {addr, Address} <- Items, element(1, Address) =:= 16#fec0] of
        [] -> timer:sleep(10), await_router();
        [Address] -> Address
    end.
