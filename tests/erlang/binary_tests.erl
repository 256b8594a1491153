-module(binary_tests).
-export([few_needles_test/0,
         long_lists_test/0, search_test/0, checksums_test/0, packets_test/0]).

long_lists_test() ->
    Bytes = [N rem 251 || N <- lists:seq(1, 200000)],
    Deep = lists:foldl(fun(Byte, Front) -> [Front, Byte] end, [], Bytes),
    200000 = iolist_size(Deep),
    Binary = iolist_to_binary(Deep),
    Bytes = binary_to_list(Binary),
    true = iolist_to_binary(erlang:iolist_to_iovec([Deep, Binary])) =:= binary:copy(Binary, 2),
    {'EXIT', {badarg, _}} = catch iolist_size([Deep, 256]).

search_test() ->
    Pattern = binary:compile_pattern([<<"ab">>, <<"abc">>, <<"c">>]),
    [{1, 3}, {4, 2}] = binary:matches(<<"xabcab">>, Pattern),
    [<<"a">>, <<>>, <<"b">>] = binary:split(<<"a,,b,">>, <<",">>, [global, trim]),
    Long = binary:copy(<<"one two ">>, 50000),
    100000 = length(binary:split(Long, <<" ">>, [global, trim_all])),
    {399996, 5} = binary:match(<<Long/binary, "!">>, <<"two !">>).

checksums_test() ->
    Parts = [binary:copy(<<"123456789">>, 50000), "abc"],
    Digest = erlang:md5(Parts),
    Digest = erlang:md5_final(lists:foldl(fun(Part, Md5) -> erlang:md5_update(Md5, Part) end, erlang:md5_init(), Parts)),
    <<16#900150983cd24fb0d6963f7d28e17f72:128>> = erlang:md5(tl(Parts)),
    16#cbf43926 = erlang:crc32(binary:part(hd(Parts), 0, 9)),
    16#024d0127 = erlang:adler32(tl(Parts)).

packets_test() ->
    {ok, <<"ab">>, <<"c">>} = erlang:decode_packet(2, <<2:16, "abc">>, []),
    {more, 9} = erlang:decode_packet(4, <<5:32>>, []),
    {ok, {http_request, 'GET', {abs_path, "/"}, {1, 1}}, Rest} =
        erlang:decode_packet(http, <<"GET / HTTP/1.1\r\nhost: a\r\n\r\n">>, []),
    {ok, {http_header, 14, 'Host', "host", "a"}, <<"\r\n">>} = erlang:decode_packet(httph, Rest, []).

%% A short list of needles is searched for as it stands, and a compiled one in another way.
few_needles_test() ->
    _ = rand:seed(exsss, 3),
    Text = fun(Most) -> << <<(element(rand:uniform(3), {$a, $b, $a + 64}))>> || _ <- lists:seq(1, rand:uniform(Most)) >> end,
    [begin
         {Subject, Needles} = {Text(Length), [Text(4) || _ <- lists:seq(1, Count)]},
         Compiled = binary:compile_pattern(Needles),
         true = binary:matches(Subject, Needles) =:= binary:matches(Subject, Compiled),
         true = binary:split(Subject, Needles) =:= binary:split(Subject, Compiled)
     end || Length <- [3, 40, 400], Count <- lists:seq(1, 18)],
    {1, 3} = binary:match(<<"xabc">>, [<<"bc">>, <<"a">>, <<"abc">>]),
    [{'EXIT', {badarg, _}} = catch binary:match(<<"a">>, Bad) || Bad <- [[<<"a">>, <<>>], [<<"a">> | <<"b">>], [<<1:3>>], [a]]].
