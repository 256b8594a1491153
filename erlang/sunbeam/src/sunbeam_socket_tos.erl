%% The type of service of a packet, as module `socket` names it.
-module(sunbeam_socket_tos).
-export([encode/1, decode/1]).

-define(SERVICES, [{lowdelay, 16}, {throughput, 8}, {reliability, 4}, {mincost, 2}]).

-spec encode(term()) -> {ok, integer()} | {invalid, value}.
-spec decode(byte()) -> term().

-if(?OTP_RELEASE >= 29).

-define(PRECEDENCES, [routine, priority, immediate, flash, flashoverride, critical_ecp, internetcontrol, netcontrol]).

encode(Byte) when is_integer(Byte) ->
    {ok, Byte};
encode(#{precedence := Precedence, tos := Service}) ->
    case {number(Precedence, lists:enumerate(0, ?PRECEDENCES)), number(Service, services())} of
        {High, Low} when is_integer(High), High band 7 =:= High, is_integer(Low), Low band 15 =:= Low -> {ok, High bsl 5 bor (Low bsl 1)};
        _ -> {invalid, value}
    end;
encode(Name) ->
    case {number(Name, code_points()), lists:keyfind(Name, 1, ?SERVICES)} of
        {Point, _} when is_integer(Point) -> {ok, Point bsl 2};
        {_, {_, Byte}} -> {ok, Byte};
        _ -> {invalid, value}
    end.

decode(Byte) ->
    %% ERTS names no other.
    Precedence = name(Byte bsr 5, [{0, routine}]),
    #{native => Byte, dscp => name(Byte bsr 2, code_points()),
      tos => #{precedence => Precedence, tos => name((Byte bsr 1) band 15, services())}}.

services() ->
    [{0, default} | [{Byte bsr 1, Name} || {Name, Byte} <- ?SERVICES]].

%% IANA's.
code_points() ->
    Numbered = fun(Prefix, Number) -> list_to_atom(Prefix ++ integer_to_list(Number)) end,
    [{1, le}, {44, voice_admit}, {45, nqb}, {46, ef}]
        ++ [{8 * Class, Numbered("cs", Class)} || Class <- lists:seq(0, 7)]
        ++ [{8 * Class + 2 * Drop, Numbered("af", 10 * Class + Drop)} || Class <- [1, 2, 3, 4], Drop <- [1, 2, 3]].

name(Number, Names) ->
    proplists:get_value(Number, Names, Number).

number(Name, Names) ->
    hd([Number || {Number, Its} <- Names, Its =:= Name] ++ [Name]).

-else.

encode(Given) ->
    case proplists:get_value(Given, ?SERVICES, Given) of
        Byte when is_integer(Byte) -> {ok, Byte};
        _ -> {invalid, value}
    end.

decode(Byte) ->
    hd([Name || {Name, Its} <- ?SERVICES, Its =:= Byte] ++ [Byte]).

-endif.
