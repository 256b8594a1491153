%% Sets Sunbeam's crypto against the host's. A claim is a call and its result on one machine, for the
%% other to repeat. What is random is claimed through its inverse: that a signature verifies, say.
-module(claims).
-export([main/1, apply_in_parts/4]).

-define(HASHES, [md5, sha, sha224, sha256, sha384, sha512, sha3_224, sha3_256, sha3_384, sha3_512]).
-define(PLAIN_CIPHERS, [aes_128_ecb, aes_192_ecb, aes_256_ecb, aes_128_cbc, aes_192_cbc, aes_256_cbc,
                        aes_128_ctr, aes_192_ctr, aes_256_ctr, chacha20]).
-define(AEAD_CIPHERS, [aes_128_gcm, aes_192_gcm, aes_256_gcm, chacha20_poly1305]).
-define(CURVES, [secp256r1, prime256v1, secp384r1]).
-define(SIZES, [0, 1, 15, 16, 17, 64, 111, 200]).
%% Long enough to take several steps.
-define(LONG, 41_003).

main(["host", File]) ->
    rand:seed(exsss, 1),
    Claims = hashes() ++ macs() ++ ciphers() ++ aeads() ++ powers() ++ ber() ++ refusals() ++ keys(2048),
    ok = file:write_file(File, term_to_binary(Claims));
main(["guest", File]) ->
    rand:seed(exsss, 2),
    {ok, Claims} = file:read_file(File),
    check(Claims),
    claims_cover_what_is_supported(),
    io:put_chars([base64:encode(term_to_binary(keys(1024))), $\n]);
main(["check"]) ->
    check(base64:decode(io:get_line(""))).

check(Encoded) ->
    Claims = [_, _ | _] = binary_to_term(Encoded),
    Wrong = [io:format(standard_error, "~P~n  gave ~P~n", [Claim, 20, Result, 20])
             || {Call, Expected} = Claim <- Claims, Result <- [outcome(Call)], Result =/= Expected],
    Wrong =:= [] orelse halt(1).

claims_cover_what_is_supported() ->
    Aliases = [aes_cbc, aes_ctr, aes_ecb, aes_gcm],
    Covered = [{hashs, ?HASHES},
               {ciphers, ?PLAIN_CIPHERS ++ ?AEAD_CIPHERS ++ Aliases},
               {macs, [hmac, poly1305]},
               {curves, [ed25519, x25519 | ?CURVES]},
               {public_keys, [rsa, dh, ecdsa, ecdh, eddsa, eddh]}],
    [] = [Kind || {Kind, Names} <- Covered, lists:sort(Names) =/= lists:sort(crypto:supports(Kind))].

outcome({Module, Function, Arguments}) ->
    try
        apply(Module, Function, Arguments)
    catch
        error:{Kind, {_File, _Line}, _Text} -> {raised, Kind};
        Class:Reason -> {Class, Reason}
    end.

claim(Function, Arguments) ->
    claim(crypto, Function, Arguments).

claim(Module, Function, Arguments) ->
    Call = {Module, Function, Arguments},
    {Call, outcome(Call)}.

%% A claim that must hold on this machine too.
claim_that(Expected, Function, Arguments) ->
    {_, Expected} = claim(Function, Arguments).

bytes(Size) ->
    rand:bytes(Size).

damaged(Bytes) ->
    Before = rand:uniform(bit_size(Bytes)) - 1,
    <<Head:Before, Bit:1, Tail/bits>> = Bytes,
    <<Head:Before, (1 - Bit):1, Tail/bits>>.

in_parts(Kind, Arguments) ->
    Parts = [bytes(Size) || Size <- [0, 5, 11, 16, 33, 0, 64, rand:uniform(32)]],
    claim(?MODULE, apply_in_parts, [Kind, list_to_atom(atom_to_list(Kind) ++ "_init"), Arguments, Parts]).

apply_in_parts(hash, Start, Arguments, Parts) ->
    States = lists:foldl(fun(Part, Older) -> [crypto:hash_update(hd(Older), Part) | Older] end,
                         [apply(crypto, Start, Arguments)], Parts),
    lists:map(fun crypto:hash_final/1, States);
