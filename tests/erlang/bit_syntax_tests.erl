-module(bit_syntax_tests).
-export([integers_test/0, floats_test/0, characters_test/0, append_test/0, errors_test/0, long_integers_test/0, id/1]).

integers_test() ->
    <<1, 2, 2, 1, 16#34, 2:4>> = <<(?MODULE:id(258)):16, (?MODULE:id(258)):16/little, 16#234:12/little>>,
    [begin
         Bits = ?MODULE:id(<<0:Lead, Value:Size, Value:Size/little>>),
         <<_:Lead, Value:Size/signed, Value:Size/little-signed>> = Bits
     end
     || Lead <- [0, 3], Size <- lists:seq(2, 140), Value <- [1, -1, -(1 bsl (Size - 1))]].

floats_test() ->
    One = ?MODULE:id(1),
    <<16#3c00:16, 16#3f800000:32, 16#f03f:64>> = <<One:16/float, One:32/float, One:64/little-float>>,
    <<16#7c00:16, 16#3555:16>> = <<(One * 65520):16/float, (One / 3):16/float>>,
    [] = [Float || <<Float:32/float>> <- [?MODULE:id(<<16#7f800000:32>>)]].

characters_test() ->
    Face = ?MODULE:id(16#1f600),
    <<240, 159, 152, 128, 16#d83dde00:32>> = Both = <<Face/utf8, Face/utf16>>,
    <<Face/utf8, Face/utf16>> = ?MODULE:id(Both),
    [] = [C || <<C/utf8>> <- ?MODULE:id([<<192, 128>>, <<237, 160, 128>>, <<244, 144, 128, 128>>, <<195>>])].

append_test() ->
    Base = lists:foldl(fun(N, Bits) -> <<Bits/bits, N:11>> end, <<>>, lists:seq(1, 999)),
    [Left, Right] = [<<Base/bits, N:11>> || N <- ?MODULE:id([1000, 0])],
    true = [N || <<N:11>> <= Left] =:= lists:seq(1, 1000),
    true = Right =:= << <<(N rem 1000):11>> || N <- lists:seq(1, 1000) >>.

errors_test() ->
    {badarg, {2, integer, type, a}} = failure(fun(X) -> <<1, X>> end, a),
    {badarg, {1, integer, size, -1}} = failure(fun(X) -> <<1:X>> end, -1),
    {badarg, {1, binary, short, <<1>>}} = failure(fun(X) -> <<X:2/binary>> end, <<1>>),
    {badarg, {1, binary, unit, <<1:1>>}} = failure(fun(X) -> <<X/binary, 1>> end, <<1:1>>),
    {badarg, {1, float, invalid, 8}} = failure(fun(X) -> <<1.0:X/float>> end, 8),
    {badarg, {1, utf8, type, 16#d800}} = failure(fun(X) -> <<X/utf8>> end, 16#d800),
    {system_limit, {1, integer, size, 1 bsl 64}} = failure(fun(X) -> <<1:X>> end, 1 bsl 64).

failure(Build, Value) ->
    {'EXIT', {Reason, [{_, _, _, Info} | _]}} = catch Build(?MODULE:id(Value)),
    {error_info, #{cause := Cause, function := format_bs_fail}} = lists:keyfind(error_info, 1, Info),
    {Reason, Cause}.

%% Hides a value from the compiler.
id(Value) -> Value.

long_integers_test() ->
    [begin
         <<_:3, Value:Size/signed>> = ?MODULE:id(<<0:3, Value:Size>>),
         <<Value:Size/little-signed>> = ?MODULE:id(<<Value:Size/little>>)
     end || Size <- [200, 203, 4_200_000, 4_200_005], Value <- [0, -1, 1 bsl 100 + 7, -1 bsl 100]],
    Long = ?MODULE:id(4_200_000),
    too_long = case <<1:1, 0:(Long - 1)>> of <<Number:Long>> when Number > 0 -> Number; _ -> too_long end.
