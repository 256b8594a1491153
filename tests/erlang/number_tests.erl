-module(number_tests).
-export([lengths_of_factors_test/0,
         small_limits_test/0, identities_test/0, long_product_test/0, errors_test/0, rounding_test/0,
         mixed_order_test/0, math_test/0]).
-include("check.hrl").

small_limits_test() ->
    Max = ?opaque(16#7ffffffffffffff),
    Min = -Max - 1,
    16#800000000000000 = Max + 1,
    Max = (Max + 1) - 1,
    16#800000000000000 = -Min,
    16#800000000000000 = Min div -1,
    16#800000000000000 = abs(Min),
    Min = bnot Max,
    16#3ffffffffffffff000000000000001 = Max * Max.

identities_test() ->
    Edges = [Sign * ((1 bsl Bits) + Offset)
             || Sign <- [1, -1], Bits <- [2, 32, 59, 64, 128, 200], Offset <- [-1, 0, 1]],
    [identities(A, B) || A <- Edges, B <- Edges].

identities(A, B) ->
    A = (A + B) - B,
    A = (A * B) div B,
    A = (A div B) * B + A rem B,
    true = abs(A rem B) < abs(B),
    true = A + B =:= (A bor B) + (A band B),
    A = (A bxor B) bxor B,
    A = (A bsl 70) bsr 70,
    A = ((A bsr 65) bsl 65) + (A band (1 bsl 65 - 1)).

long_product_test() ->
    A = ?opaque(1) bsl 20000 - 1,
    true = A * A =:= (A bsl 20000) - A.

errors_test() ->
    ?fails(badarith, ?opaque(a) + 1),
    ?fails(badarith, ?opaque(1 bsl 70) div ?opaque(0)),
    ?fails(badarith, ?opaque(1.0) band 1),
    ?fails(badarith, ?opaque(1.0e308) * 10),
    ?fails(badarith, ?opaque(1 bsl 1024) + 1.0),
    ?fails(badarg, abs(?opaque(a))),
    ?fails(badarg, float(?opaque(1 bsl 1024))),
    ?fails(system_limit, ?opaque(1) bsl 4194240).

rounding_test() ->
    [{-2, -3, -3, -2}, {0, 1, 0, 1}, {1 bsl 70, 1 bsl 70, 1 bsl 70, 1 bsl 70}] =
        [{trunc(X), round(X), floor(X), ceil(X)} || X <- ?opaque([-2.5, 0.5, float(1 bsl 70)])].

mixed_order_test() ->
    true = ?opaque(1 bsl 53 + 1) > float(1 bsl 53),
    true = ?opaque(1 bsl 100) == float(1 bsl 100),
    true = ?opaque(+0.0) == -0.0,
    false = ?opaque(+0.0) =:= -0.0,
    1 = max(?opaque(1), 1.0),
    Sorted = [-1 bsl 70, 0.5, 1, a, b, make_ref(), fun lists:sum/1, self(), {}, #{}, [], [a], <<>>],
    Sorted = lists:sort(lists:reverse(Sorted)).

math_test() ->
    3.0 = math:sqrt(?opaque(9)),
    1024.0 = math:pow(?opaque(2), 10),
    -1.0 = math:fmod(?opaque(-7), 3),
    true = abs(math:sin(?opaque(math:pi() / 6)) - 0.5) < 1.0e-15,
    [{Function, Nearest} = {Function, apply(math, Function, Arguments)}
     || {Function, Arguments, Nearest} <- [{exp, [1], 2.718281828459045}, {log, [3], 1.0986122886681098},
                                           {pow, [10, 308], 1.0e308}, {log10, [1000], 3.0}, {log2, [8], 3.0},
                                           {acos, [0.5], 1.0471975511965979}, {tan, [1], 1.5574077246549023},
                                           {sin, [1.0e22], -0.8522008497671888}, {atan2, [-0.0, -1], -math:pi()},
                                           {pow, [-8, 3], -512.0}, {pow, [0, 0], 1.0}, {exp, [-745], 5.0e-324}]],
    [?fails(badarith, apply(math, Function, Arguments))
     || {Function, Arguments} <- [{acosh, [0.5]}, {acosh, [-1.0e10]}, {asin, [2]}, {exp, [710]},
                                  {pow, [-8, 0.5]}, {pow, [0, -1]}]],
    ?fails(badarith, math:log(?opaque(0))),
    ?fails(badarg, math:cos(?opaque(a))).

%% Long factors are split in halves. Division, and a sum of products by one word, check that.
lengths_of_factors_test() ->
    _ = rand:seed(exsss, 7),
    Lengths = [1, 2, 23, 24, 25, 47, 48, 49, 97, 200],
    Numbers = [N || Words <- Lengths, N <- [(1 bsl (64 * Words)) - 1, binary:decode_unsigned(rand:bytes(8 * Words))]],
    ByHalves = fun(A, B) ->
                   lists:foldl(fun(Half, Sum) -> (Sum bsl 32) + A * Half end, 0,
                               [Half || <<Half:32>> <= <<B:(32 * (byte_size(binary:encode_unsigned(B)) div 4 + 1))>>])
               end,
    [begin
         Product = A * B,
         {A, 0, Product, B} = {Product div B, Product rem B, ByHalves(A, B), A + B - A},
         Product = -A * -B
     end || A <- Numbers, B <- Numbers].
