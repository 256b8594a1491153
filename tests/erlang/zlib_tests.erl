-module(zlib_tests).
-export([formats_test/0, dictionary_test/0, parameters_test/0, errors_test/0]).

text() -> iolist_to_binary([integer_to_list(N) || N <- lists:seq(1, 20000)]).

formats_test() ->
    Text = text(),
    [Text = zlib:Unpack(zlib:Pack(Text)) || {Pack, Unpack} <- [{compress, uncompress}, {zip, unzip}, {gzip, gunzip}]],
    <<"ab">> = zlib:gunzip([zlib:gzip("a"), zlib:gzip("b")]),
    <<"abc">> = zlib:uncompress(<<120, 156, 75, 76, 74, 6, 0, 2, 77, 1, 39>>).

dictionary_test() ->
    Z = zlib:open(),
    ok = zlib:deflateInit(Z),
    Adler = zlib:deflateSetDictionary(Z, "sunbeam"),
    Adler = erlang:adler32("sunbeam"),
    Packed = zlib:deflate(Z, "a sunbeam", finish),
    ok = zlib:deflateEnd(Z),
    ok = zlib:inflateInit(Z),
    {need_dictionary, Adler, []} = zlib:safeInflate(Z, Packed),
    ok = zlib:inflateSetDictionary(Z, "sunbeam"),
    <<"sunbeam">> = zlib:inflateGetDictionary(Z),
    <<"a sunbeam">> = iolist_to_binary(zlib:inflate(Z, [])),
    ok = zlib:inflateEnd(Z).

parameters_test() ->
    Z = zlib:open(),
    ok = zlib:deflateInit(Z, none),
    Stored = zlib:deflate(Z, text()),
    ok = zlib:deflateParams(Z, best_compression, default),
    true = zlib:uncompress([Stored, zlib:deflate(Z, text(), finish)]) =:= binary:copy(text(), 2).

errors_test() ->
    {'EXIT', {data_error, _}} = catch zlib:uncompress(<<"not compressed">>),
    Z = zlib:open(),
    {'EXIT', {not_initialized, _}} = catch zlib:inflate(Z, <<>>),
    ok = zlib:set_controlling_process(Z, spawn(fun() -> ok end)),
    {'EXIT', {not_on_controlling_process, _}} = catch zlib:close(Z).
