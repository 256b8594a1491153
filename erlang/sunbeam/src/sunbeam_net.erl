%% The NIFs of prim_net, made of `inet`.
-module(sunbeam_net).
-export([info/0, command/1, gethostname/0, getnameinfo/2, getaddrinfo/3, getifaddrs/1, addresses/0]).
-export([if_name2index/1, if_index2name/1, if_names/0]).

-import(sunbeam_socket_port, [sockaddr/1]).

-include_lib("kernel/include/inet.hrl").
-include("sunbeam_socket.hrl").

%% Of an interface.
-define(LONGEST_NAME, 16).

-spec info() -> map().
info() ->
    #{debug => persistent_term:get(?MODULE, false)}.

-spec command(#{data := boolean(), command := atom()}) -> ok.
command(#{data := Debugs}) ->
    persistent_term:put(?MODULE, Debugs).

-spec gethostname() -> {ok, string()}.
gethostname() ->
    inet:gethostname().

-spec getnameinfo(map(), [atom()] | undefined) -> {ok, #{host := string(), service := string()}} | {error, term()}.
getnameinfo(Sockaddr, undefined) ->
    getnameinfo(Sockaddr, []);
getnameinfo(Sockaddr, Flags) ->
    Has = fun(Flag) -> lists:member(Flag, Flags) end,
    maybe
        {ok, {Address, Port}} ?= sunbeam_socket_port:endpoint(Sockaddr),
        {ok, Host} ?= case {Has(numerichost) orelse inet:gethostbyaddr(Address), Has(namereqd), Has(nofqdn)} of
                          {{ok, #hostent{h_name = Name}}, _, true} -> {ok, hd(string:split(Name, "."))};
                          {{ok, #hostent{h_name = Name}}, _, false} -> {ok, Name};
                          {_, true, _} -> {error, enoname};
                          {_, false, _} -> {ok, inet:ntoa(Address)}
                      end,
        case Has(numericserv) orelse sunbeam_services:name(Port, case Has(dgram) of true -> "udp"; false -> "tcp" end) of
            {ok, Service} -> {ok, #{host => Host, service => Service}};
            _ -> {ok, #{host => Host, service => integer_to_list(Port)}}
        end
    else
        {error, enoname} -> {error, enoname};
        _ -> {error, efamily}
    end.

-spec getaddrinfo(string() | undefined, string() | undefined, term()) -> {ok, [map()]} | {error, enoname | eservice}.
getaddrinfo(undefined, Service, Hints) ->
    getaddrinfo("localhost", Service, Hints);
getaddrinfo(Host, Service, _Hints) ->
    Kinds = [{Type, Number, Port} || {Type, Number, Name} <- [{stream, ?TCP, "tcp"}, {dgram, ?UDP, "udp"}],
                                     {ok, Port} <- [service(Service, Name)]],
    Addresses = case inet:parse_strict_address(Host) of
                    {ok, Address} -> [Address];
                    _ -> [Address || Family <- [inet, inet6], {ok, Found} <- [inet:getaddrs(Host, Family)], Address <- Found]
                end,
    case {Kinds, [sockaddr({Address, 0}) || Address <- Addresses]} of
        {[], _} -> {error, eservice};
        {_, []} -> {error, enoname};
        {_, Sockaddrs} ->
            {ok, [#{family => Family, socktype => Type, protocol => Number, addr => Sockaddr#{port := Port}}
                  || #{family := Family} = Sockaddr <- Sockaddrs, {Type, Number, Port} <- Kinds]}
    end.

service(undefined, _) ->
    {ok, 0};
service(Service, Protocol) ->
    case string:to_integer(Service) of
        {Port, []} when Port band 16#ffff =:= Port -> {ok, Port};
        _ -> sunbeam_services:port(Service, Protocol)
    end.

-spec getifaddrs(map()) -> {ok, [map()]} | {error, enotsup}.
getifaddrs(#{netns := _}) -> {error, enotsup};
getifaddrs(_) -> {ok, addresses()}.

%% As on Linux, the hardware addresses come first.
-spec addresses() -> [map()].
addresses() ->
    {ok, Interfaces} = inet:getifaddrs(),
    [#{name => Name, flags => Flags,
       addr => #{family => packet, addr => list_to_binary(Hardware), protocol => 0, ifindex => Index, pkttype => host,
                 hatype => case lists:member(loopback, Flags) of true -> loopback; false -> ether end}}
     || {Index, {Name, [{flags, Flags} | Items]}} <- lists:enumerate(Interfaces), {hwaddr, Hardware} <- Items]
    ++ [Address#{name => Name, flags => Flags} || {Name, [{flags, Flags} | Items]} <- Interfaces, Address <- grouped(Items)].

grouped([{addr, _} = Address | Items]) ->
    {Its, Others} = lists:splitwith(fun({Key, _}) -> Key =:= netmask orelse Key =:= broadaddr end, Items),
    [#{Key => sockaddr({Value, 0}) || {Key, Value} <- [Address | Its]} | grouped(Others)];
grouped(_) ->
    [].

-spec if_names() -> {ok, [{pos_integer(), string()}]}.
if_names() ->
    {ok, Names} = inet:getiflist(),
    {ok, lists:enumerate(Names)}.

-spec if_name2index(string()) -> {ok, pos_integer()} | {error, enodev | einval}.
if_name2index(Name) ->
    Error = case io_lib:latin1_char_list(Name) andalso length(Name) =< ?LONGEST_NAME of true -> enodev; false -> einval end,
    hd([{ok, Index} || {Index, Its} <- element(2, if_names()), Its =:= Name] ++ [{error, Error}]).

-spec if_index2name(integer()) -> {ok, string()} | {error, enxio}.
if_index2name(Index) when Index < 0 ->
    error(badarg);
if_index2name(Index) ->
    hd([{ok, Name} || {Its, Name} <- element(2, if_names()), Its =:= Index] ++ [{error, enxio}]).
