%% The instructions that built bitstrings before OTP 25. Releases after 27 neither make nor load them.
-module(old_bit_syntax_tests).
-export([segments_test/0, appending_test/0, failures_test/0]).
-if(?OTP_RELEASE =:= 27).
-compile([r24]).
-endif.

-include("check.hrl").

segments_test() ->
    {Size, Wide, Bits, Euro} = ?opaque({12, -(1 bsl 70), <<5:3>>, 16#20AC}),
    <<16#BC, 16#A:4, "text", 5:3>> = <<(?opaque(16#ABC)):Size/little, "text", Bits/bits>>,
    <<16#FFFFFFC0:32, 0:64>> = <<Wide:Size/unit:8>>,
    <<16#3F, 16#C0, 0, 0, 1:1>> = <<(?opaque(1.5)):32/float, Bits:1/bits>>,
    <<16#E2, 16#82, 16#AC, 16#AC, 16#20, 0, 0, 16#20, 16#AC>> = <<Euro/utf8, Euro/utf16-little, Euro/utf32>>,
    <<16#D83D:16, 16#DE00:16>> = <<(?opaque(16#1F600))/utf16>>,
    3072 = bit_size(<<0:Size/unit:256>>),
    {{a, <<12>>}, [Size]} = ?opaque({{a, <<Size>>}, [Size]}).

appending_test() ->
    Bytes = [N rem 251 || N <- lists:seq(1, 20_000)],
    Whole = list_to_binary(Bytes),
    Whole = lists:foldl(fun(Byte, Acc) -> <<Acc/binary, Byte>> end, <<>>, Bytes),
    Whole = <<<<Nibble:4>> || <<Nibble:4>> <= Whole>>,
    Stem = <<Whole/binary, 1>>,
    {<<Stem:20_001/binary, 2>>, <<Stem:20_001/binary, 3>>} = ?opaque({<<Stem/binary, 2>>, <<Stem/binary, 3>>}).

failures_test() ->
    {Atom, Bits, Negative, Surrogate} = ?opaque({a, <<1:3>>, -1, 16#D800}),
    [?fails(badarg, Build()) || Build <- [fun() -> <<Atom:8>> end, fun() -> <<1:Negative>> end,
                                          fun() -> <<1:8, 1:Atom>> end, fun() -> <<Bits/binary, 1>> end,
                                          fun() -> <<Bits:1/binary>> end, fun() -> <<Surrogate/utf8>> end,
                                          fun() -> <<Atom/utf16>> end, fun() -> <<Atom/float>> end]],
    ?fails(system_limit, <<0:(?opaque(1 bsl 67))>>),
    refused = if <<Atom:8>> =:= <<1>> -> built; <<1:Negative>> =:= <<>> -> built; true -> refused end.
