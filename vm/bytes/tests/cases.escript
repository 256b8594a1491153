%% Writes seeded calls of the BIFs, each with the installed OTP's answer, in the external term format.
-module(cases).
-mode(compile).
-export([main/1]).

main([]) ->
    rand:seed(exsss, 1),
    Calls = lists:append([calls(Size) || Size <- lists:seq(0, 70) ++ [300, 5000]]) ++ fixed_calls(),
    ok = io:setopts([{encoding, latin1}]),
    ok = file:write(standard_io, term_to_binary([{M, F, A, answer(M, F, A)} || {M, F, A} <- Calls])).

answer(Module, Function, Arguments) ->
    try {ok, apply(Module, Function, Arguments)} catch error:Reason -> {error, Reason} end.

calls(Size) ->
    Text = text(Size),
    Io = nested(Size, fun() -> pick([upto(255), text(upto(9)), rand:bytes(upto(80)), []]) end),
    Bits = nested(Size, fun() -> pick([upto(255), <<(upto(9999)):(upto(70))>>]) end),
    Odd = nested(Size rem 4, fun() -> pick([1, 256, a, <<1:4>>, [1 | 2], [1 | <<2>>], <<>>]) end),
    [Start, Length] = [upto(Size + 1), upto(Size) - Size div 2],
    Pattern = pick([text(upto(3)), text(9), [text(1 + upto(3)) || _ <- lists:seq(0, upto(4))]]),
    Scope = pick([[], [{scope, {Start, Length}}]]),
    Term = term(Size),
    Encoding = pick([[], [{minor_version, 0}], [{minor_version, 1}]]),
    [{erlang, F, [Data]} || F <- [iolist_size, iolist_to_binary, list_to_binary, list_to_bitstring,
                                  crc32, adler32, md5], Data <- [Io, Bits, Odd, Text]] ++
    [{erlang, F, [B]} || F <- [binary_to_list, bitstring_to_list, bit_size, byte_size],
                         B <- [Text, list_to_bitstring(Bits)]] ++
    [{binary, F, [Text]} || F <- [first, last, copy, decode_unsigned]] ++
    [{binary, F, [Text, Pattern, Scope]} || F <- [match, matches, split]] ++
    [{binary, split, [Text, Pattern, [global, Trim | Scope]]} || Trim <- [global, trim, trim_all]] ++
    [{binary, F, [[<<Text/binary, (text(3))/binary, Text/binary>> || _ <- lists:seq(0, upto(3))]]}
     || F <- [longest_common_prefix, longest_common_suffix]] ++
    [{unicode, F, [Data, In]} || F <- [characters_to_list, characters_to_binary], In <- [latin1, utf8],
                                 Data <- [Text, Io, Odd, chardata(Size), chardata(Size rem 5)]] ++
    [{erlang, F, [upto(1 bsl 15), upto(1 bsl 15), Size]} || F <- [crc32_combine, adler32_combine]] ++
    [{erlang, decode_packet, [Type, packet(), pick([[], [], [{packet_size, 20}], [{line_length, 9}]])]}
     || Type <- [0, 1, 2, 4, asn1, cdr, sunrm, fcgi, tpkt, line, ssl_tls, http, httph, http_bin, httph_bin]] ++
    [{erlang, binary_part, [Text, Start, Length]},
     {erlang, binary_to_list, [Text, Start, Start + Length]},
     {erlang, split_binary, [Text, Start]},
     {binary, at, [Text, Start]},
     {binary, copy, [Text, upto(4)]},
     {binary, encode_unsigned, [upto(1 bsl (Size rem 300)), pick([big, little])]},
     {erlang, term_to_binary, [Term, [deterministic | Encoding]]},
     {erlang, binary_to_term, [term_to_binary(Term, Encoding), [used]]},
     {erlang, binary_to_term, [<<(term_to_binary(Term, [compressed]))/binary, 0>>, [used, safe]]},
     {erlang, binary_to_term, [binary:part(term_to_binary(Term), 0, 2)]}].

fixed_calls() ->
    Long = [{N, integer_to_binary(N)} || N <- lists:seq(1, 30000)],
    [{erlang, binary_to_term, [term_to_binary(Long)]},
     {erlang, term_to_binary, [maps:from_list(lists:sublist(Long, 99)), [deterministic]]},
     {erlang, binary_to_term, [<<131, 116, 2:32, 97, 1, 106, 97, 1, 106>>]},
     {erlang, binary_to_term, [<<131, 108, -1:32, 106>>]}].

upto(Most) -> rand:uniform(Most + 1) - 1.
pick(Choices) -> lists:nth(rand:uniform(length(Choices)), Choices).
text(Size) -> << <<(pick("aab"))>> || _ <- lists:seq(1, Size) >>.

nested(Size, Leaf) when Size < 4 -> [Leaf() || _ <- lists:seq(1, Size)];
nested(Size, Leaf) ->
    Inner = upto(Size - 1),
    [Leaf(), nested(Inner, Leaf) | nested(Size - 1 - Inner, Leaf)].

chardata(Size) ->
    Valid = fun() -> pick([$a, 233, 16#20ac, 16#1f600, <<"é€"/utf8>>, [<<226>>, <<130, 172>>], <<>>]) end,
    Last = pick([[], [16#d800, 1], [<<97, 255>>, 1], <<226, 130>>, [<<195>>, 169], [[<<195>>, <<1>>], 2],
                 [<<226, 97>>], [<<226, 97>>, 1], [<<226>>, <<97>>]]),
    [nested(Size, Valid), binary:copy(<<"a€"/utf8>>, Size) | Last].

term(Size) ->
    Leaf = fun() ->
        pick([upto(300), -upto(1 bsl upto(200)), upto(1 bsl 32), rand:normal(), a, 'é', '€', "text", [1 | 2],
              rand:bytes(upto(99)), <<5:(upto(20))>>, {}, #{1 => {a}, 2.0 => []}, fun lists:map/2,
              fun(X) -> {X, Size} end, self(), make_ref(), alias(), hd(erlang:ports()),
              binary_to_term(<<131, 88, 119, 3, "a@b", 1:32, 2:32, 3:32>>)])
    end,
    list_to_tuple(nested(min(Size, 500), Leaf)).

packet() ->
    Start = pick([rand:bytes(upto(6)), <<0, 0, 0, 3>>, <<1, 0, 0, 0, 0, 2, 1, 0>>, <<3, 0, 0, 7>>,
                  <<"GIOP", 1, 1, 1, 0, 2, 0, 0, 0>>, <<16#80, 6, 1, 3, 1>>, <<31, 129, 1, 129, 2>>, <<>>,
                  "GET /a HTTP/1.1", "get *", "PUT HTTP://h:80/p HTTP/1.0", "HEAD https://[::1]:8 HTTP/1.1",
                  "X a:b HTTP/1.1", "X ab HTTP/1", "HTTP/1.1 200 OK go", "HTTP/1.1 404", "HTTP/1.1 20x",
                  "content-LENGTH:  12 ", "x--y-z: a\r\n b", "Host : a"]),
    iolist_to_binary([Start, pick(["\r\n", "\n", ""]), pick(["", "rest", "\r\n"])]).
