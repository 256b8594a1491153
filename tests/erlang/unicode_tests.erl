-module(unicode_tests).
-export([encodings_test/0, leftovers_test/0, long_test/0]).

encodings_test() ->
    <<"é€"/utf8>> = unicode:characters_to_binary([<<195>>, <<169>>, 16#20ac]),
    <<"é"/utf8>> = unicode:characters_to_binary(<<233>>, latin1),
    "é€" = unicode:characters_to_list(<<"é€"/utf16>>, utf16),
    <<"€"/utf8>> = unicode:characters_to_binary(<<"€"/utf32>>, utf32).

leftovers_test() ->
    {incomplete, "a", <<226, 130>>} = unicode:characters_to_list([$a, <<226>>, <<130>>]),
    {error, <<"a">>, [[16#d800, $b], $c]} = unicode:characters_to_binary([[$a, 16#d800, $b], $c]),
    {error, "a", <<255, $b>>} = unicode:characters_to_list(<<$a, 255, $b>>),
    {'EXIT', {badarg, _}} = catch unicode:characters_to_list([$a, atom]).

long_test() ->
    Text = lists:append(lists:duplicate(30000, "aé€")),
    Binary = unicode:characters_to_binary(Text),
    180000 = byte_size(Binary),
    Text = unicode:characters_to_list(Binary).