apply_in_parts(mac, Start, Arguments, Parts) ->
    State = apply(crypto, Start, Arguments),
    crypto:mac_final(lists:foldl(fun(Part, Mac) -> crypto:mac_update(Mac, Part) end, State, Parts));
apply_in_parts(crypto, Start, Arguments, Parts) ->
    State = apply(crypto, Start, Arguments),
    Outputs = [crypto:crypto_update(State, Part) || Part <- Parts],
    Last = outcome({crypto, crypto_final, [State]}),
    {Outputs, Last, crypto:crypto_get_data(State)}.

hashes() ->
    [claim(hash, [Hash, bytes(Size)]) || Hash <- ?HASHES, Size <- ?SIZES] ++
        [claim(hash_info, [Hash]) || Hash <- ?HASHES] ++
        [in_parts(hash, [Hash]) || Hash <- ?HASHES] ++
        [claim(hash, [sha256, [1, [bytes(?LONG)]]]), claim(exor, [bytes(33), bytes(33)]),
         claim(hash_equals, [<<1, 2>>, <<1, 2>>]), claim(hash_equals, [<<1, 2>>, <<1, 3>>])].

macs() ->
    [claim(mac, [hmac, Hash, bytes(Size), bytes(50)]) || Hash <- ?HASHES, Size <- [0, 64, 65, 200]] ++
        [claim(mac, [poly1305, bytes(32), bytes(Size)]) || Size <- [?LONG | ?SIZES]] ++
        [claim(pbkdf2_hmac, [Hash, bytes(9), bytes(8), Rounds, Size])
         || Hash <- [sha, sha256, sha512], {Rounds, Size} <- [{1, 1}, {2, 64}, {200, 70}]] ++
        [claim(mac, [hmac, sha, "key", bytes(?LONG)]),
         in_parts(mac, [hmac, sha384, bytes(20)]), in_parts(mac, [poly1305, bytes(32)])].

key_and_iv(Cipher) ->
    #{key_length := Key, iv_length := IV} = crypto:cipher_info(Cipher),
    [Cipher, bytes(Key), bytes(IV)].

ciphers() ->
    Modes = [[{encrypt, Encrypts}, {padding, Padding}]
             || Encrypts <- [true, false], Padding <- [undefined, none, zero, pkcs_padding]],
    Decrypted = fun(Cipher, Padding, Size) ->
                        Start = key_and_iv(Cipher),
                        Text = apply(crypto, crypto_one_time, Start ++ [bytes(Size), [{padding, Padding}]]),
                        claim(crypto_one_time, Start ++ [Text, [{encrypt, false}, {padding, Padding}]])
                end,
    [claim(cipher_info, [Cipher]) || Cipher <- [aes_cbc | ?PLAIN_CIPHERS ++ ?AEAD_CIPHERS]] ++
        [claim(crypto_one_time, key_and_iv(Cipher) ++ [bytes(Size), Mode])
         || Cipher <- ?PLAIN_CIPHERS, Size <- [0, 17, 96], Mode <- Modes] ++
        [in_parts(crypto, key_and_iv(Cipher) ++ [Mode]) || Cipher <- ?PLAIN_CIPHERS, Mode <- Modes] ++
        [Decrypted(aes_128_cbc, Padding, Size) || Padding <- [pkcs_padding, random], Size <- [?LONG | ?SIZES]] ++
        [claim(crypto_one_time, [Cipher, bytes(32), IV, bytes(200), true])
         || Cipher <- [aes_ctr, chacha20], IV <- [<<-2:128>>, <<-1:32, 0:96>>, <<0:64, -1:64>>]].

