%% The calls of the driver `socket_inet`, and addresses in its form and in module `socket`'s.
-module(sunbeam_socket_port).
-export([call/3, select/3, operand/1, endpoint/1, sockaddr/1]).

-include("sunbeam_socket.hrl").

-define(ETHERNET_INDEX, 2).

-type endpoint() :: {inet:ip_address(), inet:port_number()}.

-spec call(#socket{}, atom(), term()) -> term().
call(#socket{port = Port}, Name, Argument) ->
    erlang:port_call(Port, number(Name), Argument).

number(select) -> 1;
number(cancel) -> 2;
number(give_to) -> 3;
number(selectors) -> 4;
number(connect) -> 5;
number(finish_connecting) -> 6;
number(accept) -> 7;
number(room) -> 8;
number(readable) -> 9;
number('receive') -> 10;
number(send_to) -> 11;
number(shut_down) -> 12;
number(take_refusal) -> 13.

%% The caller will get a message when it may try again. The handle `zero` asks for none.
-spec select(#socket{}, read | write | acc, reference() | zero) -> select | timeout.
select(_, _, zero) ->
    timeout;
select(#socket{ref = Ref} = Socket, Kind, Handle) ->
    sunbeam_socket_table:count(Socket, Kind, waits),
    ok = call(Socket, select, {Kind =:= write, {{'$socket', Ref}, Handle}}),
    select.

-spec operand(endpoint()) -> binary().
operand({{A, B, C, D}, Port}) -> <<1, Port:16, A, B, C, D>>;
operand({Address, Port}) -> <<2, Port:16, << <<Part:16>> || Part <- tuple_to_list(Address) >>/binary, 0:64>>.

-spec endpoint(map()) -> {ok, endpoint()} | {invalid, sockaddr} | {error, eafnosupport}.
endpoint(#{family := Family, addr := Given, port := Port}) when is_integer(Port), Port band 16#ffff =:= Port ->
    Address = case {Family, Given} of
                  {inet, broadcast} -> {255, 255, 255, 255};
                  _ -> inet:translate_ip(Given, Family)
              end,
    case Family =:= inet andalso inet:is_ipv4_address(Address) orelse Family =:= inet6 andalso inet:is_ipv6_address(Address) of
        true -> {ok, {Address, Port}};
        false -> {invalid, sockaddr}
    end;
endpoint(#{family := Family}) when Family =:= local; Family =:= unspec; is_integer(Family) ->
    {error, eafnosupport};
endpoint(_) ->
    {invalid, sockaddr}.

-spec sockaddr(endpoint()) -> socket:sockaddr().
sockaddr({{_, _, _, _} = Address, Port}) ->
    #{family => inet, addr => Address, port => Port};
sockaddr({Address, Port}) ->
    Scope = case element(1, Address) band 16#ffc0 of 16#fe80 -> ?ETHERNET_INDEX; _ -> 0 end,
    #{family => inet6, addr => Address, port => Port, flowinfo => 0, scope_id => Scope}.
