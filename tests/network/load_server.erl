%% What the tests of the network talk to: httpd on port 80, and on port 7 a server that reads a stream
%% to its end and then sends it back.
-module(load_server).
-export([main/0, do/1]).

-include_lib("inets/include/httpd.hrl").

main() ->
    ok = inets:start(),
    {ok, _} = inets:start(httpd, [{port, 80}, {server_name, "load"}, {modules, [?MODULE]}, {max_clients, 2000},
                                  {keep_alive_timeout, 3600}, {server_root, "/tmp"}, {document_root, "/tmp"}]),
    {ok, Listener} = gen_tcp:listen(7, [binary, {active, false}, {exit_on_close, false}]),
    io:put_chars("ready\n"),
    mirror(Listener).

mirror(Listener) ->
    {ok, Socket} = gen_tcp:accept(Listener),
    [ok = gen_tcp:send(Socket, Part) || Part <- read_all(Socket, [])],
    ok = gen_tcp:close(Socket),
    mirror(Listener).

read_all(Socket, Parts) ->
    case gen_tcp:recv(Socket, 0) of
        {ok, Part} -> read_all(Socket, [Part | Parts]);
        {error, closed} -> lists:reverse(Parts)
    end.

do(#mod{request_uri = Path}) ->
    Body = answer(Path),
    {proceed, [{response, {response, [{code, 200}, {content_length, integer_to_list(length(Body))}], Body}}]}.

answer("/memory") ->
    %% A busy process holds a megabyte or two of garbage, more or less by when it last collected.
    lists:foreach(fun erlang:garbage_collect/1, processes()),
    integer_to_list(erlang:memory(total));
answer("/ports") -> integer_to_list(erlang:system_info(port_count));
answer(Path) -> Path.
