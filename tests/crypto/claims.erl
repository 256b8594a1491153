%% Sets Sunbeam's crypto against the host's. A claim is a call and its result on one machine, for the
%% other to repeat. What is random is claimed through its inverse: that a signature verifies, say.
-module(claims).
-export([main/1, apply_in_parts/4, supported/0]).

%% OpenSSL's versions differ in whether these have a usual length.
-define(XOFS, [shake128, shake256]).
-define(HASHES, (lists:sort(crypto:supports(hashs)) -- ?XOFS)).
-define(PLAIN_CIPHERS, ciphers(false)).
-define(AEAD_CIPHERS, ciphers(true)).
%% One of each kind: by size, by coefficient, with a cofactor, and over both kinds of binary field.
-define(CURVES, [secp256r1, secp384r1, secp521r1, secp256k1, secp224r1, brainpoolP256r1, secp112r2, secp160r1,
                 sect163k1, sect233r1, c2pnb176v1]).
-define(SIZES, [0, 1, 15, 16, 17, 64, 111, 200]).
%% Long enough to take several steps.
-define(LONG, 41_003).

main(["host", File]) ->
    rand:seed(exsss, 1),
    Claims = [claim(?MODULE, supported, []) | hashes()] ++ macs() ++ ciphers() ++ aeads() ++ powers() ++ ber() ++
        refusals() ++ points() ++ srp() ++ keys(1536, ?CURVES),
    ok = file:write_file(File, term_to_binary(Claims));
main(["guest", File]) ->
    rand:seed(exsss, 2),
    {ok, Claims} = file:read_file(File),
    check(Claims),
    io:put_chars([base64:encode(term_to_binary(keys(1025, [secp256r1, sect163k1]))), $\n]);
main(["check"]) ->
    check(base64:decode(io:get_line(""))).

check(Encoded) ->
    Claims = [_, _ | _] = binary_to_term(Encoded),
    Wrong = [io:format(standard_error, "~P~n  gave ~P~n", [Claim, 20, Result, 20])
             || {Call, Expected} = Claim <- Claims, Result <- [outcome(Call)], Result =/= Expected],
    Wrong =:= [] orelse halt(1).

supported() ->
    lists:sort([{Kind, lists:sort(Names)} || {Kind, Names} <- crypto:supports()]).

ciphers(IsAead) ->
    [Cipher || Cipher <- lists:sort(crypto:supports(ciphers)), map_get(prop_aead, crypto:cipher_info(Cipher)) =:= IsAead].

outcome({Module, Function, Arguments}) ->
    try
        apply(Module, Function, Arguments)
    catch
        error:{Kind, _Place, _Text} -> {raised, Kind};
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
        [claim(hash_xof, [Hash, bytes(200), Bits]) || Hash <- ?XOFS, Bits <- [8, 256, 4000]] ++
        [in_parts(hash, [Hash]) || Hash <- ?HASHES] ++
        [claim(hash, [sha256, [1, [bytes(?LONG)]]]), claim(exor, [bytes(33), bytes(33)]),
         claim(hash_equals, [<<1, 2>>, <<1, 2>>]), claim(hash_equals, [<<1, 2>>, <<1, 3>>])].

