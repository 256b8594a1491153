%% Counts the instructions that a guest spends on one exchange through its hme, with stock OTP as the
%% client. `make network-bench` runs it, and docs/network.md has the method.
-module(network_bench).
-export([main/1]).

-define(GUEST, 'guest@127.0.0.1').
-define(LOOPBACK, {127, 0, 0, 1}).
-define(PHASES, [emulator, native, bifs, ets, gc, scheduler, interrupts]).
-define(MOST_WARM_UPS, 20).

main([Sunbeam, Rounds]) ->
    {Echo, Http} = start_guest(Sunbeam),
    io:format("~-16s~ts~n", ["", [io_lib:format("~11w", [Name]) || Name <- [total | ?PHASES]]]),
    [EchoSocket, HttpSocket] = [connect(Port) || Port <- [Echo, Http]],
    Exchanges = [{"TCP echo", fun() -> echo(EchoSocket) end},
                 {"HTTP request", fun() -> request(HttpSocket, "keep-alive") end},
                 {"HTTP connection", fun() -> request_alone(connect(Http)) end},
                 {"erpc call", fun() -> [3, 2, 1] = erpc:call(?GUEST, lists, reverse, [[1, 2, 3]]) end}],
    [print(Name, measure(Exchange, list_to_integer(Rounds))) || {Name, Exchange} <- Exchanges],
    ok.

%% The guest ends with this node, when its input closes.
start_guest(Sunbeam) ->
    Listeners = [element(2, gen_tcp:listen(0, [{ip, ?LOOPBACK}])) || _ <- [echo, http, distribution]],
    [Echo, Http, Distribution] = [element(2, inet:port(Listener)) || Listener <- Listeners],
    lists:foreach(fun gen_tcp:close/1, Listeners),
    Cookie = binary_to_atom(binary:encode_hex(crypto:strong_rand_bytes(16))),
    Words = [run, filename:join(filename:dirname(escript:script_name()), "network_guest.erl"), "--isolated",
             "--counters", instructions, "--name", ?GUEST, "--forward", lists:concat([Echo, ":7"]),
             "--forward", lists:concat([Http, ":80"]), "--", "-erl_epmd_port", Distribution, "-setcookie", Cookie],
    Guest = open_port({spawn_executable, Sunbeam},
                      [{args, [lists:concat([Word]) || Word <- Words]}, {line, 999}, stderr_to_stdout, exit_status]),
    await_ready(Guest, []),
    ok = application:set_env(kernel, erl_epmd_node_listen_port, Distribution),
    {ok, _} = net_kernel:start('host@127.0.0.1', #{dist_listen => false}),
    erlang:set_cookie(Cookie),
    {Echo, Http}.

await_ready(Guest, Lines) ->
    receive
        {Guest, {data, {_, "ready"}}} -> ok;
        {Guest, {data, {_, Line}}} -> await_ready(Guest, [Line | Lines]);
        {Guest, {exit_status, Status}} -> error({guest_exited, Status, lists:reverse(Lines)})
    end.

connect(Port) ->
    {ok, Socket} = gen_tcp:connect(?LOOPBACK, Port, [binary, {active, false}, {nodelay, true}]),
    Socket.

echo(Socket) ->
    ok = gen_tcp:send(Socket, <<7:64/unit:8>>),
    {ok, <<7:64/unit:8>>} = gen_tcp:recv(Socket, 64).

request(Socket, Connection) ->
    ok = gen_tcp:send(Socket, ["GET / HTTP/1.1\r\nHost: bench\r\nConnection: ", Connection, "\r\n\r\n"]),
    <<"HTTP/1.1 200 OK\r\n", _/binary>> = response(Socket, <<>>).

response(_, Bytes) when binary_part(Bytes, byte_size(Bytes), -6) =:= ~"hello\n" ->
    Bytes;
response(Socket, Bytes) ->
    {ok, More} = gen_tcp:recv(Socket, 0),
    response(Socket, <<Bytes/binary, More/binary>>).

request_alone(Socket) ->
    request(Socket, "close"),
    {error, closed} = gen_tcp:recv(Socket, 0),
    gen_tcp:close(Socket).

%% As in `sunbeam bench`. The subtraction also takes out the calls that start and stop the count.
measure(Exchange, Rounds) ->
    ok = erpc:call(?GUEST, sunbeam_vm, freeze_compiler, [false]),
    warm_up(Exchange, Rounds, ?MOST_WARM_UPS),
    ok = erpc:call(?GUEST, sunbeam_vm, freeze_compiler, [true]),
    [Single, Double] = [counted(Exchange, Times * Rounds) || Times <- [1, 2]],
    #{Phase => max(0, round((Count - maps:get(Phase, Single, 0)) / Rounds)) || Phase := Count <- Double}.

warm_up(Exchange, Rounds, RunsLeft) ->
    Compiled = fun() -> maps:get(functions, erpc:call(?GUEST, sunbeam_vm, compiler_statistics, [])) end,
    Before = Compiled(),
    repeat(Exchange, Rounds),
    RunsLeft > 1 andalso Compiled() > Before andalso warm_up(Exchange, Rounds, RunsLeft - 1).

counted(Exchange, Rounds) ->
    ok = erpc:call(?GUEST, network_guest, start_counting, []),
    repeat(Exchange, Rounds),
    erpc:call(?GUEST, network_guest, stop_counting, []).

repeat(Exchange, Rounds) ->
    lists:foreach(fun(_) -> Exchange() end, lists:seq(1, Rounds)).

print(Name, Counts) ->
    Row = [lists:sum(maps:values(Counts)) | [maps:get(Phase, Counts, 0) || Phase <- ?PHASES]],
    io:format("~-16s~ts~n", [Name, [io_lib:format("~11w", [Count]) || Count <- Row]]).
