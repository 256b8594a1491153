%% The NIFs of prim_socket that send and receive.
-module(sunbeam_socket_transfer).
-export([send/4, sendto/5, sendmsg/5, sendv/3, recv/4, recvfrom/4, recvmsg/5]).

-import(sunbeam_socket_port, [call/3, select/3]).
-import(sunbeam_socket_table, [count/3, with/2]).

-include("sunbeam_socket.hrl").

%% prim_inet's numbers for the options that may go with a datagram.
-define(TOS, 9).
-define(TCLASS, 41).
-define(TTL, 46).

-type handle() :: reference() | zero.
-type sent() :: ok | select | {select, pos_integer()} | {error, term()} | {invalid, atom()}.
-type received() :: {ok | select | timeout, term()} | select | timeout | {error, term()}.

-spec send(reference(), binary(), integer(), handle()) -> sent().
send(Ref, Bytes, Flags, Handle) ->
    sendmsg(Ref, #{}, Flags, Handle, [Bytes]).

-spec sendto(reference(), binary(), map(), integer(), handle()) -> sent().
sendto(Ref, Bytes, To, Flags, Handle) ->
    case sendmsg(Ref, #{addr => To}, Flags, Handle, [Bytes]) of
        {invalid, addr} -> {invalid, sockaddr};
        Outcome -> Outcome
    end.

-spec sendv(reference(), term(), handle()) -> sent().
sendv(Ref, Binaries, Handle) ->
    case sendmsg(Ref, #{}, 0, Handle, Binaries) of
        {invalid, iov} -> {error, {invalid, iov}};
        Outcome -> Outcome
    end.

-spec sendmsg(reference(), map(), integer(), handle(), term()) -> sent().
sendmsg(Ref, Message, Flags, Handle, Binaries) ->
    with(Ref, fun(#socket{type = Type} = Socket) ->
        case is_vector(Binaries) of
            false -> {invalid, iov};
            true when Flags band bnot ?NOSIGNAL =/= 0 -> {error, enotsup};
            true when Type =:= stream -> send_stream(Socket, Binaries, Handle);
            true when length(Binaries) > ?IOV_MAX -> {invalid, iov};
            true -> send_datagram(Socket, Message, Binaries)
        end
    end).

is_vector([Binary | Others]) when is_binary(Binary) -> is_vector(Others);
is_vector(Tail) -> Tail =:= [].

send_stream(#socket{port = Port} = Socket, Binaries, Handle) ->
    Size = iolist_size(Binaries),
    case call(Socket, room, <<>>) of
        {error, _} = Error ->
            failed(Socket, write, Error);
        0 when Size > 0 ->
            select(Socket, write, Handle);
        Room ->
            port_command(Port, first_bytes(Binaries, Room)),
            count(Socket, write, {done, min(Room, Size)}),
            if Size =< Room -> ok; true -> {select(Socket, write, Handle), Room} end
    end.

first_bytes([Binary | Others], Count) when byte_size(Binary) < Count -> [Binary | first_bytes(Others, Count - byte_size(Binary))];
first_bytes([Binary | _], Count) -> [binary_part(Binary, 0, Count)];
first_bytes([], _) -> [].

send_datagram(#socket{port = Port} = Socket, Message, Binaries) ->
    Ancillary = [ancillary(Control) || Control <- maps:get(ctrl, Message, [])],
    maybe
        {ok, To} ?= case Message of #{addr := Sockaddr} -> sunbeam_socket_port:endpoint(Sockaddr); _ -> prim_inet:peername(Port) end,
        false ?= lists:member(invalid, Ancillary),
        Operands = [sunbeam_socket_port:operand(To), <<(iolist_size(Ancillary)):32>>, Ancillary, Binaries],
        ok ?= call(Socket, send_to, iolist_to_binary(Operands)),
        count(Socket, write, {done, iolist_size(Binaries)})
    else
        true -> {invalid, ctrl};
        {invalid, sockaddr} -> {invalid, addr};
        {error, enotconn} -> failed(Socket, write, {error, edestaddrreq});
        Error -> failed(Socket, write, Error)
    end.

ancillary(#{data := <<Value:32/native>>} = Control) -> ancillary(maps:remove(data, Control#{value => Value}));
ancillary(#{data := Value} = Control) -> ancillary(maps:remove(data, Control#{value => Value}));
ancillary(#{level := ?IP, type := tos, value := Name} = Control) when is_atom(Name) ->
    ancillary(Control#{value := sunbeam_socket_options:tos_number(Name)});
ancillary(#{level := ?IP, type := tos, value := Value}) when is_integer(Value) -> <<?TOS, Value:32>>;
ancillary(#{level := ?IP, type := ttl, value := Value}) when is_integer(Value) -> <<?TTL, Value:32>>;
ancillary(#{level := ?IPV6, type := tclass, value := Value}) when is_integer(Value) -> <<?TCLASS, Value:32>>;
ancillary(#{level := ?IPV6, type := hoplimit, value := Value}) when is_integer(Value) -> <<?TTL, Value:32>>;
ancillary(_) -> invalid.

failed(Socket, Kind, Error) ->
    count(Socket, Kind, fails),
    Error.

%% A stream's bytes are gathered until there are as many as were asked for.
-spec recv(reference(), non_neg_integer(), integer(), handle()) -> received().
recv(Ref, Length, Flags, Handle) ->
    take(Ref, Length, Flags, Handle, fun
        (#socket{type = stream} = Socket, Bytes, _) when byte_size(Bytes) < Length, Flags band ?PEEK =:= 0 ->
            {select(Socket, read, Handle), Bytes};
        (_, Bytes, _) ->
            {ok, Bytes}
    end).

-spec recvfrom(reference(), non_neg_integer(), integer(), handle()) -> received().
recvfrom(Ref, Length, Flags, Handle) ->
    take(Ref, Length, Flags, Handle, fun(_, Bytes, none) -> {ok, {undefined, Bytes}};
                                        (_, Bytes, {From, _, _, _, _}) -> {ok, {sunbeam_socket_port:sockaddr(From), Bytes}}
                                     end).

-spec recvmsg(reference(), non_neg_integer(), non_neg_integer(), integer(), handle()) -> received().
recvmsg(Ref, Length, _ControlLength, Flags, Handle) ->
    take(Ref, Length, Flags, Handle, fun
        (_, Bytes, none) ->
            {ok, #{iov => [Bytes], ctrl => [], flags => []}};
        (Socket, Bytes, {From, _, _, _, Whole} = Datagram) ->
            {ok, #{addr => sunbeam_socket_port:sockaddr(From), iov => [Bytes], ctrl => controls(Socket, Datagram),
                   flags => [trunc || byte_size(Bytes) < byte_size(Whole)]}}
    end).

take(Ref, Length, Flags, Handle, Shape) ->
    with(Ref, fun(#socket{notes = #{rcvbuf := Buffer}} = Socket) ->
        Limit = case {Length, Buffer} of {0, {Times, Size}} -> Times * Size; {0, Size} -> Size; _ -> Length end,
        case Flags band bnot (?PEEK bor ?NOSIGNAL) =:= 0 andalso call(Socket, 'receive', <<(min(Limit, 1 bsl 31)):32, (Flags band ?PEEK)>>) of
            false -> {error, enotsup};
            {error, eagain} -> select(Socket, read, Handle);
            {error, _} = Error -> failed(Socket, read, Error);
            <<>> -> failed(Socket, read, {error, closed});
            Taken ->
                {Bytes, Datagram} = case Taken of
                                        {_, _, _, _, Whole} -> {binary_part(Whole, 0, min(Limit, byte_size(Whole))), Taken};
                                        _ -> {Taken, none}
                                    end,
                count(Socket, read, {done, byte_size(Bytes)}),
                Shape(Socket, Bytes, Datagram)
        end
    end).

controls(#socket{port = Port, domain = Domain, notes = Notes}, {_, {To, Interface}, Hops, Class, _}) ->
    {ok, Switches} = prim_inet:getopts(Port, [recvttl, recvtos, recvtclass]),
    All = [{inet, pktinfo, ?IP, pktinfo, #{ifindex => Interface, spec_dst => To, addr => To}, <<>>},
           {inet, recvttl, ?IP, ttl, Hops, <<Hops:32/native>>},
           {inet, recvtos, ?IP, tos, sunbeam_socket_options:tos_name(Class), <<Class>>},
           {inet6, recvpktinfo, ?IPV6, pktinfo, #{ifindex => Interface, addr => To}, <<>>},
           {inet6, recvhoplimit, ?IPV6, hoplimit, Hops, <<Hops:32/native>>},
           {inet6, recvtclass, ?IPV6, tclass, Class, <<Class:32/native>>}],
    [#{level => Level, type => Type, value => Value, data => Data}
     || {Family, Switch, Level, Type, Value, Data} <- All,
        Family =:= Domain, maps:get(Switch, Notes, proplists:get_bool(Switch, Switches))].
