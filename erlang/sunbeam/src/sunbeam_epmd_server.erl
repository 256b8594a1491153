%% Answers epmd's requests from the entries of sunbeam_epmd. Each connection has a process, so a bad
%% or silent client holds up no other.
-module(sunbeam_epmd_server).
-export([listen/0]).

-define(NAMES, 110).
-define(REGISTERED, 118).
-define(DESCRIPTION, 119).
-define(REGISTER, 120).
-define(DESCRIBE, 122).

-define(ANY_V4, {0, 0, 0, 0}).
-define(ANY_V6, {0, 0, 0, 0, 0, 0, 0, 0}).
-define(LOOPBACK_V6, {0, 0, 0, 0, 0, 0, 0, 1}).
-define(USUAL_PORT, 4369).
-define(LONGEST_REQUEST, 1024).
-define(PATIENCE_MS, 60_000).
-define(RETRY_MS, 100).

%% The server ends with its caller. Like epmd, it listens on the loopback and on what ERL_EPMD_ADDRESS names, or else everywhere.
-spec listen() -> ok | {error, term()}.
listen() ->
    Parsed = [inet:parse_strict_address(Text) || Text <- string:lexemes(os:getenv("ERL_EPMD_ADDRESS", ""), ", ")],
    Named = [Address || {ok, Address} <- Parsed],
    case {lists:member({error, einval}, Parsed), Named} of
        {true, _} -> {error, {bad_address, "ERL_EPMD_ADDRESS"}};
        {false, []} -> listen([?ANY_V4, ?ANY_V6]);
        {false, _} -> listen(lists:usort([widest(Address, Named) || Address <- [{127, 0, 0, 1}, ?LOOPBACK_V6 | Named]]))
    end.

widest(Address, Named) ->
    hd([Any || Any <- [?ANY_V4, ?ANY_V6], tuple_size(Any) =:= tuple_size(Address), lists:member(Any, Named)] ++ [Address]).

listen([]) ->
    ok;
listen([Address | Others]) ->
    Options = [binary, {active, false}, {packet, 2}, {packet_size, ?LONGEST_REQUEST}, {reuseaddr, true}, {backlog, 32}],
    maybe
        {ok, Listener} ?= gen_tcp:listen(port(), [{ip, Address} | Options] ++ [{ipv6_v6only, true} || tuple_size(Address) =:= 8]),
        start_acceptor(self(), Listener),
        listen(Others)
    end.

port() ->
    case init:get_argument(epmd_port) of
        {ok, [[Port | _] | _]} -> list_to_integer(Port);
        _ -> ?USUAL_PORT
    end.

start_acceptor(Owner, Listener) ->
    _ = spawn(fun() -> accept(Owner, Listener) end),
    ok.

accept(Owner, Listener) ->
    case gen_tcp:accept(Listener) of
        {ok, Socket} ->
            start_acceptor(Owner, Listener),
            _ = maybe
                    {ok, Request} ?= gen_tcp:recv(Socket, 0, ?PATIENCE_MS),
                    ok ?= inet:setopts(Socket, [{packet, raw}]),
                    {ok, {Address, _}} ?= inet:peername(Socket),
                    answer(Owner, Socket, Address, Request)
                end,
            gen_tcp:close(Socket);
        {error, Reason} when Reason =:= closed; Reason =:= einval ->
            ok;
        {error, _NoRoom} ->
            receive after ?RETRY_MS -> accept(Owner, Listener) end
    end.

answer(_, Socket, _, <<?DESCRIBE, Name/binary>>) ->
    case [Description || #{name := Known, description := Description} <- sunbeam_epmd:entries(), Known =:= Name] of
        [Description] -> gen_tcp:send(Socket, [?DESCRIPTION, 0, Description]);
        [] -> gen_tcp:send(Socket, [?DESCRIPTION, 1])
    end;
answer(_, Socket, Address, <<?NAMES>>) ->
    Lines = [["name ", Name, " at port ", integer_to_list(Port), $\n]
             || #{name := Name, port := Port} <- sunbeam_epmd:entries()],
    {_, OwnPort} = client(Address),
    gen_tcp:send(Socket, [<<OwnPort:32>> | Lines]);
answer(Owner, Socket, Address, <<?REGISTER, Description/binary>>) ->
    maybe
        <<Port:16, _:6/binary, Size:16, Name:Size/binary, Extra:16, _:Extra/binary>> ?= Description,
        true ?= Size > 0 andalso lists:all(fun(Byte) -> Byte > $\s end, binary_to_list(Name)),
        {local, _} ?= client(Address),
        {ok, Creation} ?= sunbeam_epmd:add(#{name => Name, address => Address, port => Port, description => Description}),
        ok ?= gen_tcp:send(Socket, <<?REGISTERED, 0, Creation:32>>),
        ok ?= inet:setopts(Socket, [{active, once}]),
        _ = monitor(process, Owner),
        receive _EndOfEither -> ok end
    else
        _ -> gen_tcp:send(Socket, <<?REGISTERED, 1, 0:32>>)
    end;
answer(_, _, _, _) ->
    ok.

%% Whether a client may register, as only those of the same host may, and the port by which it knows this
%% server. `sunbeam --sname` counts QEMU's host as the same, and forwards one of its ports.
client(Address) when element(1, Address) =:= 127, tuple_size(Address) =:= 4; Address =:= ?LOOPBACK_V6 ->
    {local, port()};
client(Address) ->
    Text = inet:ntoa(Address),
    case init:get_argument(sunbeam_epmd_host) of
        {ok, [[Text, Forwarded]]} -> {local, list_to_integer(Forwarded)};
        _ -> {remote, port()}
    end.
