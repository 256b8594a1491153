%% Random terms and random damage, from the calling process's seed.
-module(random_terms).
-export([term/1, term/2, pick/1, damage/1]).

pick(List) when is_list(List) -> lists:nth(rand:uniform(length(List)), List);
pick(Tuple) -> element(rand:uniform(tuple_size(Tuple)), Tuple).

%% Leaves is a tuple of the terms that mean something to the caller's target.
term(Leaves) -> term(Leaves, 3).

term(Leaves, Depth) ->
    Some = fun() -> [term(Leaves, Depth - 1) || _ <- lists:seq(2, pick({1, 2, 2, 3, 3, 3, 4, 5}))] end,
    case rand:uniform(if Depth =:= 0 -> 10; true -> 16 end) of
        N when N =< 5 -> pick(Leaves);
        N when N =< 7 -> rand:uniform(12) - 3;
        8 -> number();
        9 -> bytes();
        10 -> pick({[], <<>>, {}, #{}, true, false, "abc", [16#10FFFF, 16#D800], [a | b], <<5:3>>, <<"é"/utf8>>});
        N when N =< 12 -> Some();
        N when N =< 14 -> list_to_tuple(Some());
        15 -> maps:from_list([{Key, term(Leaves, 0)} || Key <- Some() ++ lists:seq(1, pick({0, 0, 0, 40}))]);
        16 -> Some() ++ term(Leaves, 0)
    end.

number() ->
    Edge = pick({1, -1}) * (1 bsl pick({7, 8, 16, 27, 31, 32, 53, 59, 60, 63, 64, 200})) + rand:uniform(3) - 2,
    pick({Edge, Edge, Edge, Edge / 3, pick({0.0, -0.0, 5.0e-324, 1.7e308, -1.5})}).

bytes() ->
    Bytes = rand:bytes(pick({1, 2, 4, 8, 16, 65, 300})),
    <<_:3, Unaligned/bitstring>> = <<0:3, Bytes/binary>>,
    pick({Bytes, Unaligned, binary_to_list(Bytes), integer_to_binary(rand:uniform(1 bsl 70)), <<"a(b)*">>}).

%% One change, or a few.
damage(<<>>) -> <<>>;
damage(Bytes) ->
    At = rand:uniform(byte_size(Bytes)) - 1,
    <<Before:At/binary, Byte, After/binary>> = Bytes,
    Skip = min(byte_size(After), rand:uniform(4)),
    <<Skipped:Skip/binary, Later/binary>> = After,
    Changed = iolist_to_binary(
                [Before | case rand:uniform(12) of
                              N when N =< 3 -> [Byte bxor (1 bsl (rand:uniform(8) - 1)), After];
                              N when N =< 5 -> [pick({0, 1, 127, 128, 255}), After];
                              N when N =< 7 -> [rand:bytes(1), After];
                              8 -> [(Byte + pick({1, -1})) band 255, After];
                              9 -> [binary:copy(pick({<<0>>, <<255>>}), Skip + 1), Later];
                              10 -> [Byte, Skipped, After];
                              11 -> Later;
                              12 -> []
                          end]),
    case rand:uniform(3) of
        1 -> damage(Changed);
        _ -> Changed
    end.
