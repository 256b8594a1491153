%% A socket's queue of errors, which the option `recverr` fills and the flag `errqueue` reads.
-module(sunbeam_socket_errors).
-export([take/3]).

-import(sunbeam_socket_port, [sockaddr/1]).

-include("sunbeam_socket.hrl").

-spec take(#socket{}, non_neg_integer(), reference() | zero) -> {ok, map()} | select | timeout | {error, term()}.
take(#socket{domain = Domain} = Socket, Length, Handle) ->
    case sunbeam_socket_port:call(Socket, take_refusal, <<>>) of
        {error, eagain} ->
            sunbeam_socket_port:select(Socket, read, Handle);
        {error, _} = Error ->
            Error;
        {To, Errno, Reporter, Kind, Whole} ->
            Origin = case Reporter of {_, _, _, _} -> icmp; {0, 0, 0, 0, 0, 16#ffff, _, _} -> icmp; _ -> icmp6 end,
            {Type, Code} = name(Origin, Kind),
            Value = #{error => Errno, origin => Origin, type => Type, code => Code, info => 0, data => 0,
                      offender => sockaddr({Reporter, 0})},
            Control = #{level => if Domain =:= inet -> ?IP; true -> ?IPV6 end, type => recverr, value => Value, data => <<>>},
            Bytes = case Whole of <<Start:Length/binary, _/binary>> when Length > 0 -> Start; _ -> Whole end,
            {ok, #{addr => sockaddr(To), iov => [Bytes], ctrl => [Control], flags => [trunc || Bytes =/= Whole] ++ [errqueue]}}
    end.

name(icmp, {3, Code}) -> {dest_unreach, maps:get(Code, #{0 => net_unreach, 1 => host_unreach, 3 => port_unreach}, Code)};
name(icmp6, {1, Code}) -> {dest_unreach, maps:get(Code, #{0 => noroute, 3 => addr_unreach, 4 => port_unreach}, Code)};
name(_, {_, Code}) -> {time_exceeded, Code}.
