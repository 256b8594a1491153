%% The options of module `socket`. Most are those of `inet` under other names, and have Linux's numbers.
-module(sunbeam_socket_options).
-export([supported/0, setopt/5, getopt/3, getopt/4, getopt/5]).

-import(sunbeam_socket_table, [with/2]).

-include("sunbeam_socket.hrl").

-define(SOL_SOCKET, 1).
-define(IP_RECVERR, 11).

%% Each has a level, a name and a number, the kind of its value, and where that is kept.
options() ->
    [{socket, reuseaddr, 2, boolean, reuseaddr},
     {socket, type, 3, constant, type},
     {socket, dontroute, 5, boolean, dontroute},
     {socket, broadcast, 6, boolean, broadcast},
     {socket, sndbuf, 7, integer, sndbuf},
     {socket, rcvbuf, 8, integer, recbuf},
     {socket, keepalive, 9, boolean, keepalive},
     {socket, priority, 12, integer, priority},
     {socket, linger, 13, linger, linger},
     {socket, reuseport, 15, boolean, reuseport},
     {socket, rcvlowat, 18, integer, low_water},
     {socket, bindtodevice, 25, name, bind_to_device},
     {socket, timestamp, 29, boolean, {note, timestamp}},
     {socket, acceptconn, 30, constant, acceptconn},
     {socket, timestampns, 35, boolean, {note, timestampns}},
     {socket, protocol, 38, constant, protocol},
     {socket, domain, 39, constant, domain},
     {?IP, tos, 1, tos, tos},
     {?IP, ttl, 2, integer, ttl},
     {?IP, pktinfo, 8, boolean, {note, pktinfo}},
     {?IP, pktoptions, 9, controls, pktoptions},
     {?IP, mtu_discover, 10, term, mtu_discover},
     {?IP, recverr, 11, boolean, recverr},
     {?IP, recvttl, 12, boolean, recvttl},
     {?IP, recvtos, 13, boolean, recvtos},
     {?IP, recvorigdstaddr, 20, boolean, {note, recvorigdstaddr}},
     {?IP, multicast_if, 32, address, multicast_if},
     {?IP, multicast_ttl, 33, integer, multicast_ttl},
     {?IP, multicast_loop, 34, boolean, multicast_loop},
     {?IP, add_membership, 35, membership, add_membership},
     {?IP, drop_membership, 36, membership, drop_membership},
     {?IPV6, pktoptions, 6, controls, pktoptions},
     {?IPV6, unicast_hops, 16, integer, ttl},
     {?IPV6, multicast_if, 17, integer, multicast_if},
     {?IPV6, multicast_hops, 18, integer, multicast_ttl},
     {?IPV6, multicast_loop, 19, boolean, multicast_loop},
     {?IPV6, add_membership, 20, membership, add_membership},
     {?IPV6, drop_membership, 21, membership, drop_membership},
     {?IPV6, mtu_discover, 23, term, mtu_discover},
     {?IPV6, recverr, 25, boolean, recverr},
     {?IPV6, v6only, 26, boolean, ipv6_v6only},
     {?IPV6, recvpktinfo, 49, boolean, {note, recvpktinfo}},
     {?IPV6, recvhoplimit, 51, boolean, {note, recvhoplimit}},
     {?IPV6, recvtclass, 66, boolean, recvtclass},
     {?IPV6, tclass, 67, integer, tclass},
     {?TCP, nodelay, 1, boolean, nodelay},
     {?TCP, maxseg, 2, integer, maxseg},
     {?TCP, cork, 3, boolean, nopush},
     {?TCP, keepidle, 4, integer, raw},
     {?TCP, keepintvl, 5, integer, raw},
     {?TCP, keepcnt, 6, integer, raw},
     {?TCP, congestion, 13, name, congestion},
     {?UDP, cork, 1, boolean, cork},
     {otp, debug, 1001, boolean, {note, debug}},
     {otp, iow, 1002, boolean, {note, iow}},
     {otp, controlling_process, 1003, pid, owner},
     {otp, rcvbuf, 1004, buffer, {note, rcvbuf}},
     {otp, rcvctrlbuf, 1006, control_buffer, {note, rcvctrlbuf}},
     {otp, sndctrlbuf, 1007, control_buffer, {note, sndctrlbuf}},
     {otp, fd, 1008, constant, fd},
     {otp, meta, 1009, term, {note, meta}},
     {otp, use_registry, 1010, boolean, {note, use_registry}},
     {otp, select_read, 1011, boolean, {note, select_read}},
     {otp, domain, 1999, constant, domain}].

-spec supported() -> [{socket | integer(), [{atom(), integer()}]} | {atom(), integer(), [{atom(), integer()}]}].
-if(?OTP_RELEASE >= 28).
supported() ->
    [{socket, ?SOL_SOCKET, of_level(socket)}
     | [{Name, Level, of_level(Level)} || {Name, Level} <- [{ip, ?IP}, {ipv6, ?IPV6}, {tcp, ?TCP}, {udp, ?UDP}]]].
