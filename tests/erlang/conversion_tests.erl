-module(conversion_tests).
-export([integers_test/0, floats_to_text_test/0, floats_from_text_test/0, atoms_test/0, funs_test/0,
         hashes_test/0,
         overlong_atom_test/0, padded_float_test/0, early_date_test/0]).
-include("check.hrl").

integers_test() ->
    "-FF" = integer_to_list(?opaque(-255), 16),
    <<"18446744073709551616">> = integer_to_binary(?opaque(1 bsl 64)),
    7 = list_to_integer(?opaque("+007")),
    {-12, "x"} = string:to_integer(?opaque("-12x")),
    [begin
         N = list_to_integer(integer_to_list(N, Base), Base),
         N = binary_to_integer(integer_to_binary(N, Base), Base)
     end || N <- [0, -1 bsl 59, 1 bsl 63, 1 bsl 64 - 1, 1 - (1 bsl 9000)], Base <- [2, 10, 36]],
    ?fails(badarg, binary_to_integer(?opaque(<<"-">>))),
    ?fails(badarg, integer_to_list(1, ?opaque(37))).

floats_to_text_test() ->
    "1.50000000000000000000e+00" = float_to_list(?opaque(1.5)),
    ["100.0", "1.0e3", "0.001", "1.0e-5", "-0.0", "9.007199254740992e15"] =
        [float_to_list(X, [short]) || X <- ?opaque([100.0, 1000.0, 0.001, 0.00001, -0.0, float(1 bsl 53)])],
    "0.13" = float_to_list(?opaque(0.125), [{decimals, 2}]),
    <<"7.0">> = float_to_binary(?opaque(7.0), [{decimals, 4}, compact]),
    "1.2e+02" = float_to_list(?opaque(123.0), [{scientific, 1}]),
    ?fails(badarg, float_to_list(?opaque(1.0e300), [{decimals, 0}])).

floats_from_text_test() ->
    -1500.0 = list_to_float(?opaque("-1.5E+3")),
    +0.0 = binary_to_float(?opaque(<<"1.0e-999">>)),
    {1.5, "e+x"} = string:to_float(?opaque("1.5e+x")),
    [?fails(badarg, list_to_float(Text)) || Text <- ?opaque(["1", "1e3", ".5", "1.0e999"])].

atoms_test() ->
    <<"é"/utf8>> = atom_to_binary(?opaque('é')),
    'é' = binary_to_atom(?opaque(<<233>>), latin1),
    [16#400] = atom_to_list(list_to_atom(?opaque([16#400]))),
    ?fails(badarg, atom_to_binary(?opaque('\x{400}'), latin1)),
    ?fails(badarg, list_to_existing_atom(?opaque("no such atom has been made"))),
    ?fails(system_limit, list_to_atom(lists:duplicate(256, $a))).

funs_test() ->
    Export = erlang:make_fun(?opaque(lists), sum, 1),
    "fun lists:sum/1" = erlang:fun_to_list(Export),
    [{module, lists}, {name, sum}, {arity, 1}, {env, []}, {type, external}] = erlang:fun_info(Export),
    Lambda = fun() -> Export end,
    {env, [Export]} = erlang:fun_info(Lambda, env),
    {?MODULE, '-funs_test/0-fun-0-', 0} = erlang:fun_info_mfa(Lambda).

hashes_test() ->
    Terms = ?opaque([a, -1, 1 bsl 70, 1.5, "hello", <<"thirteen bytes", 1:3>>, {[], #{k => [v | w]}},
                     fun lists:sum/1]),
    [97, 44071773, 131422029, 10380315, 81920127, 32803927, 37416752, 10724527] =
        [erlang:phash2(Term) || Term <- Terms],
    1291871782 = erlang:phash2(Terms, 1 bsl 32),
    405912074 = apply(erlang, ?opaque(phash), [Terms, 1 bsl 32]).

overlong_atom_test() ->
    ?fails(system_limit, binary_to_atom(?opaque(<<0:300/unit:8, 255>>))),
    ?fails(badarg, binary_to_atom(?opaque(<<255, 0:300/unit:8>>))).

padded_float_test() ->
    1.5 = binary_to_float(?opaque(<<"1.5", 0, 0>>)),
    1.5 = list_to_float(?opaque("1.5\0")),
    ?fails(badarg, binary_to_float(?opaque(<<"1.5 ">>))).

early_date_test() ->
    -11671807552 = erlang:universaltime_to_posixtime(?opaque({{1600, 2, 19}, {15, 14, 8}})).
