%% The NIFs of prim_socket that send and receive.
-module(sunbeam_socket_transfer).
-export([send/4, sendto/5, sendmsg/5, sendv/3, sendmmsg/4, sendfile/4, sendfile/5, cork/2]).
-export([recv/4, recvfrom/4, recvmsg/5, recvmmsg/6]).

-import(sunbeam_socket_port, [call/3, select/3]).
-import(sunbeam_socket_table, [count/3, with/2]).

-include_lib("kernel/include/file.hrl").
-include("sunbeam_socket.hrl").

%% prim_inet's numbers for the options that may go with a datagram.
-define(TOS, 9).
-define(TCLASS, 41).
-define(TTL, 46).

-type handle() :: reference() | zero.
-type sent() :: ok | select | {select, pos_integer()} | {error, term()} | {invalid, atom()}.
-type received() :: {ok | select | select_read | timeout, term()} | select | timeout | {error, term()}.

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

%% Stops at the first that is not sent whole. A datagram never has to wait.
-spec sendmmsg(reference(), [map()], integer(), handle()) -> sent().
sendmmsg(Ref, Messages, Flags, Handle) ->
    Vectors = [case Message of #{iov := Binaries} when is_list(Binaries) -> Binaries; _ -> error(badarg) end || Message <- Messages],
    lists:foldl(fun({Message, Binaries}, ok) -> sendmsg(Ref, Message, Flags, Handle, Binaries);
                   (_, Outcome) -> Outcome
                end, ok, lists:zip(Messages, Vectors)).

%% A count of 0 is the rest of the file.
-spec sendfile(reference(), reference(), integer(), non_neg_integer(), term()) -> {ok | select, non_neg_integer()} | {error, term()}.
sendfile(Ref, Handle, Offset, Count, File) ->
    with(Ref, fun(#socket{notes = Notes} = Socket) ->
        sunbeam_socket_table:update(Socket#socket{notes = Notes#{file => File}}),
        sendfile(Ref, Handle, Offset, Count)
    end).

%% Goes on with the last file.
-spec sendfile(reference(), reference(), integer(), non_neg_integer()) -> {ok | select, non_neg_integer()} | {error, term()}.
sendfile(Ref, Handle, Offset, Count) ->
    with(Ref, fun(#socket{type = stream, notes = #{file := File}} = Socket) ->
                      Descriptor = #file_descriptor{module = prim_file, data = #{handle => File, owner => self()}},
                      send_from(Descriptor, Socket, Handle, Offset, if Count =:= 0 -> 1 bsl 59; true -> Count end, 0);
                 (_) ->
                      {error, einval}
              end).

send_from(_, _, _, _, Count, Count) ->
    {ok, Count};
send_from(Descriptor, #socket{port = Port} = Socket, Handle, Offset, Count, Sent) ->
    maybe
        Room = call(Socket, room, <<>>),
        true ?= is_integer(Room) andalso Room > 0 orelse Room,
        {ok, Bytes} ?= prim_file:pread(Descriptor, Offset + Sent, min(Room, Count - Sent)),
        port_command(Port, Bytes),
        count(Socket, write, {done, byte_size(Bytes)}),
        send_from(Descriptor, Socket, Handle, Offset, Count, Sent + byte_size(Bytes))
    else
        0 -> select = select(Socket, write, Handle), {select, Sent};
        eof -> {ok, Sent};
        Error -> failed(Socket, write, Error)
    end.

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

%% What is sent while it is on becomes one datagram, which goes where the first part would have.
-spec cork(#socket{}, boolean()) -> sent().
cork(#socket{notes = Notes} = Socket, true) ->
    sunbeam_socket_table:update(Socket#socket{notes = maps:merge(#{corked => none}, Notes)});
cork(#socket{notes = Notes} = Socket, false) ->
    Open = Socket#socket{notes = maps:remove(corked, Notes)},
    sunbeam_socket_table:update(Open),
    case Notes of #{corked := {Message, Bytes}} -> send_datagram(Open, Message, [Bytes]); _ -> ok end.

send_datagram(#socket{notes = #{corked := Held} = Notes} = Socket, Message, Binaries) ->
    {First, Before} = case Held of none -> {Message, <<>>}; _ -> Held end,
    case iolist_to_binary([Before | Binaries]) of
        Bytes when byte_size(Bytes) > 16#ffff -> failed(Socket, write, {error, emsgsize});
        Bytes -> sunbeam_socket_table:update(Socket#socket{notes = Notes#{corked := {First, Bytes}}})
    end;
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
ancillary(#{level := ?IP, type := tos, value := Given}) ->
    case sunbeam_socket_tos:encode(Given) of {ok, Value} -> <<?TOS, Value:32>>; _ -> invalid end;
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
recvmsg(Ref, Length, _ControlLength, ?ERRQUEUE, Handle) ->
    with(Ref, fun(Socket) -> sunbeam_socket_errors:take(Socket, Length, Handle) end);
recvmsg(Ref, Length, _ControlLength, Flags, Handle) ->
    take(Ref, Length, Flags, Handle, fun
        (_, Bytes, none) ->
            {ok, #{iov => [Bytes], ctrl => [], flags => []}};
        (Socket, Bytes, {From, _, _, _, Whole} = Datagram) ->
            {ok, #{addr => sunbeam_socket_port:sockaddr(From), iov => [Bytes], ctrl => controls(Socket, Datagram),
                   flags => [trunc || byte_size(Bytes) < byte_size(Whole)]}}
    end).

%% Takes those that are there, once there is one.
-spec recvmmsg(reference(), pos_integer(), non_neg_integer(), non_neg_integer(), integer(), handle()) -> received().
recvmmsg(Ref, Most, Length, ControlLength, Flags, Handle) ->
    More = fun More(0) -> [];
               More(Left) -> case recvmsg(Ref, Length, ControlLength, Flags, zero) of
                                 {ok, Message} -> [Message | More(Left - 1)];
                                 _ -> []
                             end
           end,
    case recvmsg(Ref, Length, ControlLength, Flags, Handle) of
        {Outcome, First} when Outcome =:= ok; Outcome =:= select_read -> {Outcome, [First | More(Most - 1)]};
        Other -> Other
    end.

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
                select_next(Socket, Handle, Shape(Socket, Bytes, Datagram))
        end
    end).

select_next(#socket{notes = #{select_read := true}} = Socket, Handle, {ok, Data}) when Handle =/= zero ->
    select = select(Socket, read, Handle),
    {select_read, Data};
select_next(_, _, Outcome) ->
    Outcome.

controls(#socket{port = Port, domain = Domain, notes = Notes}, {_, {To, Interface, Time}, Hops, Class, _}) ->
    {ok, Switches} = prim_inet:getopts(Port, [recvttl, recvtos, recvtclass]),
    {ok, {_, Own}} = prim_inet:sockname(Port),
    {Seconds, Nanoseconds} = {Time div 1_000_000_000, Time rem 1_000_000_000},
    All = [{Domain, timestamp, socket, timestamp, #{sec => Seconds, usec => Nanoseconds div 1000}, <<>>},
           {Domain, timestampns, socket, timestampns, #{sec => Seconds, nsec => Nanoseconds}, <<>>},
           {inet, pktinfo, ?IP, pktinfo, #{ifindex => Interface, spec_dst => To, addr => To}, <<>>},
           {inet, recvorigdstaddr, ?IP, origdstaddr, sunbeam_socket_port:sockaddr({To, Own}), <<>>},
           {inet, recvttl, ?IP, ttl, Hops, <<Hops:32/native>>},
           {inet, recvtos, ?IP, tos, sunbeam_socket_tos:decode(Class), <<Class>>},
           {inet6, recvpktinfo, ?IPV6, pktinfo, #{ifindex => Interface, addr => To}, <<>>},
           {inet6, recvhoplimit, ?IPV6, hoplimit, Hops, <<Hops:32/native>>},
           {inet6, recvtclass, ?IPV6, tclass, Class, <<Class:32/native>>}],
    [#{level => Level, type => Type, value => Value, data => Data}
     || {Family, Switch, Level, Type, Value, Data} <- All,
        Family =:= Domain, maps:get(Switch, Notes, proplists:get_bool(Switch, Switches))].