macs() ->
    [claim(mac, [hmac, Hash, bytes(Size), bytes(50)]) || Hash <- ?HASHES, Size <- [0, 64, 65, 200]] ++
        [claim(mac, [poly1305, bytes(32), bytes(Size)]) || Size <- [?LONG | ?SIZES]] ++
        [claim(mac, [poly1305, <<Factor:128/little, -1:128>>, <<Text:Bits/little>>])
         || Factor <- [0, 1, 2, -1], Text <- [0, -1, -5, -6], Bits <- [128, 256, 384, 4096]] ++
        [claim(mac, [cmac, Cipher, bytes(Key), bytes(Size)])
         || {Cipher, Key} <- [{aes_cbc, 32}, {des_ede3_cbc, 24}, {blowfish_cbc, 5}, {sm4_cbc, 16}], Size <- ?SIZES] ++
        [claim(pbkdf2_hmac, [Hash, bytes(9), bytes(8), Rounds, Size])
         || Hash <- [sha, sha256, sha512], {Rounds, Size} <- [{1, 1}, {2, 64}, {200, 70}]] ++
        [claim(mac, [hmac, sha, "key", bytes(?LONG)]),
         in_parts(mac, [hmac, sha384, bytes(20)]), in_parts(mac, [poly1305, bytes(32)]),
         in_parts(mac, [cmac, aes_128_cbc, bytes(16)])].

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
    [claim(cipher_info, [Cipher]) || Cipher <- ?PLAIN_CIPHERS ++ ?AEAD_CIPHERS] ++
        [claim(crypto_one_time, key_and_iv(Cipher) ++ [bytes(Size), Mode])
         || Cipher <- ?PLAIN_CIPHERS, Size <- [0, 17, 96], Mode <- Modes] ++
        [in_parts(crypto, key_and_iv(Cipher) ++ [Mode]) || Cipher <- ?PLAIN_CIPHERS, Mode <- Modes] ++
        [claim(crypto_one_time, [Cipher, bytes(Size), bytes(8), bytes(24), true])
         || Cipher <- [blowfish_cbc, rc2_cbc, rc4], Size <- [1, 5, 57, 73, 129, 257]] ++
        [Decrypted(des_cbc, pkcs_padding, Size) || Size <- ?SIZES] ++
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
                     [Sealed([aes_gcm, bytes(16), bytes(Size)], 40, 5, 4) || Size <- [1, 8, 16, 128]] ++
                     [Sealed([aes_ccm, bytes(16), bytes(Size)], 40, 5, 4) || Size <- [7, 13]] ++
                     [Sealed(key_and_iv(aes_128_ccm), ?LONG, 16#ff00, 10)]).

powers() ->
    Numbers = [0, 1, 2, 255, 1 bsl 64, bytes(9), <<0, 0, 7>>, <<(bytes(40))/binary, 1>>, 1 bsl 2000 - 1],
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
             {crypto_one_time_aead, [aes_128_ccm, Key, bytes(6), <<>>, <<>>, 12, true]},
             {crypto_one_time_aead, [aes_128_ccm, Key, IV, <<>>, <<>>, 5, true]},
             {mac, [cmac, aes_128_ctr, Key, <<>>]}, {mac, [cmac, unknown, Key, <<>>]}, {hash_xof, [sha, <<>>, 8]},
             {generate_key, [ecdh, unknown]}, {generate_key, [ecdh, secp112r1, Key]}, {generate_key, [rsa, {512, 4}]},
             {compute_key, [eddh, <<0:448>>, bytes(56), x448]}, {sign, [ecdsa, none, Key, [Key, secp256r1]]},
             {verify, [ecdsa, sha, <<>>, <<>>, [<<4, 5:512>>, secp256r1]]}, {verify, [dss, sha, <<>>, Key, [0, 0, 0, 0]]},
             {verify, [rsa, sha256, <<"m">>, <<1:256>>, [65537, 1 bsl 255 + 1]]},
             {verify, [rsa, sha, <<>>, <<1>>, [3, 10]]}, {verify, [rsa, sha, <<>>, <<1>>, [0, 0]]},
             {mod_pow, [2, 3, 0]}, {sign, [unknown, sha, <<>>, []]}, {sign, [rsa, sha, {digest, Key}, [3, 5, 7]]}]].

%% The largest prime below 2^768.
group() ->
    [1 bsl 768 - 825, 2].

%% Every curve's base point, the other forms of a point, and the sums that an addition's formula does not cover.
points() ->
    [claim(generate_key, [ecdh, Curve, 1]) || Curve <- lists:sort(crypto:supports(curves)) -- [ed25519, ed448, x25519, x448],
                                             byte_size(element(4, crypto_ec_curves:curve(Curve))) =< 32] ++
        [claim(compute_key, [ecdh, Point, 5, Curve])
         || Curve <- [secp224r1, secp256k1, sect163k1, c2pnb176v1],
            {<<4, Both/binary>>, _} <- [crypto:generate_key(ecdh, Curve)],
            X <- [binary:part(Both, 0, byte_size(Both) div 2)],
            Point <- [<<2, X/binary>>, <<3, X/binary>>, <<6, Both/binary>>, <<7, Both/binary>>]] ++
        lists:append([coinciding(Curve, Sign) || Curve <- [secp128r1, sect113r1], Sign <- [1, -1]]).

%% With the digest equal to R and the key at 1, a verifier adds a point to itself. With the key at -1, to its opposite.
coinciding(Curve, Sign) ->
    <<_, Base/binary>> = element(3, crypto_ec_curves:curve(Curve)),
    Order = binary:decode_unsigned(element(4, crypto_ec_curves:curve(Curve))),
    {Public, _} = crypto:generate_key(ecdh, Curve, (Order + Sign) rem Order),
    R = binary:decode_unsigned(crypto:compute_key(ecdh, <<4, Base/binary>>, 2, Curve)) rem Order,
    Bits = length(integer_to_list(Order, 2)),
    Signature = public_key:der_encode('ECDSA-Sig-Value', {'ECDSA-Sig-Value', R, R}),
    [claim_that(Sign =:= 1, verify, [ecdsa, sha, {digest, <<R:Bits, 0:(160 - Bits)>>}, Signature, [Public, Curve]])].