aeads() ->
    Sealed = fun(Start, Size, AssociatedSize, TagSize) ->
                     Associated = bytes(AssociatedSize),
                     {_, {Text, Tag}} = Claim =
                         claim(crypto_one_time_aead, Start ++ [bytes(Size), Associated, TagSize, true]),
                     [Claim | [claim(crypto_one_time_aead, Start ++ [Text, Associated, Given, false])
                               || Given <- [Tag, damaged(Tag)]]]
             end,
    lists:append([Sealed(key_and_iv(Cipher), Size, rand:uniform(40) - 1, 16) || Cipher <- ?AEAD_CIPHERS, Size <- ?SIZES] ++
                     [Sealed(key_and_iv(Cipher), ?LONG, 21_000, 12) || Cipher <- [aes_128_gcm, chacha20_poly1305]] ++
                     [Sealed([aes_gcm, bytes(16), bytes(Size)], 40, 5, 4) || Size <- [1, 8, 16, 128]]).

powers() ->
    Numbers = [0, 1, 2, 255, 1 bsl 64, bytes(9), <<0, 0, 7>>, <<(bytes(40))/binary, 1>>],
    [claim(mod_pow, [Base, Exponent, Modulus]) || Base <- Numbers, Exponent <- [0, 1, bytes(9)], Modulus <- tl(Numbers)].

tree(0) ->
    {tag(), bytes(lists:nth(rand:uniform(4), [0, 3, 127, 128]))};
tree(Depth) ->
    {tag(), [tree(rand:uniform(Depth) - 1) || _ <- lists:seq(2, rand:uniform(4))]}.

tag() ->
    (rand:uniform(4) - 1) bsl 16 + lists:nth(rand:uniform(6), [0, 30, 31, 127, 128, 16383]).

ber() ->
    Trees = [tree(3) || _ <- lists:seq(1, 30)],
    Indefinite = <<16#30, 16#80, 4, 1, 7, 16#30, 16#80, 0, 0, 16#30, 3, 2, 1, 5, 0, 0, "rest">>,
    Encoded = [Indefinite | lists:map(fun asn1rt_nif:encode_ber_tlv/1, Trees)],
    Cut = [binary:part(Indefinite, 0, Size) || Size <- lists:seq(0, 16)],
    Noise = [bytes(rand:uniform(6)) || _ <- lists:seq(1, 100)] ++ [damaged(Indefinite) || _ <- lists:seq(1, 100)],
    [claim(asn1rt_nif, encode_ber_tlv, [Tree]) || Tree <- [atom, {1, [2]}, {a, <<>>}, {1 bsl 15, <<>>} | Trees]] ++
        [claim(asn1rt_nif, decode_ber_tlv, [Bytes])
         || Bytes <- Encoded ++ Cut ++ Noise ++ lists:map(fun damaged/1, Encoded)].

refusals() ->
    {Key, IV} = {bytes(16), bytes(12)},
    [claim(Function, Arguments)
     || {Function, Arguments} <-
            [{hash, [unknown, <<>>]}, {hash_info, [unknown]}, {hash_final, [make_ref()]}, {cipher_info, [unknown]},
             {mac, [unknown, sha, Key, <<>>]}, {mac, [hmac, sha, Key, [256]]}, {mac, [poly1305, Key, <<>>]},
             {pbkdf2_hmac, [sha, Key, Key, 0, 1]}, {pbkdf2_hmac, [sha, Key, Key, 1, 0]},
             {exor, [Key, IV]}, {hash_equals, [Key, IV]}, {strong_rand_bytes, [-1]}, {strong_rand_bytes, [0]},
             {crypto_init, [aes_128_cbc, IV, Key, true]}, {crypto_init, [aes_128_cbc, Key, IV, true]},
             {crypto_init, [aes_128_gcm, Key, IV, true]}, {crypto_init, [aes_128_ecb, Key, [{padding, unknown}]]},
             {crypto_one_time_aead, [aes_128_cbc, Key, IV, <<>>, <<>>, 16, true]},
             {crypto_one_time_aead, [aes_128_gcm, Key, <<>>, <<>>, <<>>, 16, true]},
             {crypto_one_time_aead, [aes_128_gcm, Key, IV, <<>>, <<>>, <<>>, false]},
             {crypto_one_time_aead, [aes_128_gcm, Key, IV, <<>>, <<>>, bytes(17), false]},
             {compute_key, [eddh, <<0:256>>, bytes(32), x25519]},
             {compute_key, [ecdh, <<4, (bytes(64))/binary>>, bytes(32), secp256r1]},
             {compute_key, [dh, 1, 5, group()]}, {compute_key, [dh, hd(group()) - 1, 5, group()]},
             {mod_pow, [2, 3, 0]}, {sign, [unknown, sha, <<>>, []]}, {sign, [rsa, sha, {digest, Key}, [3, 5, 7]]}]].

