%% The NIFs of prim_socket that tell what is supported, and how sockets and interfaces are.
-module(sunbeam_socket_info).
-export([table/1, supports/0, supports/1, command/1, defaults/0, info/0, info/1, ioctl/2, ioctl/3]).

-import(sunbeam_socket_table, [with/2]).

-include("sunbeam_socket.hrl").

-define(IOCTLS, [nread, gifconf, gifname, gifindex, gifflags, gifaddr, gifnetmask, gifbrdaddr, gifmtu, gifdstaddr, gifhwaddr,
                 giftxqlen, gifmap]).

%% ERTS fills prim_socket's tables at boot. Here the first use does.
-spec table(atom()) -> map() | ok.
table(load_nif_result) ->
    ok;
table(Name) ->
    _ = persistent_term:get({prim_socket, Name}, none) =:= none andalso prim_socket:init(),
    persistent_term:get({prim_socket, Name}).

-spec supports() -> [{atom(), boolean()}].
supports() ->
    [{sctp, false}, {ipv6, true}, {local, false}, {netns, false}, {sendfile, true}].

-spec supports(term()) -> list().
supports(protocols) -> [{[ip, 'IP'], ?IP}, {[tcp, 'TCP'], ?TCP}, {[udp, 'UDP'], ?UDP}, {[ipv6, 'IPv6'], ?IPV6}];
supports(options) -> sunbeam_socket_options:supported();
supports(msg_flags) -> [{peek, ?PEEK}, {trunc, ?TRUNC}, {errqueue, ?ERRQUEUE}, {nosignal, ?NOSIGNAL}];
supports(ioctl_requests) -> [{Name, Number} || {Number, Name} <- lists:enumerate(?IOCTLS)];
supports(ioctl_flags) -> [{up, 1}, {broadcast, 2}, {loopback, 8}, {running, 64}, {multicast, 4096}];
supports(_) -> [].

-spec command(#{command := atom(), data := term()}) -> ok.
command(#{command := Name, data := IsOn}) when is_boolean(IsOn) ->
    persistent_term:put(?MODULE, (settings())#{Name => IsOn});
command(#{data := Data}) ->
    error({invalid, {data, Data}}).

settings() ->
    persistent_term:get(?MODULE, #{debug => false, socket_debug => false, use_registry => true}).

%% The notes of a new socket.
-spec defaults() -> #{atom() => term()}.
defaults() ->
    #{socket_debug := Debugs, use_registry := Registers} = settings(),
    #{debug => Debugs, use_registry => Registers, rcvbuf => 8192, rcvctrlbuf => 1024, sndctrlbuf => 1024}.

-spec info() -> map().
info() ->
    Sockets = sunbeam_socket_table:all(),
    [Inet, Inet6, Streams, Datagrams] = [length([1 || #socket{domain = Domain, type = Type} <- Sockets, Domain =:= It orelse Type =:= It])
                                         || It <- [inet, inet6, stream, dgram]],
    Counters = #{num_cnt_bits => 64, num_sockets => length(Sockets), num_dinet => Inet, num_dinet6 => Inet6, num_dlocal => 0,
                 num_tstreams => Streams, num_tdgrams => Datagrams, num_tseqpkgs => 0,
                 num_pip => 0, num_ptcp => Streams, num_pudp => Datagrams, num_psctp => 0},
    (settings())#{counters => Counters, iow => false, eei => false, iov_max => ?IOV_MAX, io_backend => #{name => sunbeam}}.

-spec info(reference()) -> map().
info(Ref) ->
    case with(Ref, fun describe/1) of
        {error, closed} ->
            #{domain => unspec, type => 0, protocol => 0, owner => undefined, ctype => normal, counters => #{},
              num_readers => 0, num_writers => 0, num_acceptors => 0, rstates => [closed], wstates => [closed]};
        Info ->
            Info
    end.

describe(#socket{domain = Domain, type = Type, owner = Owner, notes = Notes} = Socket) ->
    {Readers, Writers} = sunbeam_socket_port:call(Socket, selectors, none),
    Acceptors = if is_map_key(listening, Notes) -> Readers; true -> 0 end,
    States = fun(Names) -> [Name || Name <- Names, is_map_key(Name, Notes)] end,
    #{domain => Domain, type => Type, protocol => if Type =:= stream -> ?TCP; true -> ?UDP end, owner => Owner,
      ctype => maps:get(ctype, Notes, normal),
      counters => sunbeam_socket_table:counts(Socket),
      num_readers => Readers - Acceptors, num_writers => Writers, num_acceptors => Acceptors,
      rstates => States([bound, listening]) ++ [accepting || Acceptors > 0] ++ [selected || Readers > 0],
      wstates => States([bound, connected]) ++ [selected || Writers > 0]}.

-spec ioctl(reference(), integer()) -> {ok, term()} | {error, term()}.
ioctl(Ref, Number) ->
    with(Ref, fun(Socket) ->
        case request(Number) of
            nread -> {ok, sunbeam_socket_port:call(Socket, readable, <<>>)};
            gifconf -> {ok, [maps:with([name, addr], It) || #{addr := #{family := inet}} = It <- sunbeam_net:addresses()]};
            _ -> {error, enotsup}
        end
    end).

-spec ioctl(reference(), integer(), term()) -> {ok, term()} | {error, term()}.
ioctl(Ref, Number, Argument) ->
    with(Ref, fun(_) -> ask(request(Number), Argument) end).

request(Number) ->
    proplists:get_value(Number, lists:enumerate(?IOCTLS)).

ask(gifname, Index) -> sunbeam_net:if_index2name(Index);
ask(gifindex, Name) -> sunbeam_net:if_name2index(Name);
ask(gifflags, Name) -> item(Name, flags);
ask(gifmtu, Name) -> item(Name, mtu);
ask(gifaddr, Name) -> item(Name, addr);
ask(gifnetmask, Name) -> item(Name, netmask);
ask(gifbrdaddr, Name) -> item(Name, broadaddr);
ask(gifdstaddr, Name) -> item(Name, dstaddr);
ask(gifhwaddr, Name) ->
    case item(Name, hwaddr) of
        {ok, Bytes} -> {ok, #{family => ether, addr => list_to_binary(Bytes)}};
        {error, eaddrnotavail} -> {ok, #{family => loopback, addr => <<0:48>>}};
        Error -> Error
    end;
%% Frames wait in no queue but the chip's own, and no interface has a place that a program could use.
ask(giftxqlen, Name) -> maybe {ok, _} ?= sunbeam_net:if_name2index(Name), {ok, 0} end;
ask(gifmap, Name) ->
    maybe {ok, _} ?= sunbeam_net:if_name2index(Name), {ok, maps:from_keys([mem_start, mem_end, base_addr, irq, dma, port], 0)} end;
ask(_, _) -> {error, enotsup}.

item(Name, Item) ->
    maybe
        {ok, _} ?= sunbeam_net:if_name2index(Name),
        case inet:ifget(Name, [Item]) of
            {ok, [{Item, Address}]} when is_tuple(Address) -> {ok, sunbeam_socket_port:sockaddr({Address, 0})};
            {ok, [{Item, Value}]} -> {ok, Value};
            {ok, []} -> {error, eaddrnotavail}
        end
    end.
