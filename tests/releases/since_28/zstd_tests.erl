-module(zstd_tests).
-compile([export_all, nowarn_export_all, nowarn_deprecated_catch]).
-include("../../erlang/check.hrl").

text() -> << <<(integer_to_binary(N * N))/binary, " sunbeams, ">> || N <- lists:seq(1, 9000) >>.

flat(Data) -> iolist_to_binary(Data).

what_is_compressed_comes_back_test() ->
    [begin
         Packed = flat(zstd:compress(Data, Options)),
         Data = flat(zstd:decompress(Packed)),
         {ok, #{frameContentSize := Size}} = zstd:get_frame_header(Packed),
         Size = byte_size(Data),
         true = Size < 100 orelse byte_size(Packed) < Size div 2
     end || {Data, Options} <- [{<<"a">>, #{}}, {<<0:80000>>, #{}}, {text(), #{checksumFlag => true}}]].

streams_may_be_cut_anywhere_test() ->
    Feed = fun(Mode, Pieces) ->
               {ok, Context} = zstd:context(Mode),
               Early = [begin {continue, Out} = zstd:stream(Context, Piece), Out end || Piece <- Pieces],
               {done, Late} = zstd:finish(Context, <<>>),
               flat([Early | Late])
           end,
    Packed = Feed(compress, [<<"one ">>, <<"one one one one one one ">>, <<"two">>]),
    <<"one one one one one one one two">> = Feed(decompress, [<<Byte>> || <<Byte>> <= Packed]).

damage_is_an_error_test() ->
    Packed = flat(zstd:compress(binary:part(text(), 0, 2000), #{checksumFlag => true})),
    ?fails({zstd_error, _}, zstd:decompress(<<"not zstd at all">>)),
    ?fails({zstd_error, _}, zstd:decompress(<<(binary:part(Packed, 0, byte_size(Packed) - 4))/binary, 0:32>>)),
    [catch zstd:decompress(<<Before/binary, (Byte bxor (1 bsl (At rem 8))), After/binary>>)
     || At <- lists:seq(0, 150), <<Before:At/binary, Byte, After/binary>> <- [Packed]].

parameters_are_checked_and_kept_test() ->
    {ok, Context} = zstd:context(compress, #{compressionLevel => 7, strategy => lazy}),
    [7, lazy] = [zstd:get_parameter(Context, Key) || Key <- [compressionLevel, strategy]],
    ?fails({badarg, {invalid_key, speed}}, zstd:set_parameter(Context, ?opaque(speed), 1)),
    ?fails({zstd_error, _}, zstd:set_parameter(Context, windowLog, 99)),
    ok = zstd:close(Context),
    ?fails(badarg, zstd:compress("a", Context)).