%% The largest prime below 2^768.
group() ->
    [1 bsl 768 - 825, 2].

keys(RsaBits) ->
    lists:append([agreement(dh, group()), agreement(eddh, x25519), eddsa(), rsa(RsaBits)] ++
                     [agreement(ecdh, Curve) ++ ecdsa(Curve) || Curve <- ?CURVES]).

agreement(Kind, Parameters) ->
    [{Public, Private}, {OtherPublic, OtherPrivate}] = [crypto:generate_key(Kind, Parameters) || _ <- [1, 2]],
    Secret = crypto:compute_key(Kind, OtherPublic, Private, Parameters),
    Derived = case Parameters of
                  [Prime, Generator] -> claim_that(Public, mod_pow, [Generator, Private, Prime]);
                  _Curve -> claim_that({Public, Private}, generate_key, [Kind, Parameters, Private])
              end,
    [Derived, {{crypto, compute_key, [Kind, Public, OtherPrivate, Parameters]}, Secret}].

signed(Kind, Hash, Data, Public, Private, Options) ->
    Signature = crypto:sign(Kind, Hash, Data, Private, Options),
    [{{crypto, verify, [Kind, Hash, Data, Given, Public, Options]}, Given =:= Signature}
     || Given <- [Signature, damaged(Signature)]].

eddsa() ->
    {Public, Private} = Pair = crypto:generate_key(eddsa, ed25519),
    [claim_that(Pair, generate_key, [eddsa, ed25519, Private]), claim(sign, [eddsa, none, bytes(300), [Private, ed25519]])
     | signed(eddsa, none, bytes(9), [Public, ed25519], [Private, ed25519], [])].

ecdsa(Curve) ->
    {Public, Private} = crypto:generate_key(ecdh, Curve),
    lists:append([signed(ecdsa, Hash, Data, [Public, Curve], [Private, Curve], [])
                  || {Hash, Data} <- [{sha, bytes(9)}, {sha512, {digest, bytes(64)}}]]).

rsa(Bits) ->
    {Public, Private} = crypto:generate_key(rsa, {Bits, 65537}),
    Pss = {rsa_padding, rsa_pkcs1_pss_padding},
    Oaep = {rsa_padding, rsa_pkcs1_oaep_padding},
    Text = bytes(20),
    Block = <<0, (bytes(Bits div 8 - 1))/binary>>,
    Encrypted = fun(Plain, Options) ->
                        Secret = crypto:public_encrypt(rsa, Plain, Public, Options),
                        {{crypto, private_decrypt, [rsa, Secret, Private, Options]}, Plain}
                end,
    Recovered = claim_that(Text, public_decrypt, [rsa, crypto:private_encrypt(rsa, Text, Private, []), Public, []]),
    [Recovered, claim(sign, [rsa, sha256, Text, lists:sublist(Private, 3)]), claim(private_encrypt, [rsa, Text, Private, []]),
     Encrypted(Text, []), Encrypted(Block, rsa_no_padding), Encrypted(Text, [Oaep]),
     Encrypted(Text, [Oaep, {rsa_oaep_md, sha256}, {rsa_oaep_label, <<"label">>}]),
     Encrypted(Text, [Oaep, {rsa_oaep_md, sha256}, {rsa_mgf1_md, sha}])] ++
        lists:append([signed(rsa, Hash, Text, Public, Private, Options)
                      || {Hash, Options} <- [{Plain, []} || Plain <- [none, md5, sha, sha384, sha3_256]] ++
                             [{sha, [Pss]}, {sha256, [Pss, {rsa_pss_saltlen, -1}, {rsa_mgf1_md, sha256}]},
                              {sha384, [Pss, {rsa_pss_saltlen, 5}]}, {sha512, [Pss, {rsa_pss_saltlen, -2}]}]]).
