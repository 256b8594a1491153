%% The guest's side of network_bench: the servers, and the counting of all that the machine does.
-module(network_guest).
-export([main/0, do/1, start_counting/0, stop_counting/0]).

main() ->
    %% httpd sends head and body apart, and the body would wait for a delayed acknowledgement.
    ok = application:set_env(kernel, inet_default_listen_options, [{nodelay, true}]),
    ok = inets:start(),
    {ok, _} = inets:start(httpd, [{port, 80}, {server_name, "bench"}, {modules, [?MODULE]},
                                  {max_keep_alive_request, 1_000_000}, {server_root, "/tmp"}, {document_root, "/tmp"}]),
    {ok, Listener} = gen_tcp:listen(7, [binary, {nodelay, true}]),
    spawn_link(fun() -> accept(Listener) end),
    register(?MODULE, spawn_link(fun count/0)),
    io:put_chars("ready\n"),
    eof = io:get_line("").

accept(Listener) ->
    {ok, Socket} = gen_tcp:accept(Listener),
    echo(Socket),
    accept(Listener).

echo(Socket) ->
    receive
        {tcp, Socket, Bytes} -> ok = gen_tcp:send(Socket, Bytes), echo(Socket);
        {tcp_closed, Socket} -> ok
    end.

do(_Request) ->
    {proceed, [{response, {response, [{code, 200}, {content_length, "6"}], "hello\n"}}]}.

%% A count ends with the process that started it, so one process does both.
count() ->
    receive {start, Starter} -> ok end,
    Watch = sunbeam_perf:start(self(), [instructions], #{scope => machine, phases => true}),
    Starter ! {?MODULE, ok},
    receive {stop, Stopper} -> ok end,
    #{phases := Phases} = sunbeam_perf:stop(Watch),
    Stopper ! {?MODULE, #{Phase => Count || Phase := #{instructions := Count} <- Phases}},
    count().

start_counting() -> ask(start).
stop_counting() -> ask(stop).

ask(Request) ->
    ?MODULE ! {Request, self()},
    receive {?MODULE, Answer} -> Answer end.