srp() ->
    [Prime, Generator] = lists:map(fun binary:encode_unsigned/1, group()),
    Password = bytes(20),
    Verifier = crypto:mod_pow(Generator, Password, Prime),
    {_, User} = UserClaim = claim(generate_key, [srp, {user, [Generator, Prime, '6a']}, bytes(32)]),
    {_, Host} = HostClaim = claim(generate_key, [srp, {host, [Verifier, Generator, Prime, '6a']}, bytes(32)]),
    [UserClaim, HostClaim] ++
        [claim(compute_key, [srp, Theirs, User, {user, [Password, Prime, Generator, '6a']}]) || Theirs <- [element(1, Host), Prime]] ++
        [claim(compute_key, [srp, Theirs, Host, {host, [Verifier, Prime, '6a']}]) || Theirs <- [element(1, User), Prime]].

keys(RsaBits, Curves) ->
    Unnamed = crypto_ec_curves:curve(prime239v1),
    lists:append([agreement(dh, group()), agreement(eddh, x25519), agreement(eddh, x448), eddsa(ed25519), eddsa(ed448),
                  dsa(), rsa(RsaBits)] ++
                     [agreement(ecdh, Curve) ++ ecdsa(Curve) || Curve <- [Unnamed | Curves]]).

%% The order is the largest prime below 2^160, and the modulus the first prime of this form.
dsa() ->
    Order = 1 bsl 160 - 47,
    Factor = 1 bsl 864 + 448,
    Prime = Factor * Order + 1,
    Power = fun(Base, Exponent) -> binary:decode_unsigned(crypto:mod_pow(Base, Exponent, Prime)) end,
    {Base, Private} = {Power(2, Factor), rand:uniform(Order - 1)},
    lists:append([signed(dss, Hash, bytes(9), [Prime, Order, Base, Power(Base, Private)], [Prime, Order, Base, Private], [])
                  || Hash <- [sha, sha256]]).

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

eddsa(Curve) ->
    {Public, Private} = Pair = crypto:generate_key(eddsa, Curve),
    [claim_that(Pair, generate_key, [eddsa, Curve, Private]), claim(sign, [eddsa, none, bytes(300), [Private, Curve]])
     | signed(eddsa, none, bytes(9), [Public, Curve], [Private, Curve], [])].

ecdsa(Curve) ->
    {Public, Private} = crypto:generate_key(ecdh, Curve),
    lists:append([signed(ecdsa, Hash, Data, [Public, Curve], [Private, Curve], [])
                  || {Hash, Data} <- [{sha, bytes(9)}, {sha512, {digest, bytes(64)}}]]).

rsa(Bits) ->
    {Public, Private} = crypto:generate_key(rsa, {Bits, 65537}),
    Pss = {rsa_padding, rsa_pkcs1_pss_padding},
    Oaep = {rsa_padding, rsa_pkcs1_oaep_padding},
    Text = bytes(20),
    Block = <<0, (bytes(byte_size(lists:last(Public)) - 1))/binary>>,
    %% Its blocks are whole bytes.
    X931 = [{rsa_padding, rsa_x931_padding} || Bits rem 8 =:= 0],
    Encrypted = fun(Plain, Options) ->
                        Secret = crypto:public_encrypt(rsa, Plain, Public, Options),
                        {{crypto, private_decrypt, [rsa, Secret, Private, Options]}, Plain}
                end,
    Recovered = claim_that(Text, public_decrypt, [rsa, crypto:private_encrypt(rsa, Text, Private, []), Public, []]),
    [Recovered, claim(sign, [rsa, sha256, Text, lists:sublist(Private, 3)]), claim(private_encrypt, [rsa, Text, Private, []]),
     claim(privkey_to_pubkey, [rsa, Private]), claim(sign, [rsa, sha256, Text, Private, X931]),
     claim(private_encrypt, [rsa, Text, Private, [{signature_md, sha}]]),
     claim(private_decrypt, [rsa, Block, Private, []]), claim(private_decrypt, [rsa, Block, Private, [Oaep]]),
     Encrypted(<<>>, []), Encrypted(<<>>, [Oaep]), Encrypted(Text, [Oaep, {rsa_oaep_md, sha384}, {rsa_mgf1_md, md5}]),
     Encrypted(Text, []), Encrypted(Block, rsa_no_padding), Encrypted(Text, [Oaep]),
     Encrypted(Text, [Oaep, {rsa_oaep_md, sha256}, {rsa_oaep_label, <<"label">>}]),
     Encrypted(Text, [Oaep, {rsa_oaep_md, sha256}, {rsa_mgf1_md, sha}])] ++
        lists:append([signed(rsa, Hash, Text, Public, Private, Options)
                      || {Hash, Options} <- [{Plain, []} || Plain <- [none, md5, ripemd160, sm3, sha, sha384, sha3_256]] ++
                             [{sha, X931}, {sha512, X931}, {sha224, [Pss, {rsa_mgf1_md, sha}]},
                              {sha, [Pss]}, {sha256, [Pss, {rsa_pss_saltlen, -1}, {rsa_mgf1_md, sha256}]},
                              {sha384, [Pss, {rsa_pss_saltlen, 5}]}, {sha512, [Pss, {rsa_pss_saltlen, -2}]}]]).
