%% The NIFs of prim_socket by which a socket is opened, connected and closed.
-module(sunbeam_socket).
-export([open/2, open/4, bind/2, connect/1, connect/3, listen/2, accept/2, shutdown/2, close/1, finalize_close/1]).
-export([cancel/3, sockname/1, peername/1]).

-import(sunbeam_socket_port, [call/3, select/3]).
-import(sunbeam_socket_table, [with/2]).

-include("sunbeam_socket.hrl").

%% prim_inet's requests to open, with the number that marks all its requests.
-define(OPEN, 16#03f1a301).
-define(OPEN_DESCRIPTOR, 16#03f1a30d).
-define(COUNTERS, 18).

-type outcome() :: ok | {error, term()} | {invalid, atom()}.

%% The descriptor is that of a socket which is open.
-spec open(integer(), map()) -> {ok, reference()} | {error, term()}.
open(Descriptor, _) when Descriptor bsr 31 =/= 0 ->
    {error, ebadf};
open(Descriptor, Options) ->
    Origin = case Options of #{dup := false} -> fromfd; _ -> {fromfd, Descriptor} end,
    Share = fun(Type) -> start(Type, ?OPEN_DESCRIPTOR, <<0, 0, Descriptor:32>>, Options#{ctype => Origin}) end,
    maybe {error, einval} ?= Share(stream), Share(dgram) end.

-spec open(term(), term(), integer(), map()) -> {ok, reference()} | {error, term()} | {invalid, atom()}.
open(Domain, _, _, _) when Domain =:= local; Domain =:= unspec; is_integer(Domain) -> {error, eafnosupport};
open(Domain, _, _, _) when Domain =/= inet, Domain =/= inet6 -> {invalid, domain};
open(_, _, _, #{netns := _}) -> {error, enotsup};
open(Domain, stream, Protocol, Options) when Protocol =:= 0; Protocol =:= ?TCP -> open(Domain, stream, Options);
open(Domain, dgram, Protocol, Options) when Protocol =:= 0; Protocol =:= ?UDP -> open(Domain, dgram, Options);
open(_, Type, _, _) when Type =:= stream; Type =:= dgram -> {error, eprotonosupport};
open(_, Type, _, _) when Type =:= raw; Type =:= rdm; Type =:= seqpacket; is_integer(Type) -> {error, esocktnosupport};
open(_, _, _, _) -> {invalid, type}.

open(Domain, Type, Options) ->
    start(Type, ?OPEN, [if Domain =:= inet -> 1; true -> 2 end], Options).

start(Type, Request, Operands, Options) ->
    try open_port({spawn_driver, "socket_inet " ++ if Type =:= stream -> "tcp"; true -> "udp" end}, [binary]) of
        Port ->
            case port_control(Port, Request, Operands) of
                [1 | _] ->
                    {ok, {Domain, _}} = prim_inet:gettype(Port),
                    Notes = maps:merge(sunbeam_socket_info:defaults(), maps:with([ctype, debug, use_registry], Options)),
                    adopt(Port, Domain, Type, if Request =:= ?OPEN -> Notes; true -> maps:merge(Notes, states(Port)) end);
                [0 | Reason] ->
                    unlink(Port),
                    port_close(Port),
                    {error, list_to_atom(Reason)}
            end
    catch
        error:system_limit -> {error, emfile}
    end.

states(Port) ->
    maps:from_keys([bound || {ok, {_, Number}} <- [prim_inet:sockname(Port)], Number > 0]
                   ++ [connected || {ok, _} <- [prim_inet:peername(Port)]], true).

%% A link would give an owner that traps exits a message when the socket closes.
adopt(Port, Domain, Type, Notes) ->
    Ref = make_ref(),
    Counters = counters:new(?COUNTERS, []),
    sunbeam_socket_table:add(#socket{ref = Ref, port = Port, domain = Domain, type = Type, owner = self(),
                                     counters = Counters, notes = Notes}),
    unlink(Port),
    {ok, Ref}.

note(#socket{notes = Notes} = Socket, State) ->
    sunbeam_socket_table:update(Socket#socket{notes = Notes#{State => true}}).

-spec bind(reference(), map()) -> outcome().
bind(Ref, Sockaddr) ->
    with(Ref, fun(#socket{port = Port} = Socket) ->
        maybe
            {ok, {Address, Number}} ?= sunbeam_socket_port:endpoint(Sockaddr),
            {ok, _} ?= prim_inet:bind(Port, Address, Number),
            note(Socket, bound)
        end
    end).

-spec connect(reference(), reference(), map()) -> outcome() | select.
connect(Ref, Handle, Sockaddr) ->
    with(Ref, fun(Socket) -> connect_to(Socket, Handle, Sockaddr) end).

connect_to(#socket{type = dgram, domain = Domain} = Socket, Handle, #{family := unspec}) ->
    connect_to(Socket, Handle, #{family => Domain, addr => any, port => 0});
connect_to(Socket, Handle, Sockaddr) ->
    maybe
        {ok, Peer} ?= sunbeam_socket_port:endpoint(Sockaddr),
        false ?= finish_connecting(Socket),
        ok ?= call(Socket, connect, sunbeam_socket_port:operand(Peer)),
        if
            Socket#socket.type =:= stream -> select(Socket, write, Handle);
            true -> note(Socket, connected)
        end
    end.

-spec connect(reference()) -> outcome().
connect(Ref) ->
    with(Ref, fun(Socket) -> maybe false ?= finish_connecting(Socket), {error, enotconn} end end).

%% False if no try is under way.
finish_connecting(Socket) ->
    case call(Socket, finish_connecting, <<>>) of
        true -> note(Socket, connected);
        {error, eagain} -> {error, already};
        Other -> Other
    end.

-spec listen(reference(), integer()) -> outcome().
listen(Ref, Backlog) ->
    with(Ref, fun(#socket{type = dgram}) ->
                      {error, enotsup};
                 (#socket{port = Port} = Socket) ->
                      maybe ok ?= prim_inet:listen(Port, max(0, min(Backlog, 16#ffff))), note(Socket, listening) end
              end).

-spec accept(reference(), reference() | zero) -> {ok, reference()} | select | {error, term()}.
accept(Ref, Handle) ->
    with(Ref, fun(#socket{domain = Domain, notes = Notes} = Socket) ->
        case call(Socket, accept, <<>>) of
            {error, eagain} ->
                select(Socket, acc, Handle);
            {error, _} = Error ->
                sunbeam_socket_table:count(Socket, acc, fails),
                Error;
            Port ->
                sunbeam_socket_table:count(Socket, acc, {done, 0}),
                adopt(Port, Domain, stream, maps:without([bound, ctype, listening, meta, select_read], Notes#{connected => true}))
        end
    end).

-spec shutdown(reference(), term()) -> outcome().
shutdown(Ref, How) when How =:= read; How =:= write; How =:= read_write ->
    [Reading, Writing] = [if How =:= Other -> 0; true -> 1 end || Other <- [write, read]],
    with(Ref, fun(Socket) -> call(Socket, shut_down, <<Reading, Writing>>) end);
shutdown(_, How) ->
    error({invalid, {how, How}}).

-spec close(reference()) -> outcome().
close(Ref) ->
    with(Ref, fun sunbeam_socket_table:close/1).

%% Closing never waits, so nothing is left to do.
-spec finalize_close(reference()) -> ok.
finalize_close(_) ->
    ok.

-spec cancel(reference(), atom(), reference()) -> ok | not_found | {error, closed}.
cancel(Ref, _Operation, Handle) ->
    with(Ref, fun(Socket) ->
        case call(Socket, cancel, Handle) of
            true -> ok;
            false -> receive {'$socket', {'$socket', Ref}, select, Handle} -> ok after 0 -> not_found end
        end
    end).

-spec sockname(reference()) -> {ok, socket:sockaddr()} | {error, term()}.
sockname(Ref) ->
    name(Ref, fun prim_inet:sockname/1).

-spec peername(reference()) -> {ok, socket:sockaddr()} | {error, term()}.
peername(Ref) ->
    name(Ref, fun prim_inet:peername/1).

name(Ref, Ask) ->
    with(Ref, fun(#socket{port = Port}) ->
        maybe {ok, Endpoint} ?= Ask(Port), {ok, sunbeam_socket_port:sockaddr(Endpoint)} end
    end).
