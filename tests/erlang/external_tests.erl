-module(external_tests).
-export([a_short_reference_equals_a_longer_one_that_ends_in_zeros_test/0,
         a_vector_has_long_binaries_as_they_are_test/0]).
-export([round_trip_test/0, funs_test/0, refusals_test/0,
         long_list_test/0]).

round_trip_test() ->
    Leaves = [self(), make_ref(), alias(), -1 bsl 99, 0.1, <<1:9>>, "text", [a | b], '€'],
    Large = maps:from_list([{N, Leaves} || N <- lists:seq(1, 2000)]),
    [begin
         Term = binary_to_term(term_to_binary(Term, Options)),
         Term = binary_to_term(iolist_to_binary(erlang:term_to_iovec(Term, Options))),
         true = erlang:external_size(Term) >= byte_size(term_to_binary(Term))
     end
     || Term <- [Large | Leaves], Options <- [[], [compressed], [local], [deterministic, {minor_version, 0}]]].

funs_test() ->
    Self = self(),
    Pair = fun(X) -> {X, Self} end,
    {Pair, Reverse} = binary_to_term(term_to_binary({Pair, fun lists:reverse/1})),
    {1, Self} = (binary_to_term(term_to_binary(Pair)))(1),
    [2, 1] = Reverse([1, 2]).

refusals_test() ->
    {[], 2} = binary_to_term(<<131, 106, 0>>, [used]),
    [{'EXIT', {badarg, _}} = (catch binary_to_term(Bytes, [safe]))
     || Bytes <- [<<>>, <<131, 119, 9, "never-set">>, <<131, 105, -1:32>>, <<131, 70, 16#7ff:12, 0:52>>,
                  <<131, 80, 9:32, (zlib:compress(<<106>>))/binary>>]].

%% The encoder counts a list in stretches of 65,536 cells, and the decoder builds a long term apart.
long_list_test() ->
    [begin
         List = lists:duplicate(Length, Element) ++ Tail,
         <<131, 108, Length:32, _/binary>> = Encoded = term_to_binary(List),
         true = erlang:external_size(List) >= byte_size(Encoded),
         Decoded = binary_to_term(Encoded),
         garbage_collect(),
         List = Decoded
     end
     || Length <- [65_536, 131_072, 140_000], {Element, Tail} <- [{1, []}, {{a}, binary:copy(<<1>>, 100)}]],
    <<131, 107, 65_535:16, _/binary>> = term_to_binary(lists:duplicate(65_535, 1)).

a_short_reference_equals_a_longer_one_that_ends_in_zeros_test() ->
    Reference = fun(Parts) -> binary_to_term(<<131, 90, (length(Parts)):16, 119, 3, "a@b", 2:32, << <<It:32>> || It <- Parts >>/binary>>) end,
    true = Reference([47]) =:= Reference([47, 0, 0]),
    false = Reference([47]) == Reference([47, 0, 1]).

a_vector_has_long_binaries_as_they_are_test() ->
    [Short, Long] = [binary:copy(<<"x">>, Size) || Size <- [64, 65]],
    [<<131, 104, 3, 109, 65:32>>, Long, <<109, 65:32>>, Long, <<109, 64:32, Short/binary>>] = term_to_iovec({Long, Long, Short}),
    [<<131, 109, 65:32>>, Long] = term_to_iovec(Long),
    Inner = fun() -> Long end,
    Term = [Long, fun() -> {Inner, Long} end, <<Long/binary, 1:1>>, Inner],
    Bytes = term_to_binary(Term),
    Bytes = iolist_to_binary(term_to_iovec(Term)).