-else.
supported() -> [{Level, of_level(Level)} || Level <- [socket, ?IP, ?IPV6, ?TCP, ?UDP]].
-endif.

of_level(Level) -> [{Name, Number} || {Its, Name, Number, _, _} <- options(), Its =:= Level].

-spec setopt(reference(), atom() | integer(), integer(), term(), 0 | 1) -> ok | {error, term()} | {invalid, atom()}.
setopt(Ref, Level, Number, Value, IsNative) ->
    with_option(Ref, Level, Number, fun(Socket, Kind, Place) ->
        case encode(Kind, if IsNative =:= 1 -> from_native(Kind, Value); true -> Value end) of
            {ok, Encoded} -> set(Socket, Place, Number, Encoded);
            Invalid -> Invalid
        end
    end).

-spec getopt(reference(), atom() | integer(), integer()) -> {ok, term()} | {error, term()} | {invalid, atom()}.
getopt(Ref, Level, Number) ->
    with_option(Ref, Level, Number, fun(_, membership, _) -> {invalid, socket_option};
                                       (Socket, Kind, Place) -> {ok, decode(Kind, get(Socket, Place, Number))}
                                    end).

-spec getopt(reference(), atom() | integer(), integer(), term()) -> {ok, term()} | {error, term()} | {invalid, value}.
getopt(_, _, _, Form) when not (Form =:= integer orelse Form =:= boolean orelse is_binary(Form) orelse is_integer(Form) andalso Form >= 0) ->
    {invalid, value};
getopt(Ref, Level, Number, Form) ->
    case getopt(Ref, Level, Number) of
        {ok, Value} -> to_native(Value, Form);
        {invalid, _} -> {error, enoprotoopt};
        Error -> Error
    end.

%% Only options of SCTP are read with a value.
-spec getopt(reference(), atom() | integer(), integer(), native | value, term()) -> {ok, term()} | {error, term()} | {invalid, atom()}.
getopt(Ref, Level, Number, native, Form) -> getopt(Ref, Level, Number, Form);
getopt(_, _, _, value, _) -> {invalid, socket_option}.

with_option(Ref, ?SOL_SOCKET, Number, Fun) ->
    with_option(Ref, socket, Number, Fun);
