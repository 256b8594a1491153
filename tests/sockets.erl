%% The limits of sockets, and the resolver, over the guest's loopback. Each check prints a line.
-module(sockets).
-export([main/1]).

-define(LOCAL, {127, 0, 0, 1}).
-define(OPTIONS, [binary, {active, false}, {ip, ?LOCAL}]).

main([Check]) ->
    io:format("~w~n", [check(Check)]).

%% Both ends of each are here, so these are 2,000 sockets.
check("crowd") ->
    {ok, Listener} = gen_tcp:listen(0, ?OPTIONS),
    Pair = pair(Listener),
    crowd(Listener, 50, Pair),
    Alone = echo_cost(Pair),
    Memory = memory(),
    Crowded = crowd(Listener, 1000, Pair),
    [Alone, Crowded | lists:zipwith(fun erlang:'-'/2, memory(), Memory)];
check("limits") ->
    {ok, Listener} = gen_tcp:listen(0, ?OPTIONS),
    Pair = pair(Listener),
    {Client, Server} = pair(Listener),
    ok = inet:setopts(Server, [{packet, 4}]),
    ok = gen_tcp:send(Client, <<(1 bsl 30):32>>),
    Oversized = gen_tcp:recv(Server, 0),
    {Full, Spare} = hoard([]),
    ok = echo(Pair),
    lists:foreach(fun port_close/1, Spare),
    [Oversized, Full, echo(pair(Listener))];
check("ports") ->
    {ok, Listener} = gen_tcp:listen(0, ?OPTIONS),
    {ok, Port} = inet:port(Listener),
    {ok, Client} = gen_tcp:connect(?LOCAL, Port, ?OPTIONS),
    {'EXIT', {system_limit, _}} = catch [open_port({spawn_driver, "ram_file_drv"}, []) || _ <- lists:seq(1, 2000)],
    [gen_tcp:accept(Listener, 0), gen_tcp:accept(Listener, 0), gen_tcp:recv(Client, 0)];
check("names") ->
    {ok, Socket} = gen_udp:open(53, ?OPTIONS),
    spawn_link(fun() -> serve_names(Socket) end),
    {ok, Own} = inet:gethostname(),
    [inet_res:lookup("board.test", in, a) | [inet:getaddr(Name, inet) || Name <- ["board.test", "other.test", Own]]].

pair(Listener) ->
    {ok, Port} = inet:port(Listener),
    {ok, Client} = gen_tcp:connect(?LOCAL, Port, ?OPTIONS),
    {ok, Server} = gen_tcp:accept(Listener),
    {Client, Server}.

echo({Client, Server}) ->
    ok = gen_tcp:send(Client, <<0:512>>),
    {ok, Data} = gen_tcp:recv(Server, 64),
    ok = gen_tcp:send(Server, Data),
    {ok, <<0:512>>} = gen_tcp:recv(Client, 64),
    ok.

crowd(Listener, Count, Pair) ->
    Pairs = [pair(Listener) || _ <- lists:seq(1, Count)],
    lists:foreach(fun echo/1, Pairs),
    Cost = echo_cost(Pair),
    [ok = gen_tcp:close(Socket) || {Client, Server} <- Pairs, Socket <- [Client, Server]],
    Cost.

%% The least of several tries leaves out compiling and collecting.
echo_cost(Pair) ->
    lists:min([begin
                   Start = sunbeam_vm:instructions(),
                   ok = echo(Pair),
                   erlang:yield(),
                   sunbeam_vm:instructions() - Start
               end
               || _ <- lists:seq(1, 200)]).

%% All but compiled code, which grows with any work, and the processes' part of that by itself.
memory() ->
    timer:sleep(100),
    %% The first collection sizes a heap by what was there before it.
    [erlang:garbage_collect(Pid) || Pid <- processes(), _ <- [first, second]],
    [{total, Total}, {code, Code}, {processes, Processes}] = erlang:memory([total, code, processes]),
    [Total - Code, Processes].

hoard(Sockets) ->
    case prim_inet:open(udp, inet, dgram) of
        {ok, Socket} -> hoard([Socket | Sockets]);
        Error -> {Error, Sockets}
    end.

%% Answers in the query's own bytes: with one address for board.test, and otherwise that there is no such name.
serve_names(Socket) ->
    {ok, {Address, Port, <<Id:16, _:80, Question/binary>>}} = gen_udp:recv(Socket, 0),
    Reply = case Question of
                <<5, "board", 4, "test", 0, _/binary>> ->
                    [<<Id:16, 16#8180:16, 1:16, 1:16, 0:32>>, Question, <<16#c00c:16, 1:16, 1:16, 60:32, 4:16, 10, 9, 8, 7>>];
                _ ->
                    [<<Id:16, 16#8183:16, 1:16, 0:48>>, Question]
            end,
    ok = gen_udp:send(Socket, Address, Port, Reply),
    serve_names(Socket).
