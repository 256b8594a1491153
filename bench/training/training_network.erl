%% Requests and answers on the loopback interface.
-module(training_network).
-export([run/1]).

-spec run(integer()) -> term().
run(Round) ->
    {ok, Listener} = gen_tcp:listen(0, [binary, {active, false}, {packet, line}, {ip, loopback}]),
    {ok, Port} = inet:port(Listener),
    [[exchange(Listener, Port, Round) || _ <- [1, 2]], gen_tcp:close(Listener)].

exchange(Listener, Port, Round) ->
    {ok, Client} = gen_tcp:connect({127, 0, 0, 1}, Port, [binary, {active, false}]),
    {ok, Server} = gen_tcp:accept(Listener),
    [begin
         ok = gen_tcp:send(Client, [integer_to_list(Round * N), $\n]),
         ok = inet:setopts(Server, [{active, once}]),
         receive {tcp, Server, Line} -> ok = gen_tcp:send(Server, Line) end,
         {ok, _} = gen_tcp:recv(Client, 0, 5000),
         inet:peername(Server)
     end || N <- lists:seq(1, 10)],
    [gen_tcp:close(Socket) || Socket <- [Client, Server]].