with_option(Ref, Level, Number, Fun) ->
    with(Ref, fun(#socket{domain = Domain, type = Type} = Socket) ->
        case [{Kind, Place} || {Its, _, Numbered, Kind, Place} <- options(), Its =:= Level, Numbered =:= Number] of
            [_] when Level =:= ?IPV6, Domain =:= inet; Level =:= ?TCP, Type =:= dgram; Level =:= ?UDP, Type =:= stream -> {error, enoprotoopt};
            [{Kind, Place}] -> Fun(Socket, Kind, Place);
            [] -> {error, enoprotoopt}
        end
    end).

set(#socket{owner = Owner}, Place, _, _) when Owner =/= self(), Place =:= owner orelse Place =:= {note, meta} ->
    {error, {invalid, not_owner}};
set(Socket, owner, _, Pid) ->
    %% The memory is charged to the port's owner.
    catch sunbeam_socket_port:call(Socket, give_to, Pid),
    sunbeam_socket_table:update(Socket#socket{owner = Pid});
set(#socket{notes = #{use_registry := true}}, {note, use_registry}, _, false) ->
    {error, {invalid, not_allowed}};
set(#socket{ref = Ref, notes = #{use_registry := false} = Notes} = Socket, {note, use_registry}, _, true) ->
    sunbeam_socket_table:registry() ! {'$socket', add, {'$socket', Ref}},
    sunbeam_socket_table:update(Socket#socket{notes = Notes#{use_registry := true}});
%% Any datagram wakes its reader, as on Linux. A stream's reader cannot ask to wait for more than a byte.
set(#socket{type = Type} = Socket, low_water, Number, Bytes) when Type =:= dgram; Bytes =< 1 ->
    set(Socket, {note, low_water}, Number, max(Bytes, 1));
set(_, congestion, _, Name) ->
    if Name =:= <<"reno">> -> ok; true -> {error, enoent} end;
set(Socket, mtu_discover, Number, Policy) ->
    case get(Socket, mtu_discover, Number) of Policy -> ok; _ -> {error, einval} end;
set(#socket{port = Port} = Socket, recverr, Number, IsOn) ->
    maybe
        ok ?= prim_inet:setopt(Port, raw, {?IP, ?IP_RECVERR, <<(if IsOn -> 1; true -> 0 end):32/native>>}),
        set(Socket, {note, recverr}, Number, IsOn)
    end;
set(_, Place, _, _) when Place =:= low_water; Place =:= maxseg ->
    {error, enoprotoopt};
set(Socket, cork, _, IsOn) ->
    sunbeam_socket_transfer:cork(Socket, IsOn);
set(#socket{notes = Notes} = Socket, {note, Name}, _, Value) ->
    sunbeam_socket_table:update(Socket#socket{notes = Notes#{Name => Value}});
set(#socket{port = Port}, raw, Number, Value) ->
    prim_inet:setopt(Port, raw, {?TCP, Number, <<Value:32/native>>});
set(#socket{port = Port}, Name, _, Value) ->
    prim_inet:setopt(Port, Name, Value).

get(#socket{owner = Owner}, owner, _) -> Owner;
get(#socket{type = Type}, type, _) -> Type;
get(#socket{domain = Domain}, domain, _) -> Domain;
get(#socket{type = Type}, protocol, _) -> if Type =:= stream -> tcp; true -> udp end;
get(#socket{notes = Notes}, acceptconn, _) -> is_map_key(listening, Notes);
get(#socket{notes = Notes}, low_water, _) -> maps:get(low_water, Notes, 1);
get(#socket{notes = Notes}, cork, _) -> is_map_key(corked, Notes);
get(Socket, recverr, Number) -> get(Socket, {note, recverr}, Number);
%% Segments are never fragmented on their way, and datagrams always may be.
get(#socket{type = Type}, mtu_discover, _) -> if Type =:= stream -> do; true -> dont end;
get(_, congestion, _) -> <<"reno">>;
%% What TCP assumes of a peer that it has not heard from. The stack keeps that of a connection to itself.
get(#socket{domain = Domain}, maxseg, _) -> if Domain =:= inet -> 536; true -> 1220 end;
get(#socket{notes = Notes}, {note, meta}, _) -> maps:get(meta, Notes, undefined);
get(#socket{notes = Notes}, {note, Name}, _) -> maps:get(Name, Notes, false);
get(#socket{port = Port}, fd, _) -> value(prim_inet:getfd(Port));
get(#socket{port = Port}, raw, Number) ->
    [{raw, _, _, <<Value:32/native>>}] = value(prim_inet:getopts(Port, [{raw, ?TCP, Number, 4}])),
    Value;
get(#socket{port = Port}, Name, _) -> value(prim_inet:getopt(Port, Name)).

value({ok, Value}) -> Value;
value({error, _}) -> error(badarg).

encode(Kind, _) when Kind =:= constant; Kind =:= controls -> {invalid, socket_option};
encode(term, Term) -> {ok, Term};
encode(boolean, Value) when is_boolean(Value) -> {ok, Value};
encode(integer, Value) when is_integer(Value) -> {ok, Value};
encode(tos, Value) -> sunbeam_socket_tos:encode(Value);
encode(pid, Pid) when is_pid(Pid), node(Pid) =:= node() -> {ok, Pid};
encode(linger, abort) -> {ok, {true, 0}};
encode(linger, #{onoff := IsOn, linger := Seconds}) when is_boolean(IsOn), is_integer(Seconds) -> {ok, {IsOn, Seconds}};
encode(name, Name) when is_list(Name); is_binary(Name) -> {ok, iolist_to_binary(Name)};
encode(address, Address) when Address =:= any; tuple_size(Address) =:= 4 -> {ok, inet:translate_ip(Address, inet)};
encode(membership, #{multiaddr := Group, interface := Interface}) -> {ok, {Group, Interface}};
encode(buffer, default) -> {ok, map_get(rcvbuf, sunbeam_socket_info:defaults())};
encode(buffer, {Times, Size} = Buffer) when is_integer(Times), Times > 0, is_integer(Size), Size > 0 -> {ok, Buffer};
encode(control_buffer, default) -> {ok, map_get(rcvctrlbuf, sunbeam_socket_info:defaults())};
encode(Kind, Size) when Kind =:= buffer orelse Kind =:= control_buffer, is_integer(Size), Size > 0 -> {ok, Size};
encode(_, _) -> {invalid, value}.

decode(tos, Number) -> sunbeam_socket_tos:decode(Number);
decode(controls, Marks) ->
    [#{level => if Type =:= tclass -> ipv6; true -> ip end, type => Type, value => decode(Type, Value), data => <<Value:32/native>>}
     || {Type, Value} <- Marks];
decode(linger, {IsOn, Seconds}) -> #{onoff => IsOn, linger => Seconds};
decode(name, Name) -> binary_to_list(Name);
decode(_, Value) -> Value.

from_native(Kind, <<Value:32/native>>) when Kind =/= name -> from_native(Kind, Value);
from_native(boolean, Value) when is_integer(Value) -> Value =/= 0;
from_native(_, Value) -> Value.

to_native(Value, Form) when is_boolean(Value) -> to_native(if Value -> 1; true -> 0 end, Form);
to_native(#{native := Value}, Form) -> to_native(Value, Form);
to_native(Value, _) when not is_integer(Value) -> {error, enoprotoopt};
to_native(Value, integer) -> {ok, Value};
to_native(Value, boolean) -> {ok, Value =/= 0};
to_native(Value, Room) when is_binary(Room) -> to_native(Value, byte_size(Room));
to_native(Value, Size) -> {ok, binary_part(<<Value:32/native>>, 0, min(Size, 4))}.
