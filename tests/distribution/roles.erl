%% The parts that the guest and the host's nodes play. Each reports on standard output.
-module(roles).
-export([watch/0, visit/1, intrude/1, stop/1, call_out/1]).
-include("../erlang/messages.hrl").

-define(LOOPBACK, {127, 0, 0, 1}).

%% Reports each visible node that leaves.
watch() ->
    ok = net_kernel:monitor_nodes(true, [nodedown_reason]),
    io:format("ready~n"),
    report_departures().

report_departures() ->
    receive {nodedown, Node, [{nodedown_reason, Reason}]} -> io:format("nodedown ~w ~w~n", [Node, Reason]) end,
    report_departures().

visit(Guest) ->
    io:format("~w checks from the host~n", [across:all(Guest)]),
    io:format("~w checks from the guest~n", [erpc:call(Guest, across, all, [node()])]),
    io:format("native code of ~w~n", [run_sent_module(Guest)]).

run_sent_module(Guest) ->
    non_existing = erpc:call(Guest, code, which, [sent]),
    {sent, Beam, File} = code:get_object_code(sent),
    {module, sent} = erpc:call(Guest, code, load_binary, [sent, File, Beam]),
    75025 = erpc:call(Guest, sent, fib, [25]),
    [Function || {{sent, _, _} = Function, _, _} <- erpc:call(Guest, sunbeam_vm, native_code, [])].

%% Bad visitors are turned away, while the connection of this node lives on.
intrude(Guest) ->
    true = net_kernel:connect_node(Guest),
    monitor_node(Guest, true),
    {ok, [[Epmd]]} = init:get_argument(epmd_port),
    {ok, Names} = erl_epmd:names(?LOOPBACK),
    {"guest", Port} = lists:keyfind("guest", 1, Names),
    noport = erl_epmd:port_please(nobody, ?LOOPBACK),
    [<<>> = last_words(list_to_integer(Epmd), Bytes) || Bytes <- [<<0:16>>, <<1:16, $k>>, <<16#ffff:16, 0:800>>]],
    [<<118, 1, _/binary>> = last_words(list_to_integer(Epmd), <<(13 + byte_size(Name)):16, $x, 1:16, $M, 0, 6:16, 6:16,
                                                                (byte_size(Name)):16, Name/binary, 0:16>>)
     || Name <- [<<"guest">>, <<"two\nlines">>]],
    <<>> = last_words(Port, <<5:16, "hello">>),
    refused = handshake(Port, wrong_cookie),
    [begin
         {accepted, Socket} = handshake(Port, erlang:get_cookie()),
         ok = gen_tcp:send(Socket, <<(byte_size(Packet)):32, Packet/binary>>),
         read_to_end(Socket)
     end || Packet <- [<<"nonsense">>, <<131, 68, 0, 104, 200>>]],
    Guest = erpc:call(Guest, erlang, node, []),
    expect_nothing(),
    io:format("intruders dropped~n").

last_words(Port, Bytes) ->
    {ok, Socket} = gen_tcp:connect(?LOOPBACK, Port, [binary, {active, false}]),
    ok = gen_tcp:send(Socket, Bytes),
    read_to_end(Socket).

read_to_end(Socket) ->
    case gen_tcp:recv(Socket, 0, 30_000) of
        {ok, Bytes} -> <<Bytes/binary, (read_to_end(Socket))/binary>>;
        {error, closed} -> <<>>
    end.

%% As a hidden node with a name of its own.
handshake(Port, Cookie) ->
    {ok, Socket} = gen_tcp:connect(?LOOPBACK, Port, [binary, {active, false}, {packet, 2}]),
    Name = <<"intruder", (integer_to_binary(erlang:unique_integer([positive])))/binary, "@localhost">>,
    ok = gen_tcp:send(Socket, <<$N, (element(2, erts_internal:get_dflags())):64, 7:32, (byte_size(Name)):16, Name/binary>>),
    {ok, <<"sok">>} = gen_tcp:recv(Socket, 0),
    {ok, <<$N, _:64, Challenge:32, _/binary>>} = gen_tcp:recv(Socket, 0),
    ok = gen_tcp:send(Socket, <<$r, 0:32, (erlang:md5([atom_to_list(Cookie), integer_to_list(Challenge)]))/binary>>),
    case gen_tcp:recv(Socket, 0) of
        {ok, <<$a, _/binary>>} -> ok = inet:setopts(Socket, [{packet, raw}]), {accepted, Socket};
        {error, closed} -> refused
    end.

stop(Guest) ->
    true = net_kernel:connect_node(Guest),
    monitor_node(Guest, true),
    erpc:cast(Guest, erlang, halt, [7]),
    expect({nodedown, Guest}),
    io:format("nodedown ~w~n", [Guest]).

%% The guest connects, by sending. Ticks then keep the idle connection up for longer than it may be silent.
call_out(Host) ->
    Host = erpc:call(Host, erlang, node, []),
    Connected = nodes(visible, #{connection_id => true}),
    timer:sleep(timer:seconds(net_kernel:get_net_ticktime()) * 3 div 2),
    Connected = nodes(visible, #{connection_id => true}),
    watch().
